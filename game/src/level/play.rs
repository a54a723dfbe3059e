//! A level in the engine: its scene, and the bot or the replay that may play it.

use super::{
    Level, MenuButton, Setup,
    replay::{Act, Playback, rounded},
};
use crate::{
    bot::Bot,
    engine::{asset_name, has_subscribers, load_scene, missing_assets, wait_for_assets},
    extensions::Extensions,
    player::Command,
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
    /// Plays in place of both.
    pub playback: Option<Playback>,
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
            playback: None,
            has_sent_events: true,
        })
    }

    /// Takes the level's scene out of the engine.
    pub fn stop(self, ctx: &mut PluginContext) {
        ctx.scenes.remove(self.scene);
    }

    /// Whether neither a bot nor a replay plays it.
    pub fn is_played_by_hand(&self) -> bool {
        self.bot.is_none() && self.playback.is_none()
    }

    /// Does what one of the game's own buttons does.
    pub fn click(&mut self, button: MenuButton, ctx: &mut PluginContext) {
        self.level.record(Act::Button(button.name.into()));
        // Its commands come again when a replay clicks it.
        let recorder = self.level.recorder.take();
        (button.on_click)(Some(self), ctx);
        self.level.recorder = recorder;
    }

    /// Does all that the replay's player did before the coming tick.
    fn follow_replay(&mut self, ctx: &mut PluginContext) -> Option<()> {
        let tick = self.level.world.tick;
        while let Some((act, input)) = self.playback.as_mut()?.next_act(tick) {
            self.level.world.input = input;
            let scene = &mut ctx.scenes[self.scene];
            match act {
                Act::Command(command) => _ = self.level.command(command, scene),
                Act::ClearPools => self.level.work_pools(true, scene),
                Act::RefillPools => self.level.work_pools(false, scene),
                Act::Button(name) => match self.playback.as_ref()?.button(&name) {
                    Some(button) => self.click(button, ctx),
                    None => self.playback.as_mut()?.note_difference(tick + 1),
                },
            }
        }
        let playback = self.playback.as_mut()?;
        // A run that has gone another way may be offered cards that its player never saw.
        while self.level.is_waiting() && !playback.is_over(&self.level.world) {
            playback.note_difference(tick + 1);
            self.level.command(Command::Choose(0), &mut ctx.scenes[self.scene]).then_some(())?;
        }
        self.level.world.input = playback.input_after(tick);
        Some(())
    }

    /// Call once an update. Says whether a tick began; if not, the scene's scripts do not run.
    pub fn advance(&mut self, paused: bool, ctx: &mut PluginContext) -> bool {
        // The executor starts a new scene's scripts only once it has handled an event.
        let all_scripts = &ctx.script_processor.scripted_scenes;
        let scripts = all_scripts.iter().find(|known| known.handle == self.scene);
        let has_scripts = scripts.is_some();
        self.level.cues.clear();
        let is_over = |play: &Self| play.playback.as_ref().map(|it| it.is_over(&play.level.world));
        let was_over = is_over(self);
        if has_scripts && !paused {
            self.follow_replay(ctx);
        }
        // A replay may end with an act, which no tick followed.
        let paused = paused || is_over(self) != was_over;
        let (level, scene) = (&mut self.level, &mut ctx.scenes[self.scene]);
        if let Some(bot) = self.bot.as_mut().filter(|_| has_scripts && !paused) {
            while level.is_waiting() && level.command(bot.choose(&level.world), scene) {}
            let (input, command) =
                bot.play(&level.world, &level.controls, &level.manager, level.pools.states());
            // A recorder rounds the input, and the run must be the same with none.
            let is_recorded = level.recorder.is_some();
            let held = || if is_recorded { input.clone() } else { rounded(input.clone()) };
            level.world.input = held();
            if let Some(command) = command {
                level.command(command, scene);
                level.world.input = held();
            }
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
            self.playback.iter_mut().for_each(|playback| playback.check(&level.world));
            send(level);
        }
        runs
    }
}
