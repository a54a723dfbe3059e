//! Takes a hit through its target's rules, and then to its health.

use super::Sim;
use crate::{
    actor::{Actor, Event, Hit, HitResult, Role},
    pool::ActorId,
    prelude::*,
};

impl Sim {
    /// Hurts an actor at once. Rules queue an effect instead.
    pub fn damage(&mut self, target: ActorId, amount: f32, graph: &mut Graph) {
        let hit =
            Hit { amount, push: Vec3::zeros(), from: ActorId::default(), pass_to: Handle::NONE };
        self.hit(target, hit, graph);
    }

    /// None if it did no harm.
    #[inline]
    pub(super) fn hit(&mut self, mut id: ActorId, mut hit: Hit, graph: &mut Graph) -> Option<()> {
        if self.world.phase.outcome().is_some() {
            return None;
        }
        let asker = hit.from;
        self.filter(id, asker, &mut hit, graph)?;
        if hit.pass_to.is_some() {
            id = self.pools.id_of(hit.pass_to)?;
            self.filter(id, asker, &mut hit, graph)?;
        }
        let actor = self.pools.get_untracked(id)?;
        let HitResult { amount, lost, fatal } =
            actor.take_hit(hit.amount, hit.push, self.world.tick)?;
        self.events.push(Event::Hurt { actor: id, amount });
        if id == self.protected && lost > 0.0 {
            self.world.tally.damage_taken += lost;
            self.last_attacker = self.pools.get(self.attacker(asker)).and_then(|actor| actor.pool);
        }
        if fatal {
            self.kill(id, graph);
        }
        Some(())
    }

    /// Shows a hit to an actor's rules. None if the actor cannot be hit, or they leave nothing of it.
    #[inline]
    fn filter(
        &mut self,
        id: ActorId,
        asker: ActorId,
        hit: &mut Hit,
        graph: &mut Graph,
    ) -> Option<()> {
        let actor = self.pools.get(id).filter(|actor| actor.can_be_hit(self.world.tick))?;
        if id == self.player && self.world.terrain.is_safe(actor.position) {
            return None;
        }
        let batch = actor.pool.filter(|_| actor.node.is_none());
        if batch.map_or(actor.ignores_hits, |pool| self.batches.ignores_hits(pool)) {
            return Some(());
        }
        let before = hit.amount;
        hit.from = self.attacker(asker);
        match batch {
            Some(pool) => self.batches.hit(pool, hit, self.pools.get_mut(id)?, &self.world),
            None => self.filter_on_nodes(id, hit, graph)?,
        }
        (hit.amount > 0.0 || hit.amount == before).then_some(())
    }

    fn filter_on_nodes(&mut self, id: ActorId, hit: &mut Hit, graph: &mut Graph) -> Option<()> {
        let actor = self.pools.get(id).filter(|actor| graph.is_valid_handle(actor.node))?;
        let nodes = self.nodes_of(actor.node, actor.pool.is_some(), graph);
        let (actor, mut listens) = (self.pools.get_mut(id)?, false);
        for node in nodes {
            listens |= self.rules.hit(&mut graph[node], hit, actor, &self.world);
        }
        actor.ignores_hits = !listens;
        Some(())
    }

    /// The owner of a bullet while that is out, and else the actor itself.
    fn attacker(&self, asker: ActorId) -> ActorId {
        let bullet = self.pools.get(asker).filter(|actor| actor.role == Role::Bullet);
        bullet.and_then(|bullet| self.pools.get(bullet.owner)).map_or(asker, |owner| owner.id)
    }

    fn kill(&mut self, id: ActorId, graph: &mut Graph) -> Option<()> {
        let actor = self.pools.get_mut(id)?;
        let Actor { role, position, .. } = *actor;
        self.events.push(Event::Died {
            actor: id,
            pool: actor.pool,
            role,
            boss: actor.boss,
            position,
        });
        self.world.tally.kills += u32::from(role == Role::Enemy);
        for index in 0..self.on_death.len() {
            (self.on_death[index])(&mut self.applying(id, graph));
        }
        Some(())
    }
}
