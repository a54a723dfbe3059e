//! Reads levels and prefabs. It stands in for the engine's loader, which takes a damaged file,
//! breaks the inheritance of scripts, and waits for ever on two prefabs that name each other.

use super::{
    follow_prefabs, ignored_fields, scripts::lost_scripts, shared_ids, unknown_variant, validated,
    wait_for_assets,
};
use crate::{files::Problem, prelude::*};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
        untyped::UntypedResource,
    },
    core::{
        dyntype::DynTypeConstructorContainer,
        futures::{executor::block_on, future::join_all},
        log::Log,
        parking_lot::Mutex,
    },
    engine::SerializationContext,
    fxhash::{FxHashMap, FxHashSet},
    graph::NodeMapping,
    plugin::{PluginContext, PluginRegistrationContext},
    resource::model::{Model, loader::ModelLoader},
    scene::skybox::SkyBox,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// Loads a scene from any folder, with the assets that it names.
pub fn load_scene(path: &Path, ctx: &PluginContext) -> Result<Scene, String> {
    let (scene, problems) = SceneReader::of(ctx.resource_manager).load(path, false);
    let refusal = problems.iter().find(|problem| problem.is_error());
    scene
        .filter(|_| refusal.is_none())
        .ok_or_else(|| refusal.map(Problem::to_string).unwrap_or_default())
}

/// Loads a scene as far as it can be, and gives all that is wrong with its file.
pub fn inspect_scene(path: &Path, assets: &ResourceManager) -> (Option<Scene>, Vec<Problem>) {
    SceneReader::of(assets).load(path, true)
}

/// The loader of `.rgs` files.
#[derive(Clone)]
pub struct SceneReader {
    scripts: Arc<SerializationContext>,
    types: Arc<DynTypeConstructorContainer>,
    assets: ResourceManager,
    /// The prefabs that each prefab has instances of.
    nested: Arc<Mutex<FxHashMap<PathBuf, Vec<PathBuf>>>>,
}

impl SceneReader {
    /// Makes an engine load prefabs with this reader.
    pub fn install(ctx: &PluginRegistrationContext) {
        let reader = Self {
            scripts: ctx.serialization_context.clone(),
            types: ctx.dyn_type_constructors.clone(),
            assets: ctx.resource_manager.clone(),
            nested: Default::default(),
        };
        let loaders = ctx.resource_manager.state().loaders.clone();
        let mut loaders = loaders.lock();
        // The first loader for an extension is used, and the engine's still reads FBX.
        if let Some(stock) = loaders.try_replace::<ModelLoader, _>(reader) {
            loaders.set(stock);
        }
    }

    fn of(assets: &ResourceManager) -> Self {
        let loaders = assets.state().loaders.clone();
        let reader = loaders.lock().find::<Self>().cloned();
        reader.expect("a plugin has called `SceneReader::install`")
    }

    fn load(&self, path: &Path, is_thorough: bool) -> (Option<Scene>, Vec<Problem>) {
        let loading = self.read(path, self.assets.resource_io(), is_thorough);
        let (scene, mut problems) = match block_on(loading) {
            Ok((scene, problems)) => (Some(scene), problems),
            Err(problem) => (None, vec![problem]),
        };
        wait_for_assets(&self.assets);
        if !is_thorough {
            let clashes = shared_ids(&self.assets).into_iter();
            problems.extend(clashes.map(|(_, cause)| Problem::general(cause)));
        }
        (scene, problems)
    }

    async fn read(
        &self,
        path: &Path,
        files: Arc<dyn ResourceIo>,
        is_thorough: bool,
    ) -> Result<(Scene, Vec<Problem>), Problem> {
        let unreadable = |cause: &dyn std::fmt::Display| {
            Problem::general(format!("not a readable scene: {cause}"))
        };
        let file = super::read_asset(&*files, path).await?;
        let file = validated(&file)?;
        let mut scene = self.parse(file).map_err(|error| unreadable(&error))?;
        let mut problems = Vec::from_iter(
            lost_scripts(file, &scene.graph, &self.scripts).or_else(|| unknown_variant(file)),
        );
        if is_thorough && problems.is_empty() {
            problems = ignored_fields(file, |visitor| scene.save("Scene", visitor));
        }
        // A failure stays on the asset, where `missing_assets` finds it.
        join_all(self.needs(path, &scene)?).await;
        scene.resolve();
        let root = scene.graph.get_root();
        let guesses = follow_prefabs(&mut scene.graph, root);
        problems.extend(guesses.into_iter().map(Problem::general_warning));
        Ok((scene, problems))
    }

    fn parse(&self, file: &[u8]) -> Result<Scene, VisitError> {
        let mut visitor = Visitor::load_from_memory(file)?;
        visitor.blackboard.register(self.scripts.clone());
        visitor.blackboard.register(self.types.clone());
        visitor.blackboard.register(Arc::new(self.assets.clone()));
        let (mut scene, mut region) = (Scene::default(), visitor.enter_region("Scene")?);
        let mut sky = InheritableVariable::<Option<SkyBox>>::from(scene.set_skybox(None));
        scene.graph.visit("Graph", &mut region)?;
        scene.enabled.visit("Enabled", &mut region)?;
        scene.rendering_options.visit("RenderingOptions", &mut region)?;
        sky.visit("SkyBox", &mut region)?;
        scene.set_skybox(sky.take());
        Ok(scene)
    }

    /// The assets that must be loaded before a scene can be resolved. A prefab that only a script
    /// names is not among them, so it may name this scene in turn.
    fn needs(&self, path: &Path, scene: &Scene) -> Result<Vec<UntypedResource>, Problem> {
        let path_of =
            |asset: &UntypedResource| self.assets.resource_path(asset).unwrap_or_default();
        let placed = scene.graph.linear_iter().filter_map(|node| node.resource());
        let placed: FxHashMap<_, _> = placed.map(|it| (it.key(), it.into_untyped())).collect();
        self.check_nesting(path, placed.values().map(path_of).collect())?;
        let is_prefab = |asset: &_| path_of(asset).extension().is_some_and(|it| it == "rgs");
        let mut needs: Vec<_> = scene.collect_used_resources().into_iter().collect();
        needs.retain(|asset| placed.contains_key(&asset.key()) || !is_prefab(asset));
        let sky = scene.skybox_ref().into_iter().flat_map(|sky| sky.textures()).flatten();
        needs.extend(sky.map(|face| face.into_untyped()));
        Ok(needs)
    }

    /// Refuses the prefab that closes a ring, before it waits for the others.
    fn check_nesting(&self, path: &Path, mut unseen: Vec<PathBuf>) -> Result<(), Problem> {
        let (mut nested, mut seen) = (self.nested.lock(), FxHashSet::default());
        nested.insert(path.into(), unseen.clone());
        while let Some(inner) = unseen.pop() {
            if inner == path {
                nested.remove(path);
                return Err(Problem::general("the prefab has an instance of itself inside it"));
            }
            if let Some(deeper) = nested.get(&inner).filter(|_| seen.insert(inner.clone())) {
                unseen.extend_from_slice(deeper);
            }
        }
        Ok(())
    }
}

impl ResourceLoader for SceneReader {
    fn extensions(&self) -> &[&str] {
        &["rgs"]
    }

    fn is_native_extension(&self, _: &str) -> bool {
        true
    }

    fn data_type_uuid(&self) -> Uuid {
        <Model as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let reader = self.clone();
        Box::pin(async move {
            let (scene, problems) =
                reader.read(&path, files, false).await.map_err(LoadError::new)?;
            // It still loads: a test that knows only the kit's scripts may use any prefab.
            for problem in problems.iter().filter(|problem| problem.is_error()) {
                Log::warn(problem.in_file(&path));
            }
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }
}
