//! Pools that reuse instantiated prefab nodes, or rows. They need nothing else of the kit.

#![warn(missing_docs)]

mod compare;
mod id;
mod instance;
mod memory;
mod pools;
mod script;
mod shelf;
mod slots;
mod snapshot;
mod stock;

pub use id::{ActorId, PAGE, PoolId};
pub use memory::RowMemory;
pub use pools::Pools;
pub use script::{AtCap, Pool};
pub use slots::Page;
pub use stock::Counts;

use everspawn_engine::{self as engine, prelude};
