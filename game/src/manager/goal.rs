//! What wins a level.

use crate::{prelude::*, spawn::Spawners};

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
    /// Whether it is met.
    pub is_met: bool,
}

impl Component for Objective {}

impl Goal {
    /// Whether it is met, and every [`Objective`] too.
    pub fn is_met(self, world: &World) -> bool {
        let spawners = Spawners::of(world);
        let own = match self {
            Self::Clear => spawners.busy == 0 && world.tally.enemies == 0,
            Self::Survive { seconds } => world.tick - world.started_at >= ticks(seconds),
            Self::Endless => false,
            Self::ClearAreas => {
                !spawners.areas.is_empty() && spawners.areas.iter().all(|area| area.cleared)
            }
            Self::Hunt { kills } => {
                let is_home = world
                    .player
                    .as_ref()
                    .is_some_and(|player| world.terrain.is_safe(player.position));
                world.tally.kills >= kills && (is_home || world.terrain.safe_zones.is_empty())
            }
            Self::Scripted => world.all::<Objective>().next().is_some(),
        };
        own && world.all::<Objective>().all(|(_, objective)| objective.is_met)
    }
}
