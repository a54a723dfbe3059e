//! Replays: all that a run took from outside, so that it can be played again.
//!
//! A level's [`Recorder`] makes one, and a [`Playback`] feeds one to a level.

mod data;
mod file;
mod packing;
mod playback;
mod recorder;

pub use data::DataSums;
pub use packing::rounded;
pub use playback::Playback;
pub use recorder::Recorder;

use crate::{
    player::{Command, Growth},
    prelude::*,
    save::Profile,
};
use packing::Packed;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// The extension of a replay's file.
pub const EXTENSION: &str = "replay";

/// The check of a tick that never got that far.
const UNCHECKED: u8 = u8::MAX;

/// One run of one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// How it began.
    pub start: Start,
    /// The version of the kit that played it.
    pub version: String,
    /// What the project's files held.
    pub data: DataSums,
    /// What was held on each tick.
    inputs: Vec<Packed>,
    /// A few bits of how the world stood on each.
    checks: Vec<u8>,
    acts: Vec<Timed>,
    /// Each list of controls that was ever held, by their names.
    held: Vec<Vec<String>>,
}

/// How a run began.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    /// The level's scene. A relative path is in the project.
    pub level: PathBuf,
    /// What all random numbers derive from.
    pub seed: u64,
    /// The file that was played in place of the level's own waves.
    pub waves: Option<PathBuf>,
    /// What the player owned.
    pub profile: Profile,
}

/// Something that the player does between two ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Any command.
    Command(Command),
    /// A click on the [`MenuButton`](crate::ui::MenuButton) with this name.
    Button(String),
    /// Empties every pool.
    ClearPools,
    /// Fills each pool up to the most that it has needed.
    RefillPools,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Timed {
    /// The tick that it followed.
    after: Tick,
    input: Packed,
    act: Act,
}

impl Replay {
    /// How many ticks it lasts.
    pub fn ticks(&self) -> Tick {
        self.inputs.len() as Tick
    }
}

/// Seven bits that any difference between two runs soon changes. More would be most of the file.
fn check_of(world: &World) -> u8 {
    let player = world.player.as_ref().map(|it| (it.position, it.health.unwrap_or_default().now));
    let (place, health) = player.unwrap_or_default();
    let two = |one: f32, other: f32| u64::from(one.to_bits()) << 32 | u64::from(other.to_bits());
    let tally = &world.tally;
    let mut dice = crate::actor::Dice::new([
        world.tick.into(),
        world.bodies(Team::Foe).checksum(),
        world.bodies(Team::Friend).checksum(),
        two(place.x, place.y),
        two(place.z, health),
        two(tally.damage_taken, tally.boss_health.now),
        tally.score,
        world.storage.purse,
        world.events.len() as u64,
        Growth::of(world).level.into(),
    ]);
    dice.between(0.0, 128.0) as u8 % 128
}
