//! The rows of a wave or stage file, checked against the project's prefabs and a level's points.

use super::{stage_file, wave_file};
use crate::{
    enemy::Enemy,
    engine::{
        TEMPLATES, asset_name, assets_with_extension, load_asset, missing_assets, wait_for_assets,
    },
    files::{Problem, is_xml, quoted, same_name},
    prelude::*,
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    resource::model::Model,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

const PREFABS: &str = "data/prefabs";

/// The two kinds of file that a Spawner plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// XML rows that come at the Spawner's own pace.
    Waves,
    /// Lines of `delay,type,point`.
    Stage,
}

impl Format {
    /// The kind of a file, by its contents.
    pub fn of(bytes: &[u8]) -> Self {
        if is_xml(bytes) { Self::Waves } else { Self::Stage }
    }
}

/// A prefab that a file names.
#[derive(Debug, PartialEq)]
pub struct Kind {
    /// The prefab's own name.
    pub name: String,
    /// The prefab. It is untyped because a `ModelResource` is not `Sync`.
    pub prefab: UntypedResource,
    /// Whether its Enemy script makes it a boss.
    pub boss: bool,
}

/// Enemies of one kind that appear together.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// What appears.
    pub kind: Arc<Kind>,
    /// One appears at each spawn point whose bit is set.
    pub points: u64,
    /// Seconds after the row before. None leaves it to the Spawner.
    pub delay: Option<f64>,
    /// The wave that the HUD shows. None leaves it to the Spawner.
    pub wave: Option<u32>,
    /// Whether later rows wait for their deaths.
    pub boss: bool,
    /// Speed, attack and health for this spawn only.
    pub stats: Option<[f32; 3]>,
}

/// A file that is fit to play.
#[derive(Debug, Default)]
pub struct Schedule {
    /// Its rows, in file order. There is at least one.
    pub rows: Vec<Row>,
    /// What was odd about it.
    pub warnings: Vec<Problem>,
    /// Its layout, if it is a stage file.
    pub table: Option<stage_file::Table>,
}

impl Schedule {
    /// Reads either kind of file for a Spawner with this many points.
    pub fn read(bytes: &[u8], points: usize, assets: &ResourceManager) -> Result<Self, Problem> {
        let mut kinds = EnemyKinds::of(assets);
        let points = points.min(u64::BITS as usize) as u32;
        match Format::of(bytes) {
            Format::Waves => wave_file::read(bytes, points, &mut kinds),
            Format::Stage => stage_file::read(bytes, points, &mut kinds),
        }
    }

    /// How many of each prefab it spawns.
    pub fn spawns(&self) -> BTreeMap<&str, u64> {
        let mut spawns = BTreeMap::new();
        for row in &self.rows {
            *spawns.entry(&*row.kind.name).or_default() += u64::from(row.points.count_ones());
        }
        spawns
    }
}

/// Finds enemy prefabs by name, in any letter case.
pub(super) struct EnemyKinds<'a> {
    assets: &'a ResourceManager,
    prefabs: Vec<PathBuf>,
    /// For the files of the templates themselves.
    of_templates: Vec<PathBuf>,
    known: BTreeMap<String, Arc<Kind>>,
}

/// The names of the prefabs that a file can spawn.
pub fn enemy_names(assets: &ResourceManager) -> Vec<String> {
    let kinds = EnemyKinds::of(assets);
    kinds.prefabs.iter().filter_map(|path| Some(kinds.load(path).ok()?.name)).collect()
}

impl<'a> EnemyKinds<'a> {
    fn of(assets: &'a ResourceManager) -> Self {
        let mut prefabs = assets_with_extension(assets, "rgs");
        let of_templates = prefabs
            .extract_if(.., |it| it.starts_with(Path::new(TEMPLATES).join("prefabs")))
            .collect();
        prefabs.retain(|path| path.starts_with(PREFABS));
        Self { assets, prefabs, of_templates, known: BTreeMap::new() }
    }

    pub fn kind(&mut self, name: &str) -> Result<Arc<Kind>, String> {
        if let Some(kind) = self.known.get(name) {
            return Ok(kind.clone());
        }

        let is_named = |path: &&PathBuf| same_name(&asset_name(path), name);
        let mut named = self.prefabs.iter().filter(is_named);
        let kind = match (
            named.next().or_else(|| self.of_templates.iter().find(is_named)),
            named.next(),
        ) {
            (Some(path), None) => Arc::new(self.load(path)?),
            (Some(one), Some(other)) => {
                let (one, other) = (one.display(), other.display());
                return Err(format!("the type {} could be {one} or {other}", quoted(name)));
            }
            (None, _) => {
                let names = enemy_names(self.assets).join(", ");
                return Err(format!(
                    "unknown type {}; the enemies in {PREFABS} are {names}",
                    quoted(name)
                ));
            }
        };
        self.known.insert(name.to_owned(), kind.clone());
        Ok(kind)
    }

    fn load(&self, path: &PathBuf) -> Result<Kind, String> {
        let name = asset_name(path);
        let prefab = load_asset::<Model>(self.assets, path)
            .map_err(|cause| format!("the prefab {name} cannot be loaded: {cause}"))?;
        wait_for_assets(self.assets);
        if let Some(missing) = missing_assets(&prefab, self.assets) {
            return Err(format!("the prefab {name} is not whole: {missing}"));
        }
        let enemy = |node: &Node| node.try_get_script::<Enemy>().map(|enemy| *enemy.boss);
        let boss = prefab.data_ref().get_scene().graph.linear_iter().find_map(enemy);
        let boss =
            boss.ok_or_else(|| format!("the type {name} is a prefab with no Enemy script"))?;
        Ok(Kind { name, prefab: prefab.into_untyped(), boss })
    }
}
