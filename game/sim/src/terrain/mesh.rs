//! The walkable mesh for one size of body: rectangles, and the stretches of side that they share.

use super::{
    cells::{Block, Index, RISE, each_once},
    floors::{Floors, is_a_step},
    patches::{Fit, Patch},
};
use crate::prelude::*;
use fyrox::fxhash::FxHashMap;
use smallvec::SmallVec;

/// Metres out to which the outermost rectangles reach, so that open ground has no end.
pub(super) const ENDLESS: f32 = 1e9;

/// A rectangle's place in the mesh's lists.
pub(super) type PatchId = u32;

/// What a walker reads of its rectangle on each tick, in metres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub low: Vec2,
    pub high: Vec2,
    pub lowest: f32,
    pub highest: f32,
}

impl Area {
    /// That of a place in the lists that is not in use.
    const NOWHERE: Self =
        Self { low: Vec2::new(1.0, 1.0), high: Vec2::new(0.0, 0.0), lowest: 0.0, highest: 0.0 };

    #[inline(always)]
    pub fn holds(&self, at: Vec2) -> bool {
        (at.x >= self.low.x) & (at.x <= self.high.x) & (at.y >= self.low.y) & (at.y <= self.high.y)
    }

    /// Whether a height is within some metres of its own.
    #[inline(always)]
    pub fn is_level_with(&self, height: f32, step: f32) -> bool {
        height >= self.lowest - step && height <= self.highest + step
    }

    #[inline]
    pub fn nearest(&self, to: Vec2) -> Vec2 {
        Vec2::new(to.x.max(self.low.x).min(self.high.x), to.y.max(self.low.y).min(self.high.y))
    }

    /// Where a side lies on its axis.
    #[inline]
    pub fn line(&self, side: Side) -> f32 {
        (if side.is_high { self.high } else { self.low })[side.axis()]
    }
}

/// One side of a rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    pub is_along: bool,
    pub is_high: bool,
}

impl Side {
    /// The axis that it faces along.
    #[inline(always)]
    pub fn axis(self) -> usize {
        usize::from(self.is_along)
    }

    pub fn opposite(self) -> Self {
        Self { is_high: !self.is_high, ..self }
    }
}

/// A stretch of a side, in metres, that leads into another rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub to: PatchId,
    pub side: Side,
    pub low: f32,
    pub high: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mesh {
    pub fit: Fit,
    /// The side of a cell, and the highest step, in metres.
    pub cell: f32,
    pub step: f32,
    pub areas: Vec<Area>,
    pub patches: Vec<Patch>,
    /// Sorted by side, and along it.
    pub links: Vec<SmallVec<Link, 4>>,
    pub tiles: Block,
    by_tile: FxHashMap<Index, SmallVec<PatchId, 4>>,
    unused: Vec<PatchId>,
}

impl Mesh {
    pub fn new(fit: Fit, floors: &Floors) -> Self {
        let mut mesh = Self { fit, cell: floors.cell, step: floors.limits.step, ..Self::default() };
        mesh.update(&[], floors);
        mesh
    }

    pub fn in_tile(&self, tile: Index) -> &[PatchId] {
        self.by_tile.get(&tile).map_or(&[], |patches| patches)
    }

    /// Each rectangle that is in use.
    pub fn all(&self) -> impl Iterator<Item = PatchId> {
        (0..).zip(&self.areas).filter(|(_, area)| area.low.x <= area.high.x).map(|(id, _)| id)
    }

    /// The middle of a rectangle's own cells.
    #[inline]
    pub fn centre(&self, id: PatchId) -> Vec2 {
        let Block { low, high } = self.patches[id as usize].cells;
        Vec2::new((low[0] + high[0]) as f32, (low[1] + high[1]) as f32) * (self.cell / 2.0)
    }

    /// Cuts the tiles round some cells again, and those that are new. Returns the rectangles that are gone.
    pub fn update(&mut self, changed: &[Block], floors: &Floors) -> Vec<PatchId> {
        let near =
            changed.iter().map(|it| it.grown(self.fit.cells + 1).tiles().within(floors.tiles));
        let mut tiles = each_once(near);
        if self.tiles != floors.tiles {
            let inner = std::mem::replace(&mut self.tiles, floors.tiles).grown(-1);
            tiles.retain(|&tile| inner.holds(tile));
            tiles.extend(floors.tiles.each().filter(|&tile| !inner.holds(tile)));
        }

        let gone: Vec<_> =
            tiles.iter().filter_map(|tile| self.by_tile.remove(tile)).flatten().collect();
        for &id in &gone {
            for link in std::mem::take(&mut self.links[id as usize]) {
                self.links[link.to as usize].retain(|back| back.to != id);
            }
            self.areas[id as usize] = Area::NOWHERE;
        }
        self.unused.extend(&gone);
        for tile in tiles {
            for patch in self.fit.cut(tile, floors) {
                self.add(tile, patch, floors.limits.step_units());
            }
        }
        gone
    }

    fn add(&mut self, tile: Index, patch: Patch, step: i32) {
        let all =
            Block::of_tile(self.tiles.low).and(Block::of_tile(self.tiles.high.map(|it| it - 1)));
        let corner = |own: Index, last: Index, beyond: f32| {
            Vec2::from_fn(|axis, _| {
                if own[axis] == last[axis] { beyond } else { own[axis] as f32 * self.cell }
            })
        };
        let metres = |height: Option<&i16>| height.map_or(0.0, |&it| f32::from(it) * RISE);
        let area = Area {
            low: corner(patch.cells.low, all.low, -ENDLESS),
            high: corner(patch.cells.high, all.high, ENDLESS),
            lowest: metres(patch.heights.iter().min()),
            highest: metres(patch.heights.iter().max()),
        };
        let id = self.unused.pop().unwrap_or_else(|| {
            self.areas.push(area);
            self.patches.push(Patch::default());
            self.links.push(SmallVec::new());
            self.areas.len() as PatchId - 1
        });

        let near = patch.cells.grown(1).tiles().each().flat_map(|tile| self.in_tile(tile));
        let beside = |&other: &PatchId| {
            Some((other, shared_side(&patch, &self.patches[other as usize], step)?))
        };
        for (to, side) in near.filter_map(beside).collect::<Vec<_>>() {
            let (other, along) = (self.areas[to as usize], 1 - side.axis());
            let (low, high) =
                (area.low[along].max(other.low[along]), area.high[along].min(other.high[along]));
            for (from, to, side) in [(id, to, side), (to, id, side.opposite())] {
                let links = &mut self.links[from as usize];
                let place = links.partition_point(|it| (it.side, it.low) < (side, low));
                links.insert(place, Link { to, side, low, high });
            }
        }
        (self.areas[id as usize], self.patches[id as usize]) = (area, patch);
        self.by_tile.entry(tile).or_default().push(id);
    }
}

/// The side of one rectangle on which another carries on the same floor.
fn shared_side(own: &Patch, other: &Patch, step: i32) -> Option<Side> {
    let Block { low, high } = own.cells.within(other.cells);
    let axis = (0..2).find(|&axis| low[axis] == high[axis] && low[1 - axis] < high[1 - axis])?;
    let side = Side { is_along: axis == 1, is_high: own.cells.high[axis] == low[axis] };
    is_a_step(other.height_at(low), own.height_at(low), step).then_some(side)
}
