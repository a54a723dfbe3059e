//! What the level says has happened.

use super::{Phase, Role};
use crate::{
    inventory::Stack,
    pool::{ActorId, PoolId},
    prelude::*,
};
use fyrox::script::ScriptMessagePayload;
use std::{any::Any, fmt::Debug, sync::Arc};

/// Something that happened on the last tick. A rule reads these from
/// [`World::events`](super::World::events), and a plain script subscribes to them as messages.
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
        role: Role,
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
        role: Role,
        /// Whether it was a boss.
        boss: bool,
        /// Where it fell.
        position: Vec3,
    },
    /// The player picked something up.
    Collected(Stack),
    /// The level moved to another state.
    Phase(Phase),
    /// One that a script announced; see [`Event::get`].
    Custom(CustomEvent),
}

impl Event {
    /// An event of any type.
    pub fn custom(event: impl Any + Debug + Send + Sync) -> Self {
        Self::Custom(CustomEvent(Arc::new(event)))
    }

    /// Its value, if it is a custom event of this type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        let Self::Custom(CustomEvent(event)) = self else { return None };
        (&**event as &dyn Any).downcast_ref()
    }
}

impl ScriptMessagePayload for Event {}

/// What [`Event::custom`] was given. It equals only its own clones.
#[derive(Clone, Debug)]
pub struct CustomEvent(Arc<dyn Payload>);

trait Payload: Any + Debug + Send + Sync {}

impl<T: Any + Debug + Send + Sync> Payload for T {}

impl PartialEq for CustomEvent {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
