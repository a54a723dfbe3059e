//! The player: their script, their growth and their camera.

mod camera;
mod command;
mod growth;
mod mana;
mod reactions;
mod reward;
mod script;
mod upgrade;

pub use crate::actor::Input;
pub use camera::{CameraRig, Frame, Mount};
pub use command::Command;
pub use growth::{CARDS, Growth};
pub use mana::Mana;
pub use reactions::{GiveExperience, GiveMana, HasRank, PowerUp, RanksUp};
pub use reward::Reward;
pub use script::{Aim, AimsLevel, Player, Roam};
pub use upgrade::{Earned, Track, Upgrade};

crate::engine::settings_scripts!(CameraRig, Upgrade);
