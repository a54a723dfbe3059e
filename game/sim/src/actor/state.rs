//! The state that all scripts on one actor share. It is made anew for each spawn.

use super::{
    Component, Components, Plane, Team,
    retune::{Retune, retuned},
};
use crate::{
    engine::render::between,
    grid::{Body, Marks, Spot},
    pool::{ActorId, PoolId},
    prelude::*,
};
use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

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
    #[inline]
    pub fn full(max: f32) -> Self {
        Self { now: max, max }
    }

    /// Adds or takes away, within the limits. False if nothing changed.
    #[inline]
    pub fn add(&mut self, amount: f32) -> bool {
        let before = self.now;
        self.now = (self.now + amount).min(self.max).max(0.0);
        self.now != before
    }

    /// How full it is, from 0 to 1.
    #[inline]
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
        /// Whether hits do nothing to it.
        pub immune: bool,
        /// Whether it walked on this tick.
        pub moving: bool,
        /// Whether a stat, a status or the like has been given to it in this life. Only then need a rule
/// look those up.
pub is_modified: bool,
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
        /// Ticks of safety after it loses a life.
        pub shield: Tick,
        /// It takes no damage before this tick.
        pub shielded_until: Tick,
        /// Whether it holds back later spawns while it lives.
        pub boss: bool,
        /// Whether its rule asks how hard its own side's crowd presses on it.
        pub gives_way: bool,
        /// What only some actors have.
        pub components: Components,
        /// Whether its node is switched off.
        pub(crate) is_disabled: bool,
        /// Whether its node has a parent that may be moved, turned or scaled.
        pub(crate) nested: bool,
        /// Whether its health was set for this spawn, and not by its prefab.
        pub(crate) has_own_health: bool,
        /// What its size was multiplied by for this spawn.
        pub(crate) scale: Option<f32>,
        /// Whether its scripts are known to have no [`Rule::on_hit`](super::Rule::on_hit).
        pub(crate) ignores_hits: bool,
        /// Whether one of them has a [`Rule::SET_UP`](super::Rule::SET_UP).
        pub(crate) needs_set_up: bool,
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
    #[inline]
    fn deref_mut(&mut self) -> &mut Traits {
        triomphe::Arc::make_mut(&mut self.traits)
    }
}

impl Actor {
    /// Starts a life of this actor, which is as its scripts equipped it.
    #[inline]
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

    /// A copy for others to read. A row senses its own motion only as its step begins.
    pub(crate) fn as_sensed(&self) -> Self {
        let mut copy = self.clone();
        if copy.node.is_none() {
            copy.sense_motion();
        }
        copy
    }

    /// Where a frame shows it, a share of the way through the last tick.
    #[inline]
    pub fn shown_at(&self, blend: f32) -> Vec3 {
        between(self.sensed_at, self.position, blend)
    }

    /// One with no marks if the actor is gone, dead or switched off.
    #[inline(always)]
    pub(crate) fn spot(actor: Option<&Self>, plane: Plane) -> Spot {
        let Some(actor) = actor.filter(|actor| actor.is_alive() && !actor.is_disabled) else {
            return Spot::default();
        };
        let marks = Marks {
            team: actor.team,
            is_solid: actor.solid,
            is_enemy: actor.is_enemy(),
            is_public: actor.boss | actor.components.has_public(),
        };
        Spot::new(plane.flatten(actor.position), actor.radius, marks)
    }

    /// Its place and size.
    #[inline]
    pub fn body(&self) -> Body {
        let Self { position, radius, id, serial, .. } = *self;
        Body { position, radius, rise: (self.height - radius).max(0.0), id, serial }
    }

    /// Its component of a type.
    #[inline]
    pub fn get<T: Component>(&self) -> Option<&T> {
        self.components.get()
    }

    /// The same, to change.
    #[inline]
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        // A row that lacks it goes on sharing its traits.
        self.get::<T>()?;
        self.components.get_mut()
    }

    /// Gives it a component, or replaces the one of that type.
    #[inline]
    pub fn set<T: Component>(&mut self, component: T) {
        if self.get() != Some(&component) {
            self.components.set(component);
        }
    }

    /// Takes its component of a type away.
    #[inline]
    pub fn remove<T: Component>(&mut self) {
        if self.get::<T>().is_some() {
            self.components.remove::<T>();
        }
    }

    /// True until its health reaches 0.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.died_at.is_none()
    }

    /// Whether it is an enemy that still has to be beaten.
    #[inline]
    pub fn is_live_enemy(&self) -> bool {
        self.is_enemy() && self.is_alive()
    }

    /// Whether it has an `Enemy` script, and is not on the player's side.
    #[inline]
    pub fn is_enemy(&self) -> bool {
        (self.role == Role::Enemy) & (self.team == Team::Foe)
    }

    /// False while its node is switched off.
    #[inline]
    pub fn is_enabled(&self) -> bool {
        !self.is_disabled
    }

    /// Where its root is in the scene. The global position is a tick old, so it is used only where
    /// it has to be.
    #[inline]
    pub(crate) fn position_of(&self, root: &Node) -> Vec3 {
        if self.nested { root.global_position() } else { **root.local_transform().position() }
    }

    /// Puts its node where it is.
    #[inline]
    pub(crate) fn move_node(&self, plane: Plane, graph: &mut Graph) {
        let mut target = plane.place(self.position_of(&graph[self.node]), self.position);
        if self.nested {
            let parent = graph[graph[self.node].parent()].global_transform();
            target = parent.try_inverse().unwrap_or(parent).transform_point(&target.into()).coords;
        }
        graph[self.node].set_position(target);
        if self.nested {
            graph.update_hierarchical_data_for_descendants(self.node);
        }
        // The engine would work this out later, in an order that suits no cache.
        graph[self.node].local_transform().matrix();
    }
}
