//! Items, the containers that hold them, and a fyrox-ui widget that shows them. It needs no level.

#![warn(missing_docs)]

pub mod bag;
pub mod controls;
pub mod draw;
mod items;

pub use items::*;

use engine::DataLoader;
use fyrox::plugin::PluginRegistrationContext;

/// Lets the engine load items, loot tables and recipes, and `.ui` files with the inventory's controls.
pub fn register(ctx: &PluginRegistrationContext) {
    DataLoader::<Item>::add_to(ctx.resource_manager);
    DataLoader::<LootTable>::add_to(ctx.resource_manager);
    DataLoader::<Recipe>::add_to(ctx.resource_manager);
    ctx.widget_constructors.add::<controls::ItemGrid>();
    ctx.widget_constructors.add::<controls::ItemSlot>();
    ctx.widget_constructors.add::<controls::ItemTooltip>();
}

use everspawn_engine::{self as engine, files, input, prelude};

engine::built_in_text!();
