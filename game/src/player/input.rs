//! What a person or the bot asks of the player. Directions are (right, up) on the screen, or
//! (right, forward) on the ground, whichever way the camera is turned.

use crate::{inventory::Request, prelude::*};

/// What is held down on a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
}

/// Something done once. It takes effect at once, even while the level is paused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Acts on the bag or a chest.
    Inventory(Request),
    /// Uses the first bomb in the bag.
    Bomb,
    /// Takes one of the cards on offer.
    Choose(usize),
}
