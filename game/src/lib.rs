//! A kit of Fyrox scripts for games with many enemies, and the plugin that runs them.
//!
//! `docs/architecture.md` describes the tick. [`Stage`] is the way to test a script.

#![warn(missing_docs)]

pub mod actor;
mod batch;
pub mod check;
pub mod combat;
pub mod enemy;
pub mod engine;
pub mod files;
pub mod inventory;
pub mod level;
pub mod look;
pub mod player;
pub mod pool;
pub mod prelude;
pub mod save;
pub mod spawn;
mod stage;
pub mod ui;
pub mod world;

pub use stage::{Set, Stage};

use crate::{
    inventory::ItemLoader,
    level::{Level, Play, ScriptKind, kit_scripts},
    prelude::*,
    spawn::WaveFileLoader,
    ui::{Front, WindowInput},
};
use fyrox::{
    event::Event as OsEvent,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
};

/// The plugin. It registers the scripts and runs the tick of one level at a time.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Game {
    /// The level that is being played.
    #[visit(skip)]
    pub play: Option<Box<Play>>,
    /// Screens, input, sound and saving. A playtest and the editor have none.
    #[visit(skip)]
    pub front: Option<Box<Front>>,
    /// Scripts to register besides the kit's.
    #[visit(skip)]
    pub extra_scripts: Vec<ScriptKind>,
}

impl Game {
    /// Every script that it knows.
    pub fn scripts(&self) -> Vec<ScriptKind> {
        kit_scripts().chain(self.extra_scripts.iter().copied()).collect()
    }

    /// The level that runs in a scene.
    pub fn level_in(&mut self, scene: Handle<Scene>) -> Option<&mut Level> {
        self.play.as_mut().filter(|play| play.scene == scene).map(|play| &mut play.level)
    }

    /// Takes one event of the window.
    pub fn handle(&mut self, input: &WindowInput, ctx: &mut PluginContext) {
        if let Some(front) = &mut self.front {
            front.handle(input, self.play.as_deref_mut(), ctx);
        }
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        for script in self.scripts() {
            (script.register)(&ctx.serialization_context.script_constructors);
        }
        ctx.resource_manager.add_loader(ItemLoader(ctx.resource_manager.clone()));
        ctx.resource_manager.add_loader(WaveFileLoader);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if self.front.as_ref().is_some_and(|front| front.wants_a_change()) {
            let scripts = self.scripts();
            self.front.iter_mut().for_each(|front| front.change(&mut self.play, &scripts, ctx));
        }
        match (&mut self.front, self.play.as_deref_mut()) {
            (Some(front), play) => front.update(play, ctx),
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
        if let Some(front) = &mut self.front {
            front.frame(self.play.as_deref_mut(), ctx);
        }
        Ok(())
    }

    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        if let Some(play) = &mut self.play {
            play.level.draw(&mut ctx.scenes[play.scene].graph);
        }
        self.front.iter_mut().for_each(|front| front.before_rendering(&ctx));
        Ok(())
    }

    fn on_os_event(&mut self, event: &OsEvent<()>, mut ctx: PluginContext) -> GameResult {
        if let Some(input) = WindowInput::of(event) {
            self.handle(&input, &mut ctx);
        }
        Ok(())
    }

    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        // Dropping it waits for the last save.
        self.front.take().into_iter().for_each(|front| front.finish(self.play.as_deref()));
        Ok(())
    }
}
