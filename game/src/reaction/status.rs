//! The `.status` asset.

use super::{Behaviour, Reaction};
use crate::{
    engine::{DataAsset, Prefab, asset_name, data_asset},
    files::NameId,
    prelude::*,
    stats::Modifier,
};
use fyrox::{asset::Resource, core::color::Color, resource::texture::TextureResource};
use std::path::Path;

record! {
    /// Something that an actor has for a while, such as poison or a shield.
    Status = "4643da8a-f6b7-4ebe-acfa-10638e2defbb" {
        /// What it is called. It counts as one of its tags. If it is empty, the file's name serves.
        #[reflect(tag = "gives tag")]
        name: String = String::new(),
        /// Seconds that it lasts. With 0 it stays until it is removed.
        #[reflect(min_value = 0.0, step = 0.5)]
        duration: f32 = 3.0,
        /// What adding it again does to its time.
        stacking: Stacking = Stacking::Refresh,
        /// Adding it again adds a stack, up to this many.
        #[reflect(min_value = 1.0, max_value = 10000.0)]
        most_stacks: u32 = 1,
        /// What conditions and immunities know it by, such as cold.
        #[reflect(tag = "gives tag")]
        tags: Vec<String> = Vec::new(),
        /// The names and tags of statuses that cannot be added while it lasts.
        #[reflect(tag = "uses tag")]
        immunities: Vec<String> = Vec::new(),
        /// Each stack gives these.
        modifiers: Vec<Modifier> = Vec::new(),
        /// Its actor has these while it lasts.
        #[reflect(tag = "status")]
        reactions: Vec<Reaction> = Vec::new(),
        /// Shows on the HUD, and over an enemy.
        icon: Option<TextureResource> = None,
        /// Multiplies the colour of an actor that has an Animator.
        tint: Color = Color::WHITE,
        /// A prefab that stays on its actor while it lasts, such as flames.
        #[reflect(deref)]
        look: Prefab = Prefab::default(),
    }
}

choice! {
    /// What adding a status again does to its time.
    Stacking = "d4ff740f-e8c7-4178-a36a-f7bfdbd4df9e" {
        /// It starts again.
        #[default]
        Refresh,
        /// Its duration is added.
        Extend,
        /// Each stack runs out by itself.
        Separate,
        /// It stays as it is.
        Keep,
    }
}

/// A status as a field of a script or an action.
pub type StatusResource = Resource<Status>;

impl Status {
    pub(super) fn behaviour(&self) -> Behaviour {
        let behaviour = Behaviour::new(&self.name, &self.modifiers, &self.reactions);
        let mut behaviour = behaviour.tagged(&self.tags, &self.immunities);
        behaviour.tags.push(NameId::of(&self.name));
        behaviour
    }
}

data_asset!(Status);

impl DataAsset for Status {
    const EXTENSION: [&str; 1] = ["status"];
    const BLOCK: &str = "Status";

    fn finish_loading(&mut self, path: &Path, _: &mut Visitor) {
        if self.name.trim().is_empty() {
            self.name = asset_name(path);
        }
    }
}
