//! All the pools of one scene, and the ids of what is live in them.

use super::{
    AtCap, Counts, Pool,
    instance::{Instance, set_enabled},
    stock::Stock,
};
use crate::{engine::asset_name, prelude::*};
use fyrox::{asset::manager::ResourceManager, fxhash::FxHashMap};
use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    sync::atomic::{AtomicU32, Ordering},
};

/// One life of one instance. It means nothing once that life is over, in this level or the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId {
    index: u32,
    generation: u32,
    /// Which [`Pools`] gave it out. None is 0, so the default id is never live.
    issuer: u32,
}

/// One prefab's pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoolId(usize);

#[derive(Debug)]
struct Life<T> {
    state: T,
    node: Handle<Node>,
    /// None for a node that was adopted from the scene.
    pooled: Option<(PoolId, Instance)>,
    older: Option<u32>,
    newer: Option<u32>,
}

#[derive(Debug)]
struct Entry<T> {
    generation: u32,
    life: Option<Life<T>>,
}

/// The pools of one scene. Each live instance carries a `T`, made anew for each life.
///
/// Change them from a plugin, between updates. A script is out of its node while it runs and
/// cannot be reset, so scripts queue an [`Effect`] instead.
#[derive(Debug)]
pub struct Pools<T = ()> {
    assets: ResourceManager,
    issuer: u32,
    stocks: Vec<Stock>,
    by_prefab: FxHashMap<u64, PoolId>,
    entries: Vec<Entry<T>>,
    vacant: Vec<u32>,
    /// The entry of a root node, by the index of its handle.
    by_node: Vec<u32>,
    now: Tick,
    delayed: BinaryHeap<Reverse<(Tick, ActorId)>>,
}

impl<T> Pools<T> {
    /// Makes and fills a pool for each enabled [`Pool`] script in the scene.
    pub fn new(scene: &mut Scene, assets: &ResourceManager) -> Self {
        static ISSUERS: AtomicU32 = AtomicU32::new(1);
        let mut pools = Self {
            assets: assets.clone(),
            issuer: ISSUERS.fetch_add(1, Ordering::Relaxed),
            stocks: Vec::new(),
            by_prefab: Default::default(),
            entries: Vec::new(),
            vacant: Vec::new(),
            by_node: Vec::new(),
            now: 0,
            delayed: BinaryHeap::new(),
        };
        let nodes = scene.graph.linear_iter().filter(|node| node.is_globally_enabled());
        let scripts: Vec<Pool> = nodes.flat_map(|node| node.try_get_scripts()).cloned().collect();
        for script in scripts {
            let Some(prefab) = &*script.prefab else { continue };
            let pool = pools.pool_of(prefab);
            pools.stocks[pool.0].cap = script.cap.map(|cap| (cap, *script.at_cap));
            pools.refill(pool, *script.prewarm, scene);
            pools.stocks[pool.0].counts.prewarmed = pools.counts(pool).created;
        }
        pools
    }

    /// The pool of a prefab. One that has none gets an empty one.
    pub fn pool_of(&mut self, prefab: &ModelResource) -> PoolId {
        *self.by_prefab.entry(prefab.key()).or_insert_with(|| {
            let name = asset_name(&self.assets.resource_path(prefab).unwrap_or_default());
            self.stocks.push(Stock::new(name, prefab.clone()));
            PoolId(self.stocks.len() - 1)
        })
    }

    /// The pool of a prefab, if it has one yet.
    pub fn find(&self, prefab: &ModelResource) -> Option<PoolId> {
        self.by_prefab.get(&prefab.key()).copied()
    }

    /// Every pool, in the order of their making.
    pub fn all(&self) -> impl Iterator<Item = PoolId> + use<T> {
        (0..self.stocks.len()).map(PoolId)
    }

    /// The name of a pool's prefab.
    pub fn name(&self, pool: PoolId) -> &str {
        &self.stocks[pool.0].name
    }

    /// How a pool has been used.
    pub fn counts(&self, pool: PoolId) -> Counts {
        self.stocks[pool.0].counts
    }

    /// Takes an instance that is as good as new. `begin` places its root and makes its state.
    /// None if the pool is at its cap and refuses, or its prefab is not loaded.
    pub fn spawn(
        &mut self,
        pool: PoolId,
        scene: &mut Scene,
        begin: impl FnOnce(ActorId, &mut Node) -> T,
    ) -> Option<ActorId> {
        let stock = &self.stocks[pool.0];
        match stock.cap {
            Some((cap, AtCap::Refuse)) if stock.counts.live >= cap => return None,
            Some((cap, AtCap::RecycleOldest)) if stock.counts.live >= cap => {
                self.release(self.id(stock.oldest?), &mut scene.graph);
            }
            _ => {}
        }
        let instance = self.stocks[pool.0].take(scene)?;
        let node = instance.root();
        let id = self.next_id();
        let state = begin(id, &mut scene.graph[node]);
        set_enabled(&mut scene.graph, node, true);

        let stock = &mut self.stocks[pool.0];
        stock.counts.live += 1;
        stock.counts.spawns += 1;
        stock.counts.peak = stock.counts.peak.max(stock.counts.live);
        let older = stock.newest.replace(id.index);
        match older.and_then(|older| self.entries[older as usize].life.as_mut()) {
            Some(life) => life.newer = Some(id.index),
            None => stock.oldest = Some(id.index),
        }
        self.insert(id, Life { state, node, pooled: Some((pool, instance)), older, newer: None });
        Some(id)
    }

    /// Gives an id to a node that is in no pool. Releasing it only switches it off.
    pub fn adopt(&mut self, node: Handle<Node>, begin: impl FnOnce(ActorId) -> T) -> ActorId {
        let id = self.next_id();
        self.insert(id, Life { state: begin(id), node, pooled: None, older: None, newer: None });
        id
    }

    /// Takes an instance back. False if that life is over already.
    pub fn release(&mut self, id: ActorId, graph: &mut Graph) -> bool {
        if self.life(id).is_none() {
            return false;
        }
        let entry = &mut self.entries[id.index as usize];
        let Some(life) = entry.life.take() else { return false };
        entry.generation = entry.generation.wrapping_add(1);
        self.vacant.push(id.index);
        set_enabled(graph, life.node, false);
        let Some((pool, instance)) = life.pooled else { return true };

        let stock = &mut self.stocks[pool.0];
        match life.older.and_then(|older| self.entries[older as usize].life.as_mut()) {
            Some(older) => older.newer = life.newer,
            None => stock.oldest = life.newer,
        }
        match life.newer.and_then(|newer| self.entries[newer as usize].life.as_mut()) {
            Some(newer) => newer.older = life.older,
            None => stock.newest = life.older,
        }
        stock.counts.live -= 1;
        if graph.is_valid_handle(life.node) {
            stock.put(instance);
        }
        true
    }

    /// Releases this life of an instance after a delay, if it lasts that long.
    pub fn release_after(&mut self, id: ActorId, seconds: f32) {
        self.delayed.push(Reverse((self.now.saturating_add(ticks(seconds)), id)));
    }

    /// Releases every live instance of a pool.
    pub fn release_all(&mut self, pool: PoolId, graph: &mut Graph) {
        while let Some(oldest) = self.stocks[pool.0].oldest {
            self.release(self.id(oldest), graph);
        }
    }

    /// Releases everything in a pool and frees its nodes. The pool can still be used.
    pub fn clear(&mut self, pool: PoolId, graph: &mut Graph) {
        self.release_all(pool, graph);
        self.stocks[pool.0].free_nodes(graph);
    }

    /// Makes `count` more idle instances, or as many as the cap leaves room for.
    pub fn refill(&mut self, pool: PoolId, count: u32, scene: &mut Scene) {
        self.stocks[pool.0].refill(count, scene);
    }

    /// Makes a pool's instances anew from a prefab that has changed. Live ones stay as they are.
    pub fn rebuild(&mut self, pool: PoolId, scene: &mut Scene) {
        self.stocks[pool.0].rebuild(scene);
    }

    /// Call once a tick. Carries out delayed releases, ends the lives of nodes that someone
    /// deleted, and shows `visit` each remaining state with its node.
    pub fn advance(&mut self, graph: &mut Graph, mut visit: impl FnMut(&mut T, &Node)) {
        while let Some(&Reverse((due, id))) = self.delayed.peek()
            && due <= self.now
        {
            self.delayed.pop();
            self.release(id, graph);
        }
        self.now += 1;
        for index in 0..self.entries.len() {
            let Some(life) = &mut self.entries[index].life else { continue };
            match graph.try_get_node(life.node) {
                Ok(node) => visit(&mut life.state, node),
                Err(_) => _ = self.release(self.id(index as u32), graph),
            }
        }
    }

    /// The live instances of a pool, oldest first.
    pub fn live(&self, pool: PoolId) -> impl Iterator<Item = ActorId> {
        let newer = |index: &u32| self.entries[*index as usize].life.as_ref()?.newer;
        std::iter::successors(self.stocks[pool.0].oldest, newer).map(|index| self.id(index))
    }

    /// The state of everything live, pooled or adopted.
    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().filter_map(|entry| Some(&entry.life.as_ref()?.state))
    }

    /// The state of a live instance.
    pub fn get(&self, id: ActorId) -> Option<&T> {
        self.life(id).map(|life| &life.state)
    }

    /// The state of a live instance, to change.
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut T> {
        self.life(id)?;
        self.entries[id.index as usize].life.as_mut().map(|life| &mut life.state)
    }

    /// The root node of a live instance.
    pub fn node(&self, id: ActorId) -> Option<Handle<Node>> {
        self.life(id).map(|life| life.node)
    }

    /// The live instance whose root is `node`.
    pub fn id_of(&self, node: Handle<Node>) -> Option<ActorId> {
        let index = *self.by_node.get(node.index() as usize)?;
        let life = self.entries.get(index as usize)?.life.as_ref()?;
        (life.node == node).then(|| self.id(index))
    }

    fn life(&self, id: ActorId) -> Option<&Life<T>> {
        let entry = self.entries.get(id.index as usize)?;
        entry
            .life
            .as_ref()
            .filter(|_| entry.generation == id.generation && id.issuer == self.issuer)
    }

    fn id(&self, index: u32) -> ActorId {
        ActorId { index, generation: self.entries[index as usize].generation, issuer: self.issuer }
    }

    fn next_id(&mut self) -> ActorId {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.entries.push(Entry { generation: 0, life: None });
            self.entries.len() as u32 - 1
        });
        self.id(index)
    }

    fn insert(&mut self, id: ActorId, life: Life<T>) {
        let node = life.node.index() as usize;
        if self.by_node.len() <= node {
            self.by_node.resize(node + 1, u32::MAX);
        }
        self.by_node[node] = id.index;
        self.entries[id.index as usize].life = Some(life);
    }
}
