//! How hard the bodies of one side press on each other.

use super::{Disc, Grid, Layer};
use crate::{
    actor::Dice,
    engine::{prefetch, share},
    prelude::*,
};
use std::ops::Range;
use wide::{CmpGt, f32x4, i32x4};

/// Only this many bodies of a cell push, the oldest. Otherwise a crowd on one spot would take time
/// in the square of its size.
const PUSHERS: usize = 16;
/// Sums over neighbours are in these parts of a metre, so that their order cannot matter.
const FIXED_POINT: f32 = 16_384.0;
/// Two that are nearer than this many metres are on one spot.
const TOGETHER: f32 = 1e-5;
const DISCS_A_JOB: usize = 1024;

impl Grid {
    /// For an actor that gives way and has a body here: the sum of the metres by which it must
    /// move to be clear of each body that it overlaps, as (right, up or forward).
    #[inline]
    pub(crate) fn pressure_on(&self, actor: ActorId) -> Vec2 {
        self.pressure_at(actor).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn warm_pressure(&self, actor: ActorId) {
        self.pressure_at(actor).into_iter().for_each(prefetch);
    }

    #[inline]
    fn pressure_at(&self, actor: ActorId) -> Option<&Vec2> {
        self.pressures.get(*self.places.get(actor.slot())? as usize)
    }

    /// `fullest` is the most bodies that one cell has.
    pub(super) fn press(&mut self, fullest: u32) {
        if fullest as usize > PUSHERS {
            self.bring_pushers_forward();
        }
        let mut pressures = std::mem::take(&mut self.pressures);
        pressures.resize(self.discs.len() - 4, Vec2::zeros());
        share(
            pressures.len(),
            pressures.chunks_mut(DISCS_A_JOB).enumerate(),
            |(job, pressures)| {
                for (pressure, disc) in pressures.iter_mut().zip(job * DISCS_A_JOB..) {
                    *pressure = self.pressure(disc);
                }
            },
        );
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

    #[inline]
    fn pressure(&self, disc: usize) -> Vec2 {
        let me = &self.discs[disc];
        let mut sum = Sum::default();
        for layer in &self.layers {
            match layer.beside(me).map(|runs| runs.map(|cells| self.within(cells))) {
                Some([below, above]) if below.len().max(above.len()) <= PUSHERS => {
                    self.add_pushes(me, below, &mut sum);
                    self.add_pushes(me, above, &mut sum);
                }
                _ => sum = self.add_any(disc, layer, sum),
            }
        }
        let pressure = Vec2::from(sum.push.map(|lanes| lanes.reduce_add() as f32)) / FIXED_POINT;
        if sum.on_my_spot.reduce_add() <= 1 {
            return pressure;
        }
        // Those on one spot part in directions that they derive from their numbers.
        let (sin, cos) = Dice::new([self.body(disc).serial]).angle().sin_cos();
        pressure + Vec2::new(cos, sin) * (2.0 * me.radius)
    }

    /// For a large body or a dense crowd.
    #[inline(never)]
    fn add_any(&self, disc: usize, layer: &Layer, mut sum: Sum) -> Sum {
        let me = &self.discs[disc];
        layer.near(me, |cells| {
            if self.within(cells.clone()).len() <= PUSHERS {
                return self.add_pushes(me, self.within(cells), &mut sum);
            }
            for all in cells.map(|cell| self.within(cell..cell + 1)).filter(|all| !all.is_empty()) {
                let pushers = all.start..all.end.min(all.start + PUSHERS);
                if (pushers.end..all.end).contains(&disc) {
                    sum.on_my_spot += i32x4::new([1, 0, 0, 0]);
                }
                self.add_pushes(me, pushers, &mut sum);
            }
        });
        sum
    }

    #[inline(always)]
    fn add_pushes(&self, me: &Disc, discs: Range<usize>, sum: &mut Sum) {
        self.compare(me, discs, |_, block| {
            let distance = block.squared.sqrt();
            let pushes = block.touches & distance.cmp_gt(f32x4::splat(TOGETHER));
            let strength = (block.reach - distance) * FIXED_POINT / distance;
            for (sum, away) in sum.push.iter_mut().zip(block.away) {
                *sum += ((away * strength) & pushes).fast_trunc_int();
            }
            // A mask that is set is -1.
            sum.on_my_spot -= bytemuck::cast::<_, i32x4>(block.touches ^ pushes);
        });
    }
}

/// Four running totals of each.
#[derive(Clone, Copy, Default)]
struct Sum {
    push: [i32x4; 2],
    /// It counts itself.
    on_my_spot: i32x4,
}
