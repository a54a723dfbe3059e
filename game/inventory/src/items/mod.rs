//! Items, and the containers that hold them.

mod behaviour;
mod container;
mod item;
mod migration;
mod request;
mod scripts;
mod storage;
mod trade;

pub use behaviour::{ItemBehaviour, Nothing};
pub use container::{Compartment, Container, Filter};
pub use item::{Catalog, Item, ItemKind, ItemResource, Stack};
pub use migration::{EffectMigration, OldEffect};
pub use request::Request;
pub use scripts::{Inventory, Slot};
pub use storage::{SlotId, Storage};
pub use trade::{Deal, Refusal};
