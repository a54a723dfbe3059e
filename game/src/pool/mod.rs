//! Pools that reuse instantiated prefab nodes. They need nothing else of the kit.

mod instance;
mod pools;
mod script;
mod stock;

pub use pools::{ActorId, PoolId, Pools};
pub use script::{AtCap, Pool};
pub use stock::Counts;
