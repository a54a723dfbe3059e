//! Makes a new level, enemy or item that works as it is. No file is ever overwritten.

use everspawn::{
    engine::{DataAsset, asset_name, load_asset},
    files::{self, is_junk_file, same_name},
    inventory::{Item, LootTable, Recipe},
    look::{Animator, Facing},
    prelude::*,
    reaction::Status,
};
use fyrox::{
    asset::{manager::ResourceManager, metadata::ResourceMetadata},
    core::math::Rect,
    material::MaterialResource,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::Texture,
    },
    scene::dim2::rectangle::Rectangle,
};
use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

const TEMPLATES: &str = "data/templates";
/// The prefabs whose settings a new 2D and a new 3D enemy start with.
const FLAT_ENEMY: &str = "data/prefabs/Rat.rgs";
const UPRIGHT_ENEMY: &str = "data/prefabs/Ghoul.rgs";
/// Metres across the longer side of a new enemy's picture.
const SPRITE_SIZE: f32 = 1.5;

type Made<T = PathBuf> = Result<T, Box<dyn Error>>;

/// The names of the levels in `data/templates`.
pub fn templates(root: &Path) -> Vec<String> {
    let files = fs::read_dir(root.join(TEMPLATES))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| !is_junk_file(path));
    let scenes = files.filter(|path| path.extension().is_some_and(|extension| extension == "rgs"));
    let mut names: Vec<_> = scenes.map(|path| asset_name(&path)).collect();
    names.sort();
    names
}

/// Adds files to a project. Each method returns the new file's path in it.
pub struct Maker<'a> {
    /// The project's folder.
    pub root: &'a Path,
    /// Its assets.
    pub assets: &'a ResourceManager,
}

impl Maker<'_> {
    /// A copy of a template, with a wave file of its own.
    pub fn level(&self, name: &str, template: &str) -> Made {
        let (level, source) =
            (self.free_path("levels", name, "rgs")?, Path::new(TEMPLATES).join(template));
        let mut scene = fs::read_to_string(self.root.join(source.with_added_extension("rgs")))?;
        for extension in ["xml", "csv"] {
            let waves = source.with_added_extension(extension);
            let old_id = self.assets.state().resource_registry.lock().path_to_uuid(&waves);
            if let Some(old_id) = old_id {
                let new_id = self.add(
                    &self.free_path("waves", name, extension)?,
                    &fs::read(self.root.join(waves))?,
                )?;
                scene = scene.replace(&old_id.to_string(), &new_id.to_string());
            }
        }
        self.add(&level, scene.as_bytes()).map(|_| level)
    }

    /// An enemy prefab: 2D from a picture that faces right, or 3D from a model that faces +Z.
    pub fn enemy(&self, name: &str, art: &Path) -> Made {
        let (path, is_flat) = (self.free_path("prefabs", name, "rgs")?, is_picture(art));
        let source =
            load_asset::<Model>(self.assets, if is_flat { FLAT_ENEMY } else { UPRIGHT_ENEMY })?;
        let (mut scene, _) = source.data_ref().get_scene().clone_one_to_one();
        let root = scene.graph.get_root();
        scene.graph[root].set_name(name);
        if is_flat {
            self.dress(&mut scene.graph[root], art)?;
        } else {
            let old = scene.graph[root]
                .children()
                .iter()
                .copied()
                .find(|&child| scene.graph[child].resource().is_some());
            old.into_iter().for_each(|model| scene.graph.remove_node(model));
            load_asset::<Model>(self.assets, art)?.instantiate(&mut scene);
            scene.graph[root]
                .try_get_scripts_mut()
                .for_each(|enemy: &mut everspawn::enemy::Enemy| *enemy.label = name.into());
        }
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor)?;
        self.add(&path, visitor.save_ascii_to_string().as_bytes()).map(|_| path)
    }

    /// An item with a picture as its icon.
    pub fn item(&self, name: &str, icon: &Path) -> Made {
        let path = self.free_path("items", name, "item")?;
        let icon = load_asset::<Texture>(self.assets, icon)
            .map_err(|_| "an item's icon must be a picture")?;
        let item = Item { id: name.into(), name: name.into(), icon: Some(icon), ..Item::default() };
        self.add_asset(path, item)
    }

    /// A status with a picture as its icon.
    pub fn status(&self, name: &str, icon: &Path) -> Made {
        let path = self.free_path("statuses", name, "status")?;
        let icon = load_asset::<Texture>(self.assets, icon)
            .map_err(|_| "a status's icon must be a picture")?;
        self.add_asset(path, Status { name: name.into(), icon: Some(icon), ..Status::default() })
    }

    /// An empty loot table.
    pub fn loot_table(&self, name: &str) -> Made {
        self.add_asset(self.free_path("loot", name, "loot")?, LootTable::default())
    }

    /// An empty recipe.
    pub fn recipe(&self, name: &str) -> Made {
        self.add_asset(self.free_path("recipes", name, "recipe")?, Recipe::default())
    }

    fn add_asset<T: DataAsset>(&self, path: PathBuf, mut asset: T) -> Made {
        let mut visitor = Visitor::new();
        asset.visit(T::BLOCK, &mut visitor)?;
        self.add(&path, visitor.save_ascii_to_string().as_bytes()).map(|_| path)
    }

    fn dress(&self, node: &mut Node, picture: &Path) -> Made<()> {
        let picture = load_asset::<Texture>(self.assets, picture)?;
        let pixels = picture
            .data_ref()
            .kind()
            .rectangle_size()
            .ok_or("the picture is not flat")?
            .cast::<f32>();
        node.set_scale((pixels * (SPRITE_SIZE / pixels.max())).push(1.0));
        for animator in node.try_get_scripts_mut::<Animator>() {
            *animator = Animator::default();
            (*animator.facing, *animator.squash) = (Facing::Flip, 0.25);
        }
        let quad = node
            .cast_mut::<Rectangle>()
            .ok_or(format!("the root of {FLAT_ENEMY} is not a rectangle"))?;
        let mut material = quad.material().data_ref().clone();
        material.bind("diffuseTexture", picture);
        **quad.material_mut() = MaterialResource::new_embedded(material);
        quad.set_uv_rect(Rect::new(0.0, 0.0, 1.0, 1.0));
        Ok(())
    }

    /// Files name prefabs and levels in any letter case, so a name is taken in all.
    fn free_path(&self, folder: &str, name: &str, extension: &str) -> Made {
        if name.is_empty()
            || !name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter))
        {
            return Err("type a name of letters, digits, spaces and dashes".into());
        }
        let (folder, file) = (Path::new("data").join(folder), format!("{name}.{extension}"));
        fs::create_dir_all(self.root.join(&folder))?;
        if fs::read_dir(self.root.join(&folder))?
            .flatten()
            .any(|other| same_name(&other.file_name().to_string_lossy(), &file))
        {
            return Err(format!("{} already has {file}", folder.display()).into());
        }
        Ok(folder.join(file))
    }

    /// The `.meta` file comes first, or the editor would give the new file another id.
    fn add(&self, path: &Path, bytes: &[u8]) -> Made<Uuid> {
        let (meta, file) = (ResourceMetadata::new_with_random_id(), self.root.join(path));
        files::replace(
            &file.with_added_extension("meta"),
            format!("(\n    resource_id: \"{}\",\n)", meta.resource_id).as_bytes(),
        )?;
        files::replace(&file, bytes)?;
        self.assets.update_or_load_registry();
        Ok(meta.resource_id)
    }
}

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}
