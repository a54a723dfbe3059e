//! How an enemy will walk, as its scripts say before it is spawned.

use crate::{combat::Health, enemy::Enemy, prelude::*, world::Walker};

/// How the enemy on a node walks. None if it flies, or if there is none.
pub fn walker_in(node: &Node) -> Option<Walker> {
    let enemy = node.try_get_script::<Enemy>().filter(|enemy| !*enemy.flies)?;
    let health = node.try_get_script::<Health>();
    let movement = enemy.phases.first().map_or(*enemy.movement, |phase| phase.movement);
    Some(
        movement
            .walker(health.map_or(0.0, |it| *it.radius), health.map_or(Team::Foe, |it| *it.team)),
    )
}

/// The same for a prefab.
pub fn walker_of(prefab: &ModelResource) -> Option<Walker> {
    prefab.state().data_ref()?.get_scene().graph.linear_iter().find_map(walker_in)
}
