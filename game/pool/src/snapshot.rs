//! A node as it was when new, to put back whichever of its properties have changed since.

use super::compare::{Comparison, changed_fields};
use crate::{engine::edit_scripts, prelude::*};
use fyrox::scene::{node::NodeTrait, particle_system::ParticleSystem};

/// A copy of a node, without its scripts.
#[derive(Debug)]
pub(super) struct Snapshot {
    node: Node,
    comparisons: Vec<Comparison>,
}

impl Snapshot {
    pub fn of(node: &Node) -> Self {
        let mut node = node.clone_box();
        edit_scripts(&mut node, Vec::clear);
        Self { comparisons: Comparison::of_fields(&node), node }
    }

    /// Whether it would serve for another new node too.
    pub fn fits(&self, node: &Node) -> bool {
        let [own, other] = [&self.node, node];
        NodeTrait::id(&**own) == NodeTrait::id(&**other)
            && own.local_transform().matrix() == other.local_transform().matrix()
            && changed_fields(&self.comparisons, other, own).is_some_and(|it| it.is_empty())
    }

    pub fn restore(&self, node: &mut Node) {
        // Every life changes these two. Reflection would miss the transform's cached matrix.
        node.local_transform_mut().clone_from(self.node.local_transform());
        if node.is_enabled() != self.node.is_enabled() {
            node.set_enabled(self.node.is_enabled());
        }
        restore(&self.comparisons, node, &self.node);
        // Live particles are no property.
        if let Some(system) = node.cast_mut::<ParticleSystem>() {
            system.clear_particles();
        }
    }
}

/// Gives each changed field of a struct its old value, through the field's setter if it has one.
/// False if the two are different variants of an enum.
fn restore(comparisons: &[Comparison], live: &mut dyn Reflect, new: &dyn Reflect) -> bool {
    let Some(changed) = changed_fields(comparisons, live, new) else { return false };
    if changed.is_empty() {
        return true;
    }
    new.fields_ref(&mut |fields| {
        for &place in &changed {
            let (name, old) = (fields[place].name, fields[place].value.field_value_as_reflect());
            let mut is_restored = false;
            if let Comparison::Fields(inner) = &comparisons[place] {
                live.field_mut(name, &mut |part| {
                    is_restored = part.is_some_and(|part| restore(inner, part, old));
                });
            }
            if !is_restored && let Some(value) = old.try_clone_box() {
                live.set_field(name, value, &mut |_| {});
            }
        }
    });
    true
}
