//! The paths that a bullet can take.

use super::{Body, Bullet};
use crate::{prelude::*, reaction::Chain, stats::Stat};
use fyrox::fxhash::FxHashMap;
use std::f32::consts::{FRAC_PI_2, TAU};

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
        /// From side to side.
        Wave {
            /// Metres either way.
            #[strum(default_with = "one")]
            #[reflect(step = 0.1)]
            width: f32,
            /// Metres from one crest to the next.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.1, step = 0.5)]
            length: f32,
        },
        /// Out, and back to its owner. It can hit each foe again on the way back.
        Return {
            /// Metres out.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
            distance: f32,
        },
        /// Over everything. It lands as far off as the pointer or the nearest foe, and hits only there.
        Lob {
            /// Metres at the top of its arc.
            #[strum(default_with = "one")]
            #[reflect(min_value = 0.0, step = 0.5)]
            height: f32,
        },
        /// A line from its owner that hits all along it, for its lifetime. Its picture is stretched.
        Beam {
            /// Metres, unless a wall is nearer.
            #[strum(default_with = "six")]
            #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
            length: f32,
        },
    }
}

// What the inspector starts those fields at.
fn one() -> f32 {
    1.0
}

fn six() -> f32 {
    6.0
}

/// One tick of a flight.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub from: Vec3,
    pub direction: Vec3,
    pub length: f32,
    /// Where the bullet is afterwards, if not at the leg's end.
    pub stands_at: Option<Vec3>,
    /// What it knocks its targets away from, if not along the leg.
    pub centre: Option<Vec3>,
    /// Whether a wall cuts it short.
    pub meets_walls: bool,
    /// Whether that ends the bullet, and whether the edge of the field does too.
    pub is_free: bool,
    pub may_leave: bool,
    pub can_hit: bool,
    pub is_last: bool,
}

impl Leg {
    /// With a negative stride it goes backwards.
    #[inline(always)]
    pub fn straight(me: &Actor, stride: f32) -> Self {
        let (direction, length) =
            if stride < 0.0 { (-me.heading, -stride) } else { (me.heading, stride) };
        Self {
            from: me.position,
            direction,
            length,
            stands_at: None,
            centre: None,
            meets_walls: true,
            is_free: true,
            may_leave: true,
            can_hit: true,
            is_last: false,
        }
    }

    fn to(me: &Actor, point: Vec3) -> Self {
        let offset = point - me.position;
        Self {
            direction: offset.try_normalize(1e-6).unwrap_or(me.heading),
            ..Self::straight(me, offset.norm())
        }
    }
}

/// What a bullet remembers.
#[derive(Clone, Debug, Default)]
pub(super) struct Course {
    /// The serial numbers of those that it has hit, and when.
    pub struck: FxHashMap<u64, Tick>,
    pub beam_length: Option<f32>,
    /// Where it started, and that as seen from its owner.
    origin: Vec3,
    muzzle: Vec3,
    /// Metres flown, and for a lob, metres to where it lands.
    flown: f32,
    lands_at: f32,
    /// 3D: metres by which a lob lands lower than it started.
    drop: f32,
    bounces: u32,
    /// When it last bounced. Its lifetime starts again then.
    bounced_at: Tick,
    is_returning: bool,
}

fn owner_of(step: &Step) -> Option<Body> {
    let player = step.world.player.as_ref().filter(|player| player.id == step.me.owner);
    player.map(Actor::body).or_else(|| step.world.body(step.me.owner))
}

impl Course {
    pub fn new(bullet: &Bullet, step: &Step) -> Self {
        let (me, world) = (&*step.me, step.world);
        let mut course = Self {
            struck: me
                .get::<Chain>()
                .into_iter()
                .flat_map(|chain| &chain.struck)
                .map(|&it| (it, world.tick))
                .collect(),
            origin: me.position,
            muzzle: owner_of(step).map_or(Vec3::zeros(), |owner| me.position - owner.position),
            ..Self::default()
        };
        if let Flight::Lob { .. } = *bullet.flight {
            let most =
                Stat::Range.of(me, me.speed.unwrap_or(*bullet.speed) * *bullet.lifetime, world);
            let is_players = world.player.as_ref().is_some_and(|player| player.id == me.owner);
            let is_ahead = |point: &Vec3| (point - me.position).normalize().dot(&me.heading) > 0.99;
            let pointer = world.input.aim.filter(|_| is_players).filter(is_ahead);
            let aim = pointer.or_else(|| Some(course.next_foe(most, step)?.position));
            course.lands_at =
                aim.map_or(most, |aim| world.plane.flatten(aim - me.position).norm().min(most));
            course.drop =
                aim.map_or(course.height(world), |aim| (me.position - aim).dot(&world.plane.up()));
        }
        course
    }

    /// The nearest that it has not hit.
    fn next_foe(&self, range: f32, step: &Step) -> Option<Body> {
        let is_new = |body: &Body| !self.struck.contains_key(&body.serial);
        let foes = step.world.bodies(step.me.team.opponent());
        foes.nearest_of(step.me.position, range, is_new).map(|(_, body)| body)
    }

    /// Turns to another foe. False if it may not, or there is none.
    pub fn bounce(&mut self, most: u32, sight: f32, step: &mut Step) -> bool {
        let Some(foe) = (self.bounces < most).then(|| self.next_foe(sight, step)).flatten() else {
            return false;
        };
        let plane = step.world.plane;
        step.me.heading = plane.direction(plane.angle(foe.position - step.me.position));
        // A lob starts a new arc.
        (self.origin, self.flown, self.lands_at) = (
            step.me.position + Vec3::y() * self.height(step.world),
            0.0,
            plane.flatten(foe.position - step.me.position).norm(),
        );
        self.drop = (self.origin - foe.position).dot(&plane.up());
        (self.bounces, self.bounced_at) = (self.bounces + 1, step.world.tick);
        true
    }

    /// Turns off a wall that it has met. False if it may not.
    pub fn glance(&mut self, most: u32, direction: Vec3, normal: Vec3, step: &mut Step) -> bool {
        let may = self.bounces < most && normal != Vec3::zeros();
        if may {
            step.me.heading = direction - normal * (2.0 * direction.dot(&normal));
            (self.bounces, self.bounced_at) = (self.bounces + 1, step.world.tick);
            self.struck.clear();
        }
        may
    }

    pub fn next_leg(&mut self, bullet: &Bullet, step: &mut Step) -> Leg {
        let (world, plane) = (step.world, step.world.plane);
        let base = step.me.speed.unwrap_or(*bullet.speed);
        let gained = *bullet.acceleration * world.seconds_since(step.me.born_at);
        let stride = Stat::Speed.of(step.me, (base + gained).max(base.min(0.0)), world) * DT;
        if *bullet.homing > 0.0
            && !self.is_returning
            && let Some(foe) = self.next_foe(*bullet.sight, step)
        {
            let most = bullet.homing.to_radians() * DT;
            step.me.heading = plane.steer(step.me.heading, foe.position - step.me.position, most);
        }

        let (owner, me) = (owner_of(step), &mut *step.me);
        let reach = base.abs() * *bullet.lifetime;
        let lifetime = *bullet.lifetime
            * if reach > 0.0 { Stat::Range.of(me, reach, world) / reach } else { 1.0 };
        let is_last = world.tick - me.born_at.max(self.bounced_at) >= ticks(lifetime);
        let before = self.flown;
        self.flown += stride;

        match (*bullet.flight, &world.player) {
            (Flight::Orbit { distance }, Some(player)) => {
                me.heading = plane.turn(me.heading, stride / distance.max(0.5));
                let (from, centre) =
                    (player.position + me.heading * distance, Some(player.position));
                Leg {
                    from,
                    centre,
                    meets_walls: false,
                    is_free: false,
                    is_last: world.tick - me.born_at >= ticks(*bullet.lifetime),
                    ..Leg::straight(me, 0.0)
                }
            }
            (Flight::Wave { width, length }, _) => {
                let swing = |flown: f32| width * maths::sin(TAU * flown / length.max(0.1));
                let aside = plane.turn(me.heading, FRAC_PI_2) * (swing(self.flown) - swing(before));
                Leg { is_last, ..Leg::to(me, me.position + me.heading * stride + aside) }
            }
            (Flight::Return { distance }, _) if before >= Stat::Range.of(me, distance, world) => {
                if !std::mem::replace(&mut self.is_returning, true) {
                    self.struck.clear();
                }
                let home = owner
                    .map_or(self.origin, |owner| owner.position + Vec3::y() * self.height(world));
                let back = Leg::to(me, home);
                me.heading = back.direction;
                Leg {
                    length: stride.min(back.length),
                    may_leave: false,
                    is_last: is_last || back.length <= stride,
                    ..back
                }
            }
            (Flight::Return { .. }, _) => {
                Leg { may_leave: false, is_last, ..Leg::straight(me, stride) }
            }
            (Flight::Lob { height }, _) => {
                let share =
                    if self.flown < self.lands_at { self.flown / self.lands_at } else { 1.0 };
                let ground = self.origin
                    + plane.direction(plane.angle(me.heading)) * (self.lands_at * share);
                let from =
                    ground + Vec3::y() * (4.0 * height * share * (1.0 - share) - self.drop * share);
                let has_landed = share == 1.0 || is_last;
                Leg {
                    from,
                    meets_walls: false,
                    is_free: false,
                    can_hit: has_landed,
                    is_last: has_landed,
                    ..Leg::straight(me, 0.0)
                }
            }
            (Flight::Beam { length }, _) => {
                let from = owner.map_or(self.origin, |owner| owner.position + self.muzzle);
                let length = Stat::Range.of(me, length, world);
                let wall = world
                    .terrain
                    .ray(from, me.heading, length, me.owner)
                    .filter(|_| !*bullet.over_walls);
                let shown = *self.beam_length.insert(wall.map_or(length, |wall| wall.distance));
                let is_last = world.tick - me.born_at >= ticks(*bullet.lifetime);
                Leg {
                    from,
                    stands_at: Some(from + me.heading * (shown / 2.0)),
                    is_free: false,
                    is_last,
                    ..Leg::straight(me, length)
                }
            }
            _ => Leg { is_last, ..Leg::straight(me, stride) },
        }
    }

    /// 3D: metres above its owner's feet at which it started.
    fn height(&self, world: &World) -> f32 {
        (self.muzzle - world.plane.lift(world.plane.flatten(self.muzzle))).y
    }
}
