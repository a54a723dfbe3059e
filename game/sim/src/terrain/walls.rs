//! A copy of what is solid, which rules can ask on any tick and in any order. All is upright here.

use super::GroundLimits;
use crate::{pool::ActorId, prelude::*};
use rapier3d::{
    math::{Pose, Vector},
    parry::{
        bounding_volume::Aabb,
        partitioning::{Bvh, BvhBuildStrategy},
        query::{DefaultQueryDispatcher, ShapeCastOptions},
        shape::{Ball, Shape},
    },
    prelude::{
        Collider, ColliderBuilder, ColliderHandle, ColliderSet, IslandManager, QueryFilter,
        QueryPipeline, Ray, RigidBodySet,
    },
};

/// After this many new shapes at once, the index is built anew.
const MANY: usize = 64;

/// Where a ray ends.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// Metres from its start.
    pub distance: f32,
    /// The unit direction that the surface faces there.
    pub normal: Vec3,
    /// The actor that the wall is part of, such as a gate that can be broken.
    pub actor: ActorId,
    /// The solid node. The flat floor has none.
    pub node: Handle<Node>,
}

#[derive(Clone, Default)]
pub(super) struct Walls {
    shapes: ColliderSet,
    index: Bvh,
    no_bodies: RigidBodySet,
    /// The bounds of what has come or gone, until they are taken.
    pub changed: Vec<Aabb>,
}

impl std::fmt::Debug for Walls {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} walls", self.shapes.len())
    }
}

pub(super) fn vector(ours: Vec3) -> Vector {
    Vector::from_array(ours.into())
}

/// The actor and the node that a shape is part of.
fn owners_of(shape: &Collider) -> (ActorId, Handle<Node>) {
    let [slot, life, index, generation] = bytemuck::cast(shape.user_data);
    (ActorId::at(slot, life), Handle::new(index, generation))
}

impl Walls {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// None if it is no shape at all, or lies under the flat floor.
    pub fn add(
        &mut self,
        shape: &ColliderBuilder,
        limits: &GroundLimits,
    ) -> Option<ColliderHandle> {
        let shape = shape.build();
        let bounds = shape.compute_aabb();
        let is_sound = bounds.extents().is_finite() && bounds.extents().min_element() >= 0.0;
        if !is_sound || (limits.flat_floor && bounds.maxs.y <= 0.05) {
            return None;
        }
        let handle = self.shapes.insert(shape);
        self.index.insert(bounds, handle.into_raw_parts().0);
        self.changed.push(bounds);
        Some(handle)
    }

    pub fn remove(&mut self, handle: ColliderHandle) {
        let gone =
            self.shapes.remove(handle, &mut IslandManager::new(), &mut self.no_bodies, false);
        self.index.remove(handle.into_raw_parts().0);
        self.changed.extend(gone.map(|shape| shape.compute_aabb()));
    }

    pub fn give_to(&mut self, handle: ColliderHandle, node: Handle<Node>, actor: ActorId) {
        let parts = [actor.slot() as u32, actor.generation(), node.index(), node.generation()];
        self.shapes[handle].user_data = bytemuck::cast(parts);
    }

    /// The bounds of what has come or gone since the last call.
    pub fn take_changes(&mut self) -> Vec<Aabb> {
        if self.changed.len() > MANY {
            self.index.rebuild(&mut Default::default(), BvhBuildStrategy::Binned);
        }
        self.shapes.take_modified();
        self.shapes.take_removed();
        std::mem::take(&mut self.changed)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Collider> {
        self.shapes.iter().map(|(_, shape)| shape)
    }

    /// Those whose bounds meet some others.
    pub fn near(&self, bounds: &Aabb) -> impl Iterator<Item = &Collider> {
        let found: Vec<_> = self.index.intersect_aabb(bounds).collect();
        found.into_iter().filter_map(|index| Some(self.shapes.get_unknown_gen(index)?.0))
    }

    pub fn queries<'a>(&'a self, filter: QueryFilter<'a>) -> QueryPipeline<'a> {
        let (bvh, bodies, colliders) = (&self.index, &self.no_bodies, &self.shapes);
        QueryPipeline { dispatcher: &DefaultQueryDispatcher, bvh, bodies, colliders, filter }
    }

    /// The first wall along a unit direction. It passes those of some actors.
    pub fn ray(&self, from: Vec3, way: Vec3, length: f32, passes: &[ActorId]) -> Option<Impact> {
        let blocks = |_, shape: &Collider| {
            let (actor, _) = owners_of(shape);
            actor == ActorId::default() || !passes.contains(&actor)
        };
        let (ray, filter) = (Ray::new(vector(from), vector(way)), QueryFilter::new());
        let (handle, hit) =
            self.queries(filter.predicate(&blocks)).cast_ray_and_get_normal(&ray, length, true)?;
        let (normal, (actor, node)) =
            (hit.normal.to_array().into(), owners_of(&self.shapes[handle]));
        Some(Impact { distance: hit.time_of_impact, normal, actor, node })
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3, passes: &[ActorId]) -> bool {
        let way = (to - from).try_normalize(1e-6);
        way.is_none_or(|way| self.ray(from, way, (to - from).norm(), passes).is_none())
    }

    /// Metres that a ball goes along a unit direction before it meets a wall.
    pub fn sweep(&self, from: Vec3, way: Vec3, length: f32, radius: f32) -> Option<f32> {
        let options = ShapeCastOptions {
            stop_at_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(length)
        };
        let (start, ball) = (Pose::from_translation(vector(from)), Ball::new(radius));
        let hit = self.queries(QueryFilter::new()).cast_shape(&start, vector(way), &ball, options);
        hit.map(|(_, hit)| hit.time_of_impact)
    }

    /// Whether a point is inside a closed mesh: above it and on each side is the back of a face.
    pub fn encloses(&self, point: Vec3) -> bool {
        let queries = self.queries(QueryFilter::new());
        [Vector::Y, Vector::X, -Vector::X, Vector::Z, -Vector::Z].into_iter().all(|way| {
            let hit =
                queries.cast_ray_and_get_normal(&Ray::new(vector(point), way), f32::MAX, true);
            hit.is_some_and(|(it, hit)| {
                self.shapes[it].shape().as_trimesh().is_some_and(|it| it.is_backface(hit.feature))
            })
        })
    }

    /// Whether a shape at a point meets a wall.
    pub fn meets(&self, at: Vec3, body: &dyn Shape) -> bool {
        let queries = self.queries(QueryFilter::new());
        queries.intersect_shape(Pose::from_translation(vector(at)), body).next().is_some()
    }
}
