//! Keeps the walls in step with the scene's solid nodes.

use super::{
    Terrain,
    shapes::{is_solid, shapes_of, tile_map_of},
};
use crate::{pool::ActorId, prelude::*, space::Plane};
use fyrox::{
    core::{algebra::Matrix4, parking_lot::Mutex},
    fxhash::FxHashSet,
    scene::graph::event::GraphEvent,
};
use rapier3d::prelude::ColliderHandle;
use std::{
    hash::{DefaultHasher, Hasher},
    sync::mpsc::{Receiver, channel},
};

/// A solid node, and what has been made of it.
#[derive(Debug, Default)]
struct Source {
    node: Handle<Node>,
    /// The one that a collider takes its shape from.
    tile_map: Handle<Node>,
    /// Its transform when it was read. None while it is switched off.
    read_at: Option<Matrix4<f32>>,
    shapes: Vec<ColliderHandle>,
    is_outdated: bool,
    /// Of its shapes, if the terrain is one that is reused.
    hash: u64,
}

#[derive(Debug, Default)]
pub(super) struct Sources {
    all: Vec<Source>,
    to_reread: Vec<Handle<Node>>,
    news: Option<Mutex<Receiver<GraphEvent>>>,
    /// Whether the actors that they belong to have been looked for since they were read.
    has_actors: bool,
}

impl Terrain {
    /// From now on, [`Self::follow`] also finds the nodes that are added to the scene.
    pub fn listen(&mut self, graph: &mut Graph) {
        let (sender, news) = channel();
        graph.event_broadcaster.subscribe(sender);
        self.sources.news = Some(news.into());
    }

    /// Has the walls on and below a node read again before the next tick. That is needed after a change to a
    /// collider's shape, to a tile map's tiles or to the scripts; not after a move or a switch.
    pub fn reread(&mut self, node: Handle<Node>) {
        self.sources.to_reread.push(node);
    }

    pub(super) fn watch(&mut self, nodes: impl Iterator<Item = Handle<Node>>, graph: &Graph) {
        let is_wall = |node: &Handle<Node>| {
            graph.try_get_node(*node).is_ok_and(|it| is_solid(it, self.settings.plane, graph))
        };
        let new = |node| Source { node, tile_map: tile_map_of(&graph[node]), ..Source::default() };
        self.sources.all.extend(nodes.filter(is_wall).map(new));
    }

    /// Takes up each solid node that has come, gone, moved or been switched.
    pub fn follow(&mut self, graph: &Graph, actor_on: impl Fn(Handle<Node>) -> Option<ActorId>) {
        let news = self.sources.news.iter_mut().flat_map(|news| news.get_mut().try_iter());
        let added: Vec<_> = news
            .filter_map(|it| if let GraphEvent::Added(node) = it { Some(node) } else { None })
            .collect();
        self.watch(added.into_iter(), graph);
        for root in std::mem::take(&mut self.sources.to_reread)
            .into_iter()
            .filter(|&it| graph.is_valid_handle(it))
        {
            let mut nodes: FxHashSet<_> = graph.traverse_iter(root).map(|(node, _)| node).collect();
            for source in &mut self.sources.all {
                source.is_outdated |= nodes.contains(&source.tile_map) | nodes.remove(&source.node);
            }
            self.watch(
                graph.traverse_iter(root).map(|(node, _)| node).filter(|it| nodes.contains(it)),
                graph,
            );
        }
        self.read(graph, &|node| node.is_globally_enabled());

        if !std::mem::replace(&mut self.sources.has_actors, true) {
            for source in self.sources.all.iter().filter(|it| !it.shapes.is_empty()) {
                let parent = |node: &Handle<Node>| Some(graph.try_get_node(*node).ok()?.parent());
                let actor = std::iter::successors(Some(source.node), parent).find_map(&actor_on);
                source
                    .shapes
                    .iter()
                    .for_each(|&it| self.walls.give_to(it, source.node, actor.unwrap_or_default()));
            }
        }
    }

    /// Call it on a new terrain before [`Self::find_changes`].
    pub(super) fn note_shapes(&mut self, graph: &Graph) {
        let plane = self.settings.plane;
        self.sources
            .all
            .iter_mut()
            .for_each(|source| source.hash = hash_of(source.node, plane, graph));
    }

    /// Compares all of a scene with what has been read of it, and counts the solid nodes that differ.
    pub(super) fn find_changes(&mut self, graph: &Graph) -> usize {
        let known: FxHashSet<_> = self.sources.all.iter().map(|source| source.node).collect();
        self.watch(graph.pair_iter().map(|(node, _)| node).filter(|it| !known.contains(it)), graph);
        for source in &mut self.sources.all {
            let hash = hash_of(source.node, self.settings.plane, graph);
            source.is_outdated = std::mem::replace(&mut source.hash, hash) != hash;
            source.tile_map = graph.try_get_node(source.node).map_or(Handle::NONE, tile_map_of);
        }
        self.sources.all.iter().filter(|source| source.is_outdated).count()
    }

    pub(super) fn read(&mut self, graph: &Graph, is_on: &dyn Fn(&Node) -> bool) {
        let (Sources { all, has_actors, .. }, plane) = (&mut self.sources, self.settings.plane);
        all.retain_mut(|source| {
            let node = graph.try_get_node(source.node).ok();
            let node = node.filter(|it| !source.is_outdated || is_solid(it, plane, graph));
            let map = graph.try_get_node(source.tile_map).ok();
            let on = node.filter(|it| is_on(it) && map.is_none_or(is_on));
            let now = on
                .map(|it| map.unwrap_or(it).global_transform())
                .filter(|it| it.iter().all(|it| it.is_finite()));
            if std::mem::take(&mut source.is_outdated) || now != source.read_at {
                source.shapes.drain(..).for_each(|it| self.walls.remove(it));
                let shapes = on
                    .filter(|_| now.is_some())
                    .map(|it| shapes_of(it, plane, Vec3::zeros(), graph));
                let added = shapes
                    .iter()
                    .flatten()
                    .filter_map(|it| self.walls.add(it, &self.floors.limits));
                (source.shapes, source.read_at, *has_actors) = (added.collect(), now, false);
            }
            node.is_some()
        });
        self.bake(Vec::new());
    }
}

/// Tells a node's shapes from any others. It is 0 for one that is gone or is not solid.
fn hash_of(node: Handle<Node>, plane: Plane, graph: &Graph) -> u64 {
    let Some(node) = graph.try_get_node(node).ok().filter(|it| is_solid(it, plane, graph)) else {
        return 0;
    };
    let mut hasher = DefaultHasher::new();
    for shape in shapes_of(node, plane, Vec3::zeros(), graph) {
        let (own, place) = (&shape.shape, shape.position);
        let bounds = own.compute_local_aabb();
        let mesh = own.as_trimesh().map(|it| it.vertices());
        let corners = mesh.or(own.as_convex_polyhedron().map(|it| it.points())).unwrap_or_default();
        let points = corners.iter().chain([&bounds.mins, &bounds.maxs, &place.translation]);
        let numbers = points.flat_map(|point| point.to_array()).chain(place.rotation.to_array());
        numbers.for_each(|number| hasher.write_u32(number.to_bits()));
        hasher.write_u8(own.shape_type() as u8);
    }
    hasher.finish()
}
