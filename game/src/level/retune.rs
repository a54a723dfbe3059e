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
            self.retune_prefab(&prefab, scene)?;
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

    fn retune_prefab(&mut self, prefab: &ModelResource, scene: &mut Scene) -> Result<(), String> {
        let pool = self.pools.find(prefab);
        pool.into_iter().for_each(|pool| self.pools.rebuild(pool, scene));
        let is_instance = |actor: &&Actor| {
            let node = scene.graph.try_get_node(actor.node);
            node.is_ok_and(|node| node.resource().as_ref() == Some(prefab))
        };
        let nodes = self.pools.states().filter(is_instance).map(|actor| (actor.id, actor.node));
        for (id, root) in nodes.collect::<Vec<_>>() {
            let mut new = Actor::default();
            let parts = scene.graph.traverse_iter(root);
            parts.for_each(|(_, node)| equip(&self.kinds, node, &mut new, &self.world));
            self.pools.get_mut(id).into_iter().for_each(|actor| retune_actor(actor, &new));
        }
        if let Some(pool) = pool.filter(|&pool| self.pools.is_batched(pool)) {
            self.batch(pool, prefab, &mut scene.graph)?;
            for id in self.pools.live(pool) {
                if let Some((actor, new)) = self.pools.get_mut(id).zip(self.batches.blueprint(pool))
                {
                    retune_actor(actor, &new.actor);
                }
            }
        }
        Ok(())
    }
}

/// Gives a live actor the settings of a new one.
fn retune_actor(actor: &mut Actor, new: &Actor) {
    actor.radius = new.radius * actor.scale.unwrap_or(1.0);
    (actor.height, actor.defence, actor.gives_way) = (new.height, new.defence, new.gives_way);
    (actor.bounty, actor.experience) = (new.bounty, new.experience);
    actor.label = new.label.clone();
    if let (false, Some(health), Some(new)) = (actor.has_own_health, &mut actor.health, new.health)
    {
        (health.now, health.max) = (health.fraction() * new.max, new.max);
    }
}
