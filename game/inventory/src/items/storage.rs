//! Everything that the player owns in a level.

use super::{
    Catalog, Compartment, Container, Instance, InventoryKind, Item, ItemKey, ItemKind, Stack, Wear,
};
use crate::engine::Dice;
use std::collections::BTreeMap;

/// The address of a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "[i64; 2]", into = "[i64; 2]")]
pub struct SlotId {
    /// An index into [`Storage::containers`].
    pub container: usize,
    /// An index into that container's slots.
    pub slot: usize,
}

/// So that "anywhere" is -1, whatever the size of a machine's word.
impl From<SlotId> for [i64; 2] {
    fn from(id: SlotId) -> Self {
        [id.container, id.slot].map(|index| index.cast_signed() as i64)
    }
}

impl From<[i64; 2]> for SlotId {
    fn from([container, slot]: [i64; 2]) -> Self {
        Self { container: container as usize, slot: slot as usize }
    }
}

impl SlotId {
    /// For a purchase or a sale: wherever there is room in a container.
    pub fn anywhere_in(container: usize) -> Self {
        Self { container, slot: usize::MAX }
    }
}

/// The bag, the level's chests, the purse and what waits for room.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    /// The bag and the chests, in scene order.
    pub containers: Vec<Container>,
    /// Coins.
    pub purse: u64,
    /// Counts of items that are unknown or have no room yet.
    pub overflow: BTreeMap<ItemKey, u64>,
    /// Ranks, by id, of the upgrades that are kept for good.
    pub upgrades: BTreeMap<String, u64>,
    /// The items that the game knows.
    pub catalog: Catalog,
    /// Goes up with each change.
    pub revision: u64,
    /// What loot and the numbers of new items are rolled with.
    pub dice: Dice,
    /// The player's, for loot tables.
    pub luck: f32,
    /// By id: the seconds until an item can be used again.
    pub cooldowns: BTreeMap<String, f32>,
}

impl Storage {
    /// The index of the player's own container.
    pub fn bag(&self) -> Option<usize> {
        self.find(Container::BAG)
    }

    /// The index of the container with a key.
    pub fn find(&self, key: &str) -> Option<usize> {
        self.containers.iter().position(|container| container.key == key)
    }

    /// What a container is for.
    pub fn kind(&self, container: usize) -> Option<InventoryKind> {
        Some(self.containers.get(container)?.kind)
    }

    /// Whether what a container holds is the player's.
    pub fn is_owned(&self, container: usize) -> bool {
        self.containers.get(container).is_some_and(Container::is_owned)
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
        self.stacks_in(self.bag())
    }

    /// Each item that the player wears, with its slot.
    pub fn worn(&self) -> impl Iterator<Item = (SlotId, &Stack)> {
        self.stacks_in(self.find(Container::WORN))
    }

    fn stacks_in(&self, container: Option<usize>) -> impl Iterator<Item = (SlotId, &Stack)> {
        container.into_iter().flat_map(move |container| {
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
                .map_or(0, |bag| self.containers[bag].add_new(usize::MAX, stack, &mut self.dice))
        };
        self.revision += u64::from(taken > 0);
        taken
    }

    /// Takes up to `count` out of a slot, for good.
    pub fn remove(&mut self, from: SlotId, count: u32) -> Option<Stack> {
        let container = self.containers.get_mut(from.container).filter(|own| own.is_owned())?;
        let taken = container.slots.get_mut(from.slot)?.take(count)?;
        self.settle();
        Some(taken)
    }

    /// Like [`Self::collect`], but what does not fit waits in the overflow list.
    pub fn give(&mut self, stack: &Stack) {
        let left = stack.count - self.collect(stack);
        self.set_aside(stack.item.key(), left.into());
        self.settle();
    }

    /// How many of a kind of item are in the bag or the purse; for an upgrade, its rank.
    pub fn count(&self, item: &Item) -> u64 {
        match item.kind {
            ItemKind::Coin => self.purse,
            ItemKind::Upgrade => self.rank(item).into(),
            _ => self
                .carried()
                .filter(|(_, it)| it.item.id == item.id)
                .map(|(_, it)| u64::from(it.count))
                .sum(),
        }
    }

    /// Takes some of a kind of item from the bag or the purse, or if there are too few, none.
    /// The least rare go first.
    pub fn take(&mut self, wanted: &Stack) -> bool {
        let is_taken = self.take_quietly(wanted);
        if is_taken {
            self.settle();
        }
        is_taken
    }

    /// The same, with nothing moving up from the overflow list.
    pub(super) fn take_quietly(&mut self, Stack { item, count }: &Stack) -> bool {
        if item.is_upgrade() || self.count(item) < u64::from(*count) {
            return false;
        }
        if item.kind == ItemKind::Coin {
            self.purse -= u64::from(*count);
            return true;
        }
        let same = self.carried().filter(|(_, it)| it.item.id == item.id);
        let mut slots: Vec<_> = same.map(|(slot, it)| (slot, it.item.rarity())).collect();
        slots.sort_by_key(|(_, rarity)| *rarity);
        slots.into_iter().fold(*count, |left, (slot, _)| {
            left - self.at(slot).take(left).map_or(0, |it| it.count)
        });
        true
    }

    /// Notes that the item in a slot has done what it does: one of it or of its charges goes, and
    /// its cooldown starts.
    pub fn use_up(&mut self, slot: SlotId) -> Option<()> {
        let item = self.stack(slot)?.item.clone();
        if item.cooldown > 0.0 {
            self.cooldowns.insert(item.id.clone(), item.cooldown);
        }
        if item.wear == Wear::OnUse && item.charges > 0 {
            self.wear_down(slot)
        } else {
            self.remove(slot, 1).map(drop)
        }
    }

    /// Takes a charge from one item in a slot. The rest of its stack makes way for it.
    pub fn wear_down(&mut self, slot: SlotId) -> Option<()> {
        let Stack { item, count } =
            self.stack(slot).filter(|_| self.is_owned(slot.container))?.clone();
        if item.charges_left()? == 1 {
            return self.remove(slot, 1).map(drop);
        }
        let worn = item.with(Instance { spent: item.instance.spent + 1, ..item.instance.clone() });
        self.at(slot).stack = Some(Stack { item: worn, count: 1 });
        // A fight would have the whole bag looked through and saved on each blow. The next change saves it.
        if count == 1 && item.wear != Wear::OnUse {
            return Some(());
        }
        let rest = Stack { item, count: count - 1 };
        let placed = self.containers[slot.container].add(&rest);
        self.set_aside(rest.item.key(), (rest.count - placed).into());
        self.settle();
        Some(())
    }

    /// The share of an item's cooldown that is left. It can be used at 0.
    pub fn cooldown(&self, item: &Item) -> f32 {
        self.cooldowns.get(&item.id).map_or(0.0, |left| left / item.cooldown.max(*left))
    }

    /// Lets cooldowns run.
    pub fn wait(&mut self, seconds: f32) {
        self.cooldowns.retain(|_, left| {
            *left -= seconds;
            *left > 1e-4
        });
    }

    /// Adds to the overflow list.
    pub fn set_aside(&mut self, item: impl Into<ItemKey>, count: u64) {
        if count > 0 {
            let waiting = self.overflow.entry(item.into()).or_default();
            *waiting = waiting.saturating_add(count);
        }
    }

    /// Notes a change, and moves what it can from the overflow list to the bag.
    pub fn settle(&mut self) {
        self.revision += 1;
        let mut overflow = std::mem::take(&mut self.overflow);
        overflow.retain(|key, count| {
            if let Some(stack) = self.catalog.stack(key, *count) {
                *count -= u64::from(self.collect(&stack));
            }
            *count > 0
        });
        self.overflow = overflow;
    }

    pub(super) fn at(&mut self, id: SlotId) -> &mut Compartment {
        &mut self.containers[id.container].slots[id.slot]
    }

    /// The containers whose contents are the player's.
    pub fn owned(&self) -> impl Iterator<Item = &Container> {
        self.containers.iter().filter(|container| container.is_owned())
    }

    /// How many of each item there are, by id, in those containers and the overflow list.
    pub fn totals(&self) -> BTreeMap<String, u64> {
        let slots = self.owned().flat_map(|container| &container.slots);
        let stacks = slots.flat_map(|slot| &slot.stack).map(|it| (&it.item.id, it.count.into()));
        let mut totals = BTreeMap::<String, u64>::new();
        for (id, count) in self.overflow.iter().map(|(key, count)| (&key.id, *count)).chain(stacks)
        {
            let total = totals.entry(id.clone()).or_default();
            *total = total.saturating_add(count);
        }
        totals
    }
}
