//! The folder that holds `data/`, and file access rooted in it.
//!
//! Fyrox reads assets relative to the working directory and rewrites its registry at every start.
//! Through a [`Project`] the game runs from any folder, or from files built into the program, and
//! never writes to its own data.

use super::{asset_name, validated};
use crate::files::{self, is_junk_file, same_name};
use fyrox::{
    asset::{
        io::{FsResourceIo, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use include_dir::{Dir, DirEntry};
use std::{
    ffi::OsStr,
    fs,
    future::ready,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

const LEVELS: &str = "data/levels";
/// Levels that can be named too, but that the game does not offer.
const COOKBOOK: &str = "data/cookbook";
/// Another game's folder may have `data/levels` too. One of these tells ours.
const MARKS: [&str; 2] = ["data/ui/hud.ui.meta", "data/prefabs/GamePlayManager.rgs.meta"];

/// A folder with a `data` folder in it.
#[derive(Clone)]
pub struct Project {
    root: PathBuf,
    /// The `data` folder, if the program carries it. `root` is then the program itself.
    built_in: Option<&'static Dir<'static>>,
}

impl std::fmt::Debug for Project {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.root.fmt(formatter)
    }
}

impl Project {
    /// The project in `root`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), built_in: None }
    }

    /// A `data` folder that was built into the program with `include_dir!`.
    pub fn built_in(data: &'static Dir<'static>) -> Self {
        Self { root: std::env::current_exe().unwrap_or_default(), built_in: Some(data) }
    }

    /// The project around the working directory, around the program, or where it was built.
    pub fn on_disk() -> Option<Self> {
        let sources = Path::new(env!("CARGO_MANIFEST_DIR"));
        let starts = [std::env::current_dir(), std::env::current_exe(), Ok(sources.into())];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        let is_ours = |folder: &&Path| {
            folder.join(LEVELS).is_dir() && MARKS.iter().any(|mark| folder.join(mark).exists())
        };
        folders.find(is_ours).map(Self::at)
    }

    /// [`Self::on_disk`], or else the working directory.
    pub fn find() -> Self {
        Self::on_disk().unwrap_or_else(|| Self::at("."))
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The scenes in `data/levels`, by name.
    pub fn levels(&self) -> Vec<PathBuf> {
        self.scenes_in(LEVELS)
    }

    fn scenes_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut levels = self.list(&self.root.join(folder)).unwrap_or_default();
        levels.retain(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
        });
        levels.sort();
        levels
    }

    /// Reads one of the project's files or a user's, as [`files::read`] does.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.carried(path).map_or_else(|| files::read(path), contents)
    }

    /// None for a path that is on the disk, and `Some(None)` for one that the program lacks.
    fn carried(&self, path: &Path) -> Option<Option<DirEntry<'static>>> {
        let (data, inner) = (self.built_in?, path.strip_prefix(self.root.join("data")).ok()?);
        let is_all = inner.as_os_str().is_empty();
        Some(if is_all {
            Some(DirEntry::Dir(data.clone()))
        } else {
            data.get_entry(inner).cloned()
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let whole = self.root.join(folder);
        let mut paths: Vec<_> = match self.carried(&whole) {
            None => fs::read_dir(whole)?.flatten().map(|it| folder.join(it.file_name())).collect(),
            Some(entry) => {
                let entries = entry.iter().flat_map(DirEntry::children);
                entries.filter_map(|it| Some(folder.join(it.path().file_name()?))).collect()
            }
        };
        paths.retain(|path| !is_junk_file(path));
        Ok(paths)
    }

    /// None if there is nothing at the path.
    fn is_folder(&self, path: &Path) -> Option<bool> {
        let path = self.root.join(path);
        match self.carried(&path) {
            None => Some(path.metadata().ok()?.is_dir()),
            Some(entry) => Some(entry?.as_dir().is_some()),
        }
    }

    /// The scene that `level` means: the name of one in `data/levels`, or a path.
    pub fn level(&self, level: &Path) -> Result<PathBuf, String> {
        let levels = self.levels();
        let is_named = |path: &&PathBuf| same_name(&asset_name(path), &level.to_string_lossy());
        let recipes = self.scenes_in(COOKBOOK);
        if let Some(path) = levels.iter().chain(&recipes).find(is_named) {
            return Ok(path.clone());
        }
        if level.is_file() {
            return std::path::absolute(level).map_err(|error| error.to_string());
        }
        let names: Vec<_> = levels.iter().map(|path| asset_name(path)).collect();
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

fn contents(entry: Option<DirEntry>) -> io::Result<Vec<u8>> {
    Ok(entry.as_ref().and_then(DirEntry::as_file).ok_or(io::ErrorKind::NotFound)?.contents().into())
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
        let path = self.root.join(path);
        Box::pin(async move {
            let mut file = self.carried(&path).map_or_else(|| fs::read(&path), contents)?;
            // Here it guards the engine's own loaders too, such as those of materials and screens.
            let mark = file.len() - validated(&file).map_err(io::Error::other)?.len();
            file.drain(..mark);
            Ok(file)
        })
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<Paths, FileError>> {
        Box::pin(async move { Ok(Box::new(self.list(path)?.into_iter()) as Paths) })
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.is_folder(path).is_some()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.is_folder(path) == Some(false)))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.is_folder(path) == Some(true)))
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
