//! How an enemy gets about.

use super::{
    Attack, Enemy, Mood, Tactics, Targeting,
    walking::{face, gap_to, going, is_walking, way_to},
};
use crate::{
    actor::Dice,
    prelude::*,
    world::{Destination, Footing},
};
use std::f32::consts::FRAC_PI_2;

choice! {
    /// How an enemy gets about.
    Movement = "84d2a6f1-57b3-4e98-ac64-3f1b8e5d92c7" {
        /// The way that its spawn point faces, until something stops it or it leaves the field. A
        /// boss turns back at the edge.
        #[default]
        Straight,
        /// To its target, round any walls.
        Chase,
        /// Some way onto the field, and then from side to side.
        Hover {
            /// Metres that it comes in.
            advance: f32,
            /// Metres that it swings either way.
            sway: f32,
        },
        /// It wanders in its area, and goes after a player that it notices.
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
        /// Along the Route whose point is nearest, and from its end to its target.
        Follow {
            /// Metres within which it leaves the route for a target that it sees, as a guard does.
            #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
            sight: f32,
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

/// How far the player may be from an enemy before it reappears ahead of them.
#[derive(Clone, Copy)]
pub(super) struct Leash {
    player: Vec3,
    length: f32,
}

impl Leash {
    #[inline(always)]
    pub fn is_past(&self, point: Vec3) -> bool {
        (self.player - point).norm_squared() > maths::square(self.length)
    }
}

impl Enemy {
    #[inline(always)]
    pub(super) fn chases_the_player(&self, movement: Movement, team: Team) -> bool {
        matches!(movement, Movement::Chase)
            && *self.targets == Targeting::Player
            && team == Team::Foe
    }

    /// Takes a step. Returns what it has stopped to attack.
    #[inline(always)]
    pub(super) fn approach(
        &mut self,
        tactics: Tactics,
        footing: Option<Footing>,
        step: &mut Step,
    ) -> Option<ActorId> {
        let Tactics { movement, attack, speed } = tactics;
        let mut waypoint_width = 0.0;
        // The way, and the place and radius of whom it leads to.
        let course = match movement {
            Movement::Chase => {
                let (position, radius, actor) = if self.chases_the_player(movement, step.me.team) {
                    step.world.player.as_ref().map(|it| (it.position, it.radius, it.id))?
                } else {
                    self.quarry(step).map(|(it, _)| (it.position, it.radius, it.id))?
                };
                Some((way_to(Destination { position, actor }, footing), Some((position, radius))))
            }
            Movement::Follow { sight } => {
                let (way, target, width) = self.follow(sight, footing, step)?;
                waypoint_width = width;
                Some((way, target.map(|it| (it.position, it.radius))))
            }
            Movement::Straight | Movement::Hover { .. } => None,
            Movement::Roam => return self.roam(speed, footing, step),
            _ => return self.manoeuvre(tactics, footing, step),
        };

        let (me, world) = (&mut *step.me, step.world);
        // A copy: to read all of a heading just after its parts were written stalls the processor.
        let (mut stride, mut heading) = (speed * DT, me.heading);
        if let (Movement::Hover { .. }, Some(rare)) = (movement, &mut self.rare) {
            let back = rare.off_course.cap_magnitude(stride.abs());
            me.position -= back;
            rare.off_course -= back;
        }
        match (movement, course) {
            (_, Some((way, target))) => {
                let gap = target.map_or(0.0, |(_, radius)| gap_to(radius, me.radius));
                self.note_way(&way, 2.0 * gap + waypoint_width, stride, me);
                (stride, heading) =
                    face(&way, gap, stride, me).map_or((0.0, heading), |it| (it, me.heading));
            }
            (Movement::Hover { advance, sway }, _) if self.walked >= advance => {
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
            // It reaches up to one who stands on a crate.
            let above = course
                .and_then(|(_, it)| it)
                .map_or(0.0, |(at, _)| (at - me.position).dot(&world.plane.up()));
            let hand = me.position
                + world.plane.up() * above.min(me.height + self.reach_of(me, world)).max(0.0);
            if let Some((distance, body)) = ahead.first_along(
                if *self.flies { me.position } else { hand },
                me.heading,
                reach + stride,
            ) && (*self.flies || world.terrain.sees(&me.body(), &body))
            {
                me.position += me.heading * (distance - reach).max(0.0);
                return Some(body.id);
            }
        }
        let going = going(heading, stride, me.drift);
        me.position += going;
        me.moving = is_walking(speed, me);
        self.walked += stride;
        if matches!(movement, Movement::Straight | Movement::Hover { .. })
            && world.has_left(me, going)
        {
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
        if me.immune && Mood::of(me) == Mood::Return {
            return knocked;
        }
        knocked
            + world
                .plane
                .lift(crowd_push(world.bodies(me.team).pressures().on(me.id), *self.give_way))
    }

    #[inline(always)]
    pub(super) fn leash(&self, world: &World) -> Option<Leash> {
        let player = world.player.as_ref().filter(|_| *self.left_behind > 0.0)?;
        Some(Leash { player: player.position, length: *self.left_behind * world.width() })
    }

    /// Puts an enemy that the player has outrun back in their way.
    #[inline]
    pub(super) fn reappear_if_left_behind(&self, step: &mut Step) {
        let world = step.world;
        if self.leash(world).is_some_and(|leash| leash.is_past(step.me.position))
            && let Some(player) = &world.player
        {
            let to_player = player.position - step.me.position;
            let ahead = if player.moving { player.heading } else { to_player.normalize() };
            let (mut dice, spread) = (step.dice(), *self.reappear_spread);
            let scatter = Vec2::new(dice.between(-spread, spread), dice.between(-spread, spread));
            let spot = player.position
                + ahead * *self.reappear_ahead * world.width()
                + world.plane.lift(scatter);
            let walker = self.movement.walker(step.me.radius, step.me.team);
            let floor = || world.terrain.region(walker, player.position).floor_at(spot);
            step.me.position = if *self.flies { spot } else { floor().unwrap_or(step.me.position) };
        }
    }
}

/// How far a pressure moves an enemy on this tick, as (right, up or forward).
#[inline(always)]
pub(super) fn crowd_push(pressure: Vec2, give_way: f32) -> Vec2 {
    let (share, most) =
        (if give_way > 0.0 { give_way } else { 0.0 }, MOST_CROWD_PUSH / maths::length(pressure));
    pressure * if most < share { most } else { share }
}

/// Shortens a knock-back that would leave an enemy outside the field for good.
#[inline(always)]
fn within_reach(tactics: Tactics, knocked: Vec3, me: &Actor, world: &World) -> Vec3 {
    let walks_back = tactics.speed > 0.0
        && match tactics.movement {
            Movement::Chase | Movement::Roam | Movement::Follow { .. } => true,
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
