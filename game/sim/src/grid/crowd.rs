//! How hard the bodies of one side press on each other.

use super::{
    Grid, Layer,
    discs::{DISCS_A_JOB, LANES, lanes},
    layer::Ring,
    pushes::{FIXED_POINT, Others, Pressure, Pushes},
};
use crate::{engine::share, pool::ActorId, prelude::*, space::Dice};
use fearless_simd::{Level, dispatch, prelude::*};
use smallvec::SmallVec;
use std::ops::Range;

/// Only this many bodies of a cell push, the oldest. Otherwise a crowd on one spot would take time
/// in the square of its size.
pub(super) const PUSHERS: usize = 16;
/// How hard each body of a side is pressed by the others.
#[derive(Clone, Copy, Debug)]
pub struct Pressures<'a> {
    places: &'a [u32],
    by_place: &'a [[f32; 2]],
}

impl Pressures<'_> {
    /// For an actor that gives way and has a body here: the sum of the metres by which it must
    /// move to be clear of each body that it overlaps, as (right, up or forward).
    #[inline(always)]
    pub fn on(&self, actor: ActorId) -> Vec2 {
        self.places.get(actor.slot()).map_or(Vec2::zeros(), |&place| self.at(place).into())
    }

    /// The same, for the actors in some slots.
    #[inline(always)]
    pub fn read(&self, first_slot: usize, [right, up]: [&mut [f32]; 2]) {
        let places = self.places.get(first_slot..).unwrap_or_default();
        if places.len() < right.len() {
            right.fill(0.0);
            up.fill(0.0);
        }
        for ((&place, right), up) in places.iter().zip(right).zip(up) {
            [*right, *up] = self.at(place);
        }
    }

    #[inline(always)]
    fn at(&self, place: u32) -> [f32; 2] {
        self.by_place.get(place as usize).copied().unwrap_or_default()
    }
}

impl Grid {
    /// How hard its bodies press on each other.
    #[inline]
    pub fn pressures(&self) -> Pressures<'_> {
        Pressures { places: &self.places, by_place: &self.pressures }
    }

    /// Works out the pressures, with the widest vectors that the processor has. All give the same.
    pub(super) fn press(&mut self) {
        let (mut pressures, level) = (std::mem::take(&mut self.pressures), Level::new());
        pressures.resize(self.discs.slots.len(), [0.0; 2]);
        share(pressures.len(), pressures.chunks_mut(DISCS_A_JOB).enumerate(), |(job, own)| {
            dispatch!(level, simd => self.press_on(simd, job * DISCS_A_JOB, own));
        });
        self.pressures = pressures;
    }

    /// Works out the pressures on the discs from `first` on.
    #[inline(always)]
    pub(super) fn press_on<S: Simd>(&self, simd: S, first: usize, pressures: &mut [[f32; 2]]) {
        let mut job = Job {
            first,
            count: pressures.len().min(DISCS_A_JOB),
            sums: [[0; 2]; DISCS_A_JOB],
            on_my_spot: [0; DISCS_A_JOB],
        };
        let others = Others::of(&self.discs);
        for layer in &self.layers {
            let ring = layer.ring(&self.starts);
            let mut left = Left { indices: [0; DISCS_A_JOB], count: 0 };
            if layer.cells == 1 {
                job.add_few(simd, self.within(layer.first_cell..layer.first_cell + 1), &others);
            } else if others.feet.is_some() {
                job.add_sparse(simd, layer, ring, others, &mut left);
            } else {
                job.add_sparse(simd, layer, ring, Others { feet: None, ..others }, &mut left);
            }
            for index in left.indices[..left.count].iter().map(|&index| usize::from(index)) {
                job.add(index, self.any_pushes(simd, first + index, layer));
            }
        }
        // A body counts itself.
        if job.on_my_spot.iter().fold(0, |any, count| any | count) > 1 {
            for index in (0..job.count).filter(|&index| job.on_my_spot[index] > 1) {
                let ([x, y], [aside, up]) = (job.sums[index], self.parting(first + index));
                job.sums[index] = [x.wrapping_add(aside), y.wrapping_add(up)];
            }
        }
        for (pressure, sum) in pressures.as_flattened_mut().iter_mut().zip(job.sums.as_flattened())
        {
            // Only the top bit can have been spoilt by what is not a number.
            *pressure = (sum << 1) as f32 * (0.5 / FIXED_POINT);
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
    fn any_pushes<S: Simd>(&self, simd: S, disc: usize, layer: &Layer) -> Pushes<S> {
        let (others, me) = (Others::of(&self.discs), self.discs.get(disc));
        let mut pushes = Pushes::on(simd, disc, &others);
        if let Some([below, above]) = layer.beside(&me, &self.starts)
            && below.len().max(above.len()) <= PUSHERS
        {
            pushes.add_all(below, &others);
            pushes.add_all(above, &others);
            return pushes;
        }
        let mut near = SmallVec::<_, 8>::new();
        layer.near(&me, |cells| near.push(cells));
        for cells in near {
            if self.within(cells.clone()).len() <= PUSHERS {
                pushes.add_all(self.within(cells), &others);
                continue;
            }
            for all in cells.map(|cell| self.within(cell..cell + 1)) {
                let pushers = all.start..all.end.min(all.start + PUSHERS);
                pushes.counted += u32::from((pushers.end..all.end).contains(&disc));
                pushes.add_all(pushers, &others);
            }
        }
        pushes
    }
}

/// The sums for a run of discs.
struct Job {
    first: usize,
    count: usize,
    sums: [Pressure; DISCS_A_JOB],
    on_my_spot: [u32; DISCS_A_JOB],
}

/// Those of a job that have many neighbours in a layer, or are too large for its cells.
struct Left {
    indices: [u16; DISCS_A_JOB],
    count: usize,
}

impl Job {
    #[inline(always)]
    fn add<S: Simd>(&mut self, index: usize, pushes: Pushes<S>) {
        self.sums[index] = pushes.added_to(self.sums[index]);
        self.on_my_spot[index] += pushes.on_my_spot();
    }

    /// Adds the pushes of all the bodies of a layer of one cell.
    #[inline(always)]
    fn add_few<S: Simd>(&mut self, simd: S, few: Range<usize>, others: &Others) {
        for index in 0..self.count.min(DISCS_A_JOB) {
            let mut pushes = Pushes::on(simd, self.first + index, others);
            pushes.add(few.start, few.len(), others);
            self.add(index, pushes);
        }
    }

    /// Adds those of a layer, where each of the two rows of cells fits one vector.
    #[inline(always)]
    fn add_sparse<S: Simd>(
        &mut self,
        simd: S,
        layer: &Layer,
        ring: Ring,
        others: Others,
        left: &mut Left,
    ) {
        let (first, count) = (self.first, self.count.min(DISCS_A_JOB));
        let mut corners = [0; DISCS_A_JOB];
        let groups = corners[..count.next_multiple_of(LANES)].as_chunks_mut::<LANES>().0;
        for (corners, from) in groups.iter_mut().zip((first..).step_by(LANES)) {
            let (x, y) = (lanes(simd, others.x, from), lanes(simd, others.y, from));
            layer.corners(x, y, lanes(simd, others.radii, from)).store_slice(corners);
        }
        let own = others.part(first..first + count);
        for (index, &corner) in corners[..count.min(own.x.len())].iter().enumerate() {
            if let Some([(below, lower), (above, upper)]) = ring.runs_from(corner) {
                let mut pushes = Pushes::on(simd, index, &own);
                pushes.add(below, lower, &others);
                pushes.add(above, upper, &others);
                self.add(index, pushes);
            } else {
                std::hint::cold_path();
                left.indices[left.count] = index as u16;
                left.count += 1;
            }
        }
    }
}
