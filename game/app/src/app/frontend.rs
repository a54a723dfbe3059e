//! What the plugin passes on to the app.

use super::App;
use crate::{level::Play, prelude::*};
use everspawn::Frontend;
use fyrox::{
    event::Event as OsEvent,
    gui::{UserInterface, message::UiMessage},
    plugin::PluginContext,
};

impl Frontend for App {
    fn update(&mut self, play: &mut Option<Box<Play>>, ctx: &mut PluginContext) {
        if self.next.is_some() {
            self.change_level(play, ctx);
        }
        self.run_update(play.as_deref_mut(), ctx);
    }

    /// Fits the level to the window, once its scripts have moved everything.
    fn post_update(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        self.stats.end_tick();
        if let (Some(play), Some(interface)) = (play, &self.interface) {
            let window = ctx.user_interfaces[interface.ui].screen_size();
            play.level.fit(&mut ctx.scenes[play.scene].graph, window);
        }
    }

    fn before_rendering(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        self.draw_frame(play, ctx);
    }

    fn on_os_event(
        &mut self,
        event: &OsEvent<()>,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        if let Some(input) = self.translate(event) {
            self.handle(&input, play, ctx);
        }
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: Handle<UserInterface>,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        let is_ours = self.interface.as_ref().is_some_and(|interface| interface.ui == ui);
        let follows_pointer =
            !self.holds_pointer && self.menus.listening.is_none() && self.menus.sliding.is_none();
        if is_ours
            && let Some(action) =
                self.buttons.handle(message, follows_pointer, &ctx.user_interfaces[ui])
        {
            self.act(action, play, ctx);
        }
    }

    fn show_error(&mut self, topic: &str, text: String) {
        self.messages.error_once_about(topic, text);
    }

    fn finish(mut self: Box<Self>, play: Option<&Play>) {
        if let Some(play) = play {
            self.save_run(&play.level);
        }
        self.preferences.save(&mut self.messages);
    }
}
