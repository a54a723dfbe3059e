//! The player on the ground.

use crate::{assert_near, on_the_ground, within};
use everspawn::prelude::*;

#[test]
fn the_ranger_walks_five_metres_a_second_and_keeps_facing_the_last_way() {
    let mut stage = on_the_ground("Ranger", |_| {});
    let ranger = stage.named("Ranger");
    for movement in [Vec2::x(), Vec2::zeros()] {
        stage.input().movement = movement;
        stage.run(1.0);
        assert_near((stage.position(ranger) - Vec2::x() * 5.0).norm(), 0.0, 1e-3);
        assert_near(
            (stage.graph()[stage.actor(ranger).node].look_vector() + Vec3::x()).norm(),
            0.0,
            1e-3,
        );
    }
    assert_eq!(stage.health(ranger), 100.0);
}

#[test]
fn the_hunter_runs_until_a_wall_stops_them_and_slides_along_it() {
    let mut stage = on_the_ground("Hunter", |set| _ = set.place("Tower", 0.0, 16.0));
    let hunter = stage.named("Hunter");
    (stage.input().movement, stage.input().run) = (Vec2::y(), true);
    stage.run(1.0);
    assert_near(stage.position(hunter).y, 7.5, 1e-3);
    stage.input().movement = Vec2::new(0.3, 0.9);
    stage.run(1.5);
    assert_near(stage.position(hunter).y, 9.6, 0.05);
    assert!(stage.position(hunter).x > 3.0);
}

#[test]
fn a_jump_rises_to_its_height_and_can_land_on_a_car() {
    let mut stage = on_the_ground("Hunter", |set| _ = set.place("Car", 0.0, 3.0));
    let (hunter, mut top) = (stage.named("Hunter"), 0.0_f32);
    stage.tick();
    stage.input().jump = true;
    within(1.0, &mut stage, |stage| {
        top = top.max(stage.actor(hunter).position.y);
        stage.actor(hunter).position.y == 0.0
    });
    assert_near(top, 1.2, 0.01);

    stage.input().movement = Vec2::y() * 0.7;
    stage.run(0.3);
    stage.input().jump = false;
    stage.run(0.7);
    assert_near(stage.actor(hunter).position.y, 1.0, 0.05);
}
