//! Reads files as the game would, and changes nothing.

mod scene;

pub use scene::{Fault, faults, is_level};

use crate::{
    Game, Stage,
    engine::{Project, load_scene},
    files::{MOST_WARNINGS, Problem, Severity, quoted},
    inventory::Catalog,
    level::Level,
    save::{Contents, Profile, Reading, is_save},
    spawn::{Format, Schedule, SpawnPoint},
};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// What was found in one file.
#[derive(Debug, Default, Serialize)]
pub struct Findings {
    /// The file, as it was named.
    pub file: String,
    /// `waves`, `stage`, `save`, `level`, `prefab`, `item`, or `unknown` if it could not be opened.
    pub kind: &'static str,
    /// What a wave or stage file spawns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawns: Option<BTreeMap<String, u64>>,
    /// What a save holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<BTreeMap<String, u64>>,
    /// Its errors and warnings.
    pub problems: Vec<Problem>,
}

impl Findings {
    /// Whether the game would refuse the file.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

/// A warning for each of the first ids of a save that the game does not know.
pub fn unknown_items(
    first_lines: BTreeMap<String, u64>,
    catalog: &Catalog,
) -> impl Iterator<Item = Problem> {
    first_lines.into_iter().filter(|(id, _)| catalog.get(id).is_none()).take(MOST_WARNINGS).map(
        |(id, line)| {
            Problem::warning(
                line,
                format!(
                    "{} is not an item of this game, and waits in the overflow list",
                    quoted(&id)
                ),
            )
        },
    )
}

/// Checks files against one project.
pub struct Checker {
    stage: Stage,
    project: Project,
    level: Option<PathBuf>,
    /// Of each level's main Spawner: the kind of its first file, and its number of points.
    spawners: Option<Vec<(Option<Format>, usize)>>,
}

impl Checker {
    /// Spawn points are checked against `level`, or else against the roomiest level that plays
    /// files of that kind.
    pub fn new(project: &Project, game: Game, level: Option<PathBuf>) -> Self {
        let stage = Stage::new(project, game);
        stage.headless.decode_pictures();
        Self { stage, project: project.clone(), level, spawners: None }
    }

    /// The project's levels, prefabs and wave files.
    pub fn project_files(&self) -> Vec<PathBuf> {
        let mut files = self.project.levels();
        for extension in ["rgs"].iter().chain(crate::spawn::EXTENSIONS) {
            let found =
                crate::engine::assets_with_extension(self.stage.assets(), extension).into_iter();
            files.extend(
                found
                    .filter(|path| {
                        path.starts_with("data/waves") || path.starts_with("data/prefabs")
                    })
                    .map(|path| self.project.root().join(path)),
            );
        }
        files
    }

    /// Checks a level, a wave or stage file, or a save.
    pub fn check(&mut self, path: &Path) -> Findings {
        let mut found =
            Findings { file: path.display().to_string(), kind: "unknown", ..Findings::default() };
        let outcome =
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs")) {
                self.scene(path, &mut found)
            } else if path.extension().is_some_and(|extension| extension == "item") {
                // Items are checked together, because their ids must differ.
                found.kind = "item";
                path.metadata().map_err(Problem::general).and_then(|_| {
                    Catalog::load(self.stage.assets()).map(drop).map_err(Problem::general)
                })
            } else {
                self.project.read(path).map_err(Problem::general).and_then(|bytes| {
                    match is_save(&bytes) {
                        true => self.save(&bytes, &mut found),
                        false => self.schedule(&bytes, &mut found),
                    }
                })
            };
        found.problems.extend(outcome.err());
        found
    }

    fn scene(&mut self, path: &Path, found: &mut Findings) -> Result<(), Problem> {
        let path = std::path::absolute(path).map_err(Problem::general)?;
        found.kind = if path.starts_with(self.project.root().join("data/prefabs")) {
            "prefab"
        } else {
            "level"
        };
        let scene =
            self.stage.headless.call(|_, ctx| load_scene(&path, ctx)).map_err(Problem::general)?;
        found.problems.extend(
            faults(&scene, &path, self.stage.assets()).into_iter().map(|fault| fault.problem),
        );
        Ok(())
    }

    fn save(&self, bytes: &[u8], found: &mut Findings) -> Result<(), Problem> {
        (found.kind, found.items) = ("save", Some(BTreeMap::new()));
        let catalog = Catalog::load(self.stage.assets()).map_err(Problem::general)?;
        let Reading { contents, warnings, first_lines } = Reading::of(bytes)?;
        let mut profile = Profile::default();
        match contents {
            Contents::Profile(read) => profile = read,
            Contents::Unity(items) => profile.import(&items, &catalog),
            Contents::Newer(version) => {
                return Err(Problem::general(format!(
                    "the save is from a newer game, in format {version}"
                )));
            }
        }
        found.items = Some(profile.totals(&catalog));
        found.problems = warnings;
        found.problems.extend(unknown_items(first_lines, &catalog));
        found.problems.sort_by_key(|problem| problem.line);
        Ok(())
    }

    fn schedule(&mut self, bytes: &[u8], found: &mut Findings) -> Result<(), Problem> {
        let format = Format::of(bytes);
        found.kind = if format == Format::Waves { "waves" } else { "stage" };
        found.spawns = Some(BTreeMap::new());
        let any_kind = self.level.is_some();
        let spawners =
            self.spawners().iter().filter(|(plays, _)| any_kind || *plays == Some(format));
        let points = spawners.map(|(_, points)| *points).max().unwrap_or(usize::MAX);
        let schedule = Schedule::read(bytes, points, self.stage.assets())?;
        found.spawns =
            Some(schedule.spawns().into_iter().map(|(name, count)| (name.into(), count)).collect());
        found.problems = schedule.warnings;
        Ok(())
    }

    fn spawners(&mut self) -> &[(Option<Format>, usize)] {
        self.spawners.get_or_insert_with(|| {
            let levels =
                self.level.clone().map_or_else(|| self.project.levels(), |level| vec![level]);
            let describe = |path: PathBuf| {
                let scene = self.stage.headless.call(|_, ctx| load_scene(&path, ctx)).ok()?;
                let (node, spawner) = Level::main_spawner(&scene.graph)?;
                let first = spawner.files.iter().flatten().next();
                let format =
                    first.and_then(|file| Some(Format::of(&file.state().data_ref()?.bytes)));
                Some((format, SpawnPoint::below(&scene.graph, node).count()))
            };
            levels.into_iter().filter_map(describe).collect()
        })
    }
}
