//! What follows the pointer and the keys: the mark on a slot, a stack on its way, and the tooltip.

use super::{Gesture, InventoryWidget, Part, page::set_visible};
use crate::{
    controls::{
        self, GridSettings, ItemTooltip, Layout, Lifted, SlotStyle, font_or, paint_ring,
        paint_stack,
    },
    draw::*,
    items::{SlotId, Storage},
    prelude::*,
};
use fyrox::gui::UserInterface;

impl InventoryWidget {
    pub(super) fn lifted(&self) -> Lifted {
        let Gesture::Dragging(drag) = &self.gesture else { return None };
        Some((drag.from, drag.count))
    }

    /// A slot's square, the part of its grid that shows, and that grid's style.
    fn place_of<'a>(
        &self,
        slot: SlotId,
        ui: &'a UserInterface,
        storage: &Storage,
    ) -> Option<(Rect, Rect, &'a SlotStyle)> {
        let (view, layout) = self.grid_with(slot, storage)?;
        Some((
            layout.area_of(slot)?,
            layout.viewport,
            GridSettings::of(&ui[self.page.views[view].control])?.style,
        ))
    }

    /// These have a layer of their own, so that a move of the pointer draws no grid again.
    pub(super) fn paint_marks(
        &self,
        ui: &UserInterface,
        theme: &Theme,
        storage: &Storage,
    ) -> Vec<Shape> {
        let (mut paint, mut anchor) = (Painter::new(theme, self.window), self.pointer);
        let chosen = self.hotbar_choice(storage).filter(|_| self.uses_pad && !self.is_open);
        if let Some((area, _, style)) = chosen.and_then(|slot| self.place_of(slot, ui, storage)) {
            paint_ring(&mut paint, area, style, style.highlight);
        }
        let target =
            self.target(storage).and_then(|id| Some((id, self.place_of(id, ui, storage)?)));
        if let Some((id, (area, viewport, style))) = target {
            let light = match self.lifted() {
                Some((from, count)) if storage.can_move(from, id, count) => LIME,
                Some((from, _)) if from != id => RED,
                _ => style.highlight,
            };
            paint.clip(viewport.inflate(1.0, 1.0));
            paint_ring(&mut paint, area, style, light);
            paint.clip(paint.screen);
            if self.cursor.is_some() {
                anchor = area.center() + Vec2::new(10.0, -14.0);
            }
        } else if let Some((view, _)) = self.grid_under_pointer(storage) {
            let buttons =
                [Part::Sort, Part::Close].into_iter().filter_map(|it| self.part_of(view, it));
            buttons
                .filter(|it| it.contains(self.pointer))
                .for_each(|it| paint.fill(it, 6.0, WHITE.with_new_alpha(70)));
        }

        if let Some((from, count)) = self.lifted()
            && let Some((stack, (area, _, style))) =
                storage.stack(from).zip(self.place_of(from, ui, storage))
        {
            let size = area.w().min(64.0) * 1.15;
            let count = if storage.is_stall(from.container) { 1 } else { count.min(stack.count) };
            paint_stack(
                &mut paint,
                around(anchor, size, size),
                style,
                &stack.with_count(count),
                255,
            );
            if target.is_none()
                && self.is_over_the_world(storage)
                && storage.is_owned(from.container)
            {
                let label = around(anchor + Vec2::y() * size * 0.7, 80.0, 20.0);
                paint.text(label, "Drop", TextStyle::of(16.0).light(style.highlight));
            }
        }
        paint.shapes
    }

    pub(super) fn fill_tooltip(&self, ui: &mut UserInterface, theme: &Theme, storage: &Storage) {
        let shows = self.try_tooltip(ui, theme, storage).is_some();
        set_visible(ui, self.page.tooltip, shows);
    }

    fn try_tooltip(&self, ui: &mut UserInterface, theme: &Theme, storage: &Storage) -> Option<()> {
        let id = self.target(storage).filter(|_| !self.is_dragging())?;
        let (tooltip, (_, layout)) = (
            ui.try_get_node(self.page.tooltip).ok()?.cast::<ItemTooltip>()?,
            self.grid_with(id, storage)?,
        );
        let picture =
            tooltip.paint(&self.describe(id, storage)?, font_or(&tooltip.font, &theme.font));
        let (slot, size, screen) =
            (layout.area_of(id)?, picture.size, self.screen().size.add_scalar(-4.0));
        // In a shop it keeps to one place, where it hides no ware.
        let stall = self.shown(storage).map(|(_, it)| it).find(|it| storage.is_stall(it.container));
        let is_low = |anchor: &Rect| anchor.y() + anchor.h() + 6.0 + size.y > screen.y;
        let at_the_right =
            |it: Layout| it.frame.translate(Vec2::x() * (it.frame.w() - size.x + 40.0).max(0.0));
        let anchor = stall.map(at_the_right).filter(|it| !is_low(it)).unwrap_or(slot);
        let corner = if !is_low(&anchor) {
            anchor.position + Vec2::y() * (anchor.h() + 6.0)
        } else if slot.y() > size.y + 10.0 {
            slot.position - Vec2::y() * (size.y + 6.0)
        } else if slot.x() > size.x + 10.0 {
            slot.position - Vec2::x() * (size.x + 6.0)
        } else {
            slot.position + Vec2::x() * (slot.w() + 6.0)
        };
        let follows = tooltip.follows;
        controls::show(self.page.tooltip, picture, ui);
        set_visible(ui, self.page.tooltip, true);
        if follows {
            self.move_tooltip(corner.inf(&(screen - size)).sup(&Vec2::repeat(4.0)), ui);
        }
        Some(())
    }
}
