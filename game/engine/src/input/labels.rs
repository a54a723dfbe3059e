//! What is printed on the player's keys. Controls are bound to places, which are the same on every
//! layout: the key that walks up is W on QWERTY and Z on AZERTY.

use super::Key;
use fyrox::gui::message::KeyCode::{self, *};

/// The keys besides the letters that layouts differ on, and what a US keyboard has on them.
const SIGNS: [(KeyCode, char); 12] = [
    (Backquote, '`'),
    (Minus, '-'),
    (Equal, '='),
    (BracketLeft, '['),
    (BracketRight, ']'),
    (Backslash, '\\'),
    (Semicolon, ';'),
    (Quote, '\''),
    (Comma, ','),
    (Period, '.'),
    (Slash, '/'),
    (IntlBackslash, '\\'),
];

/// The keys that type something else than on a US keyboard.
#[derive(Clone, Debug, Default)]
pub struct KeyLabels(Vec<(KeyCode, char)>);

impl KeyLabels {
    /// Notes what a key types with no modifier.
    pub fn learn(&mut self, code: KeyCode, typed: char) {
        let letter = code.as_ref().strip_prefix("Key").and_then(|name| name.parse::<char>().ok());
        let sign = SIGNS.iter().find(|(own, _)| *own == code).map(|(_, sign)| *sign);
        let Some(usual) = letter.or(sign).filter(|_| !typed.is_control()) else { return };
        self.0.retain(|(other, _)| *other != code);
        if !typed.eq_ignore_ascii_case(&usual) {
            self.0.push((code, typed));
        }
    }

    /// What the screens call a key.
    pub fn of(&self, key: Key) -> String {
        match self.0.iter().find(|(code, _)| Key::Board(*code) == key) {
            // The capital of ß is two letters.
            Some((_, typed)) if typed.to_uppercase().len() == 1 => typed.to_uppercase().collect(),
            Some((_, typed)) => typed.to_string(),
            None => Self::translated(&key.name()),
        }
    }

    /// The name of a key in the player's language. Most have no message: they are what is printed on them.
    pub fn translated(name: &str) -> String {
        let id = format!("key-{}", name.to_lowercase().replace(' ', "-"));
        crate::text::message(&id, &Default::default()).unwrap_or_else(|| name.into())
    }

    /// Replaces each letter of a US keyboard in brackets, such as `[Q]`, with its label.
    pub fn fill_in(&self, text: &str) -> String {
        let label = |letter: &str| match format!("Key{letter}").parse() {
            Ok(code) => self.of(Key::Board(code)),
            Err(_) => letter.to_owned(),
        };
        let parts = text.split(['[', ']']).enumerate();
        parts.map(|(index, part)| if index % 2 == 1 { label(part) } else { part.into() }).collect()
    }
}
