//! What a game adds to the HUD and the menus, and the inventory's widget.

mod hud;

pub use crate::level::MenuButton;
pub use everspawn_inventory::{
    bag, controls,
    draw::{self, DrawLayer, Shape, Theme, scale_for},
};
pub use hud::{HudValue, Shown};
