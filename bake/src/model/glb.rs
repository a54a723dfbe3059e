//! Writes a model as binary glTF: one material, whose texture holds a block of each colour used.

use super::{Part, mesh::Mesh};
use crate::palette::{Colour, square_png};
use glam::Vec3;
use gltf::binary::{Glb, Header};
use serde_json::{Value, json};
use std::{collections::HashMap, error::Error};

/// The side of a colour's block, in pixels.
const BLOCK: usize = 8;

// glTF names these by their OpenGL numbers.
const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_SHORT: u32 = 5123;
pub const FLOAT: u32 = 5126;
const NEAREST: u32 = 9728;

/// The joints that move a vertex, and their weights.
pub type Influence = ([u8; 4], [f32; 4]);

pub struct Swatches {
    colours: Vec<Colour>,
    columns: usize,
}

impl Swatches {
    pub fn of<'a>(meshes: impl Iterator<Item = &'a Mesh>) -> Self {
        let mut colours: Vec<_> = meshes.flat_map(|mesh| &mesh.0).map(|t| t.colour).collect();
        colours.sort_by_key(|colour| colour.0);
        colours.dedup();
        let columns = (colours.len().saturating_sub(1).isqrt() + 1).next_power_of_two();
        Self { colours, columns }
    }

    fn uv(&self, colour: Colour) -> [f32; 2] {
        let i = self.colours.partition_point(|other| other.0 < colour.0);
        [i % self.columns, i / self.columns].map(|block| (block as f32 + 0.5) / self.columns as f32)
    }

    fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        square_png(self.columns * BLOCK, |x, y| {
            self.colours[(y / BLOCK * self.columns + x / BLOCK) % self.colours.len()]
        })
    }
}

/// The binary chunk, and the JSON that describes it.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    pub accessors: Vec<Value>,
}

impl Buffer {
    fn view(&mut self, bytes: Vec<u8>) -> usize {
        let (offset, length) = (self.bytes.len(), bytes.len());
        self.views.push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": length }));
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.views.len() - 1
    }

    pub fn accessor(&mut self, bytes: Vec<u8>, count: usize, component: u32, kind: &str) -> usize {
        let view = self.view(bytes);
        self.accessors.push(
            json!({ "bufferView": view, "componentType": component, "count": count, "type": kind }),
        );
        self.accessors.len() - 1
    }

    pub fn vectors<const N: usize>(&mut self, vectors: &[[f32; N]]) -> usize {
        let bytes = vectors.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect();
        self.accessor(bytes, vectors.len(), FLOAT, &format!("VEC{N}"))
    }

    /// `skin` is empty, or holds an influence for each corner of each triangle.
    pub fn primitive(
        &mut self,
        part: &Part,
        skin: &[Influence],
        swatches: &Swatches,
    ) -> Result<Value, Box<dyn Error>> {
        let (mut positions, mut normals, mut tangents) = (Vec::new(), Vec::new(), Vec::new());
        let (mut uvs, mut indices, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        let (mut min, mut max) = (Vec3::MAX, Vec3::MIN);
        let (mut skin, mut joints, mut weights) = (skin.iter(), Vec::new(), Vec::new());
        let cell = |vector: Vec3| (vector * 1e4).round().as_ivec3();
        for triangle in &part.mesh.0 {
            let normal = triangle.normal();
            for corner in triangle.corners.map(|corner| corner - Vec3::from(part.joint)) {
                let influence = skin.next();
                let key = (cell(corner), cell(normal), triangle.colour, influence.map(|i| i.0));
                let index = *known.entry(key).or_insert_with(|| {
                    (min, max) = (min.min(corner), max.max(corner));
                    positions.push(corner.to_array());
                    normals.push(normal.to_array());
                    // The engine would derive tangents from the UVs, and gets NaN when a
                    // triangle's three are the same.
                    tangents.push(normal.any_orthonormal_vector().extend(1.0).to_array());
                    uvs.push(swatches.uv(triangle.colour));
                    if let Some(influence) = influence {
                        joints.extend(influence.0);
                        weights.push(influence.1);
                    }
                    positions.len() - 1
                });
                indices.extend(u16::try_from(index)?.to_le_bytes());
            }
        }
        let position = self.vectors(&positions);
        self.accessors[position]["min"] = json!(min.to_array());
        self.accessors[position]["max"] = json!(max.to_array());
        let mut primitive = json!({
            "attributes": {
                "POSITION": position,
                "NORMAL": self.vectors(&normals),
                "TANGENT": self.vectors(&tangents),
                "TEXCOORD_0": self.vectors(&uvs),
            },
            "indices": self.accessor(indices, part.mesh.0.len() * 3, UNSIGNED_SHORT, "SCALAR"),
            "material": 0,
        });
        if !weights.is_empty() {
            let attributes = &mut primitive["attributes"];
            attributes["JOINTS_0"] =
                self.accessor(joints, weights.len(), UNSIGNED_BYTE, "VEC4").into();
            attributes["WEIGHTS_0"] = self.vectors(&weights).into();
        }
        Ok(primitive)
    }
}

pub fn encode(parts: &[Part]) -> Result<Vec<u8>, Box<dyn Error>> {
    let swatches = Swatches::of(parts.iter().map(|part| &part.mesh));
    let mut buffer = Buffer::default();
    let (mut nodes, mut meshes) = (Vec::new(), Vec::new());
    for (i, part) in parts.iter().enumerate() {
        nodes.push(json!({ "name": part.name, "mesh": i, "translation": part.joint }));
        let primitive = buffer.primitive(part, &[], &swatches)?;
        meshes.push(json!({ "name": part.name, "primitives": [primitive] }));
    }
    let roots: Vec<_> = (0..parts.len()).collect();
    let scene = json!({ "scenes": [{ "nodes": roots }], "nodes": nodes, "meshes": meshes });
    finish(scene, buffer, &swatches)
}

/// Makes a file of the entries in `scene`, with the material and the buffer that they refer to.
pub fn finish(
    scene: Value,
    mut buffer: Buffer,
    swatches: &Swatches,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let image = buffer.view(swatches.png()?);
    let mut json = json!({
        "asset": { "version": "2.0", "generator": "Everspawn bake" },
        "scene": 0,
        "materials": [{
            "name": "Palette",
            "pbrMetallicRoughness": {
                "baseColorTexture": { "index": 0 },
                "metallicFactor": 0.0,
                "roughnessFactor": 1.0,
            },
        }],
        "textures": [{ "source": 0, "sampler": 0 }],
        "samplers": [{ "magFilter": NEAREST, "minFilter": NEAREST }],
        "images": [{ "bufferView": image, "mimeType": "image/png" }],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{ "byteLength": buffer.bytes.len() }],
    });
    for (key, value) in scene.as_object().into_iter().flatten() {
        json[key] = value.clone();
    }
    let json = serde_json::to_vec(&json)?;
    // The writer works out the length.
    let header = Header { magic: *b"glTF", version: 2, length: 0 };
    Ok(Glb { header, json: json.into(), bin: Some(buffer.bytes.into()) }.to_vec()?)
}
