//! How the bot defends with towers: it buys each kind in turn, and puts it near the routes.

use super::Look;
use crate::{
    actor::Dice,
    inventory::{Builds, InventoryKind, Request, SlotId},
    player::Command,
    prelude::*,
    world::Routes,
};

/// Metres from what it protects within which it builds, and that it takes a tower to reach.
const YARD: f32 = 11.0;
const REACH: f32 = 5.0;
/// Places that it thinks of for each tower.
const IDEAS: usize = 12;

impl Look<'_> {
    pub(super) fn build(&self) -> Option<Command> {
        let (world, storage) = (self.world, &self.world.storage);
        if let Some((slot, builds)) =
            storage.carried().find_map(|(slot, it)| Some((slot, Builds::of(&it.item)?)))
        {
            return Some(Command::Build { slot, at: self.site(builds)? });
        }
        let shops =
            storage.containers.iter().enumerate().filter(|(_, it)| it.kind == InventoryKind::Shop);
        let slots = shops.flat_map(|(container, it)| {
            (0..it.slots.len()).map(move |slot| SlotId { container, slot })
        });
        let wares: Vec<_> = slots
            .filter(|&it| storage.stack(it).is_some_and(|it| Builds::of(&it.item).is_some()))
            .collect();
        let from = *wares.get(world.terrain.wall_count() % wares.len().max(1))?;
        let to = SlotId::anywhere_in(storage.bag()?);
        (storage.price_at(from)? <= storage.purse).then_some(Command::Inventory(Request::Move {
            from,
            to,
            count: 1,
        }))
    }

    fn site(&self, builds: &Builds) -> Option<Vec3> {
        let (world, routes) = (self.world, Routes::of(self.world));
        let home = world.protected.as_ref()?.position;
        let legs = routes
            .forwards()
            .flat_map(|from| from.next.iter().filter_map(move |&to| Some([from, routes.get(to)?])));
        let metres = legs.flat_map(|[from, to]| {
            let length = (to.position - from.position).norm().clamp(1.0, 1000.0);
            (0..length as usize)
                .map(move |metre| from.position.lerp(&to.position, metre as f32 / length))
        });
        let metres: Vec<_> = metres.collect();

        let mut dice = Dice::new([world.seed, world.tick.into()]);
        let ideas = std::iter::repeat_with(|| {
            let idea = home + world.plane.direction(dice.angle()) * dice.between(0.0, YARD);
            idea + world
                .plane
                .lift(builds.snap(world.plane.flatten(idea)) - world.plane.flatten(idea))
        });
        let worth = |at: &Vec3| metres.iter().filter(|&it| (it - at).norm() < REACH).count();
        ideas.take(IDEAS).filter(|&at| world.terrain.has_room(at, builds.size)).max_by_key(worth)
    }
}
