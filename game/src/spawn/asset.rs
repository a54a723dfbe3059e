//! A wave or stage file as an asset, so that the inspector can name it.

use super::{Row, Schedule, Spawner};
use crate::{
    files::{self, Problem},
    prelude::*,
};
use fyrox::asset::{
    Resource, ResourceData,
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    state::LoadError,
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The extensions of wave and stage files.
pub const EXTENSIONS: &[&str] = &["xml", "txt", "csv", "tsv"];

/// The bytes of a wave or stage file. They are read when a level starts, against its prefabs.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "96b3d7e2-5c81-4a4f-8d37-a1e65f29c4b8")]
pub struct WaveFile {
    /// The file as it is on disk.
    #[reflect(hidden)]
    pub bytes: Vec<u8>,
}

/// A wave or stage file as a field of a script.
pub type WaveFileResource = Resource<WaveFile>;

impl ResourceData for WaveFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("wave files are edited as text".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

/// Loads wave and stage files.
pub struct WaveFileLoader;

impl ResourceLoader for WaveFileLoader {
    fn extensions(&self) -> &[&str] {
        EXTENSIONS
    }

    fn data_type_uuid(&self) -> Uuid {
        <WaveFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let bytes = files.load_file(&path).await.map_err(LoadError::new)?;
            Ok(LoaderPayload::new(WaveFile { bytes }))
        })
    }
}

impl Spawner {
    /// The rows of its files, or of one file in their place, and their warnings.
    pub fn read_files(
        &self,
        points: usize,
        replacement: Option<&Path>,
        assets: &ResourceManager,
    ) -> Result<(Vec<Row>, Vec<String>), String> {
        let own = |file: &WaveFileResource| {
            let bytes = file.state().data_ref().map(|file| file.bytes.clone());
            let path = assets.resource_path(file).unwrap_or("a Spawner's file".into());
            (path, bytes.ok_or(Problem::general("the file cannot be loaded")))
        };
        let sources = match replacement {
            Some(path) => vec![(path.to_owned(), files::read(path).map_err(Problem::general))],
            None => self.files.iter().flatten().map(own).collect(),
        };
        let (mut rows, mut warnings) = (Vec::new(), Vec::new());
        for ((path, bytes), stage) in sources.into_iter().zip(1..) {
            let schedule = bytes.and_then(|bytes| Schedule::read(&bytes, points, assets));
            let schedule = schedule.map_err(|problem| problem.in_file(&path))?;
            warnings.extend(schedule.warnings.iter().map(|warning| warning.in_file(&path)));
            rows.extend(
                schedule.rows.into_iter().map(|row| Row { wave: row.wave.or(Some(stage)), ..row }),
            );
        }
        Ok((rows, warnings))
    }
}
