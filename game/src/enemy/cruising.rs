//! The tick that most of a crowd has: it walks on, with nothing to fight and no need to look at the ground.

use super::{
    Attack, Enemy, is_flinching,
    movement::crowd_push,
    walking::{along, gap_to, going, is_walking, way_to},
};
use crate::{
    actor::Plane,
    prelude::*,
    reaction::Motion,
    sim::scripting::Stride,
    stats::{Stat, StatTable},
    world::{Destination, Foothold, Way},
};

/// An enemy that is far from its next corner keeps its heading for up to this many ticks.
const COAST: Tick = 12;

/// What its last full step allows the next ones to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Pace {
    /// Nothing: it is new, or fighting.
    #[default]
    Careful,
    /// The fight.
    Steady,
    /// The way round walls too.
    Coasting,
}

// The numbers of an enemy's lane. Its place and its reach are a sphere.
const PLACE: usize = 0;
const REACH: usize = 3;
const HEADING: usize = 4;
const DRIFT: usize = 7;
const PRESSURE: usize = 10;
const RADIUS: usize = 12;
const SPEED: usize = 13;
const NUMBERS: usize = 14;

impl Enemy {
    /// Its quick step.
    #[inline]
    pub(super) fn cruise(&self, world: &World, crowd: impl Crowd<(Pace, Foothold)>) {
        if !self.phases.is_empty() || *self.attack == Attack::Shoot {
            return;
        }
        let is_2d = world.plane == Plane::Screen;
        let has_no_walls = *self.flies || (is_2d && world.terrain.is_open());
        match (is_2d, has_no_walls) {
            (true, true) => self.cruise_on::<true, true>(world, crowd),
            (true, false) => self.cruise_on::<true, false>(world, crowd),
            (false, true) => self.cruise_on::<false, true>(world, crowd),
            (false, false) => self.cruise_on::<false, false>(world, crowd),
        }
    }

    /// With no walls it heads for the player. Among walls it coasts.
    #[inline(always)]
    fn cruise_on<const IS_2D: bool, const HAS_NO_WALLS: bool>(
        &self,
        world: &World,
        crowd: impl Crowd<(Pace, Foothold)>,
    ) {
        let player =
            world.player.as_ref().filter(|_| self.chases_the_player(*self.movement, Team::Foe));
        if HAS_NO_WALLS && player.is_none() {
            return;
        }
        let (goal, goal_radius) =
            player.map_or((Vec3::zeros(), 0.0), |it| (it.position, it.radius));
        let (speed, speeds) = (*self.speed, StatTable::of(world).bonuses(&Stat::Speed));
        let (give_way, leash, now) = (*self.give_way, self.leash(world), world.tick);
        let (flinches_from, has_motion) = (self.flinches_from(world), Motion::is_under_way(world));
        let attacks = *self.attack != Attack::None;
        let is_ever_disturbed = flinches_from.is_some() || has_motion;
        let plane = || if IS_2D { Plane::Screen } else { Plane::Ground };

        crowd.glide::<NUMBERS>(
            #[inline(always)]
            move |(pace, _), me, lane| {
                let may_cruise = if HAS_NO_WALLS {
                    pace != Pace::Careful
                } else {
                    pace == Pace::Coasting && !is_due_to_look(me, now)
                };
                let is_disturbed =
                    || is_flinching(me, flinches_from) || Motion::stride(me, world).is_some();
                if !me.is_alive()
                    || !may_cruise
                    || me.team != Team::Foe
                    || is_knocked(me)
                    || (is_ever_disturbed && is_disturbed())
                {
                    return false;
                }
                for axis in 0..if IS_2D { 2 } else { 3 } {
                    (lane[PLACE + axis], lane[DRIFT + axis]) = (me.position[axis], me.drift[axis]);
                    if !HAS_NO_WALLS {
                        lane[HEADING + axis] = me.heading[axis];
                    }
                }
                (lane[RADIUS], lane[SPEED]) =
                    (me.radius, speeds.value(me, me.speed.unwrap_or(speed)));
                if attacks {
                    lane[REACH] = self.reach_of(me, world) + *self.reach_spread;
                }
                true
            },
            #[inline(always)]
            move |lanes| {
                if attacks {
                    lanes.each(
                        #[inline(always)]
                        |lane| lane[REACH] += lane[RADIUS] + lane[SPEED].abs() * DT,
                    );
                    let spheres = std::array::from_fn(|list| lanes.lists[PLACE + list].as_ref());
                    lanes.active &= !world.bodies(Team::Friend).may_overlap(spheres, lanes.active);
                }
                let (right, up) = lanes.lists[PRESSURE..].split_at_mut(1);
                world
                    .bodies(Team::Foe)
                    .pressures()
                    .read(lanes.first_slot, [right[0].as_mut(), up[0].as_mut()]);
                lanes.each(
                    #[inline(always)]
                    |lane| {
                        let from = plane().sense(lane.vector(PLACE));
                        let (mut heading, mut stride) = (lane.vector(HEADING), lane[SPEED] * DT);
                        if HAS_NO_WALLS {
                            let way = way_to(Destination::at(plane().sense(goal)), None);
                            (heading, stride) =
                                along(&way, from, gap_to(goal_radius, lane[RADIUS]), stride);
                            lane.set_vector(HEADING, plane().sense(heading));
                        }
                        let pushed =
                            crowd_push(Vec2::new(lane[PRESSURE], lane[PRESSURE + 1]), give_way);
                        let to = from
                            + going(heading, stride, lane.vector(DRIFT))
                            + plane().lift(pushed);
                        lane.set_vector(PLACE, plane().sense(to));
                    },
                );
            },
            #[inline(always)]
            move |(_, foothold), me, lane| {
                let position = plane().sense(lane.vector(PLACE));
                let heading =
                    if HAS_NO_WALLS { plane().sense(lane.vector(HEADING)) } else { me.heading };
                let is_free = if HAS_NO_WALLS {
                    !position.x.is_nan()
                } else {
                    world.terrain.is_still_on(&foothold, position)
                };
                (is_free && leash.is_none_or(|leash| !leash.is_past(position))).then(|| Stride {
                    position,
                    heading,
                    moving: is_walking(lane[SPEED], me),
                })
            },
        );
    }

    /// Lets it coast if its way goes straight on for long enough, beyond some metres.
    #[inline(always)]
    pub(super) fn note_way(&mut self, way: &Way, gap: f32, stride: f32, me: &Actor) {
        let clear = gap + stride * (COAST + 4) as f32;
        let is_far = stride > 0.0 && (way.towards - me.position).norm_squared() > clear * clear;
        self.pace = if is_far { Pace::Coasting } else { Pace::Steady };
    }
}

/// Those that were spawned together look at once, which spares a crowd mispredicted branches.
#[inline(always)]
fn is_due_to_look(me: &Actor, tick: Tick) -> bool {
    ((me.serial / 32) as u32).wrapping_add(tick).is_multiple_of(COAST)
}

#[inline(always)]
fn is_knocked(me: &Actor) -> bool {
    (me.push.x.to_bits() | me.push.y.to_bits() | me.push.z.to_bits()) << 1 != 0
}
