//! Reads files as the game would, and changes nothing.

use crate::{
    Game, Stage,
    check::{FileCheck, FileToCheck, faults, is_level},
    engine::{Project, assets_with_extension, inspect_scene, shared_ids},
    extensions::Extensions,
    files::{MOST_WARNINGS, Problem, quoted},
    inventory::Catalog,
    save::{Contents, Profile, Reading, SaveRow, is_save},
    spawn::{Format, Schedule, SpawnPoint, Spawner},
};
use fyrox::scene::graph::Graph;
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// What was found in one file.
#[derive(Debug, Default, Serialize)]
pub struct Findings {
    /// The file, as it was named.
    pub file: String,
    /// `waves`, `stage`, `save`, `level`, `prefab`, `item`, `status`, `ui`, `material`, `settings`, or
    /// `unknown` if it could not be opened.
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
        self.problems.iter().any(Problem::is_error)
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
    /// Each asset that has the id of another, and what to say of it.
    shared_ids: Vec<(PathBuf, String)>,
}

impl Checker {
    /// Spawn points are checked against `level`, or else against the roomiest level that plays
    /// files of that kind.
    pub fn new(project: &Project, game: Game, level: Option<PathBuf>) -> Self {
        let stage = Stage::new(project, game);
        stage.headless.decode_pictures();
        let shared_ids = shared_ids(stage.assets());
        Self { stage, project: project.clone(), level, spawners: None, shared_ids }
    }

    /// The project's levels, prefabs, wave files, items, screens and materials, and any other
    /// asset that has the id of another.
    pub fn project_files(&self) -> Vec<PathBuf> {
        let all = |extension: &&str| assets_with_extension(self.stage.assets(), extension);
        let waves = crate::spawn::EXTENSIONS.iter().flat_map(all);
        let is_played =
            |path: &PathBuf| path.starts_with("data/waves") || path.starts_with("data/prefabs");
        let others = all(&"rgs").into_iter().chain(waves.filter(is_played));
        let checks = self.extensions().all::<FileCheck>();
        let others = others.chain(checks.flat_map(|check| (check.files)(self.stage.assets())));
        let others = others.chain(self.shared_ids.iter().map(|(path, _)| path.clone()));
        let mut seen = BTreeSet::new();
        let files =
            self.project.levels().into_iter().chain(others.map(|it| self.project.root().join(it)));
        files.filter(|file| seen.insert(file.clone())).collect()
    }

    /// Checks a file of any of those kinds, a save or the settings.
    pub fn check(&mut self, path: &Path) -> Findings {
        let mut found =
            Findings { file: path.display().to_string(), kind: "unknown", ..Findings::default() };
        let outcome = self.read(path, &mut found);
        found.problems.extend(outcome.err());
        found
    }

    fn read(&mut self, path: &Path, found: &mut Findings) -> Result<(), Problem> {
        let path = std::path::absolute(path).map_err(Problem::general)?;
        let root = std::path::absolute(self.project.root()).map_err(Problem::general)?;
        // The engine knows the project's own files by their paths within it.
        let (asset, assets) = (path.strip_prefix(root).unwrap_or(&path), self.stage.assets());
        if let Some((_, cause)) = self.shared_ids.iter().find(|(own, _)| own == asset) {
            return Err(Problem::general(cause));
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension == "rgs" {
            let (scene, problems) = inspect_scene(asset, assets);
            let is_level = is_level(asset, scene.as_ref().map_or(&Graph::new(), |it| &it.graph));
            (found.kind, found.problems) = (if is_level { "level" } else { "prefab" }, problems);
            let faults =
                scene.iter().flat_map(|scene| faults(scene, asset, assets, self.extensions()));
            found.problems.extend(faults.map(|fault| fault.problem));
            return Ok(());
        }
        let bytes = self.project.read(&path).map_err(Problem::general)?;
        let file =
            FileToCheck { path: asset, bytes: &bytes, assets, extensions: self.extensions() };
        for check in file.extensions.all::<FileCheck>().filter(|check| check.extension == extension)
        {
            found.kind = check.kind;
            found.problems.extend((check.check)(&file));
        }
        match found.kind {
            "unknown" if is_save(&bytes) => self.save(&bytes, found),
            "unknown" => self.schedule(&bytes, found),
            _ => Ok(()),
        }
    }

    fn extensions(&self) -> &Extensions {
        &self.stage.headless.plugin().extensions
    }

    fn save(&self, bytes: &[u8], found: &mut Findings) -> Result<(), Problem> {
        (found.kind, found.items) = ("save", Some(BTreeMap::new()));
        let catalog = Catalog::load(self.stage.assets()).map_err(Problem::general)?;
        let Reading { contents, warnings, first_lines, other_lines } = Reading::of(bytes)?;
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
        let is_known = |name: &str| self.extensions().all::<SaveRow>().any(|row| row.name == name);
        for (name, line) in
            other_lines.iter().filter(|(name, _)| !is_known(name)).take(MOST_WARNINGS)
        {
            let cause = format!("{} is not a row of this game, and is kept as it is", quoted(name));
            found.problems.push(Problem::warning(*line, cause));
        }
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
                let scene = inspect_scene(&path, self.stage.assets()).0?;
                let (node, spawner) = Spawner::main(&scene.graph)?;
                let first = spawner.files.iter().flatten().next();
                let format =
                    first.and_then(|file| Some(Format::of(&file.state().data_ref()?.bytes)));
                Some((format, SpawnPoint::below(&scene.graph, node).count()))
            };
            levels.into_iter().filter_map(describe).collect()
        })
    }
}
