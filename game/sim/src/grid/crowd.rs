//! How hard the bodies of one side press on each other.

use super::{Block, Disc, Grid, Layer};
use crate::{
    engine::{prefetch, share},
    pool::ActorId,
    prelude::*,
    space::Dice,
};
use std::ops::Range;
use wide::{f32x4, i32x4};

/// Only this many bodies of a cell push, the oldest. Otherwise a crowd on one spot would take time
/// in the square of its size.
const PUSHERS: usize = 16;
/// Sums over neighbours are in these parts of a metre, so that their order cannot matter.
const FIXED_POINT: f32 = 16_384.0;
/// Two that are nearer than this many metres are on one spot.
const TOGETHER: f32 = 1e-5;
/// Two whose feet are this many metres apart in height do not touch.
const STOREY: f32 = 1.5;
const DISCS_A_JOB: usize = 512;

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

    /// Works out the pressures, once it has been built.
    pub(crate) fn press(&mut self) {
        if !self.presses {
            return;
        }
        if self.fullest as usize > PUSHERS {
            self.bring_pushers_forward();
        }
        let mut pressures = std::mem::take(&mut self.pressures);
        pressures.resize(self.discs.len() - 4, Pressure::default());
        share(pressures.len(), pressures.chunks_mut(DISCS_A_JOB).enumerate(), |(job, own)| {
            self.press_on(job * DISCS_A_JOB, own);
        });
        self.pressures = pressures;
    }

    fn bring_pushers_forward(&mut self) {
        let mut members = Vec::new();
        for cell in 0..self.starts.len() - 1 {
            let discs = self.within(cell..cell + 1);
            if discs.len() <= PUSHERS {
                continue;
            }
            let member = |disc: &Disc| (self.tags[disc.slot as usize].serial, *disc);
            members.extend(self.discs[discs.clone()].iter().map(member));
            members.select_nth_unstable_by_key(PUSHERS, |(serial, ..)| *serial);
            for (place, (_, disc)) in discs.zip(members.drain(..)) {
                (self.discs[place], self.places[disc.slot as usize]) = (disc, place as u32);
            }
        }
    }

    /// Works out the pressures on the discs from `first` on.
    fn press_on(&self, first: usize, pressures: &mut [Pressure]) {
        let mut sums = [Sum::default(); DISCS_A_JOB];
        let (discs, sums) = (&self.discs[first..][..pressures.len()], &mut sums[..pressures.len()]);
        // A disc, and the length and start of a run. They are small because each job clears them.
        let mut leftovers = [(0_u16, 0_u16, 0_u32); 2 * DISCS_A_JOB];
        for &layer in &self.layers {
            let layer = &layer;
            // What is left of a run after one block waits, which spares the loop a branch on it.
            let mut waiting = 0;
            for (index, (me, sum)) in discs.iter().zip(&mut *sums).enumerate() {
                match self.beside(layer, me) {
                    Some(runs) if runs.iter().all(|run| run.end - run.start <= PUSHERS) => {
                        let mut lanes = Lanes::default();
                        for run in runs {
                            lanes.add(self.on_one_floor(me, run.start, self.compare(me, &run)));
                            leftovers[waiting % leftovers.len()] =
                                (index as u16, (run.end - run.start) as u16, run.start as u32);
                            waiting += usize::from(run.end > run.start + 4);
                        }
                        *sum += lanes.sum();
                    }
                    _ => *sum += self.any_pushes(first + index, layer).sum(),
                }
            }
            for &(index, length, start) in &leftovers[..waiting] {
                let (index, mut lanes) = (index as usize, Lanes::default());
                let rest = start as usize + 4..start as usize + length as usize;
                self.add_pushes(&discs[index], rest, &mut lanes);
                sums[index] += lanes.sum();
            }
        }
        for (index, (pressure, sum)) in pressures.iter_mut().zip(sums).enumerate() {
            let [x, y, on_my_spot, _] = sum.to_array();
            let [aside, up] = if on_my_spot > 1 { self.parting(first + index) } else { [0, 0] };
            *pressure = [x.wrapping_add(aside), y.wrapping_add(up)];
        }
    }

    #[inline(always)]
    fn add_pushes(&self, me: &Disc, discs: Range<usize>, lanes: &mut Lanes) {
        self.compare_all(me, discs, |first, block| lanes.add(self.on_one_floor(me, first, block)));
    }

    /// A block without the discs that are on another floor.
    #[inline(always)]
    fn on_one_floor(&self, me: &Disc, first: usize, mut block: Block) -> Block {
        if self.has_floors {
            let height = |disc: &Disc| self.heights[disc.slot as usize].0;
            let others = f32x4::from_array(self.four_from(first).each_ref().map(height));
            block.touches &= (others - height(me)).abs().simd_lt(f32x4::splat(STOREY));
        }
        block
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
    #[inline(never)]
    fn any_pushes(&self, disc: usize, layer: &Layer) -> Lanes {
        let (me, mut lanes) = (&self.discs[disc], Lanes::default());
        layer.near(me, |cells| {
            if self.within(cells.clone()).len() <= PUSHERS {
                return self.add_pushes(me, self.within(cells), &mut lanes);
            }
            for all in cells.map(|cell| self.within(cell..cell + 1)).filter(|all| !all.is_empty()) {
                let pushers = all.start..all.end.min(all.start + PUSHERS);
                if (pushers.end..all.end).contains(&disc) {
                    lanes.on_my_spot += i32x4::from_array([1, 0, 0, 0]);
                }
                self.add_pushes(me, pushers, &mut lanes);
            }
        });
        lanes
    }
}

/// A [`Pressure`], and then how many are on the same spot. A body counts itself.
type Sum = i32x4;

/// Four running totals of each part of a [`Sum`].
#[derive(Default)]
struct Lanes {
    push: [i32x4; 2],
    on_my_spot: i32x4,
}

impl Lanes {
    #[inline(always)]
    fn add(&mut self, block: Block) {
        let distance = block.squared.sqrt();
        let pushes = block.touches & distance.simd_gt(f32x4::splat(TOGETHER));
        let strength = (block.reach - distance) * FIXED_POINT / distance;
        for (sum, away) in self.push.iter_mut().zip(block.away) {
            *sum += ((away * strength) & pushes).fast_trunc_int();
        }
        // A mask that is set is -1.
        self.on_my_spot -= bytemuck::cast::<_, i32x4>(block.touches ^ pushes);
    }

    #[inline(always)]
    fn sum(self) -> Sum {
        let [a, b, c, d] =
            i32x4::transpose([self.push[0], self.push[1], self.on_my_spot, Sum::ZERO]);
        (a + b) + (c + d)
    }
}
