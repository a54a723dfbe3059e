//! What the keys do in the inventory.

use super::{Drag, Gesture, InventoryWidget, Response, layout::HOTBAR};
use crate::{
    input::Key,
    input::arrow,
    items::{Request, SlotId, Storage},
    prelude::*,
};
use fyrox::gui::message::KeyCode;

/// Points that a panel moves for each press of an arrow with Ctrl.
const NUDGE: f32 = 20.0;

impl InventoryWidget {
    pub(super) fn key(&mut self, key: KeyCode, storage: &Storage) -> Response {
        if let (Some(slot), Some(container)) = (Key::Board(key).digit(), storage.bag()) {
            // In a shop, using is selling.
            let is_on_hotbar = slot < storage.containers[container].columns.min(HOTBAR)
                && !self.is_shopping(storage);
            return if is_on_hotbar {
                Response::Asks(Request::Use(SlotId { container, slot }))
            } else {
                Response::Taken
            };
        }
        match key {
            KeyCode::Escape if !matches!(self.gesture, Gesture::None) => self.cancel(),
            KeyCode::Escape if self.is_open => self.close(),
            _ if self.is_open => {
                return self.key_in_panel(key, storage).unwrap_or(Response::Ignored);
            }
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn key_in_panel(&mut self, key: KeyCode, storage: &Storage) -> Option<Response> {
        let (first, way) = (self.first_slot(storage)?, arrow(Key::Board(key)));
        let target = self.target(storage);
        let at = target.unwrap_or(first);
        let carried =
            if let Gesture::Dragging(drag) = &self.gesture { Some(drag.clone()) } else { None };
        let response = match (key, carried) {
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, Some(drag)) => {
                self.cancel();
                target.map_or(Response::Taken, |to| drag.land(to))
            }
            (KeyCode::KeyQ | KeyCode::Delete, Some(Drag { from, count, .. })) => {
                self.cancel();
                Response::Asks(Request::Drop { from, count })
            }
            (KeyCode::KeyR, None) => Response::Asks(Request::Sort(at.container)),
            (KeyCode::KeyU, None) => Response::Asks(Request::Use(target?)),
            (KeyCode::KeyG, None) => Response::Asks(Request::Gather(target?)),
            (KeyCode::KeyQ | KeyCode::Delete, None) => {
                Response::Asks(Request::Drop { from: target?, count: u32::MAX })
            }
            (KeyCode::Enter | KeyCode::NumpadEnter, None) if self.modifiers.shift => {
                self.transfer(target?)
            }
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space | KeyCode::KeyH, None) => {
                self.cursor = Some(at);
                self.gesture = Drag::of(at, key == KeyCode::KeyH, None, storage)
                    .map_or(Gesture::None, Gesture::Dragging);
                Response::Taken
            }
            (KeyCode::Tab, _) => {
                let other = self.panels.iter().find(|panel| panel.container != at.container)?;
                self.select(SlotId { container: other.container, slot: 0 }, storage)?
            }
            (KeyCode::PageUp, _) => self.step(at, Vec2::new(0.0, 8.0), storage)?,
            (KeyCode::PageDown, _) => self.step(at, Vec2::new(0.0, -8.0), storage)?,
            _ if self.modifiers.control => {
                let by = way?.component_mul(&Vec2::new(NUDGE, -NUDGE));
                self.move_panel(
                    at.container,
                    self.layout_of(at.container, storage)?.frame.position + by,
                    storage,
                );
                Response::Taken
            }
            _ => self.step(at, way? * f32::from(target.is_some()), storage)?,
        };
        Some(response)
    }

    /// Moves the cursor by (right, up). Off the side of a panel it goes to the one beside it.
    fn step(&mut self, from: SlotId, by: Vec2, storage: &Storage) -> Option<Response> {
        let mut layout = self.layout_of(from.container, storage)?;
        let mut column = (from.slot % layout.columns) as f32 + by.x;
        let mut row = (from.slot / layout.columns) as f32 - by.y;
        let is_beside = |other: &super::Layout| (other.frame.x() - layout.frame.x()) * by.x > 0.0;
        if !(0.0..layout.columns as f32).contains(&column)
            && let Some(other) = self.layouts(storage).into_iter().find(is_beside)
        {
            row = (row * layout.pitch() / other.pitch()).floor();
            (layout, column) = (other, if by.x > 0.0 { 0.0 } else { f32::MAX });
        }
        let last = layout.slots.checked_sub(1)?;
        let slot = (row as usize).min(last / layout.columns) * layout.columns
            + (column as usize).min(layout.columns - 1);
        self.select(SlotId { container: layout.container, slot: slot.min(last) }, storage)
    }

    /// Puts the cursor on a slot and scrolls it into view.
    fn select(&mut self, id: SlotId, storage: &Storage) -> Option<Response> {
        let layout = self.layout_of(id.container, storage)?;
        let gap = storage.containers[id.container].gap;
        let slot = layout.slot(id.slot).inflate(gap, gap).translate(-layout.grid.position);
        let least = slot.position + slot.size - layout.viewport.size;
        self.panel(id.container)?.scroll = layout.scroll().sup(&least).inf(&slot.position);
        self.panels.sort_by_key(|panel| panel.container == id.container);
        self.cursor = Some(id);
        Some(Response::Taken)
    }
}
