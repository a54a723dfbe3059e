//! What nearly every script needs, from Fyrox and from the kit.

pub use crate::actor::{Actor, DT, Effect, Event, Rule, Spawn, Step, Team, Tick, World, ticks};
pub use crate::pool::ActorId;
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

/// A point or direction on the screen or the ground.
pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
/// A point or direction in the scene, in metres.
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;
