//! All that a rule may know of the level. It does not change while the rules run.

use super::{Plane, Role};
use crate::{
    combat::Grid,
    inventory::{Item, Storage},
    player::{Growth, Input},
    prelude::*,
    world::{Circle, Terrain},
};
use fyrox::{asset::untyped::UntypedResource, fxhash::FxHashSet};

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
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Spawning | Self::WaitingForBoss)
    }

    /// How the level ended, if it has.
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
    /// The wave or stage under way; 0 before the first.
    pub wave: u32,
    /// The number of the last wave; 0 if the level has none.
    pub last_wave: u32,
    /// Enemies alive.
    pub enemies: u32,
    /// The most enemies that were alive at once.
    pub peak_enemies: u32,
    /// Bosses alive.
    pub bosses: u32,
    /// The health of all live bosses together.
    pub boss_health: super::Gauge,
    /// Spawners that have more to spawn.
    pub busy_spawners: u32,
}

/// A place that a Spawner keeps filled with enemies.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// Where it is.
    pub circle: Circle,
    /// Whether it has ever been emptied.
    pub cleared: bool,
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
    pub(crate) widened: f32,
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
    pub calm: bool,
    /// The player.
    pub player: Option<Actor>,
    /// What the player protects: the level is lost with it.
    pub ward: Option<Actor>,
    /// What happened on the last tick.
    pub events: Vec<Event>,
    /// The bag, the purse and the chests.
    pub storage: Storage,
    /// The player's experience and upgrades.
    pub growth: Growth,
    /// The prefab for a dropped item that names none of its own. It is untyped because a
    /// `ModelResource` cannot be shared between threads.
    pub pickup: Option<UntypedResource>,
    /// Walls, safe zones and the ways round them.
    pub terrain: Terrain,
    /// The areas of all Spawners.
    pub areas: Vec<Area>,
    /// The owner and post of each live actor that has one.
    pub manned: FxHashSet<(ActorId, u32)>,
    pub(crate) friends: Grid,
    pub(crate) foes: Grid,
}

impl World {
    /// A world with nothing in it yet.
    pub fn on(terrain: Terrain, plane: Plane, seed: u64) -> Self {
        Self { terrain, plane, seed, ..Self::default() }
    }

    /// The live, solid actors of one side.
    pub fn bodies(&self, team: Team) -> &Grid {
        match team {
            Team::Friend => &self.friends,
            Team::Foe => &self.foes,
        }
    }

    /// The prefab that carries an item on the ground of this level.
    pub fn pickup_for(&self, item: &Item) -> Option<ModelResource> {
        let own = item.pickup_3d.clone().filter(|_| self.plane == Plane::Ground);
        own.or_else(|| self.pickup.clone().map(ModelResource::from))
    }

    /// What the 2D view and the rings round the player are multiplied by, as a level widens.
    pub fn width(&self) -> f32 {
        1.0 + self.widened
    }

    /// Seconds from the end of the countdown to now, or to the end of the level.
    pub fn seconds_played(&self) -> f32 {
        let until = self.ended_at.unwrap_or(self.tick);
        if self.phase == Phase::Ready { 0.0 } else { (until - self.started_at) as f32 * DT }
    }

    /// Seconds from a tick to this one.
    pub fn seconds_since(&self, tick: Tick) -> f32 {
        self.tick.saturating_sub(tick) as f32 * DT
    }

    /// Whether `moment` was at most `seconds` ago.
    pub fn is_within(&self, seconds: f32, moment: Option<Tick>) -> bool {
        moment >= Some(self.tick.saturating_sub(ticks(seconds)))
    }

    /// Whether `moment` was the last tick: this is a rule's first sight of what happened then.
    pub fn just_now(&self, moment: Option<Tick>) -> bool {
        moment == Some(self.tick.wrapping_sub(1))
    }

    /// Whether a point is inside the field.
    pub fn is_in_field(&self, point: Vec3) -> bool {
        let flat = self.plane.flatten(point).abs();
        self.field.is_none_or(|half| flat.x <= half.x && flat.y <= half.y)
    }

    /// Whether an actor is clear of the field and going further away. One on its way in is not.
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
