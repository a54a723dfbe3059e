//! What nearly every script needs, from Fyrox and from the kit.

pub use everspawn_engine::prelude::*;
pub use everspawn_pool::ActorId;
pub use everspawn_sim::{
    actor::{
        Actor, Apply, Batching, Component, CustomEffect, Effect, Event, Hit, Rule, Spawn, Step,
        Team, World,
    },
    rule,
    scripting::{Crowd, LevelAccess},
};
