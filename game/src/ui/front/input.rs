//! Gives each event to a screen, the inventory, a button or the game, in that order.

use super::Front;
use crate::{
    inventory::Storage,
    level::Play,
    player::{Command, Control, Key, PadButton},
    prelude::*,
    ui::{
        PadInput, WindowInput,
        bag::Response,
        devices::Devices,
        keys::{arrow, way_of},
        screens::{Action, Screen},
    },
};
use fyrox::{
    engine::GraphicsContext,
    gui::message::{ButtonState::Pressed, KeyCode, MouseButton, OsEvent},
    plugin::PluginContext,
};

const CLICK: Key = Key::Mouse(MouseButton::Left);
/// Seconds in which a screen that nobody asked for takes no choice: the press was meant for the fight.
const GRACE: f32 = 0.4;
const ESCAPE: Key = Key::Board(KeyCode::Escape);

fn confirms(key: Key) -> bool {
    matches!(key, Key::Board(KeyCode::Enter | KeyCode::NumpadEnter) | Key::Pad(PadButton::South))
}

fn backs_out(key: Key) -> bool {
    key == ESCAPE || key == Key::Pad(PadButton::East)
}

impl Front {
    /// Takes the gamepads' events, and repeats a direction that is held in a menu.
    pub(super) fn poll_pads(&mut self, mut play: Option<&mut Play>, ctx: &mut PluginContext) {
        if let GraphicsContext::Initialized(_) = ctx.graphics_context {
            if self.devices.is_none() {
                self.read_keyboard_layout();
            }
            for (pad, event) in self.devices.get_or_insert_with(Devices::open).events() {
                self.handle(&WindowInput::NumberedPad(pad, event), play.as_deref_mut(), ctx);
            }
        }
        if let Some(button) = self.pad.wait(DT, |button| self.keys.is_down(Key::Pad(button))) {
            self.step_in_menu(button, play, ctx);
        }
    }

    pub(crate) fn handle(
        &mut self,
        input: &WindowInput,
        mut play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        let (pad, event) = match *input {
            WindowInput::Pad(event) => (0, event),
            WindowInput::NumberedPad(pad, event) => (pad, event),
            _ => return self.handle_merged(input, play, ctx),
        };
        for event in self.pads.merge(pad, event) {
            self.handle_merged(&WindowInput::Pad(event), play.as_deref_mut(), ctx);
        }
    }

    /// Takes an event, with all gamepads as one.
    fn handle_merged(
        &mut self,
        input: &WindowInput,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        match *input {
            WindowInput::Os(OsEvent::CursorMoved { .. }) if self.holds_pointer => {}
            WindowInput::FocusGained => self.has_focus = true,
            WindowInput::FocusLost => {
                self.has_focus = false;
                self.interrupt(play.as_deref());
            }
            WindowInput::Motion(pixels) => {
                if let Some(Play { level, .. }) = play.filter(|_| self.holds_pointer) {
                    level.frame.gaze = level
                        .rig
                        .turned(level.frame.gaze, -pixels * level.rig.sensitivity.to_radians());
                }
            }
            // A pad reports to every program, whichever has the keys.
            WindowInput::Pad(_) if !self.has_focus => {}
            WindowInput::Pad(PadInput::Unplugged) => {
                if std::mem::take(&mut self.pad.in_use) {
                    self.interrupt(play.as_deref());
                }
            }
            WindowInput::Pad(PadInput::Axis(axis, value)) => {
                if let Some(button) = self.pad.tilt(axis, value).filter(|_| self.is_in_menu()) {
                    self.pad.repeat_later(button);
                    self.step_in_menu(button, play, ctx);
                }
            }
            _ => self.handle_key_or_pointer(input, play, ctx),
        }
        if self.holds_pointer {
            (self.keys.pointer, self.hotspots.pointer) = (Vec2::repeat(-1.0), Vec2::repeat(-1.0));
        }
    }

    /// The player cannot reach the game: nothing is held any more, and a level waits for them.
    fn interrupt(&mut self, play: Option<&Play>) {
        self.keys.release_all();
        self.pad.let_go();
        (self.menus.listening, self.menus.sliding) = (None, None);
        self.parts.iter_mut().for_each(|parts| parts.bag.cancel());
        let runs = |play: &Play| play.bot.is_none() && play.level.world.ended_at.is_none();
        self.is_paused |= play.is_some_and(runs) && !self.is_in_menu();
    }

    fn is_in_menu(&self) -> bool {
        self.shown.is_some() || self.is_in_bag()
    }

    fn step_in_menu(&mut self, way: PadButton, play: Option<&mut Play>, ctx: &mut PluginContext) {
        if self.is_in_menu() && self.menus.listening.is_none() {
            self.route(&WindowInput::Pad(PadInput::Button(way, Pressed)), play, ctx);
        }
    }

    fn handle_key_or_pointer(
        &mut self,
        input: &WindowInput,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        let (key, pointer_before) = (input.pressed(), self.keys.pointer);
        // An arrow that was held for walking must not run through the cards that appear.
        let may_repeat = self.is_in_menu() && self.shown != Some(Screen::Cards);
        if self.keys.note(input) && !(may_repeat && key.and_then(arrow).is_some()) {
            return;
        }
        self.hotspots.pointer = self.keys.pointer;
        if key.is_some() || self.keys.pointer != pointer_before {
            self.pad.in_use = matches!(key, Some(Key::Pad(_)));
        }
        match key {
            Some(Key::Board(KeyCode::F11)) if self.menus.listening.is_none() => {
                return self.preferences.settings.full_screen ^= true;
            }
            Some(Key::Board(KeyCode::F3)) if self.menus.listening.is_none() => {
                return self.overlay.toggle();
            }
            Some(Key::Board(code @ (KeyCode::KeyQ | KeyCode::KeyE)))
                if self.overlay.is_open && self.menus.top().is_none() && !self.is_in_bag() =>
            {
                return play
                    .into_iter()
                    .for_each(|play| self.work_pools(code == KeyCode::KeyQ, play, ctx));
            }
            Some(Key::Pad(button)) if self.is_in_menu() => self.pad.repeat_later(button),
            _ => {}
        }
        self.route(input, play, ctx);
    }

    fn route(&mut self, input: &WindowInput, mut play: Option<&mut Play>, ctx: &mut PluginContext) {
        let screen = self.screen(play.as_ref().map(|play| &play.level));
        let action = match (input, screen, play.as_deref_mut()) {
            // The widget must know of these even while it is hidden.
            (WindowInput::Os(OsEvent::KeyboardModifiers(_)), _, play) => {
                self.offer_to_bag(input, play.as_deref());
                None
            }
            (_, Some(Screen::Shop), _) => self.handle_in_shop(input, ctx),
            (_, Some(screen), _) => self.handle_on_screen(screen, input, ctx),
            (_, None, Some(play)) => self.handle_in_level(input, play, ctx),
            (_, None, None) => None,
        };
        if let Some(action) = action {
            self.act(action, play, ctx);
        }
    }

    fn offer_to_bag(&mut self, input: &WindowInput, play: Option<&Play>) -> Response {
        let nothing = Storage::default();
        let storage = play.map(|play| &play.level.world.storage).or(self.shop.as_ref());
        match (&mut self.parts, input, storage.unwrap_or(&nothing)) {
            (Some(parts), WindowInput::Os(event), storage) => parts.bag.handle(event, storage),
            (Some(parts), WindowInput::Pad(PadInput::Button(button, Pressed)), storage) => {
                parts.bag.press_pad(*button, storage)
            }
            _ => Response::Ignored,
        }
    }

    fn handle_in_shop(&mut self, input: &WindowInput, ctx: &mut PluginContext) -> Option<Action> {
        let is_free =
            self.shop.as_ref().zip(self.bag()).is_some_and(|(shop, bag)| bag.leaves_pointer(shop));
        if input.pressed() == Some(CLICK) && is_free && self.shown == Some(Screen::Shop) {
            return self.hotspots.under_pointer();
        }
        if let Response::Asks(request) = self.offer_to_bag(input, None) {
            self.trade(request, ctx);
        }
        (self.shop.is_some() && !self.is_in_bag()).then_some(Action::Back)
    }

    fn handle_on_screen(
        &mut self,
        screen: Screen,
        input: &WindowInput,
        ctx: &mut PluginContext,
    ) -> Option<Action> {
        let Some(key) = input.pressed() else {
            self.point_on_screen(input);
            return None;
        };
        if let Some((control, place)) = self.menus.listening.take() {
            self.rebind(control, place, key, ctx);
            return None;
        }
        let bindings = &self.preferences.settings.keys;
        let walks = way_of(key, Control::WALKING, bindings);
        let is_mouse = matches!(key, Key::Mouse(_));
        // A walking key that goes down over a screen still walks once the screen is gone.
        if !is_mouse && walks.or(way_of(key, Control::AIMING, bindings)).is_some() {
            self.keys.pass_on(key, bindings);
        }
        let is_menu_key = key == CLICK || confirms(key) || arrow(key).is_some();
        let pauses = key == ESCAPE || (bindings.works(key, Control::Pause) && !is_menu_key);
        match screen {
            Screen::Pause if pauses || backs_out(key) => Some(Action::Pause),
            Screen::Cards if pauses => Some(Action::Pause),
            _ if self.shown != Some(screen) => None,
            Screen::Cards | Screen::Results | Screen::Ending if self.shown_for < GRACE => None,
            Screen::Cards if key.digit().is_some() => key.digit().map(Action::Choose),
            Screen::Levels | Screen::Settings | Screen::Keys | Screen::Ending if backs_out(key) => {
                Some(Action::Back)
            }
            _ if key == CLICK => self.hotspots.under_pointer(),
            _ if confirms(key) => self.hotspots.focused().map(|(_, action)| action),
            _ => self.move_focus(arrow(key).or(walks.filter(|_| !is_mouse))?, ctx),
        }
    }

    fn point_on_screen(&mut self, input: &WindowInput) {
        self.menus.sliding.take_if(|_| !self.keys.is_down(CLICK));
        if !matches!(input, WindowInput::Os(OsEvent::CursorMoved { .. })) {
            return;
        }
        if let Some(setting) = self.menus.sliding {
            let share = self.hotspots.share_of(Action::Slide(setting));
            share.into_iter().for_each(|to| setting.slide(&mut self.preferences.settings, to));
        } else if self.menus.listening.is_none() {
            self.hotspots.follow_pointer();
        }
    }

    fn move_focus(&mut self, way: Vec2, ctx: &mut PluginContext) -> Option<Action> {
        if let Some(Action::Cycle(setting)) = self.hotspots.focus.filter(|_| way.x != 0.0) {
            return Some(Action::Adjust { setting, up: way.x > 0.0 });
        }
        self.hotspots.step(way);
        self.sound("click", ctx);
        None
    }

    fn handle_in_level(
        &mut self,
        input: &WindowInput,
        play: &mut Play,
        ctx: &mut PluginContext,
    ) -> Option<Action> {
        let key = input.pressed();
        let is_for = |control| key.is_some_and(|key| self.settings().keys.works(key, control));
        let [bag, pause, speed, bomb] =
            [Control::Bag, Control::Pause, Control::Speed, Control::Bomb].map(is_for);
        // The key that opened the bag closes it, unless the bag cannot be worked without it.
        let is_spare = |key| matches!(key, Key::Board(_)) && !confirms(key) && arrow(key).is_none();
        if bag && key.is_some_and(is_spare) {
            return Some(Action::Bag);
        }
        match self.offer_to_bag(input, Some(play)) {
            Response::Asks(request) => self.command(Command::Inventory(request), play, ctx),
            Response::Taken => {}
            Response::Ignored => {
                let button = self.hotspots.under_pointer().filter(|_| self.shown.is_none());
                match key? {
                    _ if self.is_in_bag() => {}
                    CLICK if button.is_some() => return button,
                    _ if bag => return Some(Action::Bag),
                    key if pause || key == ESCAPE => return Some(Action::Pause),
                    _ if speed => return Some(Action::Speed),
                    _ if bomb => self.command(Command::Bomb, play, ctx),
                    key => self.keys.pass_on(key, &self.preferences.settings.keys),
                }
            }
        }
        None
    }
}
