//! The `Pool` script: how a level wants one prefab pooled.

use crate::prelude::*;

script! {
    /// Makes instances of a prefab ahead of time, and can limit how many are out at once.
    /// A prefab with no Pool gets an empty one when it is first used.
    Pool = "6f1d3a52-8c47-4b19-9e26-5a7c1d84b3e1" {
        /// The prefab to pool.
        prefab: Option<ModelResource> = None,
        /// Instances to make when the level starts. The pool grows when it needs more.
        #[reflect(max_value = 1000000.0)]
        prewarm: u32 = 20,
        /// The most instances that may be live at once. With none, it grows to 100,000, or a
        /// million if it is batched.
        cap: Option<u32> = None,
        /// What a spawn does when the cap is reached.
        at_cap: AtCap = AtCap::Refuse,
        /// Keeps each instance as a row, not a node, and draws them all at once: for crowds of
        /// thousands. The prefab must be one sprite or model, whose scripts are rules that need no node.
        batched: bool = false,
    }
}

impl Pool {
    /// Those on enabled nodes.
    pub fn all_in(graph: &Graph) -> Vec<Self> {
        let nodes = graph.linear_iter().filter(|node| node.is_globally_enabled());
        nodes.flat_map(|node| node.try_get_scripts()).cloned().collect()
    }
}

choice! {
    /// What a full pool does with another spawn.
    AtCap = "b4e82c17-3d95-4f6a-a1c8-72e9d5364f2b" {
        /// Nothing is spawned.
        #[default]
        Refuse,
        /// The instance that has been live longest is taken back and used.
        RecycleOldest,
    }
}

crate::engine::settings_scripts!(Pool);
