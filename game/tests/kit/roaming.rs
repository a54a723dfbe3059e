//! The states of a roaming enemy, and how it finds its way.

use crate::{assert_near, on_the_ground, teleport, within};
use everspawn::{
    Set, Stage,
    enemy::{Home, Mood},
    prelude::*,
    world::Circle,
};

const HOME: Vec2 = Vec2::new(0.0, 40.0);

/// An imp in the middle of its area, far from the player.
fn imp_at_home() -> (Stage, ActorId) {
    let mut stage = on_the_ground("Ranger", |_| {});
    let home = Home(Circle { centre: stage.world().plane.lift(HOME), radius: 5.0 });
    let imp = stage.spawn_with("Imp", HOME.x, HOME.y, |spawn| spawn.components.set(home));
    (stage, imp)
}

fn is(id: ActorId, mood: Mood) -> impl Fn(&Stage) -> bool {
    move |stage| Mood::of(stage.actor(id)) == mood
}

fn never(stage: &mut Stage, seconds: f32, holds: impl Fn(&Stage) -> bool) {
    for tick in 0..ticks(seconds) {
        stage.tick();
        assert!(!holds(stage), "on tick {tick}");
    }
}

#[test]
fn it_idles_and_wanders_in_turn_inside_its_area() {
    let (mut stage, imp) = imp_at_home();
    assert_eq!((stage.health(imp), Mood::of(stage.actor(imp))), (100.0, Mood::Idle));
    for mood in [Mood::Wander, Mood::Idle].repeat(4) {
        within(16.0, &mut stage, |stage| {
            assert!((stage.position(imp) - HOME).norm() <= 5.0);
            Mood::of(stage.actor(imp)) == mood
        });
    }
    assert_ne!(stage.position(imp), HOME);
}

#[test]
fn it_notices_a_player_in_sight_at_its_next_look_and_then_moves_on_every_tick() {
    let (mut stage, imp) = imp_at_home();
    teleport(&mut stage, 0.0, 29.5);
    never(&mut stage, 0.5, is(imp, Mood::Chase));
    teleport(&mut stage, 0.0, 30.5);
    assert!(within(0.2, &mut stage, is(imp, Mood::Chase)) > DT);
    for _ in 0..30 {
        let before = stage.position(imp).y;
        stage.tick();
        assert_near(before - stage.position(imp).y, 3.0 * DT, 1e-4);
    }
}

#[test]
fn a_hit_triples_its_sight_until_it_gives_up() {
    let (mut stage, imp) = imp_at_home();
    teleport(&mut stage, 0.0, 11.0);
    stage.hit(imp, 1.0);
    within(0.2, &mut stage, is(imp, Mood::Chase));
    teleport(&mut stage, 0.0, 8.0);
    within(0.2, &mut stage, is(imp, Mood::Idle));
    teleport(&mut stage, 0.0, 20.0);
    never(&mut stage, 2.0, is(imp, Mood::Chase));
}

#[test]
fn it_attacks_within_two_metres_after_a_wind_up_and_stops_when_the_player_dies() {
    let (mut stage, imp) = imp_at_home();
    let player = stage.named("Ranger");
    teleport(&mut stage, 0.0, 35.0);
    within(2.0, &mut stage, is(imp, Mood::Attack));
    assert_near((stage.position(imp) - stage.position(player)).norm(), 2.0, 0.06);

    stage.run(0.45);
    let (_, arm) = stage.graph().find_by_name(stage.actor(imp).node, "ArmR").unwrap();
    assert!(arm.local_transform().rotation().angle() > 2.0 && stage.health(player) == 100.0);
    within(0.1, &mut stage, |stage| stage.health(player) < 100.0);

    teleport(&mut stage, 0.0, 33.0);
    within(0.05, &mut stage, is(imp, Mood::Chase));
    within(2.0, &mut stage, is(imp, Mood::Attack));
    stage.hit(player, 100.0);
    within(0.25, &mut stage, is(imp, Mood::Idle));
}

#[test]
fn led_fifteen_metres_off_it_returns_fast_healed_and_immune_with_its_usual_sight() {
    let (mut stage, imp) = imp_at_home();
    teleport(&mut stage, 0.0, 20.0);
    stage.hit(imp, 60.0);
    within(6.0, &mut stage, is(imp, Mood::Return));
    assert_near((stage.position(imp) - HOME).norm(), 15.0, 0.2);
    stage.hit(imp, 60.0);
    stage.run(0.5);
    assert_eq!((stage.health(imp), Mood::of(stage.actor(imp))), (100.0, Mood::Return));
    assert_near(stage.actor(imp).velocity.norm(), 9.0, 0.01);

    within(2.0, &mut stage, is(imp, Mood::Idle));
    assert_near((stage.position(imp) - HOME).norm(), 1.45, 0.11);
    never(&mut stage, 2.0, is(imp, Mood::Chase));
    stage.hit(imp, 60.0);
    stage.tick();
    assert_eq!(stage.health(imp), 40.0);
}

/// Walls 3 m from the origin on some of its sides, given in quarter turns from the front.
fn walls(set: &mut Set, sides: &[u8]) {
    for &side in sides {
        let angle = f32::from(side) * std::f32::consts::FRAC_PI_2;
        let wall = set.place("Wall", 3.0 * maths::sin(angle), 3.0 * maths::cos(angle));
        set.scene.graph[wall].set_rotation_y(angle);
    }
}

#[test]
fn a_monster_reaches_the_player_round_a_u_shaped_wall() {
    let mut stage = on_the_ground("Hunter", |set| walls(set, &[0, 1, 3]));
    let (ghoul, mut rounded_an_arm) = (stage.spawn("Ghoul", 0.5, 8.0), false);
    within(12.0, &mut stage, |stage| {
        let at = stage.position(ghoul);
        assert!(!(2.5..3.4).contains(&at.abs().max()) || at.y < -2.0, "in a wall at {at}");
        rounded_an_arm |= at.y < -3.0;
        stage.health(stage.named("Hunter")) < 100.0
    });
    assert!(rounded_an_arm);
}

#[test]
fn a_monster_that_cannot_reach_the_player_neither_passes_nor_strikes_through_the_wall() {
    let mut stage = on_the_ground("Hunter", |set| walls(set, &[0, 1, 2, 3]));
    teleport(&mut stage, 0.0, 2.2);
    let ghouls = [4.0, 9.0].map(|y| stage.spawn("Ghoul", 0.0, y));
    never(&mut stage, 10.0, |stage| {
        ghouls.iter().any(|&ghoul| stage.position(ghoul).abs().max() < 3.7)
    });
    assert_eq!(stage.health(stage.named("Hunter")), 100.0);
}

#[test]
fn moving_a_building_is_enough_to_change_the_way() {
    let corners = |x| {
        let stage = on_the_ground("Hunter", |set| _ = set.place("Tower", x, 10.0));
        stage
            .world()
            .terrain
            .path(everspawn::world::Walker::of(0.5), Vec3::z() * 19.0, Vec3::zeros())
            .unwrap()
            .len()
    };
    assert!(corners(0.0) > 2 && corners(15.0) == 1);
}

#[test]
fn monsters_chase_from_twenty_metres_and_go_round_each_other() {
    let mut stage = on_the_ground("Hunter", |_| {});
    let far = stage.spawn("Hound", 0.0, -26.0);
    let file = [10.0, 13.0, 16.0, 19.0].map(|y| stage.spawn("Ghoul", 0.01 * y, y));
    within(12.0, &mut stage, |stage| {
        file.iter().all(|&ghoul| Mood::of(stage.actor(ghoul)) == Mood::Attack)
            || stage.health(stage.named("Hunter")) == 0.0
    });
    for (index, &one) in file.iter().enumerate() {
        assert_eq!(Mood::of(stage.actor(one)), Mood::Attack);
        assert!(
            file[..index]
                .iter()
                .all(|&other| (stage.position(one) - stage.position(other)).norm() > 0.7)
        );
    }
    assert!(stage.position(far).norm() > 20.0);
}

#[test]
fn monsters_neither_enter_a_safe_zone_nor_chase_or_hurt_a_player_in_it() {
    let mut stage = on_the_ground("Hunter", |set| _ = set.place("SafeZone", 0.0, 5.5));
    let (player, hound) = (stage.named("Hunter"), stage.spawn("Hound", 0.0, -1.6));
    stage.hit(player, 50.0);
    never(&mut stage, 5.0, |stage| {
        matches!(Mood::of(stage.actor(hound)), Mood::Chase | Mood::Attack)
    });
    assert_eq!(stage.health(player), 100.0);

    teleport(&mut stage, 0.0, 13.0);
    within(12.0, &mut stage, |stage| {
        assert!(!stage.world().terrain.is_safe(stage.actor(hound).position));
        stage.health(player) < 100.0
    });
}
