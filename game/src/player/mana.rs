//! What special weapons spend.

use crate::{
    actor::{Gauge, Retune},
    prelude::*,
};

/// An actor's mana.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mana(pub Gauge);

impl Component for Mana {
    fn retune(&mut self, old: &Self, new: &Self) {
        self.0.retune(&old.0, &new.0);
    }
}

impl Mana {
    /// An actor's own. It is empty if the actor has none.
    pub fn of(actor: &Actor) -> Gauge {
        actor.get().map(|&Self(mana)| mana).unwrap_or_default()
    }

    /// Adds to an actor's, or takes from it. False if nothing changed.
    pub fn add(actor: &mut Actor, amount: f32) -> bool {
        let mut mana = Self::of(actor);
        let has_changed = mana.add(amount);
        if has_changed {
            actor.set(Self(mana));
        }
        has_changed
    }
}
