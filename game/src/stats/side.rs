//! What the upgrades that are kept for good give to the player's whole side.

use super::Bonus;
use crate::prelude::*;

/// A resource of the world.
#[derive(Clone, Copy, Debug)]
pub struct SideBonus {
    /// For the health that a friend starts with.
    pub health: Bonus,
    /// For the damage that a friend deals.
    pub damage: Bonus,
}

impl Default for SideBonus {
    fn default() -> Self {
        Self { health: Bonus::NONE, damage: Bonus::NONE }
    }
}

impl SideBonus {
    /// The full health of an actor whose own is `max`. Only whole points are added.
    pub fn health_of(team: Team, max: f32, world: &World) -> f32 {
        // A little is added so that rounding cannot cost a point.
        Self::of(team, world)
            .map_or(max, |side| max + (side.health.applied_to(max) - max + 1e-3).floor())
    }

    /// The damage of a hit whose own is `amount`.
    #[inline]
    pub fn damage_of(team: Team, amount: f32, world: &World) -> f32 {
        Self::of(team, world).map_or(amount, |side| side.damage.applied_to(amount))
    }

    #[inline]
    fn of(team: Team, world: &World) -> Option<&Self> {
        (team == Team::Friend).then(|| world.resource())?
    }
}
