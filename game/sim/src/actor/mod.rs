//! What rules are written against: an actor's own state, the world that it senses, and the
//! effects that it queues.

mod apply;
mod components;
mod damage;
mod effect;
mod event;
mod hit;
mod input;
mod pose;
mod retune;
mod rule;
mod spawning;
mod state;
mod step;
mod world;

pub use crate::prelude::{DT, Tick, ticks};
pub use crate::space::{Dice, Plane, Team};
pub use apply::{Apply, Hooks};
pub(crate) use apply::{Scripts, SetUp};
pub use components::{Component, Components};
pub use effect::{Cue, CustomEffect, Effect, PoolOrder, Spawn};
pub use event::{CustomEvent, Event};
pub use hit::Hit;
pub(crate) use hit::HitResult;
pub use input::{Control, Input};
pub use pose::{Pose, faded, tinted};
pub use retune::Retune;
pub(crate) use rule::is_overridden;
pub use rule::{Batching, Rule, Shoot};
pub use state::{Actor, Gauge, Role, Traits};
pub(crate) use step::QueuedEffect;
pub use step::Step;
pub use world::{Outcome, Phase, Tally, World};
