//! Brings a running level up to date with a prefab, item or wave file that was saved again.

use super::{Level, scripts::equip, with_script};
use crate::{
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
    pub fn vet(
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
        if let Some(prefab) = asset.try_cast::<Model>() {
            self.retune_prefab(&prefab, scene);
        } else if asset.try_cast::<Item>().is_some() {
            // Through the profile, so that a lower stack limit loses nothing.
            let (profile, catalog) = (self.profile(), Catalog::load(assets)?);
            let storage = &mut self.world.storage;
            storage
                .containers
                .iter_mut()
                .flat_map(|held| &mut held.slots)
                .for_each(|slot| slot.stack = None);
            storage.catalog = catalog;
            profile.unpack(&self.name, storage);
        } else {
            (self.world.tally.last_wave, self.warnings) =
                super::start::schedule_spawners(&mut scene.graph, self.waves.as_deref(), assets)?;
        }
        Ok(())
    }

    fn retune_prefab(&mut self, prefab: &ModelResource, scene: &mut Scene) {
        if let Some(pool) = self.pools.find(prefab) {
            self.pools.rebuild(pool, scene);
        }
        let is_instance = |actor: &&Actor| {
            scene
                .graph
                .try_get_node(actor.node)
                .is_ok_and(|node| node.resource().as_ref() == Some(prefab))
        };
        for id in self.pools.states().filter(is_instance).map(|actor| actor.id).collect::<Vec<_>>()
        {
            let (Some(actor), mut new) = (self.pools.get_mut(id), Actor::default()) else {
                continue;
            };
            scene
                .graph
                .traverse_iter(actor.node)
                .for_each(|(_, node)| equip(&self.kinds, node, &mut new, &self.world));
            (actor.radius, actor.height, actor.defence) = (new.radius, new.height, new.defence);
            (actor.bounty, actor.experience, actor.label) = (new.bounty, new.experience, new.label);
            if let (Some(health), Some(new), false) =
                (&mut actor.health, new.health, actor.has_own_health)
            {
                (health.now, health.max) = (health.fraction() * new.max, new.max);
            }
        }
    }
}
