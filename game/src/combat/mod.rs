//! Hurting and being hurt.

mod bullet;
mod fence;
mod grid;
mod health;
mod weapon;

pub use bullet::{Bullet, Flight};
pub use fence::Fence;
pub(crate) use grid::Spot;
pub use grid::{Body, Grid};
pub use health::Health;
pub(crate) use health::Wound;
pub use weapon::{Pattern, Trigger, Volley, Weapon};
