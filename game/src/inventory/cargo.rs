//! What a pickup holds, and how it gets to the player.

use super::{ItemKind, Stack, use_item};
use crate::{actor::Cue, pool::Pools, prelude::*};

/// What a pickup holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Cargo {
    /// The items.
    pub stack: Stack,
    /// Whether the player put them down.
    pub is_dropped: bool,
}

impl Component for Cargo {
    const IS_PUBLIC: bool = false;
}

impl Cargo {
    /// Items that the player has not had yet.
    pub fn new(stack: Stack) -> Self {
        Self { stack, is_dropped: false }
    }

    /// What an actor holds.
    pub fn of(actor: &Actor) -> Option<&Stack> {
        actor.get().map(|cargo: &Self| &cargo.stack)
    }
}

/// Gives the player as much as fits of the asker's cargo. An empty pickup goes back to its pool.
#[derive(Clone, Copy, Debug)]
pub struct Collect;

impl CustomEffect for Collect {
    fn apply(&self, apply: &mut Apply) {
        collect(apply);
    }
}

/// Gives the player as much of a stack as fits, and says how many that was.
pub fn give(apply: &mut Apply, stack: &Stack) -> u32 {
    let taken = if stack.item.kind == ItemKind::Instant {
        use_item(apply, stack);
        stack.count
    } else {
        apply.world.storage.collect(stack)
    };
    if taken > 0 {
        apply.events.push(Event::Collected(stack.with_count(taken)));
        apply.cues.extend(stack.item.takes_a_slot().then(|| Cue::Gained(stack.with_count(taken))));
    }
    taken
}

fn collect(apply: &mut Apply) -> Option<()> {
    let pickup = apply.asker;
    let cargo = Cargo::of(apply.pools.get(pickup)?)?.clone();
    let taken = give(apply, &cargo);

    let DroppedStacks(dropped) = apply.world.resource_mut();
    if let Some((_, left)) = dropped.iter_mut().find(|(id, _)| *id == pickup) {
        left.count = left.count.saturating_sub(taken);
    }
    if taken == cargo.count {
        apply.release(pickup);
    } else {
        apply.pools.get_mut(pickup)?.get_mut::<Cargo>()?.stack.count -= taken;
    }
    Some(())
}

/// The pickups that hold what the player put down, and how much of it is left: a resource of the world.
#[derive(Debug, Default)]
pub struct DroppedStacks(pub Vec<(ActorId, Stack)>);

impl DroppedStacks {
    /// Gives back each stack whose pickup has gone, as when its pool recycles it.
    pub fn recover(world: &mut World, pools: &Pools<Actor>) {
        let Self(dropped) = world.resource_mut();
        let gone: Vec<_> =
            dropped.extract_if(.., |(pickup, _)| pools.get(*pickup).is_none()).collect();
        for (_, left) in gone.into_iter().filter(|(_, left)| left.count > 0) {
            world.storage.set_aside(left.item.key(), left.count.into());
            world.storage.settle();
        }
    }
}
