//! Checks the files that the engine's own format is used for: items, interfaces and materials.

use super::{fields, ranges::bad_numbers};
use crate::{
    engine::{
        assets_with_extension, ignored_fields, inspect_scene, load_asset, missing_assets,
        read_asset, shared_ids, wait_for_assets,
    },
    files::Problem,
    inventory::{Catalog, Item},
    prelude::*,
    ui::page,
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::futures::executor::block_on,
    gui::UserInterface,
    material::Material,
};
use std::path::Path;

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
    let warnings = ignored_fields(&file, |visitor| asset.data_ref().visit(block, visitor));
    Ok((asset, warnings))
}

fn with_causes<T: TypedResourceData>(
    loaded: Result<(Resource<T>, Vec<Problem>), Problem>,
    causes: impl FnOnce(&Resource<T>) -> Vec<String>,
) -> Vec<Problem> {
    match loaded {
        Ok((asset, warnings)) => {
            causes(&asset).into_iter().map(Problem::general).chain(warnings).collect()
        }
        Err(problem) => vec![problem],
    }
}

pub(super) fn item(path: &Path, assets: &ResourceManager) -> Vec<Problem> {
    with_causes(load::<Item>(path, "Item", assets), |item| {
        let item = item.data_ref().clone();
        let mut causes = bad_numbers(&item);
        causes.extend(fields::of_item(&item).map(String::from));
        // Items are loaded together, because their ids must differ.
        causes.extend(Catalog::load(assets).err());
        causes
    })
}

pub(super) fn interface(path: &Path, assets: &ResourceManager) -> Vec<Problem> {
    with_causes(load::<UserInterface>(path, "Ui", assets), |ui| {
        let mut causes = page::missing_pictures(&ui.data_ref(), assets);
        if page::paths().any(|page| page == path) {
            causes.extend(page::open(path, assets).err());
        }
        causes
    })
}

pub(super) fn material(path: &Path, assets: &ResourceManager) -> Vec<Problem> {
    with_causes(load::<Material>(path, "Material", assets), |material| {
        Vec::from_iter(missing_assets(material, assets))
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
    for path in assets_with_extension(assets, "item") {
        note(&path, with_causes(load::<Item>(&path, "Item", assets), |_| Vec::new()));
    }
    warnings
}
