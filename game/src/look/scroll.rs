//! The `Scroll` script, for backgrounds.

use crate::prelude::*;
use fyrox::scene::dim2::rectangle::Rectangle;

rule! {
    /// Moves a repeating picture down the rectangle that it is on.
    Scroll = "28b5d9f3-c746-4a18-9e2b-f4a61c83d57e" {
        /// Metres a second.
        #[reflect(step = 0.5)]
        speed: f32 = 2.0,
    }
}

impl Rule for Scroll {
    const IS_PART: bool = true;

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, _: &Actor, _: &World) {
        let Some(quad) = graph[node].cast_mut::<Rectangle>() else { return };
        let (mut uv, height) = (quad.uv_rect(), quad.local_transform().scale().y.max(0.01));
        uv.position.y = (uv.y() - *self.speed * DT * uv.h() / height).rem_euclid(1.0);
        quad.set_uv_rect(uv);
    }
}
