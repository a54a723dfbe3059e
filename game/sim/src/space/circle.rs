//! A round area.

use super::{Dice, Plane};
use crate::prelude::*;

/// A circle on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// Its centre, in the scene.
    pub centre: Vec3,
    /// Its radius in metres.
    pub radius: f32,
}

impl Circle {
    /// A point inside it, each as likely as any other.
    #[inline]
    pub fn random_point(&self, plane: Plane, dice: &mut Dice) -> Vec3 {
        self.centre + plane.direction(dice.angle()) * self.radius * dice.between(0.0, 1.0).sqrt()
    }
}
