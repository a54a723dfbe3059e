//! The `.recipe` asset, and crafting.

use super::{Deal, ItemKind, ItemResource, Refusal, SlotId, Stack, Storage};
use crate::{
    engine::{DataAsset, data_asset},
    prelude::*,
};
use fyrox::asset::Resource;
use std::path::Path;

record! {
    /// Turns some items of the player's into others.
    Recipe = "4a8d27f6-b391-4c05-97e2-1f6c8e53b0d9" {
        /// What it takes from the bag or the purse.
        ingredients: Vec<Amount> = vec![Amount::default()],
        /// What it gives. The workbench shows the first.
        results: Vec<Amount> = vec![Amount::default()],
    }
}

record! {
    /// Some of an item.
    Amount = "e7c04b19-5d82-4f63-a0b7-39d1f6a8c2e4" {
        /// Which.
        item: Option<ItemResource> = None,
        /// How many.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
    }
}

/// A recipe as a field of a script.
pub type RecipeResource = Resource<Recipe>;

data_asset!(Recipe);

impl DataAsset for Recipe {
    const EXTENSION: [&str; 1] = ["recipe"];
    const BLOCK: &str = "Recipe";

    fn finish_loading(&mut self, _: &Path, _: &mut Visitor) {}
}

/// A recipe with its items read.
#[derive(Clone, Debug, PartialEq)]
pub struct Craft {
    /// Each kind of item once.
    pub needs: Vec<Stack>,
    /// What it gives.
    pub makes: Vec<Stack>,
}

impl Recipe {
    /// What it comes to, or what is wrong with it.
    pub fn read(&self) -> Result<Craft, String> {
        let stacks = |rows: &[Amount], what: &str| {
            let stack = |row: &Amount| {
                Stack::of(&row.item, row.count)
                    .ok_or(format!("one of its {what} has no item, or a count of 0"))
            };
            if rows.is_empty() {
                Err(format!("it has no {what}"))
            } else {
                rows.iter().map(stack).collect::<Result<Vec<_>, _>>()
            }
        };
        let (mut needs, makes) = (Vec::<Stack>::new(), stacks(&self.results, "results")?);
        for stack in stacks(&self.ingredients, "ingredients")? {
            match needs.iter_mut().find(|known| known.is(&stack.item)) {
                Some(known) => known.count = known.count.saturating_add(stack.count),
                None => needs.push(stack),
            }
        }
        let never_held = needs.iter().chain(&makes).filter(|it| it.item.kind == ItemKind::Instant);
        match needs.iter().filter(|it| it.item.is_upgrade()).chain(never_held).next() {
            Some(odd) => {
                Err(format!("{} is never in the bag, so it cannot serve here", odd.item.id))
            }
            None => Ok(Craft { needs, makes }),
        }
    }
}

impl Storage {
    /// Whether the player has each ingredient.
    pub fn has_ingredients(&self, recipe: &Craft) -> bool {
        recipe.needs.iter().all(|need| self.count(&need.item) >= need.count.into())
    }

    pub(super) fn crafting(&self, at: SlotId) -> Option<Result<Deal, Refusal>> {
        let recipe = self.containers.get(at.container)?.recipes.get(at.slot)?;
        if !self.has_ingredients(recipe) {
            return Some(Err(Refusal::Missing));
        }
        // Whether the results fit depends on which slots the ingredients leave, so a copy tries it.
        let mut trial = Self {
            containers: Vec::from_iter(self.bag().map(|bag| self.containers[bag].clone())),
            purse: self.purse,
            upgrades: self.upgrades.clone(),
            dice: self.dice.clone(),
            ..Self::default()
        };
        Some(trial.craft(recipe).map(|()| Deal::Craft(recipe.clone())))
    }

    /// It stops half way if it is refused.
    pub(super) fn craft(&mut self, recipe: &Craft) -> Result<(), Refusal> {
        if !recipe.needs.iter().all(|need| self.take_quietly(need)) {
            return Err(Refusal::Missing);
        }
        match recipe.makes.iter().find(|made| self.collect(made) < made.count) {
            Some(made) if made.item.is_upgrade() => Err(Refusal::SoldOut),
            Some(_) => Err(Refusal::NoRoom),
            None => Ok(()),
        }
    }
}
