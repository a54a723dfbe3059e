//! Finds the mistakes in a level or prefab, each with the node that it is on.

use super::{
    faults::{Check, Fault, Faults},
    ranges::{bad_numbers, lost_nodes},
};
use crate::{
    engine::{missing_assets, script_name},
    extensions::Extensions,
    level::{GamePlayManager, with_script},
    prelude::*,
};
use fyrox::asset::manager::ResourceManager;
use std::path::Path;

/// Whether a scene file is meant as a whole level, and not as a prefab.
pub fn is_level(path: &Path, graph: &Graph) -> bool {
    let is_in = |folder: &str| path.ancestors().any(|above| above.ends_with(folder));
    is_in(crate::engine::LEVELS)
        || (!is_in("data/prefabs") && !with_script::<GamePlayManager>(graph).is_empty())
}

/// Every fault of a scene whose assets have been waited for. `path` is its file, if it has one.
pub fn faults(
    scene: &Scene,
    path: &Path,
    assets: &ResourceManager,
    extensions: &Extensions,
) -> Vec<Fault> {
    let graph = &scene.graph;
    let mut faults = Faults {
        graph,
        path,
        assets,
        extensions,
        is_level: is_level(path, graph),
        found: Vec::new(),
    };
    for (handle, node) in graph.pair_iter() {
        let missing = node.scripts().find_map(|script| missing_assets(script, assets));
        missing
            .or_else(|| missing_assets(&node.resource()?, assets))
            .into_iter()
            .for_each(|cause| faults.add(handle, cause));
        for script in node.scripts() {
            for cause in bad_numbers(script).into_iter().chain(lost_nodes(script, graph)) {
                faults.add(handle, format!("the {}'s {cause}", script_name(script)));
            }
        }
    }
    extensions.all().for_each(|Check(check)| check(&mut faults));
    faults.found.dedup();
    faults.found
}
