//! Shots, hits, deaths and rewards in 3D.

use crate::{assert_near, on_the_ground, project, within};
use everspawn::{
    Game, Stage,
    actor::Role,
    level::{ScriptKind, Setup},
    player::Growth,
    prelude::*,
};
use fyrox::scene::{mesh::Mesh, rigidbody::RigidBody};

const PIECES: [&str; 4] = ["CubePiece", "CylinderPiece", "CapsulePiece", "SpherePiece"];

fn standing(stage: &mut Stage, prefab: &str, y: f32) -> ActorId {
    stage.spawn_with(prefab, 0.0, y, |spawn| spawn.speed = Some(0.0))
}

fn shoot(stage: &mut Stage, then_wait: f32) {
    stage.input().fire = true;
    stage.tick();
    stage.input().fire = false;
    stage.run(then_wait);
}

fn meshes(stage: &Stage, id: ActorId) -> impl Iterator<Item = &Mesh> {
    stage.graph().traverse_iter(stage.actor(id).node).filter_map(|(_, node)| node.cast())
}

fn material(stage: &Stage, id: ActorId) -> u64 {
    meshes(stage, id).next().unwrap().surfaces()[0].material().key()
}

#[test]
fn the_hunts_of_the_first_release_are_still_won() {
    for level in ["city", "meadow"] {
        let setup = everspawn::level::Setup {
            seed: 1,
            bot: Some(everspawn::bot::Skill::Good),
            ..Default::default()
        };
        let mut stage = crate::project::of(Default::default(), Some(level), &setup, |_| {});
        stage.play_out(400.0, |_| {});
        assert_eq!(stage.state().report().outcome, "won", "{level}");
    }
}

#[test]
fn holding_fire_shoots_every_fifth_of_a_second_at_forty_metres_a_second_for_two() {
    let mut stage = on_the_ground("Ranger", |_| {});
    stage.input().fire = true;
    stage.run(3.1);
    let quarrels = stage.all("Quarrel");
    assert_eq!(quarrels.len(), 10);
    assert_near(stage.position(quarrels[0]).y - stage.position(quarrels[1]).y, 40.0 * 0.2, 1e-3);
    let mesh = meshes(&stage, quarrels[0]).next().unwrap();
    let bounds = stage.graph()[mesh.handle()].local_bounding_box();
    assert_eq!((bounds.max - bounds.min, mesh.cast_shadows()), (Vec3::new(0.2, 0.2, 0.5), false));
}

#[test]
fn a_power_up_reaches_a_bullet_that_is_already_in_the_pool() {
    let mut stage = on_the_ground("Ranger", |_| {});
    let imp = standing(&mut stage, "Imp", 8.0);
    shoot(&mut stage, 0.5);
    assert_eq!(stage.health(imp), 80.0);
    stage.spawn("PowerPickup", 0.0, 0.0);
    stage.run(0.1);
    shoot(&mut stage, 0.5);
    let pools = &stage.state().pools;
    assert_eq!(
        (stage.health(imp), pools.counts(pools.find(&stage.prefab("Quarrel")).unwrap()).created),
        (55.0, 1)
    );
}

#[test]
fn a_shot_goes_where_the_hunter_looks_and_a_wall_stops_it() {
    let mut stage = on_the_ground("Hunter", |set| _ = set.place("Wall", 0.0, -4.0));
    let [hound, hidden] =
        [("Hound", 6.0), ("Ghoul", -6.0)].map(|(kind, y)| standing(&mut stage, kind, y));
    let healths = [Vec3::z(), Vec3::new(0.0, -1.0, 6.0), -Vec3::z()].map(|look| {
        stage.input().look = Some(look);
        stage.tick();
        shoot(&mut stage, 0.5);
        (stage.health(hound), stage.health(hidden))
    });
    assert_eq!(healths, [(90.0, 160.0), (70.0, 160.0), (70.0, 160.0)]);
}

#[test]
fn defence_takes_its_share_of_each_hit() {
    let mut stage = on_the_ground("Hunter", |_| {});
    let brute = standing(&mut stage, "Brute", 9.0);
    stage.hit(brute, 20.0);
    stage.tick();
    assert_eq!(stage.health(brute), 320.0 - 20.0 * 100.0 / 160.0);
}

#[test]
fn a_hit_blinks_that_enemy_alone_five_times_in_half_a_second_and_never_its_next_life() {
    let mut stage = on_the_ground("Ranger", |_| {});
    let [hit, other] = [30.0, 35.0].map(|y| standing(&mut stage, "Imp", y));
    let usual = material(&stage, other);
    stage.hit(hit, 1.0);
    let lit: Vec<_> = (0..60)
        .map(|_| {
            stage.tick();
            assert_eq!(material(&stage, other), usual);
            material(&stage, hit) != usual
        })
        .collect();
    assert_eq!(lit.chunk_by(|a, b| a == b).filter(|run| run[0]).count(), 5);
    assert!(!lit[30..].contains(&true));

    let node = stage.actor(hit).node;
    stage.hit(hit, 99.0);
    stage.run(2.0 * DT);
    let next = standing(&mut stage, "Imp", 30.0);
    stage.tick();
    assert_eq!(
        (stage.actor(next).node, material(&stage, next), stage.graph()[node].visibility()),
        (node, usual, true)
    );
}

#[test]
fn an_imp_bursts_into_twenty_pieces_that_tumble_go_back_and_come_out_fresh() {
    let mut stage = project::level("meadow");
    let body = |stage: &Stage, id| {
        stage.graph()[stage.actor(id).node].cast::<RigidBody>().map(|body| body.lin_vel()).unwrap()
    };
    for _ in 0..2 {
        let [imp, bystander] = [-4.0, -5.2].map(|y| standing(&mut stage, "Imp", y));
        stage.hit(imp, 100.0);
        stage.run(2.0 * DT);
        assert_eq!(PIECES.map(|kind| stage.all(kind).len()), [5; 4]);
        let pieces = PIECES.map(|kind| stage.all(kind)).concat();
        let colors: std::collections::BTreeSet<_> = pieces
            .iter()
            .map(|&piece| {
                format!(
                    "{:?}",
                    meshes(&stage, piece).next().unwrap().surfaces()[0]
                        .material()
                        .data_ref()
                        .bindings()
                )
            })
            .collect();
        assert!(colors.len() > 10);
        for &piece in &pieces {
            assert!(
                body(&stage, piece).y > 1.0
                    && (stage.position(piece) - Vec2::new(0.0, -4.0)).norm() < 0.8
            );
            assert!(meshes(&stage, piece).all(|mesh| !mesh.cast_shadows()));
        }
        let stood_at = stage.position(bystander);
        stage.run(2.9);
        assert!(pieces.iter().all(|&piece| (0.0..1.2).contains(&stage.actor(piece).position.y)));
        assert_eq!((stage.position(bystander), stage.health(bystander)), (stood_at, 100.0));
        stage.run(1.5);
        assert!((1..20).contains(&pieces.iter().filter(|&&piece| stage.is_out(piece)).count()));
        stage.run(1.7);
        assert!(!pieces.iter().any(|&piece| stage.is_out(piece)));
        stage.change(|level, scene| level.pools.release(bystander, &mut scene.graph));
    }
}

#[test]
fn each_death_of_a_reused_monster_pays_once_and_its_drop_outlives_it_at_its_drop_point() {
    let mut stage = on_the_ground("Hunter", |_| {});
    let drops = |stage: &Stage| {
        stage
            .state()
            .pools
            .states()
            .filter(|actor| actor.role == Role::Pickup)
            .map(|drop| drop.position)
            .collect::<Vec<_>>()
    };
    for deaths in 1..=4 {
        let ghoul = standing(&mut stage, "Ghoul", 30.0);
        stage.tick();
        (0..3).for_each(|_| stage.hit(ghoul, 500.0));
        within(3.0, &mut stage, |stage| !stage.is_out(ghoul));
        assert_eq!((stage.world().tally.kills, drops(&stage).len()), (deaths, deaths as usize));
        assert_eq!(Growth::of(stage.world()).experience.now, (deaths * 10 % 40) as f32);
    }
    drops(&stage)
        .into_iter()
        .for_each(|drop| assert_near((drop - Vec3::new(0.45, 0.0, 30.0)).norm(), 0.0, 1e-4));
    let hunter = stage.actor(stage.named("Hunter"));
    assert_eq!(
        (
            Growth::of(stage.world()).level,
            hunter.health.unwrap().max,
            Some(everspawn::stats::Stat::Power.value(hunter, stage.world()))
        ),
        (2, 115.0, Some(24.0))
    );
}

/// A user's script that knows nothing of the kit but its events.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9e35b7c2-4a61-4d8f-b2c9-67d1f5a83e46")]
struct Census {
    births: u32,
    deaths: u32,
}

impl Rule for Census {
    fn step(&mut self, step: &mut Step) {
        for event in &step.world.events {
            self.births += u32::from(matches!(event, Event::Spawned { role: Role::Enemy, .. }));
            self.deaths += u32::from(matches!(event, Event::Died { .. }));
        }
    }
}

everspawn::rule_scripts!(Census);

#[test]
fn a_script_of_the_users_own_hears_of_every_spawn_and_death() {
    let mut stage = Stage::new(
        &project::find(),
        Game { extra_scripts: vec![ScriptKind::rule::<Census>()], ..Game::default() },
    );
    stage.build(Some("city"), &Setup::default(), |set| _ = set.add("Census", Census::default()));
    let hound = stage.spawn("Hound", 0.0, 0.0);
    stage.hit(hound, 500.0);
    stage.run(4.0);
    stage.edit(stage.named("Census"), |census: &mut Census| {
        assert_eq!((census.births, census.deaths), (11, 1))
    });
}

#[test]
fn a_player_who_cannot_aim_down_still_hits_a_low_enemy() {
    let mut stage = project::with(|set| {
        set.on_the_ground();
        set.place("Ranger", 0.0, 0.0);
    });
    let imp = stage.spawn_with("Imp", 0.0, 6.0, |spawn| spawn.speed = Some(0.0));
    stage.edit(imp, |health: &mut everspawn::combat::Health| {
        (*health.height, *health.radius) = (0.4, 0.3)
    });
    let before = stage.health(imp);
    stage.input().fire = true;
    stage.run(0.6);
    assert!(stage.health(imp) < before);
}
