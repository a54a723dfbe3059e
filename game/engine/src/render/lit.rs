//! Draws all the copies of a mesh in one call, lit as they are drawn.

use super::{
    ModelCrowd, Result,
    cache::{Cache, Canvas, Pictures},
    figure::rows_of,
    lighting::Lighting,
    shape::Shape,
};
use crate::prelude::*;
use fyrox::{
    core::{algebra::Vector4, color::Color},
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, CompareFunc, CullFace, DrawParameters,
        StencilAction, StencilFunc, StencilOp,
        error::FrameworkError,
        geometry_buffer::GpuGeometryBuffer,
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        server::GraphicsServer,
    },
    material::{
        MaterialProperty, MaterialResource,
        shader::{Shader, ShaderResource, ShaderResourceExtension},
    },
    renderer::{
        bundle::RenderDataBundle,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    resource::{gltf::material::GLTF_SHADER, texture::TextureResource},
};
use std::sync::Arc;

/// What is taken from a material that has one of the engine's own shaders.
#[derive(Clone, PartialEq)]
pub(super) struct Paint {
    texture: Option<TextureResource>,
    color: Vector4<f32>,
    uv_scale: Vec2,
    emission: Vec3,
    emission_texture: Option<TextureResource>,
    has_two_sides: bool,
}

impl Paint {
    pub fn of(material: &MaterialResource) -> Option<Self> {
        let state = material.state();
        let material = state.data_ref()?;
        let is_gltf = *material.shader() == GLTF_SHADER.resource;
        let has_two_sides = *material.shader() == ShaderResource::standard_twosides();
        if !is_gltf && !has_two_sides && *material.shader() != ShaderResource::standard() {
            return None;
        }
        let setting = |name: &str| material.property_group_ref("properties")?.property_ref(name);
        let emission_texture = material.texture("emissionTexture");
        let emission = setting("emissionStrength").and_then(MaterialProperty::as_vector3);
        Some(Self {
            texture: material.texture("diffuseTexture"),
            color: setting("diffuseColor")
                .and_then(MaterialProperty::as_color)
                .unwrap_or(Color::WHITE)
                .as_frgba(),
            uv_scale: setting("texCoordScale")
                .and_then(MaterialProperty::as_vector2)
                .unwrap_or(Vec2::repeat(1.0)),
            // With no texture for it, only a glTF material glows.
            emission: emission.unwrap_or(Vec3::repeat(2.0))
                * f32::from(is_gltf || emission_texture.is_some()),
            emission_texture,
            has_two_sides,
        })
    }

    /// Whether one call can draw both. Each copy has its own colour.
    pub fn is_like(&self, other: &Self) -> bool {
        *other == Self { color: other.color.xyz().push(self.color.w), ..self.clone() }
    }
}

/// What the picture holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Output {
    /// Light, for the engine to tone.
    Linear,
    /// The colours on the screen.
    Display,
    /// Light, which loses the sun's share where a crowd shades the level of its feet.
    Shadow,
}

/// Some copies of a shape that have been sent.
struct Copies {
    geometry: GpuGeometryBuffer,
    count: usize,
    film: Option<GpuTexture>,
    is_crowd: bool,
    is_skinned: bool,
}

/// Compiles one of the shaders here, with some names defined.
pub(super) fn compile(
    text: &str,
    names: &[&str],
    server: &dyn GraphicsServer,
) -> Result<RenderPassContainer> {
    let mut shader =
        Shader::from_string(text).map_err(|it| FrameworkError::Custom(it.to_string()))?;
    let defines: String = names.iter().map(|name| format!("#define {name}\n")).collect();
    for pass in &mut shader.definition.passes {
        pass.vertex_shader.0.insert_str(0, &defines);
        pass.fragment_shader.0.insert_str(0, &(defines.clone() + include_str!("display.glsl")));
    }
    RenderPassContainer::new(server, &shader)
}

pub(super) fn bones_of(bundle: &RenderDataBundle) -> usize {
    bundle.instances.first().map_or(0, |it| it.bone_matrices.len())
}

fn film_of(
    joints: &[[[f32; 4]; 3]],
    frames: usize,
    server: &dyn GraphicsServer,
) -> Result<GpuTexture> {
    server.create_texture(GpuTextureDescriptor {
        name: "Film",
        kind: GpuTextureKind::Rectangle { width: 3 * joints.len() / frames, height: frames },
        pixel_kind: PixelKind::RGBA32F,
        data: Some(bytemuck::cast_slice(joints)),
        ..Default::default()
    })
}

#[derive(Default)]
pub(super) struct Lit {
    programs: fyrox::fxhash::FxHashMap<Vec<&'static str>, RenderPassContainer>,
    pictures: Pictures,
    /// By a surface, and how often its vertices and triangles have been changed.
    surfaces: Cache<u64, (GpuGeometryBuffer, [u64; 2])>,
    /// By a figure, its part and its level of detail, with the revision that was sent.
    parts: Cache<[usize; 3], (GpuGeometryBuffer, Option<u64>)>,
    films: Cache<usize, GpuTexture>,
}

impl Lit {
    /// Call once a frame.
    pub fn age(&mut self) {
        self.pictures.0.age();
        self.surfaces.age();
        self.parts.age();
        self.films.age();
    }

    /// Draws the meshes of some nodes, which have one surface and [like](Paint::is_like) paints.
    pub fn draw_bundles(
        &mut self,
        bundles: &[(&RenderDataBundle, Paint)],
        lighting: &Lighting,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let [(bundle, paint), ..] = bundles else { return Ok(()) };
        let (server, surface, bones) = (canvas.server, bundle.data.data_ref(), bones_of(bundle));
        let changes = [
            surface.vertex_buffer.modifications_count(),
            surface.geometry_buffer.modifications_count(),
        ];
        let send = || {
            let mut shape = Shape::default();
            shape.add(&surface, 0, bones);
            Ok((shape.send(4, server)?, changes))
        };
        let sent = self.surfaces.get(bundle.data.key(), &bundle.data, send)?;
        if sent.1 != changes {
            *sent = send()?;
        }
        let instances = || {
            bundles
                .iter()
                .flat_map(|(bundle, paint)| bundle.instances.iter().map(|it| (it, paint.color)))
        };
        let packed = instances().map(|(instance, color)| {
            let [first, second, third] = rows_of(&instance.world_transform);
            [first, second, third, color.into()]
        });
        let (geometry, count) = (sent.0.clone(), instances().count());
        geometry.set_buffer_data_of_type(1, &packed.collect::<Vec<_>>());
        let joints: Vec<_> =
            instances().flat_map(|(it, _)| &it.bone_matrices).map(rows_of).collect();
        let film = (bones > 0).then(|| film_of(&joints, count, server)).transpose()?;
        let copies = Copies { geometry, count, film, is_crowd: false, is_skinned: bones > 0 };
        self.draw(&copies, paint, Output::Display, lighting, canvas)
    }

    pub fn draw_crowd(
        &mut self,
        ModelCrowd { figure, instances, revision, .. }: &ModelCrowd,
        output: Output,
        lighting: &Lighting,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (server, key) = (canvas.server, Arc::as_ptr(figure).addr());
        for (detail, instances) in instances.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            for (index, part) in figure.parts.iter().enumerate() {
                let Some(paint) = Paint::of(&part.material) else { continue };
                let film = self
                    .films
                    .get(key, figure, || film_of(&figure.film, figure.frames(), server))?;
                let send = || Ok((part.shapes[detail].send(2, server)?, None));
                let (geometry, sent) = self.parts.get([key, index, detail], figure, send)?;
                if sent.replace(*revision) != Some(*revision) {
                    geometry.set_buffer_data_of_type(1, instances);
                }
                let copies = Copies {
                    geometry: geometry.clone(),
                    count: instances.len(),
                    film: Some(film.clone()),
                    is_crowd: true,
                    is_skinned: figure.is_skinned,
                };
                self.draw(&copies, &paint, output, lighting, canvas)?;
            }
        }
        Ok(())
    }

    fn draw(
        &mut self,
        copies: &Copies,
        paint: &Paint,
        output: Output,
        lighting: &Lighting,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let picture = self.pictures.get(paint.texture.clone(), canvas)?;
        let glow = self.pictures.get(paint.emission_texture.clone(), canvas)?;
        // A software renderer pays for each branch, taken or not.
        let names = [
            ("CROWD", copies.is_crowd),
            ("SKINNED", copies.is_skinned),
            ("HOLES", picture.has_holes || paint.color.w < 0.5),
            ("GLOW_MAP", paint.emission_texture.is_some()),
            ("LAMPS", !lighting.lamp_places.is_empty()),
            ("DISPLAY", output == Output::Display),
            ("SHADOW", output == Output::Shadow),
        ];
        let names: Vec<_> = names.into_iter().filter(|(_, is_on)| *is_on).map(|it| it.0).collect();
        if !self.programs.contains_key(&names) {
            let program = compile(include_str!("lit.shader"), &names, canvas.server)?;
            self.programs.insert(names.clone(), program);
        }
        let lamps = lighting.lamp_places.len() as i32;
        let properties = PropertyGroup::from([
            property("viewProjection", &lighting.view_projection),
            property("color", &paint.color),
            property("uvScale", &paint.uv_scale),
            property("emission", &paint.emission),
            property("ambient", &lighting.ambient),
            property("toSun", &lighting.to_sun),
            property("sunlight", &lighting.sunlight),
            property("exposure", &lighting.exposure),
            property("lamps", &lamps),
            property("lampPlaces", lighting.lamp_places.as_slice()),
            property("lampColors", lighting.lamp_colors.as_slice()),
        ]);
        let film = copies.film.as_ref().unwrap_or(&canvas.stock.black_dummy);
        let material = RenderMaterial::from([
            binding("diffuseTexture", (&picture.texture, &picture.sampler)),
            binding("emissionTexture", (&glow.texture, &glow.sampler)),
            binding("film", (film, &canvas.stock.nearest_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let cull_face = (!paint.has_two_sides).then_some(CullFace::Back);
        let usual = DrawParameters { cull_face, ..Default::default() };
        _ = self.programs[&names].run_pass(
            copies.count,
            &"Only".into(),
            canvas.target,
            &copies.geometry,
            canvas.viewport,
            &material,
            canvas.uniforms,
            Default::default(),
            Some(&if output == Output::Shadow { shading(usual) } else { usual }),
        )?;
        canvas.draw_calls += 1;
        Ok(())
    }
}

/// Multiplies each pixel, and only once.
fn shading(usual: DrawParameters) -> DrawParameters {
    DrawParameters {
        depth_write: false,
        stencil_test: Some(StencilFunc { func: CompareFunc::Equal, ref_value: 0, mask: u32::MAX }),
        stencil_op: StencilOp { zpass: StencilAction::Incr, ..Default::default() },
        blend: Some(BlendParameters {
            func: BlendFunc::new(BlendFactor::Zero, BlendFactor::SrcColor),
            ..Default::default()
        }),
        ..usual
    }
}
