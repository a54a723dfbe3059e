//! The grid that ground is measured in: square cells, and square tiles of them.

use crate::prelude::*;

/// Cells along a tile's side.
pub(super) const SIDE: i32 = 32;
pub(super) const CELLS: usize = (SIDE * SIDE) as usize;
/// Metres in one unit of a height.
pub(super) const RISE: f32 = 0.02;
/// In place of a height: there is no floor.
pub(super) const NO_FLOOR: i16 = i16::MIN;

/// A cell or a tile, across and along.
pub(super) type Index = [i32; 2];

/// A height for each cell of a tile, row by row.
pub(super) type Layer = [i16; CELLS];

/// A rectangle of cells or tiles. `high` is the first that lies beyond it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Block {
    pub low: Index,
    pub high: Index,
}

pub(super) fn tile_of(cell: Index) -> Index {
    cell.map(|it| it.div_euclid(SIDE))
}

/// A cell's place in its tile's layers.
pub(super) fn place_of(cell: Index) -> usize {
    (cell[1].rem_euclid(SIDE) * SIDE + cell[0].rem_euclid(SIDE)) as usize
}

impl Block {
    pub fn at(low: Index) -> Self {
        Self { low, high: low.map(|it| it + 1) }
    }

    /// The cells of a tile.
    pub fn of_tile(tile: Index) -> Self {
        Self { low: tile.map(|it| it * SIDE), high: tile.map(|it| (it + 1) * SIDE) }
    }

    /// The cells of some size that hold two corners.
    pub fn covering(low: Vec2, high: Vec2, cell: f32) -> Self {
        let index =
            |point: Vec2| [point.x, point.y].map(|it| (it / cell).clamp(-1e8, 1e8).floor() as i32);
        Self { low: index(low), high: index(high).map(|it| it + 1) }
    }

    /// The tiles that hold these cells.
    pub fn tiles(self) -> Self {
        Self { low: tile_of(self.low), high: tile_of(self.high.map(|it| it - 1)).map(|it| it + 1) }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { low: self.low.map(|it| it - by), high: self.high.map(|it| it + by) }
    }

    pub fn and(self, other: Self) -> Self {
        let low = [0, 1].map(|axis| self.low[axis].min(other.low[axis]));
        Self { low, high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])) }
    }

    pub fn within(self, other: Self) -> Self {
        let low = [0, 1].map(|axis| self.low[axis].max(other.low[axis]));
        Self { low, high: [0, 1].map(|axis| self.high[axis].min(other.high[axis])) }
    }

    pub fn holds(self, index: Index) -> bool {
        (0..2).all(|axis| (self.low[axis]..self.high[axis]).contains(&index[axis]))
    }

    pub fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| (self.high[axis] - self.low[axis]).max(0) as usize)
    }

    pub fn count(self) -> usize {
        self.size()[0].saturating_mul(self.size()[1])
    }

    /// Row by row.
    pub fn each(self) -> impl Iterator<Item = Index> {
        let Self { low, high } = self;
        (low[1]..high[1]).flat_map(move |z| (low[0]..high[0]).map(move |x| [x, z]))
    }
}

/// Each index of some blocks once, in order.
pub(super) fn each_once(blocks: impl Iterator<Item = Block>) -> Vec<Index> {
    let all: std::collections::BTreeSet<_> = blocks.flat_map(Block::each).collect();
    all.into_iter().collect()
}
