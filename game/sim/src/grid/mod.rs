//! The hit grid: who is where, rebuilt on every tick.
//!
//! Bodies within a factor of two in size share a layer, whose cells fit them. A layer's cells lie
//! on a ring, so its table follows the number of bodies and not how far apart they are. Bodies are
//! sorted by cell, which keeps neighbours next to each other in memory.

mod crowd;
mod search;
mod spot;
#[cfg(test)]
mod tests;

pub(crate) use spot::{Marks, Spot};

use crate::{
    engine::prefetch,
    pool::{ActorId, PAGE},
    prelude::*,
    space::{Plane, Team},
};
use spot::LAYERS;
use std::ops::Range;
use wide::f32x4;

/// A layer with no more bodies has one cell.
const FEW: usize = 8;
/// A layer with no more bodies stays in the cache.
const CACHED: usize = 16_000;

/// A live, solid actor as others see it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// Its centre.
    pub position: Vec3,
    /// Its radius in metres.
    pub radius: f32,
    /// Metres by which it reaches up from there, as a capsule; 0 in 2D.
    pub rise: f32,
    /// Who it is.
    pub id: ActorId,
    /// Breaks ties.
    pub serial: u64,
}

/// Who is in a slot. It is packed, because a hit waits for it to come from memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
struct Tag {
    serial: u64,
    generation: u32,
}

/// A body's circle in the plane, and its actor's slot. Four load as one SIMD block.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Disc {
    x: f32,
    y: f32,
    radius: f32,
    slot: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Layer {
    bodies: usize,
    largest: f32,
    columns_per_metre: f32,
    /// Where its cells begin in `starts`.
    first_cell: usize,
    /// A power of two.
    cells: usize,
    /// Cells from one row to the next, round the ring.
    stride: usize,
}

impl Layer {
    #[inline]
    fn column(&self, x: f32) -> usize {
        rounded(x * self.columns_per_metre)
    }

    /// A row is twice as high as a column is wide.
    #[inline]
    fn row(&self, y: f32) -> usize {
        rounded(y * self.columns_per_metre * 0.5)
    }

    /// From the first of the layer.
    #[inline]
    fn cell(&self, column: usize, row: usize) -> usize {
        row.wrapping_mul(self.stride).wrapping_add(column) & (self.cells - 1)
    }

    /// The first of the three by two cells that hold all that a circle may touch, if it is no
    /// larger than the layer's bodies.
    #[inline(always)]
    fn corner(&self, x: f32, y: f32) -> usize {
        let below = rounded(y * self.columns_per_metre * 0.5 - 0.5);
        self.cell(self.column(x).wrapping_sub(1), below)
    }

    /// Visits the runs of cells that hold all that any circle may touch, each cell once.
    #[inline]
    fn near(&self, circle: &Disc, mut visit: impl FnMut(Range<usize>)) {
        let (Disc { x, y, .. }, reach) = (*circle, circle.radius + self.largest);
        let span = |first: usize, last: usize| (first, last.wrapping_sub(first).saturating_add(1));
        let (mut column, mut columns) = span(self.column(x - reach), self.column(x + reach));
        let (mut row, mut rows) = span(self.row(y - reach), self.row(y + reach));
        if columns > self.stride || rows > self.cells / self.stride {
            (column, columns, row, rows) = (0, self.cells, 0, 1);
        }
        for down in 0..rows {
            let (mut first, mut left) = (self.cell(column, row.wrapping_add(down)), columns);
            // A run that passes the end of the ring goes on at its start.
            while left > 0 {
                let end = (first + left).min(self.cells);
                visit(self.first_cell + first..self.first_cell + end);
                (first, left) = (0, left - (end - first));
            }
        }
    }
}

/// The low bits of the nearest whole number, which is all that the sum has room for.
#[inline(always)]
fn rounded(number: f32) -> usize {
    (f64::from(number) + (3_u64 << 51) as f64).to_bits() as usize
}

/// The bodies of one side.
#[derive(Debug, Default)]
pub struct Grid {
    plane: Plane,
    /// By slot.
    tags: Vec<Tag>,
    /// By slot, in 3D: how far a body stands above the ground, and its rise.
    heights: Vec<(f32, f32)>,
    /// By slot: whether it is an enemy, and not a barrel or the like.
    enemies: Vec<bool>,
    /// Those that are not empty.
    layers: Vec<Layer>,
    /// By layer and cell, with four more so that any block of four can be loaded.
    discs: Vec<Disc>,
    /// Where each cell starts in `discs`, and then the end.
    starts: Vec<u32>,
    /// By an actor's slot: its cell while building, and then its place in `discs`.
    places: Vec<u32>,
    /// How far the others push each disc.
    pressures: Vec<crowd::Pressure>,
    /// Whether any actor that gives way has been registered.
    presses: bool,
    /// Whether any has stood above or below y = 0.
    has_floors: bool,
    builds: u64,
    /// The most bodies that one cell has.
    fullest: u32,
}

impl Grid {
    /// Notes who is in an actor's slot. Call it for a solid actor that is new or has been changed.
    #[inline]
    pub(crate) fn register(&mut self, body: &Body, gives_way: bool, is_enemy: bool, plane: Plane) {
        let slot = body.id.slot();
        if self.tags.len() <= slot {
            self.tags.resize((slot + 1).next_multiple_of(PAGE), Tag::default());
            self.places.resize(self.tags.len(), 0);
            self.enemies.resize(self.tags.len(), false);
        }
        self.enemies[slot] = is_enemy;
        self.tags[slot] = Tag { serial: body.serial, generation: body.id.generation() };
        if plane == Plane::Ground {
            self.heights.resize(self.tags.len(), Default::default());
            self.heights[slot] = (body.position.y, body.rise);
            self.has_floors |= body.position.y != 0.0;
        }
        self.presses |= gives_way;
    }

    /// Sorts one side's bodies into cells. They are all in the pages of `spots` that are listed.
    pub(crate) fn build(&mut self, plane: Plane, side: Team, spots: &[Spot], pages: &[usize]) {
        (self.plane, self.builds) = (plane, self.builds + 1);
        let bodies = || {
            let page = |page: &usize| spots[page * PAGE..][..PAGE].iter().zip(page * PAGE..);
            pages.iter().flat_map(page).filter(|(spot, _)| spot.is_on(side))
        };
        let layers = self.lay_out(bodies().map(|(spot, _)| spot));
        let (starts, places) = (&mut self.starts[..], &mut self.places[..]);
        bodies().for_each(|(spot, slot)| {
            let layer = &layers[spot.layer()];
            let cell =
                layer.first_cell + layer.cell(layer.column(spot.at[0]), layer.row(spot.at[1]));
            starts[cell] += 1;
            places[slot] = cell as u32;
        });
        let (mut total, mut fullest) = (0, 0);
        for start in &mut *starts {
            fullest = fullest.max(*start);
            total += *start;
            *start = total;
        }
        // Two short loops keep more reads of memory in flight than one long one.
        bodies().for_each(|(_, slot)| {
            let start = &mut starts[places[slot] as usize];
            *start -= 1;
            places[slot] = *start;
        });
        self.discs.resize(total as usize + 4, Disc::default());
        let discs = &mut self.discs[..];
        bodies().for_each(|(&Spot { at: [x, y], radius, .. }, slot)| {
            if let Some(ahead) = places.get(slot + 32).and_then(|&at| discs.get(at as usize)) {
                prefetch(ahead);
            }
            discs[places[slot] as usize] = Disc { x, y, radius, slot: slot as u32 };
        });
        self.fullest = fullest;
    }

    /// Sizes the layers for the bodies, and empties their cells.
    fn lay_out<'a>(&mut self, bodies: impl Iterator<Item = &'a Spot>) -> [Layer; LAYERS] {
        let mut layers = [Layer::default(); LAYERS];
        bodies.for_each(|body| {
            let layer = &mut layers[body.layer()];
            layer.bodies += 1;
            if body.radius > layer.largest {
                layer.largest = body.radius;
            }
        });
        let mut cells = 0;
        self.layers.clear();
        for layer in layers.iter_mut().filter(|layer| layer.bodies > 0) {
            // A little wider than the bodies, to leave room for rounding.
            layer.columns_per_metre = 0.49 / layer.largest.max(0.02);
            layer.cells =
                if layer.bodies > FEW { (5 * layer.bodies / 4).next_power_of_two() } else { 1 };
            // A round crowd fills the ring evenly. Odd, so that a column goes right round it.
            layer.stride = ((2 * layer.cells).isqrt() - 1) | 1;
            layer.first_cell = cells;
            cells += layer.cells;
            self.layers.push(*layer);
        }
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        layers
    }

    /// Every body, in no set order.
    pub fn all(&self) -> impl Iterator<Item = Body> {
        (0..self.discs.len().saturating_sub(4)).map(|disc| self.body(disc))
    }

    /// Whether one of its bodies is an enemy's.
    pub fn is_enemy(&self, body: ActorId) -> bool {
        self.enemies.get(body.slot()) == Some(&true)
    }

    /// That of one actor, if it is here.
    pub fn body_of(&self, actor: ActorId) -> Option<Body> {
        let disc = *self.places.get(actor.slot())? as usize;
        (disc + 4 < self.discs.len()).then(|| self.body(disc)).filter(|body| body.id == actor)
    }

    #[inline]
    fn body(&self, disc: usize) -> Body {
        let Disc { x, y, radius, slot } = self.discs[disc];
        let Tag { serial, generation } = self.tags[slot as usize];
        let (mut position, mut rise) = (self.plane.lift(Vec2::new(x, y)), 0.0);
        if self.plane == Plane::Ground {
            (position.y, rise) = self.heights[slot as usize];
        }
        Body { position, radius, rise, id: ActorId::at(slot, generation), serial }
    }

    /// Starts to fetch from memory what a small search round a point will read. The first round
    /// fetches where its cells start, and the second what is in them.
    #[inline(always)]
    pub fn prefetch(&self, point: Vec3, round: usize) {
        let at = self.plane.flatten(point);
        for layer in self.layers.iter().filter(|layer| layer.bodies > CACHED) {
            let corner = layer.corner(at.x, at.y);
            for cell in [corner, layer.cell(corner, 1)] {
                let start = &self.starts[layer.first_cell + cell];
                if round == 0 {
                    prefetch(start);
                } else {
                    prefetch(self.four_from(*start as usize));
                }
            }
        }
    }

    #[inline(always)]
    fn four_from(&self, first: usize) -> &[Disc; 4] {
        self.discs[first..].first_chunk().expect("there are four to spare")
    }

    /// The discs of the cells from a layer's [`Layer::corner`], as two runs. None if the circle is
    /// larger than its bodies, or if they pass the end of the ring.
    #[inline(always)]
    fn beside(&self, layer: &Layer, circle: &Disc) -> Option<[Range<usize>; 2]> {
        let ring = &self.starts[layer.first_cell..][..=layer.cells];
        let below = ring.get(layer.corner(circle.x, circle.y)..)?;
        let (above, below) = (below.get(layer.stride..)?.first_chunk()?, below.first_chunk()?);
        let run = |&[start, _, _, end]: &[u32; 4]| start as usize..end as usize;
        (circle.radius <= layer.largest).then(|| [run(below), run(above)])
    }

    /// The discs in a run of cells.
    #[inline(always)]
    fn within(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }

    /// Compares a circle with the first four of a run of discs. An empty run is compared too:
    /// that costs less than a branch that cannot be predicted.
    #[inline(always)]
    fn compare(&self, circle: &Disc, discs: &Range<usize>) -> Block {
        const FIRST: [[i32; 4]; 5] =
            [[0; 4], [-1, 0, 0, 0], [-1, -1, 0, 0], [-1, -1, -1, 0], [-1; 4]];
        let [x, y, radius, _] = f32x4::transpose(bytemuck::cast(*self.four_from(discs.start)));
        let away = [f32x4::splat(circle.x) - x, f32x4::splat(circle.y) - y];
        let (squared, reach) = (away[0] * away[0] + away[1] * away[1], radius + circle.radius);
        let is_in_run: f32x4 = bytemuck::cast(FIRST[(discs.end - discs.start).min(4)]);
        Block { away, squared, reach, touches: squared.simd_lt(reach * reach) & is_in_run }
    }

    /// Shows each block of a run, with the place of its first disc.
    #[inline(always)]
    fn compare_all(
        &self,
        circle: &Disc,
        mut discs: Range<usize>,
        mut visit: impl FnMut(usize, Block),
    ) {
        loop {
            visit(discs.start, self.compare(circle, &discs));
            discs.start += 4;
            if discs.is_empty() {
                return;
            }
        }
    }
}

/// How four discs stand to a circle.
struct Block {
    /// From each to the circle.
    away: [f32x4; 2],
    squared: f32x4,
    /// The distance at which they touch.
    reach: f32x4,
    /// All bits are set for those that do.
    touches: f32x4,
}
