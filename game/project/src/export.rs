//! A folder that plays a project on its own.

use crate::{
    InFile, Result,
    art::without_dots,
    draft::Draft,
    references::{Assets, text_of},
};
use everspawn::{
    about::plain_name,
    engine::{EXPORTED, Project, TEMPLATES},
};
use std::{
    fs,
    path::{Path, PathBuf},
};

const NOTICES: [&str; 4] = [
    "This game is made with the Everspawn kit and the Fyrox engine, which are under the MIT licence.",
    include_str!("../../../LICENSE-MIT"),
    "It draws Hangul with Noto Sans KR.",
    include_str!("../../../LICENSE-OFL"),
];

/// An export that is whole, but not yet in its place.
pub struct Export {
    staged: tempfile::TempDir,
    folder: PathBuf,
    program: String,
}

impl Export {
    /// Copies a project's data, and a program that plays it under a name, to beside a folder.
    pub fn stage(
        project: &Project,
        name: &str,
        program: &Path,
        folder: Option<&Path>,
    ) -> Result<Self> {
        let name = Some(plain_name(name))
            .filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("data"))
            .unwrap_or("game".into());
        let folder =
            folder.map_or_else(|| project.root().join("build").join(&name), Path::to_owned);
        let folder = without_dots(&std::path::absolute(&folder).in_file(&folder)?);
        if fs::read_dir(&folder).is_ok_and(|mut it| it.next().is_some())
            && !folder.join(EXPORTED).exists()
        {
            return Err("it holds other files than an earlier export; choose an empty folder")
                .in_file(&folder);
        }
        let nearest = folder.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
        if project.root().canonicalize().is_ok_and(|it| {
            (folder.exists() && nearest == it) || nearest.starts_with(it.join("data"))
        }) {
            return Err("a game cannot be exported into its own data").in_file(&folder);
        }
        let files = files_of(project)?;
        let above = folder.parent().unwrap_or(&folder);
        let staged =
            fs::create_dir_all(above).and_then(|()| tempfile::tempdir_in(above)).in_file(above)?;

        let mut draft = Draft::new(staged.path());
        for path in files {
            draft.write(&path, &project.read_whole(&path).in_file(&path)?)?;
        }
        let own = name + std::env::consts::EXE_SUFFIX;
        draft.write(EXPORTED.as_ref(), own.as_bytes())?;
        draft.write("NOTICES.txt".as_ref(), NOTICES.join("\n\n").as_bytes())?;
        draft.keep();
        fs::copy(program, staged.path().join(&own)).in_file(program)?;
        Ok(Self { staged, folder, program: own })
    }

    /// The copy, to check.
    pub fn project(&self) -> Project {
        Project::at(self.staged.path())
    }

    /// Puts it in place of an earlier export, and gives the path of its program. Other files there stay.
    pub fn finish(self) -> Result<PathBuf> {
        let Self { staged, folder, program } = self;
        fs::create_dir_all(&folder).in_file(&folder)?;
        if let Ok(before) = fs::read_to_string(folder.join(EXPORTED)) {
            // The game may have had another name then, and its program may be gone.
            _ = fs::remove_file(folder.join(Path::new(&before).file_name().unwrap_or_default()));
            fs::rename(folder.join("data"), staged.path().join("old data")).in_file(&folder)?;
        }
        for entry in ["data", "NOTICES.txt", &program] {
            fs::rename(staged.path().join(entry), folder.join(entry)).in_file(&folder)?;
        }
        Ok(folder.join(program))
    }
}

/// All of `data`, but of the templates only what the rest names.
fn files_of(project: &Project) -> Result<Vec<PathBuf>> {
    let (assets, mut texts) = (Assets::of(project)?, Vec::new());
    for path in assets.paths.values().filter(|it| !it.starts_with(TEMPLATES)) {
        texts.extend(text_of(&assets.read(path)?));
    }
    let needed = assets.named_by(&texts, |it| it.starts_with(TEMPLATES))?;
    let is_needed =
        |path: &Path| needed.values().any(|it| *it == path || *it == path.with_extension(""));
    let mut files = project.files_in("data".as_ref()).in_file(project.root())?;
    files.retain(|it| !it.starts_with(TEMPLATES) || is_needed(it));
    files.retain(|it| it != "data/resources.registry" && it != EXPORTED);
    Ok(files)
}
