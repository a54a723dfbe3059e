//! A grid of slots: the bag or a chest.

use super::{Item, Stack};
use crate::{files::same_name, prelude::*};

/// The item ids and categories that a slot takes. An empty list takes everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter(pub Vec<String>);

impl Filter {
    /// Whether the item may go in.
    pub fn accepts(&self, item: &Item) -> bool {
        let names = |name: &String| {
            [&item.id, &item.category].iter().any(|own| same_name(own, name.trim()))
        };
        self.0.is_empty() || self.0.iter().any(names)
    }
}

/// One slot of a container.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Compartment {
    /// What it holds: never 0, and never more than the item's limit.
    pub stack: Option<Stack>,
    /// What it takes.
    pub filter: Filter,
    /// Whether what it holds is worn.
    pub is_worn: bool,
}

impl Compartment {
    /// How many more of an item it would take.
    pub fn room_for(&self, item: &Item) -> u32 {
        match &self.stack {
            Some(stack) if stack.is(item) => item.limit().saturating_sub(stack.count),
            None if self.filter.accepts(item) => item.limit(),
            _ => 0,
        }
    }

    /// Puts in as much of a stack as fits, and says how many that was.
    pub fn put(&mut self, stack: &Stack) -> u32 {
        let fits = self.room_for(&stack.item).min(stack.count);
        if fits > 0 {
            self.stack.get_or_insert_with(|| stack.with_count(0)).count += fits;
        }
        fits
    }

    /// Takes out up to `count`.
    pub fn take(&mut self, count: u32) -> Option<Stack> {
        let held = self.stack.as_mut().filter(|_| count > 0)?;
        if count >= held.count {
            return self.stack.take();
        }
        held.count -= count;
        Some(held.with_count(count))
    }
}

/// A grid of slots, with what the widget needs to draw it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Container {
    /// The name that saves know it by.
    pub key: String,
    /// The name on its panel.
    pub title: String,
    /// The node with its Inventory script.
    pub node: Handle<Node>,
    /// Slots in a row; at least 1.
    pub columns: usize,
    /// The side of a slot, in points.
    pub slot_size: f32,
    /// Points between slots and around them.
    pub gap: f32,
    /// The slots, row by row.
    pub slots: Vec<Compartment>,
    /// What the designer put in which slot, to be given once.
    pub starting: Vec<(usize, Stack)>,
}

impl Container {
    /// The key of the player's own container.
    pub const BAG: &str = "bag";

    /// The key of the shop's container.
    pub const STALL: &str = "stall";

    /// Whether it is the shop's, and so holds wares that the player does not own.
    pub fn is_stall(&self) -> bool {
        self.key == Self::STALL
    }

    /// An empty container.
    pub fn new(key: &str, columns: usize, rows: usize) -> Self {
        Self {
            key: key.into(),
            title: key.into(),
            columns: columns.max(1),
            slot_size: 48.0,
            gap: 4.0,
            slots: vec![Compartment::default(); columns * rows],
            ..Self::default()
        }
    }

    /// Rows of slots.
    pub fn rows(&self) -> usize {
        self.slots.len().div_ceil(self.columns)
    }

    /// Whether at least one of an item would fit.
    pub fn has_room_for(&self, item: &Item) -> bool {
        self.slots.iter().any(|slot| slot.room_for(item) > 0)
    }

    /// Tops up stacks of the item in slot order, then takes empty slots. Says how many went in.
    pub fn add(&mut self, stack: &Stack) -> u32 {
        let mut left = stack.clone();
        for topping_up in [true, false] {
            for slot in self.slots.iter_mut().filter(|slot| slot.stack.is_some() == topping_up) {
                left.count -= slot.put(&left);
                if left.count == 0 {
                    return stack.count;
                }
            }
        }
        stack.count - left.count
    }

    /// Like [`Self::add`], but a chosen slot is tried first.
    pub fn add_at(&mut self, slot: usize, stack: &Stack) -> u32 {
        let placed = self.slots.get_mut(slot).map_or(0, |slot| slot.put(stack));
        if placed == stack.count {
            return placed;
        }
        placed + self.add(&stack.with_count(stack.count - placed))
    }

    /// Fills a slot from the other stacks of its item, the smallest first.
    pub(super) fn gather(&mut self, into: usize) -> bool {
        let Some(target) = self.slots[into].stack.clone() else { return false };
        let same = |(index, slot): (usize, &Compartment)| {
            let stack = slot.stack.as_ref().filter(|stack| stack.is(&target.item))?;
            (index != into).then_some((stack.count, index))
        };
        let mut sources: Vec<_> = self.slots.iter().enumerate().filter_map(same).collect();
        sources.sort_unstable();
        for (_, source) in sources {
            let room = self.slots[into].room_for(&target.item);
            let Some(taken) = self.slots[source].take(room) else { break };
            self.slots[into].put(&taken);
        }
        self.slots[into].stack != Some(target)
    }

    /// Merges stacks and orders them by category and name. Worn slots, and those with a filter, keep theirs.
    pub(super) fn sort(&mut self) {
        let mut open: Vec<_> =
            self.slots.iter_mut().filter(|s| s.filter.0.is_empty() && !s.is_worn).collect();
        let mut stacks: Vec<_> = open.iter_mut().filter_map(|slot| slot.stack.take()).collect();
        stacks.sort_by_cached_key(|Stack { item, .. }| {
            (item.category.to_lowercase(), item.name.to_lowercase(), item.id.clone())
        });
        // Merging never needs more slots than the stacks came from.
        let mut next = 0;
        for mut stack in stacks {
            stack.count -= open[next].put(&stack);
            if stack.count > 0 {
                next += 1;
                open[next].stack = Some(stack);
            }
        }
    }
}
