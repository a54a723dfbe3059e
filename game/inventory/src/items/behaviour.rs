//! What an item does. That is for the game to say.

use super::{Property, PropertyRange};
use crate::{
    engine::{Family, Variant},
    prelude::*,
};

/// An entry of an item's `behaviour` list. Declare one with `variant!`.
pub trait ItemBehaviour: Variant {
    /// Whether the bag offers to use the item.
    fn is_usable(&self) -> bool;

    /// What every such item gives while it is worn.
    fn properties(&self) -> Vec<Property> {
        Vec::new()
    }

    /// What each such item rolls numbers of its own from.
    fn ranges(&self) -> Vec<PropertyRange> {
        Vec::new()
    }
}

impl Family for dyn ItemBehaviour {
    fn first() -> Box<Self> {
        Box::new(Nothing {})
    }
}

variant! {
    /// It does nothing.
    Nothing: ItemBehaviour = "1785b926-7b2d-4459-8d4a-e72d106c01b8" {}
}

impl ItemBehaviour for Nothing {
    fn is_usable(&self) -> bool {
        false
    }
}
