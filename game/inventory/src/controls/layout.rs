//! Where the slots of one grid are, in points. The engine says where the grid is.

use super::Shows;
use crate::{draw::Rect, items::SlotId, prelude::*};
use std::{ops::Range, sync::Arc};

const SCROLL_BAR: f32 = 14.0;

/// The slots that a grid shows, in order.
#[derive(Clone, Debug)]
pub enum Cells {
    From(Range<usize>),
    /// Those that a search has found.
    Only(Arc<[usize]>),
}

/// One grid.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The container that it shows.
    pub container: usize,
    /// As what.
    pub shows: Shows,
    /// All of its panel, or if it is in none, of itself.
    pub frame: Rect,
    /// The part of the grid that shows.
    pub viewport: Rect,
    /// The whole grid, scrolled.
    pub grid: Rect,
    /// Slots in a row.
    pub columns: usize,
    cells: Cells,
    size: f32,
    pub(crate) gap: f32,
}

impl Layout {
    /// At the origin, and no bigger than `room`.
    pub(super) fn new(
        container: usize,
        shows: Shows,
        cells: Cells,
        columns: usize,
        [size, gap]: [f32; 2],
        room: Vec2,
    ) -> Self {
        let nowhere = Rect::default();
        let mut layout = Self {
            container,
            shows,
            frame: nowhere,
            viewport: nowhere,
            grid: nowhere,
            columns,
            cells,
            size,
            gap,
        };
        let whole = layout.whole();
        let scrolls = whole.x > room.x || whole.y > room.y;
        let view = whole.inf(
            &room
                .add_scalar(if scrolls { -SCROLL_BAR } else { 0.0 })
                .sup(&Vec2::repeat(size + 2.0 * gap)),
        );
        let bars = Vec2::new(f32::from(whole.y > view.y), f32::from(whole.x > view.x)) * SCROLL_BAR;
        (layout.frame.size, layout.viewport.size) = (view + bars, view);
        layout
    }

    /// The same view on other slots, so that a search does not make its panel jump.
    pub(super) fn of(mut self, cells: Cells) -> Self {
        self.cells = cells;
        self.grid.size = self.whole().sup(&self.viewport.size);
        self
    }

    fn whole(&self) -> Vec2 {
        let rows = self.cell_count().div_ceil(self.columns);
        Vec2::new(self.columns as f32, rows as f32).map(|count| count * self.pitch() + self.gap)
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        let [frame, viewport, grid] =
            [self.frame, self.viewport, self.grid].map(|it| it.translate(by));
        Self { frame, viewport, grid, ..self }
    }

    /// The same, scrolled as near to an offset as it can be.
    pub(crate) fn scrolled(mut self, by: Vec2) -> Self {
        self.grid.position = self.viewport.position
            - by.inf(&(self.grid.size - self.viewport.size)).sup(&Vec2::zeros());
        self
    }

    pub(crate) fn cell_count(&self) -> usize {
        match &self.cells {
            Cells::From(range) => range.len(),
            Cells::Only(slots) => slots.len(),
        }
    }

    pub(crate) fn slot_in(&self, cell: usize) -> Option<SlotId> {
        let slot = match &self.cells {
            Cells::From(range) => range.clone().nth(cell)?,
            Cells::Only(slots) => *slots.get(cell)?,
        };
        Some(SlotId { container: self.container, slot })
    }

    pub(crate) fn cell_of(&self, SlotId { container, slot }: SlotId) -> Option<usize> {
        match &self.cells {
            _ if container != self.container => None,
            Cells::From(range) => range.contains(&slot).then(|| slot - range.start),
            Cells::Only(slots) => slots.binary_search(&slot).ok(),
        }
    }

    /// A slot's square, if it is one of these.
    pub fn area_of(&self, slot: SlotId) -> Option<Rect> {
        self.cell_of(slot).map(|cell| self.square(cell))
    }

    fn square(&self, index: usize) -> Rect {
        let cell = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        Rect {
            position: self.grid.position + (cell * self.pitch()).add_scalar(self.gap),
            size: Vec2::repeat(self.size),
        }
    }

    /// Points from one slot to the next.
    pub fn pitch(&self) -> f32 {
        self.size + self.gap
    }

    /// How far the grid is scrolled.
    pub fn scroll(&self) -> Vec2 {
        self.viewport.position - self.grid.position
    }

    /// The track and thumb of the scroll bar for an axis, if it has one.
    pub fn scroll_bar(&self, axis: usize) -> Option<[Rect; 2]> {
        let (view, whole) = (self.viewport.size[axis], self.grid.size[axis]);
        let mut track = self.viewport;
        track.position[1 - axis] += track.size[1 - axis] + 4.0;
        track.size[1 - axis] = SCROLL_BAR - 4.0;
        let mut thumb = track;
        thumb.size[axis] = (view * view / whole).max(24.0);
        thumb.position[axis] += (view - thumb.size[axis]) * self.scroll()[axis] / (whole - view);
        (whole > view).then_some([track, thumb])
    }

    /// The axis whose scroll bar is at a point.
    pub(crate) fn bar_at(&self, point: Vec2) -> Option<usize> {
        (0..2).find(|&axis| {
            self.scroll_bar(axis).is_some_and(|[track, _]| track.inflate(3.0, 3.0).contains(point))
        })
    }

    /// The slots that show, at least in part, with their squares.
    pub fn visible(&self) -> impl Iterator<Item = (SlotId, Rect)> {
        let [first, last] =
            [self.scroll(), self.scroll() + self.viewport.size].map(|edge| self.cell(edge));
        let rows = (first[1]..=last[1]).map(|row| row * self.columns);
        let cells = rows.flat_map(move |row| row + first[0]..=row + last[0]);
        cells.filter_map(|cell| Some((self.slot_in(cell)?, self.square(cell))))
    }

    /// The column and row at a point of the grid. A gap belongs to the nearer slot.
    fn cell(&self, point: Vec2) -> [usize; 2] {
        let cell = point.add_scalar(-self.gap / 2.0) / self.pitch();
        let rows = ((self.grid.h() - self.gap) / self.pitch()).ceil() as usize;
        [(cell.x as usize).min(self.columns - 1), (cell.y as usize).min(rows.saturating_sub(1))]
    }

    /// The slot under a point.
    pub fn slot_at(&self, point: Vec2) -> Option<SlotId> {
        let [column, row] = self.cell(point - self.grid.position);
        self.slot_in(row * self.columns + column).filter(|_| self.viewport.contains(point))
    }
}
