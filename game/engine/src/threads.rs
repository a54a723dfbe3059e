//! Shares work among the cores, and keeps them fed.

use fyrox::core::{parking_lot::Mutex, task::TaskPool};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::{
    cell::Cell,
    num::NonZeroUsize,
    sync::{Arc, LazyLock},
};

/// Below this many actors, waking another thread takes longer than it saves.
const WORTH_SHARING: usize = 2000;

/// One for each core but the caller's: a spare one is often woken on that core, and waits there
/// while another idles. `EVERSPAWN_THREADS` sets the number of cores.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let chosen = std::env::var("EVERSPAWN_THREADS").ok().and_then(|count| count.parse().ok());
    let cores = chosen.or(std::thread::available_parallelism().ok())?;
    let helpers = NonZeroUsize::new(cores.get() - 1)?;
    ThreadPoolBuilder::new().num_threads(helpers.get()).build().ok()
});

thread_local!(static IS_ALONE: Cell<bool> = const { Cell::new(false) });

/// Makes this thread step its crowds with no help, for when every core has a level of its own.
pub fn work_alone() {
    IS_ALONE.set(true);
}

thread_local!(static LOADERS: Cell<Option<usize>> = const { Cell::new(None) });

/// Gives each engine that this thread starts some threads for loading, and not one for each core.
pub fn limit_loader_threads(threads: usize) {
    LOADERS.set(Some(threads));
}

pub(super) fn task_pool() -> TaskPool {
    LOADERS.get().map_or_else(TaskPool::new, super::private::task_pool)
}

/// The pool, and how many of its threads some actors are worth.
fn helpers_for(actors: usize) -> Option<(&'static ThreadPool, usize)> {
    let pool = (actors >= WORTH_SHARING && !IS_ALONE.get()).then(|| HELPERS.as_ref())??;
    Some((pool, pool.current_num_threads().min(actors / WORTH_SHARING)))
}

/// Keeps the helpers awake until what it gives is dropped. A tick shares out several short jobs, and
/// would wait for a sleeping thread at each.
pub fn rouse_helpers(actors: usize) -> Option<impl Sized> {
    let ((pool, helpers), wanted) = (helpers_for(actors)?, Arc::new(()));
    for _ in 0..helpers {
        let wanted = Arc::downgrade(&wanted);
        pool.spawn(move || {
            while wanted.strong_count() > 0 {
                if rayon::yield_now() != Some(rayon::Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        });
    }
    Some(wanted)
}

/// Does every job, in no set order. `actors` says how much work there is in all.
///
/// The calling thread works too. With a parallel iterator it would only wait for sleeping threads
/// to wake, which takes as long as stepping a few thousand actors.
pub fn share<Jobs>(actors: usize, jobs: Jobs, work: impl Fn(Jobs::Item) + Sync)
where
    Jobs: DoubleEndedIterator + Send,
{
    share_in_turn(actors, jobs, |own| own.for_each(&work));
}

/// Like [`share`], but `work` is called once on each thread, and takes that thread's jobs.
pub fn share_in_turn<Jobs>(
    actors: usize,
    jobs: Jobs,
    work: impl Fn(&mut dyn Iterator<Item = Jobs::Item>) + Sync,
) where
    Jobs: DoubleEndedIterator + Send,
{
    let jobs = Mutex::new(jobs);
    // From both ends, so that each of two cores keeps the same actors in its cache.
    let run_jobs = |worker: usize| {
        let take = if worker.is_multiple_of(2) { Jobs::next } else { Jobs::next_back };
        work(&mut std::iter::from_fn(|| take(&mut jobs.lock())));
    };
    let Some((pool, helpers)) = helpers_for(actors) else { return run_jobs(0) };
    pool.in_place_scope(|scope| {
        // A helper lets go of its copy however it ends.
        let working = Arc::new(());
        for helper in 1..=helpers {
            let working = working.clone();
            scope.spawn(move |_| {
                run_jobs(helper);
                drop(working);
            });
        }
        run_jobs(0);
        // Their last jobs end sooner than this thread could sleep and wake.
        while Arc::strong_count(&working) > 1 {
            std::thread::yield_now();
        }
    });
}
