//! The cells of the bodies of one size.

use super::discs::LANES;
use fearless_simd::{f32x8, i32x8, prelude::*};
use std::ops::Range;
use wide::f32x4;

/// A layer with no more bodies has one cell.
const FEW: usize = 8;

/// A circle in the plane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layer {
    pub bodies: usize,
    pub largest: f32,
    /// Columns and rows to a metre. A row is twice as high as a column is wide.
    pub scale: [f32; 4],
    /// Where its cells begin among those of all layers.
    pub first_cell: usize,
    /// A power of two.
    pub cells: usize,
    /// Cells from one row to the next, round the ring.
    pub stride: usize,
}

impl Layer {
    /// The columns and rows from a point to its [`Self::corner`].
    const TO_CORNER: [f32; 4] = [1.0, 0.5, 0.0, 0.0];

    #[inline]
    pub fn add(&mut self, bodies: usize, largest: f32) {
        self.bodies += bodies;
        if largest > self.largest {
            self.largest = largest;
        }
    }

    /// Sizes the cells for the bodies that have been added.
    pub fn lay_out(&mut self, first_cell: usize) {
        // A little wider than the bodies, to leave room for rounding.
        let columns = 0.49 / self.largest.max(0.02);
        self.scale = [columns, columns / 2.0, 0.0, 0.0];
        self.cells = if self.bodies > FEW { (5 * self.bodies / 4).next_power_of_two() } else { 1 };
        // A round crowd fills the ring evenly. Odd, so that a column goes right round it.
        self.stride = ((2 * self.cells).isqrt() - 1) | 1;
        self.first_cell = first_cell;
    }

    /// The column and row that are some way before those of a point.
    #[inline(always)]
    fn place(&self, [x, y]: [f32; 2], before: [f32; 4]) -> [u32; 2] {
        let scaled = f32x4::from_array([x, y, 0.0, 0.0]) * f32x4::from_array(self.scale)
            - f32x4::from_array(before);
        let [column, row, ..] = scaled.fast_round_int().to_array();
        [column as u32, row as u32]
    }

    /// From the first of the layer.
    #[inline(always)]
    pub fn cell(&self, [column, row]: [u32; 2]) -> usize {
        row.wrapping_mul(self.stride as u32).wrapping_add(column) as usize & (self.cells - 1)
    }

    #[inline(always)]
    pub fn cell_at(&self, point: [f32; 2]) -> usize {
        self.cell(self.place(point, [0.0; 4]))
    }

    /// The cells that are some way before those of several points.
    #[inline(always)]
    pub fn cells_at<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>, before: [f32; 4]) -> i32x8<S> {
        let column: i32x8<S> = (x * self.scale[0] - before[0]).round_ties_even().to_int();
        let row: i32x8<S> = (y * self.scale[1] - before[1]).round_ties_even().to_int();
        (row * self.stride as i32 + column) & (self.cells - 1) as i32
    }

    /// The first of the three by two cells that hold all that a circle may touch, if it is no
    /// larger than the layer's bodies.
    #[inline(always)]
    fn corner(&self, point: [f32; 2]) -> usize {
        self.cell(self.place(point, Self::TO_CORNER))
    }

    /// [`Self::corner`] of several circles. One that is too large for that gets none that exists.
    #[inline(always)]
    pub fn corners<S: Simd>(&self, x: f32x8<S>, y: f32x8<S>, radii: f32x8<S>) -> i32x8<S> {
        self.cells_at(x, y, Self::TO_CORNER) | radii.simd_gt(self.largest).to_vector()
    }

    /// Its part of the list of where each cell starts.
    #[inline(always)]
    pub fn ring<'a>(&self, starts: &'a [u32]) -> Ring<'a> {
        let all = starts.get(self.first_cell..self.first_cell + self.cells + 1).unwrap_or_default();
        let above = all.get(self.stride..).unwrap_or_default();
        Ring { below: &all[..above.len()], above }
    }

    /// The bodies of the cells that hold all that a circle may touch, as two runs. None if those pass
    /// the end of the ring, or the circle is larger than the layer's bodies.
    #[inline(always)]
    pub fn beside(&self, circle: &Disc, starts: &[u32]) -> Option<[Range<usize>; 2]> {
        let corner = self.corner([circle.x, circle.y]);
        if corner + self.stride + 3 > self.cells || circle.radius > self.largest {
            return None;
        }
        let run = |cell: usize| {
            let &[start, _, _, end] = starts.get(self.first_cell + cell..)?.first_chunk()?;
            Some(start as usize..end as usize)
        };
        Some([run(corner)?, run(corner + self.stride)?])
    }

    /// Visits the runs of cells that hold all that any circle may touch, each cell once.
    #[inline]
    pub fn near(&self, circle: &Disc, mut visit: impl FnMut(Range<usize>)) {
        let reach = circle.radius + self.largest;
        let [[column, row], last] =
            [-reach, reach].map(|by| self.place([circle.x + by, circle.y + by], [0.0; 4]));
        let span = |first: u32, last: u32| last.wrapping_sub(first).saturating_add(1) as usize;
        let (columns, rows) = (span(column, last[0]), span(row, last[1]));
        // The columns of a vast circle are beyond what can be counted.
        let is_small = reach * self.scale[0] < self.stride as f32;
        if !is_small || columns > self.stride || rows > self.cells / self.stride {
            return visit(self.first_cell..self.first_cell + self.cells);
        }
        for down in 0..rows as u32 {
            let (mut first, mut left) = (self.cell([column, row.wrapping_add(down)]), columns);
            // A run that passes the end of the ring goes on at its start.
            while left > 0 {
                let end = (first + left).min(self.cells);
                visit(self.first_cell + first..self.first_cell + end);
                (first, left) = (0, left - (end - first));
            }
        }
    }
}

/// [`Layer::beside`], made ready for many circles.
#[derive(Clone, Copy)]
pub(super) struct Ring<'a> {
    /// Where the cells start, from the lower row of a corner and from the upper.
    below: &'a [u32],
    above: &'a [u32],
}

impl Ring<'_> {
    /// The first disc and the length of each run, if they fit a vector each.
    #[inline(always)]
    pub fn runs_from(&self, corner: i32) -> Option<[(usize, usize); 2]> {
        let cells = corner as u32 as usize..corner as u32 as usize + 4;
        let (below, above) = (self.below.get(cells.clone())?, self.above.get(cells)?);
        let run = |starts: &[u32]| (starts[0] as usize, starts[3].wrapping_sub(starts[0]) as usize);
        Some([run(below), run(above)])
            .filter(|[(_, lower), (_, upper)]| *lower <= LANES && *upper <= LANES)
    }
}
