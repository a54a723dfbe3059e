//! The ground that a level is played on: its chunks, walls, routes and zones.

mod ground;
mod route;
mod safe_zone;
mod zone;

pub use crate::sim::terrain::*;
pub use ground::EndlessGround;
pub use route::{Ending, Route, RoutePoint, Routes, Waypoint};
pub use safe_zone::SafeZone;
pub use zone::{Cleared, Entered, InZone, Left, Notices, Shape, Zone};
