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
    engine::{Failure, SceneReader, flush_log_with},
    inventory::ItemLoader,
    level::{Level, Play, ScriptKind, can_fail, kit_scripts},
    prelude::*,
    spawn::WaveFileLoader,
    ui::{Front, WindowInput},
};
use fyrox::{
    event::Event as OsEvent,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    scene::SceneContainer,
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

    /// Names the script and the node that an error came from.
    fn source_of(&self, failure: &Failure, scenes: &SceneContainer) -> String {
        failure.source(self.play.as_ref().map(|play| &scenes[play.scene].graph), can_fail)
    }

    /// Puts on the screen what has gone wrong since the last update.
    fn show_errors(&mut self, ctx: &PluginContext) {
        let mut failures = Vec::new();
        flush_log_with(|failure| {
            failures.push((self.source_of(&failure, ctx.scenes), failure.cause))
        });
        let Some(front) = &mut self.front else { return };
        for (source, cause) in failures {
            front.complain_once(&source, format!("{source}: {cause}"));
        }
        for error in self.play.iter_mut().flat_map(|play| play.level.errors.drain(..)) {
            front.complain_once(&error, error.clone());
        }
    }

    /// Saves all that is not saved yet, and waits until it is on the disk.
    fn finish(&mut self) {
        if let Some(front) = self.front.take() {
            front.finish(self.play.as_deref());
        }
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
        SceneReader::install(&ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if self.front.is_some() {
            self.show_errors(ctx);
        }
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
        // Cmd+Q on macOS ends the process after this event, and drops nothing.
        if let OsEvent::LoopExiting = event {
            self.finish();
        }
        if let Some(input) = self.front.as_mut().and_then(|front| front.translate(event)) {
            self.handle(&input, &mut ctx);
        }
        Ok(())
    }

    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        self.finish();
        Ok(())
    }
}
