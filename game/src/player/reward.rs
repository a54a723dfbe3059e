//! What a kill is worth.

use super::Growth;
use crate::prelude::*;

/// What the player gets when its actor dies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reward {
    /// Points.
    pub score: u32,
    /// Experience.
    pub experience: u32,
}

impl Component for Reward {
    const IS_PUBLIC: bool = false;
}

impl Reward {
    /// Pays for the death of the asker. A player who dies is offered no more cards.
    pub(crate) fn pay(apply: &mut Apply) {
        let dead = apply.pools.get(apply.asker);
        let Self { score, experience } = dead.and_then(Actor::get).copied().unwrap_or_default();
        apply.world.score(score);
        let (seed, growth) = (apply.world.seed, apply.world.resource_mut::<Growth>());
        if apply.asker == apply.player {
            growth.offer.clear();
        }
        if let Some(player) = apply.pools.get_mut(apply.player) {
            growth.gain(experience, player, seed);
        }
    }
}
