//! A grid of slots: the bag, a chest, the equipment, a shop or a workbench.

use super::{Craft, Item, LootTable, Stack};
use crate::{
    engine::{Asset, Dice},
    files::same_name,
    prelude::*,
};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use std::sync::Arc;

choice! {
    /// What an inventory is for.
    InventoryKind = "d2947b61-3f0c-4a85-b1e6-78c5a9e03d24" {
        /// On the player it is the bag, and anywhere else a chest.
        #[default]
        Storage,
        /// On the player: each slot holds one item, which they wear.
        Equipment,
        /// It sells what its slots start with, and buys loot. It is stocked anew for each run.
        Shop,
        /// It offers recipes. On the player, it does so anywhere.
        Workbench,
    }
}

record! {
    /// How a slot looks.
    SlotLook = "91b5e0d3-7a26-4c48-8f1d-e64c2b97a350" {
        /// Drawn behind the item, in place of the colour.
        picture: Option<TextureResource> = None,
        /// Fills it. On a Slot, a colour that is fully clear leaves it to the grid.
        color: Color = Color::TRANSPARENT,
        /// Drawn faintly while it is empty, in place of the name of what it accepts.
        hint: Option<TextureResource> = None,
    }
}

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
    /// In a shop: what one costs, if not the item's price.
    pub price: Option<u32>,
    /// How it looks, if not like the others of its grid.
    pub look: Option<Arc<SlotLook>>,
}

impl Compartment {
    /// How many of an item it would take if it were empty.
    pub fn capacity_for(&self, item: &Item) -> u32 {
        let most = if self.is_worn { 1 } else { item.limit() };
        if self.filter.accepts(item) { most } else { 0 }
    }

    /// How many more of an item it would take.
    pub fn room_for(&self, item: &Item) -> u32 {
        match &self.stack {
            Some(stack) if stack.is(item) && !self.is_worn => {
                item.limit().saturating_sub(stack.count)
            }
            None => self.capacity_for(item),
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
    /// What it is for.
    pub kind: InventoryKind,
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
    /// Rolled into it when it is first opened.
    pub loot: Asset<LootTable>,
    /// Whether that has happened.
    pub is_looted: bool,
    /// A workbench's: one for each slot, which shows what it makes.
    pub recipes: Vec<Arc<Craft>>,
}

impl Container {
    /// The key of the player's own container.
    pub const BAG: &str = "bag";

    /// The key of what the player wears.
    pub const WORN: &str = "worn";

    /// The key of the workbench that the player has with them.
    pub const HANDS: &str = "hands";

    /// The key of the shop between levels, which never runs out.
    pub const STALL: &str = "stall";

    /// Whether it is a shop's.
    pub fn is_stall(&self) -> bool {
        self.kind == InventoryKind::Shop
    }

    /// Whether what it holds is the player's.
    pub fn is_owned(&self) -> bool {
        matches!(self.kind, InventoryKind::Storage | InventoryKind::Equipment)
    }

    /// Empty slots to wear things in, each for one category.
    pub fn equipment(categories: &[&str]) -> Self {
        let slot = |name: &&str| Compartment {
            filter: Filter(vec![name.to_string()]),
            is_worn: true,
            ..Compartment::default()
        };
        Self {
            kind: InventoryKind::Equipment,
            title: "Equipment".into(),
            slots: categories.iter().map(slot).collect(),
            ..Self::new(Self::WORN, 2, 0)
        }
    }

    /// Makes a workbench of it, with these recipes.
    pub fn offering(mut self, recipes: impl IntoIterator<Item = Craft>) -> Self {
        self.recipes = recipes.into_iter().map(Arc::new).collect();
        let slot = |recipe: &Arc<Craft>| Compartment {
            stack: recipe.makes.first().cloned(),
            ..Compartment::default()
        };
        self.slots = self.recipes.iter().map(slot).collect();
        self.slots.resize(self.rows().max(1) * self.columns, Compartment::default());
        Self { kind: InventoryKind::Workbench, ..self }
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

    /// Like [`Self::add_at`], but each item that lacks its rolls gets its own.
    pub(super) fn add_new(&mut self, slot: usize, stack: &Stack, dice: &mut Dice) -> u32 {
        if !stack.item.needs_rolls() {
            return self.add_at(slot, stack);
        }
        let one = stack.with_count(1);
        (0..stack.count).take_while(|_| self.add_at(slot, &one.rolled(dice)) == 1).count() as u32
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
            (item.category.to_lowercase(), item.name.to_lowercase(), item.key())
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
