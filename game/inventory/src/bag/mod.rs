//! The inventory widget: a hotbar, and the bag with a chest beside it.
//!
//! It only reads a [`Storage`] and answers events with [`Request`]s, so nothing that happens to a
//! drag can lose an item.

mod gamepad;
mod keyboard;
mod layout;
mod paint;
mod pointer;
mod words;

pub use layout::Layout;

use crate::draw::{DrawLayer, Theme};
use crate::{
    items::{Item, Request, SlotId, Storage},
    prelude::*,
};
use fyrox::gui::{
    UiNode, UserInterface,
    message::{ButtonState, KeyboardModifiers, MouseButton, OsEvent},
};
use std::sync::Arc;

/// What the widget made of an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    /// It is for the game.
    Ignored,
    /// It was for the widget, and the game should not see it.
    Taken,
    /// It was for the widget, which asks for this.
    Asks(Request),
}

#[derive(Clone, Copy, Debug, Default)]
struct Panel {
    container: usize,
    /// Points by which the player has moved it.
    moved: Vec2,
    scroll: Vec2,
}

/// A stack on its way. It stays in its slot until the drag ends.
#[derive(Clone, Debug)]
struct Drag {
    from: SlotId,
    item: Arc<Item>,
    /// `u32::MAX` is whatever the slot holds by then.
    count: u32,
    /// None if the keyboard carries it.
    button: Option<MouseButton>,
}

#[derive(Clone, Debug, Default)]
enum Gesture {
    #[default]
    None,
    /// A button is down on a stack, and the pointer has hardly moved.
    Pressed {
        drag: Drag,
        at: Vec2,
    },
    Dragging(Drag),
    MovingPanel {
        container: usize,
        grip: Vec2,
    },
    Scrolling {
        container: usize,
        axis: usize,
    },
}

/// Shows a [`Storage`] in a fyrox-ui interface and turns pointer and key events into requests.
#[derive(Debug, Default)]
pub struct InventoryWidget {
    /// Whether it names a gamepad's buttons and marks the slot that they act on.
    pub uses_pad: bool,
    /// What it calls the keys.
    pub key_labels: crate::input::KeyLabels,
    /// The panels, and above them what follows the pointer.
    layers: [Handle<UiNode>; 2],
    window: Vec2,
    /// Pixels in a point.
    scale: f32,
    is_open: bool,
    /// The bag and perhaps a chest, the topmost last.
    panels: Vec<Panel>,
    gesture: Gesture,
    /// In points.
    pointer: Vec2,
    modifiers: KeyboardModifiers,
    /// The slot that the keys act on, while the keys are in use.
    cursor: Option<SlotId>,
    /// The last click on a stack, and the seconds since.
    last_click: Option<(SlotId, f32)>,
    /// How far along the hotbar a gamepad has stepped.
    hotbar_slot: usize,
}

impl InventoryWidget {
    /// Adds the widget above everything else in an interface.
    pub fn new(ui: &mut UserInterface, theme: &Theme) -> Self {
        Self {
            layers: [(); 2].map(|()| DrawLayer::add(ui, theme)),
            window: ui.screen_size(),
            scale: theme.scale(ui.screen_size()),
            ..Self::default()
        }
    }

    /// Whether the panels are shown in place of the hotbar.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether a stack is on its way.
    pub fn is_dragging(&self) -> bool {
        matches!(self.gesture, Gesture::Dragging(_))
    }

    /// Shows the bag, and another container beside it.
    pub fn open(&mut self, storage: &Storage, chest: Option<usize>) {
        self.close();
        let before = std::mem::take(&mut self.panels);
        let panel = |container| {
            let known = before.iter().find(|panel| panel.container == container);
            known.copied().unwrap_or(Panel { container, ..Panel::default() })
        };
        self.panels = storage.bag().into_iter().chain(chest).map(panel).collect();
        self.is_open = !self.panels.is_empty();
    }

    /// Goes back to the hotbar.
    pub fn close(&mut self) {
        self.cancel();
        (self.is_open, self.cursor) = (false, None);
    }

    /// Ends any drag, with nothing moved. Call it when the window loses focus.
    pub fn cancel(&mut self) {
        self.gesture = Gesture::None;
        self.last_click = None;
    }

    /// Takes the pointer to be over nothing until it next moves.
    pub fn forget_pointer(&mut self) {
        self.pointer = Vec2::repeat(-1.0);
    }

    /// Takes one event. Give it the same ones as `UserInterface::process_os_event`.
    pub fn handle(&mut self, event: &OsEvent, storage: &Storage) -> Response {
        self.drop_stale_drag(storage);
        match *event {
            OsEvent::CursorMoved { position } => self.point(position / self.scale, storage),
            OsEvent::MouseInput { button, state: ButtonState::Pressed } => {
                self.press(button, storage)
            }
            OsEvent::MouseInput { button, state: ButtonState::Released } => {
                self.release(button, storage)
            }
            OsEvent::MouseWheel(across, up) => self.wheel(Vec2::new(across, up), storage),
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. } => {
                self.key(button, storage)
            }
            OsEvent::KeyboardModifiers(modifiers) => {
                self.modifiers = modifiers;
                Response::Ignored
            }
            _ => Response::Ignored,
        }
    }

    /// Lets time pass, for telling a double click from two clicks.
    pub fn wait(&mut self, seconds: f32) {
        self.last_click.iter_mut().for_each(|(_, since)| *since += seconds);
    }

    /// Brings the picture up to date. With no storage it shows nothing.
    pub fn show(&mut self, ui: &mut UserInterface, theme: &Theme, storage: Option<&Storage>) {
        (self.window, self.scale) = (ui.screen_size(), theme.scale(ui.screen_size()));
        let pictures = storage.map(|storage| {
            self.drop_stale_drag(storage);
            self.give_the_pad_a_cursor(storage);
            self.paint(theme, storage)
        });
        for (layer, shapes) in self.layers.into_iter().zip(pictures.unwrap_or_default()) {
            DrawLayer::show(ui, layer, shapes);
        }
    }

    /// The pixel in the middle of a slot, if its container is shown.
    pub fn pixel_of(&self, id: SlotId, storage: &Storage) -> Option<Vec2> {
        Some(self.layout_of(id.container, storage)?.slot(id.slot).center() * self.scale)
    }

    /// Whether the pointer is free for what lies behind the panels.
    pub fn leaves_pointer(&self, storage: &Storage) -> bool {
        matches!(self.gesture, Gesture::None) && self.layout_under_pointer(storage).is_none()
    }

    fn is_shopping(&self, storage: &Storage) -> bool {
        self.is_open && self.panels.iter().any(|panel| storage.is_stall(panel.container))
    }

    /// Where the keys begin: on the wares in a shop, and else in the bag.
    fn first_slot(&self, storage: &Storage) -> Option<SlotId> {
        let mut shown = self.panels.iter().map(|panel| panel.container);
        let stall = shown.clone().find(|&container| storage.is_stall(container));
        Some(SlotId { container: stall.or(storage.bag()).or(shown.next())?, slot: 0 })
    }

    fn drop_stale_drag(&mut self, storage: &Storage) {
        if let Gesture::Pressed { drag, .. } | Gesture::Dragging(drag) = &self.gesture
            && !storage.stack(drag.from).is_some_and(|stack| stack.is(&drag.item))
        {
            self.cancel();
        }
    }

    fn panel(&mut self, container: usize) -> Option<&mut Panel> {
        self.panels.iter_mut().find(|panel| panel.container == container)
    }

    /// Sends a stack to the other open container.
    fn transfer(&self, from: SlotId) -> Response {
        let other =
            self.panels.iter().find(|panel| self.is_open && panel.container != from.container);
        other.map_or(Response::Taken, |panel| {
            Response::Asks(Request::Transfer { from, to: panel.container })
        })
    }
}

impl Drag {
    fn of(
        from: SlotId,
        half: bool,
        button: Option<MouseButton>,
        storage: &Storage,
    ) -> Option<Self> {
        let stack = storage.stack(from)?;
        let count = if half { stack.count.div_ceil(2) } else { u32::MAX };
        Some(Self { from, item: stack.item.clone(), count, button })
    }

    fn land(&self, to: SlotId) -> Response {
        if to == self.from {
            return Response::Taken;
        }
        Response::Asks(Request::Move { from: self.from, to, count: self.count })
    }
}
