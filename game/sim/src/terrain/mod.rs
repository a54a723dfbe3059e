//! What does not move in a level, as rules ask about it. It is read from the scene at the start.

mod navigation;
mod walls;

pub use crate::space::Circle;

use crate::{
    prelude::*,
    space::{Plane, Team},
};
use navigation::{Navigation, Obstacle};
use std::{f32::consts::TAU, sync::OnceLock};
use walls::Walls;

/// Half the side of the ground that can be navigated in a level with no edge, in metres.
const OPEN_GROUND: f32 = 1000.0;
/// Metres above the feet along which a line of sight runs.
const EYE_LEVEL: f32 = 1.2;

/// Walls, safe zones and the ways round them. In a level with none, every way is straight.
#[derive(Debug, Default)]
pub struct Terrain {
    /// The safe zones.
    pub safe_zones: Vec<Circle>,
    plane: Plane,
    field: Option<Vec2>,
    walls: Walls,
    /// The walls, and then the safe zones.
    obstacles: Vec<Obstacle>,
    wall_count: usize,
    /// For each side, baked when it first asks the way.
    meshes: [OnceLock<Navigation>; 2],
}

impl Terrain {
    /// Reads the walls of a scene.
    pub fn of(graph: &Graph, plane: Plane, field: Option<Vec2>, safe_zones: Vec<Circle>) -> Self {
        let walls = if plane == Plane::Ground { Walls::of(graph) } else { Walls::default() };
        let obstacle = |points: Vec<Vec3>| {
            Obstacle::around(points.into_iter().map(|point| plane.flatten(point)))
        };
        let mut obstacles: Vec<_> = walls.outlines().filter_map(obstacle).collect();
        let wall_count = obstacles.len();
        // The corners stand far enough out for the sides to clear the circle.
        let corner = |zone: &Circle, index| {
            zone.centre + plane.direction(index as f32 * TAU / 16.0) * zone.radius * 1.02
        };
        obstacles.extend(
            safe_zones
                .iter()
                .filter_map(|zone| obstacle((0..16).map(|index| corner(zone, index)).collect())),
        );
        Self { safe_zones, plane, field, walls, obstacles, wall_count, meshes: Default::default() }
    }

    /// Whether a point is in a safe zone.
    pub fn is_safe(&self, point: Vec3) -> bool {
        self.safe_zones
            .iter()
            .any(|zone| self.plane.flatten(point - zone.centre).norm() <= zone.radius)
    }

    /// Metres along a unit direction to the first wall or the ground, if either is that near.
    #[inline]
    pub fn first_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<f32> {
        let sinks = self.plane == Plane::Ground && direction.y < 0.0;
        let ground =
            Some((from.y / -direction.y).max(0.0)).filter(|&distance| sinks && distance <= length);
        self.walls.first_along(from, direction, ground.unwrap_or(length)).or(ground)
    }

    /// Whether no wall stands between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let direction = (to - from).try_normalize(1e-6);
        direction.is_none_or(|direction| {
            self.walls.first_along(from, direction, (to - from).norm()).is_none()
        })
    }

    /// Whether two who stand at these points can see each other.
    pub fn in_sight(&self, one: Vec3, other: Vec3) -> bool {
        self.is_clear(one + Vec3::y() * EYE_LEVEL, other + Vec3::y() * EYE_LEVEL)
    }

    /// Moves an upright body as far as the walls let it. Returns its feet, and whether it stands.
    pub fn slide(&self, feet: Vec3, radius: f32, height: f32, by: Vec3) -> (Vec3, bool) {
        self.walls.slide(feet, radius.max(0.05), height, by)
    }

    /// The nearest place where an enemy is clear of walls, safe zones and the field's edge.
    pub fn keep_clear(&self, at: Vec3, radius: f32) -> Vec3 {
        let from = self.plane.flatten(at);
        let to = self.obstacles.iter().fold(from, |at, obstacle| obstacle.push_out(at, radius));
        at + self.plane.lift(self.field.map_or(to, |half| to.inf(&half).sup(&-half)) - from)
    }

    /// Whether an enemy could be put at a point.
    pub fn is_walkable(&self, at: Vec3) -> bool {
        self.keep_clear(at, 1.0) == at
    }

    /// The corners of the shortest way, the last first. None if there is no way. Enemies go round
    /// the safe zones.
    pub fn path(&self, team: Team, from: Vec3, to: Vec3) -> Option<Vec<Vec2>> {
        let [from, to] = [from, to].map(|end| self.plane.flatten(end));
        self.mesh(team).map_or(Some(vec![to]), |mesh| mesh.path(from, to))
    }

    /// The edges of the enemies' navigation mesh.
    pub fn mesh_edges(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.mesh(Team::Foe)
            .into_iter()
            .flat_map(Navigation::edges)
            .map(|edge| edge.map(|end| self.plane.lift(end)))
    }

    fn mesh(&self, team: Team) -> Option<&Navigation> {
        let obstacles = if team == Team::Foe {
            &self.obstacles[..]
        } else {
            &self.obstacles[..self.wall_count]
        };
        let bake = || Navigation::bake(self.field.unwrap_or(Vec2::repeat(OPEN_GROUND)), obstacles);
        (!obstacles.is_empty()).then(|| self.meshes[team as usize].get_or_init(bake))
    }
}
