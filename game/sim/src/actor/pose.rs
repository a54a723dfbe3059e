//! How an actor looks, whether it is a node or a row.

use crate::prelude::*;
use fyrox::core::{color::Color, math::Rect};

/// How a sprite or a model differs from its prefab. What is None stays as the prefab has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// Places to the right in the atlas. For a model, a frame of its [film](super::Rule::film).
    pub frame: u32,
    /// Places down.
    pub row: u32,
    /// Whether left and right are swapped.
    pub is_mirrored: Option<bool>,
    /// Radians, anticlockwise from the right.
    pub angle: Option<f32>,
    /// The share of its height that goes into its width.
    pub squash: f32,
    /// Metres added to its size.
    pub growth: f32,
    /// From 0 to 1.
    pub opacity: Option<f32>,
    /// Multiplies its colour.
    pub tint: Option<Color>,
    /// Metres from its left end to its right.
    pub length: Option<f32>,
    /// 3D: radians that it is turned to the left.
    pub yaw: f32,
    /// 3D: radians that it leans forwards.
    pub pitch: f32,
    /// 3D: a colour in place of all of its own.
    pub paint: Option<Color>,
}

impl Pose {
    /// Its frame in the atlas, where the prefab's is `first`.
    #[inline]
    pub fn uv(&self, first: Rect<f32>) -> Rect<f32> {
        first.translate(Vec2::new(first.w() * self.frame as f32, first.h() * self.row as f32))
    }

    /// What its squash multiplies its size by.
    #[inline]
    pub fn stretch(&self) -> Vec2 {
        Vec2::new(1.0 + self.squash, 1.0 - self.squash)
    }
}

/// A colour with an opacity from 0 to 1.
#[inline]
pub fn faded(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((opacity.clamp(0.0, 1.0) * 255.0) as u8)
}

/// A colour as it is seen through a tint. It keeps its opacity.
#[inline]
pub fn tinted(color: Color, tint: Color) -> Color {
    let part = |own: u8, tint: u8| (u16::from(own) * u16::from(tint) / 255) as u8;
    Color::from_rgba(part(color.r, tint.r), part(color.g, tint.g), part(color.b, tint.b), color.a)
}
