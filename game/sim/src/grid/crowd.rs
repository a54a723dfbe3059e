//! How hard the bodies of one side press on each other.

use super::{
    Disc, Discs, Grid, Layer,
    discs::{DISCS_A_JOB, LANES},
};
use crate::{
    engine::{prefetch, share},
    pool::ActorId,
    prelude::*,
    space::Dice,
};
use fearless_simd::{Level, dispatch, f32x8, i32x4, i32x8, mask32x8, prelude::*};
use smallvec::SmallVec;
use std::ops::Range;

/// Only this many bodies of a cell push, the oldest. Otherwise a crowd on one spot would take time
/// in the square of its size.
pub(super) const PUSHERS: usize = 16;
/// Sums over neighbours are in these parts of a metre, so that their order cannot matter.
const FIXED_POINT: f32 = 16_384.0;
/// Two that are nearer than this many metres are on one spot.
const TOGETHER: f32 = 1e-5;
/// Two whose feet are this many metres apart in height do not touch.
const STOREY: f32 = 1.5;

/// Across and up, in fixed point.
pub(super) type Pressure = [i32; 2];

impl Grid {
    /// For an actor that gives way and has a body here: the sum of the metres by which it must
    /// move to be clear of each body that it overlaps, as (right, up or forward).
    #[inline]
    pub fn pressure_on(&self, actor: ActorId) -> Vec2 {
        let [x, y] = self.pressure_at(actor).copied().unwrap_or_default();
        Vec2::new(x as f32, y as f32) * (1.0 / FIXED_POINT)
    }

    /// Starts to fetch from memory what [`Self::pressure_on`] will read.
    #[inline]
    pub fn prefetch_pressure(&self, actor: ActorId) {
        self.pressure_at(actor).into_iter().for_each(prefetch);
    }

    #[inline]
    fn pressure_at(&self, actor: ActorId) -> Option<&Pressure> {
        self.pressures.get(*self.places.get(actor.slot())? as usize)
    }

    /// Works out the pressures, with the widest vectors that the processor has. All give the same.
    pub(super) fn press(&mut self) {
        let (mut pressures, level) = (std::mem::take(&mut self.pressures), Level::new());
        pressures.resize(self.discs.slots.len(), Pressure::default());
        share(pressures.len(), pressures.chunks_mut(DISCS_A_JOB).enumerate(), |(job, own)| {
            dispatch!(level, simd => self.press_on(simd, job * DISCS_A_JOB, own));
        });
        self.pressures = pressures;
    }

    pub(super) fn bring_pushers_forward(&mut self) {
        let mut members = Vec::new();
        for cell in 0..self.starts.len() - 1 {
            let discs = self.within(cell..cell + 1);
            if discs.len() <= PUSHERS {
                continue;
            }
            let member = |&slot: &u32| (self.tags[slot as usize].serial, slot);
            members.extend(self.discs.slots[discs.clone()].iter().map(member));
            members.select_nth_unstable(PUSHERS);
            for (place, (_, slot)) in discs.zip(members.drain(..)) {
                (self.discs.slots[place], self.places[slot as usize]) = (slot, place as u32);
            }
        }
    }

    /// Works out the pressures on the discs from `first` on.
    #[inline(always)]
    pub(super) fn press_on<S: Simd>(&self, simd: S, first: usize, pressures: &mut [Pressure]) {
        let (others, count) = (Others::of(&self.discs), pressures.len().min(DISCS_A_JOB));
        let mut sums = [i32x4::splat(simd, 0); DISCS_A_JOB];
        let mut on_my_spot = [0; DISCS_A_JOB];
        let mut corners = [0; DISCS_A_JOB];
        for &layer in &self.layers {
            let ring = layer.ring(&self.starts);
            let lanes =
                corners[..count.next_multiple_of(LANES)].as_chunks_mut::<LANES>().0.iter_mut();
            for (corners, from) in lanes.zip((first..).step_by(LANES)) {
                others.corners(simd, from, &layer).store_slice(corners);
            }
            for index in 0..count {
                let mut pushes = Pushes::on(simd, first + index, &others);
                match layer.runs_from(corners[index] as u32 as usize, ring) {
                    Some([below, above])
                        if (below.end <= below.start + LANES)
                            & (above.end <= above.start + LANES) =>
                    {
                        pushes.add(below, &others);
                        pushes.add(above, &others);
                    }
                    runs => {
                        let disc = first + index;
                        pushes = simd.vectorize(
                            #[inline(always)]
                            || self.any_pushes(simd, disc, runs, &layer),
                        );
                    }
                }
                sums[index] += pushes.sum();
                on_my_spot[index] += pushes.on_my_spot;
            }
        }
        for (index, pressure) in pressures[..count].iter_mut().enumerate() {
            let [x, y, ..] = (sums[index] + sums[index].rotate_elements_left::<2>()).to_array();
            // A body counts itself.
            let [aside, up] =
                if on_my_spot[index] > 1 { self.parting(first + index) } else { [0, 0] };
            *pressure = [x.wrapping_add(aside), y.wrapping_add(up)];
        }
    }

    /// Those on one spot part in directions that they derive from their numbers. Those change
    /// on each tick, or two that were given the same would go off together for good.
    #[cold]
    fn parting(&self, disc: usize) -> Pressure {
        let me = self.body(disc);
        let (sin, cos) = maths::sin_cos(Dice::new([me.serial, self.builds]).angle());
        [cos, sin].map(|part| (part * 2.0 * me.radius * FIXED_POINT) as i32)
    }

    /// For a large body or a dense crowd.
    #[inline(always)]
    fn any_pushes<S: Simd>(
        &self,
        simd: S,
        disc: usize,
        runs: Option<[Range<usize>; 2]>,
        layer: &Layer,
    ) -> Pushes<S> {
        let others = Others::of(&self.discs);
        let mut pushes = Pushes::on(simd, disc, &others);
        if let Some(runs) = runs.filter(|runs| runs.iter().all(|run| run.len() <= PUSHERS)) {
            for run in runs {
                pushes.add_all(run, &others);
            }
            return pushes;
        }
        let mut near = SmallVec::<_, 8>::new();
        layer.near(&self.discs.get(disc), |cells| near.push(cells));
        for cells in near {
            if self.within(cells.clone()).len() <= PUSHERS {
                pushes.add_all(self.within(cells), &others);
                continue;
            }
            for all in cells.map(|cell| self.within(cell..cell + 1)) {
                let pushers = all.start..all.end.min(all.start + PUSHERS);
                pushes.on_my_spot += u32::from((pushers.end..all.end).contains(&disc));
                pushes.add_all(pushers, &others);
            }
        }
        pushes
    }
}

/// The lists of [`Discs`], cut to one length so that one check of bounds serves them all.
struct Others<'a> {
    x: &'a [f32],
    y: &'a [f32],
    radii: &'a [f32],
    feet: Option<&'a [f32]>,
}

impl<'a> Others<'a> {
    #[inline(always)]
    fn of(Discs { x, y, radii, feet, .. }: &'a Discs) -> Self {
        Self { x, y: &y[..x.len()], radii: &radii[..x.len()], feet: feet.get(..x.len()) }
    }

    /// [`Layer::corner`] of several discs. One that is too large for that gets none that exists.
    #[inline(always)]
    fn corners<S: Simd>(&self, simd: S, first: usize, layer: &Layer) -> i32x8<S> {
        let column = lanes(simd, self.x, first) * layer.scale[0] - Layer::TO_CORNER[0];
        let row = lanes(simd, self.y, first) * layer.scale[1] - Layer::TO_CORNER[1];
        let column: i32x8<S> = column.round_ties_even().to_int();
        let row: i32x8<S> = row.round_ties_even().to_int();
        let cell = (row * layer.stride as i32 + column) & (layer.cells - 1) as i32;
        cell | lanes(simd, self.radii, first).simd_gt(layer.largest).to_vector()
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, list: &[f32], first: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &list[first..first + LANES])
}

/// Running totals of what presses on one disc.
struct Pushes<S: Simd> {
    simd: S,
    me: Disc,
    feet: f32,
    x: i32x8<S>,
    y: i32x8<S>,
    on_my_spot: u32,
}

impl<S: Simd> Pushes<S> {
    #[inline(always)]
    fn on(simd: S, disc: usize, others: &Others) -> Self {
        let me = Disc { x: others.x[disc], y: others.y[disc], radius: others.radii[disc] };
        let (feet, none) = (others.feet.map_or(0.0, |feet| feet[disc]), i32x8::splat(simd, 0));
        Self { simd, me, feet, x: none, y: none, on_my_spot: 0 }
    }

    #[inline(always)]
    fn add_all(&mut self, run: Range<usize>, others: &Others) {
        for first in run.clone().step_by(LANES) {
            self.add(first..run.end.min(first + LANES), others);
        }
    }

    /// Takes a run of at most [`LANES`] discs.
    #[inline(always)]
    fn add(&mut self, run: Range<usize>, others: &Others) {
        const IN_RUN: [i32; 2 * LANES] = [-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0];
        let Self { simd, me, .. } = *self;
        let x = f32x8::splat(simd, me.x) - lanes(simd, others.x, run.start);
        let y = f32x8::splat(simd, me.y) - lanes(simd, others.y, run.start);
        let (squared, reach) = (x * x + y * y, lanes(simd, others.radii, run.start) + me.radius);
        let in_run = &IN_RUN[LANES - (run.end - run.start)..][..LANES];
        let mut touches = squared.simd_lt(reach * reach) & mask32x8::from_slice(simd, in_run);
        if let Some(feet) = others.feet {
            touches &= (lanes(simd, feet, run.start) - self.feet).abs().simd_lt(STOREY);
        }
        let distance = squared.sqrt();
        let pushes = touches & squared.simd_gt(TOGETHER * TOGETHER);
        let strength = (reach - distance) * FIXED_POINT / distance;
        self.x += (x * strength).to_int::<i32x8<S>>() & pushes.to_vector();
        self.y += (y * strength).to_int::<i32x8<S>>() & pushes.to_vector();
        self.on_my_spot += (touches ^ pushes).to_bitmask().count_ones();
    }

    /// Two [`Pressure`]s that add up to it.
    #[inline(always)]
    fn sum(&self) -> i32x4<S> {
        let ((left, right), (lower, upper)) = (self.x.split(), self.y.split());
        let (x, y) = (left + right, lower + upper);
        x.zip_low(y) + x.zip_high(y)
    }
}
