//! Where the panels and their slots are, in points.

use super::{InventoryWidget, Panel};
use crate::{
    draw::Rect,
    items::{Container, SlotId, Storage},
    prelude::*,
};

/// The most slots on the hotbar: one for each of the keys 1 to 9.
pub const HOTBAR: usize = 9;
const TITLE: f32 = 38.0;
const PADDING: f32 = 10.0;
const SCROLL_BAR: f32 = 14.0;
const NARROWEST: f32 = 170.0;
/// Kept free around and between the panels; below them it holds the list of keys.
const MARGIN: f32 = 16.0;
const BOTTOM_MARGIN: f32 = 70.0;

/// A window is smaller than this only while it is minimised.
const LEAST_SCREEN: Vec2 = Vec2::new(640.0, 400.0);

/// One panel, or the hotbar.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The container that it shows.
    pub container: usize,
    /// All of it.
    pub frame: Rect,
    /// Its title bar. The hotbar has none.
    pub title: Option<Rect>,
    /// The part of the grid that shows.
    pub viewport: Rect,
    /// The whole grid, scrolled.
    pub grid: Rect,
    /// Slots in a row.
    pub columns: usize,
    /// Slots in all.
    pub slots: usize,
    size: f32,
    gap: f32,
}

fn grid_size(container: &Container, columns: usize, rows: usize) -> Vec2 {
    Vec2::new(columns as f32, rows as f32)
        .map(|n| n * container.slot_size + (n + 1.0) * container.gap)
}

impl Layout {
    fn hotbar(index: usize, container: &Container, screen: Vec2) -> Self {
        let columns = container.columns.min(HOTBAR).min(container.slots.len()).max(1);
        let shrink = (0.6 * screen.x / grid_size(container, columns, 1).x)
            .min(44.0 / container.slot_size)
            .min(1.0);
        let size = grid_size(container, columns, 1) * shrink;
        let grid = Rect::new((screen.x - size.x) / 2.0, screen.y - size.y - 8.0, size.x, size.y);
        let (size, gap) = (container.slot_size * shrink, container.gap * shrink);
        Self {
            container: index,
            frame: grid,
            title: None,
            viewport: grid,
            grid,
            columns,
            slots: columns,
            size,
            gap,
        }
    }

    /// A panel at the origin, no bigger than `room`.
    fn panel(panel: &Panel, container: &Container, room: Vec2) -> Self {
        let whole = grid_size(container, container.columns, container.rows());
        let border = Vec2::new(2.0 * PADDING, TITLE + 2.0 * PADDING);
        let scrolls = whole.x > room.x - border.x || whole.y > room.y - border.y;
        let view = whole.inf(&(room - border).add_scalar(if scrolls { -SCROLL_BAR } else { 0.0 }));
        let bars = Vec2::new(f32::from(whole.y > view.y), f32::from(whole.x > view.x)) * SCROLL_BAR;
        let size = (view + border + bars).sup(&Vec2::new(NARROWEST, 0.0));
        let viewport = Rect::new((size.x - view.x - bars.x) / 2.0, TITLE + PADDING, view.x, view.y);
        let scroll = panel.scroll.inf(&(whole - view)).sup(&Vec2::zeros());
        Self {
            container: panel.container,
            frame: Rect::new(0.0, 0.0, size.x, size.y),
            title: Some(Rect::new(0.0, 0.0, size.x, TITLE)),
            viewport,
            grid: Rect { position: viewport.position - scroll, size: whole },
            columns: container.columns,
            slots: container.slots.len(),
            size: container.slot_size,
            gap: container.gap,
        }
    }

    fn at(self, corner: Vec2) -> Self {
        let [frame, viewport, grid] =
            [self.frame, self.viewport, self.grid].map(|part| part.translate(corner));
        Self {
            frame,
            viewport,
            grid,
            title: self.title.map(|title| title.translate(corner)),
            ..self
        }
    }

    /// A slot's square.
    pub fn slot(&self, index: usize) -> Rect {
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

    /// The sort button and the close button.
    pub fn buttons(&self) -> Option<[Rect; 2]> {
        let title = self.title?;
        Some(
            [66.0, 34.0]
                .map(|back| Rect::new(title.x() + title.w() - back, title.y() + 5.0, 28.0, 28.0)),
        )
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

    /// The slots that show, at least in part.
    pub fn visible(&self) -> impl Iterator<Item = usize> {
        let [first, last] =
            [self.scroll(), self.scroll() + self.viewport.size].map(|edge| self.cell(edge));
        let rows = (first[1]..=last[1]).map(|row| row * self.columns);
        rows.flat_map(move |row| row + first[0]..=row + last[0]).filter(|&slot| slot < self.slots)
    }

    /// The column and row at a point of the grid. A gap belongs to the nearer slot.
    fn cell(&self, point: Vec2) -> [usize; 2] {
        let cell = point.add_scalar(-self.gap / 2.0) / self.pitch();
        [
            (cell.x as usize).min(self.columns - 1),
            (cell.y as usize).min(self.slots.saturating_sub(1) / self.columns),
        ]
    }

    /// The slot under a point.
    pub fn slot_at(&self, point: Vec2) -> Option<SlotId> {
        let [column, row] = self.cell(point - self.grid.position);
        let slot = row * self.columns + column;
        (self.viewport.contains(point) && slot < self.slots)
            .then_some(SlotId { container: self.container, slot })
    }
}

impl InventoryWidget {
    pub(super) fn screen(&self) -> Rect {
        Rect { position: Vec2::zeros(), size: self.window / self.scale }
    }

    /// What is shown, the topmost last.
    pub fn layouts(&self, storage: &Storage) -> Vec<Layout> {
        let screen = self.screen().size.sup(&LEAST_SCREEN);
        if !self.is_open {
            return storage
                .bag()
                .map(|bag| Layout::hotbar(bag, &storage.containers[bag], screen))
                .into_iter()
                .collect();
        }
        let shown: Vec<_> = (self.panels.iter())
            .filter_map(|panel| Some((panel, storage.containers.get(panel.container)?)))
            .collect();
        let gaps = MARGIN * shown.len().saturating_sub(1) as f32;
        let room = screen - Vec2::new(2.0 * MARGIN + gaps, MARGIN + BOTTOM_MARGIN);
        // Each may have half of the width, and whatever the other leaves of its half.
        let half = Vec2::new(room.x / 2.0, room.y);
        let needs: Vec<_> =
            shown.iter().map(|(panel, held)| Layout::panel(panel, held, half).frame.w()).collect();
        let sized: Vec<_> = (shown.iter().zip(&needs))
            .map(|((panel, held), own)| {
                Layout::panel(panel, held, room - Vec2::x() * (needs.iter().sum::<f32>() - own))
            })
            .collect();

        let width = sized.iter().map(|layout| layout.frame.w()).sum::<f32>() + gaps;
        let top = MARGIN
            + (room.y - sized.iter().map(|layout| layout.frame.h()).fold(0.0, f32::max)) / 2.0;
        let place = |(layout, (panel, _)): (&Layout, &(&Panel, _))| {
            let is_left = Some(layout.container) == storage.bag();
            let left =
                (screen.x - width) / 2.0 + if is_left { 0.0 } else { width - layout.frame.w() };
            let corner = (Vec2::new(left, top) + panel.moved)
                .inf(&(screen - layout.frame.size))
                .sup(&Vec2::zeros());
            layout.at(corner)
        };
        sized.iter().zip(&shown).map(place).collect()
    }

    pub(super) fn layout_of(&self, container: usize, storage: &Storage) -> Option<Layout> {
        self.layouts(storage).into_iter().find(|layout| layout.container == container)
    }

    pub(super) fn layout_under_pointer(&self, storage: &Storage) -> Option<Layout> {
        self.layouts(storage).into_iter().rfind(|layout| layout.frame.contains(self.pointer))
    }

    /// The slot that the keys or the pointer are on.
    pub(super) fn target(&self, storage: &Storage) -> Option<SlotId> {
        self.cursor.or_else(|| self.layout_under_pointer(storage)?.slot_at(self.pointer))
    }

    /// Moves a panel as far towards a corner as the window allows.
    pub(super) fn move_panel(
        &mut self,
        container: usize,
        corner: Vec2,
        storage: &Storage,
    ) -> Option<()> {
        self.panel(container)?.moved = Vec2::zeros();
        let home = self.layout_of(container, storage)?.frame.position;
        self.panel(container)?.moved = corner - home;
        Some(())
    }
}
