//! Where on a mesh a point is, and how far it can go from there.

use super::{
    cells::{Block, RISE},
    mesh::{Mesh, PatchId, Side},
    walls::Walls,
};
use crate::prelude::*;

/// The most rectangles that one move crosses.
const LONGEST: usize = 4096;
/// How many of the nearest rectangles are tried for one with no wall in between.
const TRIES: usize = 12;
/// Tiles each way in which ground is looked for: first near, and then far.
const SEARCHES: [i32; 2] = [1, 8];

impl Mesh {
    /// The height of a rectangle's floor at a point.
    #[inline(always)]
    pub fn height(&self, id: PatchId, at: Vec2) -> f32 {
        let area = &self.areas[id as usize];
        if area.lowest == area.highest { area.lowest } else { self.height_on_a_slope(id, at) }
    }

    fn height_on_a_slope(&self, id: PatchId, at: Vec2) -> f32 {
        let cells = (self.areas[id as usize].nearest(at) / self.cell).add_scalar(-0.5);
        let (first, patch) = (cells.map(f32::floor), &self.patches[id as usize]);
        let height = |x, z| f32::from(patch.height_at([first.x as i32 + x, first.y as i32 + z]));
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let [near, far] = [0, 1].map(|z| blend(height(0, z), height(1, z), cells.x - first.x));
        blend(near, far, cells.y - first.y) * RISE
    }

    /// The point of a rectangle's floor that is nearest to another.
    pub fn point_on(&self, id: PatchId, near: Vec2) -> Vec3 {
        let at = self.areas[id as usize].nearest(near);
        Vec3::new(at.x, self.height(id, at), at.y)
    }

    /// Whether a point is on a rectangle, which may be gone.
    #[inline(always)]
    pub fn is_on(&self, id: PatchId, at: Vec3) -> bool {
        self.areas
            .get(id as usize)
            .is_some_and(|it| it.holds(at.xz()) && it.is_level_with(at.y, self.step))
    }

    /// Those of the tiles round a point.
    pub fn around(&self, at: Vec2, tiles: i32) -> impl Iterator<Item = PatchId> {
        let own = Block::covering(at, at, self.cell).tiles().low;
        let own =
            [0, 1].map(|axis| own[axis].min(self.tiles.high[axis] - 1).max(self.tiles.low[axis]));
        Block::at(own).grown(tiles).each().flat_map(|tile| self.in_tile(tile)).copied()
    }

    /// How far a rectangle is from a point, for one who would rather fall than climb.
    pub fn gap(&self, id: PatchId, from: Vec3) -> f32 {
        let offset = self.point_on(id, from.xz()) - from;
        offset.xz().norm() + (3.0 * (offset.y - self.step)).max(-0.25 * offset.y).max(0.0)
    }

    /// The rectangle that a point is on, or else the nearest on its own side of any wall.
    #[inline(never)]
    pub fn locate(&self, at: Vec3, walls: &Walls) -> Option<PatchId> {
        let is_under = |&id: &PatchId| {
            self.is_on(id, at) && (self.height(id, at.xz()) - at.y).abs() <= self.step
        };
        self.around(at.xz(), 0).find(is_under).or_else(|| {
            SEARCHES.into_iter().find_map(|tiles| {
                let mut near: Vec<_> =
                    self.around(at.xz(), tiles).map(|id| (self.gap(id, at), id)).collect();
                near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
                let knee = Vec3::y() * (self.step + 0.05);
                let is_seen = |(_, id): &&(f32, PatchId)| {
                    walls.is_clear(at + knee, self.point_on(*id, at.xz()) + knee, &[])
                };
                Some(near.iter().take(TRIES).find(is_seen).or(near.first())?.1)
            })
        })
    }

    /// Goes straight towards a point. At a wall it stops, or goes on along it if it `slides`.
    #[inline(never)]
    pub fn trace(
        &self,
        mut id: PatchId,
        mut from: Vec2,
        mut to: Vec2,
        slides: bool,
    ) -> (PatchId, Vec2) {
        for _ in 0..LONGEST {
            let area = &self.areas[id as usize];
            let end = area.nearest(to);
            if end == to || !(to.x + to.y).is_finite() {
                return (id, if end == to { to } else { from });
            }
            let share = |axis: usize| {
                if end[axis] == to[axis] {
                    f32::MAX
                } else {
                    (end[axis] - from[axis]) / (to[axis] - from[axis])
                }
            };
            let axis = usize::from(share(1) < share(0));
            let side = Side { is_along: axis == 1, is_high: to[axis] > end[axis] };
            from = area.nearest(from + (to - from) * share(axis));
            from[axis] = end[axis];

            let (along, is_rising) = (from[1 - axis], to[1 - axis] >= from[1 - axis]);
            let links = self.links[id as usize].iter();
            let mut open =
                links.filter(|it| it.side == side && (it.low..=it.high).contains(&along));
            // Where two meet, it takes the one that it is heading into.
            match if is_rising { open.next_back() } else { open.next() } {
                Some(link) => id = link.to,
                None if slides => to[axis] = end[axis],
                None => break,
            }
        }
        (id, from)
    }

    /// Whether one can walk straight from a rectangle to a point, and be on its floor.
    pub fn is_straight(&self, id: PatchId, from: Vec2, to: Vec3) -> bool {
        let (last, end) = self.trace(id, from, to.xz(), false);
        end == to.xz() && (self.height(last, end) - to.y).abs() <= self.step
    }
}
