//! A type of script, as the plugin registers it.

use crate::{engine::short_type_name, extensions::Extension, prelude::*};
use fyrox::script::constructor::ScriptConstructorContainer;

/// A type of script. Once it is registered, scenes can hold it and the editor offers it.
#[derive(Clone, Copy, Debug)]
pub struct ScriptKind {
    pub(crate) register: fn(&ScriptConstructorContainer),
}

impl Extension for ScriptKind {}

impl ScriptKind {
    /// Any Fyrox script.
    pub fn plain<T: ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self { register: |all| _ = all.add::<T>(short_type_name::<T>()) }
    }

    /// The same, for a script that must be a [`Rule`].
    pub fn rule<T: Rule + ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self::plain::<T>()
    }
}
