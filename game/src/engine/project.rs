//! The folder that holds `data/`, and file access rooted in it.
//!
//! Fyrox reads assets relative to the working directory and rewrites its registry at every start.
//! Through a [`Project`] the game runs from any folder and never writes to its own data.

use fyrox::{
    asset::{
        io::{FsResourceIo, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

const LEVELS: &str = "data/levels";

/// A folder with a `data` folder in it.
#[derive(Clone, Debug)]
pub struct Project {
    root: PathBuf,
}

impl Project {
    /// The project in `root`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The project around the working directory, around the program, or where it was built.
    pub fn find() -> Self {
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        let starts = [std::env::current_dir(), std::env::current_exe(), Ok(built_in.into())];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        Self::at(folders.find(|folder| folder.join(LEVELS).is_dir()).unwrap_or(Path::new(".")))
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The scenes in `data/levels`, by name.
    pub fn levels(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.root.join(LEVELS)).into_iter().flatten().flatten();
        let mut levels: Vec<_> = entries.map(|entry| entry.path()).collect();
        levels.retain(|path| path.extension().is_some_and(|extension| extension == "rgs"));
        levels.sort();
        levels
    }

    /// The scene that `level` means: the name of one in `data/levels`, or a path.
    pub fn level(&self, level: &Path) -> Result<PathBuf, String> {
        let levels = self.levels();
        let is_named =
            |path: &&PathBuf| path.file_stem().is_some_and(|s| s.eq_ignore_ascii_case(level));
        if let Some(path) = levels.iter().find(is_named) {
            return Ok(path.clone());
        }
        if level.is_file() {
            return std::path::absolute(level).map_err(|error| error.to_string());
        }
        let names: Vec<_> = levels.iter().map(|path| super::asset_name(path)).collect();
        Err(format!(
            "there is no level {}; give a scene file or one of: {}",
            level.display(),
            names.join(", ")
        ))
    }

    /// Makes an engine read its assets from this project.
    pub fn serve(&self, assets: &ResourceManager) {
        let files = Arc::new(self.clone());
        let mut state = assets.state();
        state.set_resource_io(files.clone());
        *state.resource_registry.lock() = ResourceRegistry::new(files);
    }
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;
type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

fn discarded<'a>() -> Done<'a> {
    Box::pin(ready(Ok(())))
}

impl ResourceIo for Project {
    // The registry never finishes loading from files that admit to being read-only.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(async move { Ok(std::fs::read(self.root.join(path))?) })
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Paths, FileError>> {
        Box::pin(async move {
            let entries = std::fs::read_dir(self.root.join(path))?.flatten();
            let folder = path.to_owned();
            Ok(Box::new(entries.map(move |entry| folder.join(entry.file_name()))) as Paths)
        })
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.root.join(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.root.join(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.root.join(path).is_dir()))
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        discarded()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        discarded()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        discarded()
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        discarded()
    }
}
