//! What the pointer does in the inventory.

use super::{Drag, Gesture, InventoryWidget, Layout, Response};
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
            Gesture::MovingPanel { container, grip } => {
                _ = self.move_panel(container, pointer - grip, storage)
            }
            Gesture::Scrolling { container, axis } => {
                _ = self.follow_scroll_bar(container, axis, storage)
            }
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
        let Some(layout) = self.layout_under_pointer(storage) else {
            return if self.is_open { Response::Taken } else { Response::Ignored };
        };
        self.panels.sort_by_key(|panel| panel.container == layout.container);
        match (layout.slot_at(self.pointer), button) {
            (Some(slot), MouseButton::Left | MouseButton::Right) => {
                self.press_slot(slot, button, storage)
            }
            (None, MouseButton::Left) => self.press_frame(&layout, storage),
            _ => Response::Taken,
        }
    }

    fn press_slot(&mut self, slot: SlotId, button: MouseButton, storage: &Storage) -> Response {
        if button == MouseButton::Left {
            if self.modifiers.shift {
                return self.transfer(slot);
            }
            let last = self.last_click.replace((slot, 0.0));
            if last.is_some_and(|(last, since)| last == slot && since <= DOUBLE_CLICK) {
                self.last_click = None;
                return Response::Asks(Request::Gather(slot));
            }
        }
        let half = button == MouseButton::Right || self.modifiers.control;
        if let Some(drag) = Drag::of(slot, half, Some(button), storage) {
            self.gesture = Gesture::Pressed { drag, at: self.pointer };
        }
        Response::Taken
    }

    fn press_frame(&mut self, layout: &Layout, storage: &Storage) -> Response {
        let (container, pointer) = (layout.container, self.pointer);
        let on_bar = |&axis: &usize| {
            layout
                .scroll_bar(axis)
                .is_some_and(|[track, _]| track.inflate(3.0, 3.0).contains(pointer))
        };
        match layout.buttons() {
            Some([sort, _]) if sort.contains(pointer) && !storage.is_stall(container) => {
                return Response::Asks(Request::Sort(container));
            }
            Some([_, close]) if close.contains(pointer) => self.close(),
            _ if layout.title.is_some_and(|title| title.contains(pointer)) => {
                self.gesture =
                    Gesture::MovingPanel { container, grip: pointer - layout.frame.position };
            }
            _ => {
                if let Some(axis) = (0..2).find(on_bar) {
                    self.gesture = Gesture::Scrolling { container, axis };
                    self.follow_scroll_bar(container, axis, storage);
                }
            }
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
                Response::Asks(Request::Use(drag.from))
            }
            Gesture::Dragging(drag) => match self.layout_under_pointer(storage) {
                Some(layout) => {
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
            && self.layout_under_pointer(storage).is_none()
    }

    pub(super) fn wheel(&mut self, notches: Vec2, storage: &Storage) -> Response {
        let Some(layout) = self.layout_under_pointer(storage).filter(|_| self.is_open) else {
            return Response::Ignored;
        };
        let sideways = self.modifiers.shift || layout.scroll_bar(1).is_none();
        let notches = if sideways && notches.x == 0.0 { notches.yx() } else { notches };
        if let Some(panel) = self.panel(layout.container) {
            panel.scroll = layout.scroll() - notches * layout.pitch();
        }
        Response::Taken
    }

    fn follow_scroll_bar(
        &mut self,
        container: usize,
        axis: usize,
        storage: &Storage,
    ) -> Option<()> {
        let layout = self.layout_of(container, storage)?;
        let [track, thumb] = layout.scroll_bar(axis)?;
        let along = self.pointer[axis] - track.position[axis] - thumb.size[axis] / 2.0;
        let hidden = layout.grid.size[axis] - track.size[axis];
        self.panel(container)?.scroll[axis] =
            hidden * along / (track.size[axis] - thumb.size[axis]);
        Some(())
    }
}
