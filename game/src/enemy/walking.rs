//! What every movement shares: the way round walls, and staying out of them.

use super::{Enemy, Movement, Tactics};
use crate::{
    prelude::*,
    world::{Destination, Footing, Walker, Way},
};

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

/// Metres from a target's centre at which it stops: a little inside its edge, so that they keep touching.
#[inline(always)]
pub(super) fn gap_to(radius: f32, own_radius: f32) -> f32 {
    0.8 * (own_radius + radius)
}

#[inline(always)]
pub(super) fn going(heading: Vec3, stride: f32, drift: Vec3) -> Vec3 {
    heading * stride + drift * DT
}

/// One that a status has stopped stands still.
#[inline(always)]
pub(super) fn is_walking(speed: f32, me: &Actor) -> bool {
    (speed != 0.0) | !me.is_modified
}

/// The heading along a way, and how much of a stride it takes if it stops `gap` short of the end. At
/// the very end, the heading is not a number: an `Option` would keep a crowd from using vectors.
#[inline(always)]
pub(super) fn along(way: &Way, from: Vec3, gap: f32, stride: f32) -> (Vec3, f32) {
    let offset = way.towards - from;
    let distance = maths::length(offset);
    let left = distance - gap * f32::from(way.is_direct);
    // Unlike `min` and `max`, these are one instruction each.
    let stride = if left < stride { left } else { stride };
    (
        offset * if distance > 1e-6 { 1.0 / distance } else { f32::NAN },
        if stride > 0.0 { stride } else { 0.0 },
    )
}

/// Faces [`along`] a way, and returns that stride.
#[inline(always)]
pub(super) fn face(way: &Way, gap: f32, stride: f32, me: &mut Actor) -> Option<f32> {
    let (heading, stride) = along(way, me.position, gap, stride);
    me.heading = Some(heading).filter(|heading| !heading.x.is_nan())?;
    Some(stride)
}
