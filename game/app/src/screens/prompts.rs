//! Tells the player what to press, by their own keys or by the pad's buttons.

use crate::{
    controls::{self, Control},
    input::{ARROWS, Bindings, Key, KeyLabels},
    level::Level,
    player::Aim,
    text,
    text::shown,
};

/// What the player is playing with.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    pub uses_pad: bool,
}

impl Prompts<'_> {
    /// A message, or with a gamepad the one whose id goes on with `-pad`.
    pub fn for_the_device(self, id: &str) -> String {
        text!(&format!("{id}{}", if self.uses_pad { "-pad" } else { "" }))
    }

    /// A level's own controls.
    pub fn controls(self, level: &Level) -> String {
        self.spell_out(&shown(&level.manager.controls), level)
    }

    /// The controls that every level has.
    pub fn common(self, level: &Level) -> String {
        self.spell_out(&text!("prompt-common"), level)
    }

    /// Replaces each name in braces that it knows. In a message it is a variable, with a `$`.
    fn spell_out(self, text: &str, level: &Level) -> String {
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |done, part| {
            let known = part.split_once('}').and_then(|(name, rest)| {
                Some(self.name(name.trim_start_matches('$'), level)? + rest)
            });
            done + &known.unwrap_or_else(|| format!("{{{part}"))
        })
    }

    fn name(self, name: &str, level: &Level) -> Option<String> {
        let aiming_keys_walk = *level.controls.aim != Aim::Pointer && !level.rig.orbits();
        let (walking, aiming) =
            (|| self.group(&controls::WALKING), || self.group(&controls::AIMING));
        Some(match (name, self.uses_pad) {
            ("move" | "up_down", true) => text!("prompt-left-stick"),
            ("move", _) if aiming_keys_walk => either(walking(), aiming()),
            ("move", _) => walking(),
            ("up_down", _) => self.group(&[controls::UP, controls::DOWN]),
            ("aim", true) => text!("prompt-right-stick"),
            ("aim", _) => either(text!("key-mouse"), aiming()),
            ("use", _) => self.for_the_device("prompt-use"),
            ("pause", false) => {
                either("Esc".into(), self.label(self.bindings.keys(controls::PAUSE)[0]))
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
            return text!("prompt-arrows");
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
        match keys[..] {
            [] => text!("prompt-no-key"),
            [only] => self.label(only),
            [left, right, ..] => match left.name().strip_prefix("Left ") {
                Some(key) if right.name() == format!("Right {key}") => KeyLabels::translated(key),
                _ => either(self.label(left), self.label(right)),
            },
        }
    }
}

fn either(one: String, other: String) -> String {
    text!("prompt-either", one = one, other = other)
}
