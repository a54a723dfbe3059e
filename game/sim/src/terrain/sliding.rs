//! Moves a body, such as the player's, along the walls' own shapes.

use super::{Terrain, Walker, walls::vector};
use crate::{grid::Body, prelude::*, space::Plane};
use rapier3d::{
    control::{CharacterLength, KinematicCharacterController},
    math::Pose,
    parry::{query::ShapeCastOptions, shape::Capsule},
    prelude::QueryFilter,
};

/// Metres that a body keeps from a wall.
const SKIN: f32 = 0.02;

/// Where an upright body has come to.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    /// The place of its feet.
    pub feet: Vec3,
    /// Whether it is on a floor.
    pub stands: bool,
}

/// What a body comes down on.
struct Support {
    /// Where its feet are then.
    feet: Vec3,
    /// The height of the point that it touches. On the edge of a step, that is above its feet.
    height: f32,
    is_level: bool,
}

/// All is upright here.
struct Mover<'a> {
    terrain: &'a Terrain,
    body: Capsule,
}

impl Terrain {
    /// Moves an upright body as far as the walls let it. One that `stood` takes steps up and down.
    /// One that a wall has closed on is put beside that.
    pub fn slide(&self, body: &Body, by: Vec3, stood: bool) -> Slide {
        let (plane, radius) = (self.settings.plane, body.radius.max(0.05));
        let (lift, length) = if plane == Plane::Screen {
            (0.0, 0.0)
        } else {
            (radius, (body.rise - radius).max(0.0))
        };
        let capsule = |radius| {
            Capsule::new(vector(Vec3::y() * lift), vector(Vec3::y() * (lift + length)), radius)
        };
        let is_stuck = self.has_walls()
            && (self.walls.meets(plane.upright(body.position), &capsule(radius / 2.0))
                || (plane == Plane::Ground
                    && self.walls.encloses(body.position + Vec3::y() * radius)));
        let freed =
            is_stuck.then(|| self.nearest_floor(Walker::of(radius), body.position)).flatten();

        let (from, by) = (plane.upright(freed.unwrap_or(body.position)), plane.upright(by));
        let mover = Mover { terrain: self, body: capsule(radius) };
        match plane {
            Plane::Screen => Slide { feet: plane.laid(mover.glide(from, by)), stands: true },
            Plane::Ground => stood
                .then(|| mover.stride(from, by))
                .flatten()
                .unwrap_or_else(|| mover.fly(from, by)),
        }
    }
}

impl Mover<'_> {
    /// Along whatever it meets.
    fn glide(&self, from: Vec3, by: Vec3) -> Vec3 {
        let slope = (self.terrain.floors.limits.slope + 1.0).to_radians();
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(SKIN),
            snap_to_ground: None,
            max_slope_climb_angle: slope,
            min_slope_slide_angle: slope,
            ..Default::default()
        };
        let (walls, start) =
            (self.terrain.walls.queries(QueryFilter::new()), Pose::from_translation(vector(from)));
        from + Vec3::from(
            controller
                .move_shape(DT, &walls, &self.body, &start, vector(by), |_| {})
                .translation
                .to_array(),
        )
    }

    fn fly(&self, from: Vec3, by: Vec3) -> Slide {
        let has_a_floor = self.terrain.floors.limits.flat_floor;
        let mut feet = self
            .glide(from, Vec3::new(by.x, if has_a_floor { by.y.max(-from.y) } else { by.y }, by.z));
        feet.y = if has_a_floor { feet.y.max(0.0) } else { feet.y };
        // One that is wedged between two steep slopes must be able to jump out.
        let is_wedged = by.y < -0.05 && from.y - feet.y < 0.001;
        let support = self.support(feet, if feet.y < from.y + by.y + 0.001 { 0.0 } else { SKIN });
        Slide { feet, stands: is_wedged || support.is_some_and(|it| it.is_level) }
    }

    /// Up by a step, across, and down again. Rapier's own steps catch on short treads. None if that
    /// leads up too far or too steeply.
    fn stride(&self, from: Vec3, by: Vec3) -> Option<Slide> {
        let step = self.terrain.floors.limits.step;
        let lift = self.cast(from, Vec3::y(), step).map_or(step, |(free, _)| free);
        let above = self.glide(from + Vec3::y() * lift, Vec3::new(by.x, 0.0, by.z));
        let Some(next) = self.support(above, lift + step) else {
            return Some(Slide { feet: above - Vec3::y() * lift, stands: false });
        };
        let last = self.support(from, SKIN).map_or(from.y, |it| it.height);
        (next.is_level && next.height <= last + step + SKIN)
            .then_some(Slide { feet: next.feet, stands: true })
    }

    /// Metres that it goes along a unit direction before it touches a wall, and the point that it touches.
    fn cast(&self, from: Vec3, way: Vec3, length: f32) -> Option<(f32, Vec3)> {
        let options = ShapeCastOptions {
            target_distance: SKIN,
            stop_at_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(length)
        };
        let (walls, start) =
            (self.terrain.walls.queries(QueryFilter::new()), Pose::from_translation(vector(from)));
        let (_, hit) = walls.cast_shape(&start, vector(way), &self.body, options)?;
        Some((hit.time_of_impact, hit.witness1.to_array().into()))
    }

    fn support(&self, from: Vec3, depth: f32) -> Option<Support> {
        let (Terrain { walls, floors, .. }, down) = (self.terrain, -Vec3::y());
        let floor = (floors.limits.flat_floor && from.y <= depth).then_some(from.y);
        let Some((fall, point)) = self.cast(from, down, floor.unwrap_or(depth).max(0.0) + 1e-3)
        else {
            return floor.map(|_| Support {
                feet: Vec3::new(from.x, 0.0, from.z),
                height: 0.0,
                is_level: true,
            });
        };
        // The slope that counts is the surface's just past the point, which may be on an edge.
        let past = Vec3::new(point.x - from.x, 0.0, point.z - from.z).cap_magnitude(SKIN);
        let surface = walls.ray(point + past - down * 0.1, down, 0.2, &[]);
        let level = maths::cos((floors.limits.slope + 1.0).to_radians());
        let is_level = surface.is_none_or(|it| it.normal.y.abs() >= level);
        Some(Support { feet: from + down * fall, height: point.y, is_level })
    }
}
