//! The bodies of a grid in the order of their cells. Each of their numbers has a list of its own, so
//! that several bodies are compared at once.

use super::{Disc, Spots};
use crate::{engine::share, pool::PAGE};
use fearless_simd::{Simd, SimdBase as _, f32x8};
use wide::f32x4;

/// The most that are loaded at once. Each list has this many to spare, which touch nothing.
pub(super) const LANES: usize = 8;
pub(super) const DISCS_A_JOB: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Discs {
    /// Their actors'. It has none to spare.
    pub slots: Vec<u32>,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub radii: Vec<f32>,
    /// Empty in 2D: how far each stands above the ground, and its rise.
    pub feet: Vec<f32>,
    pub rises: Vec<f32>,
    /// What `radii` is full of, if they are all the same.
    only_radius: Option<f32>,
}

impl Discs {
    /// Fills the other lists, once the slots are in order.
    pub fn gather(&mut self, pages: &[Spots], only_radius: Option<f32>, has_heights: bool) {
        let Self { slots, x, y, radii, feet, rises, only_radius: last_radius } = self;
        let count = slots.len();
        let spot = move |slot: u32| (&pages[slot as usize / PAGE], slot as usize % PAGE);
        let own = || slots.chunks(DISCS_A_JOB);
        gather_pairs([x, y], slots, move |slot| spot(slot).0.points[spot(slot).1]);
        if has_heights {
            gather_pairs([feet, rises], slots, move |slot| spot(slot).0.heights[spot(slot).1]);
        }
        match only_radius {
            // Left as it is, the list stays in every core's cache.
            Some(radius) => {
                if *last_radius != only_radius {
                    radii.clear();
                }
                radii.resize(count + LANES, radius);
            }
            None => share(count, own().zip(in_jobs(radii, count)), |(slots, radii)| {
                for (&slot, radius) in slots.iter().zip(radii) {
                    let (page, row) = spot(slot);
                    *radius = page.radii[row];
                }
            }),
        }
        *last_radius = only_radius;
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Disc {
        Disc { x: self.x[place], y: self.y[place], radius: self.radii[place] }
    }

    /// A bit for each of four discs that a circle touches.
    #[inline(always)]
    pub fn touched_by(&self, circle: &Disc, first: usize) -> u32 {
        let four =
            |list: &[f32]| f32x4::from_array(*list[first..].first_chunk().expect("some are spare"));
        let reach = four(&self.radii) + circle.radius;
        let (x, y) = (four(&self.x) - circle.x, four(&self.y) - circle.y);
        (x * x + y * y).simd_lt(reach * reach).to_bitmask()
    }
}

/// [`LANES`] numbers of a list.
#[inline(always)]
pub(super) fn lanes<S: Simd>(simd: S, list: &[f32], first: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &list[first..first + LANES])
}

fn gather_pairs(
    lists: [&mut Vec<f32>; 2],
    slots: &[u32],

    read: impl Fn(u32) -> [f32; 2] + Sync + Copy,
) {
    #[inline(never)]
    fn fill(slots: &[u32], one: &mut [f32], other: &mut [f32], read: impl Fn(u32) -> [f32; 2]) {
        for ((&slot, one), other) in slots.iter().zip(one).zip(other) {
            [*one, *other] = read(slot);
        }
    }
    let [one, other] = lists.map(|list| in_jobs(list, slots.len()));
    share(slots.len(), slots.chunks(DISCS_A_JOB).zip(one).zip(other), |((slots, one), other)| {
        fill(slots, one, other, read)
    });
}

fn in_jobs(list: &mut Vec<f32>, count: usize) -> std::slice::ChunksMut<'_, f32> {
    list.resize(count + LANES, 0.0);
    list[count..].fill(f32::NAN);
    list[..count].chunks_mut(DISCS_A_JOB)
}
