//! The `Bullet` script: anything that flies and hurts what it touches.

use super::{
    Body, Flight,
    flight::{Course, Leg},
};
use crate::{
    actor::{Plane, Pose, Role},
    prelude::*,
    reaction::finish,
    sim::scripting::Stride,
    stats::strike,
};
use smallvec::SmallVec;
use std::cell::OnceCell;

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
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Bullet;
        actor.team = Team::Friend;
        actor.radius = *self.radius;
    }

    #[inline]
    fn step(&mut self, step: &mut Step) {
        if let Some(plain) = self.plain().filter(|_| !step.me.is_modified) {
            let is_last = plain.is_spent(step.me, step.world.tick);
            self.fly(Leg { is_last, ..Leg::straight(step.me, plain.stride(step.me)) }, step);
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

/// The settings of a bullet that flies straight on at one speed.
#[derive(Clone, Copy)]
struct Plain {
    speed: f32,
    lifetime: Tick,
}

impl Plain {
    #[inline(always)]
    fn stride(self, me: &Actor) -> f32 {
        me.speed.unwrap_or(self.speed) * DT
    }

    #[inline(always)]
    fn is_spent(self, me: &Actor, now: Tick) -> bool {
        now.saturating_sub(me.born_at) >= self.lifetime
    }
}

impl Bullet {
    #[inline(always)]
    fn plain(&self) -> Option<Plain> {
        let is_plain = *self.flight == Flight::Straight
            && *self.acceleration == 0.0
            && *self.homing == 0.0
            && *self.bounces == 0;
        is_plain.then(|| Plain { speed: *self.speed, lifetime: ticks(*self.lifetime) })
    }

    /// Its quick step: a leg with nothing on it.
    #[inline]
    fn fly_clear(&self, world: &World, crowd: impl Crowd<()>) {
        // The numbers of a lane: a sphere round the leg, its end, and how long it is.
        const MIDDLE: usize = 0;
        const RADIUS: usize = 3;
        const END: usize = 4;
        const STRIDE: usize = 7;

        let has_no_walls =
            *self.over_walls || (world.plane == Plane::Screen && !world.terrain.has_walls());
        let Some(plain) = self.plain().filter(|_| has_no_walls) else { return };
        // That of the first. Those of the other side take the full step, which comes to the same.
        let (side, now) = (&OnceCell::new(), world.tick);
        crowd.glide::<8>(
            #[inline(always)]
            move |(), me, lane| {
                lane.set_vector(MIDDLE, me.position);
                lane.set_vector(END, me.heading);
                (lane[RADIUS], lane[STRIDE]) = (me.radius, plain.stride(me));
                me.team == *side.get_or_init(|| me.team)
                    && !me.is_modified
                    && !plain.is_spent(me, now)
            },
            #[inline(always)]
            move |lanes| {
                lanes.each(
                    #[inline(always)]
                    |lane| {
                        let (from, leg) = (lane.vector(MIDDLE), lane.vector(END) * lane[STRIDE]);
                        lane.set_vector(MIDDLE, from + leg * 0.5);
                        lane.set_vector(END, from + leg);
                        lane[RADIUS] += lane[STRIDE].abs() * 0.5;
                    },
                );
                let foes = world.bodies(side.get().map_or(Team::Foe, |side| side.opponent()));
                let spheres = std::array::from_fn(|list| lanes.lists[MIDDLE + list].as_ref());
                lanes.active &= !foes.may_overlap(spheres, lanes.active);
            },
            #[inline(always)]
            move |(), me, lane| {
                let position = Some(lane.vector(END)).filter(|&end| world.is_in_field(end))?;
                Some(Stride { position, heading: me.heading, moving: me.moving })
            },
        );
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
