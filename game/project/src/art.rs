//! A designer's picture or model, and how it comes into a project.

use crate::{InFile, Result, draft::Draft};
use everspawn::{
    engine::art::{ModelFile, PICTURE_EXTENSIONS, decode_picture},
    look::Drawn,
    prelude::*,
};
use std::{
    fs,
    path::{Component, Path, PathBuf},
};

/// Those of the models that are read.
pub const MODEL_EXTENSIONS: &[&str] = &["glb", "gltf"];

/// What a prefab is to look like. What is none is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// A model, a picture, a sheet, or any one of some numbered frames. It may lie anywhere.
    pub file: PathBuf,
    /// The columns and rows of a sheet.
    pub grid: Option<[u32; 2]>,
    /// Metres: a model's height, or a sprite's longer side.
    pub size: Option<f32>,
    /// The way that it faces. For a model, Down is towards +Z and Right is towards +X.
    pub facing: Option<Drawn>,
}

pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Art {
    /// The most columns or rows of a sheet.
    pub const MOST_CELLS: u32 = 256;
    /// The least and the most metres of its size.
    pub const SIZES: [f32; 2] = [0.05, 100.0];

    /// That in a file.
    pub fn of(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), ..Self::default() }
    }

    /// Whether it is a model, and not a picture. The error says what to do with any other file.
    pub fn is_model(&self) -> Result<bool> {
        let advice = match &*extension_of(&self.file) {
            _ if self.file.is_dir() => "this is a folder; choose a model or any one frame in it",
            _ if !self.file.exists() => "there is no such file",
            kind if MODEL_EXTENSIONS.contains(&kind) => return Ok(true),
            kind if PICTURE_EXTENSIONS.contains(&kind) => return Ok(false),
            "fbx" | "obj" | "blend" | "dae" | "stl" | "usdz" | "vox" | "3ds" => {
                "this format is not read; export it as glTF (.glb), as Blender can"
            }
            "zip" | "7z" | "rar" | "unitypackage" => {
                "this is an archive; unpack it, and choose a model or a picture in it"
            }
            _ => "this format is not read; export a picture as PNG, or a model as glTF (.glb)",
        };
        Err(advice).in_file(&self.file)
    }
}

/// The path by which the project knows a file, if that is in its `data`.
fn path_in_project(file: &Path, draft: &Draft) -> Option<PathBuf> {
    let data = draft.root.join("data").canonicalize().ok()?;
    let inner = Path::new("data").join(file.canonicalize().ok()?.strip_prefix(data).ok()?);
    Some(inner).filter(|it| !it.starts_with(everspawn::engine::TEMPLATES))
}

/// A new folder for the art of something with a name.
pub fn folder_for(name: &str, draft: &Draft) -> PathBuf {
    draft.free_like(&Path::new("data/art").join(name))
}

/// Makes a file an asset of the project, and gives its path there. One from outside is copied to a
/// folder with a name, with the files that it needs as they lie round it.
pub fn bring(file: &Path, name: &str, draft: &mut Draft) -> Result<PathBuf> {
    let file = &std::path::absolute(file).map(|it| without_dots(&it)).in_file(file)?;
    let (bytes, mut needs) = (fs::read(file).in_file(file)?, Vec::new());
    if MODEL_EXTENSIONS.contains(&&*extension_of(file)) {
        let links =
            ModelFile::read(file, &bytes).and_then(|it| it.links(Path::is_file)).in_file(file)?;
        needs.extend(links.iter().map(|it| without_dots(&it.path)));
    }
    needs.sort();
    needs.dedup();
    if let Some(path) = path_in_project(file, draft)
        .filter(|_| needs.iter().all(|it| path_in_project(it, draft).is_some()))
    {
        return draft.describe(&path, Uuid::new_v4()).map(|()| path);
    }

    let common =
        file.ancestors().skip(1).find(|folder| needs.iter().all(|it| it.starts_with(folder)));
    let folder = folder_for(name, draft);
    let copy_of =
        |file: &Path| folder.join(common.and_then(|it| file.strip_prefix(it).ok()).unwrap_or(file));
    for need in &needs {
        let bytes = fs::read(need).in_file(need)?;
        match PICTURE_EXTENSIONS.contains(&&*extension_of(need)) {
            true => {
                decode_picture(&bytes).map_err(unreadable).in_file(need)?;
                draft.add(&copy_of(need), Uuid::new_v4(), &bytes)?
            }
            false => draft.write(&copy_of(need), &bytes)?,
        }
    }
    draft.add(&copy_of(file), Uuid::new_v4(), &bytes).map(|()| copy_of(file))
}

pub fn unreadable(cause: String) -> String {
    format!("this picture cannot be read ({cause}); save it again as PNG")
}

pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    plain
}
