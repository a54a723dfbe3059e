//! Takes actors from their pools, as nodes or as rows.

use super::Sim;
use crate::{
    actor::{Actor, Cue, Event, Role, Spawn, Team},
    pool::{ActorId, Pool, PoolId},
    prelude::*,
};

/// Which of a level's pools are batched. The run is the same whichever are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pooling {
    /// Those whose Pool script says so.
    #[default]
    AsSet,
    /// None.
    Nodes,
    /// All that can be.
    Batched,
}

impl Sim {
    /// Makes and fills a pool for each enabled `Pool` script.
    pub fn set_up_pools(&mut self, scene: &mut Scene) {
        let scripts = Pool::all_in(&scene.graph);
        let is_as_set = self.pooling == Pooling::AsSet;
        for script in scripts.iter().filter(|script| *script.batched && is_as_set) {
            let Some(prefab) = &*script.prefab else { continue };
            let pool = self.pools.pool_of(prefab);
            if let Err(cause) = self.batch(pool, prefab, &mut scene.graph) {
                self.warnings.push(format!("{cause}. It is pooled as nodes."));
            }
        }
        for script in scripts {
            script.prefab.iter().for_each(|prefab| _ = self.pool_of(prefab, &mut scene.graph));
            self.pools.set_up(&script, scene);
        }
    }

    /// Gives the pools what their scripts say now. Only a new level can change which are batched.
    pub fn adjust_pools(&mut self, scene: &mut Scene) {
        for script in Pool::all_in(&scene.graph) {
            script.prefab.iter().for_each(|prefab| _ = self.pool_of(prefab, &mut scene.graph));
            self.pools.adjust(&script, scene);
        }
    }

    #[inline]
    pub(super) fn pool_of(&mut self, prefab: &ModelResource, graph: &mut Graph) -> PoolId {
        self.pools.find(prefab).unwrap_or_else(|| {
            let pool = self.pools.pool_of(prefab);
            if self.pooling == Pooling::Batched {
                _ = self.batch(pool, prefab, graph);
            }
            pool
        })
    }

    /// Batches a pool that is empty, or gives one that is batched its prefab as that is now.
    pub(super) fn batch(
        &mut self,
        pool: PoolId,
        prefab: &ModelResource,
        graph: &mut Graph,
    ) -> Result<(), String> {
        let mut blueprint = self.rules.blueprint(prefab, self.pools.name(pool), &self.world)?;
        blueprint.actor.pool = Some(pool);
        if !self.pools.is_batched(pool) {
            self.pools.batch(pool);
        }
        self.batches.adopt(pool, blueprint, &self.pools, graph);
        Ok(())
    }

    /// Takes an actor from its pool. None if the pool refuses. Rules queue an effect instead.
    pub fn spawn(&mut self, spawn: Spawn, owner: ActorId, scene: &mut Scene) -> Option<ActorId> {
        let pool = self.pool_of(&spawn.prefab, &mut scene.graph);
        let side = spawn.owner_team.or_else(|| Some(self.pools.get(owner)?.team));
        let Some(id) = self.take(pool, &spawn, side.unwrap_or_default(), scene) else {
            if spawn.boss {
                let name = self.pools.name(pool);
                self.errors.push(format!("the boss {name} did not appear: its pool is full"));
            }
            return None;
        };
        self.next_serial += 1;

        let actor = self.pools.get_mut(id)?;
        actor.owner = owner;
        spawn.shape(actor);
        let Actor { role, health, position, .. } = *actor;
        self.events.push(Event::Spawned { actor: id, owner, pool, role, position });
        if role == Role::Enemy {
            self.enemy_pools.insert(pool);
        }
        if actor.boss {
            self.cues.push(Cue::Boss);
        }
        if health.is_some_and(|health| health.now <= 0.0) {
            self.damage(id, 0.0, &mut scene.graph);
        }
        if !self.pools.is_batched(pool) {
            self.set_up(id, &mut scene.graph);
        }
        Some(id)
    }

    /// A new actor, as its scripts equip it. It is on `side` unless they give it one.
    fn take(
        &mut self,
        pool: PoolId,
        spawn: &Spawn,
        side: Team,
        scene: &mut Scene,
    ) -> Option<ActorId> {
        let world = &self.world;
        let position = world.plane.sense(spawn.position);
        let begin = |id, mut actor: Actor| {
            actor.begin(id, self.next_serial, position, world.tick);
            actor
        };
        if let Some(blueprint) = self.batches.blueprint(pool) {
            let id = self.pools.spawn_row(pool, scene, |id| begin(id, blueprint.actor_on(side)))?;
            self.batches.reset(pool, id);
            return Some(id);
        }
        let id = self.pools.spawn(pool, scene, |id, root| {
            let transform = root.local_transform_mut();
            transform.set_position(world.plane.place(**transform.position(), position));
            if spawn.scale != 1.0 {
                transform.set_scale(**transform.scale() * spawn.scale);
            }
            let mut actor = begin(id, Actor::default());
            (actor.node, actor.pool, actor.team) = (root.handle(), Some(pool), side);
            actor
        })?;
        let root = self.pools.get(id)?.node;
        if !self.baselines.contains_key(&pool) {
            self.baselines.insert(pool, self.baseline(root, true, &scene.graph));
        }
        let actor = self.pools.get_mut(id)?;
        actor.baseline = self.baselines.get(&pool).cloned();
        for (_, node) in scene.graph.traverse_iter(root) {
            self.rules.equip(node, actor, world);
        }
        Some(id)
    }
}
