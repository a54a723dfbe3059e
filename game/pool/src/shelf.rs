//! Idle instances that are kept out of the scene, where the engine does not visit them.

use super::instance::Instance;
use crate::{engine::edit_scripts, prelude::*};
use fyrox::scene::{base::ScriptRecord, graph::SubGraph};

/// Their handles stay reserved. Their scripts are kept apart: a node that is dropped with any
/// reports them to its scene, which a shelf may outlive.
#[derive(Debug, Default)]
pub(super) struct Shelf(Vec<(Instance, SubGraph, Vec<Vec<ScriptRecord>>)>);

impl Shelf {
    pub fn put(&mut self, instance: Instance, graph: &mut Graph) {
        let mut scripts = Vec::new();
        for node in instance.nodes() {
            edit_scripts(&mut graph[node], |list| scripts.push(std::mem::take(list)));
        }
        let nodes = graph.take_reserve_sub_graph(instance.root());
        self.0.push((instance, nodes, scripts));
    }

    pub fn take(&mut self, graph: &mut Graph) -> Option<Instance> {
        let (instance, mut nodes, scripts) = self.0.pop()?;
        if !graph.is_valid_handle(nodes.parent) {
            nodes.parent = graph.get_root();
        }
        graph.put_sub_graph_back(nodes);
        for (node, mut scripts) in instance.nodes().zip(scripts) {
            edit_scripts(&mut graph[node], |list| *list = std::mem::take(&mut scripts));
        }
        Some(instance)
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.0.drain(..).for_each(|(_, nodes, _)| graph.forget_sub_graph(nodes));
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        for (_, nodes, _) in self.0.drain(..) {
            let all = nodes.descendants.into_iter().chain([nodes.root]);
            // A ticket owns nothing, and panics if it is dropped.
            all.for_each(|(ticket, _)| std::mem::forget(ticket));
        }
    }
}
