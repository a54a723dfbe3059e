//! Runs an engine and one plugin with no window, flat out.

use super::{Failure, Project, flush_log, log::capture_log, private, threads::task_pool};
use crate::actor::DT;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
    },
    core::{TypeUuidProvider, uuid::Uuid},
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
    plugin::{Plugin, PluginContext},
    resource::texture::{Texture, TextureKind, TexturePixelKind, loader::TextureLoader},
};
use std::{cell::Cell, marker::PhantomData, path::PathBuf, sync::Arc};

/// An engine with the plugin `P` and no window.
pub struct Headless<P> {
    /// The engine itself.
    pub engine: Engine,
    plugin: PhantomData<P>,
}

impl<P: Plugin + Default> Headless<P> {
    /// Starts an engine on a project's assets.
    pub fn new(project: &Project, plugin: P) -> Self {
        capture_log();
        let task_pool = Arc::new(task_pool());
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: Arc::new(SerializationContext::new()),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(Arc::new(project.clone()), task_pool.clone()),
            task_pool,
        })
        .expect("an engine with no window has nothing that can fail to start");
        // Nothing is drawn, and decoding pictures takes longer than most tests.
        let loaders = engine.resource_manager.state().loaders.clone();
        loaders.lock().try_replace::<TextureLoader, _>(BlankPictures);
        engine.add_plugin(plugin);
        engine.resource_manager.update_or_load_registry();
        private::enable_plugins(&mut engine);
        Self { engine, plugin: PhantomData }
    }

    /// Makes it read pictures as a window would, so that a damaged one fails to load.
    pub fn decode_pictures(&self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        let loader = TextureLoader { default_import_options: Default::default() };
        loaders.lock().try_replace::<BlankPictures, _>(loader);
    }

    /// The plugin.
    pub fn plugin(&self) -> &P {
        self.engine.plugins()[0].cast().expect("the first plugin is ours")
    }

    /// The plugin, to change.
    pub fn plugin_mut(&mut self) -> &mut P {
        self.engine.plugins_mut()[0].cast_mut().expect("the first plugin is ours")
    }

    /// Calls the plugin between two updates. `plugins_mut` borrows the whole engine, so the plugin
    /// is swapped out.
    pub fn call<R>(&mut self, action: impl FnOnce(&mut P, &mut PluginContext) -> R) -> R {
        let mut plugin = std::mem::take(self.plugin_mut());
        let engine = &mut self.engine;
        let result = action(
            &mut plugin,
            &mut PluginContext {
                elapsed_time: engine.elapsed_time(),
                scenes: &mut engine.scenes,
                resource_manager: &engine.resource_manager,
                user_interfaces: &mut engine.user_interfaces,
                graphics_context: &mut engine.graphics_context,
                dt: DT,
                lag: &mut 0.0,
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                performance_statistics: &Default::default(),
                script_processor: &engine.script_processor,
                loop_controller: ApplicationLoopController::Headless { running: &Cell::new(true) },
                task_pool: &mut engine.task_pool,
                input_state: &Default::default(),
            },
        );
        *self.plugin_mut() = plugin;
        flush_log();
        result
    }

    /// One update, as in a window: tasks, the plugin, UI messages, scripts, then the scene. Gives
    /// the first error that any of them returned.
    pub fn update(&mut self) -> Result<(), Failure> {
        let scenes: Vec<_> = self.engine.scenes.pair_iter().map(|(handle, _)| handle).collect();
        for scene in scenes {
            if !self.engine.has_scripted_scene(scene) {
                self.engine.register_scripted_scene(scene);
            }
        }
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.update(DT, controller, &mut 0.0, Default::default());
        // The engine does this only in a window.
        let after = self.call(|plugin, ctx| plugin.post_update(ctx));
        let after = after.map_err(|error| Failure {
            node: Default::default(),
            method: "post_update".into(),
            cause: error.kind.to_string(),
        });
        private::take_failures(&mut self.engine).into_iter().next().map_or(after, Err)
    }
}

impl<P> Drop for Headless<P> {
    fn drop(&mut self) {
        // What a script logged just before it panicked.
        flush_log();
    }
}

struct BlankPictures;

impl ResourceLoader for BlankPictures {
    fn extensions(&self) -> &[&str] {
        &["jpg", "jpeg", "tga", "gif", "bmp", "png", "tiff", "tif", "dds"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Texture as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async { Ok(LoaderPayload::new(blank())) })
    }
}

/// One white pixel. A sky box refuses faces that have none.
fn blank() -> Texture {
    let size = TextureKind::Rectangle { width: 1, height: 1 };
    Texture::from_bytes(size, TexturePixelKind::RGBA8, vec![255; 4]).unwrap_or_default()
}
