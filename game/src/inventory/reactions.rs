//! What reactions can do with the player's items.

use super::{Drop, ItemResource, LootTable, Stack, drop_loot, give, roll};
use crate::{
    engine::Asset,
    files::NameId,
    prelude::*,
    reaction::{Action, Condition, Context, Mark, Trigger, Words},
};

/// Makes a trigger of a variant that has an `item`.
macro_rules! item_trigger {
    ($name:ident, $verb:literal) => {
        impl Trigger for $name {
            fn describe(&self, words: &Words) -> String {
                let item =
                    if self.item.is_some() { words.asset(&self.item) } else { "any item".into() };
                format!("When {item} is {}", $verb)
            }

            fn fires(&self, cx: &mut Context) -> bool {
                Stack::of(&self.item, 1)
                    .is_none_or(|it| NameId::of(&it.item.id) == cx.cause.occasion.name)
            }
        }
    };
}

variant! {
    /// The player uses an item. Only the player hears of it.
    UsesItem: Trigger = "e226abfe-75c1-48d5-bed8-4ffff924a7d2" {
        /// Which. If it is empty, any.
        item: Option<ItemResource> = None,
    }
}

item_trigger!(UsesItem, "used");

variant! {
    /// The player puts an item in a worn slot. Only the player hears of it.
    PutsOn: Trigger = "8f87d6d4-91cf-4689-a5db-4a871af01b46" {
        /// Which. If it is empty, any.
        item: Option<ItemResource> = None,
    }
}

item_trigger!(PutsOn, "put on");

variant! {
    /// Asks whether the player has some of an item, in the bag or the purse.
    HoldsItem: Condition = "73ab12cc-8762-4e9b-a7c7-f35d2e398103" {
        /// Which.
        #[reflect(tag = "required")]
        item: Option<ItemResource> = None,
        /// How many at least.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
        /// Holds if they do not.
        lacks: bool = false,
    }
}

impl Condition for HoldsItem {
    fn describe(&self, words: &Words) -> String {
        let verb = if self.lacks { "lacks" } else { "holds" };
        format!("if the player {verb} {} {}", self.count, words.asset(&self.item))
    }

    fn holds(&self, cx: &mut Context) -> bool {
        Stack::of(&self.item, self.count)
            .is_some_and(|it| cx.apply.world.storage.count(&it.item) >= it.count.into())
            != self.lacks
    }
}

variant! {
    /// Gives the player an item. What does not fit waits until there is room.
    GiveItem: Action = "84c16fd8-2101-46bc-8163-872bf7ed8161" {
        /// Which.
        #[reflect(tag = "required")]
        item: Option<ItemResource> = None,
        /// How many.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
    }
}

/// What does not fit waits in the overflow list.
pub(super) fn hand_over(stack: &Stack, apply: &mut Apply) {
    let left = stack.count - give(apply, stack);
    apply.world.storage.set_aside(stack.item.key(), left.into());
    apply.world.storage.settle();
}

impl Action for GiveItem {
    fn describe(&self, _: &str, words: &Words) -> String {
        format!("give the player {} {}", self.count, words.asset(&self.item))
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        Stack::of(&self.item, self.count).map(|stack| hand_over(&stack, cx.apply)).is_some()
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Takes an item from the player's bag or purse, if they have enough.
    TakeItem: Action = "0343ebf1-3da4-46f7-9a08-20728b2d11ad" {
        /// Which.
        #[reflect(tag = "required")]
        item: Option<ItemResource> = None,
        /// How many.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
    }
}

impl Action for TakeItem {
    fn describe(&self, _: &str, words: &Words) -> String {
        format!("take {} {} from the player", self.count, words.asset(&self.item))
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        Stack::of(&self.item, self.count).is_some_and(|it| cx.apply.world.storage.take(&it))
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Drops loot where the target is.
    RollLoot: Action = "8a3094f0-a629-41f6-9e69-2fc8bec9ddf7" {
        /// The loot table that is rolled.
        #[reflect(deref)]
        table: Asset<LootTable> = Asset(None),
        /// Besides, one of these is picked, by weight.
        drops: Vec<Drop> = Vec::new(),
    }
}

impl Action for RollLoot {
    fn describe(&self, target: &str, words: &Words) -> String {
        let table = if self.table.is_some() { words.asset(&self.table) } else { "loot".into() };
        format!("roll {table} at {target}")
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let has_rolled =
            self.table.as_ref().is_some_and(|it| drop_loot(it, target.position, cx.apply));
        let row = roll(&self.drops, target.position, cx.dice(), cx.apply.world);
        row.and_then(|spawn| cx.spawn(spawn)).is_some() || has_rolled
    }
}
