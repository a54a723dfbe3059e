//! The player's settings, and their text.

use crate::{
    controls::Control,
    engine::Quality,
    files::{Problem, line_at, quoted, within_limit},
    input::{Bindings, KEYS_PER_CONTROL, Key},
};
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use std::{collections::BTreeMap, ops::RangeInclusive};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// What the player has chosen on the settings screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    /// Percent, of all sound.
    pub master_volume: u8,
    /// Percent.
    pub music_volume: u8,
    /// Percent.
    pub effects_volume: u8,
    /// Whether the window covers the screen.
    pub full_screen: bool,
    /// None until the machine has been measured.
    pub quality: Option<Quality>,
    /// Percent of the size that fits the window.
    pub ui_scale: u8,
    /// Less flashing and shaking.
    pub less_flashing: bool,
    /// The tag of a language, such as `ko`. With none, that of the system counts.
    pub language: Option<String>,
    /// The keys of each control.
    #[serde(serialize_with = "by_name")]
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 100,
            music_volume: 70,
            effects_volume: 100,
            full_screen: false,
            quality: None,
            ui_scale: 100,
            less_flashing: false,
            language: None,
            keys: Bindings::default(),
        }
    }
}

fn by_name<S: serde::Serializer>(keys: &Bindings, file: S) -> Result<S::Ok, S::Error> {
    let names = |control| keys.keys(control).iter().map(|key| key.name()).collect::<Vec<_>>();
    file.collect_map(keys.controls().iter().map(|control| (control.name, names(*control))))
}

type Value<'a> = Spanned<DeValue<'a>>;

fn read<'a, T: Deserialize<'a>>(value: Value<'a>) -> Result<T, String> {
    T::deserialize(value.into_deserializer()).map_err(|error| error.message().into())
}

fn percent(value: Value, range: RangeInclusive<u8>) -> Result<u8, String> {
    let number = read::<f64>(value).ok().filter(|number| number.fract() == 0.0);
    let allowed = number.and_then(|number| range.clone().find(|&own| f64::from(own) == number));
    allowed.ok_or(format!("it must be a whole number from {} to {}", range.start(), range.end()))
}

fn keys(value: Value) -> Result<Vec<Key>, String> {
    let names = read(value.clone()).map(|one| vec![one]).or_else(|_| read::<Vec<String>>(value))?;
    let known = |name: &String| Key::named(name).ok_or(format!("{} is not a key", quoted(name)));
    // One too many is enough to refuse the list.
    names.iter().take(KEYS_PER_CONTROL + 1).map(known).collect()
}

impl Settings {
    /// The percentages that a volume may have.
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    /// The percentages that the UI's scale may have.
    pub const UI_SCALES: RangeInclusive<u8> = 70..=130;

    /// The defaults of a game with these controls.
    pub fn new(controls: &[Control]) -> Self {
        Self { keys: Bindings::new(controls).0, ..Self::default() }
    }

    /// The text of its file.
    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }

    /// Reads all that can be read of a file. What is missing or wrong keeps its default.
    pub fn from_toml(bytes: &[u8], controls: &[Control]) -> (Self, Vec<Problem>) {
        let mut settings = Self::new(controls);
        if let Err(problem) = within_limit(bytes) {
            return (settings, vec![problem]);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let (table, errors) = DeTable::parse_recoverable(&text);
        let mut faults: BTreeMap<usize, String> = (errors.iter())
            .map(|error| (error.span().unwrap_or_default().start, error.message().into()))
            .collect();
        for (name, value) in table.into_inner() {
            let outcome = match value.get_ref() {
                DeValue::Table(table) if name.get_ref().eq_ignore_ascii_case("keys") => {
                    settings.keys = bindings(table, &settings.keys, &mut faults);
                    Ok(())
                }
                _ => settings.set(&name.get_ref().to_lowercase(), value),
            };
            faults.extend(outcome.err().map(|cause| fault(&name, &cause)));
        }
        let first = faults.into_iter().take(crate::files::MOST_WARNINGS);
        (
            settings,
            first
                .map(|(offset, cause)| Problem::at(line_at(text.as_bytes(), offset), cause))
                .collect(),
        )
    }

    fn set(&mut self, name: &str, value: Value) -> Result<(), String> {
        match name {
            "master_volume" => self.master_volume = percent(value, Self::VOLUMES)?,
            "music_volume" => self.music_volume = percent(value, Self::VOLUMES)?,
            "effects_volume" => self.effects_volume = percent(value, Self::VOLUMES)?,
            "full_screen" => self.full_screen = read(value)?,
            "quality" => {
                let name = read::<String>(value)?.trim().to_lowercase();
                self.quality = Some(read(Spanned::new(0..0, DeValue::String(name.into())))?);
            }
            "ui_scale" => self.ui_scale = percent(value, Self::UI_SCALES)?,
            "less_flashing" => self.less_flashing = read(value)?,
            "language" => {
                let tag = read::<String>(value)?.trim().replace('_', "-");
                let is_a_tag = (2..=3).contains(&tag.split('-').next().unwrap_or_default().len());
                if !is_a_tag && !tag.is_empty() {
                    return Err("it must be a tag such as \"en\" or \"ko\"".into());
                }
                self.language = is_a_tag.then_some(tag);
            }
            _ => return Err("there is no such setting".into()),
        }
        Ok(())
    }
}

/// A cause, with the name that it concerns and that name's offset in the file.
fn fault(name: &Spanned<impl AsRef<str>>, cause: &str) -> (usize, String) {
    (name.span().start, format!("{}: {cause:.200}", quoted(name.get_ref().as_ref())))
}

fn bindings(
    table: &DeTable,
    defaults: &Bindings,
    faults: &mut BTreeMap<usize, String>,
) -> Bindings {
    let (mut chosen, mut names) = (Vec::new(), Vec::new());
    for (name, value) in table {
        let control = defaults.named(name.get_ref()).ok_or("there is no such control".to_owned());
        match control.and_then(|control| Ok((control, keys(value.clone())?))) {
            Ok(row) => {
                names.push((row.0, name));
                chosen.push(row);
            }
            Err(cause) => faults.extend([fault(name, &cause)]),
        }
    }
    // Rows that only repeat a default cannot be what is wrong.
    chosen.retain(|(control, keys)| defaults.keys(*control) != keys);
    loop {
        let (wrong, cause) = match defaults.with(&chosen) {
            Ok(bindings) => return bindings,
            Err(fault) => fault,
        };
        chosen.retain(|(control, _)| *control != wrong);
        let rows = names.iter().filter(|(control, _)| *control == wrong);
        faults.extend(rows.map(|(_, name)| fault(name, &cause)));
    }
}
