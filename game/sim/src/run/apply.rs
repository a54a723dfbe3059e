//! Carries out effects, in the order of the actors that asked for them.

use super::Sim;
use crate::{
    actor::{Effect, Event, Hit, Phase, PoolOrder},
    pool::ActorId,
    prelude::*,
};

/// How many effects ahead the actor that one concerns is fetched from memory.
const LOOK_AHEAD: usize = 12;

impl Sim {
    /// Carries out the effects that are queued. Each tick begins with this.
    pub fn apply(&mut self, scene: &mut Scene) {
        let mut effects = std::mem::take(&mut self.effects);
        effects.sort_by_key(|(serial, ..)| *serial);
        let mut queue = effects.drain(..);
        while let Some((_, asker, effect)) = queue.next() {
            if let Some((_, _, Effect::Damage { target, .. } | Effect::Release(target))) =
                queue.as_slice().get(LOOK_AHEAD)
            {
                self.pools.prefetch(*target);
            }
            self.carry_out(effect, asker, scene);
        }
        drop(queue);
        // What the effects asked for in turn waits for the next tick.
        effects.append(&mut self.effects);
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
                self.hit(
                    target,
                    Hit { amount, push, from: asker, pass_to: Handle::NONE },
                    &mut scene.graph,
                );
            }
            Effect::Score(points) => self.world.score(points),
            Effect::Phase(phase) => self.enter(phase),
            Effect::Cue(cue) => self.cues.push(cue),
            Effect::Announce(event) => self.events.push(*event),
            Effect::Custom(effect) => effect.apply(&mut self.applying(asker, &mut scene.graph)),
        }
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
