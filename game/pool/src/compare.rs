//! Tells by reflection which properties of a node differ from those of a copy.

use crate::prelude::*;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{color::Color, math::Rect, sstorage::ImmutableString},
    material::MaterialResource,
    scene::{
        base::{LodGroup, Property, SceneNodeId, ScriptRecord},
        collider::BitMask,
        transform::Transform,
    },
};
use std::any::{Any, TypeId};

/// How one field is compared. It is worked out once for a prefab, so that a spawn asks reflection
/// as little as it can.
#[derive(Debug)]
pub(super) enum Comparison {
    /// The engine works it out, or it is restored in another way.
    Skipped,
    /// By its type's own `==`. That is only quicker: any other type is compared as well.
    Typed(fn(&dyn Any, &dyn Any) -> bool),
    /// A struct, field by field.
    Fields(Vec<Comparison>),
    Reflected,
}

impl Comparison {
    /// One for each field of a struct.
    pub fn of_fields(value: &dyn Reflect) -> Vec<Self> {
        let mut all = Vec::new();
        value.fields_ref(&mut |fields| all.extend(fields.iter().map(Self::of)));
        all
    }

    fn of(field: &FieldRef) -> Self {
        fn typed<T: Any + PartialEq>() -> (TypeId, Comparison) {
            let differs = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<T>() != b.downcast_ref();
            (TypeId::of::<T>(), Comparison::Typed(differs))
        }
        fn skipped<T: Any>() -> (TypeId, Comparison) {
            (TypeId::of::<T>(), Comparison::Skipped)
        }
        type Variable<T> = InheritableVariable<T>;
        let known = [
            skipped::<Transform>(),
            skipped::<Vec<ScriptRecord>>(),
            skipped::<SceneNodeId>(),
            typed::<ImmutableString>(),
            typed::<UntypedResource>(),
            typed::<Variable<bool>>(),
            typed::<Variable<f32>>(),
            typed::<Variable<Option<f32>>>(),
            typed::<Variable<String>>(),
            typed::<Variable<Color>>(),
            typed::<Variable<Rect<f32>>>(),
            typed::<Variable<BitMask>>(),
            typed::<Variable<Option<LodGroup>>>(),
            typed::<Variable<Vec<Property>>>(),
            typed::<Variable<MaterialResource>>(),
        ];
        let (kind, value) =
            ((field.value as &dyn Any).type_id(), field.value.field_value_as_reflect());
        let mut is_variable = false;
        value.as_inheritable_variable(&mut |variable| is_variable = variable.is_some());
        match known.into_iter().find(|(own, _)| *own == kind) {
            _ if field.metadata.read_only => Self::Skipped,
            Some((_, comparison)) => comparison,
            None if is_variable => Self::Reflected,
            None => match Self::of_fields(value) {
                fields if fields.is_empty() => Self::Reflected,
                fields => Self::Fields(fields),
            },
        }
    }

    #[inline]
    fn differs(&self, live: &FieldRef, new: &FieldRef) -> bool {
        match self {
            Self::Skipped => false,
            Self::Typed(differs) => differs(live.value, new.value),
            Self::Fields(fields) => {
                let [live, new] = [live, new].map(|field| field.value.field_value_as_reflect());
                changed_fields(fields, live, new).is_none_or(|changed| !changed.is_empty())
            }
            Self::Reflected => value_differs(
                live.value.field_value_as_reflect(),
                new.value.field_value_as_reflect(),
            ),
        }
    }
}

fn value_differs(live: &dyn Reflect, new: &dyn Reflect) -> bool {
    let mut verdict = None;
    live.as_inheritable_variable(&mut |live| {
        if let Some(live) = live {
            new.as_inheritable_variable(&mut |new| {
                verdict = new.map(|new| !live.value_equals(new))
            });
        }
    });
    // Reflection has no other way to compare a plain value. Few nodes have any.
    verdict.unwrap_or_else(|| format!("{live:?}") != format!("{new:?}"))
}

/// The places of the fields in which two structs differ. None if they do not have the same fields,
/// as two variants of an enum do not.
pub(super) fn changed_fields(
    comparisons: &[Comparison],
    live: &dyn Reflect,
    new: &dyn Reflect,
) -> Option<smallvec::SmallVec<usize, 8>> {
    let mut changed = None;
    live.fields_ref(&mut |live| {
        new.fields_ref(&mut |new| {
            let first = |fields: &[FieldRef]| fields.first().map(|field| field.name.as_ptr());
            if first(live) == first(new) {
                let changed = changed.insert(smallvec::SmallVec::new());
                for (place, ((live, new), how)) in live.iter().zip(new).zip(comparisons).enumerate()
                {
                    if how.differs(live, new) {
                        changed.push(place);
                    }
                }
            }
        });
    });
    changed
}
