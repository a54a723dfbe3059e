//! What rules are written against: an actor's own state, the world that it senses, and the
//! effects that it queues.

mod effect;
mod plane;
mod retune;
mod state;
mod step;
mod world;

pub use effect::{Cue, Effect, Event, PoolOrder, Spawn};
pub use plane::Plane;
pub use state::{Actor, Gauge, Mood, Role, Team, Traits};
pub(crate) use step::Asked;
pub use step::{Dice, Rule, Step};
pub use world::{Area, Outcome, Phase, Tally, World};

/// A count of fixed steps, 60 to the second.
pub type Tick = u32;

/// Seconds in a tick.
pub const DT: f32 = 1.0 / 60.0;

/// The number of ticks nearest to a duration.
#[inline]
pub fn ticks(seconds: f32) -> Tick {
    // `round` is a library call on the processors that builds are made for by default.
    (seconds * 60.0 + 0.5) as Tick
}
