//! The player: their script, their input, their growth and camera, and the bot that stands in.

mod bindings;
mod bot;
mod camera;
mod growth;
mod input;
mod labels;
mod script;

pub use bindings::{Bindings, Control, KEYS_PER_CONTROL, Key, PadButton};
pub use bot::{Bot, Skill};
pub use camera::{CameraRig, Frame, Mount};
pub use growth::{CARDS, Earned, Growth, Perk, Track, Upgrade};
pub use input::{Command, Input};
pub use labels::KeyLabels;
pub use script::{Aim, Player, Roam};
