//! Spares the editor a whole bake after each edit, by bringing the last one up to date.

use super::{Terrain, TerrainSettings};
use crate::prelude::*;
use std::cell::Cell;

/// With more solid nodes changed, it is taken to be another level.
const MOST_CHANGES: usize = 64;

thread_local!(static LAST: Cell<Option<Box<Terrain>>> = const { Cell::new(None) });

impl Terrain {
    /// Like [`Self::of`], but if the last one that this thread has [kept](Self::keep) is of much the
    /// same scene, it bakes only what differs. It is for looking at a level, and not for playing it.
    pub fn reusing(graph: &Graph, settings: TerrainSettings) -> Self {
        if let Some(mut last) = LAST.take().filter(|last| last.settings == settings)
            && last.detail() == last.floors.limits.detail
            && last.find_changes(graph) <= MOST_CHANGES
        {
            last.read(graph, &|node| node.is_globally_enabled());
            return *last;
        }
        let mut new = Self::of(graph, settings);
        new.note_shapes(graph);
        new
    }

    /// Keeps one that [`Self::reusing`] gave, for its next call.
    pub fn keep(self) {
        LAST.set(Some(Box::new(self)));
    }
}
