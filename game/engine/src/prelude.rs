//! What nearly every script needs from Fyrox, and the length of a tick.

pub use crate::{choice, maths, record, script, text, variant};
pub use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    resource::model::ModelResource,
    scene::{Scene, graph::Graph, node::Node, sound::SoundBufferResource},
    script::{ScriptContext, ScriptTrait},
};
// For a field with `#[reflect(deref)]`.
#[doc(hidden)]
pub use std::ops::{Deref as _, DerefMut as _};
#[doc(hidden)]
pub use strum;

/// A point or direction on the screen or the ground.
pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
/// A point or direction in the scene, in metres.
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;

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
