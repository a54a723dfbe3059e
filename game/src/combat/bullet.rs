//! The `Bullet` script: anything that flies and hurts what it touches.

use crate::{
    actor::Role,
    engine::{choice, script},
    prelude::*,
};

script! {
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
    state: BulletState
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

#[derive(Clone, Debug, Default)]
pub(crate) struct BulletState {
    hits: u32,
    /// The serial numbers of those that it has hit, sorted, and when.
    struck: Vec<(u64, Tick)>,
}

impl Rule for Bullet {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Bullet;
        actor.team = Team::Friend;
        actor.radius = *self.radius;
    }

    fn step(&mut self, step: &mut Step) {
        let mut state = std::mem::take(&mut self.state);
        self.fly(&mut state, step);
        self.state = state;
    }
}

impl Bullet {
    fn fly(&self, state: &mut BulletState, step: &mut Step) {
        let world = step.world;
        let stride = step.me.speed.unwrap_or(*self.speed) * DT;
        let (from, length, centre) = match (*self.flight, &world.player) {
            (Flight::Orbit { distance }, Some(player)) => {
                step.me.heading = world.plane.turn(step.me.heading, stride / distance.max(0.5));
                (player.position + step.me.heading * distance, 0.0, Some(player.position))
            }
            _ => (step.me.position, stride, None),
        };
        let heading = step.me.heading;
        let wall = world.terrain.first_along(from, heading, length).filter(|_| centre.is_none());
        let length = wall.unwrap_or(length);
        step.me.position = from + heading * length;

        if *self.hit_again_after > 0.0 {
            state.struck.retain(|&(_, when)| world.tick - when < ticks(*self.hit_again_after));
        }
        let mut touched = Vec::new();
        let targets = world.bodies(step.me.team.opponent());
        targets.sweep(from, heading, length, step.me.radius, |distance, body| {
            if state.struck.binary_search_by_key(&body.serial, |&(serial, _)| serial).is_err() {
                touched.push((distance, *body));
            }
        });
        touched.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.serial.cmp(&b.1.serial)));

        for (distance, body) in &touched {
            let outwards = centre.and_then(|centre| (body.position - centre).try_normalize(1e-6));
            let push = outwards.unwrap_or(heading) * *self.knock_back;
            let amount = step.me.power.unwrap_or(*self.damage);
            let amount = step.world.growth.damage_of(step.me.team, amount);
            step.queue(Effect::Damage { target: body.id, amount, push });
            let point = from + heading * *distance;
            if let Some(impact) = &*self.impact {
                step.spawn(Spawn::new(impact, point + heading * step.me.radius));
            }
            state.hits += 1;
            if state.hits == *self.hits {
                step.me.position = point;
                return step.release();
            }
        }
        if !touched.is_empty() {
            state.struck.extend(touched.iter().map(|(_, body)| (body.serial, world.tick)));
            state.struck.sort_unstable();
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
