//! Items, the containers that hold them, and the pickups that bring them.

mod builds;
mod cargo;
mod drop;
mod effects;
mod pickup;
mod reactions;
mod summary;
mod worn;

pub use builds::Builds;
pub use cargo::{Cargo, Collect, DroppedStacks, give};
pub use drop::{Drop, drop_loot, drop_one, roll};
pub use effects::{ItemEffects, ModifierRange, use_item};
pub use everspawn_inventory::{
    Amount, Catalog, Chances, Compartment, Container, Craft, Deal, Filter, Instance, Inventory,
    InventoryKind, Item, ItemBehaviour, ItemKey, ItemKind, ItemResource, Loot, LootResource,
    LootRow, LootTable, Nothing, Property, PropertyRange, Rarity, Recipe, RecipeResource, Refusal,
    Request, Slot, SlotId, SlotLook, Stack, Storage, Wear,
};
pub use pickup::{Pickup, RareLoot};
pub use reactions::{GiveItem, HoldsItem, PutsOn, RollLoot, TakeItem, UsesItem};
pub use summary::stat_lines;
pub use worn::Worn;
