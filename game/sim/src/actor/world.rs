//! All that a rule may know of the level. It does not change while the rules run.

use super::{Actor, Component, Control, Event, Gauge, Input, Plane, Role, Team};
use crate::{
    grid::{Body, Grid},
    inventory::{Item, Storage},
    pool::{ActorId, PoolId},
    prelude::*,
    terrain::Terrain,
};
use fyrox::{
    asset::untyped::UntypedResource,
    fxhash::{FxHashMap, FxHashSet},
};
use std::any::{Any, TypeId};

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Its goal was met.
    Won,
    /// What the player protects was destroyed.
    Lost,
}

/// The state of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    /// The countdown. Nothing spawns and nothing scores.
    Ready,
    /// Enemies are coming.
    #[default]
    Spawning,
    /// Later rows wait until every boss is dead.
    WaitingForBoss,
    /// Nothing scores and nothing is hurt.
    Over(Outcome),
}

impl Phase {
    /// Whether the level is past its countdown and not over.
    #[inline]
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Spawning | Self::WaitingForBoss)
    }

    /// How the level ended, if it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }
}

/// The level's running counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Enemies killed.
    pub kills: u32,
    /// Health that the protected actor has lost in all.
    pub damage_taken: f32,
    /// Enemies alive.
    pub enemies: u32,
    /// The most enemies that were alive at once.
    pub peak_enemies: u32,
    /// Bosses alive.
    pub bosses: u32,
    /// The health of all live bosses together.
    pub boss_health: Gauge,
    /// The pool of what last hurt the protected actor, or of its owner if that was a bullet.
    pub last_attacker: Option<PoolId>,
}

/// The level as it stood at the start of this tick.
#[derive(Debug, Default)]
pub struct World {
    /// This tick's number. The first is 1.
    pub tick: Tick,
    /// What all random numbers of the run derive from.
    pub seed: u64,
    /// 2D or 3D.
    pub plane: Plane,
    /// Half the width and height of the field around the origin. None if it has no edge.
    pub field: Option<Vec2>,
    /// The share of their first size by which the view and the rings round the player have grown.
    pub widened: f32,
    /// The level's state.
    pub phase: Phase,
    /// The tick on which the countdown ended.
    pub started_at: Tick,
    /// The tick on which the level ended.
    pub ended_at: Option<Tick>,
    /// The running counts.
    pub tally: Tally,
    /// What the player is pressing.
    pub input: Input,
    /// Whether the player wants less flashing and shaking. It may change only how things look.
    pub less_flashing: bool,
    /// Whether nobody will look at the scene, as in a playtest. It may change only how things look.
    pub is_unseen: bool,
    /// Whether any actor has been [modified](Actor::is_modified). Unlike that, it is the same for a
    /// whole crowd, so a branch on it costs nothing.
    pub has_modified: bool,
    /// The player.
    pub player: Option<Actor>,
    /// What the player protects: the level is lost with it.
    pub protected: Option<Actor>,
    /// What happened on the last tick.
    pub events: Vec<Event>,
    /// The bag, the purse and the chests.
    pub storage: Storage,

    /// The prefab for a dropped item that names none of its own. It is untyped because a
    /// `ModelResource` cannot be shared between threads.
    pub pickup: Option<UntypedResource>,
    /// Walls, safe zones and the ways round them.
    pub terrain: Terrain,
    /// Copies of the live actors that have a public component, oldest first.
    pub(crate) public: Vec<Actor>,
    pub(crate) public_places: FxHashMap<ActorId, usize>,
    /// The controls that were held on the tick before this one, and on this one.
    pub(crate) held: [Vec<Control>; 2],
    resources: Vec<(TypeId, Box<dyn Any + Send + Sync>)>,
    /// Those that have spawned an enemy.
    pub(crate) enemy_pools: FxHashSet<PoolId>,
    pub(crate) friends: Grid,
    pub(crate) foes: Grid,
}

impl World {
    /// A world with nothing in it yet.
    #[inline]
    pub fn on(terrain: Terrain, plane: Plane, seed: u64) -> Self {
        Self { terrain, plane, seed, ..Self::default() }
    }

    /// A public component of a live actor, as it was when this tick began.
    #[inline]
    pub fn get<T: Component>(&self, actor: ActorId) -> Option<&T> {
        const { assert!(T::IS_PUBLIC, "only its own actor can read this component") };
        self.public[*self.public_places.get(&actor)?].get()
    }

    /// Each live actor that has a public component, oldest first.
    #[inline]
    pub fn all<T: Component>(&self) -> impl Iterator<Item = (&Actor, &T)> {
        const { assert!(T::IS_PUBLIC, "only its own actor can read this component") };
        self.public.iter().filter_map(|actor| Some((actor, actor.get()?)))
    }

    /// The level's one value of a type. None until something has asked for it with
    /// [`Self::resource_mut`].
    #[inline]
    pub fn resource<T: Any>(&self) -> Option<&T> {
        let (_, found) = self.resources.iter().find(|(kind, _)| *kind == TypeId::of::<T>())?;
        // SAFETY: It is listed by its type. To ask it again would cost a crowd a call for each actor.
        Some(unsafe { &*std::ptr::from_ref(&**found).cast() })
    }

    /// The level's one value of a type, to change. It starts at its default.
    #[inline]
    pub fn resource_mut<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        let place = self.resources.iter().position(|(kind, _)| *kind == TypeId::of::<T>());
        let place = place.unwrap_or_else(|| self.add_resource::<T>());
        // SAFETY: As above.
        unsafe { &mut *std::ptr::from_mut(&mut *self.resources[place].1).cast() }
    }

    #[cold]
    fn add_resource<T: Any + Default + Send + Sync>(&mut self) -> usize {
        self.resources.push((TypeId::of::<T>(), Box::<T>::default()));
        self.resources.len() - 1
    }

    /// The custom events of one type from the last tick.
    #[inline]
    pub fn events_of<T: Any>(&self) -> impl Iterator<Item = &T> {
        self.events.iter().filter_map(Event::get)
    }

    /// Whether the player holds a control down.
    #[inline]
    pub fn is_held(&self, control: Control) -> bool {
        self.held[1].contains(&control)
    }

    /// Whether they hold it on this tick, and did not on the last.
    #[inline]
    pub fn just_pressed(&self, control: Control) -> bool {
        self.is_held(control) && !self.held[0].contains(&control)
    }

    /// Each control that [`Self::just_pressed`] is true of.
    pub fn pressed(&self) -> impl Iterator<Item = Control> {
        self.held[1].iter().copied().filter(|control| !self.held[0].contains(control))
    }

    /// The body of a live, solid actor of either side.
    pub fn body(&self, actor: ActorId) -> Option<Body> {
        self.foes.body_of(actor).or_else(|| self.friends.body_of(actor))
    }

    /// Adds points, unless the level is in its countdown or over.
    #[inline]
    pub fn score(&mut self, points: u32) {
        if self.phase.is_playing() {
            self.tally.score += u64::from(points);
        }
    }

    /// The live, solid actors of one side.
    #[inline]
    pub fn bodies(&self, team: Team) -> &Grid {
        match team {
            Team::Friend => &self.friends,
            Team::Foe => &self.foes,
        }
    }

    /// The prefab that carries an item on the ground of this level.
    #[inline]
    pub fn pickup_for(&self, item: &Item) -> Option<ModelResource> {
        let own = item.pickup_3d.clone().filter(|_| self.plane == Plane::Ground);
        own.or_else(|| self.pickup.clone().map(ModelResource::from))
    }

    /// What the 2D view and the rings round the player are multiplied by, as a level widens.
    #[inline]
    pub fn width(&self) -> f32 {
        1.0 + self.widened
    }

    /// Seconds from the end of the countdown to now, or to the end of the level.
    #[inline]
    pub fn seconds_played(&self) -> f32 {
        let until = self.ended_at.unwrap_or(self.tick);
        if self.phase == Phase::Ready { 0.0 } else { (until - self.started_at) as f32 * DT }
    }

    /// Seconds from a tick to this one.
    #[inline]
    pub fn seconds_since(&self, tick: Tick) -> f32 {
        self.tick.saturating_sub(tick) as f32 * DT
    }

    /// Whether at least `seconds` have passed since a tick.
    #[inline]
    pub fn has_passed(&self, seconds: f32, since: Tick) -> bool {
        self.tick.saturating_sub(since) >= ticks(seconds)
    }

    /// Whether `moment` was at most `seconds` ago.
    #[inline]
    pub fn is_within(&self, seconds: f32, moment: Option<Tick>) -> bool {
        moment >= Some(self.tick.saturating_sub(ticks(seconds)))
    }

    /// Whether `moment` was the last tick: this is a rule's first sight of what happened then.
    #[inline]
    pub fn just_now(&self, moment: Option<Tick>) -> bool {
        moment == Some(self.tick.wrapping_sub(1))
    }

    /// Whether a point is inside the field.
    #[inline]
    pub fn is_in_field(&self, point: Vec3) -> bool {
        let flat = self.plane.flatten(point).abs();
        self.field.is_none_or(|half| flat.x <= half.x && flat.y <= half.y)
    }

    /// Whether an actor is clear of the field and going further away. One on its way in is not.
    #[inline]
    pub fn has_left(&self, actor: &Actor, going: Vec3) -> bool {
        // Sprites are bigger than the circles that they are hit by.
        let clearance = if actor.role == Role::Enemy { 2.0 * actor.radius } else { 0.5 };
        let (at, going) = (self.plane.flatten(actor.position), self.plane.flatten(going));
        self.field.is_some_and(|half| {
            (0..2)
                .any(|axis| at[axis].abs() > half[axis] + clearance && at[axis] * going[axis] > 0.0)
        })
    }
}
