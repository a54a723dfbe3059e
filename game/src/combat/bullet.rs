//! The `Bullet` script: anything that flies and hurts what it touches.

use super::Body;
use crate::{actor::Role, player::Growth, prelude::*};
use fyrox::fxhash::FxHashMap;
use smallvec::SmallVec;

rule! {
    /// Flies, and hurts the side that did not fire it. It never passes through a target or a wall.
    Bullet = "d82a6c49-5e17-4b93-a6f4-1c97e3b58d62" {
        /// The path that it takes.
        flight: Flight = Flight::Straight,
        /// Metres a second.
        #[reflect(min_value = 0.0, step = 0.5)]
        speed: f32 = 18.0,
        /// Seconds before a bullet that hit nothing goes back to its pool.
        #[reflect(min_value = 0.0, step = 0.1)]
        lifetime: f32 = 2.0,
        /// Metres from its centre at which it hits.
        #[reflect(min_value = 0.0, step = 0.05)]
        radius: f32 = 0.15,
        /// Health that a hit takes, unless the weapon or its owner sets another amount.
        #[reflect(min_value = 0.0)]
        damage: f32 = 1.0,
        /// Targets that it hits before it is spent. With 0 there is no limit.
        hits: u32 = 1,
        /// Seconds before it can hit the same target again. With 0 it never does.
        #[reflect(min_value = 0.0, step = 0.1)]
        hit_again_after: f32 = 0.0,
        /// Metres a second at which a hit knocks its target back.
        #[reflect(min_value = 0.0, step = 0.5)]
        knock_back: f32 = 0.0,
        /// A prefab that appears where it hits, such as a spark.
        impact: Option<ModelResource> = None,
    }
    state {
        hit_count: u32,
        /// The serial numbers of those that it has hit, and when. Most bullets never need it.
        struck: Option<Box<FxHashMap<u64, Tick>>>,
    }
}

choice! {
    /// The path of a bullet.
    Flight = "58e1b7a3-96d2-4c45-8b7e-f3a64d19c258" {
        /// A straight line.
        #[default]
        Straight,
        /// A circle around the player. With no distance it stays on them, as an aura.
        Orbit {
            /// Metres from the player.
            distance: f32,
        },
    }
}

impl Rule for Bullet {
    const PREFETCH_ROUNDS: usize = 2;

    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Bullet;
        actor.team = Team::Friend;
        actor.radius = *self.radius;
    }

    #[inline(always)]
    fn prefetch(&self, me: &Actor, world: &World, round: usize) {
        let halfway = me.position + me.heading * (*self.speed * DT / 2.0);
        world.bodies(me.team.opponent()).prefetch(halfway, round);
    }

    #[inline]
    fn step(&mut self, step: &mut Step) {
        let world = step.world;
        let stride = step.me.speed.unwrap_or(*self.speed) * DT;
        let (from, length, centre) = match (*self.flight, &world.player) {
            (Flight::Orbit { distance }, Some(player)) => {
                step.me.heading = world.plane.turn(step.me.heading, stride / distance.max(0.5));
                (player.position + step.me.heading * distance, 0.0, Some(player.position))
            }
            _ => (step.me.position, stride, None),
        };
        // With a negative speed it flies backwards.
        let (heading, length) =
            if length < 0.0 { (-step.me.heading, -length) } else { (step.me.heading, length) };
        let wall = world.terrain.first_along(from, heading, length).filter(|_| centre.is_none());
        let length = wall.unwrap_or(length);
        step.me.position = from + heading * length;

        if let Some(struck) = self.struck.as_mut().filter(|_| *self.hit_again_after > 0.0) {
            struck.retain(|_, when| world.tick - *when < ticks(*self.hit_again_after));
        }
        let mut touched = SmallVec::<_, 4>::new();
        let targets = world.bodies(step.me.team.opponent());
        targets.sweep(from, heading, length, step.me.radius, |distance, body| {
            if self.struck.as_ref().is_none_or(|struck| !struck.contains_key(&body.serial)) {
                touched.push((distance, *body));
            }
        });
        let order = |a: &(f32, Body), b: &(f32, Body)| {
            a.0.total_cmp(&b.0).then(a.1.serial.cmp(&b.1.serial))
        };
        // In a dense crowd it touches far more than it can hit.
        if let Some(left) = self.hits.checked_sub(self.hit_count.saturating_add(1))
            && touched.len() > left as usize + 1
        {
            touched.select_nth_unstable_by(left as usize, order);
            touched.truncate(left as usize + 1);
        }
        touched.sort_unstable_by(order);

        for (distance, body) in &touched {
            let outwards = centre.and_then(|centre| (body.position - centre).try_normalize(1e-6));
            let push = outwards.unwrap_or(heading) * *self.knock_back;
            let amount = step.me.power.unwrap_or(*self.damage);
            let amount = Growth::of(world).damage_of(step.me.team, amount);
            step.queue(Effect::Damage { target: body.id, amount, push });
            let point = from + heading * *distance;
            if let Some(impact) = &*self.impact {
                step.spawn(Spawn::new(impact, point + heading * step.me.radius));
            }
            self.hit_count = self.hit_count.saturating_add(1);
            if (1..=self.hit_count).contains(&self.hits) {
                step.me.position = point;
                return step.release();
            }
        }
        if !touched.is_empty() {
            let struck = touched.iter().map(|(_, body)| (body.serial, world.tick));
            self.struck.get_or_insert_default().extend(struck);
        }
        if wall.is_some() {
            step.spawn_here(&self.impact);
        }
        if wall.is_some()
            || step.is_older_than(*self.lifetime)
            || (centre.is_none() && world.has_left(step.me, heading))
        {
            step.release();
        }
    }
}
