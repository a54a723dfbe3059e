//! A list of coloured triangles, and the ways to place, bend and repaint it.

use crate::palette::Colour;
use fastrand::Rng;
use glam::{Affine3A, Vec3};
use std::ops::{Add, AddAssign};

pub type Point = [f32; 3];

#[derive(Clone, Copy)]
pub struct Triangle {
    /// Counter-clockwise, seen from outside.
    pub corners: [Vec3; 3],
    pub colour: Colour,
}

impl Triangle {
    pub fn normal(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a).normalize()
    }

    pub fn centre(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / 3.0
    }
}

#[derive(Clone, Default)]
pub struct Mesh(pub Vec<Triangle>);

/// Seeded chance, so that every bake is the same.
pub struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    pub fn spread(&mut self, most: f32) -> f32 {
        self.range(-most, most)
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.0.f32() < odds
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.u32(..choices.len() as u32) as usize]
    }
}

impl Mesh {
    /// Adds a triangle unless it has no area, as at the tip of a cone.
    pub fn push(&mut self, corners: [Vec3; 3], colour: Colour) {
        let [a, b, c] = corners;
        if (b - a).cross(c - a).length() > 1e-7 {
            self.0.push(Triangle { corners, colour });
        }
    }

    pub fn warp(mut self, mut to: impl FnMut(Vec3) -> Vec3) -> Self {
        for triangle in &mut self.0 {
            triangle.corners = triangle.corners.map(&mut to);
        }
        self
    }

    pub fn transform(mut self, matrix: Affine3A) -> Self {
        // A reflection would turn the shape inside out.
        if matrix.matrix3.determinant() < 0.0 {
            self.0.iter_mut().for_each(|triangle| triangle.corners.reverse());
        }
        self.warp(|point| matrix.transform_point3(point))
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.warp(|point| point + Vec3::new(x, y, z))
    }

    /// Turns about X: a positive angle tips the top forwards.
    pub fn pitch(self, degrees: f32) -> Self {
        self.transform(Affine3A::from_rotation_x(degrees.to_radians()))
    }

    /// Turns about Y: a positive angle swings the front towards +X.
    pub fn yaw(self, degrees: f32) -> Self {
        self.transform(Affine3A::from_rotation_y(degrees.to_radians()))
    }

    /// Turns about Z: a positive angle tips the top towards -X.
    pub fn roll(self, degrees: f32) -> Self {
        self.transform(Affine3A::from_rotation_z(degrees.to_radians()))
    }

    pub fn stretch(self, x: f32, y: f32, z: f32) -> Self {
        self.transform(Affine3A::from_scale(Vec3::new(x, y, z)))
    }

    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor, factor)
    }

    pub fn mirror(self) -> Self {
        self.stretch(-1.0, 1.0, 1.0)
    }

    /// This mesh and its mirror image: a pair of eyes, horns or wheels.
    pub fn pair(self) -> Self {
        self.clone() + self.mirror()
    }

    /// Copies spaced evenly about Y.
    pub fn around(self, copies: u32) -> Self {
        (0..copies).fold(Self::default(), |all, i| {
            all + self.clone().yaw(360.0 * i as f32 / copies as f32)
        })
    }

    /// Lays a drawing that faces +Z on the ground, with its top towards -Z.
    pub fn flat(self) -> Self {
        self.warp(|point| Vec3::new(point.x, point.z, -point.y))
    }

    /// Moves each corner by chance. Its place is the seed, so shared corners stay together.
    pub fn jitter(self, most: f32, seed: u64) -> Self {
        self.warp(|point| {
            let cell = (point * 997.0).round().as_i64vec3().to_array();
            let seed = cell.iter().fold(seed, |h, &i| h.wrapping_mul(1_000_003) ^ i as u64);
            let mut dice = Dice::new(seed);
            point + Vec3::from([(); 3].map(|()| dice.spread(most)))
        })
    }

    /// Repaints the triangles chosen by their centre and normal.
    pub fn paint(mut self, colour: Colour, chosen: impl Fn(Vec3, Vec3) -> bool) -> Self {
        for triangle in &mut self.0 {
            if chosen(triangle.centre(), triangle.normal()) {
                triangle.colour = colour;
            }
        }
        self
    }

    /// Drops the triangles chosen by their normal.
    pub fn without(mut self, chosen: impl Fn(Vec3) -> bool) -> Self {
        self.0.retain(|triangle| !chosen(triangle.normal()));
        self
    }

    /// Drops the underside of something that stands in the ground.
    pub fn planted(self) -> Self {
        self.without(|normal| normal.y <= -0.9)
    }
}

impl AddAssign for Mesh {
    fn add_assign(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

impl Add for Mesh {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}
