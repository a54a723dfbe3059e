//! Reads where every actor is, and from that makes the hit grids and the counts.

use super::{Level, actors::position_of};
use crate::{actor::Gauge, combat::Spot, pool::PAGE, prelude::*};

/// Room for more events than this is given back once a burst is over.
const EVENTS_KEPT: usize = 4096;

impl Level {
    pub(super) fn sense(&mut self, graph: &mut Graph) {
        let plane = self.world.plane;
        self.pools.advance(graph, |actor, node| {
            actor.position = plane.sense(position_of(node, actor));
            if actor.dormant == node.is_globally_enabled() {
                actor.dormant ^= true;
            }
            actor.sense_motion();
        });
        self.update_spots();
        self.take_census();
        std::mem::swap(&mut self.world.events, &mut self.events);
        self.events.clear();
        self.events.shrink_to(EVENTS_KEPT.max(4 * self.world.events.len()));
        self.sense_player();
    }

    pub(super) fn sense_player(&mut self) {
        self.world.player = self.pools.get(self.player).cloned();
        self.world.ward = self.pools.get(self.ward).cloned();
    }

    /// A row's spot was noted as it stepped, so only those that have changed since are read.
    fn update_spots(&mut self) {
        let (world, pages) = (&mut self.world, self.pools.pages_mut());
        self.spots.resize(pages.len() * PAGE, Spot::default());
        for (page, spots) in pages.iter_mut().zip(self.spots.chunks_mut(PAGE)) {
            page.for_each_changed(|row, actor| {
                spots[row] = Spot::of(actor, world.plane);
                match actor.filter(|actor| actor.solid) {
                    Some(actor) if actor.team == Team::Foe => world.foes.enlist(actor, world.plane),
                    Some(actor) => world.friends.enlist(actor, world.plane),
                    None => {}
                }
            });
        }
    }

    fn take_census(&mut self) {
        let World { tally, manned, foes, friends, plane, .. } = &mut self.world;
        (tally.enemies, tally.bosses, tally.busy_spawners) = (0, 0, 0);
        tally.boss_health = Gauge::default();
        manned.clear();
        let mut sides = [(Team::Foe, foes, Vec::new()), (Team::Friend, friends, Vec::new())];
        let pages = self.pools.pages().iter().zip(self.spots.chunks(PAGE)).enumerate();
        for (index, (page, spots)) in pages.filter(|(_, (page, _))| page.live > 0) {
            let census = Spot::census(spots);
            tally.enemies += census.enemies;
            for (side, _, pages) in &mut sides {
                pages.extend(census.has_bodies(*side).then_some(index));
            }
            let rows = page.rows.iter().zip(if census.has_notables() { spots } else { &[] });
            for actor in rows.filter(|(_, spot)| spot.is_notable()).flat_map(|(row, _)| row) {
                manned.extend(actor.post.map(|post| (actor.owner, post)));
                tally.busy_spawners += u32::from(actor.spawning);
                if let Some(health) = actor.health.filter(|_| actor.boss) {
                    tally.bosses += 1;
                    tally.boss_health.now += health.now;
                    tally.boss_health.max += health.max;
                }
            }
        }
        tally.peak_enemies = tally.peak_enemies.max(tally.enemies);
        for (side, grid, pages) in sides {
            grid.build(*plane, side, &self.spots, &pages);
        }
    }
}
