//! Scripts that only change how things look.

mod animator;
mod debris;
mod number;
mod puppet;
mod scroll;
mod sway;
mod transient;

pub use animator::{Animator, Clip, Facing};
pub use debris::Debris;
pub use number::Number;
pub use puppet::Puppet;
pub use scroll::Scroll;
pub use sway::Sway;
pub use transient::Transient;

use crate::prelude::*;
use fyrox::{core::math::Rect, scene::dim2::rectangle::Rectangle};

/// Shows the frame that lies `frame` places to the right of `first` in the atlas.
fn show_frame(quad: &mut Rectangle, first: Rect<f32>, frame: u32) {
    let uv = first.translate(Vec2::new(first.w() * frame as f32, 0.0));
    if quad.uv_rect() != uv {
        quad.set_uv_rect(uv);
    }
}

fn show_opacity(quad: &mut Rectangle, opacity: f32) {
    quad.set_color(quad.color().with_new_alpha((opacity.clamp(0.0, 1.0) * 255.0) as u8));
}
