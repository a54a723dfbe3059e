//! A scene's lights and camera, as the lit shader takes them.

use crate::prelude::*;
use fyrox::{
    core::algebra::{Matrix4, Vector4},
    renderer::{
        bundle::{LightSource, LightSourceKind},
        observer::Observer,
    },
    scene::{Scene, camera::Exposure},
};
use std::f32::consts::PI;

/// As `lit.shader` has it. Those that reach nearest to the camera are taken.
const MOST_LAMPS: usize = 16;
/// The share of light that a matt surface scatters in the engine's own shading.
const SCATTERED: f32 = 0.96;

#[derive(Debug, Default)]
pub(super) struct Lighting {
    pub view_projection: Matrix4<f32>,
    pub exposure: f32,
    pub ambient: Vec3,
    pub to_sun: Vec3,
    pub sunlight: Vec3,
    pub casts_shadows: bool,
    /// Where each point light is, and 1 over the square of its radius.
    pub lamp_places: Vec<Vector4<f32>>,
    pub lamp_colors: Vec<Vec3>,
}

impl Lighting {
    /// Takes one directional light, and the point lights.
    pub fn of(scene: &Scene, camera: &Observer, lights: &[LightSource]) -> Self {
        let options = &scene.rendering_options;
        let ambient = options.ambient_lighting_color.srgb_to_linear_f32().xyz();
        let mut lighting = Self {
            view_projection: camera.position.view_projection_matrix,
            exposure: if let Exposure::Manual(exposure) = camera.exposure { exposure } else { 1.0 },
            ambient: ambient * options.environment_lighting_brightness * SCATTERED,
            to_sun: Vec3::y(),
            ..Self::default()
        };
        let mut lamps = Vec::new();
        for light in lights {
            let color = light.color.srgb_to_linear_f32().xyz() * light.intensity * SCATTERED / PI;
            match light.kind {
                LightSourceKind::Directional { .. } => {
                    lighting.to_sun = light.up_vector.try_normalize(1e-6).unwrap_or(Vec3::y());
                    lighting.sunlight = color;
                    // A low sun's would have no end.
                    lighting.casts_shadows = light.cast_shadows && lighting.to_sun.y > 0.1;
                }
                LightSourceKind::Point { radius, .. } => {
                    let radius = radius * light.local_scale.max();
                    let gap = (light.position - camera.position.translation).norm() - radius;
                    lamps.push((gap, light.position.push(1.0 / (radius * radius)), color));
                }
                LightSourceKind::Spot { .. } | LightSourceKind::Unknown => {}
            }
        }
        lamps.sort_by(|a, b| a.0.total_cmp(&b.0));
        (lighting.lamp_places, lighting.lamp_colors) =
            lamps.into_iter().take(MOST_LAMPS).map(|(_, place, color)| (place, color)).unzip();
        lighting
    }

    /// Whether [`Self::of`] leaves none of some lights out, save for far ones.
    pub fn takes_all(lights: &[LightSource]) -> bool {
        let mut others =
            lights.iter().filter(|it| !matches!(it.kind, LightSourceKind::Point { .. }));
        others.next().is_none_or(|it| matches!(it.kind, LightSourceKind::Directional { .. }))
            && others.next().is_none()
    }
}
