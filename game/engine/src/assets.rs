//! Loading that blocks until it is done, so that a level starts the same with or without a window.

use crate::files::{Problem, composed, is_junk_file};
use fyrox::{
    asset::{
        Resource, TypedResourceData, collect_used_resources, io::ResourceIo,
        manager::ResourceManager, metadata::ResourceMetadata, state::ResourceState,
        untyped::UntypedResource,
    },
    core::{futures::executor::block_on, io::FileError, reflect::Reflect, uuid::Uuid},
    fxhash::FxHashSet,
    material::Material,
    resource::model::Model,
};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

/// The name that files, reports and the command line use for an asset: its file's stem.
pub fn asset_name(path: &Path) -> String {
    composed(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Every asset of the project with this extension, in path order.
pub fn assets_with_extension(assets: &ResourceManager, extension: &str) -> Vec<PathBuf> {
    let registry = assets.state().resource_registry.clone();
    let mut paths: Vec<_> = registry.lock().inner().values().cloned().collect();
    paths
        .retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths.retain(|path| !is_junk_file(path));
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

/// The bytes of an asset. A [`Project`](super::Project) refuses a damaged one with its line.
pub async fn read_asset(files: &dyn ResourceIo, path: &Path) -> Result<Vec<u8>, Problem> {
    files.load_file(path).await.map_err(|error| match error {
        FileError::Io(error) => error.downcast().unwrap_or_else(Problem::general),
        FileError::Custom(cause) => Problem::general(cause),
    })
}

/// Whether an asset's lock is held for longer than another thread would hold it, and so by this one.
pub fn is_locked(asset: &UntypedResource) -> bool {
    asset.0.try_lock_for(Duration::from_millis(400)).is_none()
}

/// The assets that a value names itself, in no set order.
#[expect(clippy::mutable_key_type, reason = "the engine collects assets in such a set")]
pub fn used_assets(user: &dyn Reflect) -> Vec<UntypedResource> {
    let mut used = FxHashSet::default();
    collect_used_resources(user, &mut used);
    used.into_iter().collect()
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
    let (mut unseen, mut seen) = (used_assets(user), FxHashSet::default());
    while let Some(asset) = unseen.pop() {
        if !seen.insert(asset.key()) {
            continue;
        }
        if asset.is_failed_to_load() {
            let id = asset.resource_uuid();
            let damage = |path: PathBuf| {
                format!("{} cannot be loaded: {:.400}", path.display(), cause_of(&asset))
            };
            let damaged = assets.resource_path(&asset).map(damage);
            let gone = || file_of(id, assets).map(|it| format!("{} is missing", it.display()));
            let unknown = || format!("an asset is missing: no .meta file in data has the id {id}");
            return Some(damaged.or_else(gone).unwrap_or_else(unknown));
        }
        if let Some(material) = asset.try_cast::<Material>() {
            unseen.extend(material.state().data_ref().into_iter().flat_map(|it| used_assets(it)));
        }
        if let Some(prefab) = asset.try_cast::<Model>() {
            let needs =
                prefab.state().data_ref().map(|model| model.get_scene().collect_used_resources());
            unseen.extend(needs.into_iter().flatten());
        }
    }
    None
}

fn cause_of(asset: &UntypedResource) -> String {
    match &asset.lock().state {
        ResourceState::LoadError { error, .. } => error.to_string(),
        _ => String::new(),
    }
}

/// Each file of the project that has a `.meta` file, or had.
fn described_files(assets: &ResourceManager) -> Vec<PathBuf> {
    let (files, mut unseen, mut found) =
        (assets.resource_io(), vec![PathBuf::from("data")], Vec::new());
    while let Some(path) = unseen.pop() {
        match path.extension() {
            _ if is_junk_file(&path) => {}
            Some(extension) if extension == "meta" => found.push(path.with_extension("")),
            _ if block_on(files.is_dir(&path)) => {
                unseen.extend(block_on(files.read_directory(&path)).into_iter().flatten())
            }
            _ => {}
        }
    }
    found.sort();
    found
}

fn id_in_meta(file: &Path, assets: &ResourceManager) -> Option<Uuid> {
    let (files, meta) = (assets.resource_io(), file.with_added_extension("meta"));
    Some(block_on(ResourceMetadata::load_from_file_async(&meta, &*files)).ok()?.resource_id)
}

/// The registry leaves out a file that is gone, but its `.meta` file may still be there.
fn file_of(id: Uuid, assets: &ResourceManager) -> Option<PathBuf> {
    described_files(assets).into_iter().find(|file| id_in_meta(file, assets) == Some(id))
}

/// Each asset that has the id of another, with a message that names both. The registry keeps
/// whichever of the two it happened to find last.
pub fn shared_ids(assets: &ResourceManager) -> Vec<(PathBuf, String)> {
    let registry = assets.state().resource_registry.clone();
    let registered = registry.lock().inner().clone();
    let paths: FxHashSet<_> = registered.values().collect();
    let clash = |file: PathBuf| {
        let other = registered.get(&id_in_meta(&file, assets)?)?;
        let mut both = [&file, other].map(|path| path.display().to_string());
        both.sort();
        let cause = format!(
            "{} have the same id; delete the .meta file of the one that is a copy",
            both.join(" and ")
        );
        let files = assets.resource_io();
        (files.exists_sync(&file) && files.exists_sync(other)).then_some((file, cause))
    };
    let unregistered = described_files(assets).into_iter().filter(|file| !paths.contains(file));
    unregistered.filter_map(clash).collect()
}
