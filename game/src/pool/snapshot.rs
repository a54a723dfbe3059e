//! A node as it was when new, to put back whichever of its properties have changed since.

use crate::{engine::edit_scripts, prelude::*};
use fyrox::{
    asset::untyped::UntypedResource,
    core::sstorage::ImmutableString,
    scene::{
        base::{SceneNodeId, ScriptRecord},
        node::NodeTrait,
        particle_system::ParticleSystem,
        transform::Transform,
    },
};
use std::any::{Any, TypeId};

/// A copy of a node, without its scripts.
#[derive(Debug)]
pub(super) struct Snapshot(Node);

impl Snapshot {
    pub fn of(node: &Node) -> Self {
        let mut copy = node.clone_box();
        edit_scripts(&mut copy, Vec::clear);
        Self(copy)
    }

    /// Whether it would serve for another new node too.
    pub fn fits(&self, node: &Node) -> bool {
        let [own, other] = [&self.0, node];
        NodeTrait::id(&**own) == NodeTrait::id(&**other)
            && own.local_transform().matrix() == other.local_transform().matrix()
            && !differs(other, own)
    }

    pub fn restore(&self, node: &mut Node) {
        // Every life changes these two. Reflection would miss the transform's cached matrix.
        node.local_transform_mut().clone_from(self.0.local_transform());
        if node.is_enabled() != self.0.is_enabled() {
            node.set_enabled(self.0.is_enabled());
        }
        restore(node, &self.0);
        // Live particles are no property.
        if let Some(system) = node.cast_mut::<ParticleSystem>() {
            system.clear_particles();
        }
    }
}

/// Whether a field is neither worked out by the engine nor restored in another way.
fn is_property(field: &FieldRef) -> bool {
    const OTHERS: [TypeId; 3] =
        [TypeId::of::<Transform>(), TypeId::of::<Vec<ScriptRecord>>(), TypeId::of::<SceneNodeId>()];
    !field.metadata.read_only && !OTHERS.contains(&(field.value as &dyn Any).type_id())
}

fn field_differs(live: &FieldRef, new: &FieldRef) -> bool {
    is_property(live)
        && differs(live.value.field_value_as_reflect(), new.value.field_value_as_reflect())
}

/// None for a value that is made of properties, and has to be compared by those.
fn value_differs(live: &dyn Reflect, new: &dyn Reflect) -> Option<bool> {
    fn by_eq<T: Any + PartialEq>(live: &dyn Any, new: &dyn Any) -> Option<bool> {
        Some(Some(live.downcast_ref::<T>()?) != new.downcast_ref())
    }
    let mut verdict = None;
    live.as_inheritable_variable(&mut |live| {
        if let Some(live) = live {
            new.as_inheritable_variable(&mut |new| {
                verdict = new.map(|new| !live.value_equals(new))
            });
        }
    });
    verdict
        .or_else(|| by_eq::<ImmutableString>(live, new))
        .or_else(|| by_eq::<UntypedResource>(live, new))
}

/// Shows `visit` the fields of two structs side by side. False if they do not have the same ones,
/// as two variants of an enum do not, or have none.
fn pair_fields(
    live: &dyn Reflect,
    new: &dyn Reflect,
    mut visit: impl FnMut(&FieldRef, &FieldRef),
) -> bool {
    let mut are_alike = false;
    live.fields_ref(&mut |live| {
        new.fields_ref(&mut |new| {
            let first = |fields: &[FieldRef]| fields.first().map(|field| field.name.as_ptr());
            are_alike = !live.is_empty() && first(live) == first(new);
            if are_alike {
                live.iter().zip(new).for_each(|(live, new)| visit(live, new));
            }
        });
    });
    are_alike
}

fn differs(live: &dyn Reflect, new: &dyn Reflect) -> bool {
    value_differs(live, new).unwrap_or_else(|| {
        let mut any = false;
        if pair_fields(live, new, |live, new| any = any || field_differs(live, new)) {
            return any;
        }
        // Reflection has no other way to compare a plain value. Few nodes have any.
        format!("{live:?}") != format!("{new:?}")
    })
}

/// Gives each changed field of a struct its old value, through the field's setter if it has one.
fn restore(live: &mut dyn Reflect, new: &dyn Reflect) {
    let (mut changed, mut index) = (smallvec::SmallVec::<[usize; 8]>::new(), 0);
    pair_fields(live, new, |live, new| {
        changed.extend(field_differs(live, new).then_some(index));
        index += 1;
    });
    if changed.is_empty() {
        return;
    }
    new.fields_ref(&mut |fields| {
        for field in changed.iter().map(|&index| &fields[index]) {
            let (old, mut is_whole) = (field.value.field_value_as_reflect(), true);
            old.as_inheritable_variable(&mut |variable| is_whole = variable.is_some());
            if !is_whole {
                live.field_mut(field.name, &mut |part| {
                    let Some(part) = part else { return };
                    is_whole =
                        value_differs(part, old).is_some() || !pair_fields(part, old, |_, _| {});
                    if !is_whole {
                        restore(part, old);
                    }
                });
            }
            if let Some(value) = is_whole.then(|| old.try_clone_box()).flatten() {
                live.set_field(field.name, value, &mut |_| {});
            }
        }
    });
}
