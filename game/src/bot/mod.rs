//! A bot that plays any level through the same input as a person.
//!
//! It looks only a few times a second and its hand is not quite steady, so that what it can win a
//! person can too.

mod build;
mod errands;
mod hunt;

use crate::{
    actor::{Dice, Gauge, Plane, Role},
    enemy::Engaged,
    inventory::{Cargo, ItemEffects, Request, Stack},
    manager::GamePlayManager,
    player::{Aim, Command, GiveMana, Growth, Input, Mana, Player, Roam, Track},
    prelude::*,
    reaction::{Deed, actions::Heal},
    stats::Stat,
    world::{Shape, Walker},
};
use std::f32::consts::TAU;

/// Ticks between two looks at the level.
const REACTION: Tick = 8;
/// Seconds ahead at which it checks where a walk would take it.
const FORESIGHT: [f32; 4] = [0.12, 0.25, 0.45, 0.7];
/// Metres within which it minds a danger.
const ATTENTION: f32 = 7.0;
/// The speed, in metres a second, that it takes its shots to have.
const SHOT_SPEED: f32 = 18.0;

/// How well the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::EnumString, strum_macros::Display)]
#[strum(crate = "strum", serialize_all = "lowercase")]
pub enum Skill {
    /// It aims, dodges, collects and uses its items.
    Good,
    /// It presses nothing, and takes the first card so that the level goes on.
    Idle,
}

/// A stand-in for a person.
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    held: Input,
    errands: errands::Errands,
}

impl Bot {
    /// A bot that holds nothing down yet.
    pub fn new(skill: Skill) -> Self {
        Self { skill, held: Input::default(), errands: Default::default() }
    }

    /// The card to take from those on offer.
    pub fn choose(&self, world: &World) -> Command {
        let hurt = world
            .protected
            .as_ref()
            .and_then(|protected| protected.health)
            .is_some_and(|h| h.fraction() < 0.6);
        let growth = Growth::of(world);
        let dislike = |card: &usize| {
            let track = &growth.tracks[growth.offer[*card]];
            let deeds =
                || track.behaviour.reactions().iter().flat_map(|reaction| &reaction.actions);
            let is_weapon = |track: &Track| track.behaviour.modifiers.is_empty();
            // One that is at its top may evolve with another card.
            let may_evolve =
                growth.tracks.iter().any(|track| is_weapon(track) && track.is_at_top());
            match () {
                _ if self.skill == Skill::Idle => 0,
                _ if hurt && deeds().any(|deed| deed.action.get::<Heal>().is_some()) => 0,
                _ if !is_weapon(track) && track.rank == 0 && may_evolve => 1,
                _ if is_weapon(track) => 100_u32.saturating_sub(track.rank),
                _ => 101 + track.rank,
            }
        };
        Command::Choose((0..growth.offer.len()).min_by_key(dislike).unwrap_or(0))
    }

    /// What it holds down on the coming tick, and anything that it does once.
    pub fn play<'a>(
        &mut self,
        world: &World,
        settings: &Player,
        manager: &GamePlayManager,
        actors: impl Iterator<Item = &'a Actor>,
    ) -> (Input, Option<Command>) {
        let looks = self.skill == Skill::Good && world.tick.is_multiple_of(REACTION);
        let Some(me) = world.player.as_ref().filter(|_| looks) else {
            return (self.held.clone(), None);
        };
        let matters = |actor: &&Actor| match actor.role {
            Role::Pickup => true,
            Role::Other => actor.get::<Shape>().is_some(),
            _ => is_hostile(actor),
        };
        let others = actors.filter(|actor| actor.is_alive()).filter(matters).collect();
        let look = Look { world, settings, me, others };

        if world.plane == Plane::Ground {
            self.held = look.hunt(*manager.goal, &mut self.errands);
            return (self.held.clone(), look.command(0.0, manager));
        }
        self.held = Input { fire: true, ..Input::default() };
        if *settings.aim == Aim::Pointer {
            look.aim(&mut self.held);
        }
        let mut danger = 0.0;
        if !matches!(*settings.roam, Roam::Rail { .. }) {
            (self.held.movement, danger) = look.walk(&mut self.errands);
        }
        (self.held.clone(), look.command(danger, manager))
    }
}

fn is_hostile(actor: &Actor) -> bool {
    actor.team == Team::Foe && matches!(actor.role, Role::Enemy | Role::Bullet)
}

struct Look<'a> {
    world: &'a World,
    settings: &'a Player,
    me: &'a Actor,
    /// In no set order.
    others: Vec<&'a Actor>,
}

impl Look<'_> {
    fn distance(&self, other: &Actor) -> f32 {
        (other.position - self.me.position).norm()
    }

    fn nearest(&self, wanted: impl Fn(&Actor) -> bool) -> Option<&Actor> {
        let found = self.others.iter().copied().filter(|actor| wanted(actor));
        let nearest = found.map(|actor| (self.distance(actor), actor));
        let nearest = nearest.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.serial.cmp(&b.1.serial)));
        nearest.map(|(_, actor)| actor)
    }

    fn pickup(&self) -> Option<&Actor> {
        let fits = |cargo: &Stack| self.world.storage.has_room_for(&cargo.item);
        self.nearest(|actor| actor.role == Role::Pickup && Cargo::of(actor).is_some_and(fits))
    }

    fn target(&self) -> Option<&Actor> {
        self.nearest(|actor| actor.is_live_enemy() && self.world.is_in_field(actor.position))
    }

    fn aim(&self, input: &mut Input) {
        let Some(target) = self.target() else { return input.fire = false };
        let mut dice = Dice::new([self.world.seed, self.world.tick.into()]);
        let distance = self.distance(target);
        let shake = self.world.plane.direction(dice.angle()) * dice.between(0.0, 0.09 * distance);
        input.aim = Some(target.position + target.velocity * (distance / SHOT_SPEED) + shake);
        input.special = distance < 7.0 && target.health.is_some_and(|health| health.now > 5.0);
    }

    /// The safest way to walk that also gets somewhere, and the danger that is left on it.
    fn walk(&self, errands: &mut errands::Errands) -> (Vec2, f32) {
        let flat = |point| self.world.plane.flatten(point);
        let (here, goal) =
            (flat(self.me.position), self.goal_among_walls(errands).unwrap_or_else(|| self.goal()));
        let is_threat = |other: &&&Actor| is_hostile(other) && self.distance(other) < ATTENTION;
        let mut threats: Vec<_> = self.others.iter().filter(is_threat).collect();
        threats.sort_unstable_by_key(|threat| threat.serial);
        let speed = Stat::Speed.of(self.me, *self.settings.speed, self.world);
        let after = |way: Vec2, seconds: f32| {
            let to = self.world.plane.lift(self.settings.confine(
                here,
                here + way * speed * seconds,
                self.world,
            ));
            flat(self.world.terrain.walk(Walker::of(self.me.radius), self.me.position, to))
        };

        let judge = |way: Vec2| {
            let mut danger = 0.0;
            for seconds in FORESIGHT {
                let there = after(way, seconds);
                for threat in &threats {
                    let apart = (flat(threat.position + threat.velocity * seconds) - there).norm();
                    let gap = apart - threat.radius - self.me.radius;
                    danger += maths::square((1.0 - gap / 0.7).max(0.0)) / (1.0 + 3.0 * seconds);
                }
            }
            (way, danger, danger + 0.12 * (after(way, 0.25) - goal).norm())
        };
        let ways = (0..8).map(|eighth| flat(self.world.plane.direction(eighth as f32 * TAU / 8.0)));
        let best =
            [Vec2::zeros()].into_iter().chain(ways).map(judge).min_by(|a, b| a.2.total_cmp(&b.2));
        best.map_or((Vec2::zeros(), 0.0), |(way, danger, _)| (way, danger))
    }

    /// Where it would like to be: on a pickup, or else with a target in its line of fire.
    fn goal(&self) -> Vec2 {
        let flat = |point| self.world.plane.flatten(point);
        if let Some(pickup) = self.pickup().filter(|pickup| self.distance(pickup) < ATTENTION) {
            return flat(pickup.position);
        }
        let (Aim::Fixed, Some(field)) = (*self.settings.aim, self.world.field) else {
            // One that stands far off will not come by itself.
            let stays_away =
                |it: &&Actor| it.velocity == Vec3::zeros() && self.distance(it) > ATTENTION;
            return flat(self.target().filter(stays_away).unwrap_or(self.me).position);
        };
        let ahead = flat(self.me.heading);
        let target = self.target().map_or(Vec2::zeros(), |target| {
            flat(target.position + target.velocity * (self.distance(target) / SHOT_SPEED))
        });
        target - ahead * ahead.dot(&target) - ahead.component_mul(&field) * 0.65
    }

    fn command(&self, danger: f32, manager: &GamePlayManager) -> Option<Command> {
        let builds = || manager.can_build.then(|| self.build())?;
        self.item(danger).or_else(|| self.gear()).or_else(builds)
    }

    /// Puts on what it has a free slot for. In 2D it would not close in with a short weapon.
    fn gear(&self) -> Option<Command> {
        let storage = (self.world.plane == Plane::Ground).then_some(&self.world.storage)?;
        let fits = |stack: &Stack| {
            storage.place_to_wear(&stack.item).is_some_and(|it| storage.stack(it).is_none())
        };
        let (slot, _) =
            storage.carried().find(|(_, it)| !it.item.behaviour.is_usable() && fits(it))?;
        Some(Command::Inventory(Request::Wear(slot)))
    }

    fn item(&self, danger: f32) -> Option<Command> {
        let lacks = |gauge: Gauge, amount: f32| gauge.max - gauge.now >= amount;
        let health = self
            .world
            .protected
            .as_ref()
            .and_then(|protected| protected.health)
            .unwrap_or_default();
        let engaged = self.others.iter().filter(|other| Engaged::is_on(other)).count();
        let helps = |deed: &Deed| {
            deed.action.get().is_some_and(|heal: &Heal| lacks(health, heal.amount))
                || deed
                    .action
                    .get()
                    .is_some_and(|refill: &GiveMana| lacks(Mana::of(self.me), refill.amount))
        };
        let (slot, _) = self.world.storage.carried().find(|(_, Stack { item, .. })| {
            if ItemEffects::is_bomb(item) {
                danger > 1.5 || engaged >= 4
            } else {
                ItemEffects::when_used(item).any(helps)
            }
        })?;
        Some(Command::Inventory(Request::Use(slot)))
    }
}
