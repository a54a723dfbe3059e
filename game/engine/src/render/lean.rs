//! Draws a scene in one pass. The engine's renderer takes six over each pixel, and one more for each
//! light, which is most of a frame with no GPU.

use super::{
    Result,
    cache::Canvas,
    crowd::{CrowdPass, model_crowds},
    flat::Flat,
    lighting::Lighting,
    lit::{Lit, Output, Paint, bones_of, compile},
};
use crate::prelude::*;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Matrix4, color::Color},
    fxhash::FxHashMap,
    graphics::{
        CompareFunc, DrawParameters, ElementRange,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
    },
    renderer::{
        FrameTextureKind, Renderer, SceneRenderData,
        bundle::{RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::{
            DynamicSurfaceCache,
            shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        },
        observer::{Observer, ObserversCollection},
    },
    scene::{
        EnvironmentLightingSource, Scene, SceneContainer, camera::Exposure, decal::Decal,
        mesh::RenderPath, probe::ReflectionProbe,
    },
};
use std::{any::TypeId, collections::hash_map::Entry};

/// With more meshes for sprites than this, all are made anew. There is one for each depth that has
/// been drawn, and the engine's cache never lets one go.
const MOST_SPRITE_MESHES: usize = 256;

/// The lean renderer.
#[derive(Default)]
pub struct Lean {
    /// An empty scene. The engine stretches its picture over the window, and that is given ours.
    screen: Handle<Scene>,
    picture: Option<(Vec2, GpuFrameBuffer)>,
    lit: Lit,
    flat: Flat,
    sky: Option<RenderPassContainer>,
    sprites: DynamicSurfaceCache,
    /// Those of its last frame, which the engine does not count.
    pub draw_calls: usize,
}

impl std::fmt::Debug for Lean {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Lean").finish_non_exhaustive()
    }
}

/// The one camera of a scene, if nothing calls for the engine's passes.
fn only_camera(scene: &Scene, size: Vec2, renderer: &Renderer) -> Option<Observer> {
    let is_special =
        |node: &Node| node.cast::<Decal>().is_some() || node.cast::<ReflectionProbe>().is_some();
    let mut passes = renderer.render_passes().iter().map(|it| it.borrow().source_type_id());
    if scene.graph.linear_iter().any(is_special)
        || !scene.drawing_context.lines.is_empty()
        || passes.any(|it| it != TypeId::of::<CrowdPass>())
    {
        return None;
    }
    let [camera] = ObserversCollection::from_scene(scene, size).cameras.try_into().ok()?;
    let is_plain = matches!(camera.exposure, Exposure::Manual(_))
        && !camera.color_grading_enabled
        && camera.render_target.is_none();
    is_plain.then_some(camera)
}

fn paint_of(bundle: &RenderDataBundle) -> Option<Paint> {
    let mut instances = bundle.instances.iter();
    let bones = bones_of(bundle);
    let are_plain = instances.all(|it| {
        it.bone_matrices.len() == bones
            && it.element_range == ElementRange::Full
            && it.blend_shapes_weights.iter().all(|&weight| weight == 0.0)
    });
    Paint::of(&bundle.material).filter(|_| are_plain)
}

/// Puts those together that differ only in colour, as debris does.
fn calls_for(bundles: Vec<(&RenderDataBundle, Paint)>) -> Vec<Vec<(&RenderDataBundle, Paint)>> {
    let (mut calls, mut by_surface) = (Vec::<Vec<(_, Paint)>>::new(), FxHashMap::default());
    for (bundle, paint) in bundles {
        let own: &mut Vec<usize> =
            by_surface.entry((bundle.data.key(), bones_of(bundle))).or_default();
        match own.iter().find(|&&call| calls[call][0].1.is_like(&paint)) {
            Some(&call) => calls[call].push((bundle, paint)),
            None => {
                own.push(calls.len());
                calls.push(vec![(bundle, paint)]);
            }
        }
    }
    calls
}

/// A clear colour as the engine shows it, which takes it for light.
fn displayed(color: Color, exposure: f32) -> Color {
    let light = color.as_frgb();
    let x = light.dot(&Vec3::new(0.2126, 0.7152, 0.0722)) * exposure;
    Color::from(light * exposure * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14))
        .linear_to_srgb()
}

impl Lean {
    /// Draws a scene at some size for the coming frame. False, with nothing drawn, if the scene has
    /// something that only the engine can draw.
    pub fn draw(
        &mut self,
        scene: Handle<Scene>,
        size: Vec2,
        scenes: &mut SceneContainer,
        renderer: &mut Renderer,
        assets: &ResourceManager,
    ) -> Result<bool> {
        self.hide(scenes);
        let scene = &scenes[scene];
        let Some(camera) = only_camera(scene, size, renderer) else { return Ok(false) };
        if self.flat.surfaces.len() > MOST_SPRITE_MESHES {
            (self.sprites, self.flat.surfaces) = Default::default();
        }
        self.sprites.clear();
        let list = RenderDataBundleStorage::from_graph(
            &scene.graph,
            camera.render_mask,
            0.0,
            &camera.position,
            "GBuffer".into(),
            RenderDataBundleStorageOptions { collect_lights: true },
            &mut self.sprites,
        );
        let (flat, solid): (Vec<_>, Vec<_>) =
            list.bundles.iter().partition(|it| it.render_path == RenderPath::Forward);
        // The nearest come first, and hide the others' pixels before those are shaded.
        let solid: Option<Vec<_>> =
            solid.into_iter().rev().map(|it| Some((it, paint_of(it)?))).collect();
        let is_lit_plainly = Lighting::takes_all(&list.light_sources)
            && matches!(
                scene.rendering_options.environment_lighting_source,
                EnvironmentLightingSource::AmbientColor
            );
        let Some(solid) = solid.filter(|solid| solid.is_empty() || is_lit_plainly) else {
            return Ok(false);
        };
        if flat.iter().any(|it| Flat::can_draw(&it.material).is_none()) {
            return Ok(false);
        }

        let target = self.picture(size, renderer)?;
        let server = renderer.server.clone();
        server.invalidate_resource_bindings_cache();
        renderer.uniform_buffer_cache.mark_all_unused();
        let mut canvas = Canvas {
            server: &*server,
            target: &target,
            viewport: camera.viewport,
            textures: &mut renderer.texture_cache,
            uniforms: &mut renderer.uniform_buffer_cache,
            stock: &renderer.renderer_resources,
            assets,
            draw_calls: 0,
        };
        let lighting = Lighting::of(scene, &camera, &list.light_sources);
        let clear = displayed(
            scene.rendering_options.clear_color.unwrap_or(Color::BLACK),
            lighting.exposure,
        );
        target.clear(camera.viewport, Some(clear), Some(1.0), Some(0));
        for bundles in calls_for(solid) {
            self.lit.draw_bundles(&bundles, &lighting, &mut canvas)?;
        }
        for crowd in model_crowds(&scene.graph) {
            self.lit.draw_crowd(crowd, Output::Display, &lighting, &mut canvas)?;
        }
        self.draw_sky(scene, &camera, lighting.exposure, &mut canvas)?;
        for bundle in flat {
            self.flat.draw(bundle, &lighting.view_projection, &mut canvas)?;
        }
        self.draw_calls = canvas.draw_calls;
        self.lit.age();
        self.flat.age();
        self.show(target, scenes, renderer)?;
        Ok(true)
    }

    /// Takes its picture off the window.
    pub fn hide(&mut self, scenes: &mut SceneContainer) {
        self.draw_calls = 0;
        if scenes.is_valid_handle(self.screen) {
            *scenes[self.screen].enabled = false;
        }
    }

    fn picture(&mut self, size: Vec2, renderer: &Renderer) -> Result<GpuFrameBuffer> {
        if let Some((_, picture)) = self.picture.as_ref().filter(|(made_for, _)| *made_for == size)
        {
            return Ok(picture.clone());
        }
        let server = renderer.graphics_server();
        let texture =
            |kind| server.create_2d_render_target("Lean", kind, size.x as usize, size.y as usize);
        let picture = server.create_frame_buffer(
            Some(Attachment::depth_stencil(texture(PixelKind::D24S8)?)),
            vec![Attachment::color(texture(PixelKind::RGBA8)?)],
        )?;
        Ok(self.picture.insert((size, picture)).1.clone())
    }

    fn draw_sky(
        &mut self,
        scene: &Scene,
        camera: &Observer,
        exposure: f32,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let sky = scene.skybox_ref().and_then(|it| it.cubemap_ref());
        let Some(sky) = sky.and_then(|it| canvas.textures.get(canvas.server, canvas.assets, it))
        else {
            return Ok(());
        };
        let program = match &mut self.sky {
            Some(program) => program,
            none => none.insert(compile(include_str!("sky.shader"), &[], canvas.server)?),
        };
        let from_the_eye = camera.position.view_projection_matrix
            * Matrix4::new_translation(&camera.position.translation);
        let to_scene = from_the_eye.try_inverse().unwrap_or_default();
        let properties =
            PropertyGroup::from([property("toScene", &to_scene), property("exposure", &exposure)]);
        let material = RenderMaterial::from([
            binding("sky", (&sky.gpu_texture, &canvas.stock.linear_clamp_sampler)),
            binding("properties", &properties),
        ]);
        let behind_all = DrawParameters {
            cull_face: None,
            depth_write: false,
            depth_test: Some(CompareFunc::LessOrEqual),
            ..Default::default()
        };
        canvas.draw_calls += 1;
        let (quad, whole) = (&canvas.stock.quad, ElementRange::Full);
        program
            .run_pass(
                1,
                &"Only".into(),
                canvas.target,
                quad,
                canvas.viewport,
                &material,
                canvas.uniforms,
                whole,
                Some(&behind_all),
            )
            .map(drop)
    }

    fn show(
        &mut self,
        picture: GpuFrameBuffer,
        scenes: &mut SceneContainer,
        renderer: &mut Renderer,
    ) -> Result<()> {
        if !scenes.is_valid_handle(self.screen) {
            let mut screen = Scene::new();
            screen.set_skybox(None);
            self.screen = scenes.add(screen);
        }
        *scenes[self.screen].enabled = true;
        let (width, height) = renderer.get_frame_size();
        let data = match renderer.scene_data_map.entry(self.screen) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(SceneRenderData::new(
                &*renderer.server,
                Vec2::repeat(1.0),
                FrameTextureKind::Rectangle,
            )?),
        };
        // The engine would make its buffers anew at the window's size, though with no camera it uses none.
        (data.scene_data.gbuffer.width, data.scene_data.gbuffer.height) =
            (width as i32, height as i32);
        data.scene_data.ldr_scene_framebuffer = picture;
        Ok(())
    }
}
