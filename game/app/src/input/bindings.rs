//! Which keys and buttons work which control.

use super::{Key, KeyLabels};
use crate::{
    controls::{self, Control},
    text,
    text::shown,
};

/// The most keys that one control has.
pub const KEYS_PER_CONTROL: usize = 3;

/// Most levels have no jumping, so Jump may share a key with Fire. It wins where there is.
fn clash(one: Control, other: Control) -> bool {
    let pair = [one, other];
    one != other && !(pair.contains(&controls::FIRE) && pair.contains(&controls::JUMP))
}

/// The keys of each control. No key does two things at once, and each of the kit's controls has one.
#[derive(Clone, Debug)]
pub struct Bindings {
    controls: Vec<Control>,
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
        Self::new(controls::ALL).0
    }
}

impl Bindings {
    /// Some controls with their default keys, and why any of those had to be left out.
    pub fn new(controls: &[Control]) -> (Self, Vec<String>) {
        let mut bindings =
            Self { controls: Vec::new(), keys: Vec::new(), labels: KeyLabels::default() };
        let mut faults = Vec::new();
        for &control in controls {
            let mut note =
                |cause: String| faults.push(format!("the control {}: {cause}", control.name));
            if bindings.named(control.name).is_some() {
                note("another control has that name".into());
                continue;
            }
            let mut keys = Vec::new();
            for &key in control.keys {
                match bindings.refusal(control, key) {
                    Some(cause) => note(cause),
                    None if keys.len() == KEYS_PER_CONTROL => note(too_many()),
                    None => keys.push(key),
                }
            }
            bindings.controls.push(control);
            bindings.keys.push(keys);
        }
        (bindings, faults)
    }

    /// Every control, in the order that screens list them.
    pub fn controls(&self) -> &[Control] {
        &self.controls
    }

    /// The control with a name, in any letter case.
    pub fn named(&self, name: &str) -> Option<Control> {
        self.controls.iter().copied().find(|control| control.name.eq_ignore_ascii_case(name))
    }

    /// These keys, with those of some controls replaced. The error names a control at fault.
    pub fn with(&self, chosen: &[(Control, Vec<Key>)]) -> Result<Self, (Control, String)> {
        let mut bindings = self.clone();
        // A control that a game has added since must not cost the player a key that they chose.
        let is_chosen = |key: &Key| chosen.iter().any(|(_, keys)| keys.contains(key));
        for &added in self.controls.iter().filter(|control| !controls::ALL.contains(control)) {
            bindings.keys_mut(added).retain(|key| !is_chosen(key));
        }
        chosen.iter().for_each(|(control, keys)| bindings.keys_mut(*control).clone_from(keys));
        for (control, keys) in chosen.iter().rev() {
            if keys.len() > KEYS_PER_CONTROL || (keys.is_empty() && controls::ALL.contains(control))
            {
                return Err((*control, too_many()));
            }
            if let Some(cause) = keys.iter().find_map(|&key| bindings.refusal(*control, key)) {
                return Err((*control, cause));
            }
        }
        Ok(bindings)
    }

    /// Gives every control its first keys again.
    pub fn reset(&mut self) {
        self.keys = Self::new(&self.controls).0.keys;
    }

    /// A control's keys and mouse buttons.
    pub fn keys(&self, control: Control) -> &[Key] {
        self.controls.iter().position(|&own| own == control).map_or(&[], |place| &self.keys[place])
    }

    /// Whether a key or any kind of button works a control.
    pub fn works(&self, key: Key, control: Control) -> bool {
        match key {
            Key::Pad(button) => control.pad_buttons.contains(&button),
            _ => self.keys(control).contains(&key),
        }
    }

    /// Whether a key fires, in a level where the player can or cannot jump.
    pub fn fires(&self, key: Key, can_jump: bool) -> bool {
        self.works(key, controls::FIRE) && !(can_jump && self.works(key, controls::JUMP))
    }

    /// Puts a key in one of a control's places. A control that had it gets the old key in
    /// exchange. Says what else changed, or why nothing did.
    pub fn bind(&mut self, control: Control, place: usize, key: Key) -> Result<String, String> {
        if !key.is_free() {
            return Err(reserved(key));
        }
        let (mut next, old) = (self.clone(), self.keys(control).get(place).copied());
        let own = next.keys_mut(control);
        match (own.iter().position(|&other| other == key), old) {
            (Some(known), Some(_)) => own.swap(known, place),
            (Some(_), None) => {}
            (None, Some(_)) => own[place] = key,
            (None, None) => own.push(key),
        }
        own.truncate(KEYS_PER_CONTROL);
        let mut news = Vec::new();
        for conflict in self.conflicts(control, key) {
            let spare = old.filter(|&old| {
                !next.works(old, conflict) && next.conflicts(conflict, old).next().is_none()
            });
            let keys = next.keys_mut(conflict);
            *keys =
                keys.iter().filter_map(|&own| if own == key { spare } else { Some(own) }).collect();
            let (title, name) = (shown(conflict.title), self.labels.of(key));
            news.push(match spare {
                _ if keys.is_empty() => {
                    return Err(text!("keys-only-one", key = name, control = title));
                }
                Some(spare) => {
                    text!("keys-swapped", control = title, new = self.labels.of(spare), old = name)
                }
                None => text!("keys-taken", control = title, key = name),
            });
        }
        *self = next;
        Ok(news.join(". "))
    }

    /// Empties one of a control's places, unless that holds its last key.
    pub fn unbind(&mut self, control: Control, place: usize) -> Result<(), String> {
        let keys = self.keys_mut(control);
        match keys.len() {
            count if place >= count => {}
            1 => return Err(text!("keys-needs-one", control = shown(control.title))),
            _ => _ = keys.remove(place),
        }
        Ok(())
    }

    fn conflicts(&self, control: Control, key: Key) -> impl Iterator<Item = Control> {
        let is_conflict = move |other: &Control| clash(control, *other) && self.works(key, *other);
        self.controls.iter().copied().filter(is_conflict)
    }

    /// Why a control cannot have a key as things are.
    fn refusal(&self, control: Control, key: Key) -> Option<String> {
        if !key.is_free() {
            return Some(reserved(key));
        }
        let conflict = self.conflicts(control, key).next()?;
        Some(format!("{} is the key for {} too", key.name(), conflict.name))
    }

    fn keys_mut(&mut self, control: Control) -> &mut Vec<Key> {
        let place = self.controls.iter().position(|&own| own == control);
        &mut self.keys[place.expect("the control is registered")]
    }
}

fn reserved(key: Key) -> String {
    text!("keys-reserved", key = key.name())
}

fn too_many() -> String {
    format!("it takes 1 to {KEYS_PER_CONTROL} keys")
}
