//! How an enemy gets about.

use super::{Attack, Enemy, Mood, Tactics, Targeting};
use crate::{actor::Dice, prelude::*};
use std::f32::consts::FRAC_PI_2;

choice! {
    /// How an enemy gets about.
    Movement = "84d2a6f1-57b3-4e98-ac64-3f1b8e5d92c7" {
        /// The way that its spawn point faces, until something stops it or it leaves the field. A
        /// boss turns back at the edge.
        #[default]
        Straight,
        /// Straight at its target.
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
        /// Towards its target or away, until it is at a distance. From there it shoots.
        KeepAway {
            /// Metres from its target.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.1, tag = "radius")]
            distance: f32,
        },
        /// Round its target, and shoots from there.
        Circle {
            /// Metres from its target.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.1, tag = "radius")]
            distance: f32,
        },
        /// Away from its target.
        Flee {
            /// Metres at which it feels safe.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.1, tag = "radius")]
            distance: f32,
        },
        /// Up to its target. Then it stands, and rushes half as far again in a straight line. Its
        /// power is dealt once to each that it meets.
        Charge {
            /// Metres from its target at which it winds up.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.1, tag = "radius")]
            range: f32,
            /// Seconds that it stands before the rush.
            #[strum(default_with = "one")]
            #[reflect(min_value = 0.0, step = 0.1)]
            wind_up: f32,
            /// Multiplies its speed in the rush.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.1)]
            haste: f32,
            /// Seconds that it stands after it.
            #[strum(default_with = "one")]
            #[reflect(min_value = 0.0, step = 0.1)]
            rest: f32,
        },
    }
}

// What the inspector starts those fields at.
fn one() -> f32 {
    1.0
}

fn six() -> f32 {
    6.0
}

/// The most that a crowd moves one of its members in a tick, in metres.
const MOST_CROWD_PUSH: f32 = 0.2;
/// The share of a knock-back that is left after a tick.
const PUSH_KEPT: f32 = 0.85;

impl Enemy {
    /// Takes a step. Returns what it has stopped to attack.
    #[inline(always)]
    pub(super) fn approach(&mut self, tactics: Tactics, step: &mut Step) -> Option<ActorId> {
        let Tactics { movement, attack, speed } = tactics;
        let quarry = match movement {
            Movement::Chase if *self.targets == Targeting::Player && step.me.team == Team::Foe => {
                step.world.player.as_ref().map(|player| (player.position, player.radius))
            }
            Movement::Chase => self.quarry(step).map(|(body, _)| (body.position, body.radius)),
            Movement::Straight | Movement::Hover { .. } => None,
            Movement::Roam => return self.roam(speed, step),
            _ => return self.manoeuvre(tactics, step),
        };

        let (me, world) = (&mut *step.me, step.world);
        let mut stride = speed * DT;
        if let (Movement::Hover { .. }, Some(rare)) = (movement, &mut self.rare) {
            let back = rare.off_course.cap_magnitude(stride.abs());
            me.position -= back;
            rare.off_course -= back;
        }
        match movement {
            Movement::Chase => {
                let (place, radius) = quarry?;
                let offset = place - me.position;
                let distance = Some(offset.norm()).filter(|&distance| distance > 1e-6)?;
                me.heading = offset * (1.0 / distance);
                // It stops a little inside its target's edge, so that they keep touching.
                stride = stride.min(distance - 0.8 * (me.radius + radius)).max(0.0);
            }
            Movement::Hover { advance, sway } if self.walked >= advance => {
                let swing = |walked: f32| sway * maths::sin((walked - advance) / sway.max(0.01));
                let aside = swing(self.walked + stride) - swing(self.walked);
                me.position += world.plane.turn(me.heading, FRAC_PI_2) * aside;
                me.moving = true;
                self.walked += stride;
                return None;
            }
            _ => {}
        }

        if matches!(attack, Attack::Strike | Attack::Shoot) {
            let spread = Dice::new([world.seed, me.serial]).between(0.0, *self.reach_spread);
            let reach = me.radius + self.reach_of(me, world) + spread;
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
        me.moving = (speed != 0.0) | !me.is_modified;
        self.walked += stride;
        if movement != Movement::Chase && world.has_left(me, going) {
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
    pub(super) fn displacement(&self, tactics: Tactics, step: &mut Step) -> Vec3 {
        let (me, world) = (&mut *step.me, step.world);
        let mut knocked = Vec3::zeros();
        if me.push != knocked {
            knocked = within_reach(tactics, me.push * (DT / self.weight.max(0.1)), me, world);
            me.push *= if me.push.norm_squared() > 1e-4 { PUSH_KEPT } else { 0.0 };
        }
        // On its way home it must get to the middle, however crowded that is.
        if *self.give_way <= 0.0 || (me.immune && Mood::of(me) == Mood::Return) || !me.solid {
            return knocked;
        }
        let crowd = world.bodies(me.team).pressure_on(me.id) * *self.give_way;
        let is_mild = crowd.norm_squared() <= maths::square(MOST_CROWD_PUSH);
        let kept = if is_mild { 1.0 } else { (MOST_CROWD_PUSH / crowd.norm()).min(1.0) };
        knocked + world.plane.lift(crowd * kept)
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

/// Shortens a knock-back that would leave an enemy outside the field for good.
#[inline(always)]
fn within_reach(tactics: Tactics, knocked: Vec3, me: &Actor, world: &World) -> Vec3 {
    let walks_back = tactics.speed > 0.0
        && match tactics.movement {
            Movement::Chase | Movement::Roam => true,
            Movement::Straight => !me.boss,
            _ => false,
        };
    if walks_back { knocked } else { kept_in_field(knocked, me, world) }
}

/// Shortens a move that would take an actor further out of the field than it is.
pub(super) fn kept_in_field(by: Vec3, me: &Actor, world: &World) -> Vec3 {
    let Some(half) = world.field else { return by };
    let [from, by] = [me.position, by].map(|vector| world.plane.flatten(vector));
    let limit = half.sup(&from.abs());
    world.plane.lift((from + by).inf(&limit).sup(&-limit) - from)
}
