use super::{empty, level, level_with, setup};
use crate::assert_near;
use everspawn::{
    Stage,
    actor::{Cue, Phase},
    level::{Setup, TraceLine},
    prelude::*,
    spawn::Spawners,
    spawn::{Spawner, Stream},
};
use std::collections::BTreeSet;

fn playing(level: &str, file: &str) -> Stage {
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file).unwrap();
    let mut stage = empty();
    stage.build(Some(level), &Setup { waves: Some(path.path().into()), ..setup() }, |_| {});
    stage
}

fn waves(rows: &[(&str, u32, &str)]) -> String {
    let rows = rows.iter().zip(1..).map(|((kind, mask, tag), wave)| {
        format!(r#"<EnemyWaveData waveNo="{wave}" type="{kind}" spawnPosition="{mask}" tagName="{tag}" MS="1" AD="4" HP="9"/>"#)
    });
    format!("<Waves>{}</Waves>", rows.collect::<String>())
}

/// When and where enemies appear, up to a time.
fn spawns_until(stage: &mut Stage, seconds: f32) -> Vec<(f64, f64, f64)> {
    let mut spawns = Vec::new();
    stage.play_out(seconds, |level| {
        spawns.extend(level.trace().filter_map(|line| match line {
            TraceLine::Spawn { t, x, y, .. } => Some((t, x, y)),
            _ => None,
        }));
    });
    spawns
}

#[test]
fn rows_come_half_a_second_after_ready_and_then_every_two_with_one_enemy_for_each_lane() {
    let mut stage = playing("farm", &waves(&[("Rat", 1, ""), ("Rat", 14, "")]));
    let expected = [(3.5, 12.0, 2.7), (5.5, 12.0, 0.26), (5.5, 12.0, -2.2), (5.5, 12.0, -4.7)];
    assert_eq!(spawns_until(&mut stage, 9.0), expected);
    assert_eq!((Spawners::of(stage.world()).wave, Spawners::of(stage.world()).last_wave), (2, 2));
}

#[test]
fn a_row_sets_speed_attack_and_health_for_that_spawn_only() {
    let mut stage = playing("farm", &waves(&[("Rat", 1, "")]));
    stage.run(4.0);
    let rat = stage.actor(stage.all("Rat")[0]).clone();
    assert_eq!((rat.speed, rat.power, stage.health(rat.id)), (Some(1.0), Some(4.0), 9.0));
    stage.change(|level, scene| level.pools.release(rat.id, &mut scene.graph));
    let next = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!(
        (stage.actor(next).node, stage.actor(next).speed, stage.health(next)),
        (rat.node, None, 2.0)
    );
}

#[test]
fn a_boss_row_is_announced_and_holds_the_next_until_half_a_second_after_all_are_dead() {
    let mut stage = playing("farm", &waves(&[("Pig", 3, "boss"), ("Rat", 1, "")]));
    spawns_until(&mut stage, 3.52);
    assert!(stage.state().cues.contains(&Cue::Boss));
    stage.hit(stage.all("Pig")[0], 9.0);
    assert_eq!(spawns_until(&mut stage, 10.0), []);
    assert_eq!(stage.world().phase, Phase::WaitingForBoss);
    stage.hit(stage.all("Pig")[0], 9.0);
    assert_eq!(spawns_until(&mut stage, 12.0), [(10.5, 12.0, 2.7)]);
}

#[test]
fn a_stage_line_waits_its_delay_after_the_line_before_and_for_a_boss() {
    let mut stage = playing("skies", "1,S,0\n0,S,4\n0.25,B,2\n0,S,0\n");
    assert_eq!(
        spawns_until(&mut stage, 6.0),
        [(4.0, -5.0, 9.0), (4.0, 5.0, 9.0), (4.25, 0.0, 9.0)]
    );
    stage.hit(stage.all("B")[0], 1e6);
    assert_eq!(spawns_until(&mut stage, 7.0).len(), 1);
}

#[test]
fn enemies_fly_down_from_the_top_and_across_from_the_sides_and_go_back_once_off_the_screen() {
    let mut stage =
        playing("skies", &(0..9).map(|point| format!("0,M,{point}\n")).collect::<String>());
    let ship = stage.named("Ship");
    stage.change(|level, _| level.pools.get_mut(ship).unwrap().immune = true);
    stage.run(4.0);
    let expected = [(0.0, -2.4); 5].into_iter().chain([(-2.4, -1.0); 2]).chain([(2.4, -1.0); 2]);
    assert_eq!(stage.all("M").len(), 9);
    for (enemy, (x, y)) in stage.all("M").into_iter().zip(expected) {
        let enemy = stage.actor(enemy);
        assert_near(
            (stage.world().plane.flatten(enemy.velocity) - Vec2::new(x, y)).norm(),
            0.0,
            0.01,
        );
        if let Ok(node) = stage.graph().try_get_node(enemy.node) {
            assert_near((-node.side_vector().normalize() - enemy.heading).norm(), 0.0, 1e-4);
        }
    }
    stage.run(10.0);
    assert_eq!(
        (stage.all("M").len(), stage.all("FlakB").len(), stage.world().tally.kills),
        (0, 0, 0)
    );
}

#[test]
fn a_stream_picks_kinds_and_points_at_random_with_no_file_and_ends() {
    let mut stage = level_with("farm", |set| {
        let kinds = ["Rat", "Pig"].map(|name| Some(set.prefab(name))).into();
        let spawner = set.script::<Spawner>();
        spawner.files.clear();
        *spawner.streams = vec![Stream { kinds, end: 4.0, interval: 0.1, ..Stream::default() }];
    });
    let spawns = spawns_until(&mut stage, 9.0);
    assert_eq!(spawns.len(), 40);
    assert_eq!(spawns.iter().map(|(.., y)| y.to_bits()).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!((stage.state().report().spawned.len(), Spawners::of(stage.world()).busy), (2, 0));
}

#[test]
fn the_ring_moves_with_the_player_and_is_out_of_sight_in_any_window() {
    let mut stage = level("horde");
    assert!(stage.state().report().pools.iter().all(|pool| pool.created == 0));
    stage.input().movement = Vec2::x();
    let spawns = spawns_until(&mut stage, 4.0);
    assert_eq!(spawns.len(), 20);
    for (t, x, y) in spawns {
        assert_near(Vec2::new((x - 3.0 * t) as f32, y as f32).norm(), 20.0, 0.1);
    }
    assert!(stage.state().report().spawned.keys().eq(["Bat", "Slime"]));
    for window in [Vec2::new(4000.0, 300.0), Vec2::new(300.0, 4000.0)] {
        stage.change(|level, scene| level.fit(&mut scene.graph, window));
        assert!(stage.state().frame.half.norm() < 19.0);
    }
}
