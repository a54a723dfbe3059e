//! A model and a film of its poses, so that a crowd of it needs no nodes.

use super::{Instance, lit::Paint, shape::Shape};
use crate::prelude::*;
use fyrox::{
    core::{algebra::Matrix4, color::Color},
    material::MaterialResource,
    scene::mesh::Mesh,
};

/// The film is a texture with three texels to a joint, and every GPU takes 2048 across.
const MOST_JOINTS: usize = 682;

/// All that has one material.
#[derive(Debug)]
pub(super) struct Part {
    pub material: MaterialResource,
    /// As it is, and coarse.
    pub shapes: [Shape; 2],
}

/// The meshes of a scene.
#[derive(Debug, Default)]
pub struct Figure {
    pub(super) parts: Vec<Part>,
    /// A node, and what takes a vertex into its space.
    joints: Vec<(Handle<Node>, Matrix4<f32>)>,
    /// Metres from each joint to the furthest vertex that follows it.
    reaches: Vec<f32>,
    /// For each frame, three rows of each joint's matrix.
    pub(super) film: Vec<[[f32; 4]; 3]>,
    pub(super) is_skinned: bool,
    radius: f32,
}

impl Figure {
    /// Takes those that are visible. The error says why they cannot be drawn as a crowd.
    pub fn of(graph: &Graph) -> Result<Self, String> {
        let mut figure = Self::default();
        let meshes = graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
        for mesh in meshes.filter(|mesh| mesh.global_visibility() && mesh.is_globally_enabled()) {
            for surface in mesh.surfaces().iter().filter(|it| it.data_ref().is_ok()) {
                let (material, bones) = (surface.material(), surface.bones());
                if Paint::of(material).is_none() {
                    return Err(format!("its mesh {} has a shader of its own", mesh.name()));
                }
                let parts = &mut figure.parts;
                let part =
                    parts.iter().position(|it| it.material == *material).unwrap_or_else(|| {
                        parts.push(Part { material: material.clone(), shapes: Default::default() });
                        parts.len() - 1
                    });
                let bound = |&bone| {
                    (
                        bone,
                        graph
                            .try_get_node(bone)
                            .map_or(Matrix4::identity(), |it| it.inv_bind_pose_transform()),
                    )
                };
                let mut joints: Vec<_> = bones.iter().map(bound).collect();
                if joints.is_empty() {
                    joints.push((mesh.handle(), Matrix4::identity()));
                }
                // The meshes of one skin share its bones.
                let first = figure.joints.windows(joints.len()).position(|it| it == joints);
                let first = first.unwrap_or_else(|| {
                    figure.joints.extend(&joints);
                    figure.joints.len() - joints.len()
                });
                parts[part].shapes[0].add(&surface.data_ref().data_ref(), first, bones.len());
                figure.is_skinned |= !bones.is_empty();
            }
        }
        if figure.joints.len() > MOST_JOINTS {
            return Err(format!("it has more than {MOST_JOINTS} meshes and bones"));
        }
        figure.reaches = vec![0.0; figure.joints.len()];
        for Part { shapes: [whole, coarse], .. } in &mut figure.parts {
            *coarse = whole.coarse();
            for vertex in &whole.vertices {
                let own = figure.joints[vertex.joint()].1.transform_point(&vertex.position.into());
                let reach = &mut figure.reaches[vertex.joint()];
                *reach = reach.max(own.coords.norm());
            }
        }
        Ok(figure)
    }

    /// Adds the pose that the scene is in now as the next frame.
    pub fn shoot(&mut self, graph: &Graph) {
        for (&(node, bind), reach) in self.joints.iter().zip(&self.reaches) {
            let place =
                graph.try_get_node(node).map_or(Matrix4::identity(), |it| it.global_transform());
            self.film.push(rows_of(&(place * bind)));
            let scale = place
                .fixed_view::<3, 3>(0, 0)
                .column_iter()
                .fold(0.0, |most, it| it.norm().max(most));
            self.radius = self.radius.max(place.column(3).xyz().norm() + reach * scale);
        }
    }

    /// How many have been shot.
    pub fn frames(&self) -> usize {
        self.film.len().checked_div(self.joints.len()).unwrap_or(0)
    }

    /// Metres from its origin that hold all of it, in any frame.
    pub fn radius(&self) -> f32 {
        self.radius
    }
}

pub(super) fn rows_of(matrix: &Matrix4<f32>) -> [[f32; 4]; 3] {
    [0, 1, 2].map(|row| matrix.row(row).transpose().into())
}

/// One of a crowd of a [`Figure`].
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    /// Where its origin is.
    pub position: Vec3,
    /// Radians that it is turned about Y.
    pub yaw: f32,
    /// Radians that it leans forwards, up to a quarter turn either way.
    pub pitch: f32,
    /// Multiplies its size.
    pub scale: f32,
    /// Multiplies its size along its own Z, in place of that.
    pub depth: f32,
    /// Which of the film.
    pub frame: u32,
    /// A colour in place of all of its own.
    pub paint: Option<Color>,
}

impl Placing {
    /// As `lit.shader` reads it.
    #[inline]
    pub fn packed(&self) -> Instance {
        let Self { position, yaw, pitch, scale, depth, frame, paint } = *self;
        let frame_and_pitch = frame as f32 + 0.5 + pitch / 4.0;
        let paint = paint.map_or(-1.0, |it| super::crowd::bytes([it.r, it.g, it.b]));
        [position.x, position.y, position.z, yaw, frame_and_pitch, scale, depth, paint]
    }
}
