//! What stands between a player and a level. The crate `everspawn-app` has one.

use crate::{level::Play, prelude::*};
use fyrox::{
    event::Event as OsEvent,
    gui::{UserInterface, message::UiMessage},
    plugin::PluginContext,
};
use std::{any::Any, fmt::Debug};

/// Screens, input, sound and saving. The methods follow those of a Fyrox plugin.
pub trait Frontend: Any + Debug {
    /// Starts and ends levels, and advances the one that is being played.
    fn update(&mut self, play: &mut Option<Box<Play>>, ctx: &mut PluginContext);
    /// The scripts have run.
    fn post_update(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext);
    /// A frame is about to be drawn.
    fn before_rendering(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext);
    /// Takes an event of the window.
    fn on_os_event(
        &mut self,
        event: &OsEvent<()>,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    );
    /// Takes a message of a widget.
    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: Handle<UserInterface>,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    );
    /// Shows an error, unless one on the same topic has been shown.
    fn show_error(&mut self, topic: &str, text: String);
    /// Saves all that is not saved yet, and waits until it is on the disk.
    fn finish(self: Box<Self>, play: Option<&Play>);
}
