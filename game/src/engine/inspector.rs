//! Macros that declare what the inspector shows, with each field's default beside its tooltip.

/// Declares a script. Every field inherits from its prefab and may be missing from an older file.
/// An optional `state` holds what changes during play; it is neither saved nor shown.
macro_rules! script {
    (
        $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr,)*
        }
        $(state: $state:ty)?
    ) => {
        $(#[$($doc)*])*
        #[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
        #[type_uuid(id = $uuid)]
        #[visit(optional)]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: InheritableVariable<$kind>,)*
            $(#[visit(skip)] #[reflect(hidden)] pub(crate) state: $state,)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($field: InheritableVariable::new_modified($default),)*
                    $(state: <$state>::default(),)?
                }
            }
        }
    };
}

/// Declares a group of fields: an asset, or a row of a list in a script.
macro_rules! record {
    (
        $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr,)*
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
}

/// Declares a drop-down list. Files store a variant's position, so add new ones at the end.
macro_rules! choice {
    ($(#[$($doc:tt)*])* $name:ident = $uuid:tt { $($variants:tt)* }) => {
        $(#[$($doc)*])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $uuid)]
        pub enum $name { $($variants)* }
    };
}

pub(crate) use {choice, record, script};
