//! One instantiated prefab, and what it takes to make it new again.

use super::snapshot::Snapshot;
use crate::{engine::prefetch, prelude::*};
use fyrox::{resource::model::ModelResourceExtension, script::Script};

/// A prefab's nodes in a scene, with a record of how they were just after instantiation.
#[derive(Debug)]
pub(super) struct Instance {
    /// The root comes first.
    parts: Vec<Part>,
    used: bool,
    /// Which version of the prefab it was made from.
    pub edition: u32,
}

#[derive(Debug)]
struct Part {
    node: Handle<Node>,
    parent: Handle<Node>,
    children: usize,
    scripts: Vec<Script>,
    /// None if the pool's own will do. A node with handles to others differs in each instance.
    snapshot: Option<Box<Snapshot>>,
}

impl Instance {
    /// Instantiates `prefab` under `parent`, switched off. The first instance fills `shared`.
    pub fn new(
        prefab: &ModelResource,
        parent: Handle<Node>,
        edition: u32,
        shared: &mut Vec<Snapshot>,
        scene: &mut Scene,
    ) -> Self {
        let root = prefab.instantiate(scene);
        let graph = &mut scene.graph;
        graph.link_nodes(root, parent);
        if shared.is_empty() {
            shared.extend(graph.traverse_iter(root).map(|(_, node)| Snapshot::of(node)));
        }
        let parts = graph.traverse_iter(root).enumerate();
        let parts = parts.map(|(index, (_, node))| Part::record(node, shared.get(index)));
        let instance = Self { parts: parts.collect(), used: false, edition };
        set_enabled(graph, root, false);
        instance
    }

    pub fn root(&self) -> Handle<Node> {
        self.parts[0].node
    }

    /// The steps from an instance to its scripts, each of which needs the one before.
    pub const PREFETCH_ROUNDS: usize = 4;

    /// Starts to fetch from memory what [`Self::reset`] will touch.
    pub fn prefetch(&self, round: usize, graph: &Graph) {
        if round == 0 {
            return prefetch(&*self.parts);
        }
        for part in &self.parts {
            let Ok(node) = graph.try_get_node(part.node) else { continue };
            match round {
                1 => {
                    prefetch(&**node);
                    prefetch(&*part.scripts);
                }
                2 => part.scripts.iter().for_each(|script| prefetch(&**script)),
                _ => node.scripts().for_each(|script| prefetch(&**script)),
            }
        }
    }

    /// False once a node or script was added, moved or removed: a reset could not undo that.
    pub fn is_intact(&self, graph: &Graph) -> bool {
        self.parts.iter().all(|part| {
            graph.try_get_node(part.node).is_ok_and(|node| {
                node.parent() == part.parent
                    && node.children().len() == part.children
                    && node.scripts().count() == part.scripts.len()
            })
        })
    }

    /// Makes an intact instance as it was when new.
    pub fn reset(&mut self, shared: &[Snapshot], graph: &mut Graph) {
        if !std::mem::replace(&mut self.used, true) {
            return;
        }
        for (index, part) in self.parts.iter().enumerate() {
            let node = &mut graph[part.node];
            part.snapshot.as_deref().unwrap_or_else(|| &shared[index]).restore(node);
            // A clone runs `on_init` and `on_start` again. `replace_script` would delete it instead.
            for (script, fresh) in node.scripts_mut().zip(&part.scripts) {
                *script = fresh.clone();
            }
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Handle<Node>> {
        self.parts.iter().map(|part| part.node)
    }
}

/// Switches a node on or off at once. Fyrox alone would wait until the scripts have run, so a
/// released node would update once more and a new one would be drawn where it last stood.
pub(super) fn set_enabled(graph: &mut Graph, root: Handle<Node>, enabled: bool) {
    if let Ok(node) = graph.try_get_node_mut(root) {
        node.set_enabled(enabled);
        graph.update_hierarchical_data_for_descendants(root);
    }
}

impl Part {
    fn record(node: &Node, shared: Option<&Snapshot>) -> Self {
        let is_shared = shared.is_some_and(|shared| shared.fits(node));
        Self {
            node: node.handle(),
            parent: node.parent(),
            children: node.children().len(),
            scripts: node.scripts().cloned().collect(),
            snapshot: (!is_shared).then(|| Box::new(Snapshot::of(node))),
        }
    }
}
