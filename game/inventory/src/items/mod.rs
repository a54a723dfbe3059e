//! Items, and the containers that hold them.

mod behaviour;
mod container;
mod instance;
mod item;
mod loot;
mod migration;
mod recipe;
mod request;
mod scripts;
mod storage;
mod trade;

pub use behaviour::{ItemBehaviour, Nothing};
pub use container::{Compartment, Container, Filter, InventoryKind, SlotLook};
pub use instance::{Change, Instance, ItemKey, Property, PropertyRange, Rarity};
pub use item::{Catalog, Item, ItemKind, ItemResource, Stack, Wear};
pub use loot::{Chances, Loot, LootResource, LootRow, LootTable};
pub use migration::{EffectMigration, OldEffect};
pub use recipe::{Amount, Craft, Recipe, RecipeResource};
pub use request::Request;
pub use scripts::{Inventory, Slot};
pub use storage::{SlotId, Storage};
pub use trade::{Deal, Refusal};
