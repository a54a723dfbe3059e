//! Cuts the floors of one tile into rectangles, in which the centre of a body of one size can be.

use super::{
    cells::{Block, Index, Layer, NO_FLOOR, RISE, SIDE, place_of},
    floors::{Edge, Floors, is_a_step},
};
use crate::prelude::*;

/// What decides where one kind of body can go. All is upright.
#[derive(Clone, Debug, Default)]
pub(super) struct Fit {
    /// Its radius in cells.
    pub cells: i32,
    /// The centres and radii of circles that it keeps out of.
    pub shuns: Vec<(Vec3, f32)>,
    pub field: Option<Vec2>,
}

/// A rectangle of one floor.
#[derive(Clone, Debug, Default)]
pub(super) struct Patch {
    pub cells: Block,
    /// One for each cell, or just one if they are all the same.
    pub heights: Box<[i16]>,
    /// Whether it lies beyond the edge of the field.
    pub is_outside: bool,
}

/// Metres above or below its centre within which a safe zone counts.
pub(super) const ZONE_HEIGHT: f32 = 3.0;

impl Patch {
    /// That of its nearest cell.
    #[inline]
    pub fn height_at(&self, cell: Index) -> i16 {
        let (Block { low, .. }, size) = (self.cells, self.cells.size());
        let [x, z] =
            [0, 1].map(|axis| ((cell[axis] - low[axis]).max(0) as usize).min(size[axis] - 1));
        self.heights[(z * size[0] + x).min(self.heights.len() - 1)]
    }
}

impl Fit {
    pub fn cut(&self, tile: Index, floors: &Floors) -> Vec<Patch> {
        let (cells, step) = (Block::of_tile(tile), floors.limits.step_units());
        let is_outside = |cell: Index| {
            let metres = |axis: usize| ((cell[axis] as f32 + 0.5) * floors.cell).abs();
            self.field.is_some_and(|half| metres(0) > half.x || metres(1) > half.y)
        };
        let mut free = floors.layers(tile).to_vec();
        let is_touched = self.keep_clear(tile, floors, &mut free);
        let corners =
            [0, SIDE - 1].map(|x| [0, SIDE - 1].map(|z| [cells.low[0] + x, cells.low[1] + z]));
        let is_one_piece = corners.as_flattened().iter().all(|&it| !is_outside(it))
            || is_outside([0, 1].map(|axis| 0.clamp(cells.low[axis], cells.high[axis] - 1)));
        if is_one_piece && !is_touched && !floors.has_walls(tile) {
            let whole = |_| Patch { cells, heights: [0].into(), is_outside: is_outside(cells.low) };
            return free.iter().map(whole).collect();
        }

        let (mut patches, mut heights, mut row) = (Vec::new(), Vec::new(), Vec::new());
        for (low, layer) in
            cells.each().flat_map(|cell| (0..floors.layers(tile).len()).map(move |it| (cell, it)))
        {
            let first = free[layer][place_of(low)];
            if first == NO_FLOOR {
                continue;
            }
            // As far across as it goes, and then whole rows for as long as they go.
            let (mut high, is_out) = ([cells.high[0], low[1]], is_outside(low));
            heights.clear();
            while high[1] < cells.high[1] {
                let width = (high[0] - low[0]) as usize;
                let mut beside =
                    if high[1] == low[1] { first } else { heights[heights.len() - width] };
                row.clear();
                row.extend((low[0]..high[0]).map_while(|x| {
                    let (cell, place) = ([x, high[1]], place_of([x, high[1]]));
                    let layer = free.iter().position(|it| is_a_step(it[place], beside, step))?;
                    beside = free[layer][place];
                    (is_one_piece || is_outside(cell) == is_out).then_some((layer, place))
                }));
                if high[1] == low[1] {
                    high[0] = low[0] + row.len() as i32;
                } else if row.len() < width {
                    break;
                }
                let take = |&(layer, place): &(usize, usize)| {
                    std::mem::replace(&mut free[layer][place], NO_FLOOR)
                };
                heights.extend(row.iter().map(take));
                high[1] += 1;
            }
            let kept = if heights.iter().all(|&it| it == heights[0]) { 1 } else { heights.len() };
            patches.push(Patch {
                cells: Block { low, high },
                heights: heights[..kept].into(),
                is_outside: is_out,
            });
        }
        patches
    }

    /// Takes away the cells that are too near an edge or a safe zone. False if there is none near.
    fn keep_clear(&self, tile: Index, floors: &Floors, free: &mut [Layer]) -> bool {
        let (cells, limits, mut is_touched) = (Block::of_tile(tile), &floors.limits, false);
        // An edge counts for the floors that a slope could lead to, and not for the next storey.
        let climb = self.cells as f32 * floors.cell * maths::tan(limits.slope.to_radians());
        let rise = ((limits.step + climb).min(0.9 * limits.headroom) / RISE) as i32;
        let half_widths: Vec<_> =
            (0..self.cells).map(|z| (self.cells.pow(2) - z * z - 1).isqrt()).collect();
        let near = cells.grown(self.cells).tiles().each().flat_map(|tile| floors.edges(tile));
        for &Edge { cell, height } in near {
            let Block { low, high } = Block::at(cell).grown(self.cells - 1).within(cells);
            for z in (low[1]..high[1]).filter(|_| low[0] < high[0]) {
                let half = half_widths[z.abs_diff(cell[1]) as usize];
                let (first, end) =
                    ((cell[0] - half).max(low[0]), (cell[0] + half + 1).min(high[0]));
                let (start, count) = (place_of([first, z]), (end - first).max(0) as usize);
                for floor in free.iter_mut().flat_map(|layer| &mut layer[start..][..count]) {
                    *floor = if is_a_step(*floor, height, rise) { NO_FLOOR } else { *floor };
                }
                is_touched = true;
            }
        }

        for &(centre, radius) in &self.shuns {
            let reach = radius + self.cells as f32 * floors.cell;
            let square = Block::covering(
                centre.xz().add_scalar(-reach),
                centre.xz().add_scalar(reach),
                floors.cell,
            );
            for cell in square.within(cells).each() {
                let middle =
                    Vec2::new(cell[0] as f32, cell[1] as f32).add_scalar(0.5) * floors.cell;
                for floor in free.iter_mut().map(|layer| &mut layer[place_of(cell)]) {
                    if (middle - centre.xz()).norm() < reach
                        && (f32::from(*floor) * RISE - centre.y).abs() < ZONE_HEIGHT
                    {
                        (*floor, is_touched) = (NO_FLOOR, true);
                    }
                }
            }
        }
        is_touched
    }
}
