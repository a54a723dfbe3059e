//! Takes an actor from its pool.

use super::{Actor, Apply, Cue, Event, Hit, Spawn};
use crate::{
    pool::{ActorId, PoolId},
    prelude::*,
};

impl Apply<'_> {
    /// The pool of a prefab. One that has none gets an empty one.
    #[inline]
    pub fn pool_of(&mut self, prefab: &ModelResource) -> PoolId {
        let Self { pools, world, scene, scripts, .. } = self;
        pools
            .find(prefab)
            .unwrap_or_else(|| scripts.add_pool(prefab, pools, world, &mut scene.graph))
    }

    /// Takes an actor from its pool at once, with the asker as its owner. None if the pool refuses.
    pub fn spawn(&mut self, spawn: Spawn) -> Option<ActorId> {
        let (pool, owner) = (self.pool_of(&spawn.prefab), self.asker);
        let side = spawn.owner_team.or_else(|| Some(self.pools.get(owner)?.team));
        let Self { pools, world, scene, scripts, .. } = self;
        let Some(id) = scripts.take(pool, &spawn, side.unwrap_or_default(), pools, world, scene)
        else {
            if spawn.boss {
                let name = self.pools.name(pool);
                self.errors.push(format!("the boss {name} did not appear: its pool is full"));
            }
            return None;
        };

        let actor = self.pools.get_mut(id)?;
        actor.owner = owner;
        spawn.shape(actor);
        let Actor { role, health, position, .. } = *actor;
        self.events.push(Event::Spawned { actor: id, owner, pool, role, position });
        if actor.is_enemy() {
            self.world.enemy_pools.insert(pool);
        }
        if actor.boss {
            self.cues.push(Cue::Boss);
        }

        self.on_behalf_of(id, |apply| {
            apply.begin_life();
            if health.is_some_and(|health| health.now <= 0.0) {
                apply.damage(id, Hit::of(0.0));
            }
        });
        Some(id)
    }

    /// Sets the asker up, and tells the hooks of it.
    #[inline]
    pub(crate) fn begin_life(&mut self) {
        self.set_up();
        self.hooks.on_spawn.iter().for_each(|hook| hook(self));
    }

    /// Calls the `SET_UP` of each of the asker's rules.
    #[inline]
    pub(crate) fn set_up(&mut self) {
        let needs_it = |actor: &&Actor| actor.needs_set_up && actor.node.is_some();
        if let Some(actor) = self.pools.get(self.asker).filter(needs_it) {
            for (node, set_up) in self.scripts.set_ups(actor, &self.scene.graph) {
                if self.scene.graph.is_valid_handle(node) {
                    set_up(node, self);
                }
            }
        }
    }
}
