//! What an effect has to work with.

use super::{Actor, Cue, Effect, Event, QueuedEffect, World};
use crate::{
    pool::{ActorId, Pools},
    prelude::*,
};
use fyrox::asset::manager::ResourceManager;

/// The whole level, between two ticks. Effects get it one at a time, in a repeatable order.
pub struct Apply<'a> {
    /// What rules will see.
    pub world: &'a mut World,
    /// Every actor.
    pub pools: &'a mut Pools<Actor>,
    /// The level's nodes.
    pub graph: &'a mut Graph,
    /// The project's assets.
    pub assets: &'a ResourceManager,
    /// The actor that asked for the effect. It may be back in its pool.
    pub asker: ActorId,
    /// The player.
    pub player: ActorId,
    /// What every script will hear of on the coming tick.
    pub events: &'a mut Vec<Event>,
    /// What the player should see or hear.
    pub cues: &'a mut Vec<Cue>,
    /// What is odd, but does not stop the level.
    pub warnings: &'a mut Vec<String>,
    /// What fails a test or a playtest, and is shown in the window.
    pub errors: &'a mut Vec<String>,
    pub(crate) effects: &'a mut Vec<QueuedEffect>,
}

impl Apply<'_> {
    /// Asks for another effect, which is carried out a tick later. So a chain cannot loop in one tick.
    pub fn queue(&mut self, effect: Effect) {
        self.effects.push(effect.queued(self.asker, self.pools.get(self.asker)));
    }
}
