//! The hit grid: who is where, rebuilt on every tick.
//!
//! Bodies within a factor of two in size share a layer, whose cells fit them. A layer's cells lie
//! on a ring, so its table follows the number of bodies and not how far apart they are. Bodies are
//! sorted by cell, which keeps neighbours next to each other in memory.

mod crowd;
mod discs;
mod glance;
mod layer;
mod pushes;
mod search;
mod sort;
mod spot;
#[cfg(test)]
mod tests;

pub use crowd::Pressures;
pub(crate) use spot::{Marks, Spot, Spots};

use crate::{
    pool::{ActorId, PAGE},
    prelude::*,
    space::Plane,
};
use discs::Discs;
use layer::{Disc, Layer};
use std::ops::Range;

/// The place of a slot that has no body in a grid.
const NOWHERE: u32 = u32::MAX;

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
    /// That of all its bodies, if they are of one size.
    only_radius: Option<f32>,
    /// By layer and cell.
    discs: Discs,
    /// Where each cell starts in `discs`, and then the end.
    starts: Vec<u32>,
    /// By an actor's slot: its cell while sorting, and then its place in `discs`.
    places: Vec<u32>,
    /// How far the others push each disc.
    pressures: Vec<[f32; 2]>,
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
            self.places.resize(self.tags.len(), NOWHERE);
            self.enemies.resize(self.tags.len(), false);
        }
        self.enemies[slot] = is_enemy;
        self.tags[slot] = Tag { serial: body.serial, generation: body.id.generation() };
        self.presses |= gives_way;
    }

    /// Reads the bodies that it has sorted, and works out how they press on each other.
    pub(crate) fn fill(&mut self, plane: Plane, pages: &[Spots]) {
        (self.plane, self.builds) = (plane, self.builds + 1);
        self.discs.gather(pages, self.only_radius, plane == Plane::Ground);
        if self.presses {
            self.press();
        }
    }

    /// Every body, in no set order.
    pub fn all(&self) -> impl Iterator<Item = Body> {
        (0..self.discs.slots.len()).map(|disc| self.body(disc))
    }

    /// A number that changes if any body moves, comes or goes, but not with their order.
    pub fn checksum(&self) -> u64 {
        let sum = |list: &[f32]| {
            let own = list.iter().take(self.discs.slots.len());
            // Adding zero turns -0 into 0.
            u64::from(own.fold(0u32, |sum, number| sum.wrapping_add((number + 0.0).to_bits())))
        };
        sum(&self.discs.x) << 32 | sum(&self.discs.y)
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
