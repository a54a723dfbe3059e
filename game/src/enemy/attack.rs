//! How an enemy does harm.

use super::Enemy;
use crate::prelude::*;

choice! {
    /// How an enemy does harm. A Weapon set to Automatic fires whichever is chosen.
    Attack = "49f7c3b8-e621-4d5a-b192-a8d53c7e16f4" {
        /// It stops within reach and strikes.
        #[default]
        Strike,
        /// It stops within reach and fires each Weapon whose trigger is Engaged.
        Shoot,
        /// It hurts what it touches for as long as it does.
        Touch,
        /// It only moves.
        None,
    }
}

/// An actor has this while it has stopped to attack something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engaged;

impl Component for Engaged {
    const IS_PUBLIC: bool = false;
}

impl Engaged {
    /// Whether an actor has it.
    pub fn is_on(actor: &Actor) -> bool {
        actor.get::<Self>().is_some()
    }
}

impl Enemy {
    /// Touches the actor only on a change, which spares a crowd the search of its components.
    #[inline(always)]
    pub(super) fn set_engaged(&mut self, is_engaged: bool, me: &mut Actor) {
        if is_engaged != self.rare.as_ref().is_some_and(|rare| rare.is_engaged) {
            self.toggle_engaged(me);
        }
    }

    #[cold]
    fn toggle_engaged(&mut self, me: &mut Actor) {
        let rare = self.rare();
        rare.is_engaged = !rare.is_engaged;
        if rare.is_engaged { me.set(Engaged) } else { me.remove::<Engaged>() }
    }

    #[inline]
    pub(super) fn fight(&mut self, target: Option<ActorId>, step: &mut Step) {
        let world = step.world;
        let power = step.me.power.unwrap_or(*self.power);
        let hit = |target, amount| Effect::Damage { target, amount, push: Vec3::zeros() };
        self.set_engaged(target.is_some(), step.me);
        match (*self.attack, target) {
            (Attack::Strike, Some(target)) => {
                if self.swing == 0 {
                    step.me.attacked_at = Some(world.tick);
                }
                let interval = ticks(*self.strike_interval).max(1);
                if self.swing == ticks(*self.wind_up).min(interval - 1) {
                    step.queue(hit(target, power));
                }
                self.swing = (self.swing + 1) % interval;
            }
            (Attack::Shoot, _) => {
                // Its weapons read this. What a spawn or another rule put there stays.
                let lent = self.rare.get_or_insert_default().lent_power.replace(*self.power);
                if step.me.power.is_none() || step.me.power == lent {
                    step.me.power = Some(*self.power);
                }
            }
            (Attack::Touch, _) => {
                let opponents = world.bodies(step.me.team.opponent());
                if let Some((_, body)) = opponents.nearest(step.me.position, step.me.radius) {
                    step.queue(hit(body.id, power * DT));
                }
            }
            (Attack::Strike | Attack::None, _) => self.swing = 0,
        }
    }
}
