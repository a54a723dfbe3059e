//! What a rule can ask for, and what the level then says has happened.

use super::Phase;
use crate::{inventory::Stack, pool::PoolId, prelude::*, world::Circle};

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
    /// Gives the player what the pickup that asks holds.
    Collect,
    /// Moves the level to another state.
    Phase(Phase),
    /// Sets the wave that the HUD shows.
    Wave(u32),
    /// Marks one of [`World::areas`] as cleared.
    AreaCleared(usize),
    /// Something for the player to see or hear.
    Cue(Cue),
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
    /// A bomb went off.
    Blast,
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
    /// What a pickup holds.
    pub cargo: Option<Stack>,
    /// The area that it lives in.
    pub home: Option<Circle>,
    /// A number by which the actor that asks can find it in [`World::manned`].
    pub post: Option<u32>,
}

impl Spawn {
    /// The prefab as it is, at a position.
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
            cargo: None,
            home: None,
            post: None,
        }
    }
}

/// Something that happened on the last tick. Any script can read these from [`World::events`].
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// An actor came out of a pool.
    Spawned {
        /// The new actor.
        actor: ActorId,
        /// The actor that asked for it.
        owner: ActorId,
        /// Its prefab's pool.
        pool: PoolId,
        /// What it is.
        role: super::Role,
        /// Where it appeared.
        position: Vec3,
    },
    /// An actor lost health.
    Hurt {
        /// Who.
        actor: ActorId,
        /// How much, after its defence.
        amount: f32,
    },
    /// An actor's health reached 0 with no life to spare.
    Died {
        /// Who.
        actor: ActorId,
        /// Its prefab's pool, unless it was placed in the scene.
        pool: Option<PoolId>,
        /// What it was.
        role: super::Role,
        /// Where it fell.
        position: Vec3,
    },
    /// The player picked something up.
    Collected(Stack),
    /// The level moved to another state.
    Phase(Phase),
}
