//! Keys and buttons, and their names.

use crate::prelude::*;
use fyrox::gui::message::{KeyCode, MouseButton};
use std::str::FromStr;
use strum::VariantNames;

/// Up, left, down and right, as (right, up).
pub const WAYS: [Vec2; 4] =
    [Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0)];
/// The arrow keys and the D-pad, in that order.
pub const ARROWS: [(KeyCode, PadButton); 4] = [
    (KeyCode::ArrowUp, PadButton::DPadUp),
    (KeyCode::ArrowLeft, PadButton::DPadLeft),
    (KeyCode::ArrowDown, PadButton::DPadDown),
    (KeyCode::ArrowRight, PadButton::DPadRight),
];

/// A button of a gamepad, named for its place. The triggers with a 2 are the lower pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants' names say it all")]
pub enum PadButton {
    South,
    East,
    North,
    West,
    LeftTrigger,
    LeftTrigger2,
    RightTrigger,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
}

const MOUSE_NAMES: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "Click"),
    (MouseButton::Right, "Right-click"),
    (MouseButton::Middle, "Middle-click"),
    (MouseButton::Back, "Mouse 4"),
    (MouseButton::Forward, "Mouse 5"),
];

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A key, by its place on a US keyboard.
    Board(KeyCode),
    /// A button of the mouse.
    Mouse(MouseButton),
    /// A button of a gamepad.
    Pad(PadButton),
}

impl Key {
    /// What the settings file calls it. A pad's names are those of an Xbox pad.
    pub fn name(self) -> String {
        match self {
            Self::Board(code) => {
                let code = code.as_ref().replace("Control", "Ctrl");
                let short =
                    ["Key", "Digit", "Arrow"].iter().find_map(|kind| code.strip_prefix(kind));
                let sided = ["Left", "Right"]
                    .iter()
                    .find_map(|side| Some(format!("{side} {}", code.strip_suffix(side)?)));
                short.map(str::to_owned).or(sided).unwrap_or_else(|| code.replace("Numpad", "Num "))
            }
            Self::Mouse(button) => {
                let named = MOUSE_NAMES.iter().find(|(other, _)| *other == button);
                named.map_or("Mouse", |(_, name)| name).into()
            }
            Self::Pad(button) => match button {
                PadButton::South => "A",
                PadButton::East => "B",
                PadButton::West => "X",
                PadButton::North => "Y",
                PadButton::LeftTrigger => "LB",
                PadButton::RightTrigger => "RB",
                PadButton::LeftTrigger2 => "LT",
                PadButton::RightTrigger2 => "RT",
                PadButton::LeftThumb => "Press left stick",
                PadButton::RightThumb => "Press right stick",
                PadButton::Select => "Back",
                PadButton::Start => "Start",
                _ => "D-pad",
            }
            .into(),
        }
    }

    /// The key or mouse button with this name, whatever its case, spaces and dashes.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        let codes = KeyCode::VARIANTS.iter().filter_map(|code| KeyCode::from_str(code).ok());
        let mut all = codes.map(Self::Board).chain(MOUSE_NAMES.map(|(own, _)| Self::Mouse(own)));
        all.find(|key| plain(&key.name()) == plain(name))
    }

    /// 0 for the key 1, up to 8 for the key 9.
    pub fn digit(self) -> Option<usize> {
        use KeyCode::*;
        [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
            .iter()
            .position(|&code| Self::Board(code) == self)
    }

    /// Whether a control may have it. The others have one job that never changes.
    pub fn is_free(self) -> bool {
        use KeyCode::{Escape, F3, F11, Unknown};
        self.digit().is_none()
            && !matches!(
                self,
                Self::Board(Escape | F3 | F11 | Unknown)
                    | Self::Mouse(MouseButton::Other(_))
                    | Self::Pad(_)
            )
    }
}

/// The direction of an arrow key or the D-pad, as (right, up).
pub fn arrow(key: Key) -> Option<Vec2> {
    let is_it = |&(code, button)| key == Key::Board(code) || key == Key::Pad(button);
    ARROWS.iter().position(is_it).map(|way| WAYS[way])
}
