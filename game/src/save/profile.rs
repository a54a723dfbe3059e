//! What the player owns between levels, by item id, so that unknown items are kept too.

use super::Held;
use crate::inventory::{Catalog, Container, ItemKey, ItemKind, Storage};
use std::collections::{BTreeMap, BTreeSet};

/// The best that the player has done in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// The highest score of any run.
    pub score: u64,
    /// Whether any run was won.
    pub won: bool,
}

/// The bag, the purse, upgrades, and every level's chests and record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Coins.
    pub purse: u64,
    /// By a container's key and then by slot: an item and its count.
    pub containers: BTreeMap<String, BTreeMap<u64, (ItemKey, u64)>>,
    /// Counts of what waits for room or for the game to know it.
    pub overflow: BTreeMap<ItemKey, u64>,
    /// The containers whose starting contents have been given.
    pub given: BTreeSet<String>,
    /// Ranks, by id, of the upgrades that are kept for good.
    pub upgrades: BTreeMap<String, u64>,
    /// By the name of each level that has been played.
    pub records: BTreeMap<String, Record>,
    /// The name and the XML of each row that is not the kit's, whether this game knows it or not.
    pub other_rows: Vec<(String, String)>,
}

/// The columns and the fewest rows of the bag in the shop.
const SHOP_BAG: (usize, usize) = (6, 4);
const MOST_SHOP_ROWS: u64 = 200;

/// The bag and the equipment have one key in all levels, but each level has its own gift for them.
fn gift_key(level: &str, container: &Container) -> String {
    match &*container.key {
        Container::BAG => format!("{level}/"),
        Container::WORN => format!("{level}/#worn"),
        key => key.into(),
    }
}

fn loot_key(container: &Container) -> String {
    format!("{}#loot", container.key)
}

fn is_chest_of(level: &str, key: &str) -> bool {
    key.strip_prefix(level).is_some_and(|rest| rest.starts_with('/'))
}

fn add(total: &mut u64, count: u64) {
    *total = total.saturating_add(count);
}

impl Profile {
    /// Fills a level's empty containers. What is unknown or does not fit goes to the overflow list.
    pub fn unpack(&self, level: &str, storage: &mut Storage) {
        (storage.purse, storage.overflow) = (self.purse, self.overflow.clone());
        storage.upgrades = self.upgrades.clone();
        for (key, slots) in &self.containers {
            let index = storage.find(key).filter(|&index| storage.is_owned(index));
            if index.is_none() && !is_chest_of(level, key) {
                continue;
            }
            let mut left: Vec<_> =
                slots.iter().map(|(&slot, (id, count))| (slot, id, *count)).collect();
            // All that can have its old slot gets it before anything looks for another.
            for anywhere in [false, true] {
                for (slot, id, count) in &mut left {
                    let stack =
                        storage.catalog.stack(id, *count).filter(|it| it.item.takes_a_slot());
                    let (Some(index), Some(stack), 1..) = (index, stack, *count) else { continue };
                    // The designer may have given it ranges since.
                    let stack = stack.rolled(&mut storage.dice);
                    let container = &mut storage.containers[index];
                    let own_slot =
                        usize::try_from(*slot).ok().and_then(|slot| container.slots.get_mut(slot));
                    let placed = if anywhere {
                        container.add(&stack)
                    } else {
                        own_slot.map_or(0, |slot| slot.put(&stack))
                    };
                    *count -= u64::from(placed);
                }
            }
            left.into_iter().for_each(|(_, id, count)| storage.set_aside(id.clone(), count));
        }
        for index in 0..storage.containers.len() {
            let container = &mut storage.containers[index];
            let was_given = |key| container.is_owned() && self.given.contains(&key);
            let [is_stocked, is_looted] =
                [gift_key(level, container), loot_key(container)].map(was_given);
            container.is_looted = is_looted;
            if !is_stocked {
                storage.stock(index);
            }
        }
        storage.settle();
    }

    /// This profile with what a level's storage, unpacked from it, holds now.
    pub fn with(&self, level: &str, storage: &Storage) -> Self {
        let (overflow, upgrades) = (storage.overflow.clone(), storage.upgrades.clone());
        let mut next = Self { purse: storage.purse, overflow, upgrades, ..self.clone() };
        next.containers.retain(|key, _| !is_chest_of(level, key));
        for container in storage.owned() {
            let slots = (0..).zip(&container.slots).filter_map(|(slot, held)| {
                held.stack.as_ref().map(|stack| (slot, (stack.item.key(), stack.count.into())))
            });
            next.containers.insert(container.key.clone(), slots.collect());
            next.given.extend(container.is_looted.then(|| loot_key(container)));
            if !container.starting.is_empty() {
                next.given.insert(gift_key(level, container));
            }
        }
        next.containers.retain(|_, slots| !slots.is_empty());
        next
    }

    /// The bag and the purse outside any level, beside the shop's stall. Give the storage back
    /// with [`Self::after_shopping`].
    pub fn at_the_shop(&self, catalog: Catalog) -> Storage {
        // A level may have given the bag more slots than it has by default.
        let last = self.containers.get(Container::BAG).and_then(|slots| slots.keys().next_back());
        let rows = last.map_or(0, |slot| slot / SHOP_BAG.0 as u64 + 1).min(MOST_SHOP_ROWS);
        let bag = Container::new(Container::BAG, SHOP_BAG.0, SHOP_BAG.1.max(rows as usize));
        let containers = vec![Container { title: "Bag".into(), ..bag }];
        let mut storage = Storage { containers, catalog, ..Storage::default() };
        self.unpack("", &mut storage);
        storage.open_stall();
        storage
    }

    /// This profile with what a storage from [`Self::at_the_shop`] holds now.
    pub fn after_shopping(&self, storage: &Storage) -> Self {
        self.with("", storage)
    }

    /// Keeps what is better of a run than a level's record. True if its score was.
    pub fn note_run(&mut self, level: &str, run: Record) -> bool {
        let best = self.records.entry(level.into()).or_default();
        let is_better = run.score > best.score;
        *best = Record { score: best.score.max(run.score), won: best.won || run.won };
        is_better
    }

    /// Puts items in their slot if that is free, and in the overflow list if not.
    pub fn place(&mut self, held: Held) {
        if held.count == 0 {
            return;
        }
        if let Some((container, slot)) = held.slot {
            let slots = self.containers.entry(container).or_default();
            if let std::collections::btree_map::Entry::Vacant(free) = slots.entry(slot) {
                free.insert((held.item, held.count));
                return;
            }
        }
        add(self.overflow.entry(held.item).or_default(), held.count);
    }

    /// Adds items from another game, by our names and within our stack limits.
    pub fn import(&mut self, items: &[Held], catalog: &Catalog) {
        for held in items.iter().cloned() {
            match catalog.get(&held.item.id) {
                None => self.place(Held { slot: None, ..held }),
                Some(item) if item.kind == ItemKind::Coin => add(&mut self.purse, held.count),
                Some(item) => {
                    let fits =
                        if item.takes_a_slot() { held.count.min(item.limit().into()) } else { 0 };
                    self.place(Held { item: item.key(), count: held.count - fits, slot: None });
                    self.place(Held { item: item.key(), count: fits, ..held });
                }
            }
        }
    }

    /// How many of each item it holds in all, the purse included, by our names where known.
    pub fn totals(&self, catalog: &Catalog) -> BTreeMap<String, u64> {
        let purse = catalog.coin().filter(|_| self.purse > 0).map(|coin| (&coin.id, &self.purse));
        let slots =
            self.containers.values().flat_map(BTreeMap::values).map(|(id, count)| (id, count));
        let mut totals = BTreeMap::new();
        let items = slots.chain(&self.overflow).map(|(key, count)| (&key.id, count));
        for (id, count) in items.chain(&self.upgrades).chain(purse) {
            add(
                totals.entry(catalog.get(id).map_or(id, |item| &item.id).clone()).or_default(),
                *count,
            );
        }
        totals
    }
}
