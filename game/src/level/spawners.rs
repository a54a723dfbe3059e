//! Gives each Spawner the rows of its files and its habitat, whenever it joins the level.

use super::{Level, with_script};
use crate::{
    prelude::*,
    spawn::{SpawnPoint, Spawner},
};

/// The keys of some files, or none for the one from outside, and a number of spawn points.
pub(super) type Files = (Option<Vec<u64>>, usize);

impl Level {
    /// The Spawner that a file from outside replaces the files of: the first that has any.
    pub fn main_spawner(graph: &Graph) -> Option<(Handle<Node>, Spawner)> {
        with_script::<Spawner>(graph)
            .into_iter()
            .min_by_key(|(_, spawner)| spawner.files.is_empty())
    }

    /// Readies the Spawners on a node that are not ready yet.
    pub(super) fn ready_spawners(
        &mut self,
        node: Handle<Node>,
        graph: &mut Graph,
    ) -> Result<(), String> {
        let player = graph.try_get_node(self.player_node).ok().map(|it| it.global_position());
        let plane = self.world.plane;
        let (name, centre) = (graph[node].name_owned(), plane.sense(graph[node].global_position()));
        let points = SpawnPoint::below(graph, node).count();
        let mut replacement =
            self.waves.as_ref().filter(|(main, _)| *main == node).map(|(_, path)| &**path);
        for spawner in graph[node].try_get_scripts_mut::<Spawner>() {
            let replacement = replacement.take();
            if spawner.state.rows.is_none() {
                let files = spawner.files.iter().flatten().map(|file| file.key());
                let key = (replacement.is_none().then(|| files.collect()), points);
                if !self.schedules.contains_key(&key) {
                    // A file that fails is not read again for each instance.
                    self.schedules.insert(key.clone(), Default::default());
                    let (rows, odd) = spawner.read_files(points, replacement, &self.assets)?;
                    let last_wave = &mut self.world.tally.last_wave;
                    *last_wave = rows.iter().filter_map(|row| row.wave).fold(*last_wave, u32::max);
                    self.warnings.extend(odd);
                    self.schedules.insert(key.clone(), rows.into());
                }
                spawner.state.rows = Some(self.schedules[&key].clone());
            }
            if !spawner.state.residents.is_settled() {
                let player = player.map(|at| plane.sense(at));
                let settled = spawner.habitat.settle(centre, player, &mut self.world);
                spawner.state.residents =
                    settled.map_err(|cause| format!("the Spawner \"{name}\": {cause}"))?;
            }
        }
        Ok(())
    }

    /// Readies the Spawners of an actor that has appeared during play.
    pub(super) fn ready_spawners_of(&mut self, id: ActorId, graph: &mut Graph) {
        let Some(actor) = self.pools.get(id).filter(|actor| actor.spawning && actor.node.is_some())
        else {
            return;
        };
        for node in self.nodes_of(actor.node, actor.pool.is_some(), graph) {
            if let Err(cause) = self.ready_spawners(node, graph) {
                self.errors.push(cause);
            }
        }
    }

    /// Reads every Spawner's files again, and lays the habitats out anew if any has changed.
    pub(super) fn retune_spawners(&mut self, graph: &mut Graph) -> Result<(), String> {
        let is_outdated = |spawner: &Spawner| spawner.state.residents.is_outdated(&spawner.habitat);
        let resettles =
            graph.linear_iter().flat_map(|node| node.try_get_scripts()).any(is_outdated);
        if resettles {
            self.world.areas.clear();
        }
        (self.world.tally.last_wave, self.warnings, self.schedules) = Default::default();
        let mut outcome = Ok(());
        for node in super::start::in_tree_order(graph) {
            let mut was_ready = false;
            for spawner in graph[node].try_get_scripts_mut::<Spawner>() {
                was_ready |= spawner.state.rows.take().is_some();
                if resettles {
                    spawner.state.residents = Default::default();
                }
            }
            if was_ready {
                outcome = outcome.and(self.ready_spawners(node, graph));
            }
        }
        outcome
    }
}
