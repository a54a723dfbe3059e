//! One tick of one page of rows.

use super::{
    Scripts,
    column::{Rows, Turn},
    crowd::{RowSet, prefetch_third},
};
use crate::{
    actor::{Actor, Plane, QueuedEffect, World},
    engine::prefetch_to_write,
    grid::Spots,
    pool::Page,
    prelude::Tick,
};

pub(super) struct Job<'a> {
    pub first_slot: usize,
    pub page: &'a mut Page<Actor>,
    pub scripts: &'a mut Scripts,
    pub spots: &'a mut Spots,
}

impl Job<'_> {
    /// While a row is in the cache, its spot is noted for the next tick. The `next` job is fetched from
    /// memory meanwhile.
    pub fn run(&mut self, next: Option<&mut Job>, world: &World, effects: &mut Vec<QueuedEffect>) {
        let mut next_columns = &mut [][..];
        let next_rows = next.and_then(|next| {
            next_columns = &mut next.scripts.columns;
            next_columns.iter().for_each(|column| prefetch_to_write(&**column));
            next.spots.prefetch();
            next.page.rows.first_chunk()
        });
        let (first_slot, Scripts { columns, spawned, .. }) = (self.first_slot, &mut *self.scripts);
        let Some(rows) = self.page.rows.first_chunk_mut() else { return };
        let (hit, stepped) =
            (sense(rows, next_rows, world.tick.wrapping_sub(1)), RowSet::default());
        let mut turn = Turn { first_slot, rows, spawned, next_rows, hit, stepped, world, effects };
        columns.iter_mut().for_each(|column| column.step(&mut turn));
        next_columns.iter_mut().for_each(|column| column.prefetch());
        let has_new_bodies = match world.plane {
            Plane::Screen => note_spots::<true>(turn.rows, turn.stepped, self.spots),
            Plane::Ground => note_spots::<false>(turn.rows, turn.stepped, self.spots),
        };
        if has_new_bodies {
            self.page.touch_all();
        }
        if !spawned.is_empty() {
            spawned.clear();
        }
    }
}

/// Notes how each has moved, and says which have just been hit.
#[inline(never)]
fn sense(rows: &mut Rows, next_rows: Option<&Rows>, last_tick: Tick) -> RowSet {
    let mut hit = RowSet::default();
    for (row, actor) in rows.iter_mut().enumerate() {
        prefetch_third(next_rows, row, 0);
        if let Some(actor) = actor {
            actor.sense_motion();
            if actor.hurt_at == Some(last_tick) {
                hit.insert(row);
            }
        }
    }
    hit
}

/// Says whether any has become solid, or changed sides. Those that had no full step can only have moved.
#[inline(never)]
fn note_spots<const IS_2D: bool>(rows: &Rows, stepped: RowSet, spots: &mut Spots) -> bool {
    let plane = if IS_2D { Plane::Screen } else { Plane::Ground };
    let mut has_new_bodies = false;
    stepped
        .for_each(|row| has_new_bodies |= spots.set(row, Actor::spot(rows[row].as_ref(), plane)));
    spots.add_up();
    if spots.totals.has_marks() {
        if stepped != RowSet::ALL {
            spots.move_all(|row| Some(plane.flatten(rows[row].as_ref()?.position)));
        }
        if !IS_2D {
            rows.iter().flatten().for_each(|actor| spots.note_height(&actor.body()));
        }
    }
    has_new_bodies
}
