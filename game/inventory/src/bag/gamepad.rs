//! What a gamepad does in the inventory.

use super::{InventoryWidget, Response};
use crate::{
    controls::HOTBAR,
    input::ARROWS,
    input::PadButton,
    items::{SlotId, Storage},
};
use fyrox::gui::message::KeyCode;

impl InventoryWidget {
    /// Takes a press of a gamepad's button. Give it a push of the stick as one of the D-pad.
    pub fn press_pad(&mut self, button: PadButton, storage: &Storage) -> Response {
        self.drop_stale_drag(storage);
        self.uses_pad = true;
        if !self.is_open {
            return self.press_on_hotbar(button, storage).unwrap_or(Response::Ignored);
        }
        self.stop_typing();
        self.give_the_pad_a_cursor(storage);
        let key = match button {
            PadButton::South => KeyCode::Enter,
            PadButton::East => KeyCode::Escape,
            PadButton::West => KeyCode::KeyU,
            PadButton::North if self.other.is_none() => KeyCode::Escape,
            PadButton::North => {
                let from = self.cursor.filter(|_| !self.is_dragging());
                return from.map_or(Response::Taken, |from| self.transfer(from, storage));
            }
            PadButton::LeftTrigger => KeyCode::Tab,
            PadButton::RightTrigger => KeyCode::KeyH,
            PadButton::LeftTrigger2 => KeyCode::KeyG,
            PadButton::RightTrigger2 => KeyCode::KeyR,
            PadButton::RightThumb => {
                let stack = self.cursor.and_then(|it| storage.stack(it));
                self.pad_search =
                    Some(stack.map(|it| it.item.category.clone()).unwrap_or_default());
                return Response::Taken;
            }
            PadButton::Select => KeyCode::KeyQ,
            _ => ARROWS
                .iter()
                .find(|(_, own)| *own == button)
                .map_or(KeyCode::Unknown, |arrow| arrow.0),
        };
        self.key(key, storage)
    }

    /// A pad has no pointer, so some slot is always selected.
    pub(super) fn give_the_pad_a_cursor(&mut self, storage: &Storage) {
        let is_lost = self.cursor.is_none_or(|it| self.grid_with(it, storage).is_none());
        if self.uses_pad && self.is_open && is_lost {
            self.cursor = self.first_slots(storage).first().copied();
        }
    }

    /// The slot of the hotbar that the pad's button uses.
    pub(super) fn hotbar_choice(&self, storage: &Storage) -> Option<SlotId> {
        let container = storage.bag()?;
        Some(SlotId { container, slot: self.hotbar_slot % hotbar_length(storage)? })
    }

    fn press_on_hotbar(&mut self, button: PadButton, storage: &Storage) -> Option<Response> {
        let (chosen, length) = (self.hotbar_choice(storage)?, hotbar_length(storage)?);
        self.hotbar_slot = match button {
            PadButton::West => return Some(self.activate(chosen, storage)),
            PadButton::LeftTrigger => chosen.slot + length - 1,
            PadButton::RightTrigger => chosen.slot + 1,
            _ => return None,
        };
        Some(Response::Taken)
    }
}

fn hotbar_length(storage: &Storage) -> Option<usize> {
    Some(storage.containers[storage.bag()?].columns.clamp(1, HOTBAR))
}
