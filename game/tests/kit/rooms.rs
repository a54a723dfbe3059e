//! Floors, stairs and roofs in 3D.

use crate::{
    altered, assert_near, has_arrived, on_the_ground, put, script_of, switch, teleport, walker,
    within, yard,
};
use everspawn::{
    Set, Stage,
    combat::{Health, Weapon},
    enemy::{Enemy, Mood},
    level::GamePlayManager,
    player::CameraRig,
    prelude::*,
    spawn::Spawner,
    world::Walker,
};
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::{Collider, ColliderShape},
    },
};

/// A static body whose centre is (right, up, forward).
pub fn solid(set: &mut Set, shape: ColliderShape, [x, up, y]: [f32; 3]) -> Handle<Node> {
    let body = set.wall(0.0, 0.0, 1.0, 1.0);
    let collider = set.scene.graph[body].children()[0];
    set.scene.graph[collider].cast_mut::<Collider>().unwrap().set_shape(shape);
    set.scene.graph[body].set_position_xyz(-x, up, y);
    body
}

/// A box between two corners, each (right, up, forward).
fn block(set: &mut Set, low: [f32; 3], high: [f32; 3]) -> Handle<Node> {
    let (half, centre) =
        ((Vec3::from(high) - Vec3::from(low)) / 2.0, (Vec3::from(high) + Vec3::from(low)) / 2.0);
    solid(set, ColliderShape::cuboid(half.x, half.y, half.z), centre.into())
}

/// A slab 3 m wide that rises forwards from y = 2, to a terrace 3 m high.
fn ramp(set: &mut Set, degrees: f32) {
    let (sin, cos) = maths::sin_cos(degrees.to_radians());
    let (run, half) = (3.0 * cos / sin, 1.5 / sin);
    let slab = solid(
        set,
        ColliderShape::cuboid(1.5, 0.1, half),
        [0.0, 1.5 - 0.1 * cos, 2.0 + run / 2.0 + 0.1 * sin],
    );
    set.scene.graph[slab]
        .set_rotation(UnitQuaternion::from_axis_angle(&Vec3::x_axis(), -degrees.to_radians()));
    block(set, [-4.0, 0.0, 2.0 + run], [4.0, 3.0, 30.0]);
}

/// Steps forwards from y = 2, to a terrace of about 3 m.
fn stairs(set: &mut Set, rise: f32, tread: f32) {
    for step in 0..(3.0 / rise).round() as u8 {
        let step = f32::from(step);
        block(set, [-1.5, 0.0, 2.0 + tread * step], [1.5, rise * (step + 1.0), 30.0]);
    }
}

/// A hunter at the origin, whom nothing kills.
fn room(build: impl FnOnce(&mut Set)) -> Stage {
    on_the_ground("Hunter", |set| {
        *set.script::<Health>().max = 1e6;
        build(set);
    })
}

fn player(stage: &Stage) -> Vec3 {
    stage.actor(stage.state().player).position
}

fn lift_player(stage: &mut Stage, [x, up, y]: [f32; 3]) {
    let node = stage.actor(stage.state().player).node;
    stage.change(|_, scene| scene.graph[node].set_position_xyz(-x, up, y));
}

fn is_hurt(stage: &Stage) -> bool {
    stage.health(stage.state().player) < 1e6
}

#[test]
fn the_player_and_enemies_climb_what_the_limits_allow_and_nothing_more() {
    type Build = fn(&mut Set);
    let rooms: [(Build, bool); 9] = [
        (|set| ramp(set, 20.0), true),
        (|set| ramp(set, 45.0), true),
        (|set| ramp(set, 55.0), false),
        (|set| stairs(set, 0.2, 0.25), true),
        (|set| stairs(set, 0.25, 0.5), true),
        (|set| stairs(set, 0.45, 0.6), true),
        (|set| stairs(set, 0.75, 1.5), false),
        (|set| (stairs(set, 0.75, 1.5), set.script::<GamePlayManager>().ground.step = 0.8).0, true),
        (|set| (ramp(set, 30.0), set.script::<GamePlayManager>().ground.slope = 20.0).0, false),
    ];
    for (number, (build, can_be_climbed)) in rooms.into_iter().enumerate() {
        let mut stage = room(build);
        stage.input().movement = Vec2::y();
        stage.run(4.0);
        assert_eq!(player(&stage).y > 2.9, can_be_climbed, "room {number}: {}", player(&stage));
        assert_eq!(player(&stage).z > 13.0, can_be_climbed, "room {number}: {}", player(&stage));

        stage.input().movement = Vec2::zeros();
        lift_player(&mut stage, [0.0, 3.3, 15.0]);
        let prefab = walker(&stage, 0.4, 5.0, |_| {});
        let enemy = put(&mut stage, &prefab, 8.0, 12.0);
        stage.run(8.0);
        assert_eq!(
            has_arrived(enemy)(&stage),
            can_be_climbed,
            "room {number}: {}",
            stage.actor(enemy).position
        );
    }
}

#[test]
fn a_monster_reaches_a_player_on_a_dais_in_a_room_whose_floor_is_a_box() {
    let mut stage = room(|set| {
        set.script::<GamePlayManager>().ground.flat_floor = false;
        block(set, [-20.0, -3.0, -20.0], [20.0, -2.0, 20.0]);
        block(set, [-4.0, -2.0, -4.0], [4.0, -1.6, 4.0]);
    });
    let ghoul = stage.spawn("Ghoul", 9.0, 9.0);
    within(1.0, &mut stage, |stage| stage.actor(ghoul).position.y == -2.0);
    within(8.0, &mut stage, is_hurt);
    assert_near(stage.actor(ghoul).position.y, -1.6, 0.02);
    assert_near(player(&stage).y, -1.6, 0.03);

    stage.input().movement = -Vec2::x();
    within(9.0, &mut stage, |stage| player(stage).y < -10.0);
    stage.input().movement = Vec2::zeros();
    within(3.0, &mut stage, |stage| (player(stage).y + 2.0).abs() < 0.1);
}

#[test]
fn a_crowd_crosses_a_bridge_while_another_walks_under_it_and_falls_when_it_goes() {
    let mut bridge = Handle::NONE;
    let mut stage = room(|set| {
        stairs(set, 0.25, 0.5);
        bridge = block(set, [1.5, 2.7, 20.0], [20.0, 3.0, 23.0]);
        block(set, [20.0, 0.0, 15.0], [30.0, 3.0, 28.0]);
    });
    lift_player(&mut stage, [25.0, 3.1, 21.0]);
    let [climber, post] =
        [5.0, 0.0].map(|speed| walker(&stage, 0.4, speed, |it| *it.give_way = 0.5));
    let below: Vec<_> =
        (0..4).map(|place| put(&mut stage, &post, 10.0, 20.2 + 0.85 * place as f32)).collect();
    let places: Vec<_> = below.iter().map(|&it| stage.position(it)).collect();
    let above = put(&mut stage, &climber, 10.0, 18.0);
    within(20.0, &mut stage, has_arrived(above));
    assert!(below.iter().map(|&it| stage.position(it)).eq(places));

    let late = put(&mut stage, &climber, 0.0, 0.0);
    within(20.0, &mut stage, |stage| stage.position(late).x > 7.0);
    switch(&mut stage, bridge, false);
    within(0.5, &mut stage, |stage| stage.actor(late).position.y == 0.0);
}

#[test]
fn an_enemy_goes_round_a_big_round_tower() {
    let mut stage = room(|set| _ = solid(set, ColliderShape::cylinder(5.0, 9.0), [0.0, 5.0, 11.0]));
    let ghoul = stage.spawn("Ghoul", 0.1, 21.0);
    stage.edit(ghoul, |it: &mut Enemy| it.roaming.sight = 50.0);
    within(30.0, &mut stage, |stage| {
        assert!((stage.position(ghoul) - Vec2::y() * 11.0).norm() > 9.2);
        is_hurt(stage)
    });
}

#[test]
fn a_player_on_a_crate_is_struck_and_one_on_a_high_wall_is_given_up() {
    let mut stage = room(|set| {
        block(set, [4.0, 0.0, -0.6], [5.2, 1.6, 0.6]);
        block(set, [-3.0, 0.0, 5.0], [3.0, 2.9, 9.0]);
    });
    lift_player(&mut stage, [4.6, 1.7, 0.0]);
    let ghoul = stage.spawn("Ghoul", -3.0, 0.0);
    within(6.0, &mut stage, is_hurt);

    lift_player(&mut stage, [0.0, 3.0, 7.6]);
    within(0.5, &mut stage, |stage| Mood::of(stage.actor(ghoul)) == Mood::Chase);
    within(8.0, &mut stage, |stage| Mood::of(stage.actor(ghoul)) == Mood::Return);
    for _ in 0..600 {
        stage.tick();
        assert_ne!(Mood::of(stage.actor(ghoul)), Mood::Chase);
    }
    teleport(&mut stage, 0.0, -5.0);
    within(0.5, &mut stage, |stage| Mood::of(stage.actor(ghoul)) == Mood::Chase);
}

#[test]
fn an_aimed_volley_hits_a_low_enemy_and_one_on_a_ledge() {
    for height in [0.0, 3.0] {
        let mut stage = room(|set| {
            block(set, [-2.0, -1.0, 8.0], [2.0, height, 9.6]);
            let weapon = set.script::<Weapon>();
            (*weapon.height, weapon.volleys[0].aimed) = (1.5, true);
        });
        let prefab = walker(&stage, 0.3, 0.0, |_| {});
        let spawn = Spawn::new(
            &altered(&prefab, |root| *script_of::<Health>(root).height = 0.5),
            Vec3::new(0.0, height, 8.3),
        );
        let rat =
            stage.change(|level, scene| level.spawn(spawn, ActorId::default(), scene)).unwrap();
        stage.input().fire = true;
        within(1.0, &mut stage, |stage| stage.health(rat) < 1000.0);
    }
}

#[test]
fn a_habitat_leaves_out_buildings_roofs_and_closed_yards() {
    let mut stage = room(|set| {
        let walls = yard(set, 7.0);
        walls
            .into_iter()
            .for_each(|it| _ = set.scene.graph[it].local_transform_mut().offset(Vec3::x() * 10.0));
        block(set, [3.0, 0.0, -7.0], [17.0, 4.0, 7.0]);
        let mut spawner = Spawner::default();
        let ghoul = altered(&set.prefab("Ghoul"), |root| *script_of::<Enemy>(root).speed = 0.0);
        (spawner.habitat.kinds, spawner.habitat.count, spawner.habitat.delay) =
            (vec![Some(ghoul)], 60, 0.0);
        spawner.habitat.half_size = Vec2::new(17.0, 9.0);
        set.add("Spawner", spawner);
    });
    stage.run(0.1);
    let places: Vec<_> = stage.world().bodies(Team::Foe).all().map(|it| it.position).collect();
    assert_eq!(places.len(), 60);
    assert!(
        places.iter().all(|it| it.y == 0.0 && (it.x.abs() < 3.0 || it.z.abs() > 7.0)),
        "{places:?}"
    );
}

#[test]
fn a_jump_ends_at_a_ceiling_and_the_camera_stays_under_it() {
    let mut stage = room(|set| {
        block(set, [-20.0, 2.2, -20.0], [20.0, 2.5, 20.0]);
        let mut rig = CameraRig::default();
        *rig.mount = everspawn::player::Mount::Orbit { distance: 5.0, height: 3.0 };
        CameraBuilder::new(BaseBuilder::new().with_script(rig)).build(&mut set.scene.graph);
    });
    stage.tick();
    stage.input().jump = true;
    stage.tick();
    stage.input().jump = false;
    assert!(within(1.0, &mut stage, |stage| player(stage).y == 0.0) < 0.35);

    let eye = stage.change(|level, scene| {
        level.frame.gaze.y = -0.8;
        level.fit(&mut scene.graph, Vec2::new(960.0, 600.0));
        level.frame.eye
    });
    assert!((1.5..2.0).contains(&eye.y), "{eye}");
}

#[test]
fn loot_that_falls_in_the_air_or_in_a_wall_lies_where_the_player_can_get_it() {
    let mut stage = room(|set| _ = block(set, [-5.0, 0.0, 10.0], [5.0, 30.0, 20.0]));
    let sack = stage.spawn_with("SackPickup", 0.0, 11.0, |it| it.position.y = 2.0);
    stage.tick();
    let at = stage.actor(sack).position;
    assert!(
        at.y == 0.0
            && (9.0..10.0).contains(&at.z)
            && stage.world().terrain.is_walkable(Walker::of(0.4), at),
        "{at}"
    );
}
