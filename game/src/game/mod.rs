//! The Fyrox plugin.

mod frontend;
mod kit;

pub use frontend::Frontend;

use crate::{
    about::About,
    engine::{
        DataLoader, Failure, SceneReader, SettingsListener, art, flush_log_with, linked,
        register_field_editors, render::draw_model_crowds,
    },
    extensions::{Extension, Extensions, SidePlugin},
    level::{Level, Play, ScriptKind},
    prelude::*,
    reaction::Status,
    sim::{is_rule, scripting::Host},
    spawn::WaveFileLoader,
};
use fyrox::{
    asset::manager::ResourceManager,
    engine::{Engine, GraphicsContext},
    event::Event as OsEvent,
    gui::{
        UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::UiMessage,
    },
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    resource::model::Model,
    scene::SceneContainer,
    script::Script,
};
use std::sync::Arc;

/// The plugin. It registers the scripts and runs the tick of one level at a time.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    /// The level that is being played.
    #[visit(skip)]
    pub play: Option<Box<Play>>,
    /// Screens, input, sound and saving. A playtest and the editor have none.
    #[visit(skip)]
    pub frontend: Option<Box<dyn Frontend>>,
    /// Scripts to register besides the kit's.
    #[visit(skip)]
    pub extra_scripts: Vec<ScriptKind>,
    /// All else that is registered.
    #[visit(skip)]
    pub extensions: Extensions,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            play: None,
            frontend: None,
            extra_scripts: Vec::new(),
            extensions: kit::extensions(),
        }
    }
}

impl Game {
    /// Registers a script, so that scenes can hold it and the editor offers it.
    pub fn with_script<T: ScriptTrait + TypeUuidProvider + Default>(mut self) -> Self {
        self.extra_scripts.push(ScriptKind::plain::<T>());
        self
    }

    /// Registers a control, a HUD value, a row of the save, a button, a check or a plugin.
    pub fn with(mut self, extension: impl Extension) -> Self {
        self.extensions.add(extension);
        self
    }

    /// Adds it to an engine, and then each [`SidePlugin`].
    pub fn add_to(self, engine: &mut Engine) {
        let extensions = self.extensions.clone();
        engine.add_plugin(self);
        extensions.all::<SidePlugin>().for_each(|plugin| plugin.add_to(engine));
    }

    /// Every script that it knows.
    pub fn scripts(&self) -> Vec<ScriptKind> {
        self.extensions.all().chain(&self.extra_scripts).copied().collect()
    }

    /// The level that runs in a scene.
    pub fn level_in(&mut self, scene: Handle<Scene>) -> Option<&mut Level> {
        self.play.as_mut().filter(|play| play.scene == scene).map(|play| &mut play.level)
    }

    /// Whether anything but scripts is registered besides the kit's own, or a scene or a loaded prefab has
    /// a script that is not the kit's.
    pub(crate) fn uses_own_code(&self, graph: &Graph, assets: &ResourceManager) -> bool {
        let has_own =
            |graph: &Graph| !graph.linear_iter().flat_map(|node| node.scripts()).all(is_the_kits);
        let prefabs: Vec<_> =
            assets.state().iter().filter_map(|it| it.try_cast::<Model>()).collect();
        self.extensions.count() > kit::extensions().count()
            || has_own(graph)
            || prefabs
                .iter()
                .any(|it| it.state().data_ref().is_some_and(|it| has_own(&it.get_scene().graph)))
    }

    /// Names the script and the node that an error came from.
    pub(crate) fn source_of(&self, failure: &Failure, scenes: &SceneContainer) -> String {
        failure.source(self.play.as_ref().map(|play| &scenes[play.scene].graph), can_fail)
    }

    /// Puts on the screen what has gone wrong since the last update.
    fn show_errors(&mut self, ctx: &PluginContext) {
        let mut failures = Vec::new();
        flush_log_with(|failure| {
            failures.push((self.source_of(&failure, ctx.scenes), failure.cause))
        });
        let Some(frontend) = &mut self.frontend else { return };
        for (source, cause) in failures {
            frontend.show_error(&source, format!("{source}: {cause}"));
        }
        for error in self.play.iter_mut().flat_map(|play| play.level.errors.drain(..)) {
            frontend.show_error(&error, error.clone());
        }
    }

    fn finish(&mut self) {
        if let Some(frontend) = self.frontend.take() {
            frontend.finish(self.play.as_deref());
        }
    }
}

/// Whether a script's methods can return an error. Those of rules and of the kit cannot.
fn can_fail(script: &Script) -> bool {
    !is_rule(script) && !is_the_kits(script)
}

fn is_the_kits(script: &Script) -> bool {
    let owner = Reflect::type_name(&**script).split("::").next();
    matches!(owner, Some("everspawn" | "everspawn_inventory" | "everspawn_pool" | "everspawn_sim"))
}

linked::submit!(Host(|plugins, scene| Some(
    &mut plugins.of_type_mut::<Game>()?.level_in(scene)?.sim
)));
linked::submit!(SettingsListener(note_new_settings));

/// The level has read those that were on from its start.
fn note_new_settings(ctx: &mut ScriptContext) {
    if let Some(level) =
        ctx.plugins.of_type_mut::<Game>().and_then(|game| game.level_in(ctx.scene_handle))
    {
        level.has_new_settings |=
            level.world.tick > 1 && !level.pools.holds(ctx.handle, &ctx.scene.graph);
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        for script in self.scripts() {
            (script.register)(&ctx.serialization_context.script_constructors);
        }
        everspawn_inventory::register(&ctx);
        DataLoader::<Status>::add_to(ctx.resource_manager);
        DataLoader::<About>::add_to(ctx.resource_manager);
        art::add_loaders(ctx.resource_manager);
        ctx.resource_manager.add_loader(WaveFileLoader);
        SceneReader::install(&ctx);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        register_field_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            draw_model_crowds(&mut graphics.renderer);
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if self.frontend.is_some() {
            self.show_errors(ctx);
        }
        match (&mut self.frontend, &mut self.play) {
            (Some(frontend), play) => frontend.update(play, ctx),
            (None, Some(play)) => _ = play.advance(false, ctx),
            (None, None) => {}
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if let Some(play) = &self.play {
            // A paused scene is off only for the update: it is still drawn.
            *ctx.scenes[play.scene].enabled = true;
        }
        if let Some(frontend) = &mut self.frontend {
            frontend.post_update(self.play.as_deref_mut(), ctx);
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        match (&mut self.frontend, self.play.as_deref_mut()) {
            (Some(frontend), play) => frontend.before_rendering(play, &mut ctx),
            (None, Some(play)) => play.level.draw(&mut ctx.scenes[play.scene].graph),
            (None, None) => {}
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, mut ctx: PluginContext) -> GameResult {
        // An event follows each frame, before any script runs.
        if let Some(play) = &mut self.play {
            let scene = &mut ctx.scenes[play.scene];
            *scene.enabled = true;
            play.level.end_frame(&mut scene.graph);
        }
        // Cmd+Q on macOS ends the process after this event, and drops nothing.
        if let OsEvent::LoopExiting = event {
            self.finish();
        }
        if let Some(frontend) = &mut self.frontend {
            frontend.on_os_event(event, self.play.as_deref_mut(), &mut ctx);
        }
        Ok(())
    }

    fn on_ui_message(
        &mut self,
        ctx: &mut PluginContext,
        message: &UiMessage,
        ui: Handle<UserInterface>,
    ) -> GameResult {
        if let Some(frontend) = &mut self.frontend {
            frontend.on_ui_message(message, ui, self.play.as_deref_mut(), ctx);
        }
        Ok(())
    }

    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        self.finish();
        Ok(())
    }
}
