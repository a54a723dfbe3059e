//! Hands the engine's glTF loader a mended file, and stops clips that would fight over a node.

use super::ModelFile;
use crate::{Project, prelude::*, private::loaded_data, read_asset};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::futures::FutureExt,
    fxhash::FxHashMap,
    graph::NodeMapping,
    resource::{gltf::GltfLoader, model::Model},
    scene::animation::AnimationPlayer,
};
use std::{
    any::Any,
    panic::AssertUnwindSafe,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) struct ModelLoader(pub ResourceManager);

impl ResourceLoader for ModelLoader {
    fn extensions(&self) -> &[&str] {
        &["gltf", "glb"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Model as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let stock = GltfLoader {
            resource_manager: self.0.clone(),
            default_import_options: Default::default(),
        };
        Box::pin(async move {
            let mended = mended(&path, &*files).await.map_err(LoadError::new)?;
            // It panics on some damaged files, and whoever waits for the model would wait for ever.
            let loading = AssertUnwindSafe(stock.load(path, Arc::new(Project::in_memory(mended))));
            let damaged = |_| LoadError::new("it is damaged; download or export it again");
            let data: Box<dyn Any> = loaded_data(loading.catch_unwind().await.map_err(damaged)??);
            let model = data.downcast::<Model>().expect("the engine's loader makes a model");
            let mut players = model.get_scene().graph.linear_iter().filter_map(|node| node.cast());
            if !players.any(has_rival_clips) {
                drop(players);
                return Ok(LoaderPayload::new(*model));
            }
            let (mut scene, _) = model.get_scene().clone_one_to_one();
            scene
                .graph
                .linear_iter_mut()
                .filter_map(|node| node.cast_mut())
                .for_each(keep_only_idle);
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseNames, scene)))
        })
    }
}

async fn mended(path: &Path, files: &dyn ResourceIo) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
    let bytes = read_asset(files, path).await.map_err(|it| it.to_string())?;
    let (model, mut linked) = (ModelFile::read(path, &bytes)?, Vec::new());
    for link in model.links(|it| files.exists_sync(it))? {
        let bytes = read_asset(files, &link.path).await.map_err(|it| it.in_file(&link.path))?;
        linked.push((link, bytes));
    }
    model.mended(linked)
}

/// The engine plays every clip at once. That is right only if each moves nodes of its own, as those
/// of a windmill do.
fn has_rival_clips(player: &AnimationPlayer) -> bool {
    let mut movers = FxHashMap::default();
    player.animations().iter().enumerate().any(|(place, clip)| {
        clip.track_bindings().values().any(|it| *movers.entry(it.target).or_insert(place) != place)
    })
}

fn keep_only_idle(player: &mut AnimationPlayer) {
    for clip in player.animations_mut().iter_mut() {
        clip.set_enabled(clip.name().eq_ignore_ascii_case("idle"));
    }
}
