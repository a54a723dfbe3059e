//! A quick look at many circles at once, which spares most of a crowd a search.

use super::{
    Grid, Layer,
    discs::{LANES, lanes},
};
use crate::{engine::prefetch, prelude::*, space::Plane};
use fearless_simd::{Level, dispatch, f32x8, prelude::*};

/// The most circles of one look.
const MOST: usize = u64::BITS as usize;
/// A layer with no more bodies stays in the cache.
const CACHED: usize = 4000;

/// The x of each in the scene, its y or z, and its radius.
#[derive(Clone, Copy)]
struct Circles<'a>([&'a [f32]; 3]);

impl Circles<'_> {
    /// Eight at a time, as they are in the plane.
    #[inline(always)]
    fn eights<S: Simd>(self, simd: S, mut visit: impl FnMut(usize, [f32x8<S>; 3])) {
        let [x, y, radii] = self.0;
        for first in (0..x.len().min(MOST)).step_by(LANES) {
            visit(
                first,
                [-lanes(simd, x, first), lanes(simd, y, first), lanes(simd, radii, first)],
            );
        }
    }
}

impl Grid {
    /// Of some spheres, a bit for each that may overlap a body. A search may still find that it does not.
    ///
    /// The lists are of their centres' x, y and z, and their radii. Each has a multiple of eight numbers
    /// and at most 64, as those of [`Lanes`](crate::scripting::Lanes) do. `among` has a bit for each to look at.
    pub fn may_overlap(&self, [x, y, z, radii]: [&[f32]; 4], among: u64) -> u64 {
        let circles = Circles([x, if self.plane == Plane::Screen { y } else { z }, radii]);
        dispatch!(Level::new(), simd => self.glance(simd, circles, among))
    }

    #[inline(always)]
    fn glance<S: Simd>(&self, simd: S, circles: Circles, among: u64) -> u64 {
        let mut near = 0;
        for layer in &self.layers {
            near |= if layer.cells == 1 {
                self.near_few(simd, layer, circles)
            } else {
                self.near_many(simd, layer, circles, among & !near)
            };
        }
        near & among
    }

    #[inline(always)]
    fn near_few<S: Simd>(&self, simd: S, layer: &Layer, circles: Circles) -> u64 {
        let mut near = 0;
        for disc in self.within(layer.first_cell..layer.first_cell + 1) {
            let disc = self.discs.get(disc);
            circles.eights(
                simd,
                #[inline(always)]
                |first, [x, y, radii]| {
                    let (x, y, reach) = (x - disc.x, y - disc.y, radii + disc.radius);
                    near |= (x * x + y * y).simd_lt(reach * reach).to_bitmask() << first;
                },
            );
        }
        near
    }

    /// Each loop is short, so that it waits for the memory of many circles at once.
    #[inline(always)]
    fn near_many<S: Simd>(&self, simd: S, layer: &Layer, circles: Circles, among: u64) -> u64 {
        let (mut corners, mut own) = ([0; MOST], [[0.0; MOST]; 3]);
        circles.eights(
            simd,
            #[inline(always)]
            |first, [x, y, radii]| {
                layer.corners(x, y, radii).store_slice(&mut corners[first..first + LANES]);
                let reach = radii + layer.largest;
                x.store_slice(&mut own[0][first..first + LANES]);
                y.store_slice(&mut own[1][first..first + LANES]);
                (reach * reach).store_slice(&mut own[2][first..first + LANES]);
            },
        );

        let (xs, ys) = (&self.discs.x[..], &self.discs.y[..self.discs.x.len()]);
        let (ring, is_large) = (layer.ring(&self.starts), layer.bodies > CACHED);
        let (mut starts, mut unknown) = ([[0; 2]; MOST], 0);
        for index in maths::bits(among) {
            let Some([(below, _), (above, _)]) = ring.runs_from(corners[index]) else {
                std::hint::cold_path();
                unknown |= 1 << index;
                continue;
            };
            starts[index] = [below as u32, above as u32];
            if is_large {
                for (list, first) in [(xs, below), (ys, below), (xs, above), (ys, above)] {
                    list.get(first + LANES / 2).into_iter().for_each(prefetch);
                }
            }
        }

        let (mut near, mut found) = (0, [0; MOST]);
        for index in maths::bits(among & !unknown) {
            let [below, above] = starts[index].map(|first| first as usize);
            let circle = [own[0][index], own[1][index], own[2][index]];
            let (lower, upper) =
                (centres_in(simd, circle, xs, ys, below), centres_in(simd, circle, xs, ys, above));
            found[index] = lower | upper << LANES;
            near |= u64::from(found[index] != 0) << index;
        }
        if is_large {
            // For the search that is about to follow.
            for index in maths::bits(near) {
                let (starts, found) = (starts[index].map(|first| first as usize), found[index]);
                starts
                    .into_iter()
                    .filter_map(|first| self.discs.radii.get(first + 2))
                    .for_each(prefetch);
                for lane in [found.trailing_zeros(), found.ilog2()].map(|lane| lane as usize) {
                    let slot = self.discs.slots.get(starts[lane / LANES % 2] + lane % LANES);
                    slot.and_then(|&slot| self.tags.get(slot as usize))
                        .into_iter()
                        .for_each(prefetch);
                }
            }
        }
        near | unknown
    }
}

/// A bit for each of [`LANES`] points that a circle holds. That is given with the square of its radius.
#[inline(always)]
fn centres_in<S: Simd>(
    simd: S,
    [x, y, most]: [f32; 3],
    xs: &[f32],
    ys: &[f32],
    first: usize,
) -> u64 {
    let (x, y) = (lanes(simd, xs, first) - x, lanes(simd, ys, first) - y);
    (x * x + y * y).simd_lt(most).to_bitmask()
}
