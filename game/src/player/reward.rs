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
        let is_foe = |actor: &&Actor| actor.team == Team::Foe;
        let dead = apply.pools.get(apply.asker).filter(is_foe);
        let Self { score, experience } = dead.and_then(Actor::get).copied().unwrap_or_default();
        apply.world.score(score);
        if apply.asker == apply.player {
            apply.world.resource_mut::<Growth>().offer.clear();
        }
        if experience > 0 {
            Growth::gain(apply, experience);
        }
    }
}
