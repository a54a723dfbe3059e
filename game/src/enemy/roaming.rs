//! The states of an enemy that lives somewhere: idle, wander, chase, attack and return.

use super::Enemy;
use crate::{prelude::*, sim::grid::Body, world::Circle};

record! {
    /// How an enemy whose movement is Roam senses the player and keeps to its area.
    Roaming = "7c52e8b4-d913-4a6f-b5e7-28f4a9c63d15" {
        /// Seconds from one look around to the next.
        #[reflect(min_value = 0.0, step = 0.1)]
        look_interval: f32 = 0.2,
        /// Metres within which it chases the player.
        #[reflect(min_value = 0.0)]
        sight: f32 = 10.0,
        /// Multiplies its sight from a hit until it gives up.
        #[reflect(min_value = 1.0)]
        anger: f32 = 3.0,
        /// Metres from the player's centre at which it stops to attack.
        #[reflect(min_value = 0.0, step = 0.1)]
        attack_range: f32 = 2.0,
        /// Metres from the centre of its area at which it turns back. With 0 it never does.
        #[reflect(min_value = 0.0)]
        leash: f32 = 15.0,
        /// Multiplies its speed on the way back.
        #[reflect(min_value = 0.1, step = 0.5)]
        return_haste: f32 = 3.0,
        /// Metres from the centre at which it is back.
        #[reflect(min_value = 0.1, step = 0.1)]
        home_range: f32 = 1.5,
        /// Multiplies its speed while it wanders.
        #[reflect(min_value = 0.0, step = 0.1)]
        wander_haste: f32 = 0.4,
        /// Seconds that it idles between two walks, on average.
        #[reflect(min_value = 0.0, step = 0.5)]
        idle_time: f32 = 2.0,
        /// The radius in metres of its area, unless its Spawner gives it one.
        #[reflect(min_value = 0.0)]
        area_radius: f32 = 4.0,
    }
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

impl Component for Mood {
    const IS_PUBLIC: bool = false;
}

impl Mood {
    /// That of an actor. One that does not roam is always idle.
    pub fn of(actor: &Actor) -> Self {
        actor.get().copied().unwrap_or_default()
    }

    pub(super) fn enter(self, actor: &mut Actor) {
        if Self::of(actor) != self {
            actor.set(self);
            actor.immune = self == Self::Return;
        }
    }
}

/// The area that a roaming enemy lives in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Home(pub Circle);

impl Component for Home {
    const IS_PUBLIC: bool = false;
}

/// Seconds after which a walk that has not arrived is given up.
const LONGEST_WANDER: f32 = 15.0;

#[derive(Clone, Debug, Default)]
pub(super) struct RoamingState {
    /// The corners still ahead, the next last.
    path: Vec<Vec2>,
    is_angry: bool,
    /// When it began to idle or wander.
    since: Tick,
}

impl Enemy {
    /// Takes a step. Returns what it has stopped to attack.
    #[inline(never)]
    pub(super) fn roam(&mut self, speed: f32, step: &mut Step) -> Option<ActorId> {
        let target = self.targets.find(step, *self.target_range);
        let (world, rules) = (step.world, &*self.roaming);
        let state = &mut self.rare.get_or_insert_default().roaming;
        let here = Circle { centre: step.me.position, radius: rules.area_radius };
        let home = step.me.get().map_or(here, |&Home(home)| home);
        step.me.set(Home(home));
        let is_dead = |body: &Body| {
            world.player.as_ref().is_some_and(|it| it.id == body.id && !it.is_alive())
        };
        let target = target.filter(|body| {
            !is_dead(body)
                && world.phase.outcome().is_none()
                && !world.terrain.is_safe(body.position)
        });
        let from_home = world.plane.flatten(home.centre - step.me.position).norm();

        if Mood::of(step.me) == Mood::Return && from_home <= rules.home_range {
            state.rest(step);
        } else if Mood::of(step.me) != Mood::Return
            && rules.leash > 0.0
            && from_home >= rules.leash.max(home.radius + 1.0)
        {
            Mood::Return.enter(step.me);
            state.is_angry = false;
            step.me.health.iter_mut().for_each(|health| health.now = health.max);
            state.path.clear();
        }
        // Each looks on a tick of its own, which spreads the searches for a path.
        if (u64::from(world.tick) + step.me.serial)
            .is_multiple_of(ticks(rules.look_interval).max(1).into())
        {
            rules.look(state, home, target, step);
        }

        let me = &mut *step.me;
        if matches!(Mood::of(me), Mood::Chase | Mood::Attack) {
            let reaches = |target: &Body| {
                (target.position - me.position).norm() <= rules.attack_range
                    && world.terrain.in_sight(me.position, target.position)
            };
            if let Some(target) = target.filter(reaches) {
                let offset = world.plane.lift(world.plane.flatten(target.position - me.position));
                Mood::Attack.enter(me);
                me.heading = offset.try_normalize(1e-6).unwrap_or(me.heading);
                return Some(target.id);
            }
            Mood::Chase.enter(me);
        }
        let haste = match Mood::of(me) {
            Mood::Return => rules.return_haste,
            Mood::Wander => rules.wander_haste,
            _ => 1.0,
        };
        follow(&mut state.path, speed * haste * DT, me, world);
        None
    }
}

impl RoamingState {
    pub(super) fn notice_hit(&mut self, step: &Step) {
        self.is_angry |= step.world.just_now(step.me.hurt_at);
    }

    fn rest(&mut self, step: &mut Step) {
        *self = Self { since: step.world.tick, ..Self::default() };
        Mood::Idle.enter(step.me);
    }
}

impl Roaming {
    fn look(&self, state: &mut RoamingState, home: Circle, target: Option<Body>, step: &mut Step) {
        let (world, here, team) = (step.world, step.me.position, step.me.team);
        let way_to = |place| world.terrain.path(team, here, place);
        if Mood::of(step.me) == Mood::Return {
            match way_to(home.centre) {
                Some(path)
                    if path
                        .iter()
                        .any(|corner| (corner - world.plane.flatten(here)).norm() > 0.1) =>
                {
                    state.path = path
                }
                // It must not stay immune where it cannot get home, so it settles here.
                _ => {
                    step.me.set(Home(Circle { centre: here, ..home }));
                    state.rest(step);
                }
            }
            return;
        }
        let sight = self.sight * if state.is_angry { self.anger } else { 1.0 };
        let seen = target.filter(|target| (target.position - here).norm() <= sight);
        let waited = world.seconds_since(state.since.max(step.me.born_at));
        match (Mood::of(step.me), seen) {
            (Mood::Attack, Some(_)) => {}
            (_, Some(target)) => {
                Mood::Chase.enter(step.me);
                state.path = way_to(target.position).unwrap_or_default();
            }
            (Mood::Idle, None) => {
                state.is_angry = false;
                let mut dice = step.dice();
                if waited >= self.idle_time * dice.between(0.5, 3.0) {
                    let spot = home.random_point(world.plane, &mut dice);
                    Mood::Wander.enter(step.me);
                    (state.path, state.since) = (way_to(spot).unwrap_or_default(), world.tick);
                }
            }
            (Mood::Wander, None) if !state.path.is_empty() && waited < LONGEST_WANDER => {
                state.is_angry = false
            }
            (_, None) => state.rest(step),
        }
    }
}

fn follow(path: &mut Vec<Vec2>, mut stride: f32, me: &mut Actor, world: &World) {
    while let Some(corner) = path.last().filter(|_| stride > 0.0) {
        let offset = world.plane.lift(corner - world.plane.flatten(me.position));
        me.heading = offset.try_normalize(0.01).unwrap_or(me.heading);
        me.position += offset.cap_magnitude(stride);
        me.moving = true;
        stride -= offset.norm();
        if stride >= 0.0 {
            path.pop();
        }
    }
}
