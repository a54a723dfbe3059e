//! The stars and the moon.

use super::{SIDE, across};
use crate::palette::*;
use fastrand::Rng;
use glam::{Vec2, Vec3};

/// A square of this many pixels holds at most one star, which stays clear of its edges.
const CELL: usize = 32;

/// In degrees.
const MOON_RADIUS: f32 = 6.0;

/// The craters of a moon of radius 1: x, y and radius.
const CRATERS: [(f32, f32, f32); 4] =
    [(-0.35, 0.35, 0.24), (0.4, -0.15, 0.3), (-0.25, -0.5, 0.16), (0.25, 0.6, 0.11)];

/// Draws on `sky`, the colour at a pixel of a face.
pub fn over(sky: Colour, face: &str, elevation: f32, x: usize, y: usize) -> Colour {
    let (colour, cover) = star(face, x, y);
    let above_haze = ((elevation - 3.0) / 18.0).clamp(0.0, 1.0);
    let sky = sky.mix(colour, cover * above_haze);
    if face == "front" { moon(sky, x, y) } else { sky }
}

/// The colour of the nearest star, and how much of the pixel it covers.
pub fn star(face: &str, x: usize, y: usize) -> (Colour, f32) {
    let cell = (y / CELL * SIDE + x / CELL) as u64;
    let mut rng = Rng::with_seed(face.bytes().fold(cell, |seed, byte| seed * 257 + byte as u64));
    let centre = Vec2::new(rng.f32(), rng.f32()) * (CELL - 13) as f32 + 6.0;
    let offset = (Vec2::new((x % CELL) as f32, (y % CELL) as f32) - centre.round()).abs();
    let cover = match rng.u32(..100) {
        0..4 => (2.1 - offset.x.sqrt() - offset.y.sqrt()) * 1.5,
        4..20 => 1.6 - offset.length(),
        20..60 => (1.25 - offset.length()) * 0.55,
        _ => 0.0,
    };
    ([WHITE, CREAM, SKY][rng.u32(..3) as usize], cover.clamp(0.0, 1.0))
}

/// Drawn by angle, so that the cube does not stretch it.
fn moon(sky: Colour, x: usize, y: usize) -> Colour {
    let centre = Vec3::new(-0.08, 0.64, 1.0).normalize();
    let offset = Vec3::new(across(x), -across(y), 1.0).normalize() - centre;
    let right = Vec3::Y.cross(centre).normalize();
    let point = Vec2::new(offset.dot(right), offset.dot(centre.cross(right)));
    let point = point / MOON_RADIUS.to_radians();
    // An edge fades over about a pixel.
    let cover = |x, y, r: f32| ((r - point.distance(Vec2::new(x, y))) * 30.0).clamp(0.0, 1.0);
    let lit = WHITE.mix(CREAM, 0.5);
    let surface = CRATERS.iter().fold(lit, |colour, &(x, y, r)| colour.mix(MIST, cover(x, y, r)));
    let halo = ((1.9 - point.length()) / 0.9).clamp(0.0, 1.0).powi(2);
    sky.mix(SKY, halo * 0.3).mix(surface, cover(0.0, 0.0, 1.0))
}
