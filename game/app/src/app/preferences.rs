//! Makes the window, the renderer and the level follow the settings, and saves them.

use super::App;
use crate::{
    controls::Control,
    engine::{Quality, discard_texture, render_target, set_full_screen},
    level::Play,
    overlays::Messages,
    prelude::*,
    saving::{Settings, SettingsFile},
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext, resource::texture::TextureResource};
use std::path::Path;

/// The settings, and how far they have been carried out.
#[derive(Debug, Default)]
pub struct Preferences {
    pub settings: Settings,
    file: Option<SettingsFile>,
    /// The settings as they were read or last written.
    saved: Settings,
    /// Whether a measured quality is worth a write by itself.
    keeps_measurement: bool,
    /// The quality and the full screen that the window has.
    applied: (Option<Quality>, bool),
    /// The scene that is drawn smaller than the window, its size and its picture.
    reduced: Option<(Handle<Scene>, Vec2, TextureResource)>,
}

impl Preferences {
    pub fn open(
        folder: Option<&Path>,
        controls: &[Control],
        is_person: bool,
        messages: &mut Messages,
    ) -> Self {
        let Some((file, settings)) = folder.map(|folder| SettingsFile::open(folder, controls))
        else {
            return Self { settings: Settings::new(controls), ..Self::default() };
        };
        file.notice.iter().for_each(|notice| messages.error(notice.clone()));
        Self {
            // A damaged file stays in place for its owner to mend, until they change a setting.
            keeps_measurement: is_person && file.notice.is_none(),
            saved: settings.clone(),
            settings,
            file: Some(file),
            ..Self::default()
        }
    }

    /// The level's picture, if the UI has to stretch it over the window.
    pub fn reduced_picture(&self) -> Option<&TextureResource> {
        self.reduced.as_ref().map(|(.., picture)| picture)
    }

    fn apply_to_window(&mut self, messages: &mut Messages, ctx: &mut PluginContext) {
        let settings = &mut self.settings;
        if settings.quality.is_none() {
            settings.quality = Quality::measure(ctx);
            if !self.keeps_measurement {
                self.saved.quality = settings.quality;
            }
        }
        let (quality, full_screen) =
            std::mem::replace(&mut self.applied, (settings.quality, settings.full_screen));
        if let Some(new) = settings.quality.filter(|&new| Some(new) != quality)
            && let Err(error) = new.apply(ctx.graphics_context)
        {
            messages.error(format!("{} graphics cannot be drawn: {error:?}", new.as_ref()));
        }
        if settings.full_screen != full_screen {
            set_full_screen(ctx.graphics_context, settings.full_screen);
        }
    }

    fn reduce(
        &mut self,
        play: Option<&Play>,
        is_lean: bool,
        window: Vec2,
        ctx: &mut PluginContext,
    ) {
        // The lean renderer has a picture of its own.
        let wanted =
            play.filter(|_| !is_lean).zip(self.settings.quality).and_then(|(play, quality)| {
                Some((play.scene, quality.reduced_size(window, play.level.rig.orbits())?))
            });
        if wanted != self.reduced.as_ref().map(|(scene, size, _)| (*scene, *size)) {
            self.reduced_picture().inspect(|old| discard_texture(old, ctx.graphics_context));
            self.reduced = wanted.map(|(scene, size)| (scene, size, render_target(size)));
            if let Some(play) = play {
                ctx.scenes[play.scene].rendering_options.render_target =
                    self.reduced_picture().cloned();
            }
        }
    }

    /// Writes the settings if they have changed.
    pub fn save(&mut self, messages: &mut Messages) {
        if self.saved != self.settings {
            self.saved = self.settings.clone();
            if let Some(Err(cause)) = self.file.as_ref().map(|file| file.write(&self.settings)) {
                messages.error(cause);
            }
        }
    }
}

impl App {
    pub(super) fn apply_settings(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        let (Some(interface), preferences) = (&mut self.interface, &mut self.preferences) else {
            return;
        };
        if let GraphicsContext::Initialized(_) = ctx.graphics_context {
            interface.show_icon(&mut self.messages, ctx);
            preferences.apply_to_window(&mut self.messages, ctx);
            let quality = preferences.settings.quality;
            preferences.reduce(
                play.as_deref(),
                play.as_ref().is_some_and(|play| self.frames.is_lean(play.scene, quality)),
                ctx.user_interfaces[interface.ui].screen_size(),
                ctx,
            );
        }
        self.speech.follow(&preferences.settings.language);
        interface.theme.zoom = f32::from(preferences.settings.ui_scale) / 100.0;
        if let Some(play) = play {
            play.level.world.less_flashing = preferences.settings.less_flashing;
        }
        if self.menus.sliding.is_none() {
            preferences.save(&mut self.messages);
        }
    }
}
