//! Weighted drop tables.

use super::{Cargo, ItemResource, Stack};
use crate::prelude::*;

record! {
    /// One row of a drop table. A row with no item and no prefab drops nothing.
    Drop = "e5a71c93-48d6-4b2f-96e4-b3f82d5a17c6" {
        /// Its chance, against the sum of all rows.
        #[reflect(min_value = 0.0)]
        weight: f32 = 1.0,
        /// What is dropped.
        item: Option<ItemResource> = None,
        /// How many.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
        /// The prefab that carries it, in place of the level's own pickup.
        prefab: Option<ModelResource> = None,
    }
}

/// Picks a row by weight and spawns it at a point.
pub fn drop_one(table: &[Drop], at: Vec3, step: &mut Step) {
    let mut roll = step.dice().between(0.0, table.iter().map(|row| row.weight.max(0.0)).sum());
    let Some(row) = table.iter().find(|row| {
        roll -= row.weight.max(0.0);
        roll < 0.0
    }) else {
        return;
    };
    let cargo = Stack::of(&row.item, row.count);
    let usual = cargo.as_ref().and_then(|cargo| step.world.pickup_for(&cargo.item));
    if let Some(prefab) = row.prefab.as_ref().or(usual.as_ref()) {
        let spawn = Spawn::new(prefab, at);
        step.spawn(match cargo {
            Some(stack) => spawn.with(Cargo::new(stack)),
            None => spawn,
        });
    }
}
