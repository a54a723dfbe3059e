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
pub(super) fn gap_to(radius: f32, me: &Actor) -> f32 {
    0.8 * (me.radius + radius)
}

#[inline(always)]
pub(super) fn going(heading: Vec3, stride: f32, me: &Actor) -> Vec3 {
    heading * stride + me.drift * DT
}

/// One that a status has stopped stands still.
#[inline(always)]
pub(super) fn is_walking(speed: f32, me: &Actor) -> bool {
    (speed != 0.0) | !me.is_modified
}

/// The heading along a way, and how much of a stride it takes if it stops `gap` short of the end.
#[inline(always)]
pub(super) fn along(way: &Way, gap: f32, stride: f32, me: &Actor) -> Option<(Vec3, f32)> {
    let offset = way.towards - me.position;
    let distance = Some(offset.norm()).filter(|&distance| distance > 1e-6)?;
    let left = distance - gap * f32::from(way.is_direct);
    // Unlike `min` and `max`, these are one instruction each.
    let stride = if left < stride { left } else { stride };
    Some((offset * (1.0 / distance), if stride > 0.0 { stride } else { 0.0 }))
}

/// Faces [`along`] a way, and returns that stride.
#[inline(always)]
pub(super) fn face(way: &Way, gap: f32, stride: f32, me: &mut Actor) -> Option<f32> {
    let (heading, stride) = along(way, gap, stride, me)?;
    me.heading = heading;
    Some(stride)
}
