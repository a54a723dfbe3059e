//! Takes a hit through its target's rules, and then to its health.

use super::{Actor, Apply, Event, Hit, HitResult, Role};
use crate::pool::ActorId;

impl Apply<'_> {
    /// Hurts an actor at once, as the asker. Gives the health that it took, or None if the hit did
    /// not land.
    #[inline]
    pub fn damage(&mut self, mut target: ActorId, mut hit: Hit) -> Option<f32> {
        if self.world.phase.outcome().is_some() {
            return None;
        }
        hit.from = self.attacker();
        self.filter(target, &mut hit)?;
        if hit.pass_to.is_some() {
            target = self.pools.id_of(hit.pass_to)?;
            self.filter(target, &mut hit)?;
        }

        let actor = self.pools.get_untracked(target)?;
        let HitResult { amount, lost, fatal } = actor.take_hit(&hit, self.world.tick)?;
        self.events.push(Event::Hurt { actor: target, amount });
        if target == self.protected && lost > 0.0 {
            self.world.tally.damage_taken += lost;
            self.world.tally.last_attacker = self.pools.get(hit.from).and_then(|actor| actor.pool);
        }
        if fatal {
            self.on_behalf_of(target, Self::die);
        }

        hit.amount = lost;
        self.hooks.on_hurt.iter().for_each(|hook| hook(self, target, &hit));
        Some(lost)
    }

    /// Shows a hit to the hooks and to an actor's rules. None if the actor cannot be hit, or they
    /// leave nothing of it.
    #[inline]
    fn filter(&mut self, id: ActorId, hit: &mut Hit) -> Option<()> {
        let actor = self.pools.get(id).filter(|actor| actor.can_be_hit(self.world.tick))?;
        if id == self.player && self.world.terrain.is_safe(actor.position) {
            return None;
        }
        hit.defence = actor.defence;
        let before = hit.amount;
        self.hooks.before_hit.iter().for_each(|hook| hook(self, id, hit));
        self.scripts.hit(id, hit, self.pools, self.world, &mut self.scene.graph)?;
        (hit.amount > 0.0 || hit.amount == before).then_some(())
    }

    /// The owner of a bullet while that is out, and else the asker itself.
    #[inline]
    pub fn attacker(&self) -> ActorId {
        let bullet = self.pools.get(self.asker).filter(|actor| actor.role == Role::Bullet);
        bullet.and_then(|bullet| self.pools.get(bullet.owner)).map_or(self.asker, |owner| owner.id)
    }

    fn die(&mut self) -> Option<()> {
        let actor = self.pools.get_mut(self.asker)?;
        let Actor { id, role, position, .. } = *actor;
        self.events.push(Event::Died {
            actor: id,
            pool: actor.pool,
            role,
            boss: actor.boss,
            position,
        });
        self.world.tally.kills += u32::from(actor.is_enemy());
        self.hooks.on_death.iter().for_each(|hook| hook(self));
        Some(())
    }
}
