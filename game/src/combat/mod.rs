//! Hurting and being hurt.

mod bullet;
mod fence;
mod flight;
mod health;
mod volley;
mod weapon;

pub use crate::sim::grid::{Body, Grid};
pub use bullet::Bullet;
pub use fence::Fence;
pub use flight::Flight;
pub use health::Health;
pub use volley::{Fire, Pattern, Volley};
pub use weapon::{Trigger, Weapon};
