//! Loading that blocks until it is done, so that a level starts the same with or without a window.

use fyrox::{
    asset::{Resource, TypedResourceData, collect_used_resources, manager::ResourceManager},
    core::{futures::executor::block_on, reflect::Reflect, uuid::Uuid},
    fxhash::FxHashSet,
    material::Material,
    plugin::PluginContext,
    resource::model::Model,
    scene::{Scene, SceneLoader},
};
use std::path::{Path, PathBuf};

/// The name that files, reports and the command line use for an asset: its file's stem.
pub fn asset_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every asset of the project with this extension, in path order.
pub fn assets_with_extension(assets: &ResourceManager, extension: &str) -> Vec<PathBuf> {
    let registry = assets.state().resource_registry.clone();
    let mut paths: Vec<_> = registry.lock().inner().values().cloned().collect();
    paths
        .retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}

/// Loads one asset of the project.
pub fn load_asset<T: TypedResourceData>(
    assets: &ResourceManager,
    path: impl AsRef<Path>,
) -> Result<Resource<T>, String> {
    let asset = assets.try_request::<T>(path).ok_or("this is another kind of file")?;
    block_on(asset).map_err(|error| error.to_string())
}

/// Loads a scene from any folder, with the assets that it names.
pub fn load_scene(path: &Path, ctx: &PluginContext) -> Result<Scene, String> {
    let files = ctx.resource_manager.resource_io();
    let loading = SceneLoader::from_file(
        path,
        &*files,
        ctx.serialization_context.clone(),
        ctx.dyn_type_constructors.clone(),
        ctx.resource_manager.clone(),
    );
    let (loader, file) =
        block_on(loading).map_err(|error| format!("not a readable scene: {error}"))?;
    let scene = block_on(loader.finish());
    wait_for_assets(ctx.resource_manager);
    super::lost_scripts(&file, &scene.graph, ctx.serialization_context).map_or(Ok(scene), Err)
}

/// Waits for every asset in flight. Scripts would wait for them, but physics and the tick not.
pub fn wait_for_assets(assets: &ResourceManager) {
    loop {
        let loading = assets.state().iter().find(|asset| asset.is_loading()).cloned();
        let Some(asset) = loading else { return };
        // A failure stays on the asset, where the level's check finds it.
        _ = block_on(asset);
    }
}

/// Names an asset that did not load and that a scene or script needs, itself or through a prefab or
/// material. Fyrox would go on without it.
pub fn missing_assets(user: &dyn Reflect, assets: &ResourceManager) -> Option<String> {
    let (mut used, mut seen) = (FxHashSet::default(), FxHashSet::default());
    collect_used_resources(user, &mut used);
    let mut unseen: Vec<_> = used.drain().collect();
    while let Some(asset) = unseen.pop() {
        if !seen.insert(asset.key()) {
            continue;
        }
        if asset.is_failed_to_load() {
            let id = asset.resource_uuid();
            let damaged =
                assets.resource_path(&asset).map(|it| format!("{} cannot be loaded", it.display()));
            let gone = || file_of(id, assets).map(|it| format!("{} is missing", it.display()));
            let unknown = || format!("an asset is missing: no .meta file in data has the id {id}");
            return Some(damaged.or_else(gone).unwrap_or_else(unknown));
        }
        if let Some(material) = asset.try_cast::<Material>() {
            material.state().data_ref().inspect(|it| collect_used_resources(*it, &mut used));
            unseen.extend(used.drain());
        }
        if let Some(prefab) = asset.try_cast::<Model>() {
            let needs =
                prefab.state().data_ref().map(|model| model.get_scene().collect_used_resources());
            unseen.extend(needs.into_iter().flatten());
        }
    }
    None
}

/// The registry leaves out a file that is gone, but its `.meta` file may still be there.
fn file_of(id: Uuid, assets: &ResourceManager) -> Option<PathBuf> {
    let (files, id) = (assets.resource_io(), id.to_string());
    let mut unseen = vec![PathBuf::from("data")];
    while let Some(path) = unseen.pop() {
        if path.extension().is_none_or(|extension| extension != "meta") {
            unseen.extend(block_on(files.read_directory(&path)).into_iter().flatten());
        } else if String::from_utf8_lossy(&block_on(files.load_file(&path)).ok()?).contains(&id) {
            return Some(path.with_extension(""));
        }
    }
    None
}
