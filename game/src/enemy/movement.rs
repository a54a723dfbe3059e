//! How an enemy gets about.

use super::{Attack, Enemy, Mood};
use crate::{actor::Dice, prelude::*};
use std::f32::consts::FRAC_PI_2;

choice! {
    /// How an enemy gets about.
    Movement = "84d2a6f1-57b3-4e98-ac64-3f1b8e5d92c7" {
        /// The way that its spawn point faces, until something stops it or it leaves the field. A
        /// boss turns back at the edge.
        #[default]
        Straight,
        /// Straight at the player.
        Chase,
        /// Some way onto the field, and then from side to side.
        Hover {
            /// Metres that it comes in.
            advance: f32,
            /// Metres that it swings either way.
            sway: f32,
        },
        /// It wanders in its area, and goes round walls after a player that it notices.
        Roam,
    }
}

/// The most that a crowd moves one of its members in a tick, in metres.
const MOST_CROWD_PUSH: f32 = 0.2;
/// The share of a knock-back that is left after a tick.
const PUSH_KEPT: f32 = 0.85;

impl Enemy {
    /// Takes a step. Returns what it has stopped to attack.
    #[inline]
    pub(super) fn approach(&mut self, step: &mut Step) -> Option<ActorId> {
        let (me, world) = (&mut *step.me, step.world);
        let mut stride = me.speed.unwrap_or(*self.speed) * DT;
        if let (Movement::Hover { .. }, Some(rare)) = (*self.movement, &mut self.rare) {
            let back = rare.off_course.cap_magnitude(stride.abs());
            me.position -= back;
            rare.off_course -= back;
        }
        match *self.movement {
            Movement::Roam => return self.roam(step),
            Movement::Chase => {
                let player = world.player.as_ref()?;
                let offset = player.position - me.position;
                let distance = Some(offset.norm()).filter(|&distance| distance > 1e-6)?;
                me.heading = offset * (1.0 / distance);
                // It stops a little inside the player's edge, so that they keep touching.
                stride = stride.min(distance - 0.8 * (me.radius + player.radius)).max(0.0);
            }
            Movement::Hover { advance, sway } if self.walked >= advance => {
                let swing = |walked: f32| sway * maths::sin((walked - advance) / sway.max(0.01));
                let aside = swing(self.walked + stride) - swing(self.walked);
                me.position += world.plane.turn(me.heading, FRAC_PI_2) * aside;
                me.moving = true;
                self.walked += stride;
                return None;
            }
            Movement::Straight | Movement::Hover { .. } => {}
        }

        if matches!(*self.attack, Attack::Strike | Attack::Shoot) {
            let spread = Dice::new([world.seed, me.serial]).between(0.0, *self.reach_spread);
            let reach = me.radius + *self.reach + spread;
            let ahead = world.bodies(me.team.opponent());
            if let Some((distance, body)) =
                ahead.first_along(me.position, me.heading, reach + stride)
            {
                me.position += me.heading * (distance - reach).max(0.0);
                return Some(body.id);
            }
        }
        let going = me.heading * stride + me.drift * DT;
        me.position += going;
        me.moving = true;
        self.walked += stride;
        if *self.movement != Movement::Chase && world.has_left(me, going) {
            if me.boss {
                // To let it go would count as beating it.
                (me.heading, me.drift) = (-me.heading, -me.drift);
            } else {
                step.release();
            }
        }
        None
    }

    /// How far knock-back and the crowd move it on this tick.
    #[inline(always)]
    pub(super) fn displacement(&self, step: &mut Step) -> Vec3 {
        let (me, world) = (&mut *step.me, step.world);
        let mut knocked = Vec3::zeros();
        if me.push != knocked {
            knocked = self.within_reach(me.push * (DT / self.weight.max(0.1)), me, world);
            me.push *= if me.push.norm_squared() > 1e-4 { PUSH_KEPT } else { 0.0 };
        }
        // On its way home it must get to the middle, however crowded that is.
        if *self.give_way <= 0.0 || (me.immune && Mood::of(me) == Mood::Return) || !me.solid {
            return knocked;
        }
        let crowd = world.bodies(me.team).pressure_on(me.id) * *self.give_way;
        let is_mild = crowd.norm_squared() <= maths::square(MOST_CROWD_PUSH);
        knocked
            + world.plane.lift(if is_mild { crowd } else { crowd.cap_magnitude(MOST_CROWD_PUSH) })
    }

    /// Shortens a knock-back that would leave it outside the field for good.
    fn within_reach(&self, knocked: Vec3, me: &Actor, world: &World) -> Vec3 {
        let walks_back = me.speed.unwrap_or(*self.speed) > 0.0
            && match *self.movement {
                Movement::Chase | Movement::Roam => true,
                Movement::Straight => !me.boss,
                Movement::Hover { .. } => false,
            };
        let Some(half) = world.field.filter(|_| !walks_back) else { return knocked };
        let [from, by] = [me.position, knocked].map(|vector| world.plane.flatten(vector));
        let limit = half.sup(&from.abs());
        world.plane.lift((from + by).inf(&limit).sup(&-limit) - from)
    }

    /// Puts an enemy that the player has outrun back in their way.
    #[inline]
    pub(super) fn reappear_if_left_behind(&self, step: &mut Step) {
        let world = step.world;
        let Some(player) = world.player.as_ref().filter(|_| *self.left_behind > 0.0) else {
            return;
        };
        let to_player = player.position - step.me.position;
        if to_player.norm_squared() > maths::square(*self.left_behind * world.width()) {
            let ahead = if player.moving { player.heading } else { to_player.normalize() };
            let (mut dice, spread) = (step.dice(), *self.reappear_spread);
            let scatter = Vec2::new(dice.between(-spread, spread), dice.between(-spread, spread));
            step.me.position = player.position
                + ahead * *self.reappear_ahead * world.width()
                + world.plane.lift(scatter);
        }
    }
}
