//! What sensing needs of an actor on each tick.

use super::Body;
use crate::{pool::PAGE, prelude::*, space::Team};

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

/// The totals of the spots that have any mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Totals {
    pub(super) count: u32,
    pub(super) largest: f32,
    /// The marks that any of them has, and those that all have.
    any: u32,
    all: u32,
}

/// Those of one page of the pools.
#[derive(Clone, Debug)]
pub(crate) struct Spots {
    pub list: [Spot; PAGE],
    /// Empty in 2D: how far each stands above the ground, and its rise.
    pub(super) heights: Vec<[f32; 2]>,
    pub totals: Totals,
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
    const NONE: Self = Self { count: 0, largest: 0.0, any: 0, all: u32::MAX };

    #[inline(always)]
    fn and(self, &Spot { radius, marks, .. }: &Spot) -> Self {
        if marks == 0 {
            return self;
        }
        let largest = if radius > self.largest { radius } else { self.largest };
        Self { count: self.count + 1, largest, any: self.any | marks, all: self.all & marks }
    }

    pub(super) fn has_bodies(&self, side: Team) -> bool {
        self.any & solid(side) != 0
    }

    pub fn has_public(&self) -> bool {
        self.any & PUBLIC != 0
    }

    /// Their layer, if all have the same marks, as the rows of a batch mostly do.
    pub(super) fn only_layer(&self) -> Option<usize> {
        (self.any == self.all).then_some(self.any as usize % LAYERS)
    }

    /// Whether a whole page has the same marks.
    pub(super) fn is_full(&self) -> bool {
        self.any == self.all && self.count as usize == PAGE
    }
}

impl Default for Spots {
    fn default() -> Self {
        Self { list: [Spot::default(); PAGE], heights: Vec::new(), totals: Totals::NONE }
    }
}

impl Spots {
    /// Replaces them all. Says whether any has become solid, or changed sides.
    #[inline(always)]
    pub fn replace(&mut self, new: impl Iterator<Item = Spot>) -> bool {
        let (mut totals, mut gained) = (Totals::NONE, 0);
        for (old, new) in self.list.iter_mut().zip(new) {
            gained |= new.marks & !old.marks;
            (*old, totals) = (new, totals.and(&new));
        }
        self.totals = totals;
        gained & (ENEMY | solid(Team::Foe) | solid(Team::Friend)) != 0
    }

    /// Call it after changing some of the list.
    pub fn add_up(&mut self) {
        self.totals = self.list.iter().fold(Totals::NONE, Totals::and);
    }

    /// A 3D level calls it for each body.
    #[inline]
    pub fn note_height(&mut self, body: &Body) {
        if self.heights.is_empty() {
            self.heights = vec![[0.0; 2]; PAGE];
        }
        self.heights[body.id.row()] = [body.position.y, body.rise];
    }

    pub fn enemies(&self) -> u32 {
        match self.totals {
            Totals { any, .. } if any & ENEMY == 0 => 0,
            Totals { all, count, .. } if all & ENEMY != 0 => count,
            _ => self.list.iter().filter(|spot| spot.marks & ENEMY != 0).count() as u32,
        }
    }

    /// The bodies of one side, with their rows.
    #[inline(always)]
    pub(super) fn on(&self, side: Team) -> impl Iterator<Item = (usize, &Spot)> {
        self.list.iter().enumerate().filter(move |(_, spot)| spot.is_on(side))
    }
}
