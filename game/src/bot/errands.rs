//! Where the bot goes among walls, when there is nothing in sight to fight.

use super::{ATTENTION, Look};
use crate::{
    actor::Role,
    inventory::Cargo,
    prelude::*,
    world::{Region, Walker},
};

/// Metres that it keeps from walls where it can, since it steers only now and then.
const BERTH: f32 = 0.2;

/// What it remembers.
#[derive(Clone, Debug, Default)]
pub(super) struct Errands {
    /// What it has set out for. The nearest would change on the way, and it would go to and fro.
    chosen: ActorId,
    /// The zones that it has been in since its bag last changed, and the bag's revision then.
    visited: Vec<ActorId>,
    revision: u64,
}

impl Look<'_> {
    pub(super) fn region(&self) -> Region<'_> {
        self.world.terrain.region(Walker::of(self.me.radius), self.me.position)
    }

    /// The nearest enemy that it can get to; failing that a pickup, such as a key; failing that a
    /// zone, such as a door's.
    pub(super) fn errand(
        &self,
        errands: &mut Errands,
        is_wanted: impl Fn(&Actor) -> bool,
    ) -> Option<Vec3> {
        let (world, region) = (self.world, self.region());
        if std::mem::replace(&mut errands.revision, world.storage.revision)
            != world.storage.revision
        {
            errands.visited.clear();
        }
        // A door's zone lies in the door, so it is enough to get beside it.
        let place = |actor: &Actor| {
            let tries = if actor.role == Role::Other { 5 } else { 1 };
            let aside = [[0.0, 0.0], [1.2, 0.0], [-1.2, 0.0], [0.0, 1.2], [0.0, -1.2]]
                .into_iter()
                .take(tries);
            aside
                .map(|it| actor.position + world.plane.lift(it.into()))
                .find(|&it| region.holds(it))
        };
        let is_open = |actor: &Actor, role: Role| {
            actor.role == role
                && match role {
                    Role::Enemy => is_wanted(actor),
                    Role::Pickup => {
                        Cargo::of(actor).is_some_and(|it| world.storage.has_room_for(&it.item))
                    }
                    _ => actor.is_enabled() && !errands.visited.contains(&actor.id),
                }
                && place(actor).is_some()
        };
        let is_kept = |actor: &Actor| {
            actor.id == errands.chosen && !world.terrain.sees(&self.me.body(), &actor.body())
        };
        let found = [Role::Enemy, Role::Pickup, Role::Other].into_iter().find_map(|role| {
            self.nearest(|it| is_kept(it) && is_open(it, role))
                .or_else(|| self.nearest(|it| is_open(it, role)))
        })?;
        let spot = place(found)?;
        errands.chosen = found.id;
        if found.role == Role::Other && (spot - self.me.position).norm() < 1.0 {
            errands.visited.push(found.id);
        }
        Some(spot)
    }

    /// The next corner on the way to a place.
    pub(super) fn corner_towards(&self, place: Vec3) -> Vec2 {
        let (plane, terrain, here) = (self.world.plane, &self.world.terrain, self.me.position);
        let path = [BERTH, 0.0]
            .into_iter()
            .find_map(|more| terrain.path(Walker::of(self.me.radius + more), here, place));
        let ahead =
            path.into_iter().flatten().find(|corner| plane.flatten(corner - here).norm() > 0.5);
        plane.flatten(ahead.unwrap_or(place))
    }

    /// 2D: where it would like to be. None if there are no walls, or if it can fight from here.
    pub(super) fn goal_among_walls(&self, errands: &mut Errands) -> Option<Vec2> {
        let terrain = Some(&self.world.terrain).filter(|it| it.has_walls())?;
        let is_near = |actor: &Actor| {
            self.distance(actor) < ATTENTION && terrain.sees(&self.me.body(), &actor.body())
        };
        if let Some(pickup) = self.pickup().filter(|it| is_near(it)) {
            return Some(self.corner_towards(pickup.position));
        }
        // One that is on the move will come by itself.
        let comes = |actor: &Actor| {
            actor.is_live_enemy() && (actor.velocity.norm() > 0.1 || is_near(actor))
        };
        let place = if self.nearest(comes).is_some() {
            None
        } else {
            self.errand(errands, Actor::is_live_enemy)
        };
        Some(self.corner_towards(place.unwrap_or(self.me.position)))
    }
}
