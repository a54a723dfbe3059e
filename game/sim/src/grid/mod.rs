//! The hit grid: who is where, rebuilt on every tick.
//!
//! Bodies within a factor of two in size share a layer, whose cells fit them. A layer's cells lie
//! on a ring, so its table follows the number of bodies and not how far apart they are. Bodies are
//! sorted by cell, which keeps neighbours next to each other in memory.

mod crowd;
mod discs;
mod layer;
mod search;
mod spot;
#[cfg(test)]
mod tests;

pub(crate) use spot::{Marks, Spot, Spots};

use crate::{
    pool::{ActorId, PAGE},
    prelude::*,
    space::{Plane, Team},
};
use discs::Discs;
use layer::{Disc, Layer};
use spot::LAYERS;
use std::ops::Range;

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

/// The bodies of one side.
#[derive(Debug, Default)]
pub struct Grid {
    plane: Plane,
    /// By slot.
    tags: Vec<Tag>,
    /// By slot: whether it is an enemy, and not a barrel or the like.
    enemies: Vec<bool>,
    /// Those that are not empty, from the smallest bodies up.
    layers: Vec<Layer>,
    /// By layer and cell.
    discs: Discs,
    /// Where each cell starts in `discs`, and then the end.
    starts: Vec<u32>,
    /// By an actor's slot: its cell while sorting, and then its place in `discs`.
    places: Vec<u32>,
    /// How far the others push each disc.
    pressures: Vec<crowd::Pressure>,
    /// Whether any actor that gives way has been registered.
    presses: bool,
    builds: u64,
}

impl Grid {
    /// Notes who is in an actor's slot. Call it for a solid actor that is new or has been changed.
    #[inline]
    pub(crate) fn register(&mut self, body: &Body, gives_way: bool, is_enemy: bool) {
        let slot = body.id.slot();
        if self.tags.len() <= slot {
            self.tags.resize((slot + 1).next_multiple_of(PAGE), Tag::default());
            self.places.resize(self.tags.len(), 0);
            self.enemies.resize(self.tags.len(), false);
        }
        self.enemies[slot] = is_enemy;
        self.tags[slot] = Tag { serial: body.serial, generation: body.id.generation() };
        self.presses |= gives_way;
    }

    /// Sorts one side's bodies into cells, on this thread alone. Call [`Self::fill`] next.
    pub(crate) fn sort(&mut self, side: Team, pages: &[Spots]) {
        let layers = self.lay_out(side, pages);
        let own = || pages.iter().enumerate().filter(|(_, page)| page.totals.has_bodies(side));
        let (starts, places) = (&mut self.starts[..], self.places.as_chunks_mut::<PAGE>().0);
        for (index, page) in own() {
            let places = &mut places[index];
            let mut count = |row: usize, spot: &Spot, layer: &Layer| {
                let cell = layer.first_cell + layer.cell_at(spot.at);
                starts[cell] += 1;
                places[row] = cell as u32;
            };
            match page.totals.only_layer().map(|layer| layers[layer]) {
                Some(layer) => page.on(side).for_each(|(row, spot)| count(row, spot, &layer)),
                None => page.on(side).for_each(|(row, it)| count(row, it, &layers[it.layer()])),
            }
        }
        let (mut total, mut any_count) = (0, 0);
        for start in &mut *starts {
            any_count |= *start;
            total += *start;
            *start = total;
        }
        self.discs.slots.resize(total as usize, 0);
        let slots = &mut self.discs.slots[..];
        for (index, page) in own() {
            let places = &mut places[index];
            let mut place = |row: usize| {
                let start = &mut starts[places[row] as usize];
                *start -= 1;
                (places[row], slots[*start as usize]) = (*start, (index * PAGE + row) as u32);
            };
            if page.totals.is_full() {
                (0..PAGE).for_each(place);
            } else {
                page.on(side).for_each(|(row, _)| place(row));
            }
        }
        if self.presses && any_count as usize >= crowd::PUSHERS {
            self.bring_pushers_forward();
        }
    }

    /// Reads the bodies that it has sorted, and works out how they press on each other.
    pub(crate) fn fill(&mut self, plane: Plane, pages: &[Spots]) {
        (self.plane, self.builds) = (plane, self.builds + 1);
        self.discs.gather(pages, plane == Plane::Ground);
        if self.presses {
            self.press();
        }
    }

    /// Sizes the layers for the bodies, and empties their cells.
    fn lay_out(&mut self, side: Team, pages: &[Spots]) -> [Layer; LAYERS] {
        let mut layers = [Layer::default(); LAYERS];
        for page in pages.iter().filter(|page| page.totals.has_bodies(side)) {
            match page.totals.only_layer() {
                Some(layer) => layers[layer].add(page.totals.count as usize, page.totals.largest),
                None => page.on(side).for_each(|(_, it)| layers[it.layer()].add(1, it.radius)),
            }
        }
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

    /// Every body, in no set order.
    pub fn all(&self) -> impl Iterator<Item = Body> {
        (0..self.discs.slots.len()).map(|disc| self.body(disc))
    }

    /// Whether one of its bodies is an enemy's.
    pub fn is_enemy(&self, body: ActorId) -> bool {
        self.enemies.get(body.slot()) == Some(&true)
    }

    /// That of one actor, if it is here.
    pub fn body_of(&self, actor: ActorId) -> Option<Body> {
        let disc = *self.places.get(actor.slot())? as usize;
        (disc < self.discs.slots.len()).then(|| self.body(disc)).filter(|body| body.id == actor)
    }

    #[inline]
    fn body(&self, disc: usize) -> Body {
        let (Disc { x, y, radius }, slot) = (self.discs.get(disc), self.discs.slots[disc]);
        let Tag { serial, generation } = self.tags[slot as usize];
        let (mut position, mut rise) = (self.plane.lift(Vec2::new(x, y)), 0.0);
        if self.plane == Plane::Ground {
            (position.y, rise) = (self.discs.feet[disc], self.discs.rises[disc]);
        }
        Body { position, radius, rise, id: ActorId::at(slot, generation), serial }
    }

    /// The discs in a run of cells.
    #[inline(always)]
    fn within(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }
}
