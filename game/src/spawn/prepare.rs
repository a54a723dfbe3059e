//! Gives each Spawner the rows of its files and its habitat, whenever it joins the level.

use super::{Row, SpawnPoint, Spawner, Spawners};
use crate::{
    engine::{in_tree_order, with_script},
    prelude::*,
};
use fyrox::fxhash::FxHashMap;
use std::{path::PathBuf, sync::Arc};

/// The keys of some files, or none for the one from outside, and a number of spawn points.
type Source = (Option<Vec<u64>>, usize);

/// What a level gives its Spawners to start from: a resource of the world.
#[derive(Debug, Default)]
pub struct SpawnerSetup {
    /// A Spawner, and the file that it plays in place of its own.
    pub replacement: Option<(Handle<Node>, PathBuf)>,
    /// The node that areas keep their distance from.
    pub player: Handle<Node>,
    schedules: FxHashMap<Source, Arc<[Row]>>,
}

impl Spawner {
    /// The one whose files a file from outside replaces: the first that has any.
    pub fn main(graph: &Graph) -> Option<(Handle<Node>, Self)> {
        with_script::<Self>(graph).into_iter().min_by_key(|(_, spawner)| spawner.files.is_empty())
    }

    /// Reads the files and lays out the habitats of those on a node that are not ready yet.
    pub fn prepare(node: Handle<Node>, apply: &mut Apply) -> Result<(), String> {
        let Apply { world, scene, assets, warnings, .. } = apply;
        let graph = &mut scene.graph;
        let (plane, setup) = (world.plane, world.resource_mut::<SpawnerSetup>());
        let player =
            graph.try_get_node(setup.player).ok().map(|it| plane.sense(it.global_position()));
        let (name, centre) = (graph[node].name_owned(), plane.sense(graph[node].global_position()));
        let points = SpawnPoint::below(graph, node).count();
        let mut replacement =
            setup.replacement.clone().filter(|(main, _)| *main == node).map(|(_, path)| path);
        for spawner in graph[node].try_get_scripts_mut::<Self>() {
            let replacement = replacement.take();
            if spawner.progress().rows.is_none() {
                let files = spawner.files.iter().flatten().map(|file| file.key());
                let source = (replacement.is_none().then(|| files.collect()), points);
                let schedules = &mut world.resource_mut::<SpawnerSetup>().schedules;
                if !schedules.contains_key(&source) {
                    // A file that fails is not read again for each instance.
                    schedules.insert(source.clone(), Default::default());
                    let (rows, odd) = spawner.read_files(points, replacement.as_deref(), assets)?;
                    warnings.extend(odd);
                    let last = rows.iter().filter_map(|row| row.wave).max().unwrap_or(0);
                    schedules.insert(source.clone(), rows.into());
                    let last_wave = &mut world.resource_mut::<Spawners>().last_wave;
                    *last_wave = last.max(*last_wave);
                }
                spawner.progress().rows =
                    Some(world.resource_mut::<SpawnerSetup>().schedules[&source].clone());
            }
            if !spawner.progress().residents.is_settled() {
                let settled = spawner.habitat.settle(centre, player, world);
                spawner.progress().residents =
                    settled.map_err(|cause| format!("the Spawner \"{name}\": {cause}"))?;
            }
        }
        Ok(())
    }

    /// Reads every Spawner's files again, and lays the habitats out anew if any has changed.
    pub fn prepare_again(apply: &mut Apply) -> Result<(), String> {
        let is_outdated = |spawner: &mut Self| {
            let habitat = (*spawner.habitat).clone();
            spawner.progress().residents.is_outdated(&habitat)
        };
        let lays_out = apply
            .scene
            .graph
            .linear_iter_mut()
            .flat_map(|node| node.try_get_scripts_mut())
            .any(is_outdated);
        let totals = apply.world.resource_mut::<Spawners>();
        totals.last_wave = 0;
        if lays_out {
            totals.areas.clear();
        }
        apply.world.resource_mut::<SpawnerSetup>().schedules.clear();
        apply.warnings.clear();
        let mut outcome = Ok(());
        for node in in_tree_order(&apply.scene.graph) {
            let mut was_ready = false;
            for spawner in apply.scene.graph[node].try_get_scripts_mut::<Self>() {
                was_ready |= spawner.progress().rows.take().is_some();
                if lays_out {
                    spawner.progress().residents = Default::default();
                }
            }
            if was_ready {
                outcome = outcome.and(Self::prepare(node, apply));
            }
        }
        outcome
    }
}
