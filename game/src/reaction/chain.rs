//! Keeps count of prefabs that spawn themselves, directly or through others, and stops a runaway.

use super::Reactor;
use crate::{pool::PoolId, prelude::*};
use smallvec::SmallVec;
use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

/// The most times that one chain may come back to a prefab that it has been through.
const MOST_REPEATS: u32 = 1000;
/// The most that all chains together may do so on one tick.
const MOST_REPEATS_A_TICK: u32 = 10_000;

/// Where an actor came from, if a reaction spawned it or one of those before it.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// How many times a prefab has come up again on the way to this actor.
    pub generation: u32,
    /// The serial numbers of those that earlier generations hit.
    pub struck: Vec<u64>,
    /// Each prefab on the way, once, with the latest last.
    pools: SmallVec<PoolId, 4>,
    /// All branches share this count.
    repeats: Arc<AtomicU32>,
}

impl PartialEq for Chain {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.repeats, &other.repeats) && self.generation == other.generation
    }
}

impl Component for Chain {
    const IS_PUBLIC: bool = false;
}

impl From<Option<PoolId>> for Chain {
    fn from(first: Option<PoolId>) -> Self {
        Self { pools: first.into_iter().collect(), ..Self::default() }
    }
}

impl Chain {
    /// That of what is spawned next, after hitting `other`. None if the chain has met its limit.
    pub(super) fn next(mut self, pool: PoolId, other: ActorId, apply: &mut Apply) -> Option<Self> {
        let Some(first) = self.pools.iter().position(|&own| own == pool) else {
            self.pools.push(pool);
            return Some(Self { generation: 0, struck: Vec::new(), ..self });
        };
        let reactor = Reactor::of_mut(apply.world);
        if reactor.runaways.contains(&pool) {
            return None;
        }

        // So each of a turret's shots is a chain of its own.
        if self.generation == 0 {
            self.repeats = Arc::default();
        }
        reactor.repeats += 1;
        if self.repeats.fetch_add(1, Ordering::Relaxed) >= MOST_REPEATS
            || reactor.repeats > MOST_REPEATS_A_TICK
        {
            let ring = &self.pools[first..];
            reactor.runaways.extend(ring);
            let names: Vec<_> =
                ring[1..].iter().chain([&pool]).map(|&it| apply.pools.name(it)).collect();
            apply.errors.push(format!(
                "{} spawns {}, without end. That chain is stopped: it may repeat {MOST_REPEATS} times, and all chains \
                 {MOST_REPEATS_A_TICK} times on one tick",
                apply.pools.name(pool),
                names.join(", which spawns "),
            ));
            return None;
        }
        self.pools[first..].rotate_left(1);
        self.generation += 1;
        self.struck.extend(apply.pools.get(other).map(|other| other.serial));
        Some(self)
    }
}
