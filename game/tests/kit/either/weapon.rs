use super::with;
use crate::assert_near;
use everspawn::{
    Stage,
    combat::{Pattern, Trigger, Volley, Weapon},
    player::Mana,
    prelude::*,
};

fn fired(stage: &Stage, bullet: &str) -> u64 {
    let pools = &stage.state().pools;
    pools.find(&stage.prefab(bullet)).map_or(0, |pool| pools.counts(pool).spawns)
}

/// The directions, in degrees, of what a turret that faces right fires in its first two shots.
fn angles(pattern: Pattern, count: u32, aimed: bool) -> Vec<i32> {
    let mut stage = with(|set| {
        let mut weapon = Weapon::default();
        *weapon.trigger = Trigger::Automatic;
        *weapon.volleys = vec![Volley {
            bullet: Some(set.prefab("FlakA")),
            count,
            pattern,
            aimed,
            shots: 9,
            ..Volley::default()
        }];
        set.add("Turret", weapon);
        set.place("Ship", 0.0, -9.0);
    });
    stage.run(0.3);
    let angle =
        |bullet| stage.world().plane.angle(stage.actor(bullet).heading).to_degrees().round() as i32;
    stage.all("FlakA").into_iter().map(|bullet| angle(bullet).rem_euclid(360)).collect()
}

#[test]
fn aimed_fan_ring_and_spiral_are_settings() {
    assert_eq!(angles(Pattern::Row { gap: 0.0 }, 1, true), [270, 270]);
    assert_eq!(angles(Pattern::Fan { arc: 60.0 }, 3, false), [330, 0, 30, 330, 0, 30]);
    assert_eq!(angles(Pattern::Ring, 3, false), [0, 120, 240, 0, 120, 240]);
    assert_eq!(angles(Pattern::Spiral { turn: 15.0 }, 2, false), [0, 180, 15, 195]);
}

#[test]
fn it_fires_only_while_the_button_is_down_and_tapping_is_no_faster() {
    let mut stage = with(|set| _ = set.place("Farmer", 0.0, 0.0));
    stage.run(1.0);
    assert_eq!(fired(&stage, "Stone"), 0);
    for tick in 0..120 {
        stage.input().fire = tick % 3 == 0;
        stage.tick();
    }
    assert_eq!(fired(&stage, "Stone"), 8);
}

#[test]
fn the_strong_shot_costs_mana_and_stops_when_that_runs_out() {
    let mut stage = with(|set| _ = set.place("Farmer", 0.0, 0.0));
    stage.input().special = true;
    stage.run(5.0);
    assert_eq!(fired(&stage, "Boulder"), 4);
    assert_near(Mana::of(stage.actor(stage.named("Farmer"))).now, 5.0, 0.1);
}

#[test]
fn power_has_six_steps_each_with_its_own_shot() {
    let mut stage = with(|set| _ = set.place("Ship", 0.0, 0.0));
    let shots: Vec<_> = (0..7)
        .map(|_| {
            stage.input().fire = true;
            stage.tick();
            stage.input().fire = false;
            stage.tick();
            let shot = (stage.all("ShotA").len(), stage.all("ShotB").len());
            stage.spawn("FallingPower", 0.0, 0.0);
            stage.run(2.1);
            shot
        })
        .collect();
    assert_eq!(shots, [(1, 0), (2, 0), (3, 0), (2, 1), (2, 2), (2, 3), (2, 3)]);
}

#[test]
fn an_automatic_weapon_waits_for_a_target_and_takes_the_nearest() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    stage.run(1.0);
    assert_eq!(fired(&stage, "Bolt"), 0);
    let [far, near] = [(7.0, 0.0), (0.0, -4.0)].map(|(x, y)| stage.spawn("Golem", x, y));
    stage.run(0.3);
    assert_eq!((stage.health(far), stage.health(near)), (500.0, 494.0));
    assert_eq!(stage.actor(stage.all("DamageNumber")[0]).power, Some(6.0));
    assert_eq!(stage.actor(near).team, Team::Foe);
}
