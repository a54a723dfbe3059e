//! The gamepad: its events, and where its sticks are. `devices.rs` makes one of all that there are.

use super::{ARROWS, PadButton, keys::d_pad_towards};
use crate::prelude::*;
use fyrox::gui::message::ButtonState;

/// A direction in which a stick moves.
pub use gilrs::Axis as PadAxis;

/// The share of a stick's travel that counts as none, and that counts as a push.
const DEAD_ZONE: f32 = 0.2;
pub const PUSHED: f32 = 0.6;
/// Seconds before a direction that is held in a menu repeats, and between repeats.
const FIRST_REPEAT: f32 = 0.4;
const REPEAT: f32 = 0.12;

/// One event of a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadInput {
    /// A button went down or up.
    Button(PadButton, ButtonState),
    /// A stick is now this far right or up, from -1 to 1.
    Axis(PadAxis, f32),
    /// The pad is gone.
    Unplugged,
}

/// The state of the pad, besides its buttons.
#[derive(Debug, Default)]
pub struct Pad {
    /// Whether it was touched more lately than the keys or the mouse.
    pub in_use: bool,
    /// A press of the stick runs until the stick is let go.
    pub runs: bool,
    sticks: [Vec2; 2],
    /// The direction in which the left stick is pushed.
    pushed: Option<PadButton>,
    /// A direction that was pressed in a menu, and the seconds until it repeats.
    repeating: Option<(PadButton, f32)>,
}

impl Pad {
    /// Notes where a stick is. Gives the D-pad's button if the left one was just pushed that way.
    pub fn tilt(&mut self, axis: PadAxis, value: f32) -> Option<PadButton> {
        let (stick, part) = match axis {
            _ if !value.is_finite() => return None,
            PadAxis::LeftStickX => (0, 0),
            PadAxis::LeftStickY => (0, 1),
            PadAxis::RightStickX => (1, 0),
            PadAxis::RightStickY => (1, 1),
            _ => return None,
        };
        self.sticks[stick][part] = value.clamp(-1.0, 1.0);
        self.in_use |= self.sticks[stick].norm() > PUSHED;
        // It must come well back before it counts again, or a trembling thumb would step twice.
        let least = if self.pushed.is_some() { PUSHED / 2.0 } else { PUSHED };
        let now = d_pad_towards(self.sticks[0]).filter(|_| self.sticks[0].norm() > least);
        let before = std::mem::replace(&mut self.pushed, now);
        now.filter(|_| now != before)
    }

    /// The left and right sticks as (right, up), rising from 0 at the edge of the dead zone.
    pub fn sticks(&self) -> [Vec2; 2] {
        self.sticks.map(|stick| {
            let share = ((stick.norm() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
            stick.try_normalize(DEAD_ZONE).unwrap_or_default() * share
        })
    }

    /// Notes a press in a menu. A direction will repeat while it is held.
    pub fn repeat_later(&mut self, button: PadButton) {
        let is_direction = ARROWS.iter().any(|(_, own)| *own == button);
        self.repeating = is_direction.then_some((button, FIRST_REPEAT));
    }

    /// Lets time pass, and gives a direction that is due to repeat.
    pub fn wait(&mut self, seconds: f32, is_down: impl Fn(PadButton) -> bool) -> Option<PadButton> {
        self.repeating.take_if(|(button, _)| !is_down(*button) && self.pushed != Some(*button));
        let (button, left) = self.repeating.as_mut()?;
        *left -= seconds;
        (*left <= 0.0).then(|| {
            *left = REPEAT;
            *button
        })
    }

    /// Takes the sticks to be at rest.
    pub fn let_go(&mut self) {
        *self = Self { in_use: self.in_use, ..Self::default() };
    }
}
