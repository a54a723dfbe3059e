//! Gives each event to a screen, the inventory, a button or the game, in that order.

use super::{Front, Screen};
use crate::{
    inventory::Request,
    level::Play,
    player::Command,
    prelude::*,
    ui::{
        WindowInput,
        bag::Response,
        keys::{arrow, digit, walk},
        scale_for,
        screens::Action,
    },
};
use fyrox::{
    gui::message::{ButtonState::Pressed, KeyCode, MouseButton, OsEvent},
    plugin::PluginContext,
};

fn pressed_key(event: &OsEvent) -> Option<KeyCode> {
    if let OsEvent::KeyboardInput { button, state: Pressed, .. } = *event {
        Some(button)
    } else {
        None
    }
}

impl Front {
    pub(crate) fn handle(
        &mut self,
        input: &WindowInput,
        play: Option<&mut Play>,
        ctx: &mut PluginContext,
    ) {
        let Some(parts) = &mut self.parts else { return };
        let event = match input {
            WindowInput::Os(OsEvent::CursorMoved { .. }) if self.holds_pointer => {
                return self.hotspots.pointer = Vec2::repeat(-1.0);
            }
            WindowInput::Os(event) => event,
            WindowInput::FocusGained => return self.has_focus = true,
            WindowInput::FocusLost => {
                self.has_focus = false;
                self.keys.release_all();
                return parts.bag.cancel();
            }
            WindowInput::Motion(pixels) => {
                if let Some(Play { level, .. }) = play.filter(|_| self.holds_pointer) {
                    level.frame.gaze = level
                        .rig
                        .turned(level.frame.gaze, -pixels * level.rig.sensitivity.to_radians());
                }
                return;
            }
        };
        let key = pressed_key(event);
        if self.keys.note(event) && !(parts.bag.is_open() && key.and_then(arrow).is_some()) {
            return;
        }
        if self.holds_pointer {
            self.keys.pointer = Vec2::repeat(-1.0);
        }
        self.hotspots.pointer =
            self.keys.pointer / scale_for(ctx.user_interfaces[parts.ui].screen_size());

        let screen = self.screen(play.as_ref().map(|play| &play.level));
        let is_modifier = matches!(event, OsEvent::KeyboardModifiers(_));
        let mut play = play;
        let action = match (screen, play.as_deref_mut()) {
            (Some(screen), _) if !is_modifier => self.handle_on_screen(screen, event),
            (_, Some(play)) => self.handle_in_level(event, play, ctx),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action, play, ctx);
        }
    }

    fn clicked(&self, event: &OsEvent) -> Option<Action> {
        let is_click =
            matches!(event, OsEvent::MouseInput { button: MouseButton::Left, state: Pressed });
        self.hotspots
            .under_pointer()
            .filter(|_| is_click)
            .map(|button| self.hotspots.buttons[button].1)
    }

    fn handle_on_screen(&mut self, screen: Screen, event: &OsEvent) -> Option<Action> {
        let key = pressed_key(event);
        // A walking key that goes down over a screen still walks once the screen is gone.
        if key.is_some_and(|key| walk(key).or(arrow(key)).is_some()) {
            self.keys.pass_on(event);
        }
        match (screen, key) {
            (Screen::Pause, Some(KeyCode::Escape | KeyCode::KeyP)) => return Some(Action::Pause),
            (Screen::Cards, Some(key)) if digit(key).is_some() => {
                return digit(key).map(Action::Choose);
            }
            _ if self.shown != Some(screen) => return None,
            _ => {}
        }
        let hotspots = &mut self.hotspots;
        if let OsEvent::CursorMoved { .. } = event {
            hotspots.focus = hotspots.under_pointer().unwrap_or(hotspots.focus);
        }
        if let Some(way) = key.and_then(|key| arrow(key).or(walk(key))) {
            let count = hotspots.buttons.len().max(1);
            hotspots.focus = (hotspots.focus + if way.x > way.y { 1 } else { count - 1 }) % count;
        }
        if let Some(KeyCode::Enter | KeyCode::NumpadEnter) = key {
            return hotspots.buttons.get(hotspots.focus).map(|(_, action)| *action);
        }
        self.clicked(event)
    }

    fn handle_in_level(
        &mut self,
        event: &OsEvent,
        play: &mut Play,
        ctx: &mut PluginContext,
    ) -> Option<Action> {
        let bag = &mut self.parts.as_mut()?.bag;
        match bag.handle(event, &play.level.world.storage) {
            Response::Asks(request) => self.command(Command::Inventory(request), play, ctx),
            Response::Taken => {}
            Response::Ignored => match pressed_key(event) {
                Some(KeyCode::KeyE | KeyCode::KeyI) => return Some(Action::Bag),
                Some(_) if bag.is_open() => {}
                Some(KeyCode::Escape | KeyCode::KeyP) => return Some(Action::Pause),
                Some(KeyCode::KeyF) => return Some(Action::Speed),
                Some(KeyCode::KeyB) => self.command(Command::Bomb, play, ctx),
                _ if self.shown.is_none() && self.clicked(event).is_some() => {
                    return self.clicked(event);
                }
                _ => self.keys.pass_on(event),
            },
        }
        None
    }

    fn command(&mut self, command: Command, play: &mut Play, ctx: &mut PluginContext) {
        let done = play.level.command(command, &mut ctx.scenes[play.scene]);
        let sound = match command {
            _ if !done => Some("refuse"),
            Command::Inventory(Request::Use(_)) | Command::Bomb => None,
            _ => Some("place"),
        };
        if let (Some(parts), Some(sound)) = (&mut self.parts, sound) {
            parts.sound(sound, ctx);
        }
        self.follow(&mut play.level, ctx);
    }

    fn act(&mut self, action: Action, play: Option<&mut Play>, ctx: &mut PluginContext) {
        let Some(parts) = &mut self.parts else { return };
        parts.sound("click", ctx);
        match (action, play) {
            (Action::Play(level), _) => self.next = Some(self.launch.levels.get(level).cloned()),
            (Action::Retry, _) => self.next = Some(self.current.clone()),
            (Action::Title, _) => self.next = Some(None),
            (Action::Quit, _) => ctx.loop_controller.exit(),
            (Action::Pause, _) => self.is_paused = !self.is_paused,
            (Action::Speed, _) => self.is_fast = !self.is_fast,
            (Action::Bag, _) if parts.bag.is_open() => parts.bag.close(),
            (Action::Bag, Some(play)) => {
                let chest = play.level.chest_in_reach(&ctx.scenes[play.scene].graph);
                parts.bag.open(&play.level.world.storage, chest);
            }
            (Action::Choose(card), Some(play)) => self.command(Command::Choose(card), play, ctx),
            (Action::Bag | Action::Choose(_), None) => {}
        }
    }
}
