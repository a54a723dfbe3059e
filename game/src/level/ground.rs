//! Bakes the level's ground, and cuts it for those who will walk on it.

use super::Level;
use crate::{
    pool::Pool,
    prelude::*,
    spawn::{Spawner, walker_in, walker_of},
    world::{Routes, Terrain, TerrainSettings, Walker},
};

impl Level {
    /// Reads the routes and the safe zones. All else is baked again only if that is asked for, or
    /// if its settings have changed.
    pub(super) fn read_ground(&mut self, graph: &mut Graph, anew: bool) {
        let world = &mut self.sim.world;
        let settings =
            TerrainSettings { plane: world.plane, ..self.manager.terrain_settings(graph) };
        *world.resource_mut() = Routes::read(graph, world.plane);
        if !anew {
            world.terrain.set_safe_zones(settings.safe_zones.clone());
        }
        if anew || *world.terrain.settings() != settings {
            world.terrain = Terrain::of(graph, settings);
            world.terrain.listen(graph);
        }
    }

    /// Cuts the mesh for the player and for each enemy that the scene names, so that no tick has to.
    pub(super) fn prepare_walkers(&mut self, graph: &Graph) {
        self.sim.follow_walls(graph);
        let pooled = Pool::all_in(graph).into_iter().filter_map(|pool| (*pool.prefab).clone());
        let spawners = graph.linear_iter().flat_map(|node| node.try_get_scripts::<Spawner>());
        let prefabs = pooled.chain(spawners.flat_map(|it| it.kinds(it.rows())));
        self.walkers.clear();
        for walker in
            prefabs.filter_map(|it| walker_of(&it)).chain(graph.linear_iter().filter_map(walker_in))
        {
            if !self.walkers.contains(&walker) {
                self.walkers.push(walker);
            }
        }
        let player = self.world.player.as_ref().map(|it| Walker::of(it.radius));
        self.walkers.iter().chain(&player).for_each(|&it| self.world.terrain.prepare(it));
    }
}
