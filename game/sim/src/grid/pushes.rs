//! The push of eight bodies at once on one.

use super::{
    Disc, Discs,
    discs::{LANES, lanes},
};
use fearless_simd::{f32x8, i32x4, i32x8, mask32x8, prelude::*};
use std::ops::Range;

/// Sums over neighbours are in these parts of a metre, so that their order cannot matter.
pub(super) const FIXED_POINT: f32 = 16_384.0;
/// Two whose feet are this many metres apart in height do not touch.
const STOREY: f32 = 1.5;

/// Across and up, in fixed point.
pub(super) type Pressure = [i32; 2];

/// The lists of [`Discs`], cut to one length so that one check of bounds serves them all.
#[derive(Clone, Copy)]
pub(super) struct Others<'a> {
    pub x: &'a [f32],
    pub y: &'a [f32],
    pub radii: &'a [f32],
    pub feet: Option<&'a [f32]>,
}

impl<'a> Others<'a> {
    #[inline(always)]
    pub fn of(Discs { x, y, radii, feet, .. }: &'a Discs) -> Self {
        Self { x, y: &y[..x.len()], radii: &radii[..x.len()], feet: feet.get(..x.len()) }
    }

    #[inline(always)]
    pub fn part(&self, discs: Range<usize>) -> Self {
        let part = |list: &'a [f32]| &list[discs.clone()];
        Self {
            x: part(self.x),
            y: part(self.y),
            radii: part(self.radii),
            feet: self.feet.map(part),
        }
    }
}

/// Running totals of what presses on one disc.
pub(super) struct Pushes<S: Simd> {
    simd: S,
    me: Disc,
    feet: f32,
    x: i32x8<S>,
    y: i32x8<S>,
    /// Those on its very spot: how many there were in earlier runs, and the lanes of this one.
    pub counted: u32,
    together: mask32x8<S>,
}

impl<S: Simd> Pushes<S> {
    #[inline(always)]
    pub fn on(simd: S, disc: usize, others: &Others) -> Self {
        let me = Disc { x: others.x[disc], y: others.y[disc], radius: others.radii[disc] };
        let (feet, none) = (others.feet.map_or(0.0, |feet| feet[disc]), i32x8::splat(simd, 0));
        Self {
            simd,
            me,
            feet,
            x: none,
            y: none,
            counted: 0,
            together: mask32x8::splat(simd, false),
        }
    }

    #[inline(always)]
    pub fn add_all(&mut self, run: Range<usize>, others: &Others) {
        for first in run.clone().step_by(LANES) {
            self.add(first, (run.end - first).min(LANES), others);
            (self.counted, self.together) = (self.on_my_spot(), mask32x8::splat(self.simd, false));
        }
    }

    /// Takes a run of at most [`LANES`] discs. Those on one spot are in one cell, and so in one run.
    #[inline(always)]
    pub fn add(&mut self, first: usize, count: usize, others: &Others) {
        let Self { simd, me, .. } = *self;
        let x = f32x8::splat(simd, me.x) - lanes(simd, others.x, first);
        let y = f32x8::splat(simd, me.y) - lanes(simd, others.y, first);
        let distance = (x * x + y * y).sqrt();
        let overlap = (lanes(simd, others.radii, first) + me.radius - distance).max(0.0);
        let mut weights = f32x8::from_slice(simd, &WEIGHTS[count]);
        if let Some(feet) = others.feet {
            let is_level = (lanes(simd, feet, first) - self.feet).abs().simd_lt(STOREY);
            weights = is_level.select(weights, f32x8::splat(simd, 0.0));
        }
        // For one on its spot or nowhere, a push is not a number. Processors make that 0 or the top bit.
        let strength = overlap * weights / distance;
        self.x += (x * strength).to_int::<i32x8<S>>();
        self.y += (y * strength).to_int::<i32x8<S>>();
        self.together |= strength.simd_eq(f32::INFINITY);
    }

    #[inline(always)]
    pub fn on_my_spot(&self) -> u32 {
        self.counted + self.together.to_bitmask().count_ones()
    }

    #[inline(always)]
    pub fn added_to(&self, sum: Pressure) -> Pressure {
        let ((left, right), (lower, upper)) = (self.x.split(), self.y.split());
        let (x, y) = (left + right, lower + upper);
        let halves = x.zip_low(y) + x.zip_high(y);
        let before = i32x4::from_slice(
            self.simd,
            &bytemuck::cast::<[u64; 2], [i32; 4]>([bytemuck::cast(sum), 0]),
        );
        let total = (halves + halves.rotate_elements_left::<2>() + before).to_array();
        bytemuck::cast(bytemuck::cast::<_, [u64; 2]>(total)[0])
    }
}

/// For each number of lanes, [`FIXED_POINT`] in that many.
static WEIGHTS: [[f32; LANES]; LANES + 1] = {
    let (mut all, mut count) = ([[0.0; LANES]; LANES + 1], 1);
    while count <= LANES {
        all[count] = all[count - 1];
        all[count][count - 1] = FIXED_POINT;
        count += 1;
    }
    all
};
