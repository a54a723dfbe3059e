//! Scripts that join a level after it has started.

use crate::{altered, counts, project};
use everspawn::{
    Stage,
    level::GamePlayManager,
    pool::Pool,
    prelude::*,
    spawn::Spawners,
    spawn::{SpawnPoint, Spawner},
};
use fyrox::{
    graph::NodeMapping,
    resource::model::Model,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};

fn switch_on(stage: &mut Stage, name: &str) {
    stage.change(|_, scene| {
        let (node, _) = scene.graph.find_by_name_from_root(name).unwrap();
        scene.graph[node].set_enabled(true);
    });
}

fn has_spawned_rats(stage: &Stage) -> bool {
    stage.state().report().spawned.contains_key("Rat")
}

#[test]
fn a_spawner_that_is_enabled_later_plays_its_file() {
    let mut stage = project::level_with("farm", |set| {
        *set.script::<GamePlayManager>().goal = everspawn::level::Goal::Endless;
        let (node, _) = set.scene.graph.find_by_name_from_root("Spawner").unwrap();
        set.scene.graph[node].set_enabled(false);
    });
    stage.run(6.0);
    assert!(!has_spawned_rats(&stage));
    switch_on(&mut stage, "Spawner");
    stage.run(1.0);
    assert!(has_spawned_rats(&stage) && Spawners::of(stage.world()).last_wave == 10);
}

#[test]
fn a_spawner_on_a_spawned_prefab_plays_its_file_in_each_life() {
    let mut stage = project::empty();
    let mut spawner = Spawner::default();
    let file = everspawn::engine::load_asset(stage.assets(), "data/waves/farm.xml").unwrap();
    *spawner.files = vec![Some(file)];
    let mut scene = Scene::new();
    for _ in 0..4 {
        PivotBuilder::new(BaseBuilder::new().with_script(SpawnPoint::default()))
            .build(&mut scene.graph);
    }
    let nest = ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene));
    let nest = altered(&nest, |root| root.add_script(spawner));
    for life in 1..=2 {
        let id = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = nest.clone());
        stage.run(1.0);
        assert_eq!(stage.all("Rat").len(), life);
        crate::release(&mut stage, id);
    }
}

#[test]
fn a_pool_that_is_enabled_later_gets_its_cap() {
    let mut stage = project::with(|set| {
        let mut pool = Pool::default();
        (*pool.prefab, *pool.prewarm, *pool.cap) = (Some(set.prefab("Rat")), 0, Some(2));
        let node = set.add("Rats", pool);
        set.scene.graph[node].set_enabled(false);
    });
    stage.run(0.1);
    switch_on(&mut stage, "Rats");
    stage.run(0.1);
    let spawn = Spawn::new(&stage.prefab("Rat"), Vec3::zeros());
    stage.change(|level, _| (0..5).for_each(|_| level.queue(Effect::Spawn(spawn.clone().into()))));
    stage.tick();
    assert_eq!(counts(&stage).live, 2);
}

#[test]
#[should_panic = "the boss Rat did not appear: its pool is full"]
fn a_boss_that_its_pool_refuses_is_an_error() {
    let mut stage = project::with(|set| {
        let mut pool = Pool::default();
        (*pool.prefab, *pool.cap) = (Some(set.prefab("Rat")), Some(1));
        set.add("Rats", pool);
    });
    stage.spawn("Rat", 0.0, 0.0);
    let boss = Spawn { boss: true, ..Spawn::new(&stage.prefab("Rat"), Vec3::zeros()) };
    stage.change(|level, _| level.queue(Effect::Spawn(boss.into())));
    stage.tick();
}
