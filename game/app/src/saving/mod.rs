//! The profile and the settings, on disk.

mod disk;
mod settings;
mod settings_file;
mod writer;

pub use disk::{Disk, Trouble, save_folder};
pub use settings::Settings;
pub use settings_file::SettingsFile;
pub use writer::Saver;

use crate::save::{Contents, Profile, Reading};
