//! The ground that a level is played on.

mod ground;

pub use ground::EndlessGround;
