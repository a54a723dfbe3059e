//! Items, the containers that hold them, and the pickups that bring them.

mod cargo;
mod drop;
mod effects;
mod pickup;
mod reactions;

pub use cargo::{Cargo, Collect, DroppedStacks, give};
pub use drop::{Drop, drop_one, roll};
pub use effects::{ItemEffects, Worn, use_item};
pub use everspawn_inventory::{
    Catalog, Compartment, Container, Deal, Filter, Inventory, Item, ItemBehaviour, ItemKind,
    ItemResource, Nothing, Refusal, Request, Slot, SlotId, Stack, Storage,
};
pub use pickup::Pickup;
pub use reactions::{GiveItem, HoldsItem, PutsOn, RollLoot, TakeItem, UsesItem};
