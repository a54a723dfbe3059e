//! Carries out effects, in the order of the actors that asked for them.

use super::Level;
use crate::{
    actor::{Cue, Phase, PoolOrder, Role, Traits},
    combat::Wound,
    inventory::ItemEffect,
    player::Earned,
    prelude::*,
};

/// How many effects ahead the actor that one concerns is fetched from memory.
const LOOK_AHEAD: usize = 12;

impl Level {
    /// Carries out the effects that are queued. Each tick begins with this.
    pub fn apply(&mut self, scene: &mut Scene) {
        let mut effects = std::mem::take(&mut self.effects);
        effects.sort_by_key(|(serial, ..)| *serial);
        let mut queue = effects.drain(..);
        while let Some((_, asker, effect)) = queue.next() {
            if let Some((_, _, Effect::Damage { target, .. } | Effect::Release(target))) =
                queue.as_slice().get(LOOK_AHEAD)
            {
                self.pools.warm(*target);
            }
            self.carry_out(effect, asker, scene);
        }
        drop(queue);
        self.effects = effects;
    }

    fn carry_out(&mut self, effect: Effect, asker: ActorId, scene: &mut Scene) {
        match effect {
            Effect::Spawn(spawn) => _ = self.spawn(*spawn, asker, scene),
            Effect::Release(actor) => _ = self.pools.release(actor, &mut scene.graph),
            Effect::ReleaseAfter(actor, seconds) => self.pools.release_after(actor, seconds),
            Effect::Pool(prefab, order) => {
                let pool = self.pool_of(&prefab, &mut scene.graph);
                match order {
                    PoolOrder::ReleaseAll => self.pools.release_all(pool, &mut scene.graph),
                    PoolOrder::Clear => self.pools.clear(pool, &mut scene.graph),
                    PoolOrder::Refill(count) => self.pools.refill(pool, count, scene),
                }
            }
            Effect::Damage { target, amount, push } => {
                let before = self.world.tally.damage_taken;
                self.damage(target, amount, push);
                if self.world.tally.damage_taken > before {
                    let striker = self.pools.get(asker);
                    let shooter = striker
                        .filter(|it| it.role == Role::Bullet)
                        .and_then(|it| self.pools.get(it.owner));
                    self.last_harm = shooter.or(striker).and_then(|actor| actor.pool);
                }
            }
            Effect::Score(points) => self.score(points),
            Effect::Collect => _ = self.collect(asker, &mut scene.graph),
            Effect::Phase(phase) => self.enter(phase),
            Effect::Wave(wave) => self.world.tally.wave = wave,
            Effect::AreaCleared(area) => {
                self.world.areas.get_mut(area).into_iter().for_each(|area| area.cleared = true)
            }
            Effect::Cue(cue) => self.cues.push(cue),
        }
    }

    pub(super) fn damage(&mut self, target: ActorId, amount: f32, push: Vec3) -> Option<()> {
        if self.world.phase.outcome().is_some() {
            return None;
        }
        let (now, struck) = (self.world.tick, self.pools.get_unnoted(target)?);
        let mut id = target;
        if struck.relay.is_some() {
            struck.hurt_at = Some(now);
            let relay = struck.relay;
            id = self.pools.id_of(relay)?;
        }
        let actor = self.pools.get_unnoted(id)?;
        if id == self.player && self.world.terrain.is_safe(actor.position) {
            return None;
        }
        let Wound { amount, lost, fatal } = actor.take_hit(amount, push, now)?;
        self.events.push(Event::Hurt { actor: id, amount });
        if id == self.ward {
            self.world.tally.damage_taken += lost;
        }
        if fatal && id == self.player {
            self.world.growth.offer.clear();
        }
        if fatal {
            let actor = self.pools.get_mut(id)?;
            let Actor { role, position, .. } = *actor;
            let Traits { pool, bounty, experience, .. } = **actor;
            self.events.push(Event::Died { actor: id, pool, role, position });
            self.world.tally.kills += u32::from(role == Role::Enemy);
            self.score(bounty);
            self.world.growth.gain(experience, self.pools.get_mut(self.player)?, self.world.seed);
        }
        Some(())
    }

    fn score(&mut self, points: u32) {
        if self.world.phase.is_playing() {
            self.world.tally.score += u64::from(points);
        }
    }

    fn collect(&mut self, pickup: ActorId, graph: &mut Graph) -> Option<()> {
        let cargo = self.pools.get(pickup)?.cargo.clone()?;
        let world = &mut self.world;
        let mut taken = cargo.count;
        match cargo.item.effect {
            ItemEffect::Experience => {
                world.growth.gain(taken, self.pools.get_mut(self.player)?, world.seed)
            }
            ItemEffect::PowerUp => {
                world.growth.earn(Earned::ByPowerUp, taken, self.pools.get_mut(self.player)?)
            }
            _ => taken = world.storage.collect(&cargo),
        }
        if taken > 0 {
            self.events.push(Event::Collected(cargo.with_count(taken)));
            self.cues
                .extend(cargo.item.takes_a_slot().then(|| Cue::Gained(cargo.with_count(taken))));
        }
        if let Some((_, left)) = self.dropped.iter_mut().find(|(id, _)| *id == pickup) {
            left.count = left.count.saturating_sub(taken);
        }
        if taken == cargo.count {
            self.pools.release(pickup, graph);
        } else {
            self.pools.get_mut(pickup)?.cargo = Some(cargo.with_count(cargo.count - taken));
        }
        Some(())
    }

    fn enter(&mut self, phase: Phase) {
        let world = &mut self.world;
        if world.phase == phase || world.phase.outcome().is_some() {
            return;
        }
        if world.phase == Phase::Ready {
            world.started_at = world.tick;
        }
        world.ended_at = phase.outcome().map(|_| world.tick);
        world.phase = phase;
        self.events.push(Event::Phase(phase));
    }
}
