//! The `CameraRig` script, which fits a 2D level to any window.

use crate::{engine::script, prelude::*};
use fyrox::scene::camera::{Camera, Projection};

script! {
    /// Zooms the orthographic camera that it is on to suit the window.
    CameraRig = "59d7b3a8-e2f4-4c61-a85d-b6139e7c42f5" {
        /// Metres from the centre, across and up, that are always in view.
        view: Vec2 = Vec2::new(11.0, 6.0),
        /// Metres from the centre beyond which a very wide or tall window shows bars.
        limit: Vec2 = Vec2::new(12.0, 9.0),
        /// Keeps the player in the centre.
        follows: bool = false,
    }
}

impl ScriptTrait for CameraRig {}

/// The part of the level that a window shows. It has no bearing on the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// The point in the middle of the window, as (right, up).
    pub centre: Vec2,
    /// Metres from there to the window's edges or the bars.
    pub half: Vec2,
    /// Pixels in a metre.
    pub zoom: f32,
}

impl CameraRig {
    /// Fits the camera on `node` to a window of this many pixels.
    pub(crate) fn fit(
        graph: &mut Graph,
        node: Handle<Node>,
        player: Option<Vec3>,
        window: Vec2,
    ) -> Option<Frame> {
        let rig = graph.try_get_node(node).ok()?.try_get_script::<Self>()?;
        let zoom = window.component_div(&rig.view.sup(&Vec2::repeat(0.1))).min() / 2.0;
        let whole = window / (2.0 * zoom);
        let half = whole.inf(&rig.limit.sup(&rig.view));
        if let Some(player) = player.filter(|_| *rig.follows) {
            let depth = graph[node].local_transform().position().z;
            graph[node].set_position(Vec3::new(player.x, player.y, depth));
            graph.update_hierarchical_data_for_descendants(node);
        }
        let camera = graph[node].cast_mut::<Camera>()?;
        if let Projection::Orthographic(projection) = camera.projection_mut() {
            projection.vertical_size = whole.y;
        }
        // The engine does this only while the scene runs, and a paused window can be resized.
        camera.calculate_matrices(window);
        let at = camera.global_position();
        Some(Frame { centre: Vec2::new(-at.x, at.y), half, zoom })
    }
}

impl Frame {
    /// The point, as (right, up), under a pixel of the window.
    pub fn under(&self, pixel: Vec2, window: Vec2) -> Vec2 {
        let from_middle = (pixel - window / 2.0) / self.zoom;
        self.centre + Vec2::new(from_middle.x, -from_middle.y)
    }
}
