//! A button that calls a game's own code.

use super::Play;
use crate::extensions::Extension;
use fyrox::plugin::PluginContext;

/// What each `Button` widget with a name does, on any screen and on the HUD.
#[derive(Clone, Copy, Debug)]
pub struct MenuButton {
    /// The name of the widget.
    pub name: &'static str,
    /// A screen, such as `pause`, that gets a button with that name as its label if it has none.
    pub screen: Option<&'static str>,
    /// Whether a click also ends the pause. Effects wait until then.
    pub resumes: bool,
    /// Is given the level, if one is being played.
    pub on_click: fn(Option<&mut Play>, &mut PluginContext),
}

impl Extension for MenuButton {}
