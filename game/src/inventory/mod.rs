//! Items, the containers that hold them, and the pickups that bring them.

mod cargo;
mod drop;
mod pickup;

pub use cargo::{Cargo, Collect, DroppedStacks};
pub use drop::{Drop, drop_one};
pub use everspawn_inventory::{
    Catalog, Compartment, Container, Deal, Filter, Inventory, Item, ItemEffect, ItemLoader,
    ItemResource, Refusal, Request, Slot, SlotId, Stack, Storage,
};
pub use pickup::Pickup;
