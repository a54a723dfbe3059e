//! Puts the bodies of one side in the order of their cells, by counting.

use super::{
    Grid, Layer, NOWHERE, Spots,
    crowd::PUSHERS,
    discs::LANES,
    spot::{LAYERS, layer_of},
};
use crate::{pool::PAGE, space::Team};
use fearless_simd::{Level, dispatch, f32x8, prelude::*};

impl Grid {
    /// Sorts on this thread alone. Call [`Self::fill`] next.
    pub(crate) fn sort(&mut self, side: Team, pages: &[Spots]) {
        let layers = self.lay_out(side, pages);
        let (starts, places) = (&mut self.starts[..], self.places.as_chunks_mut::<PAGE>().0);
        for (page, cells) in pages.iter().zip(&mut *places) {
            find_cells(page, side, &layers, cells);
            if page.totals.has_bodies(side) {
                count(cells, starts);
            }
        }
        let (total, is_dense) = add_up(starts);
        // Written through in order first, the list comes back from the caches of other cores at once.
        self.discs.slots.clear();
        self.discs.slots.resize(total as usize, 0);
        for (index, (page, places)) in pages.iter().zip(places).enumerate() {
            if page.totals.has_bodies(side) {
                place((index * PAGE) as u32, places, starts, &mut self.discs.slots);
            }
        }
        if self.presses && is_dense {
            self.bring_pushers_forward();
        }
    }

    /// Sizes the layers for the bodies, and empties their cells.
    fn lay_out(&mut self, side: Team, pages: &[Spots]) -> [Layer; LAYERS] {
        let mut layers = [Layer::default(); LAYERS];
        let mut add = |bodies, radius| layers[layer_of(radius)].add(bodies, radius);
        let own = || pages.iter().filter(|page| page.totals.has_bodies(side));
        for page in own() {
            match page.totals.only_radius() {
                Some(radius) => add(page.totals.count as usize, radius),
                None => page.on(side).for_each(|row| add(1, page.radii[row])),
            }
        }
        let radii = own().map(|page| page.totals.only_radius());
        self.only_radius = radii.reduce(|one, other| one.filter(|_| one == other)).flatten();

        let mut cells = 0;
        self.layers.clear();
        for layer in layers.iter_mut().filter(|layer| layer.bodies > 0) {
            layer.lay_out(cells);
            cells += layer.cells;
            self.layers.push(*layer);
        }
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        layers
    }

    fn bring_pushers_forward(&mut self) {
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
}

fn find_cells(page: &Spots, side: Team, layers: &[Layer; LAYERS], cells: &mut [u32; PAGE]) {
    let Some(radius) = page.totals.only_radius().filter(|_| page.totals.has_bodies(side)) else {
        cells.fill(NOWHERE);
        for row in page.totals.has_bodies(side).then(|| page.on(side)).into_iter().flatten() {
            let layer = &layers[layer_of(page.radii[row])];
            cells[row] = (layer.first_cell + layer.cell_at(page.points[row])) as u32;
        }
        return;
    };
    let layer = &layers[layer_of(radius)];
    dispatch!(Level::new(), simd => cells_in(simd, layer, &page.points, cells));
    if !page.is_full_of(side) {
        for (row, cell) in cells.iter_mut().enumerate() {
            *cell |= NOWHERE * u32::from(!page.is_on(side, row));
        }
    }
}

#[inline(always)]
fn cells_in<S: Simd>(simd: S, layer: &Layer, points: &[[f32; 2]; PAGE], cells: &mut [u32; PAGE]) {
    let cells: &mut [[i32; LANES]] = bytemuck::cast_slice_mut(cells);
    for (points, cells) in points.as_flattened().as_chunks::<{ 2 * LANES }>().0.iter().zip(cells) {
        let (low, high) =
            (f32x8::from_slice(simd, &points[..LANES]), f32x8::from_slice(simd, &points[LANES..]));
        let own = layer.cells_at(low.unzip_low(high), low.unzip_high(high), [0.0; 4]);
        (own + layer.first_cell as i32).store_slice(cells);
    }
}

#[inline(never)]
fn count(cells: &[u32; PAGE], counts: &mut [u32]) {
    for &cell in cells {
        if let Some(count) = counts.get_mut(cell as usize) {
            *count = count.wrapping_add(1);
        }
    }
}

/// Turns each cell's count into where it ends. Also says whether any may have too many to push.
#[inline(never)]
fn add_up(counts: &mut [u32]) -> (u32, bool) {
    let is_dense = counts.iter().fold(0, |any, count| any | count) as usize >= PUSHERS;
    let mut total = 0u32;
    for count in counts {
        total = total.wrapping_add(*count);
        *count = total;
    }
    (total, is_dense)
}

/// Turns each of a page's cells into a place, from the end of that cell back to its start.
#[inline(never)]
fn place(first_slot: u32, places: &mut [u32; PAGE], ends: &mut [u32], slots: &mut [u32]) {
    for (slot, place) in (first_slot..).zip(places) {
        if let Some(end) = ends.get_mut(*place as usize) {
            *end -= 1;
            (*place, slots[*end as usize]) = (*end, slot);
        }
    }
}
