//! The save folder and the settings.

mod disk;
mod settings;
