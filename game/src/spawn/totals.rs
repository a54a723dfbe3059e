//! What all the Spawners of a level come to.

use crate::{prelude::*, world::Circle};
use fyrox::fxhash::FxHashSet;
use std::sync::LazyLock;

/// A place that a Spawner keeps filled with enemies.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// Where it is.
    pub circle: Circle,
    /// Whether it has ever been emptied.
    pub cleared: bool,
}

/// Whether an actor's Spawners have more to bring in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Busy {
    pub is_busy: bool,
    /// The last tick on which one of them had.
    pub busy_at: Tick,
}

impl Component for Busy {}

/// Which place in its owner's habitat an actor fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Post(pub u32);

impl Component for Post {}

/// The state of a level's Spawners: a resource of the world.
#[derive(Debug, Default)]
pub struct Spawners {
    /// The wave or stage under way; 0 before the first.
    pub wave: u32,
    /// The number of the last wave; 0 if the level has none.
    pub last_wave: u32,
    /// How many have more to spawn.
    pub busy: u32,
    /// The areas of all their habitats.
    pub areas: Vec<Area>,
    /// The owner and post of each live actor that has one.
    pub(super) filled_posts: FxHashSet<(ActorId, u32)>,
}

impl Spawners {
    /// Those of a level.
    pub fn of(world: &World) -> &Self {
        static NONE: LazyLock<Spawners> = LazyLock::new(Spawners::default);
        world.resource().unwrap_or_else(|| LazyLock::force(&NONE))
    }

    /// Counts who is busy and which posts are filled. Call it before the rules step.
    pub fn count(world: &mut World) {
        let mut own = std::mem::take(world.resource_mut::<Self>());
        own.busy = world.all::<Busy>().filter(|(_, busy)| busy.is_busy).count() as u32;
        own.filled_posts.clear();
        own.filled_posts.extend(world.all().map(|(actor, &Post(post))| (actor.owner, post)));
        *world.resource_mut() = own;
    }
}
