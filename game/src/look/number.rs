//! The `Number` script, which shows the damage of a hit.

use super::show_frame;
use crate::prelude::*;
use fyrox::scene::dim2::rectangle::Rectangle;

rule! {
    /// Writes a hit's damage with the rectangles below it. Each is one digit, and shows the 0 of
    /// a strip from 0 to 9.
    Number = "93f7a4c2-68d1-4b5e-a739-c2e85d16b4f7" {
        /// Metres from one digit to the next.
        #[reflect(min_value = 0.0, step = 0.05)]
        spacing: f32 = 0.3,
    }
    node_state {
        is_written: bool,
    }
}

impl Rule for Number {
    const IS_PART: bool = true;

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, _: &World) {
        if std::mem::replace(&mut self.is_written, true) {
            return;
        }
        let places = graph[node].children().to_vec();
        let largest = 10_u32.saturating_pow(places.len() as u32) - 1;
        let text = (me.power.unwrap_or(0.0).ceil() as u32).min(largest).to_string();
        for (index, place) in places.into_iter().enumerate() {
            let digit = text.chars().nth(index).and_then(|digit| digit.to_digit(10));
            let leftwards = (text.len() - 1) as f32 / 2.0 - index as f32;
            graph[place].set_visibility(digit.is_some());
            graph[place].set_position(Vec3::x() * leftwards * *self.spacing);
            if let (Some(quad), Some(digit)) = (graph[place].cast_mut::<Rectangle>(), digit) {
                show_frame(
                    quad,
                    quad.uv_rect(),
                    &super::Pose { frame: digit, ..Default::default() },
                );
            }
        }
    }
}
