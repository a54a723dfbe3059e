//! What a level keeps of its reactions from one moment to the next.

use super::{
    Behaviour, Reaction, Words,
    behaviour::Source,
    job::{Delayed, Job},
    schedule::{Call, Wheel},
};
use crate::{actor::Role, files::NameId, pool::PoolId, prelude::*};
use fyrox::fxhash::FxHashMap;
use std::{any::TypeId, sync::Arc};

/// What is under way among a level's reactions: a resource of the world.
#[derive(Debug, Default)]
pub struct Reactor {
    /// The level's counters.
    pub counters: FxHashMap<NameId, f32>,
    /// The reactions that fired last, each once, in no set order.
    pub recent: Vec<Fired>,
    /// While one runs, those that it sets off wait for the next tick.
    pub(super) is_reacting: bool,
    pub(super) waiting: Vec<Job>,
    /// How many actors were out as the tick began.
    pub(super) actors: usize,
    /// Whether too many have waited on this tick.
    pub(super) is_stopped: bool,
    pub(super) broadcasts: Vec<(TypeId, NameId)>,
    pub(super) listeners: Vec<Call>,
    pub(super) timers: Wheel<Call>,
    pub(super) expiries: Wheel<Call>,
    pub(super) delayed: Wheel<Delayed>,
    /// Each actor that is a status's look.
    pub(super) looks: Vec<(ActorId, Call)>,
    pub(super) draws: u64,
    /// For the limits of chains.
    pub(super) repeats: u32,
    pub(super) runaways: Vec<PoolId>,
}

impl Reactor {
    /// Whether a reaction of an enemy, which may be dead, has yet to run. It may bring more enemies.
    pub fn has_enemies_to_come(world: &World) -> bool {
        let is_enemys = |job: &Job| (job.cause.role, job.cause.team) == (Role::Enemy, Team::Foe);
        world.resource().is_some_and(|it: &Self| {
            it.waiting.iter().chain(it.delayed.all().map(|it| &it.job)).any(is_enemys)
        })
    }

    #[inline]
    pub(super) fn of_mut(world: &mut World) -> &mut Self {
        world.resource_mut()
    }
}

/// A reaction that has fired.
#[derive(Clone, Debug)]
pub struct Fired {
    /// When it last did.
    pub tick: Tick,
    /// The pool and the node of its actor; for a status or an item, neither.
    pub origin: (Option<PoolId>, Handle<Node>),
    /// What it is part of.
    pub behaviour: Arc<Behaviour>,
    pub(super) source: Source,
    pub(super) index: u16,
}

impl Fired {
    /// The reaction.
    pub fn reaction(&self) -> &Reaction {
        &self.behaviour.reactions()[usize::from(self.index)]
    }

    /// Whose it is, and its sentence.
    pub fn describe(&self, pools: &crate::pool::Pools<Actor>, words: &Words) -> String {
        let name = match self.origin {
            (Some(pool), _) => pools.name(pool).into(),
            (None, node) if node.is_some() => words.node(node),
            _ => self.behaviour.name.clone(),
        };
        format!("{name}: {}", words.sentence(self.reaction()))
    }
}
