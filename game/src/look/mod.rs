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
use fyrox::{
    core::{color::Color, math::Rect},
    scene::dim2::rectangle::Rectangle,
};

/// How a sprite differs from its prefab. What is None stays as the prefab has it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pose {
    /// Places to the right in the atlas.
    pub frame: u32,
    pub is_mirrored: Option<bool>,
    /// Radians, anticlockwise from the right.
    pub angle: Option<f32>,
    /// The share of its height that goes into its width.
    pub squash: f32,
    /// Metres added to its size.
    pub growth: f32,
    pub opacity: Option<f32>,
}

impl Pose {
    /// What its squash multiplies its size by.
    pub fn stretch(&self) -> Vec2 {
        Vec2::new(1.0 + self.squash, 1.0 - self.squash)
    }
}

/// The frame that lies `frame` places to the right of `first` in the atlas.
pub(crate) fn frame_of(first: Rect<f32>, frame: u32) -> Rect<f32> {
    first.translate(Vec2::new(first.w() * frame as f32, 0.0))
}

pub(crate) fn faded(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((opacity.clamp(0.0, 1.0) * 255.0) as u8)
}

fn show_frame(quad: &mut Rectangle, first: Rect<f32>, frame: u32) {
    let uv = frame_of(first, frame);
    if quad.uv_rect() != uv {
        quad.set_uv_rect(uv);
    }
}

fn show_opacity(quad: &mut Rectangle, opacity: f32) {
    quad.set_color(faded(quad.color(), opacity));
}
