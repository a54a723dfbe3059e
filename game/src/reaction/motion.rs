//! A dash or a shove that is under way.

use crate::{prelude::*, stats::StatTable};

/// Moves an actor with a `Player` or an `Enemy` script, besides its own walking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    stride: Vec3,
    until: Tick,
}

impl Component for Motion {
    const IS_PUBLIC: bool = false;
}

impl Motion {
    /// Sets an actor going, in place of any motion that it has.
    pub fn start(actor: &mut Actor, by: Vec3, seconds: f32, world: &mut World) {
        let length = ticks(seconds).max(1);
        let (until, table) = (world.tick.saturating_add(length), world.resource_mut::<StatTable>());
        table.motion_until = table.motion_until.max(until);
        actor.set(Self { stride: by / length as f32, until });
        StatTable::mark(actor, world);
    }

    /// Whether any actor has one on this tick.
    #[inline]
    pub fn is_under_way(world: &World) -> bool {
        world.has_modified && world.tick <= StatTable::of(world).motion_until
    }

    /// How far it moves an actor on this tick.
    #[inline]
    pub fn stride(actor: &Actor, world: &World) -> Option<Vec3> {
        let motion = Self::is_under_way(world).then(|| actor.get::<Self>())??;
        (world.tick <= motion.until).then_some(motion.stride)
    }
}
