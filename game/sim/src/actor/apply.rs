//! What an effect has to work with.

use super::{Actor, Cue, Effect, Event, Hit, Phase, PoolOrder, QueuedEffect, Spawn, Team, World};
use crate::{
    pool::{ActorId, PoolId, Pools},
    prelude::*,
};
use fyrox::asset::manager::ResourceManager;

/// The whole level, between two ticks. Effects get it one at a time, in a repeatable order. The
/// kit's effects use only what is public here.
pub struct Apply<'a> {
    /// What rules will see.
    pub world: &'a mut World,
    /// Every actor.
    pub pools: &'a mut Pools<Actor>,
    /// The level's scene.
    pub scene: &'a mut Scene,
    /// The project's assets.
    pub assets: &'a ResourceManager,
    /// The actor that asked for the effect. It may be back in its pool.
    pub asker: ActorId,
    /// The player.
    pub player: ActorId,
    /// What the player protects.
    pub protected: ActorId,
    /// What every script will hear of on the coming tick.
    pub events: &'a mut Vec<Event>,
    /// What the player should see or hear.
    pub cues: &'a mut Vec<Cue>,
    /// What is odd, but does not stop the level.
    pub warnings: &'a mut Vec<String>,
    /// What fails a test or a playtest, and is shown in the window.
    pub errors: &'a mut Vec<String>,
    pub(crate) effects: &'a mut Vec<QueuedEffect>,
    pub(crate) hooks: &'a Hooks,
    pub(crate) scripts: &'a mut dyn Scripts,
}

/// Functions that are called at once when something happens to any actor.
#[derive(Debug, Default)]
pub struct Hooks {
    /// An actor has begun its life, from a pool or in the scene. It is the asker.
    pub on_spawn: Vec<fn(&mut Apply)>,
    /// A hit on an actor is near the front of the queue: time to fetch from memory what it needs.
    pub prefetch: Vec<fn(&World, ActorId)>,
    /// A hit is on its way to an actor, whose rules have not seen it yet.
    pub before_hit: Vec<fn(&mut Apply, ActorId, &mut Hit)>,
    /// A hit has landed, with the health that it took as its amount.
    pub on_hurt: Vec<fn(&mut Apply, ActorId, &Hit)>,
    /// An actor has died. It is the asker.
    pub on_death: Vec<fn(&mut Apply)>,
}

/// A rule's [`SET_UP`](super::Rule::SET_UP).
pub(crate) type SetUp = fn(Handle<Node>, &mut Apply);

/// What an effect needs of the actors' scripts, on nodes or in batches.
pub(crate) trait Scripts {
    /// Makes the pool of a prefab that has none.
    fn add_pool(
        &mut self,
        prefab: &ModelResource,
        pools: &mut Pools<Actor>,
        world: &World,
        graph: &mut Graph,
    ) -> PoolId;

    /// A new actor, as its scripts equip it. It is on `side` unless they give it one.
    fn take(
        &mut self,
        pool: PoolId,
        spawn: &Spawn,
        side: Team,
        pools: &mut Pools<Actor>,
        world: &World,
        scene: &mut Scene,
    ) -> Option<ActorId>;

    /// Shows a hit to each of an actor's rules.
    fn hit(
        &mut self,
        id: ActorId,
        hit: &mut Hit,
        pools: &mut Pools<Actor>,
        world: &World,
        graph: &mut Graph,
    ) -> Option<()>;

    fn set_ups(&self, actor: &Actor, graph: &Graph) -> Vec<(Handle<Node>, SetUp)>;
}

impl Apply<'_> {
    /// Asks for another effect, which is carried out a tick later. So a chain cannot loop in one tick.
    pub fn queue(&mut self, effect: Effect) {
        self.effects.push(effect.queued(self.asker, self.pools.get(self.asker)));
    }

    /// Carries out an effect at once.
    #[inline]
    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Spawn(spawn) => _ = self.spawn(*spawn),
            Effect::Release(actor) => _ = self.release(actor),
            Effect::ReleaseAfter(actor, seconds) => self.pools.release_after(actor, seconds),
            Effect::Pool(prefab, order) => self.order(&prefab, order),
            Effect::Damage { target, amount, push } => {
                self.damage(target, Hit { push, ..Hit::of(amount) });
            }
            Effect::Score(points) => self.world.score(points),
            Effect::Phase(phase) => self.enter(phase),
            Effect::Cue(cue) => self.cues.push(cue),
            Effect::Announce(event) => self.events.push(*event),
            Effect::Custom(effect) => effect.apply(self),
        }
    }

    /// Makes a change with another actor as the asker.
    #[inline]
    pub fn on_behalf_of<R>(&mut self, actor: ActorId, change: impl FnOnce(&mut Self) -> R) -> R {
        let asker = std::mem::replace(&mut self.asker, actor);
        let result = change(self);
        self.asker = asker;
        result
    }

    /// Sends an actor back to its pool. False if it is there already.
    #[inline]
    pub fn release(&mut self, actor: ActorId) -> bool {
        self.pools.release(actor, &mut self.scene.graph)
    }

    /// Acts on the whole pool of a prefab.
    pub fn order(&mut self, prefab: &ModelResource, order: PoolOrder) {
        let pool = self.pool_of(prefab);
        match order {
            PoolOrder::ReleaseAll => self.pools.release_all(pool, &mut self.scene.graph),
            PoolOrder::Clear => self.pools.clear(pool, &mut self.scene.graph),
            PoolOrder::Refill(count) => self.pools.refill(pool, count, self.scene),
        }
    }

    /// Moves the level to another state, unless it is over.
    pub fn enter(&mut self, phase: Phase) {
        let world = &mut *self.world;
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

    /// Moves an actor, with its node if it has one.
    pub fn place(&mut self, actor: ActorId, position: Vec3) {
        let (plane, graph) = (self.world.plane, &mut self.scene.graph);
        if let Some(actor) = self.pools.get_mut(actor) {
            actor.position = position;
            if graph.is_valid_handle(actor.node) {
                actor.move_node(plane, graph);
            }
        }
    }
}
