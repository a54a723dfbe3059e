//! Glue to Fyrox: the headless driver, and each workaround with its reason.

mod assets;
mod failure;
mod headless;
mod inheritance;
mod inspector;
mod keyboard;
mod lean;
mod log;
mod memory;
mod outline;
mod private;
mod project;
mod quality;
mod reload;
mod scenes;
mod scripts;
mod threads;
mod window;

pub use assets::{
    asset_name, assets_with_extension, load_asset, missing_assets, read_asset, shared_ids,
    wait_for_assets,
};
pub use failure::Failure;
pub use headless::Headless;
pub use inheritance::follow_prefabs;
pub(crate) use inspector::{choice, record, script};
pub use keyboard::keyboard_layout;
pub use log::flush_log;
pub(crate) use log::flush_log_with;
pub(crate) use memory::{discard_texture, give_back_memory};
pub use outline::{ignored_fields, vetted};
pub use project::Project;
pub use quality::{Quality, render_target};
pub use reload::Reloader;
pub(crate) use scenes::SceneReader;
pub use scenes::{inspect_scene, load_scene};
pub use scripts::script_name;
pub(crate) use scripts::{edit_scripts, visitor_text};
pub use threads::{limit_loader_threads, work_alone};
pub(crate) use threads::{prefetch, share, share_in_turn};
pub use window::{
    explain_missing_opengl, hold_pointer, opengl_has_started, run_in_window, set_full_screen,
    set_pace,
};
