//! The node that draws many copies of one sprite or model.

use super::{
    Figure, SpriteCrowd,
    cache::Canvas,
    lighting::Lighting,
    lit::{Lit, Output},
};
use crate::prelude::*;
use fyrox::{
    core::{
        math::aabb::AxisAlignedBoundingBox,
        type_traits::prelude::{ComponentProvider, TypeUuidProvider},
    },
    renderer::{
        RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        bundle::RenderContext,
    },
    scene::{
        base::Base,
        node::{NodeTrait, RdcControlFlow},
    },
};
use std::{
    any::TypeId,
    cell::RefCell,
    ops::{Deref, DerefMut},
    rc::Rc,
    sync::Arc,
};

/// All that the GPU is sent of one member of a crowd.
pub type Instance = [f32; 8];

/// Three bytes as a number, which holds them exactly.
#[inline]
pub(super) fn bytes([low, middle, high]: [u8; 3]) -> f32 {
    i32::from_le_bytes([low, middle, high, 0]) as f32
}

/// The copies of one model that are in view.
#[derive(Clone, Debug)]
pub struct ModelCrowd {
    /// What each is.
    pub figure: Arc<Figure>,
    /// Those that are drawn whole, and those that are so small that they are drawn coarse.
    pub instances: [Vec<Instance>; 2],
    /// Change it with them. They are sent only then.
    pub revision: u64,
    /// Whether the sun gives them shadows.
    pub casts_shadows: bool,
}

/// A node that lasts only for a run, and is never saved.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d7c1e92-84b3-4f6a-9c05-e3a8b71d4f26")]
#[reflect(derived_type = "Node")]
pub struct Crowd {
    base: Base,
    /// They lie at its place, and take their turn among the scene's other sprites.
    #[reflect(hidden)]
    #[visit(skip)]
    pub sprites: Option<SpriteCrowd>,
    /// See [`draw_model_crowds`].
    #[reflect(hidden)]
    #[visit(skip)]
    pub models: Option<ModelCrowd>,
}

impl Deref for Crowd {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Crowd {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Crowd {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        if let Some(sprites) = &self.sprites
            && self.should_be_rendered(None, ctx.render_mask)
            && !fyrox::renderer::is_shadow_pass(ctx.render_pass_name)
        {
            sprites.submit(self, ctx);
        }
        RdcControlFlow::Continue
    }
}

pub(super) fn model_crowds(graph: &Graph) -> impl Iterator<Item = &ModelCrowd> {
    graph.linear_iter().filter_map(|node| node.cast::<Crowd>()?.models.as_ref())
}

/// Makes the engine's renderer draw crowds of models, after all else that is lit. It has no other way
/// to draw a mesh many times in one call.
pub fn draw_model_crowds(renderer: &mut Renderer) {
    renderer.add_render_pass(Rc::new(RefCell::new(CrowdPass::default())));
}

#[derive(Default)]
pub(super) struct CrowdPass(Lit);

impl SceneRenderPass for CrowdPass {
    fn on_hdr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> super::Result<RenderPassStatistics> {
        let mut canvas = Canvas {
            server: ctx.server,
            target: ctx.framebuffer,
            viewport: ctx.observer.viewport,
            textures: ctx.texture_cache,
            uniforms: ctx.uniform_buffer_cache,
            stock: ctx.renderer_resources,
            assets: ctx.resource_manager,
            draw_calls: 0,
        };
        let lighting = Lighting::of(ctx.scene, ctx.observer, &ctx.bundle_storage.light_sources);
        let has_shadows = ctx.quality_settings.csm_settings.enabled && lighting.casts_shadows;
        for output in [Output::Shadow, Output::Linear] {
            for crowd in model_crowds(&ctx.scene.graph) {
                if output != Output::Shadow || (has_shadows && crowd.casts_shadows) {
                    self.0.draw_crowd(crowd, output, &lighting, &mut canvas)?;
                }
            }
        }
        self.0.age();
        Ok(RenderPassStatistics { draw_calls: canvas.draw_calls, ..Default::default() })
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
