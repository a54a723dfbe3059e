//! Where the player may build, and building there.

use super::Level;
use crate::{
    actor::Cue,
    inventory::{Builds, SlotId},
    prelude::*,
    sim::grid::Body,
    spawn::SpawnPoint,
    world::{Routes, Terrain, Walker},
};

/// A place to build on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    /// Its centre, in the scene.
    pub centre: Vec3,
    /// Metres along its side.
    pub size: f32,
    /// Why nothing can be built there, in words for the player.
    pub refusal: Option<&'static str>,
}

impl Level {
    /// Where the item in a slot would be built if it were put down at a point. None if it builds nothing.
    pub fn site(&self, slot: SlotId, at: Vec3, graph: &Graph) -> Option<Site> {
        let World { storage, plane, terrain, .. } = &self.world;
        let item = &storage.stack(slot).filter(|_| storage.is_owned(slot.container))?.item;
        let (builds, flat) = (Builds::of(item)?, plane.flatten(at));
        let above = at + plane.lift(builds.snap(flat) - flat) + plane.up() * 0.5;
        let (centre, size) = (plane.sense(terrain.floor_below(above)), builds.size);
        let corners = [-0.5, 0.5].map(|it| centre + plane.lift(Vec2::repeat(it * size)));

        let refusal = if !*self.manager.can_build || self.world.phase.outcome().is_some() {
            Some("Nothing can be built in this level")
        } else if storage.cooldown(item) > 0.0 {
            Some("That is not ready yet")
        } else if !corners.iter().all(|&it| self.world.is_in_field(it))
            || !terrain.has_room(centre, size)
        {
            Some("There is no room there")
        } else if self.is_taken(centre, size) {
            Some("Someone is in the way")
        } else {
            let prefab = builds.prefab.as_ref()?.state();
            let after = terrain.with_prefab(&prefab.data_ref()?.get_scene().graph, centre);
            self.is_closed_in(&after, graph).then_some("That would close the way")
        };
        Some(Site { centre, size, refusal })
    }

    fn is_taken(&self, centre: Vec3, size: f32) -> bool {
        let covers = |body: &Body| {
            let outside =
                self.world.plane.flatten(body.position - centre).abs().add_scalar(-size / 2.0);
            outside.sup(&Vec2::zeros()).norm() < body.radius
                && (body.position - centre).norm() < size + body.radius
        };
        let bodies = [Team::Foe, Team::Friend]
            .map(|team| self.world.bodies(team).nearest_of(centre, size, covers));
        bodies.iter().any(Option::is_some)
            || self.world.player.as_ref().is_some_and(|it| covers(&it.body()))
    }

    /// Whether some enemy, spawn point or route that now reaches what the player protects no longer would.
    fn is_closed_in(&self, after: &Terrain, graph: &Graph) -> bool {
        let (world, before) = (&self.world, &self.world.terrain);
        let Some(goal) = world.protected.as_ref().map(|it| it.position) else { return false };
        let gates = graph.linear_iter().filter(|it| it.has_script::<SpawnPoint>());
        let places = gates.map(|it| world.plane.sense(it.global_position()));
        let places: Vec<_> =
            places.chain(Routes::of(world).forwards().map(|it| it.position)).collect();

        let mut groups: Vec<_> = self.walkers.iter().map(|&it| (it, places.clone())).collect();
        for body in world.bodies(Team::Foe).all() {
            match groups.iter_mut().find(|(walker, _)| walker.radius == body.radius) {
                Some((_, places)) => places.push(body.position),
                None => groups.push((Walker::of(body.radius), vec![body.position])),
            }
        }
        groups.into_iter().any(|(walker, places)| {
            // A goal that is solid is reached from beside it, and must not be walled in tightly either.
            let [near, far] = [before, after]
                .map(|it| it.nearest_floor(walker, goal).map_or(0.0, |it| (it - goal).norm()));
            let [before, after] = [before, after].map(|it| it.region(walker, goal));
            far > near + 1.0
                || places.into_iter().any(|place| !after.holds(place) && before.holds(place))
        })
    }

    /// The item leaves its slot only once its prefab is out.
    pub(super) fn build(&mut self, slot: SlotId, at: Vec3, scene: &mut Scene) -> bool {
        let Some(site) = self.site(slot, at, &scene.graph) else { return false };
        let Some(item) = self.world.storage.stack(slot).map(|it| it.item.clone()) else {
            return false;
        };
        let prefab =
            Builds::of(&item).and_then(|it| it.prefab.as_ref()).filter(|_| site.refusal.is_none());
        let built = prefab
            .and_then(|it| self.sim.spawn(Spawn::new(it, site.centre), self.sim.player, scene));
        if built.is_some() {
            self.world.storage.use_up(slot);
            self.cues.extend(item.sound.clone().map(Cue::Sound));
            self.follow_walls(&scene.graph);
        } else {
            self.cues
                .push(Cue::Toast(site.refusal.unwrap_or("No more of those can be built").into()));
        }
        built.is_some()
    }
}
