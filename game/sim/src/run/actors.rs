//! Which actor a node belongs to, how its scripts equip it, and one script's turn on its node.

use super::Sim;
use crate::{
    actor::{Actor, Rule, Step, Traits},
    engine::prefetch,
    pool::ActorId,
    prelude::*,
};
use fyrox::scene::base::Base;
use std::sync::Arc;

/// A scene with no more nodes stays in the cache.
const CACHED_NODES: u32 = 1500;

/// Where an actor's root is in the scene. The global position is a tick old, so it is used only
/// where it has to be.
#[inline]
pub(super) fn position_of(node: &Node, actor: &Actor) -> Vec3 {
    if actor.nested { node.global_position() } else { **node.local_transform().position() }
}

impl Sim {
    pub(crate) fn run<R: Rule>(&mut self, rule: &mut R, node: Handle<Node>, graph: &mut Graph) {
        if std::mem::replace(&mut self.running, node) != node && graph.capacity() > CACHED_NODES {
            self.prefetch_nodes_after(node, graph);
        }
        let Some(me) =
            self.actor_for(node, R::IS_PART, graph).and_then(|id| self.pools.get_mut(id))
        else {
            return self.new_scripts.push(node);
        };
        let world = &self.world;
        let placed = position_of(&graph[me.node], me);
        let before = world.plane.sense(placed);
        me.position = before;
        rule.sense(graph, node, world);
        rule.step(&mut Step { me, world, node, effects: &mut self.effects });
        if me.position != before {
            let mut target = world.plane.place(placed, me.position);
            if me.nested {
                let parent = graph[graph[me.node].parent()].global_transform();
                target =
                    parent.try_inverse().unwrap_or(parent).transform_point(&target.into()).coords;
            }
            graph[me.node].set_position(target);
            if me.nested {
                graph.update_hierarchical_data_for_descendants(me.node);
            }
            // The engine would work this out later, in an order that suits no cache.
            graph[me.node].local_transform().matrix();
        }
        rule.show(graph, node, me, world);
    }

    /// Scripts run in the order of their nodes' handles, and would wait for memory on each.
    fn prefetch_nodes_after(&self, node: Handle<Node>, graph: &Graph) {
        let [soon, later] = [4, 8].map(|ahead| graph.handle_from_index(node.index() + ahead));
        if let Ok(later) = graph.try_get_node(later) {
            prefetch::<Base>(later);
        }
        self.pools.id_of(later).into_iter().for_each(|actor| self.pools.prefetch(actor));
        if let Some(actor) = self.pools.id_of(soon).and_then(|actor| self.pools.get(actor)) {
            prefetch::<Traits>(actor);
            graph[soon].scripts().for_each(|script| prefetch(&**script));
        }
    }

    /// The actor on a node or above it. All of a pooled instance is one actor; in the scene, only
    /// parts serve an actor above them.
    #[inline]
    pub(crate) fn actor_for(
        &self,
        node: Handle<Node>,
        is_part: bool,
        graph: &Graph,
    ) -> Option<ActorId> {
        self.pools.id_of(node).or_else(|| {
            let parent = |node: &Handle<Node>| Some(graph.try_get_node(*node).ok()?.parent());
            let above = std::iter::successors(Some(node), parent)
                .find_map(|node| self.pools.id_of(node))?;
            (is_part || self.pools.get(above)?.pool.is_some()).then_some(above)
        })
    }

    /// The nodes whose scripts serve the actor on `root`.
    pub(super) fn nodes_of(
        &self,
        root: Handle<Node>,
        is_pooled: bool,
        graph: &Graph,
    ) -> Vec<Handle<Node>> {
        let (mut found, mut unseen) = (Vec::new(), vec![root]);
        let serves =
            |node: &&Handle<Node>| is_pooled || self.rules.is_part(&graph[**node]) != Some(false);
        while let Some(node) = unseen.pop() {
            found.push(node);
            unseen.extend(graph[node].children().iter().filter(serves));
        }
        found
    }

    /// An actor as the scripts on and below a node equip it, with nothing of any one life.
    pub(super) fn baseline(
        &self,
        root: Handle<Node>,
        is_pooled: bool,
        graph: &Graph,
    ) -> Arc<Actor> {
        let mut actor = Actor::default();
        for node in self.nodes_of(root, is_pooled, graph) {
            self.rules.equip(&graph[node], &mut actor, &self.world);
        }
        Arc::new(actor)
    }

    /// Gives the actor on a node what has changed in its scripts since they equipped it.
    pub(super) fn equip_again(&mut self, id: ActorId, graph: &mut Graph) -> Option<()> {
        let actor = self.pools.get(id).filter(|actor| graph.is_valid_handle(actor.node))?;
        let new = self.baseline(actor.node, actor.pool.is_some(), graph);
        let actor = self.pools.get_mut(id)?;
        let old = actor.baseline.take()?;
        actor.take_settings(&old, &new);
        (actor.baseline, actor.ignores_hits) = (Some(new), false);
        self.set_up(id, graph)
    }

    /// Calls the `SET_UP` of each of an actor's rules.
    pub(super) fn set_up(&mut self, id: ActorId, graph: &mut Graph) -> Option<()> {
        let actor =
            self.pools.get(id).filter(|actor| actor.needs_set_up && actor.node.is_some())?;
        for node in self.nodes_of(actor.node, actor.pool.is_some(), graph) {
            for set_up in self.rules.set_ups(graph.try_get_node(node).ok()?) {
                set_up(node, &mut self.applying(id, graph));
            }
        }
        Some(())
    }

    /// Call as a rule starts. It may have been added to an actor that was equipped without it.
    pub(crate) fn note_started(
        &mut self,
        node: Handle<Node>,
        is_part: bool,
        graph: &Graph,
    ) -> Option<()> {
        let actor = self.pools.get(self.actor_for(node, is_part, graph)?)?;
        let nodes = self.nodes_of(actor.node, actor.pool.is_some(), graph);
        // The one that is starting is out of its node.
        let others: usize = nodes.into_iter().map(|node| graph[node].scripts().count()).sum();
        if others >= actor.scripts as usize {
            self.new_scripts.push(node);
        }
        Some(())
    }

    /// Takes in a rule that appeared during play. A part may have run before the actor above it.
    pub(super) fn make_actor_with_ancestors(&mut self, node: Handle<Node>, graph: &mut Graph) {
        if let Ok(parent) = graph.try_get_node(node).map(|node| node.parent()) {
            self.make_actor_with_ancestors(parent, graph);
            if let Some(actor) = self.make_actor(node, graph) {
                self.equip_again(actor, graph);
            }
        }
    }

    /// Makes an actor of a node in the scene, if its scripts call for one that it lacks.
    pub fn make_actor(&mut self, handle: Handle<Node>, graph: &mut Graph) -> Option<ActorId> {
        let node = graph.try_get_node(handle).ok().filter(|node| node.is_globally_enabled())?;
        if let Some(actor) = self.actor_for(handle, self.rules.is_part(node)?, graph) {
            return Some(actor);
        }
        let (parts, baseline) =
            (self.nodes_of(handle, false, graph), self.baseline(handle, false, graph));
        let (serial, world) = (self.next_serial, &self.world);
        self.next_serial += 1;
        let id = self.pools.adopt(handle, |id| {
            let mut actor = Actor::default();
            actor.begin(id, serial, world.plane.sense(node.global_position()), world.tick);
            (actor.node, actor.heading) = (handle, world.plane.facing(node));
            (actor.nested, actor.baseline) = (node.parent() != graph.get_root(), Some(baseline));
            parts.iter().for_each(|&part| self.rules.equip(&graph[part], &mut actor, world));
            actor
        });
        self.set_up(id, graph);
        Some(id)
    }
}
