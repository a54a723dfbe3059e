//! The ground that a level is played on: its chunks, walls, safe zones and ways round them.

mod ground;
mod navigation;
mod terrain;
mod walls;

pub use ground::EndlessGround;
pub use terrain::{Circle, SafeZone, Terrain};
