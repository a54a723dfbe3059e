//! The profile: what the player keeps between levels, and its text.

mod format;
mod profile;
mod rows;

pub use format::{Contents, Held, Reading, VERSION, is_save};
pub use profile::{Profile, Record};
pub use rows::SaveRow;
