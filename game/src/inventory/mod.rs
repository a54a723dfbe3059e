//! Items, the containers that hold them, and the pickups that bring them.

mod container;
mod drop;
mod item;
mod pickup;
mod request;
mod scripts;
mod storage;
mod trade;

pub use container::{Compartment, Container, Filter};
pub use drop::{Drop, drop_one};
pub(crate) use item::ItemLoader;
pub use item::{Catalog, Item, ItemEffect, ItemResource, Stack};
pub use pickup::Pickup;
pub use request::Request;
pub use scripts::{Inventory, Slot};
pub use storage::{SlotId, Storage};
pub use trade::{Deal, Refusal};
