//! The profile and the settings, and how they are kept on disk.

mod disk;
mod format;
mod profile;
mod settings;
mod settings_file;
mod writer;

pub use disk::{Disk, Trouble, save_folder};
pub use format::{Contents, Held, Reading, VERSION, is_save};
pub use profile::{Profile, Record};
pub use settings::Settings;
pub use settings_file::SettingsFile;
pub use writer::Saver;
