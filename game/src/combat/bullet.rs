//! The `Bullet` script: anything that flies and hurts what it touches.

use super::{
    Body, Flight,
    flight::{Course, Leg},
};
use crate::{
    actor::{Plane, Pose, Role},
    prelude::*,
    reaction::finish,
    stats::strike,
};
use smallvec::SmallVec;

/// Metres before a wall at which a bullet ends, so that its blast is on this side.
const SHORT_OF_A_WALL: f32 = 0.02;

rule! {
    /// Flies, and hurts the side that did not fire it. However fast, it never misses a target or a wall on its way.
    Bullet = "d82a6c49-5e17-4b93-a6f4-1c97e3b58d62" {
        /// The path that it takes.
        flight: Flight = Flight::Straight,
        /// Metres a second.
        #[reflect(min_value = 0.0, step = 0.5)]
        speed: f32 = 18.0,
        /// Metres a second that it gains each second. With less than 0 it slows to a stop.
        #[reflect(step = 0.5)]
        acceleration: f32 = 0.0,
        /// Degrees a second at which it turns towards the nearest foe.
        #[reflect(min_value = 0.0, step = 30.0)]
        homing: f32 = 0.0,
        /// Times that it bounces: off a wall, or to another foe when it would be spent.
        bounces: u32 = 0,
        /// It flies over walls, as a tower's arrow does.
        over_walls: bool = false,
        /// Metres within which it finds a foe to home on or bounce to.
        #[reflect(min_value = 0.0)]
        sight: f32 = 8.0,
        /// Seconds before a bullet that hit nothing goes back to its pool.
        #[reflect(min_value = 0.0, step = 0.1)]
        lifetime: f32 = 2.0,
        /// Metres from its centre at which it hits.
        #[reflect(min_value = 0.0, step = 0.05)]
        radius: f32 = 0.15,
        /// Health that a hit takes, unless the weapon or its owner sets another amount.
        #[reflect(min_value = 0.0)]
        damage: f32 = 1.0,
        /// The type of that damage, such as fire, for resistances.
        damage_type: String = String::new(),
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
        /// Most bullets never need it.
        course: Option<Box<Course>>,
    }
    quick_step { fly_clear() }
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
        if let Some(leg) = self.plain_leg(step.me, step.world) {
            self.fly(leg, step);
        } else {
            self.fly_its_course(step);
        }
    }

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, _: &Actor, world: &World) {
        if let Some(length) = self.beam_length() {
            let mut scale = **graph[node].local_transform().scale();
            scale[if world.plane == Plane::Screen { 0 } else { 2 }] = length;
            graph[node].set_scale(scale);
        }
    }

    #[inline]
    fn pose(&self, pose: &mut Pose, _: &Actor, _: &World) {
        pose.length = self.beam_length();
    }

    fn batching(&self) -> Batching {
        Batching::Yes
    }
}

impl Bullet {
    /// This tick's, if it flies straight on at one speed.
    #[inline(always)]
    fn plain_leg(&self, me: &Actor, world: &World) -> Option<Leg> {
        let is_plain = *self.flight == Flight::Straight
            && *self.acceleration == 0.0
            && *self.homing == 0.0
            && *self.bounces == 0
            && !me.is_modified;
        is_plain.then(|| Leg {
            is_last: world.has_passed(*self.lifetime, me.born_at),
            ..Leg::straight(me, me.speed.unwrap_or(*self.speed) * DT)
        })
    }

    /// Its quick step: a leg with nothing on it.
    #[inline(always)]
    fn fly_clear(&self, me: &mut Actor, world: &World) -> bool {
        let has_no_walls =
            *self.over_walls || (world.plane == Plane::Screen && !world.terrain.has_walls());
        let Some(Leg { from, direction, length, is_last: false, .. }) =
            self.plain_leg(me, world).filter(|_| has_no_walls)
        else {
            return false;
        };
        let (foes, half) = (world.bodies(me.team.opponent()), length / 2.0);
        let is_clear = world.is_in_field(from + direction * length)
            && !foes.may_overlap(from + direction * half, me.radius + half);
        if is_clear {
            me.position = from + direction * length;
        }
        is_clear
    }

    #[inline]
    fn beam_length(&self) -> Option<f32> {
        self.course.as_ref()?.beam_length
    }

    #[inline(never)]
    fn fly_its_course(&mut self, step: &mut Step) {
        let mut course = self.course.take().unwrap_or_else(|| Box::new(Course::new(self, step)));
        let leg = course.next_leg(self, step);
        self.course = Some(course);
        self.fly(leg, step);
    }

    /// Goes along one tick's leg, and hits what is on it.
    #[inline(always)]
    fn fly(&mut self, leg: Leg, step: &mut Step) {
        let (world, Leg { from, direction, .. }) = (step.world, leg);
        let (terrain, owner) = (&world.terrain, step.me.owner);
        let wall = if leg.meets_walls && !*self.over_walls {
            terrain.ray(from, direction, leg.length, owner)
        } else {
            None
        };
        let length = wall.map_or(leg.length, |wall| (wall.distance - SHORT_OF_A_WALL).max(0.0));
        step.me.position = leg.stands_at.unwrap_or(from + direction * length);

        if let Some(course) = self.course.as_mut().filter(|_| *self.hit_again_after > 0.0) {
            course.struck.retain(|_, when| world.tick - *when < ticks(*self.hit_again_after));
        }
        let mut touched = SmallVec::<_, 4>::new();
        if leg.can_hit {
            let foes = world.bodies(step.me.team.opponent());
            let is_new = |body: &Body| {
                self.course.as_ref().is_none_or(|it| !it.struck.contains_key(&body.serial))
            };
            foes.sweep(from, direction, length, step.me.radius, |distance, body| {
                // A wide shot reaches round no corner, and through no wall.
                let at =
                    || leg.centre.unwrap_or(from + direction * distance) + world.plane.up() * 0.1;
                if is_new(body)
                    && (!terrain.has_walls()
                        || *self.over_walls
                        || terrain.exposes(body, owner, at()))
                {
                    touched.push((distance, *body));
                }
            });
            if let Some(gate) = wall.and_then(|wall| foes.body_of(wall.actor)).filter(is_new)
                && touched.iter().all(|(_, body)| body.id != gate.id)
            {
                touched.push((length, gate));
            }
        }
        if !touched.is_empty() && !self.hit_in_turn(&mut touched, &leg, step) {
            return;
        }

        let wall = wall.filter(|_| leg.is_free);
        if let Some(wall) = wall {
            step.spawn_here(&self.impact);
            if self
                .course
                .as_mut()
                .is_some_and(|it| it.glance(*self.bounces, direction, wall.normal, step))
            {
                return;
            }
        }
        if wall.is_some()
            || leg.is_last
            || (leg.is_free && leg.may_leave && world.has_left(step.me, direction))
        {
            finish(step);
        }
    }

    /// Hits bodies, each with its distance along the leg. False once the bullet is spent or has bounced.
    #[inline]
    fn hit_in_turn(&mut self, touched: &mut [(f32, Body)], leg: &Leg, step: &mut Step) -> bool {
        let order = |a: &(f32, Body), b: &(f32, Body)| {
            a.0.total_cmp(&b.0).then(a.1.serial.cmp(&b.1.serial))
        };
        let left = self
            .hits
            .checked_sub(self.hit_count.saturating_add(1))
            .filter(|_| self.beam_length().is_none());
        let left = left.map_or(usize::MAX, |left| left as usize + 1);
        // In a dense crowd it touches far more than it can hit.
        let touched = if touched.len() > left {
            touched.select_nth_unstable_by(left, order).0
        } else {
            touched
        };
        touched.sort_unstable_by(order);

        for (distance, body) in &*touched {
            let outwards =
                leg.centre.and_then(|centre| (body.position - centre).try_normalize(1e-6));
            let push = outwards.unwrap_or(leg.direction) * *self.knock_back;
            strike(step, body.id, step.me.power.unwrap_or(*self.damage), push, &self.damage_type);
            if let Some(impact) = &*self.impact {
                step.spawn(Spawn::new(
                    impact,
                    leg.from + leg.direction * *distance + leg.direction * step.me.radius,
                ));
            }
        }
        self.hit_count = self.hit_count.saturating_add(touched.len() as u32);

        let is_spent = touched.len() == left;
        if !is_spent || *self.bounces > 0 {
            let course = self.course.get_or_insert_default();
            course.struck.extend(touched.iter().map(|(_, body)| (body.serial, step.world.tick)));
        }
        if let (true, Some((distance, _))) = (is_spent, touched.last()) {
            step.me.position = leg.from + leg.direction * *distance;
            if self
                .course
                .as_mut()
                .is_some_and(|course| course.bounce(*self.bounces, *self.sight, step))
            {
                self.hit_count = 0;
            } else {
                finish(step);
            }
        }
        !is_spent
    }
}
