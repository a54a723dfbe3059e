//! Triangles in the one layout that the lit shader reads.

use super::Result;
use crate::prelude::*;
use fyrox::{
    core::math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
    fxhash::{FxHashMap, FxHashSet},
    graphics::{
        buffer::BufferUsage,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        server::GraphicsServer,
    },
    scene::mesh::{
        buffer::{VertexAttributeUsage as Usage, VertexReadTrait},
        surface::SurfaceData,
    },
};

/// The cells, across, up and along, into which the coarse form of each joint's part is merged.
const COARSE: Vec3 = Vec3::new(2.0, 3.0, 2.0);

#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Vertex {
    pub position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
    joints: [f32; 4],
    weights: [f32; 4],
}

impl Vertex {
    /// The one that it follows most.
    pub fn joint(&self) -> usize {
        let most = (0..4).max_by(|&a, &b| self.weights[a].total_cmp(&self.weights[b]));
        self.joints[most.unwrap_or(0)] as usize
    }
}

#[derive(Debug, Default)]
pub(super) struct Shape {
    pub vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Shape {
    /// Adds a surface whose bones are numbered from `first_joint`. One with none follows that joint.
    pub fn add(&mut self, surface: &SurfaceData, first_joint: usize, bones: usize) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(surface.vertex_buffer.iter().map(|vertex| {
            let skin = vertex.read_4_u8(Usage::BoneIndices).ok().filter(|_| bones > 0);
            let joint = |bone: u8| (first_joint + usize::from(bone).min(bones.max(1) - 1)) as f32;
            let weights = skin.and(vertex.read_4_f32(Usage::BoneWeight).ok());
            Vertex {
                position: vertex.read_3_f32(Usage::Position).unwrap_or_default().into(),
                normal: vertex.read_3_f32(Usage::Normal).unwrap_or(Vec3::y()).into(),
                uv: vertex.read_2_f32(Usage::TexCoord0).unwrap_or_default().into(),
                joints: skin.unwrap_or_default().map(joint).into(),
                weights: weights.map_or([1.0, 0.0, 0.0, 0.0], Into::into),
            }
        }));
        let count = surface.vertex_buffer.vertex_count();
        let whole = surface.geometry_buffer.iter().filter(|it| it.0.iter().all(|&it| it < count));
        self.triangles
            .extend(whole.map(|it| TriangleDefinition(it.0.map(|corner| first + corner))));
    }

    /// A few triangles for each joint, for when it is only some pixels high.
    pub fn coarse(&self) -> Self {
        let mut bounds = FxHashMap::<usize, AxisAlignedBoundingBox>::default();
        for vertex in &self.vertices {
            bounds.entry(vertex.joint()).or_default().add_point(vertex.position.into());
        }
        // Its cell, and how far out it lies.
        let place = |vertex: &Vertex| {
            let bounds = bounds[&vertex.joint()];
            let share = (Vec3::from(vertex.position) - bounds.min)
                .component_div(&(bounds.max - bounds.min).add_scalar(1e-4));
            let cell: [u8; 3] = share.component_mul(&COARSE).map(|it| it as u8).into();
            ((vertex.joint(), cell), share.add_scalar(-0.5).norm())
        };
        // The outermost of each cell stands for it, so that the outline does not shrink.
        let mut outermost = FxHashMap::default();
        for (vertex, (cell, out)) in self.vertices.iter().map(|it| (it, place(it))) {
            let best = outermost.entry(cell).or_insert((out, vertex));
            if out > best.0 {
                *best = (out, vertex);
            }
        }
        let (mut coarse, mut seen) = (Self::default(), FxHashSet::default());
        for triangle in &self.triangles {
            let corners = triangle.0.map(|corner| &self.vertices[corner as usize]);
            let cells @ [a, b, c] = corners.map(|corner| place(corner).0);
            if a != b && b != c && c != a && seen.insert([a, b, c].min([b, c, a]).min([c, a, b])) {
                let first = coarse.vertices.len() as u32;
                coarse.triangles.push(TriangleDefinition([first, first + 1, first + 2]));
                for (&Vertex { normal, uv, .. }, cell) in corners.into_iter().zip(cells) {
                    coarse.vertices.push(Vertex { normal, uv, ..*outermost[&cell].1 });
                }
            }
        }
        coarse
    }

    /// Its second buffer is for the instances, each of some vectors of four.
    pub fn send(&self, vectors: usize, server: &dyn GraphicsServer) -> Result<GpuGeometryBuffer> {
        let attributes = |sizes: &[usize], first: u32, divisor| -> Vec<_> {
            let attribute = |(&component_count, location)| AttributeDefinition {
                location,
                kind: AttributeKind::Float,
                component_count,
                normalized: false,
                divisor,
            };
            sizes.iter().zip(first..).map(attribute).collect()
        };
        server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Shape",
            buffers: &[
                VertexBufferDescriptor {
                    usage: BufferUsage::StaticDraw,
                    attributes: &attributes(&[3, 3, 2, 4, 4], 0, 0),
                    data: VertexBufferData::new(Some(&self.vertices)),
                },
                VertexBufferDescriptor {
                    usage: BufferUsage::StreamDraw,
                    attributes: &attributes(&vec![4; vectors], 5, 1),
                    data: VertexBufferData { element_size: 16 * vectors, bytes: None },
                },
            ],
            usage: BufferUsage::StaticDraw,
            elements: ElementsDescriptor::Triangles(&self.triangles),
        })
    }
}
