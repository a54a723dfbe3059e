//! How the bot plays on the ground: it goes looking for enemies, round the walls.

use super::{ATTENTION, Look, errands::Errands};
use crate::{
    actor::Dice,
    enemy::{Home, Mood},
    manager::Goal,
    player::{Aim, Input},
    prelude::*,
    spawn::Spawners,
};

/// Metres within which it fires, and at which it stops closing in.
const RANGE: f32 = 11.0;
const STAND_OFF: f32 = 7.0;
/// Metres within which an enemy comes before a pickup.
const TOO_CLOSE: f32 = 9.0;

impl Look<'_> {
    pub(super) fn hunt(&self, goal: Goal, errands: &mut Errands) -> Input {
        let (world, me) = (self.world, self.me);
        let is_huntable = |actor: &Actor| actor.is_live_enemy() && Mood::of(actor) != Mood::Return;
        let target = self.nearest(|actor| {
            is_huntable(actor)
                && self.distance(actor) < RANGE
                && world.terrain.sees(&me.body(), &actor.body())
        });
        let is_done = matches!(goal, Goal::Hunt { kills } if world.tally.kills >= kills);
        let is_wanted = |actor: &Actor| {
            Spawners::of(world)
                .areas
                .iter()
                .all(|area| !area.cleared || actor.get() != Some(&Home(area.circle)))
        };
        let pickup = self.pickup().filter(|pickup| {
            self.distance(pickup) < 2.0 * ATTENTION
                && (pickup.position.y - me.position.y).abs() < 2.0
                && self.region().holds(pickup.position)
        });

        let place = match (target, pickup) {
            _ if is_done => world.terrain.safe_zones().first().map(|zone| zone.centre),
            (_, Some(pickup)) if target.is_none_or(|target| self.distance(target) > TOO_CLOSE) => {
                Some(pickup.position)
            }
            (Some(target), _) => return self.fight(target),
            _ => self.errand(errands, |actor| is_huntable(actor) && is_wanted(actor)),
        };
        let (here, next) =
            (world.plane.flatten(me.position), place.map(|place| self.corner_towards(place)));
        let movement = next.and_then(|next| (next - here).try_normalize(0.1));
        Input {
            movement: movement.unwrap_or_default(),
            look: movement.map(|way| world.plane.lift(way)),
            ..Input::default()
        }
    }

    fn fight(&self, target: &Actor) -> Input {
        let (world, distance) = (self.world, self.distance(target));
        let mut dice = Dice::new([world.seed, world.tick.into()]);
        let shake = world.plane.direction(dice.angle()) * dice.between(0.0, 0.1 * distance);
        let offset = target.position + target.velocity * 0.15 + shake - self.me.position;
        let towards = world.plane.flatten(offset).try_normalize(1e-6).unwrap_or_default();
        // It does not walk off a ledge to close in.
        let is_level = offset.y.abs() < 1.0;
        // One who faces the way that they walk has to edge forwards to aim.
        let edging = if *self.settings.aim == Aim::Walk { 0.05 } else { 0.0 };
        Input {
            movement: if distance > STAND_OFF && is_level { towards } else { towards * edging },
            look: Some(offset + Vec3::y() * (0.6 * target.height - 0.9 * self.me.height)),
            fire: true,
            special: distance < 4.0,
            ..Input::default()
        }
    }
}
