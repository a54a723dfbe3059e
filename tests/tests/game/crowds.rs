//! Batched pools in whole levels.

use crate::everspawn;
use everspawn::{
    Stage,
    bot::Skill,
    level::{Pooling, Setup},
    prelude::*,
};

fn played(level: &str, pooling: Pooling, seconds: f32) -> impl PartialEq + use<> {
    let mut stage = Stage::empty();
    let setup = Setup { seed: 4, bot: Some(Skill::Good), pooling, ..Setup::default() };
    stage.build(Some(level), &setup, |_| {});
    let mut trace = Vec::new();
    stage.play_out(seconds, |level| trace.extend(level.trace()));
    assert!(stage.world().tally.kills > 20);
    (trace, stage.state().report())
}

#[test]
fn a_run_is_the_same_as_nodes_or_batched() {
    for (level, seconds) in
        [("horde", 310.0), ("skies", 120.0), ("siege", 80.0), ("endless", 25.0), ("night", 22.0)]
    {
        let [nodes, batched] =
            [Pooling::Nodes, Pooling::Batched].map(|it| played(level, it, seconds));
        assert!(nodes == batched, "{level}");
    }
}

#[test]
fn a_run_is_the_same_on_one_thread_or_many() {
    let home = tempfile::tempdir().unwrap();
    for level in ["horde", "endless --seconds 50"] {
        let [one, many] = ["1", "7"].map(|threads| {
            let mut command = everspawn(home.path(), &format!("playtest {level} --trace --json"));
            command.env("EVERSPAWN_THREADS", threads).output().unwrap().stdout
        });
        assert!(one == many && one.len() > 100_000, "{level}");
    }
}

#[test]
fn the_endless_crowd_passes_100_000_while_the_camera_pulls_back_and_the_ring_stays_out_of_sight() {
    let mut stage = Stage::empty();
    stage.build(Some("endless"), &Setup { bot: Some(Skill::Good), ..Setup::default() }, |_| {});
    let mut views = Vec::new();
    for seconds in (10..=170).step_by(20) {
        stage.play_out(seconds as f32, |_| {});
        stage.change(|level, scene| level.fit(&mut scene.graph, Vec2::new(4000.0, 300.0)));
        let view = stage.state().frame.half.norm();
        stage.play_out(seconds as f32 + 0.5, |level| {
            let hero = level.world.player.as_ref().unwrap().position;
            for event in &level.world.events {
                if let Event::Spawned { role: everspawn::actor::Role::Enemy, position, .. } = event
                {
                    assert!((position - hero).norm() > view);
                }
            }
        });
        views.push(view);
    }
    assert!(views.is_sorted() && views[8] > 4.0 * views[0]);
    assert!(stage.world().tally.enemies > 100_000 && stage.world().ended_at.is_none());
}
