//! One actor's turn: what its rule is given, and how it asks for effects.

use super::{Actor, Cue, CustomEffect, Dice, Effect, Event, Spawn, World};
use crate::{pool::ActorId, prelude::*};
use std::{any::Any, fmt::Debug};

/// What a rule has to work with for one tick.
pub struct Step<'a> {
    /// The actor's own state.
    pub me: &'a mut Actor,
    /// The rest of the level.
    pub world: &'a World,
    /// The node that the script is on: the actor's root or a node below it. None in a batch.
    pub node: Handle<Node>,
    pub(crate) effects: &'a mut Vec<QueuedEffect>,
}

/// An effect, after the serial number and id of the actor that asked for it.
pub(crate) type QueuedEffect = (u64, ActorId, Effect);

impl Effect {
    /// Its entry in the queue. With no live `actor` for `asker`, it comes after those of the actors.
    #[inline]
    pub(crate) fn queued(mut self, asker: ActorId, actor: Option<&Actor>) -> QueuedEffect {
        // The actor may be back in its pool by the time that this is carried out.
        if let (Self::Spawn(spawn), Some(actor)) = (&mut self, actor) {
            spawn.owner_team.get_or_insert(actor.team);
        }
        (actor.map_or(u64::MAX, |actor| actor.serial), asker, self)
    }
}

impl Step<'_> {
    /// Asks the level for an effect.
    #[inline]
    pub fn queue(&mut self, effect: Effect) {
        self.effects.push(effect.queued(self.me.id, Some(self.me)));
    }

    /// Asks for an effect of your own.
    #[inline]
    pub fn ask(&mut self, effect: impl CustomEffect) {
        self.queue(Effect::Custom(Box::new(effect)));
    }

    /// Tells every script of an event of your own, on the next tick.
    #[inline]
    pub fn announce(&mut self, event: impl Any + Debug + Send + Sync) {
        self.queue(Effect::Announce(Box::new(Event::custom(event))));
    }

    /// Asks for a spawn.
    #[inline]
    pub fn spawn(&mut self, spawn: Spawn) {
        self.queue(Effect::Spawn(Box::new(spawn)));
    }

    /// Asks for a prefab, if there is one, to appear where the actor is.
    #[inline]
    pub fn spawn_here(&mut self, prefab: &Option<ModelResource>) {
        if let Some(prefab) = prefab {
            self.spawn(Spawn::new(prefab, self.me.position));
        }
    }

    /// Asks for the actor to go back to its pool.
    #[inline]
    pub fn release(&mut self) {
        self.queue(Effect::Release(self.me.id));
    }

    /// Asks for a sound, if there is one.
    #[inline]
    pub fn play(&mut self, sound: &Option<SoundBufferResource>) {
        if let Some(sound) = sound {
            self.queue(Effect::Cue(Cue::Sound(sound.clone())));
        }
    }

    /// Whether the actor has been out for at least this long.
    #[inline]
    pub fn is_older_than(&self, seconds: f32) -> bool {
        self.world.has_passed(seconds, self.me.born_at)
    }

    /// Random numbers that depend on no other actor's draws.
    #[inline]
    pub fn dice(&mut self) -> Dice {
        self.me.draws = self.me.draws.wrapping_add(1);
        Dice::new([self.world.seed, self.me.serial, self.world.tick.into(), self.me.draws.into()])
    }
}
