//! Checks the files that the engine's own format is used for: items, interfaces and materials.

use super::{fields, ranges::bad_numbers, reactions};
use crate::{
    about::About,
    engine::{
        DataAsset, asset_name, assets_with_extension, ignored_fields, inspect_scene, load_asset,
        missing_assets, read_asset, shared_ids, wait_for_assets,
    },
    extensions::{Extension, Extensions},
    files::{Problem, quoted, same_name},
    inventory::{Catalog, Item, ItemEffects, Loot, LootTable, Recipe},
    prelude::*,
    reaction::{Host, Status, Words},
};
use fyrox::{
    asset::{Resource, ResourceData, TypedResourceData, manager::ResourceManager},
    core::futures::executor::block_on,
    material::Material,
};
use std::path::{Path, PathBuf};

/// Checks the files with one extension, for `everspawn check`.
#[derive(Clone, Copy, Debug)]
pub struct FileCheck {
    /// In lower case, without its dot.
    pub extension: &'static str,
    /// What the output calls such a file.
    pub kind: &'static str,
    /// Those that are checked with the whole project, by their paths within it.
    pub files: fn(&ResourceManager) -> Vec<PathBuf>,
    /// Finds what is wrong with one.
    pub check: fn(&FileToCheck) -> Vec<Problem>,
}

impl Extension for FileCheck {}

/// What a [`FileCheck`] is given.
pub struct FileToCheck<'a> {
    /// Its path, which is relative if it is in the project.
    pub path: &'a Path,
    /// Its contents.
    pub bytes: &'a [u8],
    /// The project's assets.
    pub assets: &'a ResourceManager,
    /// What the game has registered.
    pub extensions: &'a Extensions,
}

pub(super) const CHECKS: [FileCheck; 6] = [
    FileCheck {
        extension: "game",
        kind: "game",
        files: |assets| assets_with_extension(assets, "game"),
        check: game,
    },
    FileCheck {
        extension: "loot",
        kind: "loot",
        files: |assets| assets_with_extension(assets, "loot"),
        check: loot,
    },
    FileCheck {
        extension: "recipe",
        kind: "recipe",
        files: |assets| assets_with_extension(assets, "recipe"),
        check: recipe,
    },
    FileCheck {
        extension: "status",
        kind: "status",
        files: |assets| assets_with_extension(assets, "status"),
        check: status,
    },
    FileCheck {
        extension: "item",
        kind: "item",
        files: |assets| assets_with_extension(assets, "item"),
        check: item,
    },
    FileCheck {
        extension: "material",
        kind: "material",
        files: |assets| assets_with_extension(assets, "material"),
        check: material,
    },
];

/// Loads an asset whose file has one block, and warns of the fields that were passed over.
fn load<T: TypedResourceData + Visit>(
    path: &Path,
    block: &str,
    assets: &ResourceManager,
) -> Result<(Resource<T>, Vec<Problem>), Problem> {
    let file = block_on(read_asset(&*assets.resource_io(), path))?;
    if path.is_absolute() {
        return Err(Problem::general("this kind of file can be checked only inside the project"));
    }
    let asset = load_asset::<T>(assets, path).map_err(Problem::general)?;
    wait_for_assets(assets);
    // A copy, because writing an asset that names itself takes its lock.
    let copy = ResourceData::try_clone_box(&*asset.data_ref());
    let warnings = ignored_fields(&file, |visitor| match copy {
        Some(mut copy) => copy.visit(block, visitor),
        None => asset.data_ref().visit(block, visitor),
    });
    Ok((asset, warnings))
}

/// The problems of an asset whose file has one block: those of its file, and what `find` says of it.
pub fn with_asset<T: TypedResourceData + Visit>(
    path: &Path,
    block: &str,
    assets: &ResourceManager,
    find: impl FnOnce(&Resource<T>) -> Vec<Problem>,
) -> Vec<Problem> {
    match load(path, block, assets) {
        Ok((asset, warnings)) => [find(&asset), warnings].concat(),
        Err(problem) => vec![problem],
    }
}

fn item(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<Item>(path, "Item", assets, |item| {
        let item = item.data_ref().clone();
        let mut causes = bad_numbers(&item);
        causes.extend(fields::of_item(&item).map(String::from));
        if let Some(effects) = item.behaviour.get::<ItemEffects>() {
            causes.extend(reactions::causes(
                &effects.reactions,
                Host::Item,
                &Words { assets, graph: None },
            ));
        }
        // Items are loaded together, because their ids must differ.
        causes.extend(Catalog::load(assets).err());
        causes.into_iter().map(Problem::general).collect()
    })
}

fn status(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<Status>(path, "Status", assets, |status| {
        let status = status.data_ref().clone();
        let mut causes = bad_numbers(&status);
        causes.extend(missing_assets(&status, assets));
        causes.extend(reactions::causes(
            &status.reactions,
            Host::Status,
            &Words { assets, graph: None },
        ));
        causes.into_iter().map(Problem::general).collect()
    })
}

fn game(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<About>(path, About::BLOCK, assets, |about| {
        let (about, scenes) = (about.data_ref().clone(), assets_with_extension(assets, "rgs"));
        let is_level = |name: &&String| {
            scenes.iter().any(|it| {
                it.starts_with(crate::engine::LEVELS) && same_name(&asset_name(it), name.trim())
            })
        };
        let unknown = about
            .levels
            .iter()
            .filter(|it| !is_level(it))
            .map(|it| format!("there is no level {} in data/levels", quoted(it)));
        let causes = About::load(assets).err().into_iter().chain(missing_assets(&about, assets));
        causes.map(Problem::general).chain(unknown.map(Problem::general_warning)).collect()
    })
}

fn loot(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<LootTable>(path, LootTable::BLOCK, assets, |asset| {
        let table = asset.data_ref().clone();
        let mut causes = bad_numbers(&table);
        causes.extend(missing_assets(&table, assets).or_else(|| match Loot::read(asset) {
            Ok(loot) if loot.chances(1.0).values().all(|&it| it == 0.0) => {
                Some("it never gives anything".into())
            }
            read => read.err(),
        }));
        causes.into_iter().map(Problem::general).collect()
    })
}

fn recipe(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<Recipe>(path, Recipe::BLOCK, assets, |recipe| {
        let recipe = recipe.data_ref().clone();
        Vec::from_iter(
            missing_assets(&recipe, assets).or(recipe.read().err()).map(Problem::general),
        )
    })
}

fn material(&FileToCheck { path, assets, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<Material>(path, "Material", assets, |material| {
        Vec::from_iter(missing_assets(material, assets).map(Problem::general))
    })
}

/// What is wrong with the file of a scene, and not with what it says; and ids that two assets have.
pub fn scene_file_problems(path: &Path, assets: &ResourceManager) -> Vec<Problem> {
    let clashes = shared_ids(assets).into_iter().map(|(_, cause)| Problem::general(cause));
    inspect_scene(path, assets).1.into_iter().chain(clashes).collect()
}

/// A warning for each field that was passed over in a level, or in a prefab or item that is loaded.
pub fn ignored_in_loaded_assets(level: &Path, assets: &ResourceManager) -> Vec<String> {
    let loaded = assets.state().resources();
    let mut prefabs: Vec<_> =
        loaded.iter().filter_map(|asset| assets.resource_path(asset)).collect();
    prefabs.retain(|path| path.extension().is_some_and(|extension| extension == "rgs"));
    prefabs.sort();
    let mut warnings = Vec::new();
    let mut note = |path: &Path, problems: Vec<Problem>| {
        warnings.extend(problems.iter().filter(|it| !it.is_error()).map(|it| it.in_file(path)));
    };
    for path in prefabs.iter().map(AsRef::as_ref).chain([level]) {
        note(path, inspect_scene(path, assets).1);
    }
    let kinds =
        [ignored_in::<Item>, ignored_in::<Status>, ignored_in::<LootTable>, ignored_in::<Recipe>];
    kinds
        .into_iter()
        .flat_map(|of_kind| of_kind(assets))
        .for_each(|(path, problems)| note(&path, problems));
    warnings
}

fn ignored_in<T: DataAsset>(assets: &ResourceManager) -> Vec<(PathBuf, Vec<Problem>)> {
    let check =
        |path: PathBuf| (path.clone(), with_asset::<T>(&path, T::BLOCK, assets, |_| Vec::new()));
    assets_with_extension(assets, T::EXTENSION[0]).into_iter().map(check).collect()
}
