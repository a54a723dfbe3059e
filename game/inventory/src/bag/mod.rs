//! The inventory widget: it fills the controls of a page, and works them.
//!
//! It only reads a [`Storage`] and answers events with [`Request`]s, so nothing that happens to a
//! drag can lose an item.

mod gamepad;
mod keyboard;
mod page;
mod paint;
mod pointer;
mod search;
mod words;

pub use crate::controls::Layout;
pub use page::Part;

use crate::{
    controls::{Shows, default_page},
    draw::{DrawLayer, Theme, fonts},
    items::{Container, Item, Request, SlotId, Storage},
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
        view: usize,
        grip: Vec2,
    },
    Scrolling {
        view: usize,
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
    /// The names and values that the widgets StatNames and StatValues list.
    pub stats: Vec<(String, String)>,
    page: page::Page,
    labels: fonts::Labels,
    /// Above the page: what follows the pointer.
    marks: Handle<UiNode>,
    window: Vec2,
    /// Pixels in a point.
    scale: f32,
    is_open: bool,
    /// The chest, shop or workbench that is open.
    other: Option<usize>,
    is_typing: bool,
    /// Whether a search field should take the keys or give them up.
    wants_to_type: Option<bool>,
    /// The category that a gamepad has asked to search for, or to stop searching for.
    pad_search: Option<String>,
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
    /// Adds the widget above everything else in an interface, with the kit's own page.
    pub fn new(ui: &mut UserInterface, theme: &Theme) -> Self {
        let page = default_page(&mut ui.build_ctx());
        Self::with_page(page, ui, theme)
    }

    /// One that works the [controls](crate::controls) below a widget, which it fits to the window.
    pub fn with_page(page: Handle<UiNode>, ui: &mut UserInterface, theme: &Theme) -> Self {
        fonts::replace_bold(&theme.font, page, ui);
        theme.palette.apply(page, ui);
        Self {
            labels: fonts::Labels::below(page, ui),
            page: page::Page::of(page, ui),
            marks: DrawLayer::add(ui, theme),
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

    /// The slot whose stack the pointer has dragged from the hotbar to over the game.
    pub fn dragged_off_the_hotbar(&self, storage: &Storage) -> Option<SlotId> {
        let (from, _) =
            self.lifted().filter(|_| !self.is_open && !self.is_over_a_panel(storage))?;
        Some(from)
    }

    /// Whether the keys go to a search field.
    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Shows the bag and the equipment, with a chest, a shop or a workbench beside them.
    pub fn open(&mut self, storage: &Storage, other: Option<usize>) {
        self.close();
        self.other = other.filter(|&other| other < storage.containers.len());
        self.is_open = storage.bag().or(self.other).is_some();
    }

    /// Goes back to the hotbar.
    pub fn close(&mut self) {
        self.cancel();
        (self.is_open, self.cursor, self.other) = (false, None, None);
        self.stop_typing();
    }

    fn stop_typing(&mut self) {
        (self.is_typing, self.wants_to_type) = (false, Some(false));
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
        if let Some(storage) = storage {
            self.drop_stale_drag(storage);
        }
        self.labels.follow_language(ui);
        self.fill_page(ui, theme, storage);
        let marks = storage.map(|storage| {
            self.give_the_pad_a_cursor(storage);
            self.fill_tooltip(ui, theme, storage);
            self.paint_marks(ui, theme, storage)
        });
        DrawLayer::show(ui, self.marks, marks.unwrap_or_default());
    }

    /// The pixel in the middle of a slot, if it is shown.
    pub fn pixel_of(&self, id: SlotId, storage: &Storage) -> Option<Vec2> {
        Some(self.grid_with(id, storage)?.1.area_of(id)?.center() * self.scale)
    }

    /// Whether the pointer is free for what lies behind the panels.
    pub fn leaves_pointer(&self, storage: &Storage) -> bool {
        matches!(self.gesture, Gesture::None) && !self.is_over_a_panel(storage)
    }

    fn shop(&self, storage: &Storage) -> Option<usize> {
        self.container_for(Shows::Shop, storage)
    }

    fn is_shopping(&self, storage: &Storage) -> bool {
        self.shop(storage).is_some()
    }

    /// The first slot of each container that shows, in the order in which Tab goes through them.
    fn first_slots(&self, storage: &Storage) -> Vec<SlotId> {
        let order = [Shows::Shop, Shows::Bag, Shows::Chest, Shows::Crafting, Shows::Equipment];
        let first = |shows| {
            self.shown(storage)
                .filter(|(_, it)| it.shows == shows)
                .find_map(|(_, it)| it.slot_in(0))
        };
        order.into_iter().filter_map(first).collect()
    }

    /// What a right click on a slot asks for.
    fn activate(&self, slot: SlotId, storage: &Storage) -> Response {
        Response::Asks(storage.usual_request(slot, self.shop(storage)))
    }

    /// What a double click does.
    fn gather(&self, slot: SlotId, storage: &Storage) -> Response {
        if storage.is_owned(slot.container) {
            Response::Asks(Request::Gather(slot))
        } else {
            self.activate(slot, storage)
        }
    }

    fn drop_stale_drag(&mut self, storage: &Storage) {
        if let Gesture::Pressed { drag, .. } | Gesture::Dragging(drag) = &self.gesture
            && !storage.stack(drag.from).is_some_and(|stack| stack.is(&drag.item))
        {
            self.cancel();
        }
    }

    /// Sends a stack to the bag, or from there to the chest or the shop, or else onto the player.
    fn transfer(&self, from: SlotId, storage: &Storage) -> Response {
        let is_from_bag = Some(from.container) == storage.bag();
        let across = self.container_for(Shows::Chest, storage).or(self.shop(storage));
        match if is_from_bag { across } else { storage.bag() } {
            Some(to) => Response::Asks(Request::Transfer { from, to }),
            None if self.is_open && storage.find(Container::WORN).is_some() => {
                Response::Asks(Request::Wear(from))
            }
            None => Response::Taken,
        }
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
