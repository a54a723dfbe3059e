//! Runs an engine and its plugins with no window, flat out.

use super::{Failure, Project, flush_log, log::capture_log, private, threads::task_pool};
use crate::prelude::DT;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
    },
    core::{TypeUuidProvider, uuid::Uuid},
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    event::Event,
    gui::constructor::new_widget_constructor_container,
    plugin::{Plugin, PluginContainer, PluginContext, error::GameResult},
    resource::texture::{Texture, TextureKind, TexturePixelKind, loader::TextureLoader},
    utils::translate_event,
};
use std::{cell::Cell, marker::PhantomData, path::PathBuf, sync::Arc};

/// An engine with the plugin `P` and no window.
pub struct Headless<P> {
    /// The engine itself.
    pub engine: Engine,
    plugin: PhantomData<P>,
    /// The first error of a plugin that the engine itself did not call.
    failure: Option<Failure>,
}

impl<P: Plugin> Headless<P> {
    /// Starts an engine on a project's assets.
    pub fn new(project: &Project, plugin: P) -> Self {
        Self::with(project, |engine| engine.add_plugin(plugin))
    }

    /// Like [`Self::new`], with any number of plugins. The first that is added must be a `P`.
    pub fn with(project: &Project, add_plugins: impl FnOnce(&mut Engine)) -> Self {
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
        add_plugins(&mut engine);
        engine.resource_manager.update_or_load_registry();
        private::enable_plugins(&mut engine);
        let mut headless = Self { engine, plugin: PhantomData, failure: None };
        headless.call_each("init", |plugin, ctx| plugin.init(None, reborrow(ctx)));
        headless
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

    /// Calls the plugin between two updates.
    pub fn call<R>(&mut self, action: impl FnOnce(&mut P, &mut PluginContext) -> R) -> R {
        self.call_all(|plugins, ctx| {
            action(plugins[0].cast_mut().expect("the first plugin is ours"), ctx)
        })
    }

    /// Gives an event to each plugin and then to each interface, as a window would.
    pub fn send(&mut self, event: &Event<()>) {
        self.call_each("on_os_event", |plugin, ctx| plugin.on_os_event(event, reborrow(ctx)));
        if let Event::WindowEvent { event, .. } = event
            && let Some(event) = translate_event(event)
        {
            for ui in self.engine.user_interfaces.iter_mut() {
                ui.process_os_event(&event);
            }
        }
    }

    fn call_each(
        &mut self,
        method: &str,
        call: impl Fn(&mut dyn Plugin, &mut PluginContext) -> GameResult,
    ) {
        let error = self.call_all(|plugins, ctx| {
            plugins.iter_mut().fold(None, |first, plugin| first.or(call(&mut **plugin, ctx).err()))
        });
        if let Some(error) = error {
            let cause = error.kind.to_string();
            self.failure.get_or_insert(Failure {
                node: Default::default(),
                method: method.into(),
                cause,
            });
        }
    }

    fn call_all<R>(
        &mut self,
        action: impl FnOnce(&mut [PluginContainer], &mut PluginContext) -> R,
    ) -> R {
        // `plugins_mut` borrows the whole engine.
        let mut plugins = std::mem::take(private::plugins(&mut self.engine));
        let engine = &mut self.engine;
        let result = action(
            &mut plugins,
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
        *private::plugins(&mut self.engine) = plugins;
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
        self.call_each("post_update", |plugin, ctx| plugin.post_update(ctx));
        let first = private::take_failures(&mut self.engine).into_iter().next();
        first.or(self.failure.take()).map_or(Ok(()), Err)
    }
}

/// Some methods of a plugin take their context by value.
fn reborrow<'a>(ctx: &'a mut PluginContext) -> PluginContext<'a, 'a> {
    PluginContext {
        scenes: ctx.scenes,
        user_interfaces: ctx.user_interfaces,
        graphics_context: ctx.graphics_context,
        lag: ctx.lag,
        task_pool: ctx.task_pool,
        ..*ctx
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
        &["jpg", "jpeg", "tga", "gif", "bmp", "png", "tiff", "tif", "dds", "webp"]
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
