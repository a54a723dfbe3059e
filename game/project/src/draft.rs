//! Files that are being added to a project. Unless all goes well, they are taken away again.

use crate::{InFile, Result};
use everspawn::{
    engine::{load_asset, missing_assets, wait_for_assets},
    files::name_key,
    prelude::*,
};
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};
use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

pub struct Draft<'a> {
    pub root: &'a Path,
    /// The files and folders that it has made, in order.
    made: Vec<PathBuf>,
}

impl<'a> Draft<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, made: Vec::new() }
    }

    /// Whether there is a file at a path of the project, in any letter case.
    pub fn is_taken(&self, path: &Path) -> bool {
        let key = |path: &Path| name_key(&path.file_name().unwrap_or_default().to_string_lossy());
        let beside =
            fs::read_dir(self.root.join(path).with_file_name("")).into_iter().flatten().flatten();
        beside.map(|it| key(&it.path())).any(|other| other == key(path))
    }

    /// A path if it is free, and else the first that is with a number after its name.
    pub fn free_like(&self, path: &Path) -> PathBuf {
        let (stem, extension) =
            (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default());
        let numbered = (2..).map(|number| {
            path.with_file_name(format!("{stem} {number}")).with_added_extension(extension)
        });
        let is_free =
            |it: &PathBuf| !self.is_taken(it) && !self.is_taken(&it.with_added_extension("meta"));
        [path.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .expect("the numbers do not run out")
    }

    /// Writes a file that is not there yet.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let whole = self.root.join(path);
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        for folder in
            whole.ancestors().skip(1).take_while(is_missing).collect::<Vec<_>>().into_iter().rev()
        {
            fs::create_dir(folder).in_file(folder)?;
            self.made.push(folder.into());
        }
        let mut file = File::create_new(&whole).in_file(&whole)?;
        self.made.push(whole.clone());
        file.write_all(bytes).in_file(&whole)
    }

    /// Writes an asset. Its `.meta` file comes first, or an open editor would give it another id.
    pub fn add(&mut self, path: &Path, id: Uuid, bytes: &[u8]) -> Result<()> {
        self.describe(path, id)?;
        self.write(path, bytes)
    }

    /// Gives an asset its id, unless it has one. A deleted asset may have left one behind, and what
    /// used that asset then gets this one.
    pub fn describe(&mut self, path: &Path, id: Uuid) -> Result<()> {
        let meta = path.with_added_extension("meta");
        if self.root.join(&meta).exists() {
            Ok(())
        } else {
            self.write(&meta, format!("(\n    resource_id: \"{id}\",\n)").as_bytes())
        }
    }

    /// Leaves the files where they are.
    pub fn keep(mut self) {
        self.made.clear();
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            // The error that ended the work is the one to tell of.
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

/// Loads an asset that may have just been written, and all that it needs.
pub fn load<T: TypedResourceData>(path: &Path, assets: &ResourceManager) -> Result<Resource<T>> {
    assets.update_or_load_registry();
    let asset = load_asset::<T>(assets, path).in_file(path)?;
    wait_for_assets(assets);
    missing_assets(&asset, assets).map_or(Ok(asset), Err)
}
