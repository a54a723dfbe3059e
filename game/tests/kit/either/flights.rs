use super::{empty, with};
use crate::{altered, assert_near, behaviour::*, script_of};
use everspawn::combat::{Bullet, Flight};

/// A bullet that flies left at 6 m/s for 4 s.
fn bullet(stage: &Stage, change: impl FnOnce(&mut Bullet)) -> ModelResource {
    altered(&stage.prefab("Stone"), |root| {
        let bullet = script_of::<Bullet>(root);
        (*bullet.speed, *bullet.lifetime, *bullet.knock_back) = (6.0, 4.0, 0.0);
        change(bullet);
    })
}

fn fire(stage: &mut Stage, change: impl FnOnce(&mut Bullet)) -> ActorId {
    let prefab = bullet(stage, change);
    put(stage, &prefab, 0.0, 0.0)
}

#[test]
fn it_gains_speed_or_slows_to_a_stop() {
    let mut stage = empty();
    let [faster, slower] = [6.0, -6.0].map(|gain| fire(&mut stage, |it| *it.acceleration = gain));
    stage.run(2.0);
    assert_near(stage.position(faster).x, -24.0, 0.2);
    assert_near(stage.position(slower).x, -3.0, 0.1);
}

#[test]
fn a_wave_swings_either_way_and_hits_what_is_on_its_crest() {
    let mut stage = empty();
    let [on_the_line, on_a_trough] =
        [(-1.5, 0.0), (-4.5, 2.0)].map(|(x, y)| plain(&mut stage, x, y));
    let shot = fire(&mut stage, |it| *it.flight = Flight::Wave { width: 2.0, length: 6.0 });
    stage.run(0.25);
    assert!((stage.position(shot) - Vec2::new(-1.5, -2.0)).norm() < 0.01);
    stage.run(1.0);
    assert_eq!((stage.health(on_the_line), stage.health(on_a_trough)), (100.0, 99.0));
}

#[test]
fn one_that_returns_hits_on_both_ways_and_ends_at_its_owner() {
    let mut stage = with(|set| _ = set.place("Ship", 0.0, 0.0));
    let rat = plain(&mut stage, -2.0, 0.0);
    let prefab =
        bullet(&stage, |it| (*it.flight, *it.hits) = (Flight::Return { distance: 6.0 }, 0));
    let ship = stage.named("Ship");
    let shot = stage.change(|level, scene| {
        level
            .spawn(Spawn { heading: Vec3::x(), ..Spawn::new(&prefab, Vec3::zeros()) }, ship, scene)
            .unwrap()
    });
    assert_near(crate::within(4.0, &mut stage, |stage| !stage.is_out(shot)), 2.0, 0.1);
    assert_eq!(stage.health(rat), 98.0);
}

#[test]
fn a_lob_passes_over_all_and_lands_as_far_off_as_the_nearest_foe() {
    let mut stage = empty();
    let rat = plain(&mut stage, -6.0, 0.0);
    let shot = fire(&mut stage, |it| *it.flight = Flight::Lob { height: 2.0 });
    stage.run(0.5);
    assert!((stage.position(shot) - Vec2::new(-3.0, 2.0)).norm() < 0.01);
    let overflown = plain(&mut stage, -4.0, 1.7);
    stage.run(0.6);
    assert_eq!(
        (stage.health(overflown), stage.health(rat), stage.is_out(shot)),
        (100.0, 99.0, false)
    );
}

#[test]
fn a_bounce_with_nobody_left_in_sight_ends_it() {
    let mut stage = empty();
    let rats = [(-2.0, 0.0), (-2.0, 3.0), (-2.0, 30.0)].map(|(x, y)| plain(&mut stage, x, y));
    let shot = fire(&mut stage, |it| *it.bounces = 9);
    stage.run(1.0);
    assert_eq!(
        (rats.map(|rat| stage.health(rat)), stage.is_out(shot)),
        ([99.0, 99.0, 100.0], false)
    );
}

#[test]
fn a_lob_that_bounces_lands_on_the_next_foe() {
    let mut stage = empty();
    let rats = [(-3.0, 0.0), (-3.0, 5.0)].map(|(x, y)| plain(&mut stage, x, y));
    fire(&mut stage, |it| (*it.flight, *it.bounces) = (Flight::Lob { height: 1.0 }, 1));
    stage.run(1.5);
    assert_eq!(rats.map(|rat| stage.health(rat)), [99.0; 2]);
}
