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

/// The folder of a project's levels.
pub const LEVELS: &str = "data/levels";
/// What new levels and enemies are copied from.
pub const TEMPLATES: &str = "data/templates";
/// An empty file that marks an exported game.
pub const EXPORTED: &str = "data/exported";
/// Levels that can be named too, but that the game does not offer.
pub const COOKBOOK: &str = "data/cookbook";
/// Another game's folder may have `data/levels` too. One of these tells ours.
const MARKS: [&str; 2] = ["data/ui/hud.ui.meta", "data/prefabs/GamePlayManager.rgs.meta"];

/// A folder with a `data` folder in it.
#[derive(Clone)]
pub struct Project {
    root: PathBuf,
    source: Source,
    /// The kit's own `data` folder, if the program carries it.
    carried: Option<&'static Dir<'static>>,
}

#[derive(Clone)]
enum Source {
    Disk,
    /// The root is then the program itself.
    Carried,
    Memory(Arc<[(PathBuf, Vec<u8>)]>),
}

impl std::fmt::Debug for Project {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.root.fmt(formatter)
    }
}

impl Project {
    /// The project in `root`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), source: Source::Disk, carried: None }
    }

    /// A `data` folder that was built into the program with `include_dir!`.
    pub fn built_in(data: &'static Dir<'static>) -> Self {
        Self {
            root: std::env::current_exe().unwrap_or_default(),
            source: Source::Carried,
            carried: Some(data),
        }
    }

    /// [`Self::on_disk`], or else a `data` folder that was built into the program.
    pub fn on_disk_or(data: &'static Dir<'static>) -> Self {
        Self { carried: Some(data), ..Self::on_disk().unwrap_or_else(|| Self::built_in(data)) }
    }

    /// Some files for a loader to read, and no others.
    pub(crate) fn in_memory(files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self { source: Source::Memory(files.into()), ..Self::at("") }
    }

    /// The project that a folder is in.
    pub fn around(folder: &Path) -> Option<Self> {
        let is_ours = |folder: &&Path| {
            folder.join(LEVELS).is_dir() && MARKS.iter().any(|mark| folder.join(mark).exists())
        };
        folder.ancestors().find(is_ours).map(Self::at)
    }

    /// The project around the working directory, around the program, or where it was built. An
    /// exported game takes only its own.
    pub fn on_disk() -> Option<Self> {
        let program = std::env::current_exe().ok();
        let beside = program.as_deref().and_then(Path::parent);
        let exported = beside.filter(|folder| folder.join(EXPORTED).exists()).map(Self::at);
        exported
            .or_else(|| Self::around(&std::env::current_dir().ok()?))
            .or_else(|| Self::around(beside?))
            .or_else(Self::checkout)
    }

    fn checkout() -> Option<Self> {
        Self::around(env!("CARGO_MANIFEST_DIR").as_ref())
    }

    /// The kit's own project, which new ones are made from.
    pub fn kit(&self) -> Option<Self> {
        self.carried.map(Self::built_in).or_else(Self::checkout)
    }

    /// [`Self::on_disk`], or else the working directory.
    pub fn find() -> Self {
        Self::on_disk().unwrap_or_else(|| Self::at("."))
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every file in and below one of its folders, by its path in the project.
    pub fn files_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for path in self.list(folder)? {
            if self.is_folder(&path) == Some(true) {
                files.extend(self.files_in(&path)?)
            } else {
                files.push(path)
            }
        }
        files.sort();
        Ok(files)
    }

    /// All of a file, however large, by its path in the project.
    pub fn read_whole(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Source::Memory(files) = &self.source {
            return Ok(files
                .iter()
                .find(|(own, _)| own == path)
                .ok_or(io::ErrorKind::NotFound)?
                .1
                .clone());
        }
        let path = self.root.join(path);
        self.carried(&path).map_or_else(|| fs::read(&path), contents)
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
        let (data, inner) = (
            self.carried.filter(|_| matches!(self.source, Source::Carried))?,
            path.strip_prefix(self.root.join("data")).ok()?,
        );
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
        Box::pin(async move {
            let mut file = self.read_whole(path)?;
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
