//! What the level select shows of a level, read without loading its scene.
//!
//! A scene loads every prefab, model and picture that it names, which for all levels takes seconds.

use super::{GamePlayManager, Goal};
use crate::{
    engine::{asset_name, visitor_text},
    files::same_name,
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager, core::futures::executor::block_on,
    resource::texture::TextureResource,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// The most prefabs through which a manager inherits. It ends a loop in damaged files.
const DEEPEST: usize = 8;

/// A level, as its `GamePlayManager` presents it.
#[derive(Clone, Debug)]
pub struct LevelInfo {
    /// Its scene.
    pub path: PathBuf,
    /// The stem of that file, by which the profile knows it.
    pub name: String,
    /// The name that the player sees.
    pub title: String,
    /// What to do in it.
    pub briefing: String,
    /// Its picture.
    pub picture: Option<TextureResource>,
    /// Whether it can be won.
    pub has_an_end: bool,
    order: u32,
}

/// The manager's fields that the level select needs. Visiting its others would load their assets.
#[derive(Default, Visit)]
#[visit(optional)]
struct Fields {
    title: InheritableVariable<String>,
    briefing: InheritableVariable<String>,
    picture: InheritableVariable<Option<TextureResource>>,
    goal: InheritableVariable<Goal>,
    order: InheritableVariable<u32>,
}

impl LevelInfo {
    /// Reads some scenes, in playing order: see [`About::levels`](crate::about::About::levels). One that cannot be read gets its file's name,
    /// and says what is wrong when it is played.
    pub fn of_all(levels: &[PathBuf], listed: &[String], assets: &ResourceManager) -> Vec<Self> {
        let mut infos: Vec<_> = levels.iter().map(|path| Self::of(path, assets)).collect();
        infos.sort_by_cached_key(|info| {
            let place = listed.iter().position(|name| same_name(name.trim(), &info.name));
            let order = place.map_or(info.order, |it| it as u32 + 1);
            (order == 0, order, place.is_none())
        });
        infos
    }

    fn of(path: &Path, assets: &ResourceManager) -> Self {
        let (mut fields, name) = (Fields::default(), asset_name(path));
        fields.read(path, DEEPEST, assets);
        Self {
            path: path.into(),
            title: GamePlayManager::title_or(&fields.title, &name),
            name,
            briefing: fields.briefing.take(),
            picture: fields.picture.take(),
            has_an_end: *fields.goal != Goal::Endless,
            order: *fields.order,
        }
    }
}

impl Fields {
    fn read(&mut self, scene: &Path, depth: usize, assets: &ResourceManager) -> Option<()> {
        let file = block_on(assets.resource_io().load_file(scene)).ok()?;
        let text = visitor_text(&file)?;
        let script = format!("TypeUuid<uuid:{}>]", GamePlayManager::type_uuid());
        let (before, data) = text.split_once(&script)?;
        // A file holds only the fields that differ from the node's prefab.
        if let (Some(prefab), Some(depth)) = (prefab_of(before, assets), depth.checked_sub(1)) {
            self.read(&prefab, depth, assets);
        }
        // The reader stops where its root closes, so the script's block is read as a whole file.
        let block = format!("{}\n__ROOT__[]{data}", text.lines().next()?);
        let mut visitor = Visitor::load_from_memory(block.as_bytes()).ok()?;
        visitor.blackboard.register(Arc::new(assets.clone()));
        let mut script = visitor.enter_region("ScriptData").ok()?;
        self.visit("Data", &mut script).ok()
    }
}

/// The prefab of the last node that begins in some text of a scene.
fn prefab_of(text: &str, assets: &ResourceManager) -> Option<PathBuf> {
    let link = text.rsplit_once("\tResource[IsSome<u8:")?.1.strip_prefix('1')?;
    assets.uuid_to_resource_path(link.split_once("uuid:")?.1.get(..36)?.parse().ok()?)
}
