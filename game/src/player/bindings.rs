//! Which keys and buttons work which control.

use super::KeyLabels;
use fyrox::gui::message::{KeyCode, MouseButton};
use std::str::FromStr;
use strum::{VariantArray, VariantNames};

/// A button of a gamepad, named for its place.
pub use gilrs::Button as PadButton;

/// The most keys that one control has.
pub const KEYS_PER_CONTROL: usize = 3;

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
    fn is_free(self) -> bool {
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

/// Something that a key does in a level.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum_macros::AsRefStr,
    strum_macros::EnumString,
    strum_macros::VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[allow(missing_docs, reason = "the variants' names say it all")]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    AimUp,
    AimLeft,
    AimDown,
    AimRight,
    Fire,
    Special,
    Jump,
    Run,
    Bomb,
    Bag,
    Speed,
    Pause,
}

impl Control {
    /// Every control, in the order that screens list them.
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The four that walk: up, left, down and right.
    pub const WALKING: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    /// The four that aim, in the same order.
    pub const AIMING: [Self; 4] = [Self::AimUp, Self::AimLeft, Self::AimDown, Self::AimRight];

    /// What the screens call it.
    pub fn title(self) -> &'static str {
        self.facts().0
    }

    /// Its buttons on a gamepad, which are fixed.
    pub fn pad_buttons(self) -> &'static [PadButton] {
        self.facts().2
    }

    /// Its title, its keys at first and its buttons on a pad.
    fn facts(self) -> (&'static str, &'static [Key], &'static [PadButton]) {
        use {Key::*, KeyCode::*, PadButton as Button};
        match self {
            Self::Up => ("Move up", &[Board(KeyW)], &[Button::DPadUp]),
            Self::Left => ("Move left", &[Board(KeyA)], &[Button::DPadLeft]),
            Self::Down => ("Move down", &[Board(KeyS)], &[Button::DPadDown]),
            Self::Right => ("Move right", &[Board(KeyD)], &[Button::DPadRight]),
            Self::AimUp => ("Aim up", &[Board(ArrowUp)], &[]),
            Self::AimLeft => ("Aim left", &[Board(ArrowLeft)], &[]),
            Self::AimDown => ("Aim down", &[Board(ArrowDown)], &[]),
            Self::AimRight => ("Aim right", &[Board(ArrowRight)], &[]),
            Self::Fire => (
                "Fire",
                &[Mouse(MouseButton::Left), Board(Space), Board(ControlLeft)],
                &[Button::RightTrigger2, Button::South],
            ),
            Self::Special => {
                ("Strong shot", &[Mouse(MouseButton::Right), Board(KeyX)], &[Button::LeftTrigger2])
            }
            Self::Jump => ("Jump", &[Board(Space)], &[Button::South]),
            Self::Run => ("Run", &[Board(ShiftLeft), Board(ShiftRight)], &[Button::LeftThumb]),
            Self::Bomb => ("Bomb", &[Board(KeyB)], &[Button::East]),
            Self::Bag => ("Bag", &[Board(KeyE), Board(KeyI)], &[Button::North]),
            Self::Speed => ("Double speed", &[Board(KeyF)], &[Button::Select]),
            Self::Pause => ("Pause", &[Board(KeyP)], &[Button::Start]),
        }
    }

    /// Most levels have no jumping, so Jump may share a key with Fire. It wins where there is.
    fn clashes_with(self, other: Self) -> bool {
        self != other
            && !matches!((self, other), (Self::Fire, Self::Jump) | (Self::Jump, Self::Fire))
    }
}

/// The keys of each control. Each has at least one, and no key does two things at once.
#[derive(Clone, Debug)]
pub struct Bindings {
    keys: Vec<Vec<Key>>,
    /// What the keyboard in use has on its keys. It is neither saved nor compared.
    pub labels: KeyLabels,
}

impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = Control::ALL.iter().map(|control| control.facts().1.to_vec()).collect();
        Self { keys, labels: KeyLabels::default() }
    }
}

impl Bindings {
    /// The default keys, with those of some controls replaced. The error names a control at fault.
    pub fn with(chosen: &[(Control, Vec<Key>)]) -> Result<Self, (Control, String)> {
        let mut bindings = Self::default();
        chosen.iter().for_each(|(control, keys)| bindings.keys[*control as usize] = keys.clone());
        for (control, keys) in chosen.iter().rev() {
            let fault = |cause: String| Err((*control, cause));
            if !(1..=KEYS_PER_CONTROL).contains(&keys.len()) {
                return fault(format!("it takes 1 to {KEYS_PER_CONTROL} keys"));
            }
            for &key in keys {
                if !key.is_free() {
                    return fault(reserved(key));
                }
                if let Some(rival) = bindings.rivals(*control, key).next() {
                    return fault(format!("{} is the key for {} too", key.name(), rival.as_ref()));
                }
            }
        }
        Ok(bindings)
    }

    /// Gives every control its first keys again.
    pub fn reset(&mut self) {
        self.keys = Self::default().keys;
    }

    /// A control's keys and mouse buttons.
    pub fn keys(&self, control: Control) -> &[Key] {
        &self.keys[control as usize]
    }

    /// Whether a key or any kind of button works a control.
    pub fn works(&self, key: Key, control: Control) -> bool {
        match key {
            Key::Pad(button) => control.pad_buttons().contains(&button),
            _ => self.keys(control).contains(&key),
        }
    }

    /// Whether a key fires, in a level where the player can or cannot jump.
    pub fn fires(&self, key: Key, can_jump: bool) -> bool {
        self.works(key, Control::Fire) && !(can_jump && self.works(key, Control::Jump))
    }

    /// Puts a key in one of a control's places. A control that had it gets the old key in
    /// exchange. Says what else changed, or why nothing did.
    pub fn bind(&mut self, control: Control, place: usize, key: Key) -> Result<String, String> {
        if !key.is_free() {
            return Err(reserved(key));
        }
        let (mut next, old) = (self.clone(), self.keys(control).get(place).copied());
        let own = &mut next.keys[control as usize];
        match (own.iter().position(|&other| other == key), old) {
            (Some(known), Some(_)) => own.swap(known, place),
            (Some(_), None) => {}
            (None, Some(_)) => own[place] = key,
            (None, None) => own.push(key),
        }
        own.truncate(KEYS_PER_CONTROL);
        let mut news = Vec::new();
        for rival in self.rivals(control, key) {
            let spare = old
                .filter(|&old| !next.works(old, rival) && next.rivals(rival, old).next().is_none());
            let keys = &mut next.keys[rival as usize];
            *keys =
                keys.iter().filter_map(|&own| if own == key { spare } else { Some(own) }).collect();
            let (title, name) = (rival.title(), self.labels.of(key));
            news.push(match spare {
                _ if keys.is_empty() => {
                    return Err(format!("{name} is the only key for {title}: change that first"));
                }
                Some(spare) => {
                    format!("{title} now has {} in place of {name}", self.labels.of(spare))
                }
                None => format!("{title} no longer has {name}"),
            });
        }
        *self = next;
        Ok(news.join(". "))
    }

    /// Empties one of a control's places, unless that holds its last key.
    pub fn unbind(&mut self, control: Control, place: usize) -> Result<(), String> {
        let keys = &mut self.keys[control as usize];
        match keys.len() {
            count if place >= count => {}
            1 => return Err(format!("{} needs at least one key", control.title())),
            _ => _ = keys.remove(place),
        }
        Ok(())
    }

    fn rivals(&self, control: Control, key: Key) -> impl Iterator<Item = Control> {
        let is_rival =
            move |other: &Control| control.clashes_with(*other) && self.works(key, *other);
        Control::ALL.iter().copied().filter(is_rival)
    }
}

fn reserved(key: Key) -> String {
    format!("{} cannot be given another job", key.name())
}
