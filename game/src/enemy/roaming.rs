//! The states of an enemy that lives somewhere: idle, wander, chase, attack and return.

use super::{
    Enemy, Movement,
    walking::{face, way_to},
};
use crate::{
    prelude::*,
    sim::grid::Body,
    world::{Circle, Destination, Footing, Walker},
};

record! {
    /// How an enemy whose movement is Roam senses the player and keeps to its area.
    Roaming = "7c52e8b4-d913-4a6f-b5e7-28f4a9c63d15" {
        /// Seconds from one look around to the next.
        #[reflect(min_value = 0.0, step = 0.1)]
        look_interval: f32 = 0.2,
        /// Metres within which it chases the player.
        #[reflect(min_value = 0.0)]
        sight: f32 = 10.0,
        /// It notices only a player who is not behind a wall, or who has hit it.
        needs_sight: bool = false,
        /// Seconds after which it gives up on a player whom it cannot get at.
        #[reflect(min_value = 0.0, step = 0.5)]
        patience: f32 = 3.0,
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
const LONGEST_RETURN: f32 = 60.0;
/// Metres that a player must move to be noticed again, once it has given up on them.
const MOVED_ON: f32 = 2.0;

#[derive(Clone, Debug, Default)]
pub(super) struct RoamingState {
    /// Where it is wandering to.
    spot: Option<Vec3>,
    /// Ticks for which it has been as near to its target as it can get.
    baffled: Tick,
    /// Where that was when it gave up.
    given_up_at: Option<Vec3>,
    is_angry: bool,
    /// When it began to idle, wander or return.
    since: Tick,
}

impl Enemy {
    /// Takes a step. Returns what it has stopped to attack.
    #[inline(never)]
    pub(super) fn roam(
        &mut self,
        speed: f32,
        footing: Option<Footing>,
        step: &mut Step,
    ) -> Option<ActorId> {
        let target = self.targets.find(step, *self.target_range);
        let (world, rules) = (step.world, &*self.roaming);
        let walker = (!*self.flies).then(|| Movement::Roam.walker(step.me.radius, step.me.team));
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
        } else if Mood::of(step.me) != Mood::Return {
            let is_baffled = state.baffled > ticks(rules.patience);
            if is_baffled || (rules.leash > 0.0 && from_home >= rules.leash.max(home.radius + 1.0))
            {
                let given_up_at = target.filter(|_| is_baffled).map(|it| it.position);
                *state = RoamingState { given_up_at, since: world.tick, ..RoamingState::default() };
                Mood::Return.enter(step.me);
                step.me.health.iter_mut().for_each(|health| health.now = health.max);
            }
        }
        // Each looks on a tick of its own, which spreads the work.
        if (u64::from(world.tick) + step.me.serial)
            .is_multiple_of(ticks(rules.look_interval).max(1).into())
        {
            rules.look(state, walker, home, target, step);
        }

        let (goal, haste) = match (Mood::of(step.me), target) {
            (Mood::Chase | Mood::Attack, Some(target)) if rules.reaches(&target, step) => {
                let offset =
                    world.plane.lift(world.plane.flatten(target.position - step.me.position));
                Mood::Attack.enter(step.me);
                step.me.heading = offset.try_normalize(1e-6).unwrap_or(step.me.heading);
                state.baffled = 0;
                return Some(target.id);
            }
            (Mood::Chase | Mood::Attack, _) => {
                Mood::Chase.enter(step.me);
                (target.map(|it| Destination { position: it.position, actor: it.id })?, 1.0)
            }
            (Mood::Return, _) => (Destination::at(home.centre), rules.return_haste),
            (Mood::Wander, _) => (Destination::at(state.spot?), rules.wander_haste),
            (Mood::Idle, _) => return None,
        };
        let way = way_to(goal, footing);
        let (state, stride) =
            (&mut self.rare().roaming, face(&way, 0.0, speed * haste * DT, step.me));
        step.me.position += step.me.heading * stride.unwrap_or(0.0);
        step.me.moving = stride.is_some();
        match Mood::of(step.me) {
            Mood::Chase if way.is_at_its_end || way.is_cut_off => state.baffled += 1,
            Mood::Chase => state.baffled = state.baffled.saturating_sub(1),
            Mood::Return if way.is_at_its_end => state.rest(step),
            Mood::Wander if world.plane.flatten(goal.position - step.me.position).norm() < 0.01 => {
                state.spot = None
            }
            _ => {}
        }
        None
    }
}

impl RoamingState {
    pub(super) fn notice_hit(&mut self, step: &Step) {
        if step.world.just_now(step.me.hurt_at) {
            (self.is_angry, self.given_up_at) = (true, None);
        }
    }

    fn rest(&mut self, step: &mut Step) {
        *self = Self { since: step.world.tick, given_up_at: self.given_up_at, ..Self::default() };
        Mood::Idle.enter(step.me);
    }
}

impl Roaming {
    fn reaches(&self, target: &Body, step: &Step) -> bool {
        let own = step.me.body();
        own.distance_to(target) <= self.attack_range && step.world.terrain.sees(&own, target)
    }

    /// `walker` is None for one that flies.
    fn look(
        &self,
        state: &mut RoamingState,
        walker: Option<Walker>,
        home: Circle,
        target: Option<Body>,
        step: &mut Step,
    ) {
        let (world, terrain, here) = (step.world, &step.world.terrain, step.me.position);
        let can_get_to = |place| walker.is_none_or(|it| terrain.region(it, place).holds(here));
        let (mood, waited) =
            (Mood::of(step.me), world.seconds_since(state.since.max(step.me.born_at)));
        if mood == Mood::Return {
            // It must not stay immune where it cannot get home, so it settles here.
            if waited > LONGEST_RETURN || !can_get_to(home.centre) {
                step.me.set(Home(Circle { centre: here, ..home }));
                state.rest(step);
            }
            return;
        }

        let sight = self.sight * if state.is_angry { self.anger } else { 1.0 };
        let is_alert =
            !self.needs_sight || state.is_angry || matches!(mood, Mood::Chase | Mood::Attack);
        state
            .given_up_at
            .take_if(|at| target.is_none_or(|it| (it.position - *at).norm() > MOVED_ON));
        let is_noticed = |target: &Body| {
            (target.position - here).norm() <= sight
                && (self.reaches(target, step)
                    || (state.given_up_at.is_none()
                        && (is_alert || terrain.sees(&step.me.body(), target))
                        && can_get_to(target.position)))
        };
        match (mood, target.filter(is_noticed)) {
            (Mood::Attack, Some(_)) => {}
            (_, Some(_)) => Mood::Chase.enter(step.me),
            (Mood::Idle, None) => {
                state.is_angry = false;
                let mut dice = step.dice();
                if waited >= self.idle_time * dice.between(0.5, 3.0) {
                    // It strolls only as far as it can go straight, which takes no search.
                    let spot = home.random_point(world.plane, &mut dice);
                    let end = walker.map_or(spot, |it| terrain.walk(it, here, spot));
                    if world.plane.flatten(end - spot).norm() < 0.01 {
                        Mood::Wander.enter(step.me);
                        let floor = walker.and_then(|it| terrain.nearest_floor(it, end));
                        (state.spot, state.since) = (floor.or(Some(end)), world.tick);
                    }
                }
            }
            (Mood::Wander, None) if state.spot.is_some() && waited < LONGEST_WANDER => {
                state.is_angry = false
            }
            (_, None) => state.rest(step),
        }
    }
}
