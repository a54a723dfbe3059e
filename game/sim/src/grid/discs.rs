//! The bodies of a grid in the order of their cells. Each of their numbers has a list of its own, so
//! that several bodies are compared at once.

use super::{Disc, Spots};
use crate::{
    engine::{prefetch, share},
    pool::PAGE,
};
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
}

impl Discs {
    /// Fills the other lists, once the slots are in order.
    pub fn gather(&mut self, pages: &[Spots], has_heights: bool) {
        let Self { slots, x, y, radii, feet, rises } = self;
        let count = slots.len();
        let spot = |slot: &u32| (&pages[*slot as usize / PAGE], *slot as usize % PAGE);
        let own = || slots.chunks(DISCS_A_JOB);
        let [x, y, radii] = [x, y, radii].map(|list| in_jobs(list, count));
        share(count, own().zip(x).zip(y).zip(radii), |(((slots, x), y), radii)| {
            for (((slot, x), y), radius) in slots.iter().zip(x).zip(y).zip(radii) {
                let (page, row) = spot(slot);
                ([*x, *y], *radius) = (page.list[row].at, page.list[row].radius);
            }
        });
        if has_heights {
            let [feet, rises] = [feet, rises].map(|list| in_jobs(list, count));
            share(count, own().zip(feet).zip(rises), |((slots, feet), rises)| {
                for ((slot, feet), rise) in slots.iter().zip(feet).zip(rises) {
                    let (page, row) = spot(slot);
                    [*feet, *rise] = page.heights[row];
                }
            });
        }
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Disc {
        Disc { x: self.x[place], y: self.y[place], radius: self.radii[place] }
    }

    /// Starts to fetch what a search reads of some discs, besides where they are.
    #[inline(always)]
    pub fn prefetch_rest(&self, first: usize) {
        self.radii.get(first + 2).into_iter().for_each(prefetch);
        self.slots.get(first + 2).into_iter().for_each(prefetch);
    }

    /// A bit for each of four discs that a circle touches.
    #[inline(always)]
    pub fn touched_by(&self, circle: &Disc, first: usize) -> u32 {
        let four =
            |list: &[f32]| f32x4::from_array(*list[first..].first_chunk().expect("some are spare"));
        let reach = four(&self.radii) + circle.radius;
        apart(circle, four(&self.x), four(&self.y)).simd_lt(reach * reach).to_bitmask()
    }

    /// Whether a circle holds the centre of any of [`LANES`] discs.
    #[inline(always)]
    pub fn has_centre_in(&self, circle: &Disc, first: usize) -> Option<bool> {
        let lanes = |list: &[f32]| -> Option<[f32x4; 2]> {
            Some(bytemuck::cast(*list.get(first..)?.first_chunk::<LANES>()?))
        };
        let (x, y) = (lanes(&self.x)?, lanes(&self.y)?);
        let most = f32x4::splat(circle.radius * circle.radius);
        let holds = |half: usize| apart(circle, x[half], y[half]).simd_lt(most);
        Some((holds(0) | holds(1)).any())
    }
}

/// The squares of the distances from four points to a circle's centre.
#[inline(always)]
fn apart(circle: &Disc, x: f32x4, y: f32x4) -> f32x4 {
    let [x, y] = [x - circle.x, y - circle.y];
    x * x + y * y
}

fn in_jobs(list: &mut Vec<f32>, count: usize) -> std::slice::ChunksMut<'_, f32> {
    list.resize(count + LANES, 0.0);
    list[count..].fill(f32::NAN);
    list[..count].chunks_mut(DISCS_A_JOB)
}
