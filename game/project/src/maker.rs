//! Adds a level, a prefab or another asset that works as it is made.

use crate::{
    Art, InFile, Result, Sheet,
    art::extension_of,
    draft::{Draft, load},
    model,
    references::{Assets, naming, text_of, with_ids},
    sprite,
    templates::{bring_needs, templates},
};
use everspawn::{
    about::plain_name,
    enemy::Enemy,
    engine::{DataAsset, Project, TEMPLATES, asset_name, assets_with_extension, follow_prefabs},
    files::{composed, quoted, same_name},
    inventory::{Item, LootTable, Recipe},
    player::Player,
    prelude::*,
    reaction::Status,
    spawn::EXTENSIONS,
};
use fyrox::{
    asset::manager::ResourceManager,
    resource::{model::Model, texture::TextureResource},
};
use std::path::{Path, PathBuf};

/// The prefabs of the templates that a new 2D and a new 3D one start as.
const ENEMIES: [&str; 2] = ["Crawler", "Robot"];
const PLAYERS: [&str; 2] = ["Astronaut", "Explorer"];

/// What has been added to a project.
#[derive(Debug)]
pub struct Made {
    /// The new file's path in it.
    pub path: PathBuf,
    /// What was worked out from the art, for the designer to check.
    pub notes: Vec<String>,
}

/// Adds files to a project. If it fails, it leaves none.
pub struct Maker<'a> {
    /// The project's folder.
    pub root: &'a Path,
    /// Its assets.
    pub assets: &'a ResourceManager,
}

impl Maker<'_> {
    /// A copy of a template, with a wave file of its own.
    pub fn level(&self, name: &str, template: &str) -> Result<Made> {
        let (known, path) = (templates(self.root), self.free_path("levels", name, "rgs")?);
        let template = known.iter().find(|it| same_name(it, template.trim())).ok_or_else(|| {
            format!(
                "there is no template {}; {TEMPLATES} has {}",
                quoted(template),
                known.join(", ")
            )
        })?;
        let (project, mut draft) = (Project::at(self.root), Draft::new(self.root));
        let (assets, source) = (
            Assets::of(&project)?,
            Path::new(TEMPLATES).join(template).with_added_extension("rgs"),
        );
        let mut scene =
            text_of(&assets.read(&source)?).ok_or("this is no scene").in_file(&source)?;

        let mut spawned = Vec::new();
        for (&id, waves) in &assets.paths {
            let is_its =
                |kind: &&&str| extension_of(waves) == **kind && scene.contains(&id.to_string());
            let Some(extension) = EXTENSIONS.iter().find(is_its) else { continue };
            let (own, bytes) = (Uuid::new_v4(), assets.read(waves)?);
            let copy =
                Path::new("data/waves").join(asset_name(&path)).with_added_extension(extension);
            draft.add(&draft.free_like(&copy), own, &bytes)?;
            scene = with_ids(&scene, &[(id, own)].into());
            // A wave file names its prefabs, and not their ids.
            let words = String::from_utf8_lossy(&bytes);
            let is_named = |path: &Path| {
                words.split([',', '<', '>']).any(|it| same_name(it.trim(), &asset_name(path)))
            };
            let prefabs = assets
                .paths
                .iter()
                .filter(|(_, it)| it.extension().is_some_and(|it| it == "rgs") && is_named(it));
            spawned.extend(prefabs.map(|(&id, _)| naming(id)));
        }
        self.finish(path, scene, spawned, draft, Vec::new())
    }

    /// An enemy prefab: 2D from a picture, and 3D from a model. `like` names one to take its scripts from.
    pub fn enemy(&self, name: &str, art: &Art, like: Option<&str>) -> Result<Made> {
        self.actor::<Enemy>(name, art, like, ENEMIES)
    }

    /// The same, for a player.
    pub fn player(&self, name: &str, art: &Art, like: Option<&str>) -> Result<Made> {
        self.actor::<Player>(name, art, like, PLAYERS)
    }

    fn actor<T: ScriptTrait>(
        &self,
        name: &str,
        art: &Art,
        like: Option<&str>,
        usual: [&str; 2],
    ) -> Result<Made> {
        let (path, is_model) = (self.free_path("prefabs", name, "rgs")?, art.is_model()?);
        let (name, mut draft) = (asset_name(&path), Draft::new(self.root));
        let source = self.prefab(like.unwrap_or(usual[usize::from(is_model)]), like.is_some())?;
        let (mut scene, _) =
            load::<Model>(&source, self.assets)?.data_ref().get_scene().clone_one_to_one();
        if !scene.graph.linear_iter().any(|it| it.has_script::<T>()) {
            return Err(format!("it has no {} script", everspawn::engine::short_type_name::<T>()))
                .in_file(&source);
        }
        let notes = match is_model {
            true => model::dress(&mut scene, art, &name, self.assets, &mut draft)?,
            false => sprite::dress(&mut scene.graph, art, &name, self.assets, &mut draft)?,
        };

        let (root, mut visitor) = (scene.graph.get_root(), Visitor::new());
        scene.graph[root].set_name(&name);
        for enemy in scene.graph[root].try_get_scripts_mut::<Enemy>().filter(|_| is_model) {
            *enemy.label = name.clone();
        }
        follow_prefabs(&mut scene.graph, root);
        scene.save("Scene", &mut visitor).in_file(&path)?;
        self.finish(path, visitor.save_ascii_to_string(), Vec::new(), draft, notes)
    }

    /// The prefab with a name: the project's own or a template's, whichever is asked for first.
    fn prefab(&self, name: &str, is_own: bool) -> Result<PathBuf> {
        let scenes = assets_with_extension(self.assets, "rgs").into_iter();
        let named = scenes.filter(|it| {
            same_name(&asset_name(it), name) && it.iter().any(|part| part == "prefabs")
        });
        named
            .min_by_key(|it| it.starts_with(TEMPLATES) == is_own)
            .ok_or(format!("the project has no prefab {}", quoted(name)))
    }

    /// An item with a picture as its icon.
    pub fn item(&self, name: &str, icon: &Art) -> Result<Made> {
        let (path, mut draft) = (self.free_path("items", name, "item")?, Draft::new(self.root));
        let (name, icon) = (asset_name(&path), self.icon(icon, &path, &mut draft)?);
        if Item::load_all(self.assets)?.iter().any(|(_, it)| same_name(&it.data_ref().id, &name)) {
            return Err(format!("another item has the id {}", quoted(&name)));
        }
        self.add_asset(path, Item { id: name.clone(), name, icon, ..Item::default() }, draft)
    }

    /// A status with a picture as its icon.
    pub fn status(&self, name: &str, icon: &Art) -> Result<Made> {
        let (path, mut draft) =
            (self.free_path("statuses", name, "status")?, Draft::new(self.root));
        let (name, icon) = (asset_name(&path), self.icon(icon, &path, &mut draft)?);
        self.add_asset(path, Status { name, icon, ..Status::default() }, draft)
    }

    /// An empty loot table.
    pub fn loot_table(&self, name: &str) -> Result<Made> {
        self.add_asset(
            self.free_path("loot", name, "loot")?,
            LootTable::default(),
            Draft::new(self.root),
        )
    }

    /// An empty recipe.
    pub fn recipe(&self, name: &str) -> Result<Made> {
        self.add_asset(
            self.free_path("recipes", name, "recipe")?,
            Recipe::default(),
            Draft::new(self.root),
        )
    }

    fn icon(&self, art: &Art, owner: &Path, draft: &mut Draft) -> Result<Option<TextureResource>> {
        if art.is_model()? {
            return Err("an icon must be a picture, such as a PNG").in_file(&art.file);
        }
        let icon = Sheet::icon(art)?;
        sprite::texture(&icon, &art.file, &asset_name(owner), self.assets, draft).map(Some)
    }

    pub(crate) fn add_asset<T: DataAsset>(
        &self,
        path: PathBuf,
        mut asset: T,
        draft: Draft,
    ) -> Result<Made> {
        let mut visitor = Visitor::new();
        asset.visit(T::BLOCK, &mut visitor).in_file(&path)?;
        self.finish(path, visitor.save_ascii_to_string(), Vec::new(), draft, Vec::new())
    }

    /// Writes a new file, with copies of what it and `others` name in the templates.
    fn finish(
        &self,
        path: PathBuf,
        text: String,
        mut others: Vec<String>,
        mut draft: Draft,
        notes: Vec<String>,
    ) -> Result<Made> {
        others.push(text);
        let ids = bring_needs(&others, &Assets::of(&Project::at(self.root))?, &mut draft)?;
        draft.add(&path, Uuid::new_v4(), with_ids(&others[others.len() - 1], &ids).as_bytes())?;
        draft.keep();
        self.assets.update_or_load_registry();
        Ok(Made { path, notes })
    }

    /// Files name prefabs and levels in any letter case and any subfolder, so a name is taken in all.
    fn free_path(&self, folder: &str, name: &str, extension: &str) -> Result<PathBuf> {
        let (name, folder) = (composed(name.trim()), Path::new("data").join(folder));
        if name.is_empty() || name != plain_name(&name) {
            return Err(format!(
                "{} is no name; type up to 60 letters, digits, spaces and dashes",
                quoted(&name)
            ));
        }
        let (file, others) = (
            format!("{name}.{extension}"),
            Project::at(self.root).files_in(&folder).unwrap_or_default(),
        );
        let of_templates = Project::at(self.root)
            .files_in(&Path::new(TEMPLATES).join(folder.file_name().unwrap_or_default()));
        let is_it = |other: &PathBuf| {
            same_name(&other.file_name().unwrap_or_default().to_string_lossy(), &file)
        };
        match others.into_iter().chain(of_templates.unwrap_or_default()).find(is_it) {
            Some(other) => {
                Err(format!("there is already {}; choose another name", other.display()))
            }
            None => Ok(folder.join(file)),
        }
    }
}
