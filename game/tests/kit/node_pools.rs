//! What only a pool of nodes has to get right.

use crate::{counts, project, release};
use everspawn::{
    Game, Stage,
    enemy::Enemy,
    level::{ScriptKind, Setup},
    prelude::*,
};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    graph::NodeMapping,
    resource::model::Model,
    scene::dim2::rectangle::Rectangle,
};

#[test]
fn a_pooled_node_that_someone_deleted_is_forgotten() {
    let mut stage = project::empty();
    let [live, idle] = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    let nodes = [live, idle].map(|rat| stage.actor(rat).node);
    release(&mut stage, idle);
    stage.change(|_, scene| nodes.map(|node| scene.graph.remove_node(node)));
    stage.tick();
    assert_eq!((stage.is_out(live), stage.world().tally.enemies), (false, 0));
    let new = stage.spawn("Rat", 3.0, 0.0);
    stage.run(0.5);
    assert!(stage.position(new).x < 3.0);
    assert_eq!((counts(&stage).live, counts(&stage).idle), (1, 0));
}

#[test]
fn no_frame_is_drawn_at_the_old_position() {
    let mut stage = project::empty();
    let old = stage.spawn("Rat", 9.0, 9.0);
    let node = stage.actor(old).node;
    stage.tick();
    release(&mut stage, old);
    assert!(!stage.graph()[node].is_globally_enabled());
    stage.spawn("Rat", 0.0, -4.0);
    assert_eq!(stage.graph()[node].global_position().xy(), Vec2::new(0.0, -4.0));
}

/// A user's script, with state of its own, that releases its actor from inside its update.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4d7e2a91-6c35-4b8f-a9d2-71e5c3f86b24")]
struct Fuse {
    burnt: u32,
}

impl Rule for Fuse {
    fn step(&mut self, step: &mut Step) {
        self.burnt += 1;
        if self.burnt == 10 {
            step.release();
        }
    }
}

everspawn::rule_scripts!(Fuse);

fn rat_with_a_fuse_and_a_child() -> (Stage, ModelResource) {
    let game = Game { extra_scripts: vec![ScriptKind::rule::<Fuse>()], ..Game::default() };
    let mut stage = Stage::new(&project::find(), game);
    stage.build(None, &Setup::default(), |_| {});
    let (mut scene, _) = stage.prefab("Rat").data_ref().get_scene().clone_one_to_one();
    let root = scene.graph.get_root();
    let child = scene.graph.copy_single_node(root);
    let child = scene.graph.add_node(child);
    scene.graph[child].remove_all_scripts();
    scene.graph[root].add_script(Fuse::default());
    (stage, ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene)))
}

#[test]
fn a_script_can_release_its_own_actor_during_the_update() {
    let (mut stage, prefab) = rat_with_a_fuse_and_a_child();
    let rat = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = prefab);
    let node = stage.actor(rat).node;
    stage.run(1.0);
    assert!(!stage.is_out(rat));
    assert_eq!(stage.graph()[node].try_get_script::<Fuse>().unwrap().burnt, 10);
}

#[test]
fn a_reused_instance_cannot_be_told_from_a_new_one() {
    let (mut stage, prefab) = rat_with_a_fuse_and_a_child();
    let spawn = |stage: &mut Stage| {
        stage.spawn_with("Rat", 1.0, 2.0, |spawn| spawn.prefab = prefab.clone())
    };
    let describe = |stage: &Stage, rat| {
        let (actor, graph) = (stage.actor(rat), stage.graph());
        let parts = graph.traverse_iter(actor.node).map(|(_, node)| {
            let quad = node.cast::<Rectangle>().unwrap();
            let burnt = node.try_get_script::<Fuse>().map(|fuse| fuse.burnt);
            (node.global_transform(), node.visibility(), quad.color(), quad.uv_rect(), burnt)
        });
        (parts.collect::<Vec<_>>(), actor.health, actor.velocity, actor.push, actor.hurt_at)
    };
    let used = spawn(&mut stage);
    let node = stage.actor(used).node;
    stage.hit(used, 1.0);
    stage.edit(used, |enemy: &mut Enemy| *enemy.speed = 50.0);
    stage.run(0.05);
    stage.change(|level, scene| {
        level.pools.get_mut(used).unwrap().push = Vec3::y();
        for part in scene.graph.traverse_handle_iter(node).collect::<Vec<_>>() {
            let quad = scene.graph[part].cast_mut::<Rectangle>().unwrap();
            quad.set_color(Color::RED);
            quad.set_visibility(false);
            quad.set_rotation(UnitQuaternion::from_euler_angles(0.0, 0.0, 1.0));
        }
    });
    release(&mut stage, used);

    let [reused, new] = [(); 2].map(|()| spawn(&mut stage));
    assert_eq!(stage.actor(reused).node, node);
    for _ in 0..9 {
        stage.tick();
        assert_eq!(describe(&stage, reused), describe(&stage, new));
    }
}

#[test]
fn thousands_of_idle_nodes_wait_outside_the_scene_and_play_when_they_are_needed() {
    let mut stage = project::empty();
    let (nodes, prefab) = (stage.graph().node_count(), stage.prefab("Rat"));
    let refill = |stage: &mut Stage| {
        stage.change(|level, scene| {
            let pool = level.pools.pool_of(&prefab);
            level.pools.refill(pool, 2500, scene);
            pool
        })
    };
    let pool = refill(&mut stage);
    stage.tick();
    assert_eq!((counts(&stage).idle, stage.graph().node_count()), (2500, nodes + 2001));
    let rats: Vec<_> = (0..2400).map(|_| stage.spawn("Rat", 5.0, 0.0)).collect();
    stage.run(0.1);
    assert!(rats.iter().all(|&rat| stage.position(rat).x < 5.0) && counts(&stage).created == 2500);
    stage.change(|level, scene| level.pools.clear(pool, &mut scene.graph));
    assert_eq!((counts(&stage).idle, stage.graph().node_count()), (0, nodes));
    refill(&mut stage);
}

#[test]
fn reuse_resets_any_property_of_any_node() {
    use fyrox::scene::{
        base::BaseBuilder,
        collider::{Collider, ColliderBuilder, ColliderShape},
        light::{
            BaseLightBuilder,
            point::{PointLight, PointLightBuilder},
        },
        rigidbody::{RigidBody, RigidBodyBuilder},
    };
    let (mut stage, mut scene) = (project::empty(), Scene::new());
    let (graph, named) = (&mut scene.graph, |name| BaseBuilder::new().with_name(name));
    PointLightBuilder::new(BaseLightBuilder::new(named("Light"))).with_radius(3.0).build(graph);
    let ball =
        ColliderBuilder::new(named("Ball")).with_shape(ColliderShape::ball(0.5)).build(graph);
    RigidBodyBuilder::new(named("Body").with_child(ball)).with_gravity_scale(0.0).build(graph);
    let lamp = ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene));
    let spawn =
        |stage: &mut Stage| stage.spawn_with("Rat", 0.0, 0.0, |it| it.prefab = lamp.clone());

    let used = spawn(&mut stage);
    let root = stage.actor(used).node;
    let [light, ball, body] =
        ["Light", "Ball", "Body"].map(|name| stage.graph().find_by_name(root, name).unwrap().0);
    let describe = |graph: &Graph| {
        let (light, body) = (&graph[light], graph[body].cast::<RigidBody>().unwrap());
        let glow = light.cast::<PointLight>().unwrap();
        let shape = graph[ball].cast::<Collider>().unwrap().shape().clone();
        (glow.radius(), glow.base_light_ref().scatter(), light.name_owned(), shape, body.mass())
    };
    let new = describe(stage.graph());
    stage.change(|_, Scene { graph, .. }| {
        let glow = graph[light].cast_mut::<PointLight>().unwrap();
        glow.set_radius(9.0);
        glow.base_light_mut().set_scatter(Vec3::x());
        glow.set_name("Dim");
        graph[ball].cast_mut::<Collider>().unwrap().set_shape(ColliderShape::cuboid(4.0, 4.0, 4.0));
        graph[body].cast_mut::<RigidBody>().unwrap().set_mass(50.0);
    });
    stage.run(0.1);
    release(&mut stage, used);
    let reused = spawn(&mut stage);
    assert_eq!((stage.actor(reused).node, describe(stage.graph())), (root, new));

    // The physics world has the ball again, and not the box.
    stage.run(0.1);
    let mut hits = Vec::new();
    let ray = fyrox::scene::graph::physics::RayCastOptions {
        ray_origin: Vec3::new(2.0, 10.0, 0.0).into(),
        ray_direction: -Vec3::y(),
        max_len: 20.0,
        groups: Default::default(),
        sort_results: false,
    };
    stage.graph().physics.cast_ray(ray, &mut hits);
    assert!(hits.is_empty());
}
