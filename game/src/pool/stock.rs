//! The instances of one prefab that are not in use, and the pool's counts.

use super::{AtCap, instance::Instance};
use crate::prelude::*;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

/// A pool with this many refuses to grow, whatever its cap.
const MOST_INSTANCES: u32 = 100_000;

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
    /// The ends of the list of live entries, which runs from the oldest to the newest.
    pub oldest: Option<u32>,
    pub newest: Option<u32>,
    /// Linking and removing take time in the number of siblings, so each pool has a parent.
    parent: Handle<Node>,
    idle: Vec<Instance>,
    /// Goes up each time that the prefab changes.
    edition: u32,
}

impl Stock {
    pub fn new(name: String, prefab: ModelResource) -> Self {
        let (counts, parent, idle) = Default::default();
        Self {
            name,
            prefab,
            cap: None,
            counts,
            oldest: None,
            newest: None,
            parent,
            idle,
            edition: 0,
        }
    }

    pub fn refill(&mut self, count: u32, scene: &mut Scene) {
        if !self.prefab.is_ok() {
            return;
        }
        let room = self
            .cap
            .map_or(MOST_INSTANCES, |(cap, _)| cap.min(MOST_INSTANCES))
            .saturating_sub(self.counts.live + self.counts.idle);
        for _ in 0..count.min(room) {
            if !scene.graph.is_valid_handle(self.parent) {
                let base = BaseBuilder::new().with_name(format!("{} pool", self.name));
                self.parent = PivotBuilder::new(base).build(&mut scene.graph).to_base();
            }
            self.counts.created += 1;
            self.put(Instance::new(&self.prefab, self.parent, self.edition, scene));
        }
    }

    pub fn put(&mut self, instance: Instance) {
        self.counts.idle += 1;
        self.idle.push(instance);
    }

    /// An instance that is as good as new, made if need be.
    pub fn take(&mut self, scene: &mut Scene) -> Option<Instance> {
        loop {
            if self.idle.is_empty() {
                self.refill(1, scene);
            }
            let mut instance = self.idle.pop()?;
            self.counts.idle -= 1;
            if instance.edition == self.edition && instance.is_intact(&scene.graph) {
                instance.reset(&mut scene.graph);
                return Some(instance);
            }
            remove(&mut scene.graph, instance.root());
        }
    }

    /// Replaces the idle instances with new ones. Those that are out are not taken back.
    pub fn rebuild(&mut self, scene: &mut Scene) {
        self.edition += 1;
        self.idle.drain(..).for_each(|instance| remove(&mut scene.graph, instance.root()));
        let count = std::mem::take(&mut self.counts.idle);
        self.refill(count, scene);
    }

    /// Removes every node of the pool. Nothing may be live.
    pub fn free_nodes(&mut self, graph: &mut Graph) {
        remove(graph, self.parent);
        // Those that someone moved to another parent are still there.
        self.idle.drain(..).for_each(|instance| remove(graph, instance.root()));
        self.counts.idle = 0;
    }
}

fn remove(graph: &mut Graph, node: Handle<Node>) {
    if graph.is_valid_handle(node) {
        graph.remove_node(node);
    }
}
