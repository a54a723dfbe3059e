//! The cells of the bodies of one size.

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
    pub const TO_CORNER: [f32; 4] = [1.0, 0.5, 0.0, 0.0];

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

    /// The first of the three by two cells that hold all that a circle may touch, if it is no
    /// larger than the layer's bodies.
    #[inline(always)]
    pub fn corner(&self, point: [f32; 2]) -> usize {
        self.cell(self.place(point, Self::TO_CORNER))
    }

    /// Its part of the list of where each cell starts, and then the end.
    #[inline(always)]
    pub fn ring<'a>(&self, starts: &'a [u32]) -> &'a [u32] {
        starts.get(self.first_cell..self.first_cell + self.cells + 1).unwrap_or_default()
    }

    /// The bodies of the cells from a corner, as two runs. None if they pass the end of the ring.
    #[inline(always)]
    pub fn runs_from(&self, corner: usize, ring: &[u32]) -> Option<[Range<usize>; 2]> {
        let below = ring.get(corner..)?;
        let (above, below) = (below.get(self.stride..)?.first_chunk()?, below.first_chunk()?);
        let run = |&[start, _, _, end]: &[u32; 4]| start as usize..end as usize;
        Some([run(below), run(above)])
    }

    /// The same for a circle. None too if that is larger than the layer's bodies.
    #[inline(always)]
    pub fn beside(&self, circle: &Disc, starts: &[u32]) -> Option<[Range<usize>; 2]> {
        self.runs_from(self.corner([circle.x, circle.y]), self.ring(starts))
            .filter(|_| circle.radius <= self.largest)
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
