//! Finds the floors of one tile, with `rerecast`.

use super::{
    GroundLimits,
    cells::{Block, CELLS, Index, Layer, NO_FLOOR, RISE, SIDE},
    walls::Walls,
};
use crate::{prelude::*, space::Plane};
use rapier3d::{
    math::Vector,
    parry::{bounding_volume::Aabb, shape::TypedShape},
    prelude::Collider,
};
use rerecast::{Aabb3d, AreaType, HeightfieldBuilder};

/// The height of y = 0, in units of a voxel. Round heights lie in the middle of one.
const ZERO: i32 = 32_000;
const BOTTOM: f32 = (-ZERO as f32 - 0.5) * RISE;
/// Metres by which a shape is shrunk, so that a wall along a cell's edge takes only its own side.
const SHRUNK: f32 = 0.002;
/// Metres from the origin at which corners are cut off; the arithmetic fails on huge ones.
const FARTHEST: f32 = 100_000.0;

/// The heights that can be stood on in each cell, lowest first. None if no wall is there.
pub(super) fn floors_of(
    tile: Index,
    cell: f32,
    plane: Plane,
    limits: &GroundLimits,
    walls: &Walls,
) -> Option<Vec<Layer>> {
    let Block { low, high } = Block::of_tile(tile);
    let corner = |index: Index, y| Vector::new(index[0] as f32 * cell, y, index[1] as f32 * cell);
    let bounds = Aabb::new(corner(low, BOTTOM), corner(high, -BOTTOM));
    let shapes: Vec<_> = walls.near(&bounds).collect();
    let mut triangles: Vec<_> = shapes.iter().flat_map(|it| triangles_of(it, &bounds)).collect();
    if triangles.is_empty() {
        return None;
    }
    if limits.flat_floor {
        let side = 2.0 * (bounds.maxs.x - bounds.mins.x) + 3.0;
        let first = corner(low, 0.0) - Vector::new(1.0, 0.0, 1.0);
        triangles.push([first, first + Vector::X * side, first + Vector::Z * side]);
    }
    // Where two meet in a voxel, the later one says whether it can be stood on.
    triangles.sort_by(|a, b| {
        let top = |corners: &[Vector; 3]| corners[0].y.max(corners[1].y).max(corners[2].y);
        top(a).total_cmp(&top(b))
    });

    let aabb = Aabb3d { min: bounds.mins.to_array().into(), max: bounds.maxs.to_array().into() };
    let mut voxels =
        HeightfieldBuilder { aabb, cell_size: cell, cell_height: RISE }.build().ok()?;
    let (step, level) = (limits.step_units() as u16, maths::cos((limits.slope + 0.5).to_radians()));
    for corners @ [a, b, c] in triangles {
        // Either side counts, since a mirrored model has its faces inside out.
        let is_level = (b - a).cross(c - a).normalize_or_zero().y.abs() >= level;
        let area = if is_level { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
        // It refuses only a triangle with no area.
        _ = voxels.rasterize_triangle(corners.map(|it| it.to_array().into()), area, step);
    }
    voxels.filter_low_hanging_walkable_obstacles(step);
    voxels.filter_walkable_low_height_spans((limits.headroom / RISE) as u16 - 2);

    let convex: Vec<_> = shapes.iter().filter(|it| it.shape().is_convex()).collect();
    let convex: Vec<_> = convex.into_iter().map(|it| (it.compute_aabb(), it)).collect();
    let (mut layers, mut covered) = (Vec::<Layer>::new(), Vec::<(i32, bool)>::new());
    for (place, index) in Block::of_tile(tile).each().enumerate() {
        let first = voxels.span_at((place % SIDE as usize) as u16, (place / SIDE as usize) as u16);
        let spans = std::iter::successors(first, |span| Some(voxels.span(span.next?)));
        let heights = spans
            .filter(|it| it.area.is_walkable())
            .map(|it| (i32::from(it.max) - 1 - ZERO, it.next.is_some()));
        // Voxels are only the skin of a shape.
        let to_the_left = std::mem::take(&mut covered);
        let is_open = |&(height, has_a_roof): &(i32, bool)| {
            let point = corner(index, height as f32 * RISE + limits.step)
                + Vector::new(cell, 0.1, cell) / 2.0;
            let holds = |(bounds, it): &(Aabb, &&Collider)| {
                bounds.contains_local_point(point)
                    && it.shape().contains_point(it.position(), point)
            };
            let counts = if plane == Plane::Screen {
                height == 0
            } else {
                height >= 0 || !limits.flat_floor
            };
            let is_free = counts && !convex.iter().any(holds);
            if is_free && has_a_roof {
                // With no wall in between, it is as enclosed as the last cell.
                let known = to_the_left.iter().find(|it| it.0 == height && index[0] != low[0]);
                let is_enclosed =
                    known.map_or_else(|| walls.encloses(point.to_array().into()), |it| it.1);
                covered.push((height, is_enclosed));
                return !is_enclosed;
            }
            is_free
        };
        for (layer, (height, _)) in heights.filter(is_open).enumerate() {
            if layer == layers.len() {
                layers.push([NO_FLOOR; CELLS]);
            }
            layers[layer][place] = height as i16;
        }
    }
    Some(layers)
}

impl GroundLimits {
    /// The highest step, in units of a height. Rounding may have added one.
    pub(super) fn step_units(&self) -> i32 {
        (self.step / RISE).ceil() as i32
    }
}

/// Those of a shape that may lie within some bounds.
fn triangles_of(shape: &Collider, bounds: &Aabb) -> Vec<[Vector; 3]> {
    let around = |radius: f32| (radius.sqrt() * 24.0).clamp(12.0, 256.0) as u32;
    let (points, triangles) = match shape.shape().as_typed_shape() {
        TypedShape::Cuboid(it) => it.to_trimesh(),
        TypedShape::Ball(it) => it.to_trimesh(around(it.radius), around(it.radius) / 2),
        TypedShape::Capsule(it) => it.to_trimesh(around(it.radius), around(it.radius) / 4),
        TypedShape::Cylinder(it) => it.to_trimesh(around(it.radius)),
        TypedShape::Cone(it) => it.to_trimesh(around(it.radius)),
        TypedShape::ConvexPolyhedron(it) => it.to_trimesh(),
        TypedShape::TriMesh(it) => {
            let own = bounds.transform_by(&shape.position().inverse());
            let near = it.bvh().intersect_aabb(&own).map(|index| it.triangle(index));
            let points: Vec<_> = near.flat_map(|it| [it.a, it.b, it.c]).collect();
            let triangles = (0..points.len() as u32 / 3).map(|it| [3 * it, 3 * it + 1, 3 * it + 2]);
            let triangles = triangles.collect();
            (points, triangles)
        }
        _ => return Vec::new(),
    };
    let whole = shape.compute_aabb();
    let inset = (whole.half_extents()).min(Vector::new(SHRUNK, 0.0, SHRUNK));
    let place = |index: u32| {
        let point = shape.position().transform_point(points[index as usize]);
        let point = point.max(whole.mins + inset).min(whole.maxs - inset);
        point.clamp(Vector::splat(-FARTHEST), Vector::splat(FARTHEST))
    };
    triangles.into_iter().map(|corners| corners.map(place)).collect()
}
