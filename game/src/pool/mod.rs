//! Pools that reuse instantiated prefab nodes, or rows. They need nothing else of the kit.

mod compare;
mod id;
mod instance;
mod pools;
mod script;
mod shelf;
mod slots;
mod snapshot;
mod stock;

pub(crate) use id::PAGE;
pub use id::{ActorId, PoolId};
pub use pools::Pools;
pub use script::{AtCap, Pool};
pub(crate) use slots::Page;
pub use stock::Counts;
