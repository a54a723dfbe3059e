//! The small values that everything else is described in.

mod circle;
mod plane;
mod team;

pub use crate::engine::Dice;
pub use circle::Circle;
pub use plane::Plane;
pub use team::Team;
