use super::{empty, with};
use crate::assert_near;
use everspawn::{
    Stage,
    combat::{Fence, Health},
    prelude::*,
};
use std::collections::BTreeMap;

/// A fence at the origin that protects a farm of 300.
fn fenced() -> Stage {
    with(|set| {
        let mut health = Health::default();
        (*health.max, *health.team, *health.radius) = (300.0, Team::Friend, 0.0);
        let farm = set.add("Farm", health);
        set.place("Fence", 0.0, 0.0);
        *set.script::<Fence>().protects = farm;
    })
}

/// A hero with no weapons at the origin.
fn with_hero() -> Stage {
    with(|set| {
        set.place("Hero", 0.0, 0.0);
        *set.script::<everspawn::player::Upgrade>().rank = 0;
    })
}

#[test]
fn an_enemy_walks_the_way_it_faces_at_its_speed() {
    let mut stage = empty();
    let rat = stage.spawn_with("Rat", 10.0, 1.0, |spawn| spawn.speed = Some(3.0));
    stage.run(2.0);
    assert_near((stage.position(rat) - Vec2::new(4.0, 1.0)).norm(), 0.0, 1e-3);
}

#[test]
fn a_fence_stops_an_enemy_and_passes_its_strikes_on() {
    let mut stage = fenced();
    let rat = stage.spawn_with("Rat", 1.5, 0.0, |spawn| spawn.power = Some(7.0));
    stage.run(2.5);
    assert_eq!(stage.health(stage.named("Farm")), 300.0 - 3.0 * 7.0);
    assert!(stage.position(rat).x >= 1.5);
}

#[test]
fn a_thrower_stops_at_a_distance_and_its_throws_do_its_damage() {
    let mut stage = fenced();
    let raccoon = stage.spawn_with("Raccoon", 12.0, 0.0, |spawn| spawn.power = Some(5.0));
    while stage.health(stage.named("Farm")) == 300.0 && stage.world().tick < 600 {
        stage.tick();
    }
    assert_eq!(stage.health(stage.named("Farm")), 295.0);
    assert!(stage.position(raccoon).x > 6.0);
}

#[test]
fn a_hit_stops_it_for_a_moment_and_each_hit_starts_that_again() {
    let mut stage = empty();
    let pig = stage.spawn("Pig", 5.0, 0.0);
    for seconds in [0.2, 0.3] {
        stage.hit(pig, 1.0);
        stage.run(seconds);
    }
    assert_eq!(stage.position(pig).x, 5.0);
    stage.tick();
    assert!(stage.position(pig).x < 5.0);
}

#[test]
fn it_dies_and_scores_once_on_the_tick_that_its_health_runs_out() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 5.0, 0.0);
    (0..3).for_each(|_| stage.hit(rat, 2.0));
    stage.tick();
    let tally = stage.world().tally;
    assert_eq!((tally.score, tally.kills, tally.enemies), (10, 1, 0));
    stage.hit(rat, 2.0);
    stage.run(0.5);
    assert_eq!((stage.world().tally.score, stage.position(rat).x), (10, 5.0));
    stage.run(1.0);
    assert!(!stage.is_out(rat));
}

#[test]
fn two_bullets_in_one_tick_kill_score_and_drop_once() {
    let mut stage = empty();
    let boar = stage.spawn_with("Boar", 0.0, 0.0, |spawn| spawn.health = Some(1.0));
    stage.edit(boar, |enemy: &mut everspawn::enemy::Enemy| enemy.drops[0].prefab = None);
    let pickup = stage.prefab("Pickup");
    stage.change(|level, _| level.world.pickup = Some(pickup.into_untyped()));
    (0..2).for_each(|_| _ = stage.spawn("ShotA", 0.5, 0.0));
    stage.run(0.5);
    assert_eq!((stage.world().tally.kills, stage.world().tally.score), (1, 200));
    assert_eq!(stage.all("Pickup").len(), 1);
}

#[test]
fn drops_follow_their_weights_over_many_kills() {
    let mut stage = empty();
    for _ in 0..4000 {
        let enemy = stage.spawn("S", 0.0, 0.0);
        stage.hit(enemy, 3.0);
    }
    stage.run(0.1);
    let dropped = ["FallingCoin", "FallingPower", "FallingBomb"]
        .map(|name| stage.all(name).len() as f32 / 4000.0);
    dropped.into_iter().for_each(|share| assert_near(share, 0.2, 0.02));
    assert_near(1.0 - dropped.iter().sum::<f32>(), 0.4, 0.025);
}

#[test]
fn the_three_ships_have_their_own_health_score_and_fire() {
    let mut seen = BTreeMap::new();
    for (name, health) in [("S", 3.0), ("M", 10.0), ("L", 40.0)] {
        let mut stage = with(|set| _ = set.place("Ship", -60.0, 0.0));
        let ship = stage.spawn(name, -30.0, 0.0);
        stage.run(3.0);
        assert_eq!(stage.health(ship), health);
        seen.insert(
            stage.actor(ship).get::<everspawn::player::Reward>().unwrap().score,
            (stage.all("FlakA").len(), stage.all("FlakB").len()),
        );
    }
    assert_eq!(seen, BTreeMap::from([(50, (0, 1)), (200, (0, 2)), (500, (5, 0))]));
}

#[test]
fn a_chaser_walks_straight_at_the_player_and_deals_ten_a_second_by_touch() {
    let mut stage = with_hero();
    let (hero, slime) = (stage.named("Hero"), stage.spawn("Slime", 3.0, 4.0));
    stage.run(1.0);
    assert_near((stage.position(slime) - Vec2::new(3.0, 4.0) * 0.78).norm(), 0.0, 1e-3);
    stage.run(4.0);
    let before = stage.health(hero);
    stage.run(2.0);
    assert_near(before - stage.health(hero), 20.0, 0.01);
}

#[test]
fn a_crowd_on_one_spot_spreads_until_none_overlap() {
    let mut stage = empty();
    let slimes: Vec<_> = (0..40).map(|_| stage.spawn("Slime", 0.0, 0.0)).collect();
    stage.run(3.0);
    for (index, &one) in slimes.iter().enumerate() {
        for &other in &slimes[..index] {
            assert!((stage.position(one) - stage.position(other)).norm() > 0.62);
        }
    }
}

#[test]
fn a_live_enemy_left_behind_reappears_ahead_and_a_dead_one_stays() {
    let mut stage = with_hero();
    stage.input().movement = Vec2::y();
    stage.run(0.1);
    let [live, dead] = [(); 2].map(|()| stage.spawn("Slime", 0.0, -40.0));
    stage.hit(dead, 99.0);
    stage.run(0.05);
    let offset = stage.position(live) - stage.position(stage.named("Hero")) - Vec2::y() * 20.0;
    assert!(offset.abs().max() <= 3.2, "{offset}");
    assert_eq!(stage.position(dead), Vec2::new(0.0, -40.0));
}
