//! The window's events, and what is held down.
//!
//! The engine's own `input_state` mishandles mouse buttons, and its key events cannot be made in a
//! test.

use super::{ARROWS, Bindings, Key, PadButton, PadInput, WAYS};
use crate::{
    controls::{self, Control},
    player::Input,
    prelude::*,
};
use fyrox::{
    event::{DeviceEvent, Event as LoopEvent, MouseScrollDelta, WindowEvent},
    gui::message::{ButtonState, OsEvent},
    utils::translate_event,
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 50.0;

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
    /// Something happened on a gamepad.
    Pad(PadInput),
    /// The same, on one of several. `Pad` is number 0.
    NumberedPad(usize, PadInput),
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
            // The engine would pass the pixels on as notches.
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                let [across, up] = [by.x, by.y].map(|pixels| (pixels / PIXELS_PER_NOTCH) as f32);
                Some(Self::Os(OsEvent::MouseWheel(across, up)))
            }
            _ => translate_event(event).map(Self::Os),
        }
    }

    /// The key or button that it is about, and whether that went down.
    fn key(&self) -> Option<(Key, bool)> {
        let (key, state) = match *self {
            Self::Os(OsEvent::KeyboardInput { button, state, .. }) => (Key::Board(button), state),
            Self::Os(OsEvent::MouseInput { button, state }) => (Key::Mouse(button), state),
            Self::Pad(PadInput::Button(button, state)) => (Key::Pad(button), state),
            _ => return None,
        };
        Some((key, state == ButtonState::Pressed))
    }

    /// The key or button that went down.
    pub(crate) fn pressed(&self) -> Option<Key> {
        self.key().and_then(|(key, is_down)| is_down.then_some(key))
    }
}

/// The direction of a key that works one of four controls.
pub fn way_of(key: Key, controls: [Control; 4], bindings: &Bindings) -> Option<Vec2> {
    controls.iter().position(|&control| bindings.works(key, control)).map(|way| WAYS[way])
}

/// The button of the D-pad that is nearest to a direction.
pub fn d_pad_towards(direction: Vec2) -> Option<PadButton> {
    let along = |way: &usize| WAYS[*way].dot(&direction);
    (0..4).max_by(|a, b| along(a).total_cmp(&along(b))).map(|way| ARROWS[way].1)
}

/// What is held down, and which of that the game was meant to have.
#[derive(Debug, Default)]
pub struct Keys {
    /// In pixels.
    pub pointer: Vec2,
    /// False until the pointer moves, and from when something else aims until it moves again.
    pub pointer_aims: bool,
    down: Vec<Key>,
    for_game: Vec<Key>,
    /// Pressed since the last tick. A slow frame can hold a whole click.
    tapped: Vec<Key>,
}

impl Keys {
    /// Notes an event. True if it is only a held key repeating.
    pub fn note(&mut self, input: &WindowInput) -> bool {
        if let WindowInput::Os(OsEvent::CursorMoved { position }) = *input {
            (self.pointer, self.pointer_aims) = (position, true);
        }
        match input.key() {
            Some((key, true)) if self.is_down(key) => return matches!(key, Key::Board(_)),
            Some((key, true)) => self.down.push(key),
            Some((key, false)) => {
                self.down.retain(|&other| other != key);
                self.for_game.retain(|&other| other != key);
            }
            None => {}
        }
        false
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down.contains(&key)
    }

    /// Gives the game a press that no widget took.
    pub fn pass_on(&mut self, key: Key, bindings: &Bindings) {
        if self.is_down(key) && !self.for_game.contains(&key) {
            self.for_game.push(key);
            self.tapped.push(key);
            self.pointer_aims &= way_of(key, controls::AIMING, bindings).is_none();
        }
    }

    /// Forgets everything that is held: its release will go to another window.
    pub fn release_all(&mut self) {
        *self = Self { pointer: self.pointer, ..Self::default() };
    }

    /// The input for the next tick, all but its aim and the sticks.
    pub fn take_input(&mut self, bindings: &Bindings, can_jump: bool) -> Input {
        let mut held = std::mem::take(&mut self.tapped);
        held.retain(|key| !self.for_game.contains(key));
        held.extend(&self.for_game);
        let is_held = |control| held.iter().any(|&key| bindings.works(key, control));
        let way = |controls: [Control; 4]| {
            controls
                .into_iter()
                .zip(WAYS)
                .filter(|(own, _)| is_held(*own))
                .map(|(_, way)| way)
                .sum()
        };
        Input {
            movement: way(controls::WALKING),
            steer: way(controls::AIMING),
            aim: None,
            look: None,
            run: is_held(controls::RUN),
            jump: is_held(controls::JUMP),
            fire: held.iter().any(|&key| bindings.fires(key, can_jump)),
            special: is_held(controls::SPECIAL),
            held: bindings.controls().iter().copied().filter(|&control| is_held(control)).collect(),
        }
    }
}
