//! Items, and the containers that hold them.

mod container;
mod item;
mod request;
mod scripts;
mod storage;
mod trade;

pub use container::{Compartment, Container, Filter};
pub use item::{Catalog, Item, ItemEffect, ItemLoader, ItemResource, Stack};
pub use request::Request;
pub use scripts::{Inventory, Slot};
pub use storage::{SlotId, Storage};
pub use trade::{Deal, Refusal};
