//! The state that all scripts on one actor share. It is made anew for each spawn.

use super::retune::{Retune, retuned};
use crate::{engine::choice, inventory::Stack, pool::PoolId, prelude::*, world::Circle};
use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

choice! {
    /// A side in the fight. Only the other side can hurt it.
    Team = "e7a3519c-42b8-4d76-8f15-c36b9d2e7a48" {
        /// The enemies.
        #[default]
        Foe,
        /// The player and what they protect.
        Friend,
    }
}

impl Team {
    /// The other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::Foe => Self::Friend,
            Self::Friend => Self::Foe,
        }
    }
}

/// What an actor is to the level, as told by its scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Scenery, effects, spawners and the like.
    #[default]
    Other,
    /// It has a `Player` script.
    Player,
    /// It has an `Enemy` script.
    Enemy,
    /// It has a `Bullet` script.
    Bullet,
    /// It has a `Pickup` script.
    Pickup,
}

/// The state of an enemy that roams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// It stands.
    #[default]
    Idle,
    /// It strolls to another spot of its area.
    Wander,
    /// It goes after the player.
    Chase,
    /// It has stopped within reach of them.
    Attack,
    /// It hurries home, and cannot be hurt.
    Return,
}

/// An amount between zero and a maximum: health or mana.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gauge {
    /// The amount now.
    pub now: f32,
    /// The most that it holds.
    pub max: f32,
}

impl Gauge {
    /// A gauge that is full.
    pub fn full(max: f32) -> Self {
        Self { now: max, max }
    }

    /// Adds or takes away, within the limits. False if nothing changed.
    pub fn add(&mut self, amount: f32) -> bool {
        let before = self.now;
        self.now = (self.now + amount).min(self.max).max(0.0);
        self.now != before
    }

    /// How full it is, from 0 to 1.
    pub fn fraction(self) -> f32 {
        if self.max > 0.0 { self.now / self.max } else { 0.0 }
    }
}

retuned! {
    /// One life of a pooled instance, or a node of the scene that takes part in the game.
    ///
    /// The fields of its [`Traits`] are read and written as if they were its own.
    #[derive(Clone, Debug, Default)]
    pub struct Actor {
        /// Where it is, in metres. A rule moves the node by changing this.
        pub position: Vec3,
        /// Its size in metres.
        pub radius: f32,
        /// How effects address it.
        pub id: ActorId,
        /// Its place in the order of spawning, which orders effects and breaks ties.
        pub serial: u64,
        traits: triomphe::Arc<Traits>,
        /// When its health reached 0.
        pub died_at: Option<Tick>,
        /// What it is to the level.
        pub role: Role,
        /// Its side.
        pub team: Team,
        /// Whether bullets and attacks can find it.
        pub solid: bool,
        /// Its state, if it roams.
        pub mood: Mood,
        /// Whether it walked on this tick.
        pub moving: bool,
        /// Whether it has stopped to attack something.
        pub engaged: bool,
        /// When it was last hit.
        pub hurt_at: Option<Tick>,
        /// The unit direction that it faces.
        pub heading: Vec3,
        /// Metres a second that hits have knocked into it.
        pub push: Vec3,
        /// How it moved over the last tick, in metres a second.
        pub velocity: Vec3,
        pub(crate) sensed_at: Vec3,
        /// Its speed for this spawn, in place of the prefab's.
        pub speed: Option<f32>,
        /// The damage that it deals in this spawn, in place of the prefab's.
        pub power: Option<f32>,
        /// None if it cannot be hurt.
        pub health: Option<Gauge>,
        /// Lives left, this one included.
        pub lives: u32,
        /// The tick on which it was spawned.
        pub born_at: Tick,
        /// When its last attack began.
        pub attacked_at: Option<Tick>,
        /// The damage that it took on that tick.
        pub hurt_by: f32,
        /// Random numbers drawn so far.
        pub(crate) draws: u16,
        /// The actor that spawned it.
        pub owner: ActorId,
    }
}

retuned! {
    /// What most actors have from their prefab and never change. The instances of a batch share one
    /// copy, and an actor that writes to it gets its own.
    #[derive(Clone, Debug, Default)]
    pub struct Traits {
        /// Its root node; none in a batched pool.
        pub node: Handle<Node>,
        /// The pool that it came from.
        pub pool: Option<PoolId>,
        /// Metres a second that its spawn point adds to its own movement.
        pub drift: Vec3,
        /// Metres from its feet to its top; 0 in 2D.
        pub height: f32,
        /// Damage taken is multiplied by 100 / (100 + this).
        pub defence: f32,
        /// What special weapons spend.
        pub mana: Gauge,
        /// Ticks of safety after it loses a life.
        pub shield: Tick,
        /// It takes no damage before this tick.
        pub shielded_until: Tick,
        /// The node that takes damage in its place.
        pub relay: Handle<Node>,
        /// Points for killing it.
        pub bounty: u32,
        /// Experience for killing it.
        pub experience: u32,
        /// The name that shows over its head.
        pub label: Option<Arc<str>>,
        /// The area that it lives in.
        pub home: Option<Circle>,
        /// Which of its Spawner's posts it fills.
        pub post: Option<u32>,
        /// Whether it holds back later spawns while it lives.
        pub boss: bool,
        /// Whether it has more enemies to bring in.
        pub spawning: bool,
        /// What a pickup holds.
        pub cargo: Option<Stack>,
        /// Whether the player put this pickup down.
        pub discarded: bool,
        /// Whether its node is switched off.
        pub(crate) dormant: bool,
        /// Whether its node has a parent that may be moved, turned or scaled.
        pub(crate) nested: bool,
        /// Whether its health was set for this spawn, and not by its prefab.
        pub(crate) has_own_health: bool,
        /// What its size was multiplied by for this spawn.
        pub(crate) scale: Option<f32>,
        /// Whether its side needs to know how its crowd presses.
        pub(crate) gives_way: bool,
        /// The last tick on which one of its Spawners had more to bring in.
        pub(crate) busy_at: Tick,
        /// How many scripts have equipped it.
        pub(crate) scripts: u32,
        /// As they equipped it, to tell what a later change of them changes. A row's is its batch's.
        pub(crate) baseline: Option<Arc<Actor>>,
    }
}

impl Deref for Actor {
    type Target = Traits;

    #[inline]
    fn deref(&self) -> &Traits {
        &self.traits
    }
}

impl DerefMut for Actor {
    fn deref_mut(&mut self) -> &mut Traits {
        triomphe::Arc::make_mut(&mut self.traits)
    }
}

impl Actor {
    /// Starts a life of this actor, which is as its scripts equipped it.
    pub(crate) fn begin(&mut self, id: ActorId, serial: u64, position: Vec3, now: Tick) {
        (self.id, self.serial, self.born_at) = (id, serial, now);
        (self.position, self.sensed_at) = (position, position);
    }

    /// Notes how far it has moved since the last tick.
    #[inline]
    pub(crate) fn sense_motion(&mut self) {
        self.velocity = (self.position - self.sensed_at) * (1.0 / DT);
        self.sensed_at = self.position;
    }

    /// True until its health reaches 0.
    pub fn is_alive(&self) -> bool {
        self.died_at.is_none()
    }

    /// Whether it is an enemy that still has to be beaten.
    pub fn is_live_enemy(&self) -> bool {
        self.role == Role::Enemy && self.is_alive()
    }
}
