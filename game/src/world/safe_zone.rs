//! The `SafeZone` script.

use super::Circle;
use crate::{actor::Plane, prelude::*};

script! {
    /// A circle that roaming enemies do not enter, and in which the player is left alone.
    SafeZone = "a1d85c39-7e62-4f4b-8c93-5b27e6f4d1a8" {
        /// Metres from this node.
        #[reflect(min_value = 0.5, step = 0.5)]
        radius: f32 = 6.0,
    }
}

crate::engine::settings_scripts!(SafeZone);

impl SafeZone {
    /// Those on enabled nodes.
    pub fn all_in(graph: &Graph, plane: Plane) -> Vec<Circle> {
        let circle = |node: &Node| {
            Some(Circle {
                centre: plane.sense(node.global_position()),
                radius: *node.try_get_script::<Self>()?.radius,
            })
        };
        graph.linear_iter().filter(|node| node.is_globally_enabled()).filter_map(circle).collect()
    }
}
