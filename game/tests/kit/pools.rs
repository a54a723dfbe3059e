use everspawn::{
    Game, Stage,
    actor::PoolOrder,
    enemy::Enemy,
    engine::Project,
    level::{ScriptKind, Setup},
    pool::{AtCap, Counts, Pool},
    prelude::*,
};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    graph::NodeMapping,
    resource::model::Model,
    scene::dim2::rectangle::Rectangle,
};

fn rat_pool(prewarm: u32, cap: Option<u32>, at_cap: AtCap) -> Stage {
    Stage::with(|set| {
        let prefab = Some(set.prefab("Rat")).into();
        set.add(
            "Pool",
            Pool { prefab, prewarm: prewarm.into(), cap: cap.into(), at_cap: at_cap.into() },
        );
    })
}

fn counts(stage: &Stage) -> Counts {
    let pools = &stage.state().pools;
    pools.counts(pools.find(&stage.prefab("Rat")).unwrap())
}

fn release(stage: &mut Stage, id: ActorId) -> bool {
    stage.change(|level, scene| level.pools.release(id, &mut scene.graph))
}

fn order(stage: &mut Stage, order: PoolOrder) {
    let effect = Effect::Pool(stage.prefab("Rat"), order);
    stage.change(|level, _| level.queue(effect));
    stage.tick();
}

#[test]
fn a_pool_makes_twenty_at_the_start_and_grows() {
    let mut stage = rat_pool(*Pool::default().prewarm, None, AtCap::Refuse);
    assert_eq!(
        counts(&stage),
        Counts { prewarmed: 20, created: 20, idle: 20, ..Counts::default() }
    );
    (0..25).for_each(|_| _ = stage.spawn("Rat", 0.0, 0.0));
    assert_eq!(
        counts(&stage),
        Counts { prewarmed: 20, created: 25, idle: 0, live: 25, peak: 25, spawns: 25 }
    );
}

#[test]
fn a_prefab_with_no_pool_gets_one_on_first_use() {
    let mut stage = Stage::empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!((stage.all("Rat"), counts(&stage).created), (vec![rat], 1));
}

#[test]
fn a_full_pool_refuses_or_recycles_its_oldest() {
    let mut stage = rat_pool(0, Some(2), AtCap::Refuse);
    let rats = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    let third = Spawn::new(&stage.prefab("Rat"), Vec3::zeros());
    assert_eq!(stage.change(|level, scene| level.spawn(third, ActorId::default(), scene)), None);
    assert_eq!(stage.all("Rat"), rats);

    let mut stage = rat_pool(5, Some(2), AtCap::RecycleOldest);
    let rats = [(); 3].map(|()| stage.spawn("Rat", 0.0, 0.0));
    assert_eq!((stage.all("Rat"), counts(&stage).created), (rats[1..].to_vec(), 2));
}

#[test]
fn a_double_release_frees_one_instance() {
    let mut stage = Stage::empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!([release(&mut stage, rat), release(&mut stage, rat)], [true, false]);
    let [one, other] = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    assert_ne!(stage.actor(one).node, stage.actor(other).node);
}

#[test]
fn an_id_kept_after_its_instance_was_reused_reaches_nothing() {
    let mut stage = Stage::empty();
    let old = stage.spawn("Rat", 0.0, 0.0);
    let node = stage.actor(old).node;
    release(&mut stage, old);
    let new = stage.spawn("Rat", 0.0, 0.0);
    stage.hit(old, 99.0);
    stage.tick();
    assert!(!release(&mut stage, old));
    assert_eq!((stage.actor(new).node, stage.health(new)), (node, 2.0));
}

#[test]
fn a_delayed_release_comes_on_time_and_spares_the_next_life() {
    let mut stage = Stage::empty();
    let [kept, early] = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    stage.change(|level, _| [kept, early].map(|rat| level.pools.release_after(rat, 1.0)));
    release(&mut stage, early);
    let next_life = stage.spawn("Rat", 0.0, 0.0);
    stage.run(1.0);
    assert!(stage.is_out(kept));
    stage.tick();
    assert_eq!(stage.all("Rat"), [next_life]);
}

#[test]
fn a_pooled_node_that_someone_deleted_is_forgotten() {
    let mut stage = Stage::empty();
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
    let mut stage = Stage::empty();
    let old = stage.spawn("Rat", 9.0, 9.0);
    let node = stage.actor(old).node;
    stage.tick();
    release(&mut stage, old);
    assert!(!stage.graph()[node].is_globally_enabled());
    stage.spawn("Rat", 0.0, -4.0);
    assert_eq!(stage.graph()[node].global_position().xy(), Vec2::new(0.0, -4.0));
}

#[test]
fn clearing_with_live_instances_frees_every_node_and_the_pool_still_works() {
    let mut stage = rat_pool(0, None, AtCap::Refuse);
    let nodes = stage.graph().node_count();
    let rats = [(); 3].map(|()| stage.spawn("Rat", 0.0, 0.0));
    order(&mut stage, PoolOrder::Refill(4));
    assert_eq!(counts(&stage).idle, 4);
    order(&mut stage, PoolOrder::Clear);
    assert_eq!((stage.graph().node_count(), stage.is_out(rats[0])), (nodes, false));
    stage.spawn("Rat", 0.0, 0.0);
    order(&mut stage, PoolOrder::ReleaseAll);
    assert_eq!((counts(&stage).live, counts(&stage).idle, counts(&stage).peak), (0, 1, 3));
}

#[test]
fn a_restart_or_a_change_of_level_leaves_nothing_behind() {
    let mut stage = Stage::level("farm");
    let nodes = stage.graph().node_count();
    for next in ["farm", "skies"] {
        let old = stage.spawn("Rat", 0.0, 0.0);
        stage.change(|level, _| level.pools.release_after(old, 0.1));
        stage.run(0.05);
        stage.build(Some(next), &Setup::default(), |_| {});
        assert!(next != "farm" || stage.graph().node_count() == nodes);
        let new = stage.spawn("Rat", 0.0, 0.0);
        stage.run(0.2);
        assert_eq!((stage.is_out(old), stage.is_out(new)), (false, true));
        assert_eq!(stage.headless.engine.scenes.iter().count(), 1);
    }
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
    let mut stage = Stage::new(&Project::find(), game);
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
