//! Everything that the player owns in a level.

use super::{Catalog, Compartment, Container, Item, ItemKind, Stack};
use std::collections::BTreeMap;

/// The address of a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotId {
    /// An index into [`Storage::containers`].
    pub container: usize,
    /// An index into that container's slots.
    pub slot: usize,
}

/// The bag, the level's chests, the purse and what waits for room.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    /// The bag and the chests, in scene order.
    pub containers: Vec<Container>,
    /// Coins.
    pub purse: u64,
    /// Counts, by id, of items that are unknown or have no room yet.
    pub overflow: BTreeMap<String, u64>,
    /// Ranks, by id, of the upgrades that are kept for good.
    pub upgrades: BTreeMap<String, u64>,
    /// The items that the game knows.
    pub catalog: Catalog,
    /// Goes up with each change.
    pub revision: u64,
}

impl Storage {
    /// The index of the player's own container.
    pub fn bag(&self) -> Option<usize> {
        self.containers.iter().position(|container| container.key == Container::BAG)
    }

    /// A slot.
    pub fn slot(&self, id: SlotId) -> Option<&Compartment> {
        self.containers.get(id.container)?.slots.get(id.slot)
    }

    /// What a slot holds.
    pub fn stack(&self, id: SlotId) -> Option<&Stack> {
        self.slot(id)?.stack.as_ref()
    }

    /// Each stack in the bag, with its slot.
    pub fn carried(&self) -> impl Iterator<Item = (SlotId, &Stack)> {
        self.bag().into_iter().flat_map(move |container| {
            let slots = self.containers[container].slots.iter().enumerate();
            slots.filter_map(move |(slot, held)| {
                Some((SlotId { container, slot }, held.stack.as_ref()?))
            })
        })
    }

    /// Whether picking up one of an item would succeed.
    pub fn has_room_for(&self, item: &Item) -> bool {
        if item.is_upgrade() {
            return self.rank(item) < item.limit();
        }
        !item.takes_a_slot()
            || self.bag().is_some_and(|bag| self.containers[bag].has_room_for(item))
    }

    /// Puts coins in the purse, upgrades with the others and what takes a slot in the bag. Says
    /// how many were taken.
    pub fn collect(&mut self, stack: &Stack) -> u32 {
        let taken = if stack.item.kind == ItemKind::Coin {
            self.purse = self.purse.saturating_add(stack.count.into());
            stack.count
        } else if stack.item.is_upgrade() {
            let ranks = stack.count.min(stack.item.limit() - self.rank(&stack.item));
            if ranks > 0 {
                *self.upgrades.entry(stack.item.id.clone()).or_default() += u64::from(ranks);
            }
            ranks
        } else {
            self.bag()
                .filter(|_| stack.item.takes_a_slot())
                .map_or(0, |bag| self.containers[bag].add(stack))
        };
        self.revision += u64::from(taken > 0);
        taken
    }

    /// Takes up to `count` out of a slot, for good.
    pub fn remove(&mut self, from: SlotId, count: u32) -> Option<Stack> {
        let container = self.containers.get_mut(from.container).filter(|own| !own.is_stall())?;
        let taken = container.slots.get_mut(from.slot)?.take(count)?;
        self.settle();
        Some(taken)
    }

    /// Adds to the overflow list.
    pub fn set_aside(&mut self, id: &str, count: u64) {
        if count > 0 {
            let waiting = self.overflow.entry(id.to_owned()).or_default();
            *waiting = waiting.saturating_add(count);
        }
    }

    /// Notes a change, and moves what it can from the overflow list to the bag.
    pub fn settle(&mut self) {
        self.revision += 1;
        let mut overflow = std::mem::take(&mut self.overflow);
        overflow.retain(|id, count| {
            if let Some(item) = self.catalog.get(id).cloned() {
                let most = u32::try_from(*count).unwrap_or(u32::MAX);
                *count -= u64::from(self.collect(&Stack { item, count: most }));
            }
            *count > 0
        });
        self.overflow = overflow;
    }

    /// The containers whose contents are the player's.
    pub fn owned(&self) -> impl Iterator<Item = &Container> {
        self.containers.iter().filter(|container| !container.is_stall())
    }

    /// How many of each item there are, by id, in those containers and the overflow list.
    pub fn totals(&self) -> BTreeMap<String, u64> {
        let mut totals = self.overflow.clone();
        let slots = self.owned().flat_map(|container| &container.slots);
        for stack in slots.filter_map(|slot| slot.stack.as_ref()) {
            *totals.entry(stack.item.id.clone()).or_default() += u64::from(stack.count);
        }
        totals
    }
}
