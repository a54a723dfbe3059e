//! Items that the player puts down to build something.

use super::{Item, ItemBehaviour};
use crate::{engine::Prefab, prelude::*};

variant! {
    /// The player drags it onto the ground, where it becomes a prefab, such as a tower. The level's
    /// GamePlayManager must allow that.
    Builds: ItemBehaviour = "9d27f5c4-b813-4a6e-a0d9-52e7c1f83b46" {
        /// What is built. If it is solid it blocks the way, but is refused where it would close it.
        #[reflect(deref, tag = "required")]
        prefab: Prefab = Prefab::default(),
        /// Metres along the side of the square that must be free.
        #[reflect(min_value = 0.1, step = 0.5)]
        size: f32 = 2.0,
        /// Metres between the places that it snaps to. With 0 it can go anywhere.
        #[reflect(min_value = 0.0, step = 0.5)]
        grid: f32 = 1.0,
    }
}

impl ItemBehaviour for Builds {
    fn is_usable(&self) -> bool {
        true
    }
}

impl Builds {
    /// That of an item, if it builds anything.
    pub fn of(item: &Item) -> Option<&Self> {
        item.behaviour.get()
    }

    /// The centre that is nearest to a point, with its square's corner on the grid.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        let snap =
            |it: f32| ((it - self.size / 2.0) / self.grid).round() * self.grid + self.size / 2.0;
        if self.grid > 0.0 { point.map(snap) } else { point }
    }
}
