//! What each of the engine's `Button` widgets on show stands for, and which has the focus.
//!
//! The engine finds what is under the pointer, keeps the focus and sends the clicks. This adds what it
//! lacks: arrow keys, a gamepad, and a way to refuse a click that was meant for the fight.

use super::{WidgetRef, editing::in_order};
use crate::{draw::Rect, prelude::*};
use fyrox::{
    fxhash::FxHashMap,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        button::{Button, ButtonMessage},
        decorator::{Decorator, DecoratorMessage},
        message::{MessageDirection, UiMessage},
        widget::WidgetMessage,
    },
};

#[derive(Clone, Copy, Debug)]
struct Entry<A> {
    widget: Handle<UiNode>,
    action: A,
    takes_focus: bool,
}

/// The buttons of the last picture, each with an action of type `A`.
#[derive(Debug)]
pub struct Buttons<A> {
    entries: Vec<Entry<A>>,
    focus: Handle<UiNode>,
    /// The action whose button is to get the focus when it is next added.
    wanted: Option<A>,
    /// The engine learns of a new focus by a message, so it can be an update behind.
    engine_focus: Handle<UiNode>,
    hovered: Handle<UiNode>,
    /// The only button whose click counts. The engine also clicks for Space, which fires, for a key
    /// that repeats, and for any button of the mouse.
    armed: Handle<UiNode>,
    /// The colour that each face has in its file.
    unlit: FxHashMap<Handle<UiNode>, Brush>,
}

impl<A> Default for Buttons<A> {
    fn default() -> Self {
        let (entries, focus, wanted, engine_focus, hovered, armed, unlit) = Default::default();
        Self { entries, focus, wanted, engine_focus, hovered, armed, unlit }
    }
}

impl<A: Copy + PartialEq> Buttons<A> {
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// Call when the screen changes. With no action, its first button gets the focus.
    pub fn start_at(&mut self, action: Option<A>) {
        (self.focus, self.armed, self.wanted) = (Handle::NONE, Handle::NONE, action);
    }

    /// Adds something that only the pointer presses, and says whether that is on it.
    pub fn add(&mut self, part: WidgetRef, action: A) -> bool {
        if part.widget.is_some() {
            self.entries.push(Entry { widget: part.widget, action, takes_focus: false });
        }
        part.widget.is_some() && part.widget == self.hovered
    }

    /// Adds a button that is lit when it has the focus, and says whether it has.
    pub fn add_choice(&mut self, button: WidgetRef, action: A) -> bool {
        if button.widget.is_none() {
            return false;
        }
        self.entries.push(Entry { widget: button.widget, action, takes_focus: true });
        if self.wanted.take_if(|wanted| *wanted == action).is_some()
            || (self.wanted.is_none() && self.focus.is_none())
        {
            self.focus = button.widget;
        }
        self.light(button, self.focus == button.widget);
        self.focus == button.widget
    }

    /// The buttons of a page that show and have not been added.
    pub fn others<'a>(&self, page: WidgetRef<'a>) -> Vec<(WidgetRef<'a>, &'a str)> {
        let shown =
            in_order(page.ui, page.widget, |node| node.visibility() && node.enabled()).into_iter();
        let others = shown.filter(|&widget| {
            page.ui.node(widget).cast::<Button>().is_some() && self.entry(widget).is_none()
        });
        others.map(|widget| (WidgetRef { widget, ..page }, page.ui.node(widget).name())).collect()
    }

    /// Call once all are added. Gives the engine the focus, unless a text box or the like has it.
    pub fn settle(&mut self, ui: &UserInterface) {
        self.wanted = None;
        self.focus = self.entry(self.focus).map_or(Handle::NONE, |entry| entry.widget);
        let is_other_input = |node: &UiNode| node.accepts_input && node.is_globally_visible();
        let wanted = if self.focus.is_some() { self.focus } else { ui.root() };
        if self.engine_focus != wanted && !ancestors(ui, self.engine_focus).any(is_other_input) {
            ui.send(wanted, WidgetMessage::Focus);
            self.engine_focus = wanted;
        }
    }

    /// Lights a button, or gives it back the look that its file has.
    pub fn light(&mut self, button: WidgetRef, is_lit: bool) {
        let Some(face) = button.children().next().and_then(WidgetRef::node) else { return };
        if let Some(decorator) = face.cast::<Decorator>() {
            if *decorator.is_selected != is_lit {
                button.ui.send(face.handle(), DecoratorMessage::Select(is_lit));
            }
            return;
        }
        let own = self.unlit.entry(face.handle()).or_insert_with(|| face.background());
        let brush = if is_lit { Brush::Solid(button.theme.palette.highlight) } else { own.clone() };
        if face.background() != brush {
            button.ui.send(face.handle(), WidgetMessage::Background(brush.into()));
        }
    }

    /// The action of the button that has the focus.
    pub fn focused(&self) -> Option<A> {
        Some(self.entry(self.focus)?.action)
    }

    /// Lets the click that begins at a pixel count, and says what it is on.
    pub fn press_at(&mut self, pixel: Vec2, ui: &UserInterface) -> Option<A> {
        let entry = self.enclosing(ui.hit_test_unrestricted(pixel), ui).next();
        self.armed = entry.map_or(Handle::NONE, |entry| entry.widget);
        entry.map(|entry| entry.action)
    }

    /// Lets Enter click the focused button. The engine hears nothing of a gamepad.
    pub fn confirm(&mut self, is_pad: bool, ui: &UserInterface) {
        self.armed = self.focus;
        if self.focus.is_some() && (is_pad || self.engine_focus != self.focus) {
            ui.post(self.focus, ButtonMessage::Click);
        }
    }

    /// Makes the next click count for nothing.
    pub fn disarm(&mut self) {
        self.armed = Handle::NONE;
    }

    /// Takes the pointer to be over nothing until it next moves.
    pub fn forget_pointer(&mut self) {
        self.hovered = Handle::NONE;
    }

    /// Takes a message of the engine, and gives the action of a click that counts.
    pub fn handle(
        &mut self,
        message: &UiMessage,
        follows_pointer: bool,
        ui: &UserInterface,
    ) -> Option<A> {
        let from =
            (message.direction() == MessageDirection::FromWidget).then(|| message.destination())?;
        let choice = self
            .enclosing(from, ui)
            .find(|entry| entry.takes_focus)
            .map_or(self.focus, |entry| entry.widget);
        match message.data() {
            Some(WidgetMessage::Focus) => (self.engine_focus, self.focus) = (from, choice),
            Some(WidgetMessage::MouseLeave) => self.forget_pointer(),
            Some(WidgetMessage::MouseMove { .. }) if follows_pointer => {
                let hovered =
                    self.enclosing(from, ui).next().map_or(Handle::NONE, |entry| entry.widget);
                (self.hovered, self.focus) = (hovered, choice);
            }
            _ => {}
        }
        if message.data() != Some(&ButtonMessage::Click) || from != self.armed {
            return None;
        }
        self.disarm();
        Some(self.entry(from)?.action)
    }

    /// How far across the widget of an action a pixel is, from 0 to 1.
    pub fn share_of(&self, action: A, pixel: Vec2, ui: &UserInterface) -> Option<f32> {
        let area = area(self.entries.iter().find(|entry| entry.action == action)?.widget, ui);
        Some(((pixel.x - area.x()) / area.w().max(1.0)).clamp(0.0, 1.0))
    }

    /// Moves the focus to the nearest button in a direction (right, up), or round to the far side.
    pub fn step(&mut self, way: Vec2, ui: &UserInterface) {
        let from = area(self.focus, ui);
        let (way, side) = (Vec2::new(way.x, -way.y), usize::from(way.x != 0.0));
        let cost = |to: &Rect| {
            let (off, reach) = (to.center() - from.center(), (to.size + from.size) / 2.0);
            let (ahead, aside) = (off.dot(&way), (off[side].abs() - reach[side]).max(0.0));
            let is_level = ahead.abs() < reach[1 - side] / 2.0;
            // Left and right stay in their row.
            let is_reachable = !is_level && (side == 0 || aside == 0.0);
            let round = if ahead < 0.0 { 1e5 } else { 0.0 };
            is_reachable.then_some(round + ahead + 0.2 * aside + 0.01 * off[side].abs())
        };
        let choices = self.entries.iter().filter(|entry| entry.takes_focus);
        let costs =
            choices.filter_map(|entry| Some((cost(&area(entry.widget, ui))?, entry.widget)));
        self.focus = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.focus, |(_, next)| next);
    }

    fn entry(&self, widget: Handle<UiNode>) -> Option<Entry<A>> {
        self.entries.iter().copied().find(|entry| entry.widget == widget)
    }

    /// The entries that a widget is or is inside, the innermost first.
    fn enclosing(
        &self,
        widget: Handle<UiNode>,
        ui: &UserInterface,
    ) -> impl Iterator<Item = Entry<A>> {
        ancestors(ui, widget).filter_map(|node| self.entry(node.handle()))
    }
}

/// A widget, and each above it.
fn ancestors(ui: &UserInterface, widget: Handle<UiNode>) -> impl Iterator<Item = &UiNode> {
    std::iter::successors(ui.try_get_node(widget).ok(), |node| ui.try_get_node(node.parent()).ok())
}

fn area(widget: Handle<UiNode>, ui: &UserInterface) -> Rect {
    ui.try_get_node(widget).map(|node| node.screen_bounds()).unwrap_or_default()
}
