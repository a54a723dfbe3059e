//! Walls in 2D, for enemies, bullets, pickups, spawners and the player.

use super::with;
use crate::{altered, assert_near, has_arrived, put, script_of, switch, walker, within, yard};
use everspawn::{
    Set, Stage,
    combat::{Bullet, Flight, Health, Weapon},
    enemy::{Enemy, Movement},
    player::Player,
    prelude::*,
    spawn::{Place, Spawner, Stream},
    world::{Destination, Foothold, Solid, Walker},
};

/// A player with no weapon at the origin.
fn among(build: impl FnOnce(&mut Set)) -> Stage {
    with(|set| {
        let (player, mut health) = (set.add("Player", Player::default()), Health::default());
        (*health.team, *health.max) = (Team::Friend, 1000.0);
        set.scene.graph[player].add_script(health);
        build(set);
    })
}

fn chaser(stage: &mut Stage, radius: f32, x: f32, y: f32) -> ActorId {
    let prefab = walker(stage, radius, 4.0, |_| {});
    put(stage, &prefab, x, y)
}

#[test]
fn no_movement_gets_into_a_closed_ring_unless_it_flies() {
    let mut stage = among(|set| _ = yard(set, 2.0));
    let charge = Movement::Charge { range: 6.0, wind_up: 0.1, haste: 20.0, rest: 0.1 };
    let movements = [
        Movement::Straight,
        Movement::Chase,
        Movement::Hover { advance: 20.0, sway: 3.0 },
        Movement::Roam,
        Movement::KeepAway { distance: 1.0 },
        Movement::Circle { distance: 1.0 },
        Movement::Follow { sight: 0.0 },
        charge,
    ];
    let walkers = movements.map(|movement| {
        let prefab = walker(&stage, 0.4, 4.0, |it| (*it.movement, *it.give_way) = (movement, 0.5));
        put(&mut stage, &prefab, -6.0, 0.3)
    });
    for _ in 0..600 {
        stage.tick();
        walkers.iter().for_each(|&it| {
            assert!(stage.position(it).abs().max() > 2.6, "{}", stage.position(it))
        });
    }
    assert_eq!(stage.health(stage.state().player), 1000.0);

    let bat = walker(&stage, 0.4, 4.0, |it| *it.flies = true);
    let bat = put(&mut stage, &bat, 6.0, 0.0);
    within(2.0, &mut stage, has_arrived(bat));
}

#[test]
fn each_enemy_takes_the_nearest_gap_that_it_fits() {
    let mut stage = among(|set| {
        // A gap of 1.1 m straight ahead, and one of 4 m far to the right.
        set.wall(-20.55, 3.0, 40.0, 0.4);
        set.wall(5.55, 3.0, 10.0, 0.4);
        set.wall(34.55, 3.0, 40.0, 0.4);
    });
    for (radius, gap) in [(0.2, 0.0), (0.5, 0.0), (0.8, 12.5), (1.8, 12.5)] {
        let enemy = chaser(&mut stage, radius, -2.0, 8.0);
        within(12.0, &mut stage, |stage| stage.position(enemy).y < 3.0);
        assert_near(stage.position(enemy).x, gap, 1.6);
        within(12.0, &mut stage, has_arrived(enemy));
        crate::release(&mut stage, enemy);
    }
}

#[test]
fn the_way_round_a_wall_is_hardly_longer_than_a_taut_string() {
    let mut stage = among(|set| _ = set.wall(3.0, 6.0, 14.0, 1.0));
    let enemy = chaser(&mut stage, 0.4, 7.0, 19.0);
    let string = Vec2::new(3.3, 12.2).norm() + 1.6 + Vec2::new(10.3, 5.2).norm();
    let by_the_left = Vec2::new(11.3, 12.2).norm() + 1.6 + Vec2::new(4.3, 5.2).norm();
    let walked = 4.0 * within(10.0, &mut stage, has_arrived(enemy)) + 1.0;
    assert!(walked < 1.08 * string.min(by_the_left), "{walked}");
}

#[test]
fn a_door_changes_the_way_as_it_is_switched_and_so_does_a_wall_that_is_built_or_broken() {
    let mut door = Handle::NONE;
    let mut stage = among(|set| door = yard(set, 3.0)[0]);
    let enemy = chaser(&mut stage, 0.4, 0.0, -6.0);
    stage.run(3.0);
    assert_near(stage.position(enemy).y, -3.8, 0.15);
    switch(&mut stage, door, false);
    within(0.1, &mut stage, |stage| stage.actor(enemy).velocity.x.abs() > 3.0);
    within(6.0, &mut stage, has_arrived(enemy));
    crate::release(&mut stage, enemy);

    let plug = altered(&stage.prefab("Spark"), |root| {
        everspawn::engine::edit_scripts(root, Vec::clear);
        root.add_script(Solid::default());
        root.set_scale(Vec3::new(8.0, 0.5, 1.0));
    });
    let (plug, enemy) = (put(&mut stage, &plug, 0.0, 3.25), chaser(&mut stage, 0.4, 0.0, 6.0));
    stage.run(3.0);
    assert!(stage.position(enemy).abs().max() > 3.5);
    crate::release(&mut stage, plug);
    within(5.0, &mut stage, has_arrived(enemy));
}

#[test]
fn a_door_that_closes_on_someone_puts_them_beside_it() {
    let mut door = Handle::NONE;
    let mut stage = among(|set| {
        door = set.wall(0.0, 0.3, 12.0, 2.0);
        set.scene.graph[door].set_enabled(false);
    });
    let enemy = chaser(&mut stage, 0.4, 5.0, 0.6);
    switch(&mut stage, door, true);
    stage.run(0.05);
    assert!(stage.position(enemy).y > 1.3 && stage.position(stage.state().player).y < -0.7);
}

#[test]
fn no_knock_back_is_hard_enough_to_pass_a_wall() {
    let mut stage = among(|set| _ = set.wall(0.0, 4.0, 30.0, 0.05));
    let enemy = chaser(&mut stage, 0.3, 0.0, 3.0);
    for speed in [30.0, 300.0, 30_000.0] {
        let push = Effect::Damage { target: enemy, amount: 0.0, push: Vec3::y() * speed };
        stage.change(|level, _| level.queue(push));
        within(0.3, &mut stage, |stage| stage.position(enemy).y > 3.5);
        stage.run(1.0);
        assert!(stage.position(enemy).y < 4.0);
    }
}

#[test]
fn the_player_slides_along_a_slanted_wall() {
    let mut stage = among(|set| {
        let wall = set.wall(0.0, 3.0, 40.0, 1.0);
        set.scene.graph[wall].set_rotation_z(-0.3);
    });
    stage.input().movement = Vec2::y();
    stage.run(5.0);
    let at = stage.position(stage.state().player);
    assert!(at.x > 3.0, "{at}");
    assert_near((at.y - 3.0) * maths::cos(0.3) - at.x * maths::sin(0.3), -1.02, 0.03);
}

fn dummy(stage: &mut Stage, x: f32, y: f32) -> ActorId {
    let prefab = walker(stage, 0.3, 0.0, |it| *it.give_way = 0.0);
    put(stage, &prefab, x, y)
}

/// Fires one bullet to the right from the origin, and waits until it is gone.
fn shoot(stage: &mut Stage, change: impl FnOnce(&mut Bullet)) {
    let prefab = altered(&stage.prefab("Bolt"), |root| change(script_of(root)));
    let bullet = put(stage, &prefab, 0.0, 0.0);
    within(9.0, stage, |stage| !stage.is_out(bullet));
}

#[test]
fn a_shot_however_wide_hurts_no_one_behind_a_wall_unless_it_flies_over() {
    let mut stage = among(|set| _ = set.wall(3.0, 0.0, 0.1, 10.0));
    let (behind, before) = (dummy(&mut stage, 3.5, 0.0), dummy(&mut stage, 2.5, 1.0));
    for flight in [Flight::Straight, Flight::Beam { length: 9.0 }, Flight::Orbit { distance: 2.5 }]
    {
        let health = stage.health(before);
        shoot(&mut stage, |it| (*it.flight, *it.radius, *it.hits) = (flight, 1.5, 0));
        assert!(stage.health(behind) == 1000.0 && stage.health(before) < health, "{flight:?}");
    }
    shoot(&mut stage, |it| *it.over_walls = true);
    assert!(stage.health(behind) < 1000.0);
}

#[test]
fn a_ricochet_comes_off_a_wall_at_the_angle_that_it_met_it() {
    let mut stage = among(|set| {
        let wall = set.wall(4.0, 0.0, 0.01, 10.0);
        set.scene.graph[wall].set_rotation_z(std::f32::consts::FRAC_PI_4);
    });
    let dummies = [5.0, -5.0].map(|y| dummy(&mut stage, 4.0, y));
    shoot(&mut stage, |it| *it.bounces = 0);
    assert_eq!(dummies.map(|it| stage.health(it) < 1000.0), [false, false]);
    shoot(&mut stage, |it| *it.bounces = 1);
    assert_eq!(dummies.map(|it| stage.health(it) < 1000.0), [true, false]);
}

#[test]
fn a_long_muzzle_does_not_reach_through_a_wall_and_an_aimed_weapon_picks_whom_it_sees() {
    let mut stage = among(|set| {
        set.wall(1.0, 0.0, 0.1, 3.0);
        let mut weapon = Weapon::default();
        (*weapon.muzzle, weapon.volleys[0].bullet) = (2.0, Some(set.prefab("Bolt")));
        let (player, _) = set.scene.graph.find_by_name_from_root("Player").unwrap();
        set.scene.graph[player].add_script(weapon);
    });
    let (hidden, seen) = (dummy(&mut stage, 3.0, 0.0), dummy(&mut stage, -6.0, 0.0));
    stage.input().fire = true;
    stage.run(1.0);
    assert!(
        stage.state().pools.counts(stage.state().pools.find(&stage.prefab("Bolt")).unwrap()).spawns
            > 2
    );
    stage.edit(stage.state().player, |weapon: &mut Weapon| weapon.volleys[0].aimed = true);
    within(1.0, &mut stage, |stage| stage.health(seen) < 1000.0);
    assert_eq!(stage.health(hidden), 1000.0);
}

#[test]
fn a_wall_with_health_takes_the_shots_that_it_stops() {
    let mut stage = among(|set| {
        let gate = set.wall(4.0, 2.0, 1.0, 6.0);
        set.scene.graph[gate].add_script(Health::default());
    });
    shoot(&mut stage, |it| *it.damage = 1.0);
    assert_eq!(stage.health(stage.named("Wall")), 2.0);
}

#[test]
fn a_pickup_does_not_fly_and_a_chest_does_not_open_through_a_wall() {
    let mut wall = Handle::NONE;
    let mut stage = among(|set| {
        wall = set.wall(0.7, 0.0, 0.1, 10.0);
        set.place("Chest", 1.5, 1.0);
    });
    let gem = stage.spawn("Gem", 1.3, 0.0);
    stage.run(2.0);
    assert!(stage.is_out(gem) && stage.state().chest_in_reach(stage.graph()).is_none());
    switch(&mut stage, wall, false);
    within(1.0, &mut stage, |stage| !stage.is_out(gem));
    assert!(stage.state().chest_in_reach(stage.graph()).is_some());
}

#[test]
fn a_ring_spawns_only_where_the_player_can_be_reached_from() {
    let mut side = Handle::NONE;
    let mut stage = among(|set| {
        // A corridor that is open only to the front.
        side = set.wall(0.0, 2.25, 5.0, 0.5);
        set.wall(0.0, -2.25, 5.0, 0.5);
        [-2.25, 2.25].into_iter().for_each(|x| _ = set.wall(x, 8.0, 0.5, 21.0));
        set.wall(0.0, 18.25, 5.0, 0.5);
        let slime = altered(&set.prefab("Slime"), |root| *script_of::<Enemy>(root).speed = 0.0);
        let mut spawner = Spawner::default();
        (*spawner.place, *spawner.streams) = (
            Place::Ring { radius: 8.0 },
            vec![Stream { kinds: vec![Some(slime)], ..Stream::default() }],
        );
        set.add("Spawner", spawner);
    });
    stage.run(3.0);
    assert_eq!(stage.world().tally.enemies, 0);
    switch(&mut stage, side, false);
    stage.run(1.0);
    let places: Vec<_> = stage.world().bodies(Team::Foe).all().map(|it| it.position).collect();
    assert!(
        places.len() >= 4 && places.iter().all(|it| it.x.abs() < 2.0 && it.y > 7.0),
        "{places:?}"
    );
}

#[test]
fn a_wall_that_never_stops_moving_keeps_no_one_from_a_long_way() {
    let mut paddle = Handle::NONE;
    let mut stage = among(|set| {
        set.wall(0.0, 30.0, 40.0, 1.0);
        paddle = set.wall(-10.0, -10.0, 3.0, 0.5);
    });
    let enemy = chaser(&mut stage, 0.4, 0.0, 35.0);
    for tick in 0..ticks(17.0) {
        stage.change(|_, scene| scene.graph[paddle].set_rotation_z(tick as f32 * 0.02));
        stage.tick();
    }
    assert!(has_arrived(enemy)(&stage));
}

rule! {
    /// The manual's rule.
    Pursuer = "5e1c9a74-3b68-4f20-9d57-c4a8e2f61b03" {
        speed: f32 = 4.0,
    }
    state {
        foothold: Foothold,
    }
}

/// Takes a step towards the player. Keep the foothold in your rule's state.
fn pursue(step: &mut Step, foothold: &mut Foothold, speed: f32) -> Option<()> {
    let (me, player) = (&mut *step.me, step.world.player.as_ref()?);
    let footing = step.world.terrain.footing(Walker::of(me.radius), foothold, me.position);
    let way = footing.way(Destination { position: player.position, actor: player.id });
    let stride = (way.towards - me.position).cap_magnitude(speed * DT);
    me.position = footing.walk(me.position + stride, foothold);
    Some(())
}

impl Rule for Pursuer {
    fn step(&mut self, step: &mut Step) {
        pursue(step, &mut self.foothold, *self.speed);
    }
}

#[test]
fn a_users_rule_finds_its_way_as_the_kits_do() {
    let mut stage = among(|set| _ = set.wall(0.0, 3.0, 10.0, 1.0));
    let prefab = altered(&stage.prefab("Slime"), |root| {
        everspawn::engine::edit_scripts(root, Vec::clear);
        root.add_script(Pursuer::default());
    });
    let pursuer = put(&mut stage, &prefab, 1.0, 6.0);
    assert!(within(5.0, &mut stage, has_arrived(pursuer)) > 2.5);
}
