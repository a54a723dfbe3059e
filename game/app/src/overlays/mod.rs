//! What is drawn over a level by code, and not from a `.ui` file.

pub mod inspect;
mod messages;
pub mod overhead;
pub mod site;
mod stats;
pub mod statuses;

pub use messages::Messages;
pub use stats::Stats;
