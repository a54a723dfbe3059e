//! The actors' scripts, on nodes or in batches: how they equip a new actor, and see a hit.

use crate::{
    actor::{Actor, Hit, Scripts, SetUp, Spawn, Team, World},
    batch::Batches,
    pool::{ActorId, PoolId, Pools},
    prelude::*,
    rules::Rules,
};
use fyrox::fxhash::FxHashMap;
use std::sync::Arc;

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

#[derive(Debug, Default)]
pub(super) struct LevelScripts {
    pub rules: Rules,
    pub pooling: Pooling,
    pub batches: Batches,
    /// For each pool of nodes, an instance as its scripts equip it.
    pub baselines: FxHashMap<PoolId, Arc<Actor>>,
    pub next_serial: u64,
}

impl LevelScripts {
    /// Batches a pool that is empty, or gives one that is batched its prefab as that is now.
    pub fn batch(
        &mut self,
        pool: PoolId,
        pools: &mut Pools<Actor>,
        world: &World,
        graph: &mut Graph,
    ) -> Result<(), String> {
        let mut blueprint = self.rules.blueprint(pools.prefab(pool), pools.name(pool), world)?;
        blueprint.actor.pool = Some(pool);
        if !pools.is_batched(pool) {
            pools.batch(pool);
        }
        self.batches.adopt(pool, blueprint, pools, graph);
        Ok(())
    }
}

impl Scripts for LevelScripts {
    fn add_pool(
        &mut self,
        prefab: &ModelResource,
        pools: &mut Pools<Actor>,
        world: &World,
        graph: &mut Graph,
    ) -> PoolId {
        let pool = pools.pool_of(prefab);
        if self.pooling == Pooling::Batched {
            _ = self.batch(pool, pools, world, graph);
        }
        pool
    }

    fn take(
        &mut self,
        pool: PoolId,
        spawn: &Spawn,
        side: Team,
        pools: &mut Pools<Actor>,
        world: &World,
        scene: &mut Scene,
    ) -> Option<ActorId> {
        let position = world.plane.sense(spawn.position);
        let mut begin = |id, mut actor: Actor| {
            actor.begin(id, self.next_serial, position, world.tick);
            self.next_serial += 1;
            actor
        };

        if let Some(blueprint) = self.batches.blueprint(pool) {
            let id = pools.spawn_row(pool, scene, |id| begin(id, blueprint.actor_on(side)))?;
            self.batches.reset(pool, id);
            return Some(id);
        }

        let id = pools.spawn(pool, scene, |id, root| {
            let transform = root.local_transform_mut();
            transform.set_position(world.plane.place(**transform.position(), position));
            if spawn.scale != 1.0 {
                transform.set_scale(**transform.scale() * spawn.scale);
            }
            let mut actor = begin(id, Actor::default());
            (actor.node, actor.pool, actor.team) = (root.handle(), Some(pool), side);
            actor
        })?;

        let actor = pools.get_mut(id)?;
        let (root, graph) = (actor.node, &scene.graph);
        let baseline = || self.rules.baseline(root, true, graph, world);
        actor.baseline = Some(self.baselines.entry(pool).or_insert_with(baseline).clone());
        for (_, node) in graph.traverse_iter(root) {
            self.rules.equip(node, actor, world);
        }
        Some(id)
    }

    fn hit(
        &mut self,
        id: ActorId,
        hit: &mut Hit,
        pools: &mut Pools<Actor>,
        world: &World,
        graph: &mut Graph,
    ) -> Option<()> {
        let actor = pools.get(id)?;
        match actor.pool.filter(|_| actor.node.is_none()) {
            Some(pool) if self.batches.ignores_hits(pool) => {}
            Some(pool) => self.batches.hit(pool, hit, pools.get_mut(id)?, world),
            None if actor.ignores_hits => {}
            None => {
                let actor = pools.get_mut(id).filter(|actor| graph.is_valid_handle(actor.node))?;
                let mut listens = false;
                for node in self.rules.nodes_of(actor.node, actor.pool.is_some(), graph) {
                    listens |= self.rules.hit(&mut graph[node], hit, actor, world);
                }
                actor.ignores_hits = !listens;
            }
        }
        Some(())
    }

    fn set_ups(&self, actor: &Actor, graph: &Graph) -> Vec<(Handle<Node>, SetUp)> {
        let nodes = self.rules.nodes_of(actor.node, actor.pool.is_some(), graph).into_iter();
        nodes
            .flat_map(|node| self.rules.set_ups(&graph[node]).map(move |call| (node, call)))
            .collect()
    }
}
