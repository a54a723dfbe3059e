//! Macros that declare what the inspector shows, with each field's default beside its tooltip.
//! They need the prelude in scope.

use crate::{drop_down::DropDown, prelude::*};
use fyrox::gui::inspector::editors::{
    PropertyEditorDefinitionContainer as Editors,
    collection::CollectionItem,
    enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
    inherit::InheritablePropertyEditorDefinition,
};
use std::{any::TypeId, fmt::Debug, str::FromStr};

/// Declares the struct of a script. Each setting inherits from its prefab, and may be missing from
/// an older file. The fields in `state` start at their defaults, and are neither saved nor shown.
///
/// ```
/// use everspawn_engine::prelude::*;
///
/// script! {
///     /// Counts its own updates.
///     Clock = "0b7e5a41-6c93-4d28-9f15-a4d2c8e67b30" {
///         /// What each update adds.
///         step: u32 = 1,
///     }
///     state {
///         count: u32,
///     }
/// }
///
/// impl ScriptTrait for Clock {}
///
/// assert_eq!((*Clock::default().step, Clock::default().count), (1, 0));
/// ```
#[macro_export]
macro_rules! script {
    (
        $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr),* $(,)?
        }
        $(state { $($(#[$($note:tt)*])* $state:ident: $state_kind:ty),* $(,)? })?
    ) => {
        #[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
        $(#[$($doc)*])*
        #[type_uuid(id = $uuid)]
        #[visit(optional)]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: InheritableVariable<$kind>,)*
            $($($(#[$($note)*])* #[visit(skip)] #[reflect(hidden)] $state: $state_kind,)*)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($field: InheritableVariable::new_modified($default),)*
                    $($($state: Default::default(),)*)?
                }
            }
        }
    };
}

/// Declares a group of settings: an asset, a field of a script, or a row of a list in one.
#[macro_export]
macro_rules! record {
    (
        @plain $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr),* $(,)?
        }
    ) => {
        $(#[$($doc)*])*
        #[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        #[visit(optional)]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
    ($(#[$($doc:tt)*])* $name:ident = $uuid:tt { $($fields:tt)* }) => {
        $crate::record! { @plain $(#[$($doc)*])* $name = $uuid { $($fields)* } }
        $crate::linked::submit!($crate::FieldEditor::record::<$name>());
    };
}

/// Declares a drop-down list. Files store a variant's position, so add new ones at the end. It is
/// `Copy`, unless `@clone` comes first.
#[macro_export]
macro_rules! choice {
    ($(#[$($doc:tt)*])* $name:ident = $uuid:tt { $($variants:tt)* }) => {
        $crate::choice! { @clone $(#[$($doc)*])* #[derive(Copy)] $name = $uuid { $($variants)* } }
    };
    (@clone $(#[$($doc:tt)*])* $name:ident = $uuid:tt { $($variants:tt)* }) => {
        $(#[$($doc)*])*
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive($crate::strum_macros::AsRefStr, $crate::strum_macros::EnumString)]
        #[derive($crate::strum_macros::VariantNames)]
        #[strum(crate = "strum")]
        #[type_uuid(id = $uuid)]
        pub enum $name { $($variants)* }

        $crate::linked::submit!($crate::FieldEditor::choice::<$name>());
    };
}

/// Makes Fyrox scripts of types that only hold settings. A running level reads its settings again
/// when one of them is switched on.
#[macro_export]
macro_rules! settings_scripts {
    ($($script:ty),* $(,)?) => {$(
        impl $crate::prelude::ScriptTrait for $script {
            fn on_init(
                &mut self,
                ctx: &mut $crate::prelude::ScriptContext,
            ) -> $crate::prelude::GameResult {
                for listener in $crate::linked::iter::<$crate::SettingsListener> {
                    (listener.0)(ctx);
                }
                Ok(())
            }
        }
    )*};
}

/// Is called as each script of [`settings_scripts!`] starts.
#[doc(hidden)]
pub struct SettingsListener(pub fn(&mut ScriptContext));

linked::collect!(SettingsListener);

/// Gives the inspector its editors for one type of [`choice!`] or [`record!`].
#[doc(hidden)]
pub struct FieldEditor(TypeId, fn(&Editors));

linked::collect!(FieldEditor);

impl FieldEditor {
    pub const fn choice<T>() -> Self
    where
        T: InspectableEnum + FieldValue + strum::VariantNames + AsRef<str> + FromStr<Err: Debug>,
    {
        Self(TypeId::of::<T>(), |editors| {
            editors.insert(DropDown(EnumPropertyEditorDefinition::<T>::new()));
            editors.insert(InheritablePropertyEditorDefinition::<T>::new());
        })
    }

    pub const fn record<T: CollectionItem + FieldValue>() -> Self {
        Self(TypeId::of::<T>(), |editors| {
            editors.register_inheritable_inspectable::<T>();
            editors.register_inheritable_vec_collection::<T>();
        })
    }
}

/// Lets the inspector edit each type that any crate has declared with [`choice!`], [`record!`] or
/// [`variant!`](crate::variant).
pub fn register_field_editors(editors: &Editors) {
    crate::any_of::register_variant_editors(editors);
    for FieldEditor(kind, register) in linked::iter::<FieldEditor> {
        if !editors.definitions().contains_key(kind) {
            register(editors);
        }
    }
}
