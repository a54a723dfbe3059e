//! How an enemy does harm.

use super::Enemy;
use crate::{
    prelude::*,
    stats::{Stat, strike, touch},
};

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
    pub(super) fn power_of(&self, me: &Actor, world: &World) -> f32 {
        Stat::Power.of(me, me.power.unwrap_or(*self.power), world)
    }

    #[inline]
    pub(super) fn reach_of(&self, me: &Actor, world: &World) -> f32 {
        Stat::Range.of(me, *self.reach, world)
    }

    pub(super) fn warn(&self, step: &mut Step) {
        if let Some(mark) = &*self.warning {
            step.spawn(Spawn { heading: step.me.heading, ..Spawn::new(mark, step.me.position) });
        }
    }

    #[inline(never)]
    fn swing_at(&mut self, target: ActorId, step: &mut Step) {
        let Some(interval) =
            Stat::FireRate.bonus(step.me, step.world).interval(*self.strike_interval)
        else {
            return;
        };
        if self.swing == 0 {
            step.me.attacked_at = Some(step.world.tick);
            self.warn(step);
        }
        let interval = ticks(interval).max(1);
        if self.swing == ticks(*self.wind_up).min(interval - 1) {
            strike(
                step,
                target,
                self.power_of(step.me, step.world),
                Vec3::zeros(),
                &self.damage_type,
            );
        }
        self.swing = if self.swing + 1 < interval { self.swing + 1 } else { 0 };
    }

    #[inline(always)]
    pub(super) fn fight(&mut self, attack: Attack, target: Option<ActorId>, step: &mut Step) {
        let world = step.world;
        self.set_engaged(target.is_some(), step.me);
        match (attack, target) {
            (Attack::Strike, Some(target)) => self.swing_at(target, step),
            (Attack::Shoot, _) => {
                // Its weapons read this. What a spawn or another rule put there stays.
                let lent = self.rare.get_or_insert_default().lent_power.replace(*self.power);
                if step.me.power.is_none() || step.me.power == lent {
                    step.me.power = Some(*self.power);
                }
            }
            (Attack::Touch, _) => {
                let opponents = world.bodies(step.me.team.opponent());
                if let Some((_, body)) = opponents.nearest(step.me.position, step.me.radius)
                    && (*self.flies || world.terrain.sees(&step.me.body(), &body))
                {
                    touch(step, body.id, self.power_of(step.me, world), &self.damage_type);
                }
            }
            (Attack::Strike | Attack::None, _) => self.swing = 0,
        }
    }
}
