//! The profile: what the player owns, and how it is kept on disk.

mod disk;
mod format;
mod profile;
mod writer;

pub use disk::{Disk, Trouble, save_folder};
pub use format::{Contents, Held, Reading, VERSION, is_save};
pub use profile::Profile;
pub use writer::Saver;
