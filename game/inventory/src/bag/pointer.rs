//! What the pointer does in the inventory.

use super::{Drag, Gesture, InventoryWidget, Layout, Part, Response};
use crate::{
    items::{Request, SlotId, Storage},
    prelude::*,
};
use fyrox::gui::message::MouseButton;

/// Points that the pointer must move for a press to become a drag.
const DRAG_DISTANCE: f32 = 5.0;
/// The most seconds between the clicks of a double click.
const DOUBLE_CLICK: f32 = 0.4;

impl InventoryWidget {
    pub(super) fn point(&mut self, pointer: Vec2, storage: &Storage) -> Response {
        self.pointer = pointer;
        match self.gesture.clone() {
            Gesture::Pressed { drag, at } if (pointer - at).norm() > DRAG_DISTANCE => {
                (self.gesture, self.last_click) = (Gesture::Dragging(drag), None);
            }
            Gesture::MovingPanel { view, grip } => self.move_panel(view, pointer - grip),
            Gesture::Scrolling { view, axis } => _ = self.follow_scroll_bar(view, axis, storage),
            Gesture::Dragging(Drag { button: None, .. }) => return Response::Ignored,
            _ => {}
        }
        self.cursor = None;
        Response::Ignored
    }

    pub(super) fn press(&mut self, button: MouseButton, storage: &Storage) -> Response {
        if !matches!(std::mem::take(&mut self.gesture), Gesture::None) {
            return Response::Taken;
        }
        self.cursor = None;
        let Some((view, layout)) = self.grid_under_pointer(storage) else {
            return if self.is_open { Response::Taken } else { Response::Ignored };
        };
        match (layout.slot_at(self.pointer), button) {
            (Some(slot), MouseButton::Left | MouseButton::Right) => {
                self.press_slot(slot, button, storage)
            }
            (None, MouseButton::Left) => self.press_frame(view, &layout, storage),
            _ => Response::Taken,
        }
    }

    fn press_slot(&mut self, slot: SlotId, button: MouseButton, storage: &Storage) -> Response {
        if button == MouseButton::Left {
            if self.modifiers.shift {
                return self.transfer(slot, storage);
            }
            let last = self.last_click.replace((slot, 0.0));
            if last.is_some_and(|(last, since)| last == slot && since <= DOUBLE_CLICK) {
                self.last_click = None;
                return self.gather(slot, storage);
            }
        }
        let half = button == MouseButton::Right || self.modifiers.control;
        if let Some(drag) = Drag::of(slot, half, Some(button), storage) {
            self.gesture = Gesture::Pressed { drag, at: self.pointer };
        }
        Response::Taken
    }

    fn press_frame(&mut self, view: usize, layout: &Layout, storage: &Storage) -> Response {
        let is_pressed =
            |part: &Part| self.part_of(view, *part).is_some_and(|it| it.contains(self.pointer));
        match (
            [Part::Sort, Part::Close, Part::TitleBar].into_iter().find(is_pressed),
            layout.bar_at(self.pointer),
        ) {
            (Some(Part::Sort), _) => {
                // A panel may hold the equipment too, which is never sorted.
                let beside =
                    self.shown(storage).map(|(_, it)| it).filter(|it| it.frame == layout.frame);
                return beside
                    .max_by_key(Layout::cell_count)
                    .map_or(Response::Taken, |it| Response::Asks(Request::Sort(it.container)));
            }
            (Some(Part::Close), _) => self.close(),
            (Some(Part::TitleBar), _) => {
                self.gesture =
                    Gesture::MovingPanel { view, grip: self.pointer - layout.frame.position }
            }
            (None, Some(axis)) => {
                self.gesture = Gesture::Scrolling { view, axis };
                self.follow_scroll_bar(view, axis, storage);
            }
            (None, None) => {}
        }
        Response::Taken
    }

    pub(super) fn release(&mut self, button: MouseButton, storage: &Storage) -> Response {
        match std::mem::take(&mut self.gesture) {
            Gesture::Pressed { drag, .. } | Gesture::Dragging(drag)
                if drag.button != Some(button) =>
            {
                self.gesture = Gesture::Dragging(drag);
                Response::Ignored
            }
            Gesture::Pressed { drag, .. } if button == MouseButton::Right => {
                self.activate(drag.from, storage)
            }
            Gesture::Dragging(drag) => match self.grid_under_pointer(storage) {
                Some((_, layout)) => {
                    layout.slot_at(self.pointer).map_or(Response::Taken, |to| drag.land(to))
                }
                None if self.is_over_the_world(storage) => {
                    Response::Asks(Request::Drop { from: drag.from, count: drag.count })
                }
                None => Response::Taken,
            },
            _ => Response::Ignored,
        }
    }

    /// Whether letting go now would put a stack on the ground. From the hotbar it never does: that
    /// would be too easy to do by mistake in a fight.
    pub(super) fn is_over_the_world(&self, storage: &Storage) -> bool {
        self.is_open
            && !self.is_shopping(storage)
            && self.screen().contains(self.pointer)
            && !self.is_over_a_panel(storage)
    }

    pub(super) fn wheel(&mut self, notches: Vec2, storage: &Storage) -> Response {
        let Some((view, layout)) = self.grid_under_pointer(storage).filter(|_| self.is_open) else {
            return Response::Ignored;
        };
        let sideways = self.modifiers.shift || layout.scroll_bar(1).is_none();
        let notches = if sideways && notches.x == 0.0 { notches.yx() } else { notches };
        self.page.views[view].scroll = layout.scroll() - notches * layout.pitch();
        Response::Taken
    }

    fn follow_scroll_bar(&mut self, view: usize, axis: usize, storage: &Storage) -> Option<()> {
        let (_, layout) = self.shown(storage).find(|(own, _)| *own == view)?;
        let [track, thumb] = layout.scroll_bar(axis)?;
        let along = self.pointer[axis] - track.position[axis] - thumb.size[axis] / 2.0;
        let hidden = layout.grid.size[axis] - track.size[axis];
        self.page.views[view].scroll[axis] = hidden * along / (track.size[axis] - thumb.size[axis]);
        Some(())
    }
}
