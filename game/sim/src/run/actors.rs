//! Which actor a node belongs to, how its scripts equip it, and one script's turn on its node.

use super::Sim;
use crate::{
    actor::{Actor, Rule, Step, Traits, World},
    batch::Lone,
    engine::prefetch,
    pool::ActorId,
    prelude::*,
};
use fyrox::scene::base::Base;

/// A scene with no more nodes stays in the cache.
const CACHED_NODES: u32 = 1500;

impl Sim {
    pub(crate) fn run<R: Rule>(
        &mut self,
        rule: &mut R,
        quick_step: impl Fn(&R, &World, Lone<()>),
        node: Handle<Node>,
        graph: &mut Graph,
    ) {
        if std::mem::replace(&mut self.running, node) != node && graph.capacity() > CACHED_NODES {
            self.prefetch_nodes_after(node, graph);
        }
        let Some(me) =
            self.actor_for(node, R::IS_PART, graph).and_then(|id| self.pools.get_mut(id))
        else {
            return self.new_scripts.push(node);
        };
        let world = &self.world;
        let before = world.plane.sense(me.position_of(&graph[me.node]));
        me.position = before;
        rule.sense(graph, node, world);
        let mut is_done = false;
        quick_step(
            rule,
            world,
            Lone { state: (), was_hit: world.just_now(me.hurt_at), me, is_done: &mut is_done },
        );
        if !is_done {
            rule.step(&mut Step { me, world, node, effects: &mut self.effects });
        }
        if me.position != before {
            me.move_node(world.plane, graph);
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

    /// Gives the actor on a node what has changed in its scripts since they equipped it.
    pub(super) fn equip_again(&mut self, id: ActorId, scene: &mut Scene) -> Option<()> {
        let graph = &scene.graph;
        let actor = self.pools.get(id).filter(|actor| graph.is_valid_handle(actor.node))?;
        let new = self.scripts.rules.baseline(actor.node, actor.pool.is_some(), graph, &self.world);
        let actor = self.pools.get_mut(id)?;
        let old = actor.baseline.take()?;
        actor.take_settings(&old, &new);
        (actor.baseline, actor.ignores_hits) = (Some(new), false);
        self.applying(id, scene).set_up();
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
        let nodes = self.scripts.rules.nodes_of(actor.node, actor.pool.is_some(), graph);
        // The one that is starting is out of its node.
        let others: usize = nodes.into_iter().map(|node| graph[node].scripts().count()).sum();
        if others >= actor.scripts as usize {
            self.new_scripts.push(node);
        }
        Some(())
    }

    /// Takes in a rule that appeared during play. A part may have run before the actor above it.
    pub(super) fn make_actor_with_ancestors(&mut self, node: Handle<Node>, scene: &mut Scene) {
        if let Ok(parent) = scene.graph.try_get_node(node).map(|node| node.parent()) {
            self.make_actor_with_ancestors(parent, scene);
            if let Some(actor) = self.make_actor(node, scene) {
                self.equip_again(actor, scene);
            }
        }
    }

    /// Makes an actor of a node in the scene, if its scripts call for one that it lacks.
    pub fn make_actor(&mut self, handle: Handle<Node>, scene: &mut Scene) -> Option<ActorId> {
        let graph = &scene.graph;
        let node = graph.try_get_node(handle).ok().filter(|node| node.is_globally_enabled())?;
        if let Some(actor) = self.actor_for(handle, self.scripts.rules.is_part(node)?, graph) {
            return Some(actor);
        }
        let (parts, baseline) = (
            self.scripts.rules.nodes_of(handle, false, graph),
            self.scripts.rules.baseline(handle, false, graph, &self.world),
        );
        let (serial, world) = (self.scripts.next_serial, &self.world);
        self.scripts.next_serial += 1;
        let id = self.pools.adopt(handle, |id| {
            let mut actor = Actor::default();
            actor.begin(id, serial, world.plane.sense(node.global_position()), world.tick);
            (actor.node, actor.heading) = (handle, world.plane.facing(node));
            (actor.nested, actor.baseline) = (node.parent() != graph.get_root(), Some(baseline));
            parts
                .iter()
                .for_each(|&part| self.scripts.rules.equip(&graph[part], &mut actor, world));
            actor
        });
        self.applying(id, scene).begin_life();
        Some(id)
    }
}
