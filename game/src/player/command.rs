//! What the player does once.

use crate::prelude::Vec3;
use everspawn_inventory::{Request, SlotId};

/// Something done once. It takes effect at once, even while the level is paused. Replays store it
/// by the names of its variants and fields.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Command {
    /// Acts on the bag or a chest.
    Inventory(Request),
    /// Uses the first bomb in the bag.
    Bomb,
    /// Builds what the item in a slot builds, near a point.
    Build {
        /// Where the item is.
        slot: SlotId,
        /// The point, in the scene.
        at: Vec3,
    },
    /// Takes one of the cards on offer.
    Choose(usize),
}
