//! What a person or the bot holds down. Directions are (right, up) on the screen, or
//! (right, forward) on the ground, whichever way the camera is turned.

use crate::{
    engine::input::{Key, PadButton},
    prelude::*,
};

/// Something that a key does in a level. Register it, and the player can rebind it.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// What `settings.toml` and a level's `{name}` prompts call it. No other control may have it.
    pub name: &'static str,
    /// What the settings screen calls it.
    pub title: &'static str,
    /// Its keys until the player changes them: three at most.
    pub keys: &'static [Key],
    /// Its buttons on a gamepad, which are fixed.
    pub pad_buttons: &'static [PadButton],
}

impl PartialEq for Control {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What is held down on a tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// The walking keys.
    pub movement: Vec2,
    /// The arrow keys: they aim where the player aims by pointer, and walk everywhere else.
    pub steer: Vec2,
    /// The point in the scene that the pointer is on, if it is what aims.
    pub aim: Option<Vec3>,
    /// The direction that the camera looks in, for a player who aims with it.
    pub look: Option<Vec3>,
    /// The key for running.
    pub run: bool,
    /// The key for jumping.
    pub jump: bool,
    /// The fire button.
    pub fire: bool,
    /// The button for the strong shot.
    pub special: bool,
    /// Every control that is held.
    pub held: Vec<Control>,
}
