//! The `CameraRig` script, and what the window shows through it.

use crate::prelude::*;
use fyrox::{
    core::algebra::{Matrix4, UnitQuaternion},
    scene::camera::{Camera, Projection},
};

/// Metres that an orbiting camera keeps from walls.
const CLEARANCE: f32 = 0.25;

script! {
    /// Places the camera that it is on, and fits a 2D view to the window.
    CameraRig = "59d7b3a8-e2f4-4c61-a85d-b6139e7c42f5" {
        /// Where the camera is.
        mount: Mount = Mount::Fixed,
        /// 2D: metres from the centre, across and up, that are always in view.
        view: Vec2 = Vec2::new(11.0, 6.0),
        /// 2D: metres from the centre beyond which a very wide or tall window shows bars.
        limit: Vec2 = Vec2::new(12.0, 9.0),
        /// 3D: degrees that it turns for each pixel that the mouse moves.
        #[reflect(min_value = 0.0, step = 0.01)]
        sensitivity: f32 = 0.15,
    }
}

choice! {
    /// Where a camera is.
    Mount = "f7a29c54-1d86-4b3e-95a7-c3e68d21f4b9" {
        /// 2D: where it was placed.
        #[default]
        Fixed,
        /// 2D: over the player.
        Over,
        /// 3D: it orbits the player, or with no distance looks through their eyes.
        Orbit {
            /// Metres from the player.
            distance: f32,
            /// Metres above their feet that it orbits around.
            height: f32,
        },
    }
}

/// What the window shows. It has no bearing on the game, except through the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// 2D: the point in the middle of the window, as (right, up).
    pub centre: Vec2,
    /// 2D: metres from there to the window's edges or the bars.
    pub half: Vec2,
    /// 2D: pixels in a metre; 0 in 3D.
    pub zoom: f32,
    /// 3D: radians that the camera is turned to the left of +Z, and up.
    pub gaze: Vec2,
    /// Where the camera is.
    pub eye: Vec3,
    pub(crate) projection: Matrix4<f32>,
}

impl CameraRig {
    /// Whether the mouse turns the camera.
    pub fn orbits(&self) -> bool {
        matches!(*self.mount, Mount::Orbit { .. })
    }

    /// A gaze turned by some radians, no further up or down than the rig goes.
    pub fn turned(&self, gaze: Vec2, by: Vec2) -> Vec2 {
        let is_outside = matches!(*self.mount, Mount::Orbit { distance, .. } if distance > 0.0);
        let (lowest, highest) = if is_outside { (-1.1, 0.05) } else { (-1.45, 1.45) };
        Vec2::new((gaze.x + by.x) % std::f32::consts::TAU, (gaze.y + by.y).clamp(lowest, highest))
    }

    /// Places the camera on `node` for a window of this many pixels.
    pub(crate) fn fit(
        &self,
        camera: &mut Node,
        frame: &mut Frame,
        player: Option<Vec3>,
        window: Vec2,
        world: &World,
    ) {
        match (*self.mount, player) {
            (Mount::Over, Some(player)) => {
                let layer = camera.local_transform().position().z;
                camera.set_position(Vec3::new(player.x, player.y, layer));
            }
            (Mount::Orbit { distance, height }, Some(player)) => {
                // It goes up from inside the player and then back, and stops at a roof or a wall.
                let free = |from, way, length: f32| {
                    let wall = world.terrain.sweep(from, way, length, CLEARANCE);
                    from + way * wall.map_or(length, |wall| (wall - 0.05).max(0.0))
                };
                let (low, forwards) = (height.min(2.0 * CLEARANCE), frame.forwards());
                let pivot = free(player + Vec3::y() * low, Vec3::y(), height - low);
                camera.set_position(free(pivot, -forwards, distance));
                camera.set_rotation(UnitQuaternion::face_towards(&forwards, &Vec3::y()));
            }
            _ => {}
        }
        if let Some(Projection::Orthographic(projection)) =
            camera.cast_mut::<Camera>().map(Camera::projection_mut)
        {
            let view = self.view.sup(&Vec2::repeat(0.1)) * world.width();
            frame.zoom = window.component_div(&view).min() / 2.0;
            let whole = window / (2.0 * frame.zoom);
            frame.half = whole.inf(&view.sup(&(*self.limit * world.width())));
            projection.vertical_size = whole.y;
        }
    }
}

impl Frame {
    /// Takes the view from a camera that has been placed.
    pub(crate) fn read(&mut self, camera: &mut Camera, window: Vec2) {
        // The engine does this only while the scene runs, and a paused window can be resized.
        camera.calculate_matrices(window);
        (self.eye, self.projection) = (camera.global_position(), camera.view_projection_matrix());
        self.centre = Vec2::new(-self.eye.x, self.eye.y);
    }

    /// 2D: the point, as (right, up), under a pixel of the window.
    pub fn under(&self, pixel: Vec2, window: Vec2) -> Vec2 {
        let from_middle = (pixel - window / 2.0) / self.zoom;
        self.centre + Vec2::new(from_middle.x, -from_middle.y)
    }

    /// 3D: the unit direction that the camera looks in.
    pub fn forwards(&self) -> Vec3 {
        let ((left, ahead), (up, level)) =
            (maths::sin_cos(self.gaze.x), maths::sin_cos(self.gaze.y));
        Vec3::new(left * level, up, ahead * level)
    }

    /// The reverse of [`Self::forwards`].
    pub fn gaze_along(direction: Vec3) -> Vec2 {
        Vec2::new(
            maths::atan2(direction.x, direction.z),
            maths::atan2(direction.y, direction.xz().norm()),
        )
    }

    /// Where a point shows, from -1 to 1 across and up the window, and whether it is in front.
    pub fn project(&self, point: Vec3) -> (Vec2, bool) {
        let clip = self.projection * point.push(1.0);
        (clip.xy() / clip.w.abs().max(1e-4), clip.w > 0.0)
    }
}
