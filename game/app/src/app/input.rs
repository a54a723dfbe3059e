//! Gives each event to a screen, the inventory, a button or the game, in that order.

use super::App;
use crate::{
    controls,
    input::{Devices, Key, PadButton, PadInput, WindowInput, arrow, way_of},
    inventory::{Request, Storage},
    level::Play,
    player::Command,
    prelude::*,
    screens::{Action, Screen},
};
use everspawn::ui::bag::Response;
use fyrox::{
    engine::GraphicsContext,
    gui::{
        UserInterface,
        message::{ButtonState::Pressed, KeyCode, MouseButton, OsEvent},
    },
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

impl App {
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
                self.interrupt(play.as_deref(), ctx);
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
                    self.interrupt(play.as_deref(), ctx);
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
            self.keys.pointer = Vec2::repeat(-1.0);
            self.buttons.forget_pointer();
        }
    }

    /// The player cannot reach the game: nothing is held any more, and a level waits for them.
    fn interrupt(&mut self, play: Option<&Play>, ctx: &mut PluginContext) {
        self.buttons.disarm();
        self.keys.release_all();
        self.pad.let_go();
        (self.menus.listening, self.menus.sliding) = (None, None);
        if let Some(interface) = &mut self.interface {
            interface.bag.cancel();
            ctx.user_interfaces[interface.ui].release_mouse_capture();
        }
        let runs = |play: &Play| play.is_played_by_hand() && play.level.world.ended_at.is_none();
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
        if matches!(key, Some(Key::Mouse(_) | Key::Board(KeyCode::Space))) {
            self.buttons.disarm();
        }
        if key.is_some() || self.keys.pointer != pointer_before {
            self.pad.in_use = matches!(key, Some(Key::Pad(_)));
        }
        match key {
            Some(Key::Board(KeyCode::F11)) if self.menus.listening.is_none() => {
                return self.preferences.settings.full_screen ^= true;
            }
            Some(Key::Board(KeyCode::F3)) if self.menus.listening.is_none() => {
                return self.stats.toggle();
            }
            Some(Key::Board(code @ (KeyCode::KeyQ | KeyCode::KeyE)))
                if self.stats.is_open && self.menus.top().is_none() && !self.is_in_bag() =>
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
        match (&mut self.interface, input, storage.unwrap_or(&nothing)) {
            (Some(interface), WindowInput::Os(event), storage) => {
                interface.bag.handle(event, storage)
            }
            (Some(interface), WindowInput::Pad(PadInput::Button(button, Pressed)), storage) => {
                interface.bag.press_pad(*button, storage)
            }
            _ => Response::Ignored,
        }
    }

    fn handle_in_shop(&mut self, input: &WindowInput, ctx: &mut PluginContext) -> Option<Action> {
        let is_free =
            self.shop.as_ref().zip(self.bag()).is_some_and(|(shop, bag)| bag.leaves_pointer(shop));
        if input.pressed() == Some(CLICK) && is_free && self.shown == Some(Screen::Shop) {
            self.press_button(ctx);
            return None;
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
            self.slide(input, ctx);
            return None;
        };
        if let Some((control, place)) = self.menus.listening.take() {
            self.rebind(control, place, key, ctx);
            return None;
        }
        let bindings = &self.preferences.settings.keys;
        let walks = way_of(key, controls::WALKING, bindings);
        let is_mouse = matches!(key, Key::Mouse(_));
        // A walking key that goes down over a screen still walks once the screen is gone.
        if !is_mouse && walks.or(way_of(key, controls::AIMING, bindings)).is_some() {
            self.keys.pass_on(key, bindings);
        }
        let is_menu_key = key == CLICK || confirms(key) || arrow(key).is_some();
        let pauses = key == ESCAPE || (bindings.works(key, controls::PAUSE) && !is_menu_key);
        match screen {
            Screen::Pause if pauses || backs_out(key) => Some(Action::Pause),
            Screen::Cards if pauses => Some(Action::Pause),
            _ if self.shown != Some(screen) => None,
            Screen::Cards | Screen::Results | Screen::Ending if self.shown_for < GRACE => None,
            Screen::Cards if key.digit().is_some() => key.digit().map(Action::Choose),
            Screen::Levels | Screen::Settings | Screen::Keys | Screen::Ending if backs_out(key) => {
                Some(Action::Back)
            }
            // A bar acts at once, and a button when the engine says that it was clicked.
            _ if key == CLICK => {
                self.press_button(ctx).filter(|action| matches!(action, Action::Slide(_)))
            }
            _ if confirms(key) => {
                self.buttons.confirm(matches!(key, Key::Pad(_)), self.ui(ctx)?);
                None
            }
            _ => self.move_focus(arrow(key).or(walks.filter(|_| !is_mouse))?, ctx),
        }
    }

    pub(super) fn ui<'a>(&self, ctx: &'a PluginContext) -> Option<&'a UserInterface> {
        Some(&ctx.user_interfaces[self.interface.as_ref()?.ui])
    }

    /// Begins a click, and says what it is on.
    fn press_button(&mut self, ctx: &PluginContext) -> Option<Action> {
        self.buttons.press_at(self.keys.pointer, self.ui(ctx)?)
    }

    /// Makes the bar that is being dragged follow the pointer.
    fn slide(&mut self, input: &WindowInput, ctx: &PluginContext) -> Option<()> {
        self.menus.sliding.take_if(|_| !self.keys.is_down(CLICK));
        let (setting, &WindowInput::Os(OsEvent::CursorMoved { position })) =
            (self.menus.sliding?, input)
        else {
            return None;
        };
        let share = self.buttons.share_of(Action::Slide(setting), position, self.ui(ctx)?)?;
        setting.slide(&mut self.preferences.settings, share);
        Some(())
    }

    fn move_focus(&mut self, way: Vec2, ctx: &mut PluginContext) -> Option<Action> {
        if let Some(Action::Cycle(setting)) = self.buttons.focused().filter(|_| way.x != 0.0) {
            return Some(Action::Adjust { setting, up: way.x > 0.0 });
        }
        self.buttons.step(way, self.ui(ctx)?);
        self.sound("click", ctx);
        None
    }

    fn handle_in_level(
        &mut self,
        input: &WindowInput,
        play: &mut Play,
        ctx: &mut PluginContext,
    ) -> Option<Action> {
        if self.offer_to_building(input, play, ctx) {
            return None;
        }
        let key = input.pressed();
        let is_for = |control| key.is_some_and(|key| self.settings().keys.works(key, control));
        let [bag, pause, speed, bomb] =
            [controls::BAG, controls::PAUSE, controls::SPEED, controls::BOMB].map(is_for);
        // The key that opened the bag closes it, unless the bag cannot be worked without it.
        let is_spare = |key| matches!(key, Key::Board(_)) && !confirms(key) && arrow(key).is_none();
        if bag && key.is_some_and(is_spare) && !self.bag().is_some_and(|it| it.is_typing()) {
            return Some(Action::Bag);
        }
        match self.offer_to_bag(input, Some(play)) {
            Response::Asks(Request::Use(slot)) if self.begin_building(slot, &play.level) => {}
            Response::Asks(request) => self.command(Command::Inventory(request), play, ctx),
            Response::Taken => {}
            Response::Ignored => {
                let is_on_button =
                    key == Some(CLICK) && self.shown.is_none() && self.press_button(ctx).is_some();
                match key? {
                    _ if self.is_in_bag() || is_on_button => {}
                    _ if bag => return Some(Action::Bag),
                    key if pause || key == ESCAPE => return Some(Action::Pause),
                    _ if speed => return Some(Action::Speed),
                    key if play.playback.is_some() => {
                        if let Some(way) = arrow(key).filter(|way| way.x != 0.0) {
                            self.change_replay_speed(way.x > 0.0);
                        }
                    }
                    _ if bomb => self.command(Command::Bomb, play, ctx),
                    key => self.keys.pass_on(key, &self.preferences.settings.keys),
                }
            }
        }
        None
    }
}
