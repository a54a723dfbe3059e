//! Batched pools: the same prefabs and rules, with a row for each instance in place of a node.

mod blueprint;
mod column;
mod crowd;
mod draw;
mod job;
mod lanes;
mod model;
mod sprite;

pub(crate) use blueprint::Blueprint;
pub use column::{Batchable, Column, Move, PerRow, new_column};
pub use crowd::{Crowd, Lone, PageOf, Stride};
pub use draw::View;
pub use lanes::{Lane, Lanes, List};

use crate::{
    actor::{Actor, Hit, QueuedEffect, Team, World},
    engine::{render::Instance, share_in_turn},
    grid::Spots,
    pool::{ActorId, PAGE, PoolId, Pools},
    prelude::*,
};
use draw::Canvas;
use fyrox::core::parking_lot::Mutex;
use job::Job;

/// No more rows than this stay in the cache from one tick to the next.
const CACHED_ROWS: usize = 30_000;

#[derive(Debug)]
struct Batch {
    blueprint: Blueprint,
    /// Made for the first frame, so a playtest has none.
    canvas: Option<Canvas>,
    /// Whether its scripts are known to have no `on_hit`.
    ignores_hits: bool,
}

/// What the scripts keep for one page of the pools.
#[derive(Debug, Default)]
struct Scripts {
    columns: Vec<Box<dyn Column>>,
    /// The rows whose states are still those of their last lives.
    spawned: Vec<u8>,
    /// Those that were last in view, by level of detail.
    seen: [Vec<Instance>; 2],
}

/// The scripts and sprites of a level's batched pools.
#[derive(Debug, Default)]
pub(crate) struct Batches {
    by_pool: Vec<Option<Batch>>,
    pages: Vec<Scripts>,
}

impl Batches {
    /// Gives a pool its first blueprint or a new one. Its live rows keep their state.
    pub fn adopt(&mut self, pool: PoolId, new: Blueprint, pools: &Pools<Actor>, graph: &mut Graph) {
        for scripts in Self::pages_of(&mut self.pages, pool, pools) {
            let mut old = std::mem::replace(&mut scripts.columns, new.columns_for_a_page());
            for column in &mut scripts.columns {
                let taken = old.iter_mut().position(|old| column.inherit(&mut **old));
                if let Some(index) = taken {
                    old.remove(index);
                }
            }
        }
        self.by_pool.resize_with(self.by_pool.len().max(pool.index() + 1), || None);
        let old = self.by_pool[pool.index()].replace(Batch {
            blueprint: new,
            canvas: None,
            ignores_hits: false,
        });
        if let Some(canvas) = old.and_then(|old| old.canvas)
            && graph.is_valid_handle(canvas.node)
        {
            graph.remove_node(canvas.node);
        }
    }

    /// None for a pool of nodes.
    #[inline]
    pub fn blueprint(&self, pool: PoolId) -> Option<&Blueprint> {
        Some(&self.by_pool.get(pool.index())?.as_ref()?.blueprint)
    }

    /// Gives a row that has just been spawned fresh scripts.
    #[inline]
    pub fn reset(&mut self, pool: PoolId, id: ActorId) {
        if self.pages.len() <= id.page() {
            self.pages.resize_with(id.page() + 1, Scripts::default);
        }
        let Scripts { columns, spawned, .. } = &mut self.pages[id.page()];
        if columns.is_empty() {
            let batch = self.by_pool[pool.index()].iter();
            columns.extend(batch.flat_map(|batch| batch.blueprint.columns_for_a_page()));
        }
        spawned.push(id.row() as u8);
    }

    /// Whether no script of a pool needs to see a hit.
    #[inline]
    pub fn ignores_hits(&self, pool: PoolId) -> bool {
        self.by_pool[pool.index()].as_ref().is_none_or(|batch| batch.ignores_hits)
    }

    /// Shows a hit to each script of a row.
    pub fn hit(&mut self, pool: PoolId, hit: &mut Hit, row: &mut Actor, world: &World) {
        let Scripts { columns, spawned, .. } = &mut self.pages[row.id.page()];
        let mut listens = false;
        for column in columns {
            // The row may have been spawned on this very tick.
            column.reset(spawned);
            listens |= column.hit(hit, row, world);
        }
        spawned.clear();
        if let Some(batch) = &mut self.by_pool[pool.index()] {
            batch.ignores_hits = !listens;
        }
    }

    /// Plays one tick of every row, and adds what they ask for to `effects`. While a row is in the
    /// cache, its spot is noted for the next tick.
    pub fn step(
        &mut self,
        pools: &mut Pools<Actor>,
        spots: &mut [Spots],
        world: &World,
        effects: &mut Vec<QueuedEffect>,
    ) {
        let pages = pools.pages_mut().iter_mut().zip(&mut self.pages).zip(spots).enumerate();
        let mut jobs: Vec<_> = pages
            .filter(|(_, ((page, _), _))| page.batch.is_some() && page.live > 0)
            .map(|(index, ((page, scripts), spots))| Job {
                first_slot: index * PAGE,
                page,
                scripts,
                spots,
            })
            .collect();
        // This thread takes from the front. Bullets come and go most, and it is the one that sees to that.
        jobs.sort_by_key(|job| job.spots.totals.has_bodies(Team::Foe));
        let actors = jobs.iter().map(|job| job.page.live as usize).sum();
        let all_effects = Mutex::new(effects);
        share_in_turn(actors, jobs.iter_mut(), |own| {
            let (mut next, effects) = (own.next(), &mut Vec::new());
            while let Some(job) = next.take() {
                if actors > CACHED_ROWS {
                    next = own.next();
                }
                job.run(next.as_deref_mut(), world, effects);
                next = next.or_else(|| own.next());
            }
            // That leaves the level only runs to merge.
            effects.sort_by_key(|(serial, ..)| *serial);
            all_effects.lock().append(effects);
        });
    }

    /// Each copy of one of a pool's scripts.
    pub fn scripts<'a, S: ScriptTrait>(
        &'a mut self,
        pool: PoolId,
        pools: &'a Pools<Actor>,
    ) -> impl Iterator<Item = &'a mut S> {
        let columns = Self::pages_of(&mut self.pages, pool, pools).flat_map(|it| &mut it.columns);
        columns.filter_map(|column| column.script().downcast_mut())
    }

    fn pages_of<'a>(
        pages: &'a mut [Scripts],
        pool: PoolId,
        pools: &'a Pools<Actor>,
    ) -> impl Iterator<Item = &'a mut Scripts> {
        let pages = pages.iter_mut().zip(pools.pages());
        pages.filter(move |(_, page)| page.batch == Some(pool)).map(|(scripts, _)| scripts)
    }
}
