//! All the pools of one scene, and what is live in them.

use super::{
    ActorId, AtCap, Counts, Page, Pool, PoolId,
    instance::{Instance, set_enabled},
    slots::Slots,
    stock::{Rows, Stock, Supply},
};
use crate::{engine::asset_name, prelude::*};
use fyrox::{asset::manager::ResourceManager, fxhash::FxHashMap};
use std::{cmp::Reverse, collections::BinaryHeap};

/// A live instance that is a node.
#[derive(Debug)]
struct LiveNode {
    id: ActorId,
    node: Handle<Node>,
    /// None for a node that was adopted from the scene.
    pooled: Option<(PoolId, Instance)>,
}

/// The pools of one scene. Each live instance carries a `T`, made anew for each life.
///
/// Change them from a plugin, between updates. A script is out of its node while it runs and
/// cannot be reset, so scripts ask a plugin instead.
#[derive(Debug)]
pub struct Pools<T = ()> {
    assets: ResourceManager,
    stocks: Vec<Stock>,
    by_prefab: FxHashMap<u64, PoolId>,
    slots: Slots<T>,
    /// Slots for nodes of any pool.
    vacant: Vec<u32>,
    /// The live nodes by slot, for each page that serves nodes.
    live_nodes: Vec<Vec<Option<LiveNode>>>,
    /// The root node that was last given an id, and that id, by the index of its handle.
    by_node: Vec<(Handle<Node>, ActorId)>,
    /// A generation from before its first life, from which their order is counted.
    epoch: u32,
    now: Tick,
    delayed: BinaryHeap<Reverse<(Tick, ActorId)>>,
}

impl<T> Pools<T> {
    /// Makes and fills a pool of nodes for each enabled [`Pool`] script in the scene. Batching
    /// takes the kit's rules, so only a level does it.
    pub fn new(scene: &mut Scene, assets: &ResourceManager) -> Self {
        let mut pools = Self::empty(assets);
        Pool::all_in(&scene.graph).iter().for_each(|script| pools.set_up(script, scene));
        pools
    }

    /// No pools at all.
    pub fn empty(assets: &ResourceManager) -> Self {
        Self {
            assets: assets.clone(),
            stocks: Vec::new(),
            by_prefab: Default::default(),
            slots: Slots::new(),
            vacant: Vec::new(),
            live_nodes: Vec::new(),
            by_node: Vec::new(),
            epoch: ActorId::new(0).generation,
            now: 0,
            delayed: BinaryHeap::new(),
        }
    }

    /// Caps and fills the pool that a script describes.
    pub fn set_up(&mut self, script: &Pool, scene: &mut Scene) {
        let Some(prefab) = &*script.prefab else { return };
        let pool = self.pool_of(prefab);
        self.stocks[pool.index()].cap = script.cap.map(|cap| (cap, *script.at_cap));
        self.refill(pool, *script.prewarm, scene);
        self.stocks[pool.index()].counts.prewarmed = self.counts(pool).created;
    }

    /// Gives a pool that is in use the cap and the size that a script has now.
    pub fn adjust(&mut self, script: &Pool, scene: &mut Scene) {
        let Some(prefab) = &*script.prefab else { return };
        let pool = self.pool_of(prefab);
        let (queue, stock) = (self.live(pool).collect(), &mut self.stocks[pool.index()]);
        (stock.cap, stock.queue) = (script.cap.map(|cap| (cap, *script.at_cap)), queue);
        let lacking = script.prewarm.saturating_sub(stock.counts.live + stock.counts.idle);
        self.refill(pool, lacking, scene);
    }

    /// The prefab of a pool.
    pub fn prefab(&self, pool: PoolId) -> &ModelResource {
        &self.stocks[pool.index()].prefab
    }

    /// The pool of a prefab. One that has none gets an empty one.
    pub fn pool_of(&mut self, prefab: &ModelResource) -> PoolId {
        *self.by_prefab.entry(prefab.key()).or_insert_with(|| {
            self.stocks.push(Stock {
                name: asset_name(&self.assets.resource_path(prefab).unwrap_or_default()),
                prefab: prefab.clone(),
                cap: None,
                counts: Counts::default(),
                queue: Default::default(),
                supply: Supply::Nodes(Default::default()),
                has_warned: false,
            });
            PoolId(self.stocks.len() as u32 - 1)
        })
    }

    /// Makes a pool that has no instances yet hand out rows.
    pub fn batch(&mut self, pool: PoolId) {
        let rows =
            Rows { pool, vacant: Vec::new(), closed: Vec::new(), blocks: Default::default() };
        self.stocks[pool.index()].supply = Supply::Rows(rows);
    }

    /// Whether a pool's instances are rows, and not nodes.
    pub fn is_batched(&self, pool: PoolId) -> bool {
        matches!(self.stocks[pool.index()].supply, Supply::Rows(_))
    }

    /// The pool of a prefab, if it has one yet.
    pub fn find(&self, prefab: &ModelResource) -> Option<PoolId> {
        self.by_prefab.get(&prefab.key()).copied()
    }

    /// Every pool, in the order of their making.
    pub fn all(&self) -> impl Iterator<Item = PoolId> + use<T> {
        (0..self.stocks.len() as u32).map(PoolId)
    }

    /// The name of a pool's prefab.
    pub fn name(&self, pool: PoolId) -> &str {
        &self.stocks[pool.index()].name
    }

    /// How a pool has been used.
    pub fn counts(&self, pool: PoolId) -> Counts {
        self.stocks[pool.index()].counts
    }

    /// Takes a node that is as good as new. `begin` places it and makes its state. None if the
    /// pool is at its cap and refuses, if it is batched, or if its prefab is not loaded.
    pub fn spawn(
        &mut self,
        pool: PoolId,
        scene: &mut Scene,
        begin: impl FnOnce(ActorId, &mut Node) -> T,
    ) -> Option<ActorId> {
        if self.is_batched(pool) {
            return None;
        }
        self.make_room(pool, &mut scene.graph)?;
        let instance = self.stocks[pool.index()].take_node(&mut self.slots, scene)?;
        let node = instance.root();
        let id =
            self.add_node(node, Some((pool, instance)), |id| begin(id, &mut scene.graph[node]));
        set_enabled(&mut scene.graph, node, true);
        self.count_spawn(pool, id);
        Some(id)
    }

    /// Takes a row of a batched pool.
    pub fn spawn_row(
        &mut self,
        pool: PoolId,
        scene: &mut Scene,
        begin: impl FnOnce(ActorId) -> T,
    ) -> Option<ActorId> {
        self.make_room(pool, &mut scene.graph)?;
        let id = ActorId::new(self.stocks[pool.index()].take_row(&mut self.slots, scene)?);
        self.slots.insert(id, begin(id));
        self.count_spawn(pool, id);
        Some(id)
    }

    /// Gives an id to a node that is in no pool. Releasing it only switches it off.
    pub fn adopt(&mut self, node: Handle<Node>, begin: impl FnOnce(ActorId) -> T) -> ActorId {
        self.add_node(node, None, begin)
    }

    /// Takes an instance back. False if that life is over already.
    pub fn release(&mut self, id: ActorId, graph: &mut Graph) -> bool {
        if !self.slots.is_live(id) {
            return false;
        }
        self.slots.remove(id);
        let (pool, instance) = match self.slots.pages[id.page()].batch {
            Some(pool) => (pool, None),
            None => {
                self.vacant.push(id.slot);
                let Some(entry) = self.live_nodes[id.page()][id.row()].take() else { return true };
                set_enabled(graph, entry.node, false);
                let Some((pool, instance)) = entry.pooled else { return true };
                (pool, graph.is_valid_handle(entry.node).then_some(instance))
            }
        };
        let stock = &mut self.stocks[pool.index()];
        stock.counts.live -= 1;
        match (&mut stock.supply, instance) {
            (Supply::Rows(rows), _) => rows.vacant.push(id.slot),
            (Supply::Nodes(nodes), Some(instance)) => nodes.idle.push(instance),
            (Supply::Nodes(_), None) => return true,
        }
        stock.counts.idle += 1;
        true
    }

    /// Releases this life of an instance after a delay, if it lasts that long.
    pub fn release_after(&mut self, id: ActorId, seconds: f32) {
        self.delayed.push(Reverse((self.now.saturating_add(ticks(seconds)), id)));
    }

    /// Releases every live instance of a pool.
    pub fn release_all(&mut self, pool: PoolId, graph: &mut Graph) {
        self.live(pool).for_each(|id| _ = self.release(id, graph));
    }

    /// Releases everything in a pool and frees its instances. The pool can still be used.
    pub fn clear(&mut self, pool: PoolId, graph: &mut Graph) {
        self.release_all(pool, graph);
        self.stocks[pool.index()].free(&mut self.slots, graph);
    }

    /// Makes `count` more idle instances, or as many as the cap leaves room for.
    pub fn refill(&mut self, pool: PoolId, count: u32, scene: &mut Scene) {
        self.stocks[pool.index()].refill(count, &mut self.slots, scene);
    }

    /// Makes a pool's nodes anew from a prefab that has changed. Live ones stay as they are.
    pub fn rebuild(&mut self, pool: PoolId, scene: &mut Scene) {
        self.stocks[pool.index()].rebuild(&mut self.slots, scene);
    }

    /// Call once a tick. Carries out delayed releases, ends the lives of nodes that someone
    /// deleted, and shows `visit` each remaining node with its state.
    pub fn advance(&mut self, graph: &mut Graph, mut visit: impl FnMut(&mut T, &Node)) {
        while let Some(&Reverse((due, id))) = self.delayed.peek()
            && due <= self.now
        {
            self.delayed.pop();
            self.release(id, graph);
        }
        self.now += 1;
        self.stocks.iter().for_each(|stock| stock.gather_moves(graph));
        let mut deleted = Vec::new();
        for (page, live_nodes) in self.slots.pages.iter_mut().zip(&self.live_nodes) {
            if page.live == 0 || live_nodes.is_empty() {
                continue;
            }
            let rows = page.touch_all().iter_mut().zip(live_nodes);
            for (state, entry) in rows.filter_map(|(row, at)| at.as_ref().map(|at| (row, at))) {
                match (graph.try_get_node(entry.node), state) {
                    (Ok(node), Some(state)) => visit(state, node),
                    _ => deleted.push(entry.id),
                }
            }
        }
        deleted.into_iter().for_each(|id| _ = self.release(id, graph));
    }

    /// The live instances of a pool, oldest first.
    pub fn live(&self, pool: PoolId) -> impl Iterator<Item = ActorId> + use<T> {
        let is_own = |entry: &&LiveNode| entry.pooled.as_ref().is_some_and(|(own, _)| *own == pool);
        let nodes = self.live_nodes.iter().flatten().flatten().filter(is_own);
        let mut live: Vec<_> = nodes.map(|entry| entry.id).collect();
        live.extend(self.slots.ids_in(pool));
        live.sort_unstable_by_key(|id| id.generation.wrapping_sub(self.epoch));
        live.into_iter()
    }

    /// The state of everything live, pooled or adopted.
    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.slots.pages.iter().filter(|page| page.live > 0).flat_map(|page| &page.rows).flatten()
    }

    /// The state of everything live, to change.
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let pages = self.slots.pages.iter_mut().filter(|page| page.live > 0);
        pages.flat_map(Page::touch_all).flatten()
    }

    /// The state of a live instance.
    pub fn get(&self, id: ActorId) -> Option<&T> {
        self.slots.get(id)
    }

    /// The state of a live instance, to change.
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut T> {
        self.slots.get_mut(id)
    }

    /// The root node of a live instance. A row has none.
    pub fn node(&self, id: ActorId) -> Option<Handle<Node>> {
        let entry = self.live_nodes.get(id.page())?.get(id.row())?.as_ref()?;
        (entry.id == id).then_some(entry.node)
    }

    /// The live instance whose root is `node`.
    #[inline]
    pub fn id_of(&self, node: Handle<Node>) -> Option<ActorId> {
        let (root, id) = *self.by_node.get(node.index() as usize)?;
        (root == node && self.slots.is_live(id)).then_some(id)
    }

    /// Whether a node is part of a pool's instance, live or idle.
    pub fn holds(&self, node: Handle<Node>, graph: &Graph) -> bool {
        let mut is_parent =
            |above: &Node| self.stocks.iter().any(|it| it.has_parent(above.handle()));
        graph.find_up(node, &mut is_parent).is_some()
    }

    /// Like [`Self::get_mut`], for a change that [`Page::for_each_changed`] need not report.
    #[inline]
    pub fn get_untracked(&mut self, id: ActorId) -> Option<&mut T> {
        self.slots.get_untracked(id)
    }

    /// Starts to fetch an instance's state from memory.
    #[inline]
    pub fn prefetch(&self, id: ActorId) {
        self.slots.prefetch(id);
    }

    /// The same, for only what tells whether it is out.
    #[inline]
    pub fn prefetch_life(&self, id: ActorId) {
        self.slots.prefetch_life(id);
    }

    /// Where the states are kept.
    pub fn pages(&self) -> &[Page<T>] {
        &self.slots.pages
    }

    /// The same, to change.
    pub fn pages_mut(&mut self) -> &mut [Page<T>] {
        &mut self.slots.pages
    }

    /// None if the pool is full and refuses.
    fn make_room(&mut self, pool: PoolId, graph: &mut Graph) -> Option<()> {
        let stock = &self.stocks[pool.index()];
        match stock.cap.filter(|(cap, _)| stock.counts.live >= *cap) {
            Some((_, AtCap::Refuse)) => return None,
            Some((_, AtCap::RecycleOldest)) => loop {
                let oldest = self.stocks[pool.index()].queue.pop_front()?;
                if self.release(oldest, graph) {
                    break;
                }
            },
            None => {}
        }
        Some(())
    }

    fn count_spawn(&mut self, pool: PoolId, id: ActorId) {
        let Stock { counts, cap, queue, .. } = &mut self.stocks[pool.index()];
        counts.live += 1;
        counts.spawns += 1;
        counts.peak = counts.peak.max(counts.live);
        if let Some((_, AtCap::RecycleOldest)) = cap {
            if queue.len() > 2 * counts.live as usize {
                queue.retain(|&id| self.slots.is_live(id));
            }
            queue.push_back(id);
        }
    }

    fn add_node(
        &mut self,
        node: Handle<Node>,
        pooled: Option<(PoolId, Instance)>,
        begin: impl FnOnce(ActorId) -> T,
    ) -> ActorId {
        if self.vacant.is_empty() {
            let page = self.slots.add_page(None);
            self.slots.open(page, None, &mut self.vacant);
            self.live_nodes.resize_with(page, Vec::new);
            self.live_nodes.push(self.vacant.iter().map(|_| None).collect());
        }
        let id = ActorId::new(self.vacant.pop().expect("a page has slots"));
        let index = node.index() as usize;
        self.by_node.resize(self.by_node.len().max(index + 1), Default::default());
        self.by_node[index] = (node, id);
        self.live_nodes[id.page()][id.row()] = Some(LiveNode { id, node, pooled });
        self.slots.insert(id, begin(id));
        id
    }
}
