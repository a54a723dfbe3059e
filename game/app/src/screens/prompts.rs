//! Tells the player what to press, by their own keys or by the pad's buttons.

use crate::{
    controls::{self, Control},
    input::{ARROWS, Bindings, Key},
    level::Level,
    player::Aim,
};

/// What holds in every level.
const COMMON: &str =
    "{bag}: bag  ·  {use}: use an item  ·  {speed}: double speed  ·  {pause}: pause";

/// What the player is playing with.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    pub uses_pad: bool,
}

impl Prompts<'_> {
    /// One of two texts.
    pub fn either(self, keys: &'static str, pad: &'static str) -> &'static str {
        if self.uses_pad { pad } else { keys }
    }

    /// A level's own controls.
    pub fn controls(self, level: &Level) -> String {
        self.spell_out(&level.manager.controls, level)
    }

    /// The controls that every level has.
    pub fn common(self, level: &Level) -> String {
        self.spell_out(COMMON, level)
    }

    /// Replaces each name in braces that it knows.
    fn spell_out(self, text: &str, level: &Level) -> String {
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |done, part| {
            let known =
                part.split_once('}').and_then(|(name, rest)| Some(self.name(name, level)? + rest));
            done + &known.unwrap_or_else(|| format!("{{{part}"))
        })
    }

    fn name(self, name: &str, level: &Level) -> Option<String> {
        let aiming_keys_walk = *level.controls.aim != Aim::Pointer && !level.rig.orbits();
        let (walking, aiming) =
            (|| self.group(&controls::WALKING), || self.group(&controls::AIMING));
        Some(match (name, self.uses_pad) {
            ("move" | "up_down", true) => "Left stick".into(),
            ("move", _) if aiming_keys_walk => format!("{} or {}", walking(), aiming()),
            ("move", _) => walking(),
            ("up_down", _) => self.group(&[controls::UP, controls::DOWN]),
            ("aim", true) => "Right stick".into(),
            ("aim", _) => format!("Mouse or {}", aiming()),
            ("use", _) => self.either("1-9", "LB, RB, then X").into(),
            ("pause", false) => {
                format!("Esc or {}", self.label(self.bindings.keys(controls::PAUSE)[0]))
            }
            _ => self.choices(self.bindings.named(name)?, *level.controls.jump_height > 0.0),
        })
    }

    fn label(self, key: Key) -> String {
        self.bindings.labels.of(key)
    }

    /// The first key of each of some controls.
    fn group(self, controls: &[Control]) -> String {
        let keys = controls.iter().map(|&control| self.bindings.keys(control)[0]);
        if keys.clone().eq(ARROWS.map(|(code, _)| Key::Board(code))) {
            return "arrows".into();
        }
        keys.map(|key| self.label(key)).collect::<Vec<_>>().join(", ")
    }

    /// The first two ways to work a control.
    fn choices(self, control: Control, can_jump: bool) -> String {
        let mut keys = self.bindings.keys(control).to_vec();
        if self.uses_pad {
            keys = control.pad_buttons.iter().copied().map(Key::Pad).collect();
        }
        keys.retain(|&key| control != controls::FIRE || self.bindings.fires(key, can_jump));
        let names: Vec<_> = keys.into_iter().take(2).map(|key| self.label(key)).collect();
        match &names[..] {
            [] => "No key".into(),
            [left, right]
                if left
                    .strip_prefix("Left ")
                    .is_some_and(|key| *right == format!("Right {key}")) =>
            {
                left.replace("Left ", "")
            }
            _ => names.join(" or "),
        }
    }
}
