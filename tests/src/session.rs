//! Sessions of the sample game.

use everspawn::{Game, engine::Project, level::Setup};
use everspawn_app::Launch;
use std::{
    ops::{Deref, DerefMut},
    path::Path,
};
use tempfile::NamedTempFile;

pub struct Session {
    inner: everspawn_app::Session,
    _waves: Option<NamedTempFile>,
}

impl Deref for Session {
    type Target = everspawn_app::Session;
    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}

impl Session {
    pub fn new(launch: Launch) -> Self {
        Self { inner: everspawn_app::Session::new(Game::default(), launch), _waves: None }
    }

    /// The title screen, with every level on offer.
    pub fn title(save_folder: Option<&Path>) -> Self {
        let (levels, save_folder) = (Project::find().levels(), save_folder.map(Path::to_owned));
        Self::new(Launch { levels, save_folder, ..Launch::default() })
    }

    pub fn level(name: &str) -> Self {
        Self::new(Launch { level: Project::find().level(name.as_ref()).ok(), ..Launch::default() })
    }

    /// Farm, with no enemy due for days.
    pub fn quiet_farm(save_folder: Option<&Path>) -> Self {
        let waves = NamedTempFile::new().unwrap();
        std::fs::write(&waves, "1000000,Rat,0").unwrap();
        let farm = Project::find().level("farm".as_ref()).unwrap();
        let launch = Launch {
            levels: vec![farm.clone()],
            level: Some(farm),
            setup: Setup { waves: Some(waves.path().into()), ..Setup::default() },
            save_folder: save_folder.map(Path::to_owned),
            ..Launch::default()
        };
        Self { _waves: Some(waves), ..Self::new(launch) }
    }
}
