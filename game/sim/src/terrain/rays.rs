//! What rules ask of the walls' own shapes: rays, sight and room.

use super::{Impact, Terrain, walls::vector};
use crate::{grid::Body, pool::ActorId, prelude::*, space::Plane};
use rapier3d::parry::shape::Cuboid;

/// Metres above the feet along which a line of sight runs.
const EYE_LEVEL: f32 = 1.2;
/// Metres below the lowest wall at which a body has fallen out of the level.
const ABYSS: f32 = 20.0;

impl Terrain {
    /// Whether anything is solid, besides the flat floor.
    #[inline]
    pub fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    /// How many solid shapes there are.
    pub fn wall_count(&self) -> usize {
        self.walls.all().len()
    }

    /// Metres along a unit direction to the flat floor.
    #[inline(always)]
    fn floor_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<f32> {
        let sinks = self.settings.plane == Plane::Ground
            && direction.y < 0.0
            && self.floors.limits.flat_floor;
        sinks.then(|| (from.y / -direction.y).max(0.0)).filter(|&distance| distance <= length)
    }

    /// The first wall or floor along a unit direction, if one is that near. It passes those that are
    /// part of one actor.
    #[inline(always)]
    pub fn ray(&self, from: Vec3, direction: Vec3, length: f32, passes: ActorId) -> Option<Impact> {
        let (plane, floor) = (self.settings.plane, self.floor_along(from, direction, length));
        if self.has_walls()
            && let Some(wall) = self.walls.ray(
                plane.upright(from),
                plane.upright(direction),
                floor.unwrap_or(length),
                &[passes],
            )
        {
            return Some(Impact { normal: plane.laid(wall.normal), ..wall });
        }
        floor.map(|distance| Impact {
            distance,
            normal: Vec3::y(),
            actor: ActorId::default(),
            node: Handle::NONE,
        })
    }

    /// Metres along a unit direction to the first wall or floor, if either is that near.
    #[inline]
    pub fn first_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<f32> {
        self.ray(from, direction, length, ActorId::default()).map(|impact| impact.distance)
    }

    /// The same for a ball: the metres that its centre goes.
    pub fn sweep(&self, from: Vec3, direction: Vec3, length: f32, radius: f32) -> Option<f32> {
        let (plane, floor) =
            (self.settings.plane, self.floor_along(from - Vec3::y() * radius, direction, length));
        self.walls
            .sweep(plane.upright(from), plane.upright(direction), floor.unwrap_or(length), radius)
            .or(floor)
    }

    /// Whether no wall stands between two points.
    #[inline]
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.is_clear_but_for(from, to, &[])
    }

    /// The same, not counting the walls that are part of some actors.
    #[inline]
    pub fn is_clear_but_for(&self, from: Vec3, to: Vec3, actors: &[ActorId]) -> bool {
        let plane = self.settings.plane;
        !self.has_walls() || self.walls.is_clear(plane.upright(from), plane.upright(to), actors)
    }

    /// Whether two who stand at these points can see each other.
    pub fn in_sight(&self, one: Vec3, other: Vec3) -> bool {
        let eyes = self.settings.plane.up() * EYE_LEVEL;
        self.is_clear(one + eyes, other + eyes)
    }

    /// Whether an actor at a point has a clear line to the middle or the top of a body.
    #[inline]
    pub fn exposes(&self, body: &Body, to: ActorId, at: Vec3) -> bool {
        !self.has_walls() || {
            let up = self.settings.plane.up();
            let heights = [0.5, 0.9].map(|share| share * (body.rise + body.radius).max(0.2));
            let tried = if self.settings.plane == Plane::Screen { 1 } else { 2 };
            heights[..tried]
                .iter()
                .any(|&it| self.is_clear_but_for(at, body.position + up * it, &[to, body.id]))
        }
    }

    /// Whether one body can see and strike another.
    #[inline]
    pub fn sees(&self, one: &Body, other: &Body) -> bool {
        let eyes = self.settings.plane.up() * (0.8 * (one.rise + one.radius)).max(0.2);
        self.exposes(other, one.id, one.position + eyes)
    }

    /// The point at an offset from another, or just short of the first wall on the way there.
    pub fn beside(&self, point: Vec3, offset: Vec3) -> Vec3 {
        let way = offset.try_normalize(1e-6).filter(|_| self.has_walls());
        let knee = point + self.settings.plane.up() * (self.floors.limits.step + 0.05);
        // One that it starts in is what it comes out of.
        let wall =
            way.and_then(|way| self.first_along(knee, way, offset.norm())).filter(|&it| it > 0.0);
        point + wall.map_or(offset, |wall| offset.cap_magnitude((wall - 0.2).max(0.0)))
    }

    /// Where something that is let go at a point comes to lie. With no floor below, it stays.
    pub fn floor_below(&self, point: Vec3) -> Vec3 {
        let up = self.settings.plane.up();
        let fall = (up != Vec3::zeros()).then(|| self.first_along(point + up * 0.1, -up, 1000.0));
        fall.flatten().map_or(point, |fall| point + up * 0.1 - up * fall)
    }

    /// Whether no wall stands on a square with this side, round a point of the floor.
    pub fn has_room(&self, centre: Vec3, side: f32) -> bool {
        // A little less, so that it can stand beside its like.
        let (half, step) = ((side / 2.0 - 0.05).max(0.01), self.floors.limits.step);
        let above = self.settings.plane.upright(centre) + Vec3::y() * (step + 0.3);
        !self.walls.encloses(above)
            && !self.walls.meets(above, &Cuboid::new(vector(Vec3::new(half, 0.2, half))))
    }

    /// Whether a point is far below all that could be stood on.
    pub fn is_in_the_abyss(&self, point: Vec3) -> bool {
        point.y < 0.0 && self.walls.all().all(|wall| point.y < wall.compute_aabb().mins.y - ABYSS)
    }
}
