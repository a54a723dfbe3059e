//! Shares work among the cores, and keeps them fed.

use crate::inventory::Item;
use fyrox::core::parking_lot::Mutex;

/// Below this many actors, waking another thread takes longer than it saves.
const WORTH_SHARING: usize = 2000;

/// Does every job, in no set order. `actors` says how much work there is in all.
///
/// The calling thread works too. With a parallel iterator it would only wait for sleeping threads
/// to wake, which takes as long as stepping a few thousand actors.
pub(crate) fn share<Jobs>(actors: usize, jobs: Jobs, work: impl Fn(Jobs::Item) + Sync)
where
    Jobs: DoubleEndedIterator + Send,
{
    share_in_turn(actors, jobs, |own| own.for_each(&work));
}

/// Like [`share`], but `work` is called once on each thread, and takes that thread's jobs.
pub(crate) fn share_in_turn<Jobs>(
    actors: usize,
    jobs: Jobs,
    work: impl Fn(&mut dyn Iterator<Item = Jobs::Item>) + Sync,
) where
    Jobs: DoubleEndedIterator + Send,
{
    let jobs = Mutex::new(jobs);
    // From both ends, so that each of two cores keeps the same actors in its cache.
    let labour = |worker: usize| {
        let take = if worker.is_multiple_of(2) { Jobs::next } else { Jobs::next_back };
        work(&mut std::iter::from_fn(|| take(&mut jobs.lock())));
    };
    if actors < WORTH_SHARING {
        return labour(0);
    }
    rayon::in_place_scope(|scope| {
        for worker in 1..rayon::current_num_threads().min(1 + actors / WORTH_SHARING) {
            scope.spawn(move |_| labour(worker));
        }
        labour(0);
    });
}

/// Starts to fetch something from memory, which takes longer than stepping several actors.
#[inline(always)]
pub(crate) fn prefetch<T>(_soon_needed: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let start = std::ptr::from_ref(_soon_needed).cast::<i8>();
        // SAFETY: Every x86-64 processor has this instruction, and it is only a hint.
        let fetch = |offset| unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(offset)) };
        (0..size_of::<T>().div_ceil(64)).for_each(|line| fetch(64 * line));
        if size_of::<T>() > 16 {
            fetch(size_of::<T>() - 1);
        }
    }
}

// SAFETY: All that keeps an `Item` from being `Sync` is the `PhantomData<Model>` in its handles to
// prefabs. A handle is an `Arc` round a mutex, through which Fyrox's own threads share assets.
unsafe impl Sync for Item {}
