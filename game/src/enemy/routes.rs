//! The movement that follows a route.

use super::{Enemy, walking::way_to};
use crate::{
    prelude::*,
    sim::grid::Body,
    world::{Destination, Footing, Routes, Way},
};

/// Metres above or below a point within which an enemy is on its floor.
const SAME_FLOOR: f32 = 2.0;

/// How far along its route an enemy is: not begun, or else 1 more than the place of the point that it is
/// making for. At the end that is no point's. It is this small since each row of a crowd has one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Leg(u16);

impl Leg {
    fn to(place: Option<usize>) -> Self {
        Self(place.and_then(|it| (it + 1).try_into().ok()).unwrap_or(u16::MAX))
    }
}

impl Enemy {
    /// Its way on this tick, and whom that leads to if it has left its route, or else the width of its
    /// next point. None while it waits.
    #[inline(never)]
    pub(super) fn follow(
        &mut self,
        sight: f32,
        footing: Option<Footing>,
        step: &mut Step,
    ) -> Option<(Way, Option<Body>, f32)> {
        let world = step.world;
        let routes = Routes::of(world);
        if self.leg == Leg::default() {
            self.leg = Leg::to(routes.nearest(step.me.position));
        }
        let point = routes.get(usize::from(self.leg.0) - 1);

        let own = step.me.body();
        let is_seen =
            |body: &Body| own.distance_to(body) <= sight && world.terrain.sees(&own, body);
        let target = match point {
            None => Some(self.quarry(step)?.0),
            Some(_) if sight > 0.0 => self.targets.find(step, sight).filter(is_seen),
            Some(_) => None,
        };
        if let Some(Body { position, id: actor, .. }) = target {
            return Some((way_to(Destination { position, actor }, footing), target, 0.0));
        }

        let point =
            point.filter(|_| self.rare.as_ref().is_none_or(|it| world.tick >= it.waits_until))?;
        let (way, offset) =
            (way_to(Destination::at(point.position), footing), point.position - own.position);
        let is_near = world.plane.flatten(offset).norm_squared() <= maths::square(point.width)
            && offset.dot(&world.plane.up()).abs() <= SAME_FLOOR;
        // Something may have been built on the point.
        if is_near || (way.is_at_its_end && !way.is_cut_off) {
            self.leg = Leg::to(routes.after(point, &mut step.dice()));
            if point.wait > 0.0 {
                self.rare().waits_until = world.tick.saturating_add(ticks(point.wait));
                return None;
            }
        }
        Some((way, None, point.width))
    }
}
