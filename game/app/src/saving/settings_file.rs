//! The settings in the save folder.

use super::{
    Settings,
    disk::{is_absent, set_aside},
};
use crate::{
    controls::Control,
    files::{self, Problem},
    text,
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// `settings.toml`. A damaged one is never overwritten.
#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// What the player should be told of a file that could not be used in full.
    pub notice: Option<String>,
}

impl SettingsFile {
    /// Reads the settings of a save folder; the defaults if it has none.
    pub fn open(folder: &Path, controls: &[Control]) -> (Self, Settings) {
        let path = folder.join("settings.toml");
        let (settings, problems) = read(&path, controls);
        let notice = problems.first().map(|problem| {
            let problem = problem.in_file(&path);
            text!("settings-damaged", problem = problem)
        });
        (Self { path, notice }, settings)
    }

    /// Replaces the file in one step. The error names it.
    pub fn write(&self, settings: &Settings) -> Result<(), String> {
        self.try_write(settings).map_err(|error| {
            text!(
                "settings-unwritable",
                file = self.path.display().to_string(),
                cause = error.to_string()
            )
        })
    }

    fn try_write(&self, settings: &Settings) -> io::Result<()> {
        let text = settings.to_toml().map_err(io::Error::other)?;
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;

        // Read again, because it may have been edited since.
        if !read(&self.path, settings.keys.controls()).1.is_empty() {
            set_aside(&self.path)?;
        }
        files::replace(&self.path, text.as_bytes())
    }
}

fn read(path: &Path, controls: &[Control]) -> (Settings, Vec<Problem>) {
    match files::read(path) {
        Ok(bytes) => Settings::from_toml(&bytes, controls),
        Err(error) if is_absent(&error) => (Settings::new(controls), Vec::new()),
        Err(error) => (Settings::new(controls), vec![Problem::general(error)]),
    }
}
