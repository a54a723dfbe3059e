//! What a level takes from the profile as it starts, and puts back.

use super::{Profile, format::ROWS};
use crate::{extensions::Extension, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use std::any::Any;

/// A part of the save.
#[derive(Clone, Copy, Debug)]
pub struct SaveRow {
    /// The name of its element in `profile.xml`.
    pub name: &'static str,
    // Each takes that name and the level's.
    load: fn(&str, &str, &Profile, &mut World) -> Result<(), String>,
    store: fn(&str, &str, &World, &mut Profile),
}

impl Extension for SaveRow {}

/// The rows that could not be read. They are left as they are.
#[derive(Default)]
struct Unreadable(Vec<String>);

impl SaveRow {
    /// The bag, the purse, the upgrades and the chests.
    pub const ITEMS: Self = Self {
        name: "Item",
        load: |_, level, profile, world| {
            profile.unpack(level, &mut world.storage);
            Ok(())
        },
        store: |_, level, world, profile| *profile = profile.with(level, &world.storage),
    };

    /// Keeps the world's resource of type `T` in an element. Each level starts with it.
    ///
    /// Panics if the name is not a plain word, or is that of one of the kit's rows.
    #[track_caller]
    pub fn of<T>(name: &'static str) -> Self
    where
        T: Any + Default + Send + Sync + Serialize + DeserializeOwned,
    {
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let is_taken = ROWS.iter().any(|own| own.eq_ignore_ascii_case(name));
        assert!(is_word && !is_taken, "a row of the save cannot be named {name:?}");
        Self { name, load: load::<T>, store: store::<T> }
    }

    pub(crate) fn load(
        &self,
        level: &str,
        profile: &Profile,
        world: &mut World,
    ) -> Result<(), String> {
        (self.load)(self.name, level, profile, world)
    }

    pub(crate) fn store(&self, level: &str, world: &World, profile: &mut Profile) {
        (self.store)(self.name, level, world, profile);
    }
}

fn load<T>(name: &str, _: &str, profile: &Profile, world: &mut World) -> Result<(), String>
where
    T: Any + Default + Send + Sync + DeserializeOwned,
{
    // Live tuning loads the profile again.
    if world.resource::<T>().is_some() {
        return Ok(());
    }
    let value = world.resource_mut::<T>();
    match profile.row(name) {
        Ok(stored) => {
            *value = stored.unwrap_or_default();
            Ok(())
        }
        Err(cause) => {
            world.resource_mut::<Unreadable>().0.push(name.into());
            Err(cause)
        }
    }
}

fn store<T: Any + Serialize>(name: &str, _: &str, world: &World, profile: &mut Profile) {
    let is_unreadable =
        world.resource().is_some_and(|Unreadable(names)| names.iter().any(|own| own == name));
    if let Some(value) = world.resource::<T>().filter(|_| !is_unreadable) {
        match quick_xml::se::to_string_with_root(name, value) {
            Ok(text) => match profile.other_rows.iter_mut().find(|(own, _)| own == name) {
                Some((_, old)) => *old = text,
                None => profile.other_rows.push((name.into(), text)),
            },
            Err(error) => {
                fyrox::core::log::Log::err(format!("the row {name} cannot be saved: {error}"))
            }
        }
    }
}

impl Profile {
    /// The value of a row that [`SaveRow::of`] keeps. None if it has never been saved.
    pub fn row<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        let row = self.other_rows.iter().find(|(own, _)| own == name);
        row.map(|(_, text)| quick_xml::de::from_str(text)).transpose().map_err(|error| {
            format!("the save's row {name} cannot be read, and is left as it is: {error}")
        })
    }
}
