//! What sensing needs of an actor on each tick.

use crate::{
    actor::{Plane, Role},
    prelude::*,
};

/// Layer 0 has the bodies of less than this radius, and each next one those of twice that.
const SMALLEST: f32 = 0.13;
pub(super) const LAYERS: usize = 16;

// The marks that a spot has above its layer.
const ENEMY: u32 = 1 << 4;
const NOTABLE: u32 = 1 << 5;
const fn solid(side: Team) -> u32 {
    1 << 6 << side as u32
}

/// A tenth of an actor's size, so that the passes that build a grid stay in the cache.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spot {
    pub(super) at: [f32; 2],
    pub(super) radius: f32,
    marks: u32,
}

/// What some spots come to.
pub(crate) struct Census {
    pub enemies: u32,
    marks: u32,
}

impl Spot {
    /// One with no marks if the actor is gone, dead or switched off.
    #[inline]
    pub fn of(actor: Option<&Actor>, plane: Plane) -> Self {
        const EXPONENT: u32 = f32::MANTISSA_DIGITS - 1;
        let Some(actor) = actor.filter(|actor| actor.is_alive() && !actor.dormant) else {
            return Self::default();
        };
        let octaves = (actor.radius.abs() * 2.0).to_bits().saturating_sub(SMALLEST.to_bits());
        let is_notable = actor.boss | actor.spawning | actor.post.is_some();
        let marks = (octaves >> EXPONENT).min(LAYERS as u32 - 1)
            | (solid(actor.team) * u32::from(actor.solid))
            | (ENEMY * u32::from(actor.role == Role::Enemy))
            | (NOTABLE * u32::from(is_notable));
        Self { at: plane.flatten(actor.position).into(), radius: actor.radius, marks }
    }

    pub fn census(spots: &[Self]) -> Census {
        let add = |(sum, any), spot: &Self| (sum + (spot.marks & ENEMY), any | spot.marks);
        let (sum, marks) = spots.iter().fold((0, 0), add);
        Census { enemies: sum / ENEMY, marks }
    }

    /// Whether it is a boss or a Spawner, or has a post.
    pub fn is_notable(&self) -> bool {
        self.marks & NOTABLE != 0
    }

    /// Whether it has a body on a side.
    pub(super) fn is_on(&self, side: Team) -> bool {
        self.marks & solid(side) != 0
    }

    pub(super) fn layer(&self) -> usize {
        self.marks as usize % LAYERS
    }
}

impl Census {
    pub fn has_bodies(&self, side: Team) -> bool {
        self.marks & solid(side) != 0
    }

    pub fn has_notables(&self) -> bool {
        self.marks & NOTABLE != 0
    }
}
