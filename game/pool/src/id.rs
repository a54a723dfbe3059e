//! The names by which live instances and their pools are known.

use std::sync::atomic::{AtomicU32, Ordering};

/// Slots in a page. A page is the share of work that a thread takes at a time.
pub const PAGE: usize = 1 << u8::BITS;

/// One life of one instance. It means nothing once that life is over, in this level or the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId {
    pub(super) slot: u32,
    /// Counts the lives of the whole process. None has 0, so the default id is never live.
    pub(super) generation: u32,
}

impl ActorId {
    #[inline]
    pub(super) fn new(slot: u32) -> Self {
        static LIVES: AtomicU32 = AtomicU32::new(1);
        Self { slot, generation: LIVES.fetch_add(1, Ordering::Relaxed).max(1) }
    }

    /// The id that has this slot and [`Self::generation`].
    #[inline]
    pub fn at(slot: u32, generation: u32) -> Self {
        Self { slot, generation }
    }

    /// Tells it from the other lives of its slot.
    #[inline]
    pub fn generation(self) -> u32 {
        self.generation
    }

    /// A small number that no other live instance has.
    #[inline]
    pub fn slot(self) -> usize {
        self.slot as usize
    }

    /// The [`Page`](crate::Page) that its slot is in.
    #[inline]
    pub fn page(self) -> usize {
        self.slot() / PAGE
    }

    /// Its place in that page.
    #[inline]
    pub fn row(self) -> usize {
        self.slot() % PAGE
    }
}

/// One prefab's pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoolId(pub(super) u32);

impl PoolId {
    /// Its place in the order of making.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
