//! Finds mistakes in scenes and assets, for `everspawn check` and the editor's Problems panel.

mod assets;
mod faults;
mod fields;
mod ground;
mod inventories;
mod level;
mod names;
mod ranges;
mod reactions;
mod scene;
mod spawns;

pub use assets::{
    FileCheck, FileToCheck, ignored_in_loaded_assets, scene_file_problems, with_asset,
};
pub use faults::{Check, Fault, Faults, NodeFaults};
pub use names::tagged;
pub use reactions::host_of;
pub use scene::{faults, is_level};

use crate::extensions::Extensions;

/// Registers the kit's own checks.
pub(crate) fn register(extensions: &mut Extensions) {
    let scenes = [
        Check::scene(spawns::check),
        Check::node(reactions::check),
        Check::script(inventories::check),
        Check::level(level::check),
        Check::level(names::check),
    ];
    fields::checks().into_iter().chain(scenes).for_each(|check| extensions.add(check));
    assets::CHECKS.into_iter().for_each(|check| extensions.add(check));
}
