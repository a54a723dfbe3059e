//! Assets that are one struct in the engine's own format, which the inspector edits and saves.

use crate::{
    TEMPLATES, assets_with_extension, files, is_locked, load_asset, missing_assets, prelude::*,
    unknown_variant, validated, wait_for_assets,
};
use fyrox::asset::{
    Resource, TypedResourceData,
    io::{FsResourceIo, ResourceIo},
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    manager::ResourceManager,
    metadata::ResourceMetadata,
    state::LoadError,
    untyped::UntypedResource,
};
use fyrox::core::futures::executor::block_on;
use std::{
    error::Error,
    marker::PhantomData,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Such an asset. [`data_asset!`](crate::data_asset) gives it what else the engine asks for.
pub trait DataAsset: TypedResourceData + Reflect + Clone {
    /// That of its files, alone.
    const EXTENSION: [&str; 1];
    /// The name of the one block in a file.
    const BLOCK: &str;

    /// Completes one that has just been read from `file`.
    fn finish_loading(&mut self, path: &Path, file: &mut Visitor);

    /// Whether a file is refused if it names a variant that no crate has declared.
    fn needs_its_variants() -> bool {
        true
    }

    /// Loads each one in the project but those of its templates, in path order. A broken one is an error.
    fn load_all(assets: &ResourceManager) -> Result<Vec<(PathBuf, Resource<Self>)>, String> {
        let load = |path: PathBuf| {
            let fault = |cause: String| format!("{}: {cause}", path.display());
            let asset = load_asset::<Self>(assets, &path).map_err(fault)?;
            wait_for_assets(assets);
            // A copy, since it may name itself.
            let data = asset.data_ref().clone();
            match missing_assets(&data, assets) {
                Some(missing) => Err(fault(missing)),
                None => Ok((path, asset)),
            }
        };
        let paths = assets_with_extension(assets, Self::EXTENSION[0]).into_iter();
        paths.filter(|path| !path.starts_with(TEMPLATES)).map(load).collect()
    }

    /// Replaces a file with it.
    fn write(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        // The engine holds an asset's lock while it is saved, and would wait for that if the asset
        // names itself. So a stand-in with its id is written.
        let meta = path.with_added_extension("meta");
        let own = block_on(ResourceMetadata::load_from_file_async(&meta, &FsResourceIo));
        let (mut asset, mut visitor) = (self.clone(), Visitor::new());
        each_asset_mut(&mut asset, &mut |named| {
            if let Ok(own) = &own
                && is_locked(named)
            {
                *named = UntypedResource::new_unloaded(own.resource_id);
            }
        });
        asset.visit(Self::BLOCK, &mut visitor)?;
        Ok(files::replace(path, visitor.save_ascii_to_string().as_bytes())?)
    }
}

/// Implements the engine's `ResourceData` for a [`DataAsset`].
#[macro_export]
macro_rules! data_asset {
    ($name:ty) => {
        impl ::fyrox::asset::ResourceData for $name {
            fn type_uuid(&self) -> Uuid {
                <Self as TypeUuidProvider>::type_uuid()
            }

            fn save(&mut self, path: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
                $crate::DataAsset::write(self, path)
            }

            fn can_be_saved(&self) -> bool {
                true
            }

            fn try_clone_box(&self) -> Option<Box<dyn ::fyrox::asset::ResourceData>> {
                Some(Box::new(self.clone()))
            }
        }
    };
}

/// Loads the files of a [`DataAsset`].
pub struct DataLoader<T>(ResourceManager, PhantomData<fn() -> T>);

impl<T: DataAsset> DataLoader<T> {
    /// Lets a resource manager load them.
    pub fn add_to(assets: &ResourceManager) {
        assets.add_loader(Self(assets.clone(), PhantomData));
    }
}

impl<T: DataAsset> ResourceLoader for DataLoader<T> {
    fn extensions(&self) -> &[&str] {
        &T::EXTENSION
    }

    fn data_type_uuid(&self) -> Uuid {
        <T as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let assets = Arc::new(self.0.clone());
        Box::pin(async move {
            let bytes = files.load_file(&path).await.map_err(LoadError::new)?;
            let file = validated(&bytes).map_err(LoadError::new)?;
            if let Some(problem) = unknown_variant(&bytes).filter(|_| T::needs_its_variants()) {
                return Err(LoadError::new(problem));
            }
            let mut visitor = Visitor::load_from_memory(file).map_err(LoadError::new)?;
            visitor.blackboard.register(assets);
            let mut asset = T::default();
            asset.visit(T::BLOCK, &mut visitor).map_err(LoadError::new)?;
            asset.finish_loading(&path, &mut visitor);
            Ok(LoaderPayload::new(asset))
        })
    }
}

fn each_asset_mut(value: &mut dyn Reflect, visit: &mut dyn FnMut(&mut UntypedResource)) {
    let mut is_asset = false;
    value.downcast_mut(&mut |asset: Option<&mut UntypedResource>| {
        is_asset = asset.map(&mut *visit).is_some()
    });
    if is_asset {
        return;
    }
    value.as_array_mut(&mut |list| {
        if let Some(list) = list {
            (0..list.reflect_len()).for_each(|index| {
                list.reflect_index_mut(index).into_iter().for_each(|it| each_asset_mut(it, visit))
            });
        }
    });
    value.fields_mut(&mut |fields| {
        fields
            .iter_mut()
            .for_each(|it| each_asset_mut(it.value.field_value_as_reflect_mut(), visit))
    });
}
