//! The ground that a level is played on: its chunks, walls and safe zones.

mod ground;
mod safe_zone;
mod zone;

pub use crate::sim::terrain::{Circle, Terrain};
pub use ground::EndlessGround;
pub use safe_zone::SafeZone;
pub use zone::{Cleared, Entered, InZone, Left, Notices, Shape, Zone};
