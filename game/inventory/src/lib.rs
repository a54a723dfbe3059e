//! Items, the containers that hold them, and a fyrox-ui widget that shows them. It needs no level.

#![warn(missing_docs)]

pub mod bag;
pub mod draw;
mod items;

pub use items::{
    Catalog, Compartment, Container, Deal, EffectMigration, Filter, Inventory, Item, ItemBehaviour,
    ItemKind, ItemResource, Nothing, OldEffect, Refusal, Request, Slot, SlotId, Stack, Storage,
};

use everspawn_engine::{self as engine, files, input, prelude};
