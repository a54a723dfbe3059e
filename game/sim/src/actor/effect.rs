//! What a rule can ask for.

use super::{Actor, Apply, Component, Components, Event, Gauge, Phase, Team};
use crate::{inventory::Stack, pool::ActorId, prelude::*};
use dyn_clone::DynClone;

/// A change outside the actor that asks for it. The level makes it before the next tick.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Takes an instance from a prefab's pool.
    Spawn(Box<Spawn>),
    /// Sends an actor back to its pool.
    Release(ActorId),
    /// Sends an actor back to its pool after some seconds, if it is still out.
    ReleaseAfter(ActorId, f32),
    /// Acts on the whole pool of a prefab.
    Pool(ModelResource, PoolOrder),
    /// Hurts an actor.
    Damage {
        /// Who is hit.
        target: ActorId,
        /// Health to take.
        amount: f32,
        /// Knock-back, in metres a second.
        push: Vec3,
    },
    /// Adds points.
    Score(u32),

    /// Moves the level to another state.
    Phase(Phase),
    /// Something for the player to see or hear.
    Cue(Cue),
    /// Tells every script of something, on the next tick.
    Announce(Box<Event>),
    /// Any other change; see [`Step::ask`](super::Step::ask).
    Custom(Box<dyn CustomEffect>),
}

/// An effect that any crate can define. A closure that takes an `&mut Apply` is one too.
pub trait CustomEffect: DynClone + Send + 'static {
    /// Makes the change.
    fn apply(&self, apply: &mut Apply);
}

dyn_clone::clone_trait_object!(CustomEffect);

impl<F: Fn(&mut Apply) + Clone + Send + 'static> CustomEffect for F {
    fn apply(&self, apply: &mut Apply) {
        self(apply);
    }
}

impl std::fmt::Debug for dyn CustomEffect {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("..")
    }
}

/// What to do with a whole pool.
#[derive(Clone, Copy, Debug)]
pub enum PoolOrder {
    /// Take back every live instance.
    ReleaseAll,
    /// Take back every instance and free the nodes.
    Clear,
    /// Make this many more idle instances.
    Refill(u32),
}

/// Something for the player to see or hear. It has no bearing on the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Plays a sound once.
    Sound(SoundBufferResource),
    /// Announces a boss.
    Boss,
    /// Says that a pickup does not fit.
    BagFull,
    /// Says that this went into the bag.
    Gained(Stack),
    /// Flashes the screen.
    Blast,
    /// Shows some text for a moment.
    Toast(String),
    /// Shakes the camera by up to this many metres.
    Shake(f32),
    /// Holds the level still for this many seconds.
    HitStop(f32),
}

/// What to spawn and where. What is left as None stays as the prefab has it.
#[derive(Clone, Debug)]
pub struct Spawn {
    /// The prefab.
    pub prefab: ModelResource,
    /// Where, in the scene. In 2D the prefab keeps its own drawing layer.
    pub position: Vec3,
    /// The unit direction that it faces; to the right by default.
    pub heading: Vec3,
    /// Metres a second added to its own movement.
    pub drift: Vec3,
    /// Multiplies its size.
    pub scale: f32,
    /// Its side, whatever its scripts say.
    pub team: Option<Team>,
    /// Its side if none of its scripts gives it one. It is that of the rule that asks.
    pub owner_team: Option<Team>,
    /// Metres a second.
    pub speed: Option<f32>,
    /// Damage dealt.
    pub power: Option<f32>,
    /// Maximum health.
    pub health: Option<f32>,
    /// Makes it a boss.
    pub boss: bool,
    /// Components to give it, in place of those of the same types.
    pub components: Components,
}

impl Spawn {
    /// The prefab as it is, at a position.
    #[inline]
    pub fn new(prefab: &ModelResource, position: Vec3) -> Self {
        Self {
            prefab: prefab.clone(),
            position,
            heading: -Vec3::x(),
            drift: Vec3::zeros(),
            scale: 1.0,
            team: None,
            owner_team: None,
            speed: None,
            power: None,
            health: None,
            boss: false,
            components: Components::default(),
        }
    }

    /// The same, with one more component.
    pub fn with(mut self, component: impl Component) -> Self {
        self.components.set(component);
        self
    }

    /// Makes a new actor differ from its prefab. Its traits are written only where they do.
    #[inline]
    pub(crate) fn shape(self, actor: &mut Actor) {
        (actor.heading, actor.speed) = (self.heading, self.speed);
        actor.power = self.power.or(actor.power);
        actor.team = self.team.unwrap_or(actor.team);
        actor.radius *= self.scale;
        if let Some(health) = self.health {
            actor.health = actor.health.map(|_| Gauge::full(health));
            actor.has_own_health = true;
        }
        if self.scale != 1.0 {
            actor.scale = Some(self.scale);
        }
        if self.drift != actor.drift {
            actor.drift = self.drift;
        }
        if self.boss {
            actor.boss = true;
        }
        if !actor.components.includes(&self.components) {
            actor.components.merge(self.components);
        }
    }
}
