//! Idle instances that are kept out of the scene, where the engine does not visit them.

use super::instance::Instance;
use crate::prelude::*;
use fyrox::scene::graph::SubGraph;

/// Their handles stay reserved.
#[derive(Debug, Default)]
pub(super) struct Shelf(Vec<(Instance, SubGraph)>);

impl Shelf {
    pub fn put(&mut self, instance: Instance, graph: &mut Graph) {
        let nodes = graph.take_reserve_sub_graph(instance.root());
        self.0.push((instance, nodes));
    }

    pub fn take(&mut self, graph: &mut Graph) -> Option<Instance> {
        let (instance, mut nodes) = self.0.pop()?;
        if !graph.is_valid_handle(nodes.parent) {
            nodes.parent = graph.get_root();
        }
        graph.put_sub_graph_back(nodes);
        Some(instance)
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.0.drain(..).for_each(|(_, nodes)| graph.forget_sub_graph(nodes));
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        for (_, nodes) in self.0.drain(..) {
            let all = nodes.descendants.into_iter().chain([nodes.root]);
            // A ticket owns nothing, and panics if it is dropped.
            all.for_each(|(ticket, _)| std::mem::forget(ticket));
        }
    }
}
