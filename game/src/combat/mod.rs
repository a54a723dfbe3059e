//! Hurting and being hurt.

mod bullet;
mod fence;
mod health;
mod weapon;

pub use crate::sim::grid::{Body, Grid};
pub use bullet::{Bullet, Flight};
pub use fence::Fence;
pub use health::Health;
pub use weapon::{Pattern, Trigger, Volley, Weapon};
