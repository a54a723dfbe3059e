//! Draws sprites straight in the screen's colours, if their shader knows how.

use super::{
    Result,
    cache::{Cache, Canvas, Pictures},
};
use fyrox::{
    core::algebra::Matrix4,
    graphics::{
        buffer::BufferUsage,
        framebuffer::{ResourceBindGroup, ResourceBinding},
        geometry_buffer::GpuGeometryBuffer,
        gpu_program::{GpuProgram, SamplerFallback, SamplerKind, ShaderResourceKind},
        uniform::StaticUniformBuffer,
    },
    material::{
        MaterialResource,
        shader::{RenderPassDefinition, ShaderDefinition},
    },
    renderer::{bundle::RenderDataBundle, framework::GeometryBufferExt},
};

/// It is defined for a fragment shader that has this word in it.
const DISPLAY: &str = "EVERSPAWN_DISPLAY";
const INSTANCE: &str = "fyrox_instanceData";

#[derive(Default)]
pub(super) struct Flat {
    /// By a shader's place in the engine's cache, which is new when the shader is reloaded.
    programs: Cache<usize, GpuProgram>,
    pictures: Pictures,
    pub surfaces: Cache<u64, (GpuGeometryBuffer, [u64; 2])>,
}

fn pass_of(shader: &ShaderDefinition) -> Option<&RenderPassDefinition> {
    shader.passes.iter().find(|it| it.name == "Forward" && it.fragment_shader.0.contains(DISPLAY))
}

impl Flat {
    /// Whether its shader asks for this, and takes only plain textures and its place.
    pub fn can_draw(material: &MaterialResource) -> Option<()> {
        let material = material.state();
        let shader = material.data_ref()?.shader().state();
        let shader = &shader.data_ref()?.definition;
        let are_plain = shader.resources.iter().all(|it| match it.kind {
            ShaderResourceKind::Texture { kind, fallback } => {
                kind == SamplerKind::Sampler2D
                    && fallback == SamplerFallback::White
                    && !it.is_built_in()
            }
            ShaderResourceKind::PropertyGroup(_) => it.name.as_str() == INSTANCE,
        });
        pass_of(shader).filter(|_| are_plain).map(drop)
    }

    /// Call once a frame.
    pub fn age(&mut self) {
        self.programs.age();
        self.pictures.0.age();
        self.surfaces.age();
    }

    pub fn draw(
        &mut self,
        bundle: &RenderDataBundle,
        camera: &Matrix4<f32>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (server, material, surface) =
            (canvas.server, bundle.material.data_ref(), bundle.data.data_ref());
        let shader = material.shader().data_ref();
        let (Some(pass), resources) = (pass_of(&shader.definition), &shader.definition.resources)
        else {
            return Ok(());
        };
        let key = std::sync::Arc::as_ptr(&shader.cache_index).addr();
        let program = self.programs.get(key, &shader.cache_index, || {
            let fragment = format!("#define {DISPLAY}\n{}", pass.fragment_shader.0);
            server.create_program(
                &shader.definition.name,
                pass.vertex_shader.0.clone(),
                0,
                fragment,
                0,
                resources,
            )
        })?;

        let changes = [
            surface.vertex_buffer.modifications_count(),
            surface.geometry_buffer.modifications_count(),
        ];
        let (geometry, sent) = self.surfaces.get(bundle.data.key(), &bundle.data, || {
            Ok((
                GpuGeometryBuffer::from_surface_data(
                    "Flat",
                    &surface,
                    BufferUsage::DynamicDraw,
                    server,
                )?,
                changes,
            ))
        })?;
        if std::mem::replace(sent, changes) != changes {
            geometry.set_buffer_data(0, surface.vertex_buffer.raw_data());
            geometry.set_triangles(surface.geometry_buffer.triangles_ref());
        }

        for instance in &bundle.instances {
            let mut bindings = Vec::new();
            for resource in resources {
                bindings.push(if resource.name.as_str() == INSTANCE {
                    let block = StaticUniformBuffer::<1024>::new()
                        .with(&instance.world_transform)
                        .with(&(camera * instance.world_transform))
                        .with(&0)
                        .with(&false)
                        .with_slice_with_max_size::<f32>(
                            &[],
                            ShaderDefinition::MAX_BLEND_SHAPE_WEIGHT_GROUPS,
                        );
                    ResourceBinding::buffer(
                        &canvas.uniforms.write(block)?,
                        resource.binding,
                        Default::default(),
                    )
                } else {
                    let picture =
                        self.pictures.get(material.texture(resource.name.clone()), canvas)?;
                    ResourceBinding::texture(&picture.texture, &picture.sampler, resource.binding)
                });
            }
            let groups = [ResourceBindGroup { bindings: &bindings }];
            _ = canvas.target.draw(
                geometry,
                canvas.viewport,
                program,
                &pass.draw_parameters,
                &groups,
                instance.element_range,
            )?;
            canvas.draw_calls += 1;
        }
        Ok(())
    }
}
