//! Notices when the files of loaded assets change, and loads them again.
//!
//! It compares modification times. The engine's own watcher needs the project to be the working
//! directory, and does not say why a file failed.

use super::Project;
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager, untyped::UntypedResource},
    core::futures::executor::block_on,
    resource::model::Model,
    scene::node::Node,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::SystemTime,
};

/// The kinds of file that are tuned while the game runs.
const WATCHED: [&str; 9] = ["rgs", "item", "status", "loot", "recipe", "xml", "txt", "csv", "tsv"];

/// Watches one project's assets.
#[derive(Debug)]
pub struct Reloader {
    project: Project,
    seen: BTreeMap<PathBuf, Option<SystemTime>>,
    events: Receiver<ResourceEvent>,
}

impl Reloader {
    /// Starts to listen.
    pub fn new(project: Project, assets: &ResourceManager) -> Self {
        let (sender, events) = mpsc::channel();
        assets.state().event_broadcaster.add(sender);
        Self { project, seen: BTreeMap::new(), events }
    }

    /// Begins to load each changed file again, and says for each whether it can be. A broken one
    /// leaves its asset as it was. `validate` may refuse more than the asset's loader does.
    pub fn poll(
        &mut self,
        assets: &ResourceManager,
        mut validate: impl FnMut(&UntypedResource, &Path) -> Result<(), String>,
    ) -> Vec<Result<PathBuf, String>> {
        let (loaded, mut changed) = (assets.state().resources(), Vec::new());
        for asset in loaded {
            let path = assets.resource_path(&asset).unwrap_or_default();
            if !path.extension().is_some_and(|extension| {
                WATCHED.iter().any(|watched| extension.eq_ignore_ascii_case(watched))
            }) {
                continue;
            }
            let file = self.project.root().join(&path);
            let time = file.metadata().and_then(|file| file.modified()).ok();
            if self.seen.insert(path.clone(), time).is_some_and(|before| before != time) {
                let sound = loads(&path, assets).and_then(|()| validate(&asset, &file));
                changed
                    .push(sound.map(|()| path).inspect(|_| assets.state().reload_resource(asset)));
            }
        }
        changed
    }

    /// Begins to load each prefab again that has an instance of this one. The engine would leave
    /// them as they are.
    pub fn reload_enclosing(inner: &UntypedResource, assets: &ResourceManager) {
        let is_instance = |node: &Node| node.resource().is_some_and(|it| it.key() == inner.key());
        let encloses = |model: &Model| model.get_scene().graph.linear_iter().any(is_instance);
        let loaded = assets.state().resources();
        for prefab in loaded.iter().filter_map(UntypedResource::try_cast::<Model>) {
            if prefab.state().data_ref().is_some_and(encloses) {
                assets.state().reload_resource(prefab.into_untyped());
            }
        }
    }

    /// The assets that have their new contents since the last call.
    pub fn reloaded(&self) -> impl Iterator<Item = UntypedResource> {
        self.events.try_iter().filter_map(|event| {
            if let ResourceEvent::Reloaded(asset) = event { Some(asset) } else { None }
        })
    }
}

fn loads(path: &Path, assets: &ResourceManager) -> Result<(), String> {
    let loaders = assets.state().loaders.clone();
    let files = assets.resource_io();
    let loading = loaders.lock().loader_for(path).map(|loader| loader.load(path.into(), files));
    loading.map_or(Ok(()), |loading| {
        block_on(loading).map(drop).map_err(|error| format!("{}: {error}", path.display()))
    })
}
