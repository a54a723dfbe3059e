//! Glue to Fyrox: the headless driver, and each workaround with its reason.

mod assets;
mod headless;
mod inspector;
mod lean;
mod log;
mod memory;
mod project;
mod quality;
mod reload;
mod scripts;
mod threads;
mod window;

pub use assets::{
    asset_name, assets_with_extension, load_asset, load_scene, missing_assets, wait_for_assets,
};
pub use headless::Headless;
pub(crate) use inspector::{choice, record, script};
pub use log::log_errors_to_stderr;
pub(crate) use memory::{discard_texture, give_back_memory};
pub use project::Project;
pub use quality::{Quality, render_target};
pub use reload::Reloader;
pub use scripts::lost_scripts;
pub(crate) use scripts::visitor_text;
pub use threads::work_alone;
pub(crate) use threads::{prefetch, share, share_in_turn};
pub use window::{hold_pointer, run_in_window, set_full_screen, set_pace};
