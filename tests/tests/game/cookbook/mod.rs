//! Each recipe of `docs/cookbook.md`, as nodes and batched.

mod enemies;
mod items;
mod levels;
mod player;
mod weapons;

use everspawn::{
    Stage,
    level::{Pooling, Setup},
    prelude::*,
    reaction::Statuses,
};

/// Runs a test of a recipe on both kinds of pool, which must end up the same.
fn recipe(name: &str, test: impl Fn(&mut Stage)) {
    let [nodes, batched] = [Pooling::Nodes, Pooling::Batched].map(|pooling| {
        let mut stage = Stage::empty();
        stage.build(Some(name), &Setup { pooling, seed: 1, ..Setup::default() }, |_| {});
        stage.tick();
        test(&mut stage);
        let mut actors = Vec::from_iter(
            stage.state().pools.states().map(|it| (it.serial, it.position, it.health)),
        );
        actors.sort_by_key(|(serial, ..)| *serial);
        actors
    });
    assert_eq!(nodes, batched);
}

fn all(stage: &Stage, prefab: &str) -> Vec<ActorId> {
    stage.all(&format!("cookbook/{prefab}"))
}

fn healths(stage: &Stage, prefab: &str) -> Vec<f32> {
    all(stage, prefab).into_iter().map(|id| stage.health(id)).collect()
}

fn hero(stage: &Stage) -> ActorId {
    stage.state().player
}

fn stacks(stage: &Stage, actor: ActorId, status: &str) -> u32 {
    Statuses::of(stage.world()).stacks(stage.actor(actor), status)
}

/// Ticks until something holds. Returns the seconds that it took.
#[track_caller]
fn until(stage: &mut Stage, holds: impl Fn(&Stage) -> bool) -> f32 {
    let ticks = (0..1800).find(|_| {
        holds(stage) || {
            stage.tick();
            false
        }
    });
    ticks.expect("it did not happen in 30 s") as f32 * DT
}

fn walk_to(stage: &mut Stage, x: f32, y: f32) {
    let (there, hero) = (Vec2::new(x, y), hero(stage));
    stage.input().movement = (there - stage.position(hero)).normalize();
    until(stage, |stage| (stage.position(hero) - there).norm() < 0.05);
    stage.input().movement = Vec2::zeros();
    stage.run(0.1);
}

#[track_caller]
fn near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.06, "found {found}, expected {expected}");
}

#[test]
fn the_bot_plays_each_with_one_trace_on_both_kinds_of_pool_and_the_manual_has_each() {
    let root = everspawn::engine::Project::find().root().to_owned();
    let manual = std::fs::read_to_string(root.join("docs/cookbook.md")).unwrap();
    let files = root.join("data/cookbook").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let names: Vec<_> = files
        .filter(|it| it.extension().unwrap() == "rgs")
        .map(|it| everspawn::engine::asset_name(&it))
        .collect();
    assert_eq!(names.len(), 31);
    for name in names {
        let [nodes, batched] = [Pooling::Nodes, Pooling::Batched].map(|pooling| {
            let (mut stage, mut trace) = (Stage::empty(), Vec::new());
            let setup =
                Setup { pooling, bot: Some(everspawn::bot::Skill::Good), ..Setup::default() };
            stage.build(Some(&name), &setup, |_| {});
            stage.play_out(120.0, |level| trace.extend(level.trace()));
            (stage.state().report().outcome, trace)
        });
        assert!(nodes == batched && nodes.0 == "won", "{name}: {}", nodes.0);
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
    let ran = crate::run(tempfile::tempdir().unwrap().path(), "playtest poison --json");
    assert_eq!(ran.lines[0]["kills"], 2);
}
