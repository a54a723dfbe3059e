//! What the player does once.

use everspawn_inventory::Request;

/// Something done once. It takes effect at once, even while the level is paused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Acts on the bag or a chest.
    Inventory(Request),
    /// Uses the first bomb in the bag.
    Bomb,
    /// Takes one of the cards on offer.
    Choose(usize),
}
