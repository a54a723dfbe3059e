//! Chooses the sounds and the music, and how loud they are.

use super::App;
use crate::{
    actor::{Cue, Outcome, Phase},
    engine::{load_asset, missing_assets},
    level::Level,
    player::Growth,
    prelude::*,
    screens::Screen,
};
use fyrox::plugin::PluginContext;

/// The share of its volume that music keeps under a pause, or the fanfare at a level's end.
const DUCKED: f32 = 0.35;

impl App {
    /// A volume with the master's, as a gain. The ear hears the square as even steps.
    fn gain(&self, percent: u8) -> f32 {
        maths::square(f32::from(self.settings().master_volume) * f32::from(percent) / 1e4)
    }

    fn play_sound(&mut self, sound: &SoundBufferResource, ctx: &mut PluginContext) {
        let gain = self.gain(self.settings().effects_volume);
        if let Some(interface) = &mut self.interface {
            interface.voices.play(sound, gain, ctx.elapsed_time, ctx.scenes);
        }
    }

    /// Plays a sound of `data/sounds`.
    pub(super) fn sound(&mut self, name: &str, ctx: &mut PluginContext) {
        let path = format!("data/sounds/{name}.wav");
        match load_asset(ctx.resource_manager, &path) {
            Ok(sound) => self.play_sound(&sound, ctx),
            Err(_) => self.messages.error_once(format!("{path} cannot be loaded")),
        }
    }

    pub(super) fn sound_cue(&mut self, cue: &Cue, ctx: &mut PluginContext) {
        match cue {
            Cue::Sound(sound) => self.play_sound(sound, ctx),
            Cue::Boss => self.sound("boss", ctx),
            _ => {}
        }
    }

    /// Marks what the last tick changed in the level's state.
    pub(super) fn announce(&mut self, world: &World, level_before: u32, ctx: &mut PluginContext) {
        for event in &world.events {
            match event {
                Event::Phase(Phase::Over(Outcome::Won)) => self.sound("win", ctx),
                Event::Phase(Phase::Over(Outcome::Lost)) => self.sound("lose", ctx),
                Event::Phase(_) if world.just_now(Some(world.started_at)) => {
                    self.sound("start", ctx)
                }
                _ => {}
            }
        }
        if world.phase == Phase::Ready && world.tick % ticks(1.0) == 1 {
            self.sound("tick", ctx);
        }
        if Growth::of(world).level > level_before {
            self.messages.toast(text!("level-up", level = Growth::of(world).level));
            self.sound("level_up", ctx);
        }
    }

    pub(super) fn play_music(
        &mut self,
        level: Option<&Level>,
        seconds: f32,
        ctx: &mut PluginContext,
    ) {
        let (gain, screen) = (self.gain(self.settings().music_volume), self.screen(level));
        let is_ducked = screen == Some(Screen::Pause)
            || (level.is_some_and(|level| level.world.ended_at.is_some())
                && screen != Some(Screen::Ending));
        let Some(interface) = &mut self.interface else { return };
        let own = level
            .filter(|_| screen != Some(Screen::Ending))
            .and_then(|level| (*level.manager.music).clone());
        let title = interface.about.theme.music.as_ref();
        if let Some(broken) = title.filter(|tune| tune.is_failed_to_load()) {
            missing_assets(broken, ctx.resource_manager)
                .into_iter()
                .for_each(|it| self.messages.error_once(it));
        }
        let (tune, presence) = (own.as_ref().or(title), if is_ducked { DUCKED } else { 1.0 });
        interface.voices.keep_playing(tune, gain, presence, seconds, ctx.scenes);
    }
}
