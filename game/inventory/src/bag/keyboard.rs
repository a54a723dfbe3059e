//! What the keys do in the inventory.

use super::{Drag, Gesture, InventoryWidget, Response};
use crate::{
    controls::{HOTBAR, Layout},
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
        if self.is_typing {
            if matches!(key, KeyCode::Escape | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Tab)
            {
                self.stop_typing();
            }
            return Response::Taken;
        }
        if let (Some(slot), Some(container)) = (Key::Board(key).digit(), storage.bag()) {
            // In a shop, using is selling.
            let is_on_hotbar = slot < storage.containers[container].columns.min(HOTBAR)
                && !self.is_shopping(storage);
            return if is_on_hotbar {
                self.activate(SlotId { container, slot }, storage)
            } else {
                Response::Taken
            };
        }
        match key {
            KeyCode::Escape if !matches!(self.gesture, Gesture::None) => self.cancel(),
            KeyCode::Escape if self.is_open => self.close(),
            KeyCode::KeyF | KeyCode::Slash if self.is_open => self.wants_to_type = Some(true),
            _ if self.is_open => {
                return self.key_in_panel(key, storage).unwrap_or(Response::Ignored);
            }
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn key_in_panel(&mut self, key: KeyCode, storage: &Storage) -> Option<Response> {
        let firsts = self.first_slots(storage);
        let (first, way) = (*firsts.first()?, arrow(Key::Board(key)));
        let target = self.target(storage).filter(|&it| self.grid_with(it, storage).is_some());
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
            (KeyCode::KeyU, None) => self.activate(target?, storage),
            (KeyCode::KeyG, None) => self.gather(target?, storage),
            (KeyCode::KeyQ | KeyCode::Delete, None) => {
                Response::Asks(Request::Drop { from: target?, count: u32::MAX })
            }
            (KeyCode::Enter | KeyCode::NumpadEnter, None) if self.modifiers.shift => {
                self.transfer(target?, storage)
            }
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space | KeyCode::KeyH, None) => {
                self.cursor = Some(at);
                self.gesture = Drag::of(at, key == KeyCode::KeyH, None, storage)
                    .map_or(Gesture::None, Gesture::Dragging);
                Response::Taken
            }
            (KeyCode::Tab, _) => {
                let later = firsts.iter().skip_while(|it| it.container != at.container).nth(1);
                self.select(*later.unwrap_or(&first), storage)?
            }
            (KeyCode::PageUp, _) => self.step(at, Vec2::new(0.0, 8.0), storage)?,
            (KeyCode::PageDown, _) => self.step(at, Vec2::new(0.0, -8.0), storage)?,
            _ if self.modifiers.control => {
                let by = way?.component_mul(&Vec2::new(NUDGE, -NUDGE));
                let (view, layout) = self.grid_with(at, storage)?;
                self.move_panel(view, layout.frame.position + by);
                Response::Taken
            }
            _ => self.step(at, way? * f32::from(target.is_some()), storage)?,
        };
        Some(response)
    }

    /// Moves the cursor by (right, up). Off the edge of a grid it goes to the nearest one beyond.
    fn step(&mut self, from: SlotId, by: Vec2, storage: &Storage) -> Option<Response> {
        let (_, layout) = self.grid_with(from, storage)?;
        let (cell, columns, last) =
            (layout.cell_of(from)?, layout.columns, layout.cell_count() - 1);
        let column = (((cell % columns) as f32 + by.x) as usize).min(columns - 1);
        let row = (((cell / columns) as f32 - by.y) as usize).min(last / columns);
        let within = layout.slot_in((row * columns + column).min(last))?;
        let beyond = || {
            self.beyond(&layout, layout.area_of(from)?.center(), by.try_normalize(0.1)?, storage)
        };
        self.select(if within == from { beyond().unwrap_or(from) } else { within }, storage)
    }

    fn beyond(&self, layout: &Layout, from: Vec2, by: Vec2, storage: &Storage) -> Option<SlotId> {
        let way = Vec2::new(by.x, -by.y);
        let reach = |it: &Layout| it.viewport.size.dot(&way).abs() / 2.0;
        let is_beyond = |it: &Layout| {
            (it.viewport.center() - layout.viewport.center()).dot(&way)
                >= reach(it) + reach(layout) - 1.0
        };
        let others: Vec<_> = self.layouts(storage).into_iter().filter(is_beyond).collect();
        let distances = others
            .iter()
            .flat_map(Layout::visible)
            .map(|(slot, area)| (slot, (area.center() - from).abs().sum()));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(slot, _)| slot)
    }

    /// Puts the cursor on a slot and scrolls it into view.
    fn select(&mut self, id: SlotId, storage: &Storage) -> Option<Response> {
        let (view, layout) = self.grid_with(id, storage)?;
        let slot =
            layout.area_of(id)?.inflate(layout.gap, layout.gap).translate(-layout.grid.position);
        let least = slot.position + slot.size - layout.viewport.size;
        self.page.views[view].scroll = layout.scroll().sup(&least).inf(&slot.position);
        self.cursor = Some(id);
        Some(Response::Taken)
    }
}
