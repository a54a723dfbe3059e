//! Puts loot on the ground: one row of a list, or all that a loot table gives.

use super::{Cargo, ItemResource, LootResource, Stack};
use crate::{actor::Dice, prelude::*};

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

// SAFETY: As for an `Asset`, all that keeps it from being `Sync` is a `PhantomData`.
unsafe impl Sync for Drop {}

/// Picks a row by weight and spawns it at a point.
pub fn drop_one(table: &[Drop], at: Vec3, step: &mut Step) {
    if let Some(spawn) = roll(table, at, step.dice(), step.world) {
        step.spawn(spawn);
    }
}

/// Picks a row by weight, and gives what it drops at a point.
pub fn roll(table: &[Drop], at: Vec3, mut dice: Dice, world: &World) -> Option<Spawn> {
    let mut roll = dice.between(0.0, table.iter().map(|row| row.weight.max(0.0)).sum());
    let row = table.iter().find(|row| {
        roll -= row.weight.max(0.0);
        roll < 0.0
    })?;
    let cargo = Stack::of(&row.item, row.count);
    let usual = cargo.as_ref().and_then(|cargo| world.pickup_for(&cargo.item));
    let spawn = Spawn::new(row.prefab.as_ref().or(usual.as_ref())?, at);
    Some(match cargo {
        Some(stack) => spawn.with(Cargo::new(stack)),
        None => spawn,
    })
}

/// Rolls a table and scatters it round a point. False if it gave nothing.
pub fn drop_loot(table: &LootResource, at: Vec3, apply: &mut Apply) -> bool {
    let found = apply.world.storage.roll(table);
    for (place, stack) in found.iter().enumerate() {
        // As the seeds of a sunflower lie, so that none hides another.
        let aside = apply.world.plane.direction(2.4 * place as f32) * 0.7 * (place as f32).sqrt();
        let spot = apply.world.terrain.beside(at, aside);
        let spawn = |prefab| Spawn::new(&prefab, spot).with(Cargo::new(stack.clone()));
        match apply.world.pickup_for(&stack.item).map(spawn) {
            Some(spawn) => _ = apply.spawn(spawn),
            None => super::reactions::hand_over(stack, apply),
        }
    }
    !found.is_empty()
}
