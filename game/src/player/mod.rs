//! The player: their script, their growth and their camera.

mod camera;
mod command;
mod growth;
mod mana;
mod reward;
mod script;

pub use crate::actor::Input;
pub use camera::{CameraRig, Frame, Mount};
pub use command::Command;
pub use growth::{CARDS, Earned, Growth, Perk, Track, Upgrade};
pub use mana::Mana;
pub use reward::Reward;
pub use script::{Aim, Player, Roam};

crate::engine::settings_scripts!(CameraRig, Upgrade);
