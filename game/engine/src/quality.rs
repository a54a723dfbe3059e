//! The graphics qualities, and finding the best that a machine can draw.

use crate::prelude::*;
use fyrox::{
    core::algebra::{Matrix4, UnitQuaternion},
    engine::GraphicsContext,
    plugin::PluginContext,
    renderer::{QualitySettings, ShadowMapPrecision},
    resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode},
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};

/// The time in which the trial scene must be drawn. A level takes about twice as long.
const TRIAL_BUDGET: Duration = Duration::from_millis(10);
/// The first frames compile shaders and wake the GPU.
const TRIAL_FRAMES: usize = 3;

/// How much work a frame takes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum_macros::AsRefStr,
    strum_macros::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// No shadows, few pixels, and the [lean](crate::render::Lean) renderer. For a machine with no GPU.
    Lowest,
    /// No shadows, and at most the pixels of 1280 by 720.
    Low,
    /// Hard shadows.
    Medium,
    /// Soft shadows and smooth edges.
    High,
}

impl Quality {
    /// Sets the renderer, if there is one. Flat art has no use for its other effects.
    pub fn apply(self, graphics: &mut GraphicsContext) -> GameResult {
        let (mut settings, is_high) = (QualitySettings::low(), self == Self::High);
        let shadows = &mut settings.csm_settings;
        shadows.enabled = matches!(self, Self::Medium | Self::High);
        shadows.size = if is_high { 2048 } else { 1024 };
        (shadows.pcf, shadows.precision) = (is_high, ShadowMapPrecision::Full);
        settings.fxaa = is_high;
        if let GraphicsContext::Initialized(graphics) = graphics {
            graphics.renderer.set_quality_settings(&settings)?;
        }
        Ok(())
    }

    /// The size at which a level is drawn, to be stretched over a window. None for its own size.
    pub fn reduced_size(self, window: Vec2, is_3d: bool) -> Option<Vec2> {
        let most_pixels = match self {
            Self::Lowest if is_3d => 512.0 * 288.0,
            Self::Lowest => 800.0 * 600.0,
            Self::Low => 1280.0 * 720.0,
            Self::Medium | Self::High => return None,
        };
        let share = (most_pixels / window.product()).sqrt();
        (share < 1.0).then(|| (window * share).map(|side| side.round().max(1.0)))
    }

    /// Draws a trial scene out of sight at each quality in turn, and gives the best one that was
    /// quick enough. None with no window.
    pub fn measure(ctx: &mut PluginContext) -> Option<Self> {
        let GraphicsContext::Initialized(graphics) = &*ctx.graphics_context else { return None };
        let window = graphics.renderer.get_frame_bounds();
        let scene = ctx.scenes.add(trial_scene());
        let quick = [Self::Low, Self::Medium, Self::High]
            .into_iter()
            .take_while(|quality| quality.is_quick(scene, window, ctx) == Some(true));
        let best = quick.last().unwrap_or(Self::Lowest);
        ctx.scenes.remove(scene);
        Some(best)
    }

    fn is_quick(self, trial: Handle<Scene>, window: Vec2, ctx: &mut PluginContext) -> Option<bool> {
        self.apply(ctx.graphics_context).ok()?;
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
        let (scene, size) =
            (&mut ctx.scenes[trial], self.reduced_size(window, true).unwrap_or(window));
        scene.rendering_options.render_target = Some(render_target(size));
        scene.update(size, DT, Default::default());
        Some((0..TRIAL_FRAMES).any(|_| {
            let (start, renderer) = (Instant::now(), &mut graphics.renderer);
            let drawn = renderer.render_scene(trial, scene, 0.0, DT, ctx.resource_manager).is_ok();
            renderer.graphics_server().finish();
            drawn && start.elapsed() < TRIAL_BUDGET
        }))
    }
}

/// A picture of this many pixels for a scene to be drawn into.
pub fn render_target(size: Vec2) -> TextureResource {
    let target = TextureResource::new_render_target(size.x as u32, size.y as u32);
    // When it is stretched, each edge would blend with the opposite one.
    target.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    target.data_ref().set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    target
}

/// A sunlit ball that fills the view.
fn trial_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    let sun = DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new()))
        .build(&mut scene.graph);
    scene.graph[sun].set_rotation(UnitQuaternion::from_axis_angle(&Vec3::x_axis(), -0.8));
    let place = Matrix4::new_translation(&Vec3::new(0.0, 0.0, 11.0));
    let ball = SurfaceResource::new_embedded(SurfaceData::make_sphere(64, 64, 10.0, &place));
    MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(vec![SurfaceBuilder::new(ball).build()])
        .build(&mut scene.graph);
    scene
}
