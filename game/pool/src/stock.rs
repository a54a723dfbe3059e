//! The instances of one prefab that are not in use, and the pool's counts.

use super::{
    ActorId, AtCap, PoolId, instance::Instance, memory::Blocks, shelf::Shelf, slots::Slots,
    snapshot::Snapshot,
};
use crate::prelude::*;
use fyrox::{
    core::log::Log,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use std::collections::VecDeque;

/// A pool with this many refuses to grow, whatever its cap.
const MOST_NODES: u32 = 100_000;
const MOST_ROWS: u32 = 1_000_000;
/// A batch with no more rows would leave most of a huge page empty.
const FEW_ROWS: usize = 8000;
/// New nodes beyond this many idle ones are shelved: a disabled node still costs time on each tick.
const NODES_AT_HAND: usize = 2000;

/// How a pool has been used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Instances ever made.
    pub created: u32,
    /// Instances made when the level started.
    pub prewarmed: u32,
    /// Instances waiting to be used.
    pub idle: u32,
    /// Instances in play.
    pub live: u32,
    /// The most that were live at once.
    pub peak: u32,
    /// Spawns so far.
    pub spawns: u64,
}

#[derive(Debug)]
pub(super) struct Stock {
    pub name: String,
    pub prefab: ModelResource,
    pub cap: Option<(u32, AtCap)>,
    pub counts: Counts,
    /// Its lives, oldest first, if it recycles them. Some may be over.
    pub queue: VecDeque<ActorId>,
    pub supply: Supply,
    /// Whether it has said that it cannot grow.
    pub has_warned: bool,
}

#[derive(Debug)]
pub(super) enum Supply {
    Nodes(Nodes),
    Rows(Rows),
}

#[derive(Debug, Default)]
pub(super) struct Nodes {
    /// Linking and removing take time in the number of siblings, so each pool has a parent.
    parent: Handle<Node>,
    pub idle: Vec<Instance>,
    shelf: Shelf,
    /// One for each node of the prefab.
    snapshots: Vec<Snapshot>,
    /// Goes up each time that the prefab changes.
    edition: u32,
}

#[derive(Debug)]
pub(super) struct Rows {
    pub pool: PoolId,
    pub vacant: Vec<u32>,
    /// Pages that it has given up.
    pub closed: Vec<usize>,
    pub blocks: Blocks,
}

impl Stock {
    pub fn refill<T>(&mut self, count: u32, slots: &mut Slots<T>, scene: &mut Scene) {
        let most = if matches!(self.supply, Supply::Rows(_)) { MOST_ROWS } else { MOST_NODES };
        let limit = self.cap.map_or(most, |(cap, _)| cap.min(most));
        let count = count.min(limit.saturating_sub(self.counts.live + self.counts.idle));
        match &mut self.supply {
            Supply::Nodes(_) if !self.prefab.is_ok() => return,
            Supply::Nodes(nodes) => {
                (0..count).for_each(|_| nodes.make(&self.name, &self.prefab, scene))
            }
            Supply::Rows(rows) => {
                while rows.vacant.len() < (self.counts.idle + count) as usize {
                    let page = rows.closed.pop().unwrap_or_else(|| slots.add_page(Some(rows.pool)));
                    let is_large = self.counts.live as usize + rows.vacant.len() > FEW_ROWS;
                    slots.open(page, is_large.then_some(&mut rows.blocks), &mut rows.vacant);
                }
            }
        }
        self.counts.created += count;
        self.counts.idle += count;
    }

    /// An instance that is as good as new, made if need be.
    pub fn take_node<T>(&mut self, slots: &mut Slots<T>, scene: &mut Scene) -> Option<Instance> {
        loop {
            self.reserve(slots, scene)?;
            let Supply::Nodes(nodes) = &mut self.supply else { return None };
            let mut instance = nodes.idle.pop().or_else(|| nodes.shelf.take(&mut scene.graph))?;
            // Spawns come in bursts, and each would wait for memory many times over.
            for (round, later) in
                nodes.idle.iter().rev().take(Instance::PREFETCH_ROUNDS).rev().enumerate()
            {
                later.prefetch(round, &scene.graph);
            }
            if instance.edition == nodes.edition && instance.is_intact(&scene.graph) {
                instance.reset(&nodes.snapshots, &mut scene.graph);
                return Some(instance);
            }
            remove(&mut scene.graph, instance.root());
        }
    }

    /// A vacant slot of a batch.
    pub fn take_row<T>(&mut self, slots: &mut Slots<T>, scene: &mut Scene) -> Option<u32> {
        self.reserve(slots, scene)?;
        let Supply::Rows(rows) = &mut self.supply else { return None };
        // Spawns come in bursts.
        if let Some(&later) = rows.vacant.iter().nth_back(6) {
            slots.prefetch(ActorId::at(later, 0));
        }
        rows.vacant.pop()
    }

    fn reserve<T>(&mut self, slots: &mut Slots<T>, scene: &mut Scene) -> Option<()> {
        if self.counts.idle == 0 {
            self.refill(1, slots, scene);
        }
        if self.counts.idle == 0 && !std::mem::replace(&mut self.has_warned, true) {
            let Self { name, counts, .. } = self;
            Log::warn(format!(
                "the pool of {name} cannot grow beyond {}, and refuses spawns",
                counts.live
            ));
        }
        self.counts.idle = self.counts.idle.checked_sub(1)?;
        Some(())
    }

    pub fn has_parent(&self, node: Handle<Node>) -> bool {
        matches!(&self.supply, Supply::Nodes(nodes) if nodes.parent == node)
    }

    /// The engine follows up each moved node through a hash map, unless its parent has moved first.
    pub fn gather_moves(&self, graph: &mut Graph) {
        if let Supply::Nodes(nodes) = &self.supply
            && self.counts.live as usize > nodes.idle.len().max(100)
            && let Ok(parent) = graph.try_get_node_mut(nodes.parent)
        {
            parent.local_transform_mut();
        }
    }

    /// Replaces the idle nodes with new ones. Those that are out are not taken back.
    pub fn rebuild<T>(&mut self, slots: &mut Slots<T>, scene: &mut Scene) {
        if let Supply::Nodes(nodes) = &mut self.supply {
            nodes.edition += 1;
            nodes.snapshots.clear();
            let count = self.counts.idle;
            nodes.idle.drain(..).for_each(|instance| remove(&mut scene.graph, instance.root()));
            nodes.shelf.clear(&mut scene.graph);
            self.counts.idle = 0;
            self.refill(count, slots, scene);
        }
    }

    /// Frees every instance. Nothing may be live.
    pub fn free<T>(&mut self, slots: &mut Slots<T>, graph: &mut Graph) {
        match &mut self.supply {
            Supply::Nodes(nodes) => {
                nodes.shelf.clear(graph);
                remove(graph, nodes.parent);
                // Those that someone moved to another parent are still there.
                nodes.idle.drain(..).for_each(|instance| remove(graph, instance.root()));
            }
            Supply::Rows(rows) => {
                (rows.vacant, rows.closed) = (Vec::new(), slots.give_up(rows.pool));
                rows.blocks = Blocks::default();
            }
        }
        (self.counts.idle, self.queue) = Default::default();
    }
}

impl Nodes {
    fn make(&mut self, name: &str, prefab: &ModelResource, scene: &mut Scene) {
        if !scene.graph.is_valid_handle(self.parent) {
            let base = BaseBuilder::new().with_name(format!("{name} pool"));
            self.parent = PivotBuilder::new(base).build(&mut scene.graph).to_base();
        }
        let instance = Instance::new(prefab, self.parent, self.edition, &mut self.snapshots, scene);
        if self.idle.len() < NODES_AT_HAND {
            self.idle.push(instance);
        } else {
            self.shelf.put(instance, &mut scene.graph);
        }
    }
}

fn remove(graph: &mut Graph, node: Handle<Node>) {
    if graph.is_valid_handle(node) {
        graph.remove_node(node);
    }
}
