//! The window's events, and what is held down.
//!
//! The engine's own `input_state` mishandles mouse buttons, and its key events cannot be made in a
//! test.

use crate::{player::Input, prelude::*};
use fyrox::{
    event::{DeviceEvent, Event as LoopEvent, WindowEvent},
    gui::message::{ButtonState, KeyCode, MouseButton, OsEvent},
    utils::translate_event,
};

/// One event of the window.
#[derive(Debug)]
pub enum WindowInput {
    /// The pointer or a key, as fyrox-ui takes it.
    Os(OsEvent),
    /// Another window has the keys now.
    FocusLost,
    /// This window has them again.
    FocusGained,
    /// The mouse moved by this many pixels, right and down, wherever the pointer is.
    Motion(Vec2),
}

impl WindowInput {
    /// The input in an event of the engine, if it has any.
    pub fn of(event: &LoopEvent<()>) -> Option<Self> {
        if let LoopEvent::DeviceEvent {
            event: DeviceEvent::MouseMotion { delta: (x, y) }, ..
        } = *event
        {
            return Some(Self::Motion(Vec2::new(x as f32, y as f32)));
        }
        let LoopEvent::WindowEvent { event, .. } = event else { return None };
        match event {
            WindowEvent::Focused(false) => Some(Self::FocusLost),
            WindowEvent::Focused(true) => Some(Self::FocusGained),
            // These report keys that were pressed in another window.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => None,
            _ => translate_event(event).map(Self::Os),
        }
    }
}

/// The direction of an arrow key, as (right, up).
pub fn arrow(key: KeyCode) -> Option<Vec2> {
    direction(key, [KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::ArrowDown])
}

/// The direction of a walking key.
pub fn walk(key: KeyCode) -> Option<Vec2> {
    direction(key, [KeyCode::KeyD, KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS])
}

fn direction(key: KeyCode, keys: [KeyCode; 4]) -> Option<Vec2> {
    Some(
        [Vec2::x(), Vec2::y(), -Vec2::x(), -Vec2::y()]
            [keys.iter().position(|&other| other == key)?],
    )
}

/// 0 for the key 1, up to 8 for the key 9.
pub fn digit(key: KeyCode) -> Option<usize> {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
        .iter()
        .position(|&other| other == key)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

/// What is held down, and which of that the game was meant to have.
#[derive(Debug, Default)]
pub struct Keys {
    /// In pixels.
    pub pointer: Vec2,
    /// False until the pointer moves, and from an arrow key until it moves again.
    pub pointer_aims: bool,
    down: Vec<Button>,
    for_game: Vec<Button>,
    /// Pressed since the last tick. A slow frame can hold a whole click.
    tapped: Vec<Button>,
}

fn button_of(event: &OsEvent) -> Option<(Button, ButtonState)> {
    match *event {
        OsEvent::KeyboardInput { button, state, .. } => Some((Button::Key(button), state)),
        OsEvent::MouseInput { button, state } => Some((Button::Mouse(button), state)),
        _ => None,
    }
}

impl Keys {
    /// Notes an event. True if it is only a held key repeating.
    pub fn note(&mut self, event: &OsEvent) -> bool {
        if let OsEvent::CursorMoved { position } = *event {
            (self.pointer, self.pointer_aims) = (position, true);
        }
        match button_of(event) {
            Some((button, ButtonState::Pressed)) if self.down.contains(&button) => {
                return matches!(button, Button::Key(_));
            }
            Some((button, ButtonState::Pressed)) => self.down.push(button),
            Some((button, ButtonState::Released)) => {
                self.down.retain(|&other| other != button);
                self.for_game.retain(|&other| other != button);
            }
            None => {}
        }
        false
    }

    /// Gives the game a press that no widget took.
    pub fn pass_on(&mut self, event: &OsEvent) {
        if let Some((button, ButtonState::Pressed)) = button_of(event) {
            self.for_game.push(button);
            self.tapped.push(button);
            self.pointer_aims &= !matches!(button, Button::Key(key) if arrow(key).is_some());
        }
    }

    /// Forgets everything that is held: its release will go to another window.
    pub fn release_all(&mut self) {
        *self = Self { pointer: self.pointer, ..Self::default() };
    }

    /// The input for the next tick, all but its aim. Space fires unless the player can jump.
    pub fn take_input(&mut self, can_jump: bool) -> Input {
        let mut held = std::mem::take(&mut self.tapped);
        held.retain(|button| !self.for_game.contains(button));
        held.extend(&self.for_game);
        let keys = || {
            held.iter()
                .filter_map(|button| if let Button::Key(key) = *button { Some(key) } else { None })
        };
        let either =
            |key, button| held.contains(&Button::Key(key)) || held.contains(&Button::Mouse(button));
        Input {
            movement: keys().filter_map(walk).sum(),
            steer: keys().filter_map(arrow).sum(),
            aim: None,
            look: None,
            run: keys().any(|key| matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight)),
            jump: keys().any(|key| key == KeyCode::Space),
            fire: either(
                if can_jump { KeyCode::ControlLeft } else { KeyCode::Space },
                MouseButton::Left,
            ),
            special: either(KeyCode::KeyX, MouseButton::Right),
        }
    }
}
