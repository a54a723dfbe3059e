//! A navigation mesh round some obstacles, baked and searched by `polyanya`.

use crate::prelude::*;
use geo::{
    BoundingRect, Closest, ClosestPoint, Contains, ConvexHull, MultiPoint, Point, Polygon, Rect,
};
use polyanya::{Mesh, Triangulation};

/// Metres that paths keep from obstacles.
const CLEARANCE: f32 = 0.6;
/// A point up to this many steps of this many metres off the mesh is taken to be on it.
const SEARCH_STEPS: u32 = 12;
const SEARCH_STEP: f32 = 0.2;

/// Metres from the origin at which obstacles are cut off; the geometry overflows on huge ones.
const FARTHEST: f32 = 10_000.0;

/// A convex patch of ground that cannot be walked on.
#[derive(Clone, Debug)]
pub struct Obstacle {
    outline: Polygon<f32>,
    bounds: Rect<f32>,
}

impl Obstacle {
    pub fn around(points: impl Iterator<Item = Vec2>) -> Option<Self> {
        let outline = points
            .filter(|point| !point.x.is_nan() && !point.y.is_nan())
            .map(|point| point.map(|metres| metres.clamp(-FARTHEST, FARTHEST)))
            .map(|point| Point::new(point.x, point.y))
            .collect::<MultiPoint<f32>>()
            .convex_hull();
        let bounds = outline.bounding_rect().filter(|_| outline.exterior().0.len() > 3)?;
        Some(Self { outline, bounds })
    }

    /// The same, grown by an octagon. `polyanya` can do that, but with the system's own sines.
    fn with_clearance(&self) -> Option<Self> {
        let side = CLEARANCE * (std::f32::consts::SQRT_2 - 1.0);
        let steps = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|(x, y)| [Vec2::new(x * CLEARANCE, y * side), Vec2::new(x * side, y * CLEARANCE)]);
        let corners = self.outline.exterior().coords().map(|at| Vec2::new(at.x, at.y));
        Self::around(corners.flat_map(|at| steps.into_iter().flatten().map(move |step| at + step)))
    }

    /// The nearest place to `at` where a circle does not overlap it.
    pub fn push_out(&self, at: Vec2, radius: f32) -> Vec2 {
        let (low, high, point) = (self.bounds.min(), self.bounds.max(), Point::new(at.x, at.y));
        if at.x < low.x - radius
            || at.x > high.x + radius
            || at.y < low.y - radius
            || at.y > high.y + radius
        {
            return at;
        }
        let Closest::SinglePoint(edge) = self.outline.exterior().closest_point(&point) else {
            return at;
        };
        let edge = Vec2::new(edge.x(), edge.y());
        match (self.outline.contains(&point), (at - edge).try_normalize(0.0)) {
            (true, Some(inwards)) => edge - inwards * radius,
            (false, Some(outwards)) if (at - edge).norm() < radius => edge + outwards * radius,
            _ => at,
        }
    }
}

#[derive(Debug)]
pub struct Navigation(Mesh);

fn theirs(point: Vec2) -> glam::Vec2 {
    glam::vec2(point.x, point.y)
}

impl Navigation {
    /// Bakes the ground within `half` of the origin.
    pub fn bake(half: Vec2, obstacles: &[Obstacle]) -> Self {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let mut ground = Triangulation::from_outer_edges(
            &corners.map(|(x, y)| glam::vec2(half.x * x, half.y * y)),
        );
        for obstacle in obstacles.iter().filter_map(Obstacle::with_clearance) {
            ground.add_obstacle(
                obstacle.outline.exterior().coords().skip(1).map(|at| glam::vec2(at.x, at.y)),
            );
        }
        let mut mesh = ground.as_navmesh();
        mesh.set_search_delta(SEARCH_STEP).set_search_steps(SEARCH_STEPS).bake();
        Self(mesh)
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.0.layers.iter().flat_map(|layer| {
            let corner =
                |index: &u32| Vec2::from(layer.vertices[*index as usize].coords.to_array());
            let rings = layer.polygons.iter().map(|polygon| &polygon.vertices);
            rings.flat_map(move |ring| {
                ring.iter()
                    .zip(ring.iter().cycle().skip(1))
                    .map(move |(a, b)| [corner(a), corner(b)])
            })
        })
    }

    /// The corners of the shortest way, the last first. None if there is no way.
    pub fn path(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let [from, to] = [from, to].map(|end| self.0.get_closest_point(theirs(end)));
        let path = self.0.path(from?, to?)?;
        Some(path.path.into_iter().rev().map(|corner| Vec2::new(corner.x, corner.y)).collect())
    }
}
