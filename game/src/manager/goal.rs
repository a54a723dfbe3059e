//! What wins a level.

use crate::{engine::text::shown, prelude::*, reaction::Reactor, spawn::Spawners};

choice! {
    /// What wins a level.
    Goal = "3e71d5b9-a8c4-4962-87e3-b5f29a64c1d7" {
        /// Every Spawner has run out and no enemy is alive.
        #[default]
        Clear,
        /// Staying alive.
        Survive {
            /// Seconds from the end of the countdown.
            seconds: f32,
        },
        /// Nothing: it goes on until it is lost.
        Endless,
        /// Every area has been emptied once.
        ClearAreas,
        /// Enough kills, and then standing in a safe zone if the level has one.
        Hunt {
            /// How many.
            kills: u32,
        },
        /// Only the objectives of your own scripts. Those count beside any other goal too.
        Scripted,
    }
}

/// A condition for winning. Any rule adds one to the level's goal by giving it to its actor, and it
/// counts for as long as that lives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    /// What the HUD shows while it is the first that is not met.
    pub text: String,
    /// The picture beside that text.
    pub icon: Icon,
    /// Whether it is met.
    pub is_met: bool,
}

/// The picture beside an [`Objective`] on the HUD.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Icon {
    /// Something to reach.
    #[default]
    Flag,
    /// A time.
    Clock,
    /// A count of kills.
    Skull,
}

impl Component for Objective {}

impl Goal {
    /// The objective that this choice stands for, as the level is now.
    pub fn objective(self, world: &World, wave_name: &str) -> Objective {
        let (spawners, kills_so_far) = (Spawners::of(world), world.tally.kills);
        // For a goal with no count of its own.
        let progress = || match spawners.last_wave {
            0 => (Icon::Clock, clock(world.seconds_played())),
            last => (
                Icon::Flag,
                text!(
                    "goal-wave",
                    name = shown(wave_name),
                    wave = spawners.wave.max(1),
                    last = last
                ),
            ),
        };
        let (is_met, (icon, text)) = match self {
            Self::Clear => (
                spawners.busy == 0
                    && world.tally.enemies == 0
                    && !Reactor::has_enemies_to_come(world),
                progress(),
            ),
            Self::Survive { seconds } => (
                world.tick - world.started_at >= ticks(seconds),
                (Icon::Clock, clock(seconds - world.seconds_played())),
            ),
            Self::Endless => (false, progress()),
            Self::ClearAreas => {
                let all = spawners.areas.len();
                let cleared = spawners.areas.iter().filter(|area| area.cleared).count();
                (
                    all > 0 && cleared == all,
                    (Icon::Skull, text!("goal-cleared", count = cleared, all = all)),
                )
            }
            Self::Hunt { kills } if kills_so_far < kills => {
                (false, (Icon::Skull, text!("goal-hunted", count = kills_so_far, all = kills)))
            }
            Self::Hunt { .. } => {
                let is_safe = |player: &Actor| world.terrain.is_safe(player.position);
                let is_home = world.player.as_ref().is_some_and(is_safe);
                let is_met = is_home || world.terrain.safe_zones().is_empty();
                (is_met, (Icon::Flag, text!("goal-return")))
            }
            Self::Scripted => (world.all::<Objective>().next().is_some(), progress()),
        };
        Objective { text, icon, is_met }
    }
}

/// Seconds as a clock shows them, rounded up: `1:05`.
pub fn clock(seconds: f32) -> String {
    let seconds = seconds.max(0.0).ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
