//! What sensing needs of an actor on each tick.

use crate::{prelude::*, space::Team};

/// Layer 0 has the bodies of less than this radius, and each next one those of twice that.
const SMALLEST: f32 = 0.13;
pub(super) const LAYERS: usize = 16;

// The marks that a spot has above its layer.
const ENEMY: u32 = 1 << 4;
const PUBLIC: u32 = 1 << 5;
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

/// What a spot says of its actor.
pub(crate) struct Marks {
    pub team: Team,
    pub is_solid: bool,
    pub is_enemy: bool,
    pub is_public: bool,
}

/// The totals of some spots.
pub(crate) struct Totals {
    pub enemies: u32,
    marks: u32,
}

impl Spot {
    #[inline]
    pub fn new(at: Vec2, radius: f32, marks: Marks) -> Self {
        const EXPONENT: u32 = f32::MANTISSA_DIGITS - 1;
        let octaves = (radius.abs() * 2.0).to_bits().saturating_sub(SMALLEST.to_bits());
        let marks = (octaves >> EXPONENT).min(LAYERS as u32 - 1)
            | (solid(marks.team) * u32::from(marks.is_solid))
            | (ENEMY * u32::from(marks.is_enemy))
            | (PUBLIC * u32::from(marks.is_public));
        Self { at: at.into(), radius, marks }
    }

    pub fn totals(spots: &[Self]) -> Totals {
        let add = |(sum, any), spot: &Self| (sum + (spot.marks & ENEMY), any | spot.marks);
        let (sum, marks) = spots.iter().fold((0, 0), add);
        Totals { enemies: sum / ENEMY, marks }
    }

    /// Whether it is a boss, or has a public component.
    pub fn is_public(&self) -> bool {
        self.marks & PUBLIC != 0
    }

    /// Whether it has a body on a side.
    pub(super) fn is_on(&self, side: Team) -> bool {
        self.marks & solid(side) != 0
    }

    pub(super) fn layer(&self) -> usize {
        self.marks as usize % LAYERS
    }
}

impl Totals {
    pub fn has_bodies(&self, side: Team) -> bool {
        self.marks & solid(side) != 0
    }

    pub fn has_public(&self) -> bool {
        self.marks & PUBLIC != 0
    }
}
