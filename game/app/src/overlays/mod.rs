//! What is drawn over a level by code, and not from a `.ui` file.

mod messages;
pub mod overhead;
mod stats;

pub use messages::Messages;
pub use stats::Stats;
