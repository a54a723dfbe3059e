//! Glue to Fyrox: macros for scripts, a driver with no window, and each workaround with its reason.

#![warn(missing_docs)]

mod any_of;
pub mod art;
mod assets;
mod data_asset;
mod dice;
mod drop_down;
mod failure;
pub mod files;
mod headless;
mod inheritance;
pub mod input;
mod inspector;
mod log;
pub mod maths;
mod memory;
mod outline;
mod prefetch;
pub mod prelude;
mod private;
mod project;
mod quality;
mod reload;
pub mod render;
mod scenes;
mod scripts;
mod shared_asset;
pub mod text;
mod threads;
mod window;

pub use any_of::{AnyOf, Family, LinkedVariant, Variant, unknown_variant};
pub use assets::{
    asset_name, assets_with_extension, is_locked, load_asset, missing_assets, read_asset,
    shared_ids, used_assets, wait_for_assets,
};
pub use data_asset::{DataAsset, DataLoader};
pub use dice::Dice;
pub use failure::Failure;
pub use headless::Headless;
pub use inheritance::follow_prefabs;
pub use inspector::{FieldEditor, SettingsListener, register_field_editors};
pub use log::{flush_log, flush_log_with};
pub use memory::{discard_texture, give_back_memory, trim_heap};
pub use outline::{MigratedField, ignored_fields, validated};
pub use prefetch::{prefetch, prefetch_byte_to_write, prefetch_to_write};
pub use private::has_subscribers;
pub use project::{COOKBOOK, EXPORTED, LEVELS, Project, TEMPLATES};
pub use quality::{Quality, render_target};
pub use reload::Reloader;
pub use scenes::{SceneReader, inspect_scene, load_scene};
pub use scripts::{
    count_scripts, edit_scripts, in_tree_order, script_name, short_type_name, visitor_text,
    with_script,
};
pub use shared_asset::{Asset, Prefab};
pub use threads::{limit_loader_threads, rouse_helpers, share, share_in_turn, work_alone};
pub use window::{
    explain_missing_opengl, hold_pointer, opengl_has_started, run_in_window, set_full_screen,
    set_pace, set_window_icon,
};
#[doc(hidden)]
pub use {linked, strum_macros};
