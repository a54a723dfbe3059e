//! Reads where every actor is, and from that makes the hit grids and the counts.

use super::Sim;
use crate::{
    actor::{Actor, Gauge, Plane, Team, World},
    engine::share,
    grid::Spots,
    prelude::*,
};

/// Room for more events than this is given back once a burst is over.
const EVENTS_KEPT: usize = 4096;

impl Sim {
    pub(super) fn sense(&mut self, graph: &mut Graph) {
        let plane = self.world.plane;
        self.pools.advance(graph, |actor, node| {
            actor.position = plane.sense(actor.position_of(node));
            if actor.is_disabled == node.is_globally_enabled() {
                actor.is_disabled ^= true;
            }
            actor.sense_motion();
        });
        self.update_spots();
        self.count_actors();
        std::mem::swap(&mut self.world.events, &mut self.events);
        self.events.clear();
        self.events.shrink_to(EVENTS_KEPT.max(4 * self.world.events.len()));
        self.sense_player();
    }

    /// Gives the world fresh copies of the player and of what they protect.
    pub fn sense_player(&mut self) {
        self.world.player = self.pools.get(self.player).map(Actor::as_sensed);
        self.world.protected = self.pools.get(self.protected).map(Actor::as_sensed);
    }

    /// A row's spot was noted as it stepped, so only those that have changed since are read.
    fn update_spots(&mut self) {
        let (world, pages) = (&mut self.world, self.pools.pages_mut());
        self.spots.resize_with(pages.len(), Spots::default);
        for (page, spots) in pages.iter_mut().zip(&mut self.spots) {
            page.for_each_changed(|row, actor| {
                spots.set(row, Actor::spot(actor, world.plane));
                if let Some(actor) = actor.filter(|actor| actor.solid) {
                    let grid =
                        if actor.team == Team::Foe { &mut world.foes } else { &mut world.friends };
                    grid.register(&actor.body(), actor.gives_way, actor.is_enemy());
                    if world.plane == Plane::Ground {
                        spots.note_height(&actor.body());
                    }
                }
            });
            spots.add_up();
        }
    }

    fn count_actors(&mut self) {
        let World { tally, public, public_places, foes, friends, plane, terrain, .. } =
            &mut self.world;
        (tally.enemies, tally.bosses) = (0, 0);
        tally.boss_health = Gauge::default();
        public.clear();
        for (page, spots) in self.pools.pages().iter().zip(&self.spots) {
            tally.enemies += spots.enemies();
            for actor in spots.public().flat_map(|row| &page.rows[row]) {
                if actor.components.has_public() {
                    public.push(actor.as_sensed());
                }
                if let Some(health) = actor.health.filter(|_| actor.boss) {
                    tally.bosses += 1;
                    tally.boss_health.now += health.now;
                    tally.boss_health.max += health.max;
                }
            }
        }
        public.sort_by_key(|actor| actor.serial);
        public_places.clear();
        public_places.extend(public.iter().map(|actor| actor.id).zip(0..));
        tally.peak_enemies = tally.peak_enemies.max(tally.enemies);

        // A grid is sorted on one core, so another can search for ways meanwhile.
        terrain.follow_goals(|actor| Some(self.pools.get(actor)?.position));
        let (spots, work) =
            (&self.spots, if terrain.is_searching() { tally.enemies as usize } else { 0 });
        let mut sides = [(Team::Foe, foes), (Team::Friend, friends)];
        let mut sort = || sides.iter_mut().for_each(|(side, grid)| grid.sort(*side, spots));
        let jobs: [&mut (dyn FnMut() + Send); 2] = [&mut sort, &mut || terrain.search()];
        share(work, jobs.into_iter(), |job| job());
        sides.into_iter().for_each(|(_, grid)| grid.fill(*plane, spots));
    }
}
