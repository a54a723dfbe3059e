//! The open lists: what a game registers with [`Game::with`](crate::Game::with).

use crate::prelude::*;
use fyrox::{engine::Engine, plugin::Plugin};
use std::{any::Any, rc::Rc};

/// Something that can be registered.
pub trait Extension: Any {}

/// All that has been registered, the kit's own first.
#[derive(Clone, Default)]
pub struct Extensions(Vec<Rc<dyn Any>>);

impl Extensions {
    /// Adds one to the end of its list.
    pub fn add(&mut self, extension: impl Extension) {
        self.0.push(Rc::new(extension));
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The list of one type.
    pub fn all<T: Extension>(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(|extension| extension.downcast_ref())
    }
}

impl std::fmt::Debug for Extensions {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} extensions", self.0.len())
    }
}

/// A Fyrox plugin that runs after ours: in the window, the editor, a playtest and a test.
pub struct SidePlugin(Rc<dyn Fn(&mut Engine)>);

impl SidePlugin {
    /// Each engine gets a plugin of its own from `make`.
    pub fn new<P: Plugin>(make: impl Fn() -> P + 'static) -> Self {
        Self(Rc::new(move |engine| engine.add_plugin(make())))
    }

    /// Adds it to an engine.
    pub fn add_to(&self, engine: &mut Engine) {
        (self.0)(engine);
    }
}

/// Is called at once when any actor begins its life, with that actor as the asker.
#[derive(Clone, Copy, Debug)]
pub struct OnSpawn(pub fn(&mut Apply));

/// Is told who is about to be hit, once any actor is modified, to fetch their data from memory.
#[derive(Clone, Copy, Debug)]
pub struct Prefetch(pub fn(&World, ActorId));

/// Is shown each hit and its target, before the target's rules are, and may change the hit.
#[derive(Clone, Copy, Debug)]
pub struct BeforeHit(pub fn(&mut Apply, ActorId, &mut Hit));

/// Is shown each hit that has landed and its target. The amount is the health that it took.
#[derive(Clone, Copy, Debug)]
pub struct OnHurt(pub fn(&mut Apply, ActorId, &Hit));

/// Is called at once when any actor dies, with that actor as the asker.
#[derive(Clone, Copy, Debug)]
pub struct OnDeath(pub fn(&mut Apply));

/// Is called as each tick begins, before the effects that were queued.
#[derive(Clone, Copy, Debug)]
pub struct EachTick(pub fn(&mut Apply));

/// Is called on each tick before the rules step, to work out a resource that they all read.
#[derive(Clone, Copy, Debug)]
pub struct BeforeStep(pub fn(&mut World));

impl Extension for SidePlugin {}
impl Extension for OnSpawn {}
impl Extension for BeforeHit {}
impl Extension for OnHurt {}
impl Extension for Prefetch {}
impl Extension for OnDeath {}
impl Extension for EachTick {}
impl Extension for BeforeStep {}
impl Extension for crate::actor::Control {}
