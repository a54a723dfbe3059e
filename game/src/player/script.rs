//! The `Player` script.

use super::Mana;
use crate::{
    actor::{Gauge, Plane, Role},
    prelude::*,
    reaction::Motion,
    sim::terrain::{Slide, Walker},
    stats::Stat,
};

rule! {
    /// Walks and aims as the input says. Weapons go on this node or below it.
    Player = "74a9c3e5-d162-4b8f-9a47-3c5e81f6b2d9" {
        /// Metres a second.
        #[reflect(min_value = 0.0, step = 0.5)]
        speed: f32 = 3.0,
        /// Metres a second with the key for running. With 0 they cannot run.
        #[reflect(min_value = 0.0, step = 0.5)]
        run_speed: f32 = 0.0,
        /// 3D: metres that a jump lifts them. With 0 they cannot jump.
        #[reflect(min_value = 0.0, step = 0.1)]
        jump_height: f32 = 0.0,
        /// Damage of their shots, unless a volley sets its own. With 0 it is the bullet's.
        #[reflect(min_value = 0.0)]
        power: f32 = 0.0,
        /// Where they may walk.
        roam: Roam = Roam::Anywhere,
        /// What turns them.
        aim: Aim = Aim::Walk,
        /// Degrees a second at which the arrow keys turn their aim.
        #[reflect(min_value = 0.0, step = 10.0)]
        turn_speed: f32 = 50.0,
        /// The size of the mana bar. With 0 there is none.
        #[reflect(min_value = 0.0)]
        mana: f32 = 0.0,
        /// Mana that comes back each second.
        #[reflect(min_value = 0.0, step = 0.1)]
        mana_regained: f32 = 0.0,
        /// Experience for the first level-up.
        #[reflect(min_value = 1.0)]
        first_level_up: u32 = 5,
        /// How much more each later level-up takes.
        level_up_step: u32 = 5,
    }
    state {
        /// Metres a second.
        rise: f32,
        is_grounded: bool,
/// Where they last stood.
footing: Option<Vec3>,
    }
}

/// Metres a second per second. More than Earth's, so that a jump feels brisk.
const GRAVITY: f32 = 20.0;

choice! {
    /// Where the player may walk.
    Roam = "1b57e9a4-86c3-4d21-b7f8-5a94d2c63e17" {
        /// Without limit.
        #[default]
        Anywhere,
        /// Within the level's field.
        Field,
        /// Only up and down the screen.
        Rail {
            /// The lowest y, in metres.
            low: f32,
            /// The highest y, in metres.
            high: f32,
        },
    }
}

choice! {
    /// What turns the player.
    Aim = "8e43b6f1-5a97-4c3d-a2e6-d71c95b48f23" {
        /// They face the way that they last walked.
        #[default]
        Walk,
        /// The pointer, or the arrow keys.
        Pointer,
        /// Nothing: they face the way that their node does.
        Fixed,
        /// 3D: they face the way that the camera looks.
        Look,
    }
}

/// A player who has no way to aim up or down has this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimsLevel;

impl Component for AimsLevel {
    const IS_PUBLIC: bool = false;
}

impl Rule for Player {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Player;
        actor.team = Team::Friend;
        actor.set(Mana(Gauge::full(*self.mana)));
        actor.power = Some(*self.power).filter(|&power| power > 0.0);
        if *self.aim != Aim::Look {
            actor.set(AimsLevel);
        }
        if actor.health.is_none() {
            actor.radius = 0.5;
        }
    }

    fn batching(&self) -> Batching {
        Batching::No("a Player needs a node")
    }

    fn step(&mut self, step: &mut Step) {
        let (me, world) = (&mut *step.me, step.world);
        let (input, plane) = (&world.input, world.plane);
        me.moving = false;
        if !me.is_alive() {
            return;
        }
        Mana::add(me, *self.mana_regained * DT);

        let by_pointer = *self.aim == Aim::Pointer;
        let wish = (input.movement + if by_pointer { Vec2::zeros() } else { input.steer })
            .cap_magnitude(1.0);
        let from = plane.flatten(me.position);
        let speed = if input.run { self.speed.max(*self.run_speed) } else { *self.speed };
        let dash = plane.flatten(Motion::stride(me, world).unwrap_or_default());
        let to =
            self.confine(from, from + wish * (Stat::Speed.of(me, speed, world) * DT) + dash, world);
        match plane {
            Plane::Screen if world.terrain.has_walls() => {
                me.position = world.terrain.slide(&me.body(), plane.lift(to - from), false).feet
            }
            Plane::Screen => me.position += plane.lift(to - from),
            Plane::Ground => self.walk_among_walls(plane.lift(to - from), me, world),
        }
        me.moving = to != from;

        let facing = match (*self.aim, input.aim) {
            (Aim::Walk, _) => plane.lift(wish),
            (Aim::Pointer, Some(point)) => point - me.position,
            (Aim::Pointer, None) => {
                let towards = plane.flatten(me.heading).perp(&input.steer).clamp(-1.0, 1.0);
                plane.turn(me.heading, towards * self.turn_speed.to_radians() * DT)
            }
            (Aim::Fixed, _) => me.heading,
            (Aim::Look, _) => input.look.unwrap_or(me.heading),
        };
        me.heading = facing.try_normalize(1e-6).unwrap_or(me.heading);
    }
}

impl Player {
    fn walk_among_walls(&mut self, stride: Vec3, me: &mut Actor, world: &World) {
        if self.is_grounded {
            self.rise = if world.input.jump {
                (2.0 * GRAVITY * self.jump_height.max(0.0)).sqrt()
            } else {
                0.0
            };
        }
        let lift = (self.rise - GRAVITY * DT / 2.0) * DT;
        self.rise -= GRAVITY * DT;
        let stood = self.is_grounded && lift <= 0.0;
        let Slide { feet, stands } =
            world.terrain.slide(&me.body(), stride + Vec3::y() * lift, stood);
        if lift > 0.0 && feet.y - me.position.y < lift / 2.0 {
            // A ceiling ends the jump.
            self.rise = 0.0;
        }
        (me.position, self.is_grounded) = (feet, stands && lift <= 0.0);
        let footing = self.footing.get_or_insert(feet);
        if self.is_grounded {
            *footing = feet;
        } else if self.rise < -GRAVITY && world.terrain.is_in_the_abyss(feet) {
            me.position =
                world.terrain.nearest_floor(Walker::of(me.radius), *footing).unwrap_or(*footing);
            self.rise = 0.0;
        }
    }

    /// The nearest place to `to` that they may walk to from `from`.
    pub fn confine(&self, from: Vec2, to: Vec2, world: &World) -> Vec2 {
        match (*self.roam, world.field) {
            (Roam::Rail { low, high }, _) => Vec2::new(from.x, to.y.min(high).max(low)),
            (Roam::Field, Some(half)) => {
                let inner = half.add_scalar(-0.7);
                to.inf(&inner).sup(&-inner)
            }
            _ => to,
        }
    }
}
