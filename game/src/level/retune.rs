//! Brings a running level up to date with a prefab, item or wave file that was saved again.

use super::{Level, with_script};
use crate::{
    engine::{follow_prefabs, wait_for_assets},
    files::{self, Problem},
    inventory::{Catalog, Item},
    prelude::*,
    spawn::{Schedule, SpawnPoint, Spawner},
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    resource::model::Model,
};
use std::path::Path;

impl Level {
    /// Whether the new contents of a wave file suit each Spawner that plays it.
    pub fn validate(
        graph: &Graph,
        asset: &UntypedResource,
        file: &Path,
        assets: &ResourceManager,
    ) -> Result<(), String> {
        for (node, spawner) in with_script::<Spawner>(graph) {
            if spawner.files.iter().flatten().any(|own| own.key() == asset.key()) {
                let bytes = files::read(file).map_err(Problem::general);
                let schedule = bytes.and_then(|bytes| {
                    Schedule::read(&bytes, SpawnPoint::below(graph, node).count(), assets)
                });
                schedule.map_err(|problem| {
                    problem.in_file(&assets.resource_path(asset).unwrap_or_default())
                })?;
            }
        }
        Ok(())
    }

    /// Takes up an asset's new contents. Call it once the engine has passed a prefab's fields on
    /// to its instances, which is one update after it was loaded.
    pub fn retune(
        &mut self,
        asset: &UntypedResource,
        scene: &mut Scene,
        assets: &ResourceManager,
    ) -> Result<(), String> {
        wait_for_assets(assets);
        super::start::check_loot_and_recipes(assets)?;
        let profile = self.profile();
        if let Some(prefab) = asset.try_cast::<Model>() {
            let root = scene.graph.get_root();
            follow_prefabs(&mut scene.graph, root);
            if let Some(pool) = self.pools.find(&prefab) {
                self.pools.rebuild(pool, scene);
            }
        } else if asset.try_cast::<Item>().is_some() {
            self.world.storage.catalog = Catalog::load(assets)?;
        }
        // Any script may depend on what has changed, so all of them are read again.
        self.read_settings(&scene.graph);
        self.read_ground(&mut scene.graph, true);
        self.adjust_pools(scene);
        self.make_containers(scene);
        self.load_profile(&profile);
        let actors = self.retune_actors(scene);
        self.find_player();
        self.update_player(scene);
        crate::reaction::retune(&mut self.as_player(scene));
        self.sense_player();
        let spawners = Spawner::prepare_again(&mut self.applying(ActorId::default(), scene));
        self.prepare_walkers(&scene.graph);
        actors.and(spawners)
    }
}
