//! What sensing needs of an actor on each tick.

use super::Body;
use crate::{pool::PAGE, prelude::*, space::Team};

/// Layer 0 has the bodies of less than this radius, and each next one those of twice that.
const SMALLEST: f32 = 0.13;
pub(super) const LAYERS: usize = 16;

const ENEMY: u8 = 1 << 2;
const PUBLIC: u8 = 1 << 3;
const fn solid(side: Team) -> u8 {
    1 << side as u8
}

/// A small part of an actor, so that the passes that build a grid stay in the cache.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spot {
    at: [f32; 2],
    radius: f32,
    marks: u8,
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
    /// The bits of two radii, which are in the same order as the numbers.
    smallest: u32,
    largest: u32,
    /// The marks that any of them has, and those that all have.
    any: u8,
    all: u8,
}

/// Those of one page of the pools. Most ticks change only where they are.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Spots {
    pub(super) points: [[f32; 2]; PAGE],
    pub(super) radii: [f32; PAGE],
    marks: [u8; PAGE],
    /// Empty in 2D: how far each stands above the ground, and its rise.
    pub(super) heights: Vec<[f32; 2]>,
    pub totals: Totals,
    /// Whether the totals have to be worked out again.
    is_stale: bool,
}

impl Spot {
    #[inline(always)]
    pub fn new(at: Vec2, radius: f32, marks: Marks) -> Self {
        let marks = (u8::from(marks.is_solid) << marks.team as u8)
            | (ENEMY * u8::from(marks.is_enemy))
            | (PUBLIC * u8::from(marks.is_public));
        Self { at: at.into(), radius, marks }
    }
}

/// The layer of the bodies of a size.
#[inline]
pub(super) fn layer_of(radius: f32) -> usize {
    const EXPONENT: u32 = f32::MANTISSA_DIGITS - 1;
    let octaves = (radius.abs() * 2.0).to_bits().saturating_sub(SMALLEST.to_bits());
    ((octaves >> EXPONENT) as usize).min(LAYERS - 1)
}

impl Totals {
    const NONE: Self = Self { count: 0, smallest: u32::MAX, largest: 0, any: 0, all: u8::MAX };

    fn and(self, marks: u8, radius: f32) -> Self {
        if marks == 0 {
            return self;
        }
        Self {
            count: self.count + 1,
            smallest: self.smallest.min(radius.to_bits()),
            largest: self.largest.max(radius.to_bits()),
            any: self.any | marks,
            all: self.all & marks,
        }
    }

    pub fn has_marks(&self) -> bool {
        self.count > 0
    }

    pub fn has_bodies(&self, side: Team) -> bool {
        self.any & solid(side) != 0
    }

    /// Their radius, if all have that and the same marks, as the rows of a batch mostly do.
    pub(super) fn only_radius(&self) -> Option<f32> {
        (self.any == self.all && self.smallest == self.largest)
            .then(|| f32::from_bits(self.largest))
    }
}

impl Default for Spots {
    fn default() -> Self {
        Self {
            points: [[0.0; 2]; PAGE],
            radii: [0.0; PAGE],
            marks: [0; PAGE],
            heights: Vec::new(),
            totals: Totals::NONE,
            is_stale: false,
        }
    }
}

impl Spots {
    /// Replaces one. Says whether it has become solid, or changed sides. Call [`Self::add_up`]
    /// after the last.
    #[inline(always)]
    pub fn set(&mut self, row: usize, Spot { at, radius, marks }: Spot) -> bool {
        if marks != 0 {
            self.points[row] = at;
        }
        let is_same = marks == self.marks[row]
            && (marks == 0 || radius.to_bits() == self.radii[row].to_bits());
        !is_same && self.reshape(row, marks, radius)
    }

    #[cold]
    fn reshape(&mut self, row: usize, marks: u8, radius: f32) -> bool {
        let (old, totals) = (std::mem::replace(&mut self.marks[row], marks), &mut self.totals);
        self.radii[row] = radius;
        // One of a kind comes or goes.
        match totals.only_radius() {
            Some(_) if marks == 0 && totals.count > 1 => totals.count -= 1,
            Some(own) if (old, marks, radius) == (0, totals.all, own) => totals.count += 1,
            _ => self.is_stale = true,
        }
        marks & !old & !PUBLIC != 0
    }

    /// Starts to fetch from memory what a tick of its page will write.
    pub fn prefetch(&self) {
        if self.totals.has_marks() {
            crate::engine::prefetch_to_write(&self.points);
        }
    }

    /// Changes only where they are.
    #[inline(always)]
    pub fn move_all(&mut self, to: impl Fn(usize) -> Option<Vec2>) {
        for (group, points) in self.points.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            for (row, point) in (4 * group..).zip(points) {
                if let Some(to) = to(row) {
                    *point = to.into();
                }
            }
        }
    }

    /// Brings the totals up to date.
    #[inline]
    pub fn add_up(&mut self) {
        if self.is_stale {
            let all = self.marks.iter().zip(&self.radii);
            self.totals = all.fold(Totals::NONE, |sum, (&marks, &radius)| sum.and(marks, radius));
            self.is_stale = false;
        }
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
            _ => self.marked(ENEMY).count() as u32,
        }
    }

    /// The rows of the bosses, and of those that have a public component.
    pub fn public(&self) -> impl Iterator<Item = usize> {
        (self.totals.any & PUBLIC != 0).then(|| self.marked(PUBLIC)).into_iter().flatten()
    }

    /// The rows of the bodies of one side.
    #[inline(always)]
    pub(super) fn on(&self, side: Team) -> impl Iterator<Item = usize> {
        self.marked(solid(side))
    }

    /// Whether a row has a body on a side.
    #[inline(always)]
    pub(super) fn is_on(&self, side: Team, row: usize) -> bool {
        self.marks[row] & solid(side) != 0
    }

    /// Whether every row has.
    pub(super) fn is_full_of(&self, side: Team) -> bool {
        self.totals.all & solid(side) != 0 && self.totals.count as usize == PAGE
    }

    #[inline(always)]
    fn marked(&self, mark: u8) -> impl Iterator<Item = usize> {
        (0..PAGE).filter(move |&row| self.marks[row] & mark != 0)
    }
}
