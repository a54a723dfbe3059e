//! A copy of the scene's static colliders that rules can ask, on any tick and in any order.
//!
//! The ground is the plane y = 0, so colliders that do not rise above it are left out.

use crate::prelude::*;
use fyrox::{
    core::algebra::UnitQuaternion,
    scene::{
        collider::{Collider, ColliderShape, GeometrySource},
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::{
    control::{CharacterLength, KinematicCharacterController},
    math::{Pose, Rotation, Vector},
    parry::{query::DefaultQueryDispatcher, shape::Capsule},
    prelude::{
        BroadPhaseBvh, ColliderBuilder, ColliderSet, QueryFilter, QueryPipeline, Ray, RigidBodySet,
    },
};
use std::f32::consts::TAU;

/// What lies wholly below or above these heights, in metres, is in no walker's way.
const KNEE: f32 = 0.25;
const HEAD: f32 = 2.0;

#[derive(Default)]
pub struct Walls {
    colliders: ColliderSet,
    index: BroadPhaseBvh,
    no_bodies: RigidBodySet,
}

impl std::fmt::Debug for Walls {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} walls", self.colliders.len())
    }
}

fn vector(ours: Vec3) -> Vector {
    Vector::from_array(ours.into())
}

impl Walls {
    pub fn of(graph: &Graph) -> Self {
        let mut walls = Self::default();
        let is_static = |node: Handle<Node>| {
            graph[node]
                .cast::<RigidBody>()
                .is_some_and(|body| body.body_type() == RigidBodyType::Static)
        };
        let colliders = graph.linear_iter().filter_map(|node| node.cast::<Collider>());
        for collider in colliders.filter(|it| {
            it.is_globally_enabled()
                && !it.is_sensor()
                && it.parent().is_some()
                && is_static(it.parent())
        }) {
            let copy = copy_of(collider, graph).map(|copy| copy.build());
            if let Some(copy) = copy.filter(|copy| copy.compute_aabb().maxs.y > 0.05) {
                walls.colliders.insert(copy);
            }
        }
        let all: Vec<_> = walls.colliders.iter().map(|(handle, _)| handle).collect();
        walls.index.update(
            &Default::default(),
            &walls.colliders,
            &walls.no_bodies,
            &all,
            &[],
            &mut Vec::new(),
        );
        walls
    }

    fn queries(&self) -> QueryPipeline<'_> {
        self.index.as_query_pipeline(
            &DefaultQueryDispatcher,
            &self.no_bodies,
            &self.colliders,
            QueryFilter::new(),
        )
    }

    /// Metres along a unit direction to the first wall, if one is that near.
    #[inline]
    pub fn first_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<f32> {
        let ray =
            (!self.colliders.is_empty()).then(|| Ray::new(vector(from), vector(direction)))?;
        self.queries().cast_ray(&ray, length, true).map(|(_, distance)| distance)
    }

    /// Moves an upright body as far as the walls let it. Returns its feet, and whether it stands.
    pub fn slide(&self, feet: Vec3, radius: f32, height: f32, by: Vec3) -> (Vec3, bool) {
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(0.02),
            snap_to_ground: None,
            ..Default::default()
        };
        let body =
            Capsule::new(Vector::Y * radius, Vector::Y * (height - radius).max(radius), radius);
        let by = Vec3::new(by.x, by.y.max(-feet.y), by.z);
        let moved = controller.move_shape(
            DT,
            &self.queries(),
            &body,
            &Pose::from_translation(vector(feet)),
            vector(by),
            |_| {},
        );
        let mut feet = feet + Vec3::from(moved.translation.to_array());
        feet.y = feet.y.max(0.0);
        (feet, moved.grounded || feet.y == 0.0)
    }

    /// Points on the outline of each wall that is in a walker's way.
    pub fn outlines(&self) -> impl Iterator<Item = Vec<Vec3>> {
        let in_the_way = self.colliders.iter().map(|(_, wall)| (wall, wall.compute_aabb()));
        in_the_way.filter(|(_, bounds)| bounds.maxs.y > KNEE && bounds.mins.y < HEAD).map(
            |(wall, _)| {
                let outwards = (0..8).map(|eighth| {
                    Rotation::from_rotation_y((eighth as f32 + 0.5) * TAU / 8.0) * Vector::X
                });
                let points: Vec<_> = match wall.shape().as_support_map() {
                    Some(convex) => outwards
                        .map(|direction| convex.support_point(wall.position(), direction))
                        .collect(),
                    None => wall
                        .shape()
                        .as_trimesh()
                        .map_or(Vec::new(), |mesh| mesh.vertices().to_vec()),
                };
                points.into_iter().map(|point| point.to_array().into()).collect()
            },
        )
    }
}

fn copy_of(collider: &Collider, graph: &Graph) -> Option<ColliderBuilder> {
    let shape = match collider.shape() {
        ColliderShape::Ball(ball) => ColliderBuilder::ball(ball.radius),
        ColliderShape::Cylinder(it) => ColliderBuilder::cylinder(it.half_height, it.radius),
        ColliderShape::Cone(it) => ColliderBuilder::cone(it.half_height, it.radius),
        ColliderShape::Cuboid(it) => {
            ColliderBuilder::cuboid(it.half_extents.x, it.half_extents.y, it.half_extents.z)
        }
        ColliderShape::Capsule(it) => {
            ColliderBuilder::capsule_from_endpoints(vector(it.begin), vector(it.end), it.radius)
        }
        ColliderShape::Polyhedron(it) => {
            return ColliderBuilder::convex_hull(&corners(&[it.geometry_source], graph));
        }
        ColliderShape::Trimesh(it) => {
            let corners = corners(&it.sources, graph);
            let triangles = (0..corners.len() as u32 / 3)
                .map(|index| [0, 1, 2].map(|corner| 3 * index + corner))
                .collect();
            return ColliderBuilder::trimesh(corners, triangles).ok();
        }
        ColliderShape::Segment(_) | ColliderShape::Triangle(_) | ColliderShape::Heightfield(_) => {
            return None;
        }
    };
    // As in Fyrox, a node's scale does not change these shapes.
    let turn = UnitQuaternion::face_towards(&collider.look_vector(), &collider.up_vector());
    Some(shape.position(Pose::from_parts(
        vector(collider.global_position()),
        Rotation::from_array(turn.coords.into()),
    )))
}

/// Three corners for each triangle of some meshes, in the scene.
fn corners(sources: &[GeometrySource], graph: &Graph) -> Vec<Vector> {
    let mut corners = Vec::new();
    for mesh in
        sources.iter().filter_map(|source| graph.try_get_node(source.0).ok()?.cast::<Mesh>())
    {
        for surface in mesh.surfaces() {
            let data = surface.data_ref().data_ref();
            let position = |index: &u32| {
                data.vertex_buffer
                    .get(*index as usize)?
                    .read_3_f32(VertexAttributeUsage::Position)
                    .ok()
            };
            let local = data
                .geometry_buffer
                .iter()
                .flat_map(|triangle| triangle.indices())
                .filter_map(position);
            corners.extend(local.map(|point| {
                vector(mesh.global_transform().transform_point(&point.into()).coords)
            }));
        }
    }
    corners
}
