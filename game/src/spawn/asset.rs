//! A wave or stage file as an asset, so that the inspector can name it.

use crate::prelude::*;
use fyrox::asset::{
    Resource, ResourceData,
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    state::LoadError,
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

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

pub(crate) struct WaveFileLoader;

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
