//! The tick that most of a crowd has: it walks on, with nothing to fight and no need to look at the ground.

use super::{
    Attack, Enemy, Movement, Targeting,
    walking::{along, gap_to, going, is_walking, way_to},
};
use crate::{
    actor::Plane,
    prelude::*,
    reaction::Motion,
    world::{Destination, Foothold, Way},
};

/// An enemy that is far from its next corner keeps its heading for up to this many ticks.
const COAST: u64 = 12;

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

impl Enemy {
    /// Its quick step.
    #[inline(always)]
    pub(super) fn cruise(
        &self,
        &pace: &Pace,
        foothold: &Foothold,
        me: &mut Actor,
        world: &World,
    ) -> bool {
        if pace == Pace::Careful || !self.is_undisturbed(me, world) {
            return false;
        }
        let is_done = match world.plane {
            Plane::Screen => self.walk_on(Plane::Screen, pace, foothold, me, world),
            Plane::Ground => self.walk_on(Plane::Ground, pace, foothold, me, world),
        };
        is_done.is_some()
    }

    #[inline(always)]
    fn walk_on(
        &self,
        plane: Plane,
        pace: Pace,
        foothold: &Foothold,
        me: &mut Actor,
        world: &World,
    ) -> Option<()> {
        let speed = Self::with_stats(me.speed.unwrap_or(*self.speed), me, world);
        let has_no_walls = *self.flies || (plane == Plane::Screen && world.terrain.is_open());
        let (heading, stride) = if has_no_walls {
            let player = world.player.as_ref().filter(|_| self.chases_the_player(me))?;
            let way = way_to(Destination::at(player.position), None);
            along(&way, gap_to(player.radius, me), speed * DT, me)?
        } else if pace == Pace::Coasting && !is_due_to_look(me, world) {
            (me.heading, speed * DT)
        } else {
            return None;
        };
        let to = me.position + going(heading, stride, me) + plane.lift(self.crowd_push(me, world));
        if self.may_attack(stride, me, world)
            || !(has_no_walls || world.terrain.is_still_on(foothold, to))
            || self.outrun_by(to, world).is_some()
        {
            return None;
        }
        (me.position, me.heading, me.moving) = (to, heading, is_walking(speed, me));
        Some(())
    }

    #[inline(always)]
    fn is_undisturbed(&self, me: &Actor, world: &World) -> bool {
        let is_knocked =
            (me.push.x.to_bits() | me.push.y.to_bits() | me.push.z.to_bits()) << 1 != 0;
        me.is_alive()
            && !is_knocked
            && self.phases.is_empty()
            && !self.was_just_hit(me, world)
            && Motion::stride(me, world).is_none()
    }

    #[inline(always)]
    fn chases_the_player(&self, me: &Actor) -> bool {
        matches!(*self.movement, Movement::Chase)
            && *self.targets == Targeting::Player
            && me.team == Team::Foe
    }

    #[inline(always)]
    fn may_attack(&self, stride: f32, me: &Actor, world: &World) -> bool {
        match *self.attack {
            Attack::None => false,
            Attack::Shoot => true,
            Attack::Strike | Attack::Touch => {
                let reach = me.radius + self.reach_of(me, world) + *self.reach_spread + stride;
                world.bodies(me.team.opponent()).may_overlap(me.position, reach)
            }
        }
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
fn is_due_to_look(me: &Actor, world: &World) -> bool {
    (me.serial / 32 + u64::from(world.tick)).is_multiple_of(COAST)
}
