//! A crowd of sprites. Its mesh never changes: the material's own vertex shader is given corners that
//! are placed from a texture, so the engine draws it in turn, with any material.

use super::{Instance, crowd::bytes};
use crate::prelude::*;
use fyrox::{
    core::{
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    graphics::{
        ElementRange,
        gpu_program::{SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource,
    },
    scene::{
        base::Base,
        dim2::rectangle::RectangleVertex,
        mesh::{
            RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
        },
    },
};

/// Instances in a row of the texture, as `sprites.glsl` has it.
const ROW: usize = 512;
const TEXTURE: &str = "crowdTexture";

/// One of the crowd.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Its middle.
    pub centre: Vec2,
    /// From there to the left edge of its picture.
    pub across: Vec2,
    /// And to the top edge.
    pub up: Vec2,
    /// Places to the right and down in the atlas.
    pub frame: [u8; 2],
    /// Multiplies its picture.
    pub color: Color,
}

impl Quad {
    /// As `sprites.glsl` reads it.
    #[inline]
    pub fn packed(&self) -> Instance {
        let Self { centre, across, up, frame: [right, down], color: Color { r, g, b, a } } = *self;
        let [color, rest] = [[r, g, b], [a, right, down]].map(bytes);
        [centre.x, centre.y, color, rest, across.x, across.y, up.x, up.y]
    }

    fn unpacked([x, y, color, rest, axes @ ..]: Instance) -> Self {
        let [[r, g, b, _], [a, right, down, _]] = [color, rest].map(|it| (it as u32).to_le_bytes());
        Self {
            centre: Vec2::new(x, y),
            across: Vec2::new(axes[0], axes[1]),
            up: Vec2::new(axes[2], axes[3]),
            frame: [right, down],
            color: Color::from_rgba(r, g, b, a),
        }
    }
}

/// The copies of one rectangle that are in view.
#[derive(Clone, Debug)]
pub struct SpriteCrowd {
    original: MaterialResource,
    material: MaterialResource,
    /// The first frame in the atlas.
    pub uv: Rect<f32>,
    surface: SurfaceResource,
    texture: TextureResource,
    count: usize,
}

impl SpriteCrowd {
    /// An empty one. None if the material or its shader is not loaded.
    pub fn new(original: &MaterialResource, uv: Rect<f32>) -> Option<Self> {
        let mut definition =
            original.state().data_ref()?.shader().state().data_ref()?.definition.clone();
        let textures = definition
            .resources
            .iter()
            .filter(|it| matches!(it.kind, ShaderResourceKind::Texture { .. }));
        definition.resources.push(ShaderResourceDefinition {
            binding: textures.map(|it| it.binding + 1).max().unwrap_or(0),
            name: TEXTURE.into(),
            kind: ShaderResourceKind::Texture {
                kind: SamplerKind::Sampler2D,
                fallback: SamplerFallback::White,
            },
        });
        for pass in &mut definition.passes {
            pass.vertex_shader.0 = fed_from_texture(&pass.vertex_shader.0);
        }
        let shader = ShaderResource::new_embedded(Shader { definition, ..Shader::default() });
        let corners = VertexBuffer::new::<RectangleVertex>(0, Vec::new()).ok()?;
        Some(Self {
            original: original.clone(),
            material: MaterialResource::new_embedded(Material::from_shader(shader)),
            uv,
            surface: SurfaceResource::new_embedded(SurfaceData::new(
                corners,
                TriangleBuffer::default(),
            )),
            texture: TextureResource::new_embedded(Texture::default()),
            count: 0,
        })
    }

    /// Replaces them all, with some runs of packed [`Quad`]s.
    pub fn set<'a>(&mut self, runs: impl Iterator<Item = &'a [Instance]> + Clone) {
        self.count = runs.clone().map(<[_]>::len).sum();
        self.add_quads(self.count.next_power_of_two());
        let mut texture = self.texture.data_ref();
        // The size of a frame comes first.
        resize(&mut texture, (1 + self.count).div_ceil(ROW));
        let (mut texels, mut from) = (texture.modify(), 0);
        let mut write = |run: &[Instance]| {
            texels.data_mut()[from..][..size_of_val(run)]
                .copy_from_slice(bytemuck::cast_slice(run));
            from += size_of_val(run);
        };
        write(&[[self.uv.w(), self.uv.h(), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]);
        runs.for_each(write);

        let (original, mut material) = (self.original.state(), self.material.data_ref());
        for (name, binding) in original.data_ref().into_iter().flat_map(Material::bindings) {
            material.bind(name.clone(), binding.clone());
        }
        material.bind(TEXTURE, self.texture.clone());
    }

    /// Those that the GPU has been given.
    pub fn quads(&self) -> Vec<Quad> {
        let texture = self.texture.data_ref();
        let all = texture
            .data()
            .as_chunks::<{ size_of::<Instance>() }>()
            .0
            .iter()
            .skip(1)
            .take(self.count);
        all.map(|it| Quad::unpacked(bytemuck::pod_read_unaligned(it))).collect()
    }

    /// What the GPU is sent after a change: its size in bytes, and a number that changes with it.
    pub fn upload(&self) -> (usize, u64) {
        let texture = self.texture.data_ref();
        (texture.data().len(), texture.modifications_count())
    }

    fn add_quads(&self, total: usize) {
        let surface = &mut *self.surface.data_ref();
        let corner = |[x, y]: [f32; 2]| RectangleVertex {
            position: Vec3::new(x, y, 0.0),
            tex_coord: self.uv.position
                + Vec2::new(1.0 - x, 1.0 - y).component_mul(&self.uv.size) / 2.0,
            color: Color::WHITE,
        };
        let quad = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(corner);
        let firsts = (surface.vertex_buffer.vertex_count()..4 * total as u32).step_by(4);
        if firsts.len() > 0 {
            _ = surface
                .vertex_buffer
                .modify()
                .push_vertices_iter(firsts.clone().flat_map(|_| quad));
            let halves = |first| [[first, first + 1, first + 2], [first, first + 2, first + 3]];
            surface
                .geometry_buffer
                .modify()
                .push_triangles_iter(firsts.flat_map(halves).map(TriangleDefinition));
        }
    }

    pub(super) fn submit(&self, node: &Base, ctx: &mut RenderContext) {
        if self.count > 0 {
            let instance = SurfaceInstanceData {
                world_transform: node.global_transform(),
                element_range: ElementRange::Specific { offset: 0, count: 2 * self.count },
                node_handle: node.handle(),
                ..Default::default()
            };
            let turn = ctx.calculate_sorting_index(node.global_position());
            ctx.storage.push(&self.surface, &self.material, RenderPath::Forward, turn, instance);
        }
    }
}

/// It keeps its place in the renderer's cache, or each old size would stay on the GPU for a while.
fn resize(texture: &mut Texture, rows: usize) {
    let length = rows * ROW * size_of::<Instance>();
    let kind = TextureKind::Rectangle { width: 2 * ROW as u32, height: rows as u32 };
    if texture.data().len() != length
        && let Some(mut new) = Texture::from_bytes(kind, TexturePixelKind::RGBA32F, vec![0; length])
    {
        new.set_minification_filter(TextureMinificationFilter::Nearest);
        new.set_magnification_filter(TextureMagnificationFilter::Nearest);
        new.cache_index = texture.cache_index.clone();
        // The renderer sends it only if this count differs from the last that it saw.
        if texture.modifications_count() == new.modifications_count() + 1 {
            new.modify();
        }
        *texture = new;
    }
}

/// Makes a rectangle's three inputs into variables, which a new `main` sets before it calls the old.
fn fed_from_texture(shader: &str) -> String {
    let (mut source, mut feeding) = (String::from("#define main crowdMain\n"), String::new());
    for statement in shader.split_inclusive(';') {
        let input = statement.rsplit_once("layout").and_then(|(before, declared)| {
            let words: Vec<_> = declared
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .filter(|it| !it.is_empty())
                .collect();
            let ["location", place @ ("0" | "1" | "2"), "in", .., kind, name] = words[..] else {
                return None;
            };
            Some((before, place, kind, name))
        });
        match input {
            Some((before, place, kind, name)) => {
                source += &format!("{before}{kind} {name};");
                feeding += &format!("{name} = {kind}(crowdInput{place});");
            }
            None => source += statement,
        }
    }
    source + "\n" + &include_str!("sprites.glsl").replace("FEEDING", &feeding)
}
