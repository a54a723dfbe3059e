//! A field for an asset, in settings that threads share.

use crate::prelude::*;
use fyrox::{
    asset::{Resource, TypedResourceData},
    resource::model::Model,
};
use std::ops::{Deref, DerefMut};

/// An `Option<Resource<T>>` that is `Sync`. Give the field `#[reflect(deref)]`, and the inspector
/// shows it as one.
#[derive(Debug)]
pub struct Asset<T: TypedResourceData>(pub Option<Resource<T>>);

/// The same for a prefab.
pub type Prefab = Asset<Model>;

// SAFETY: All that keeps a `Resource` from being `Sync` is its `PhantomData<T>`. It is an `Arc` round
// a mutex, through which Fyrox's own threads share assets.
unsafe impl<T: TypedResourceData> Sync for Asset<T> {}

impl<T: TypedResourceData> Default for Asset<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: TypedResourceData> Clone for Asset<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: TypedResourceData> PartialEq for Asset<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: TypedResourceData> From<Resource<T>> for Asset<T> {
    fn from(asset: Resource<T>) -> Self {
        Self(Some(asset))
    }
}

impl<T: TypedResourceData> Deref for Asset<T> {
    type Target = Option<Resource<T>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: TypedResourceData> DerefMut for Asset<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<T: TypedResourceData> Visit for Asset<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}
