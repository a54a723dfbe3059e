//! A level in the engine: its scene, and the bot that may play it.

use super::{Level, Setup};
use crate::{
    bot::Bot,
    engine::{asset_name, has_subscribers, load_scene, missing_assets, wait_for_assets},
    extensions::Extensions,
    prelude::*,
};
use fyrox::plugin::PluginContext;
use std::path::Path;

/// A level whose scene is in the engine.
#[derive(Debug)]
pub struct Play {
    /// The level.
    pub level: Level,
    /// Its scene.
    pub scene: Handle<Scene>,
    /// Plays in place of a person.
    pub bot: Option<Bot>,
    /// Whether the last tick's events went out as messages.
    has_sent_events: bool,
}

impl Play {
    /// Loads a scene that must be a whole level, and starts it. The error names the file at fault.
    pub fn load(
        path: &Path,
        setup: &Setup,
        extensions: &Extensions,
        ctx: &mut PluginContext,
    ) -> Result<Self, String> {
        let in_file = |cause: &str| format!("{}: {cause}", path.display());
        let scene = load_scene(path, ctx).map_err(|cause| in_file(&cause))?;
        if let Some(missing) = missing_assets(&scene, ctx.resource_manager) {
            return Err(in_file(&missing));
        }
        if let Some((_, lack)) = Level::lacks(&scene.graph) {
            return Err(in_file(lack));
        }
        Self::start(&asset_name(path), scene, setup, extensions, ctx)
    }

    /// Starts a level in any scene.
    pub fn start(
        name: &str,
        mut scene: Scene,
        setup: &Setup,
        extensions: &Extensions,
        ctx: &mut PluginContext,
    ) -> Result<Self, String> {
        let level = Level::start(name, &mut scene, setup, extensions, ctx.resource_manager)?;
        wait_for_assets(ctx.resource_manager);
        Ok(Self {
            level,
            scene: ctx.scenes.add(scene),
            bot: setup.bot.map(Bot::new),
            has_sent_events: true,
        })
    }

    /// Takes the level's scene out of the engine.
    pub fn stop(self, ctx: &mut PluginContext) {
        ctx.scenes.remove(self.scene);
    }

    /// Call once an update. Says whether a tick began; if not, the scene's scripts do not run.
    pub fn advance(&mut self, paused: bool, ctx: &mut PluginContext) -> bool {
        let (level, scene) = (&mut self.level, &mut ctx.scenes[self.scene]);
        // The executor starts a new scene's scripts only once it has handled an event.
        let scripts =
            ctx.script_processor.scripted_scenes.iter().find(|known| known.handle == self.scene);
        let has_scripts = scripts.is_some();
        level.cues.clear();
        if let Some(bot) = self.bot.as_mut().filter(|_| has_scripts && !paused) {
            while level.is_waiting() && level.command(bot.choose(&level.world), scene) {}
            let (input, command) =
                bot.play(&level.world, &level.controls, &level.manager, level.pools.states());
            level.world.input = input;
            command.into_iter().for_each(|command| _ = level.command(command, scene));
        }
        let runs = has_scripts && !paused && !level.is_waiting();
        *scene.enabled = runs;
        if runs {
            let listeners = scripts.filter(|scripts| has_subscribers::<Event>(scripts));
            let send = |level: &Level| {
                if let Some(scripts) = listeners {
                    for event in &level.world.events {
                        scripts.message_sender.send_global(event.clone());
                    }
                }
            };
            // The first script to subscribe does so after the events of its tick were due.
            if !std::mem::replace(&mut self.has_sent_events, listeners.is_some()) {
                send(level);
            }
            level.tick(scene);
            send(level);
        }
        runs
    }
}
