//! The movements that keep their distance, circle, flee or charge.

use super::{Attack, Enemy, Movement, Tactics, walking::way_to};
use crate::{
    prelude::*,
    sim::grid::Body,
    stats::strike,
    world::{Destination, Footing},
};
use std::f32::consts::FRAC_PI_2;

/// Metres by which it may be off the distance that it wants, so that it does not jitter.
const SLACK: f32 = 0.5;
/// A charge covers this many times its range, so that it passes its target.
const OVERSHOOT: f32 = 1.5;
/// Metres from the player at which one of their side waits.
const HEEL: f32 = 1.5;

#[derive(Clone, Debug, Default)]
pub(super) enum Charging {
    #[default]
    Approaching,
    WindingUp {
        until: Tick,
    },
    Rushing {
        metres_left: f32,
        struck: Vec<u64>,
    },
    Resting {
        until: Tick,
    },
}

impl Enemy {
    /// Whom it goes for. With no target in range that is the player, who is not attacked by a friend.
    #[inline(never)]
    pub(super) fn quarry(&self, step: &mut Step) -> Option<(Body, bool)> {
        let (found, player) =
            (self.targets.find(step, *self.target_range), step.world.player.as_ref());
        match (found, step.me.team) {
            (Some(body), _) => Some((body, true)),
            (None, Team::Foe) => Some((player?.body(), true)),
            (None, Team::Friend) => Some((Body { radius: HEEL, ..player?.body() }, false)),
        }
    }

    /// Takes a step. Returns what it is near enough to attack.
    #[inline(never)]
    pub(super) fn manoeuvre(
        &mut self,
        tactics: Tactics,
        footing: Option<Footing>,
        step: &mut Step,
    ) -> Option<ActorId> {
        let (target, is_foe) = self.quarry(step)?;
        let (plane, stride) = (step.world.plane, tactics.speed * DT);
        let offset = plane.lift(plane.flatten(target.position - step.me.position));
        let (gap, towards) = (offset.norm(), offset.try_normalize(1e-6).unwrap_or(step.me.heading));
        let way = way_to(Destination { position: target.position, actor: target.id }, footing);
        let ahead = plane.lift(plane.flatten(way.towards - step.me.position));
        let (onwards, own) = (ahead.cap_magnitude(stride.abs()), step.me.body());
        let is_seen = *self.flies || step.world.terrain.sees(&own, &target);
        let closing = |wanted: f32| {
            if gap > wanted && !way.is_direct {
                onwards
            } else {
                towards * (gap - wanted).min(stride).max(-stride)
            }
        };

        let (by, attacks) = match tactics.movement {
            Movement::Charge { .. } if !matches!(self.rare().charging, Charging::Approaching) => {
                self.charge(tactics, footing, step);
                return None;
            }
            Movement::Flee { distance } if is_foe => {
                (towards * if gap < distance { -stride } else { 0.0 }, false)
            }
            _ if !is_seen => (onwards, false),
            _ if !is_foe => (if gap > HEEL { closing(HEEL) } else { Vec3::zeros() }, false),
            Movement::Charge { range, wind_up, .. }
                if gap <= range && stride > 0.0 && way.is_direct =>
            {
                self.rare().charging =
                    Charging::WindingUp { until: step.world.tick.saturating_add(ticks(wind_up)) };
                step.me.heading = towards;
                self.warn(step);
                return None;
            }
            Movement::KeepAway { distance } if (gap - distance).abs() <= SLACK => {
                (Vec3::zeros(), true)
            }
            Movement::KeepAway { distance } => (closing(distance), gap <= distance),
            Movement::Circle { distance } => {
                let closing = closing(distance);
                let aside = (maths::square(stride) - closing.norm_squared()).max(0.0).sqrt();
                // Half of a crowd goes each way round.
                let way = if step.me.serial.is_multiple_of(2) { FRAC_PI_2 } else { -FRAC_PI_2 };
                (closing + plane.turn(towards, way) * aside, gap <= distance + SLACK)
            }
            _ if way.is_direct => (towards * stride, false),
            _ => (onwards, false),
        };
        let flees = matches!(tactics.movement, Movement::Flee { .. }) && is_foe;
        let is_detour = by == onwards && !way.is_direct;
        step.me.heading = match () {
            _ if flees => -towards,
            _ if is_detour => ahead.try_normalize(1e-6).unwrap_or(towards),
            _ => towards,
        };
        walk(by, step);

        let reaches = own.distance_to(&target)
            <= step.me.radius + target.radius + self.reach_of(step.me, step.world);
        let can_attack = match tactics.attack {
            Attack::Shoot => attacks,
            _ => reaches && is_foe && !flees,
        };
        (can_attack && is_seen).then_some(target.id)
    }

    fn charge(&mut self, tactics: Tactics, footing: Option<Footing>, step: &mut Step) {
        let Movement::Charge { range, haste, rest, .. } = tactics.movement else { return };
        let (world, power) = (step.world, self.power_of(step.me, step.world));
        let charging = &mut self.rare.get_or_insert_default().charging;
        match charging {
            Charging::WindingUp { until } if world.tick >= *until => {
                *charging =
                    Charging::Rushing { metres_left: range * OVERSHOOT, struck: Vec::new() };
                step.me.attacked_at = Some(world.tick);
            }
            Charging::Rushing { metres_left, struck } => {
                let (from, heading) = (step.me.position, step.me.heading);
                let stride = (tactics.speed * haste * DT).min(*metres_left);
                let end = from + super::movement::kept_in_field(heading * stride, step.me, world);
                let end = footing.map_or(end, |it| it.walk(end, &mut Default::default()));
                let (own, mut touched) = (step.me.body(), Vec::new());
                world.bodies(step.me.team.opponent()).sweep(
                    from,
                    heading,
                    stride,
                    step.me.radius,
                    |_, body| {
                        touched.extend(
                            (!struck.contains(&body.serial)
                                && (*self.flies || world.terrain.sees(&own, body)))
                            .then_some((body.serial, body.id)),
                        );
                    },
                );
                touched.sort_unstable();
                for (serial, id) in touched.into_iter().filter(|_| tactics.attack != Attack::None) {
                    struck.push(serial);
                    strike(step, id, power, Vec3::zeros(), &self.damage_type);
                }

                walk(end - from, step);
                *metres_left -= stride;
                if *metres_left <= 0.0 || (end - from).dot(&heading) <= stride / 2.0 {
                    *charging = Charging::Resting { until: world.tick.saturating_add(ticks(rest)) };
                }
            }
            Charging::Resting { until } if world.tick >= *until => {
                *charging = Charging::Approaching
            }
            _ => {}
        }
    }
}

/// Moves the actor, but not further out of the field than it is.
pub(super) fn walk(by: Vec3, step: &mut Step) {
    step.me.position += super::movement::kept_in_field(by, step.me, step.world);
    step.me.moving |= by != Vec3::zeros();
}
