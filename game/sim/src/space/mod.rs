//! The small values that everything else is described in.

mod circle;
mod dice;
mod plane;
mod team;

pub use circle::Circle;
pub use dice::Dice;
pub use plane::Plane;
pub use team::Team;
