//! The `.status` asset.

use super::{Behaviour, Reaction};
use crate::{
    engine::{
        Prefab, asset_name, asset_visitor, assets_with_extension, load_asset, missing_assets,
        save_asset, unknown_variant, wait_for_assets,
    },
    files::NameId,
    prelude::*,
    stats::Modifier,
};
use fyrox::{
    asset::{
        Resource, ResourceData,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::color::Color,
    resource::texture::TextureResource,
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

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
    /// Loads every `.status` of the project. A broken one is an error.
    pub fn load_all(assets: &ResourceManager) -> Result<Vec<StatusResource>, String> {
        let load = |path: PathBuf| {
            let fault = |cause: String| format!("{}: {cause}", path.display());
            let asset = load_asset::<Self>(assets, &path).map_err(fault)?;
            wait_for_assets(assets);
            let status = asset.data_ref().clone();
            missing_assets(&status, assets).map_or(Ok(asset), |missing| Err(fault(missing)))
        };
        assets_with_extension(assets, "status").into_iter().map(load).collect()
    }

    pub(super) fn behaviour(&self) -> Behaviour {
        let behaviour = Behaviour::new(&self.name, &self.modifiers, &self.reactions);
        let mut behaviour = behaviour.tagged(&self.tags, &self.immunities);
        behaviour.tags.push(NameId::of(&self.name));
        behaviour
    }
}

impl ResourceData for Status {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        save_asset(self, "Status", path)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

/// Loads `.status` files. Give it to a resource manager.
pub struct StatusLoader(pub ResourceManager);

impl ResourceLoader for StatusLoader {
    fn extensions(&self) -> &[&str] {
        &["status"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Status as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let assets = self.0.clone();
        Box::pin(async move {
            let file = files.load_file(&path).await.map_err(LoadError::new)?;
            let (mut visitor, mut status) = (asset_visitor(&file, &assets)?, Status::default());
            if let Some(problem) = unknown_variant(&file) {
                return Err(LoadError::new(problem));
            }
            status.visit("Status", &mut visitor).map_err(LoadError::new)?;
            if status.name.trim().is_empty() {
                status.name = asset_name(&path);
            }
            Ok(LoaderPayload::new(status))
        })
    }
}
