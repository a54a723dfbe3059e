//! What every movement shares: the way round walls, and staying out of them.

use super::{Enemy, Movement, Tactics};
use crate::{
    prelude::*,
    world::{Destination, Footing, Walker, Way},
};

/// Among 2D walls, an enemy that is far from its next corner keeps its heading for up to this many ticks.
const COAST: u64 = 8;

impl Movement {
    /// How a body that moves in this way walks.
    #[inline(always)]
    pub fn walker(self, radius: f32, team: Team) -> Walker {
        let is_heedless =
            matches!(self, Self::Straight | Self::Chase | Self::Hover { .. } | Self::Follow { .. });
        Walker { radius, shuns_safety: !is_heedless && team == Team::Foe }
    }
}

impl Enemy {
    /// Where it stands at a point. None if it flies.
    #[inline(always)]
    pub(super) fn footing<'a>(
        &mut self,
        at: Vec3,
        movement: Movement,
        me: &Actor,
        world: &'a World,
    ) -> Option<Footing<'a>> {
        // With no walls, one that keeps to a lane also keeps its height.
        let is_in_a_lane = matches!(movement, Movement::Straight | Movement::Hover { .. });
        if *self.flies || (is_in_a_lane && !world.terrain.has_walls()) {
            return None;
        }
        Some(world.terrain.footing(movement.walker(me.radius, me.team), &mut self.foothold, at))
    }

    /// Whether it keeps its heading on this tick. Those that were spawned together look at once, which
    /// spares a crowd mispredicted branches.
    #[inline(always)]
    pub(super) fn coasts(&self, movement: Movement, step: &Step) -> bool {
        self.may_coast
            && matches!(movement, Movement::Chase | Movement::Follow { .. })
            && !(step.me.serial / 32 + u64::from(step.world.tick)).is_multiple_of(COAST)
            && step.world.terrain.is_still_on(&self.foothold, step.me.position)
    }

    /// Lets it coast if its way goes straight on for long enough, beyond some metres.
    #[inline(always)]
    pub(super) fn note_way(&mut self, way: &Way, gap: f32, stride: f32, me: &Actor) {
        let clear = gap + stride * (2 * COAST) as f32;
        self.may_coast = !*self.flies
            && stride > 0.0
            && (way.towards - me.position).norm_squared() > clear * clear;
    }

    /// Turns the move that it has made from a point into one that the walls allow.
    #[inline(always)]
    pub(super) fn keep_to_the_ground(
        &mut self,
        from: Vec3,
        tactics: Tactics,
        footing: Option<Footing>,
        step: &mut Step,
    ) {
        let (me, world) = (&mut *step.me, step.world);
        if tactics.movement == Movement::Roam {
            let flat = world.plane.flatten(me.position);
            me.position += world
                .plane
                .lift(world.field.map_or(flat, |half| flat.inf(&half).sup(&-half)) - flat);
        }
        let footing = match footing {
            None if tactics.coasts && !world.terrain.is_still_on(&self.foothold, me.position) => {
                self.footing(from, tactics.movement, me, world)
            }
            known => known,
        };
        // One that never moves may be mounted on a wall.
        if let Some(footing) = footing
            && (*self.speed != 0.0 || me.position != from)
        {
            me.position = footing.walk(me.position, &mut self.foothold);
        }
    }
}

#[inline(always)]
pub(super) fn way_to(goal: Destination, footing: Option<Footing>) -> Way {
    match footing {
        Some(footing) => footing.way(goal),
        None => {
            Way { towards: goal.position, is_direct: true, is_cut_off: false, is_at_its_end: false }
        }
    }
}

/// Faces along a way. Returns how much of a stride it takes, if it stops `gap` short of the end.
#[inline(always)]
pub(super) fn face(way: &Way, gap: f32, stride: f32, me: &mut Actor) -> Option<f32> {
    let offset = way.towards - me.position;
    let distance = Some(offset.norm()).filter(|&distance| distance > 1e-6)?;
    me.heading = offset * (1.0 / distance);
    let left = distance - gap * f32::from(way.is_direct);
    // Unlike `min` and `max`, these are one instruction each.
    let stride = if left < stride { left } else { stride };
    Some(if stride > 0.0 { stride } else { 0.0 })
}
