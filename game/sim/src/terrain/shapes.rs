//! Reads solid nodes as Rapier shapes. A 2D shape becomes a low prism that stands on the ground.

use super::{Solid, walls::vector};
use crate::{prelude::*, space::Plane};
use fyrox::{
    core::algebra::{Matrix4, UnitQuaternion},
    scene::{
        collider::{Collider, ColliderShape},
        dim2::{
            self,
            collider::{Collider as Collider2d, ColliderShape as Shape2d},
            rectangle::Rectangle,
        },
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        rigidbody::{RigidBody, RigidBodyType},
        terrain::Terrain as HeightMap,
        tilemap::{TileCollider, TileMap},
    },
};
use rapier3d::{
    math::{Pose, Rotation, Vector},
    prelude::ColliderBuilder as Shape,
};

/// Metres by which a prism reaches above the ground and below it. No one fits under its top.
pub(super) const PRISM: f32 = 1.0;
/// Half the thickness, in metres, that a 2D segment is given.
const THIN: f32 = 0.02;

/// Whether a node is a wall or a floor while it is switched on.
pub fn is_solid(node: &Node, plane: Plane, graph: &Graph) -> bool {
    let parent = || graph.try_get_node(node.parent()).ok();
    let is_static = |kind| kind == RigidBodyType::Static;
    let has_collider = match plane {
        Plane::Ground => {
            node.cast::<Collider>().is_some_and(|it| !it.is_sensor())
                && parent()
                    .and_then(Node::cast::<RigidBody>)
                    .is_some_and(|it| is_static(it.body_type()))
        }
        Plane::Screen if node.cast::<TileMap>().is_some() => {
            graph.linear_iter().all(|other| tile_map_of(other) != node.handle())
        }
        Plane::Screen => {
            let body = || parent()?.cast::<dim2::rigidbody::RigidBody>();
            node.cast::<Collider2d>().is_some_and(|it| !it.is_sensor())
                && body().is_some_and(|it| is_static(it.body_type()))
        }
    };
    has_collider || is_solid_model(node, plane, graph)
}

/// Whether it is drawn, and the nearest Solid script on or above it is ticked.
fn is_solid_model(node: &Node, plane: Plane, graph: &Graph) -> bool {
    let is_drawn = match plane {
        Plane::Screen => node.cast::<Rectangle>().is_some(),
        Plane::Ground => node.cast::<Mesh>().is_some() || node.cast::<HeightMap>().is_some(),
    };
    let mut above = std::iter::successors(Some(node), |it| graph.try_get_node(it.parent()).ok());
    is_drawn && above.find_map(|it| it.try_get_script::<Solid>()).is_some_and(|it| *it.is_solid)
}

/// The one that a collider takes its shape from, if any.
pub(super) fn tile_map_of(node: &Node) -> Handle<Node> {
    match node.cast::<Collider2d>().map(Collider2d::shape) {
        Some(Shape2d::TileMap(it)) => it.tile_map.0,
        _ => Handle::NONE,
    }
}

/// Those of a solid node, after the whole scene has been moved by `shift`.
pub(super) fn shapes_of(node: &Node, plane: Plane, shift: Vec3, graph: &Graph) -> Vec<Shape> {
    let model = is_solid_model(node, plane, graph).then_some(node);
    let mut shapes = Vec::new();
    if plane == Plane::Ground {
        shapes.extend(node.cast().and_then(|it| collider(it, graph)));
        shapes.extend(model.and_then(|it| surface(corners(it))));
    } else {
        shapes.extend(node.cast().into_iter().flat_map(|it| flat_collider(it, graph)));
        shapes.extend(node.cast().into_iter().flat_map(|map| tiles(map, None)));
        shapes.extend(model.map(|it| square(&it.global_transform())));
    }
    for shape in &mut shapes {
        shape.position.translation += vector(plane.upright(shift));
    }
    shapes
}

fn collider(collider: &Collider, graph: &Graph) -> Option<Shape> {
    let corners_of = |source: Handle<Node>| graph.try_get_node(source).map_or(Vec::new(), corners);
    let shape = match collider.shape() {
        ColliderShape::Ball(ball) => Shape::ball(ball.radius),
        ColliderShape::Cylinder(it) => Shape::cylinder(it.half_height, it.radius),
        ColliderShape::Cone(it) => Shape::cone(it.half_height, it.radius),
        ColliderShape::Cuboid(it) => {
            Shape::cuboid(it.half_extents.x, it.half_extents.y, it.half_extents.z)
        }
        ColliderShape::Capsule(it) => {
            Shape::capsule_from_endpoints(vector(it.begin), vector(it.end), it.radius)
        }
        ColliderShape::Segment(it) => {
            Shape::capsule_from_endpoints(vector(it.begin), vector(it.end), THIN)
        }
        ColliderShape::Triangle(it) => surface([it.a, it.b, it.c].map(vector).into())?,
        ColliderShape::Polyhedron(it) => {
            return Some(corners_of(it.geometry_source.0))
                .filter(|corners| !corners.is_empty() && corners.iter().all(|it| it.is_finite()))
                .and_then(|corners| Shape::convex_hull(&corners));
        }
        ColliderShape::Heightfield(it) => return surface(corners_of(it.geometry_source.0)),
        ColliderShape::Trimesh(it) => {
            return surface(it.sources.iter().flat_map(|source| corners_of(source.0)).collect());
        }
    };
    // As in Fyrox, a node's scale does not change these shapes.
    let turn = UnitQuaternion::face_towards(&collider.look_vector(), &collider.up_vector());
    Some(shape.position(Pose::from_parts(
        vector(collider.global_position()),
        Rotation::from_array(turn.coords.into()),
    )))
}

/// One of triangles, each given by three corners.
fn surface(mut corners: Vec<Vector>) -> Option<Shape> {
    let whole = corners.as_chunks::<3>().0.iter().filter(|it| it.iter().all(|it| it.is_finite()));
    corners = whole.flatten().copied().collect();
    let triangles = (0..corners.len() as u32 / 3).map(|index| [0, 1, 2].map(|it| 3 * index + it));
    let triangles = triangles.collect();
    Shape::trimesh(corners, triangles).ok()
}

/// Three corners in the scene for each triangle of a mesh or a height map.
fn corners(node: &Node) -> Vec<Vector> {
    let mut corners = Vec::new();
    for surface in node.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
        let data = surface.data_ref().data_ref();
        let position = |index: &u32| {
            data.vertex_buffer.get(*index as usize)?.read_3_f32(VertexAttributeUsage::Position).ok()
        };
        corners
            .extend(data.geometry_buffer.iter().flat_map(|it| it.indices()).filter_map(position));
    }
    if let Some(map) = node.cast::<HeightMap>() {
        add_height_map(map, &mut corners);
    }
    let transform = node.global_transform();
    // A mirror turns its faces inside out.
    if transform.determinant() < 0.0 {
        corners.reverse();
    }
    corners.into_iter().map(|it| vector(transform.transform_point(&it.into()).coords)).collect()
}

fn add_height_map(map: &HeightMap, corners: &mut Vec<Vec3>) {
    let scale = map.height_grid_scale();
    for chunk in map.chunks_ref() {
        // A chunk's heights have a margin of one all round.
        let size = chunk.height_map_size().map(|side| side.saturating_sub(3) as i32);
        let first = chunk.grid_position().component_mul(&size);
        let cells = (0..size.y).flat_map(|z| (0..size.x).map(move |x| [x, z]));
        let is_ground = |cell: &[i32; 2]| {
            let mask = map.get_hole_mask([first.x + cell[0], first.y + cell[1]].into());
            !map.holes_enabled() || mask.is_none_or(|mask| mask >= 128)
        };
        let cells: Vec<_> = cells.filter(is_ground).collect();
        let heights = chunk.height_data();
        for [x, z] in cells {
            corners.extend([(0, 0), (0, 1), (1, 1), (1, 1), (1, 0), (0, 0)].map(
                |(across, along)| {
                    let (x, z) = (x + across, z + along);
                    let height = heights.get([x, z].into()).unwrap_or_default();
                    chunk.position() + Vec3::new(x as f32 * scale.x, height, z as f32 * scale.y)
                },
            ));
        }
    }
}

fn flat_collider(collider: &Collider2d, graph: &Graph) -> Vec<Shape> {
    let across = collider.side_vector().xy().try_normalize(0.0).unwrap_or(Vec2::x());
    let place = |it: Vec2| {
        collider.global_position().xy() + across * it.x + Vec2::new(-across.y, across.x) * it.y
    };
    let bar = |begin: Vec2, end: Vec2, half_width: f32| {
        let along = place(end) - place(begin);
        block(place((begin + end) / 2.0), along, Vec2::new(along.norm() / 2.0, half_width))
    };
    let post = |at: Vec2, radius: f32| {
        Shape::cylinder(PRISM, radius).translation(Vector::new(place(at).x, 0.0, place(at).y))
    };
    match collider.shape() {
        Shape2d::Ball(it) => vec![post(Vec2::zeros(), it.radius)],
        Shape2d::Cuboid(it) => vec![block(place(Vec2::zeros()), across, it.half_extents)],
        Shape2d::Capsule(it) => {
            vec![
                bar(it.begin, it.end, it.radius),
                post(it.begin, it.radius),
                post(it.end, it.radius),
            ]
        }
        Shape2d::Segment(it) => vec![bar(it.begin, it.end, THIN)],
        Shape2d::Triangle(it) => Vec::from_iter(wedge([it.a, it.b, it.c].map(place))),
        Shape2d::TileMap(it) => {
            let map = graph.try_get_node(it.tile_map.0).ok().and_then(Node::cast);
            map.map_or(Vec::new(), |map| tiles(map, Some(&it.layer_name)))
        }
        // Fyrox gives these no shape in 2D.
        Shape2d::Trimesh(_) | Shape2d::Heightfield(_) => Vec::new(),
    }
}

/// The tiles that have a collider in the layer of some name, or in any.
fn tiles(map: &TileMap, layer: Option<&str>) -> Vec<Shape> {
    let (Some(set), Some(tiles)) = (map.tile_set(), map.tiles()) else { return Vec::new() };
    let (set, tiles) = (set.state(), tiles.state());
    let (Some(set), Some(tiles)) = (set.data_ref(), tiles.data_ref()) else { return Vec::new() };
    let transform =
        map.tile_map_transform().prepend_nonuniform_scaling(&map.tile_scale().push(1.0));
    let layers = set.colliders.iter().filter(|it| layer.is_none_or(|name| *it.name == *name));

    let mut tiles: Vec<_> = tiles.iter().collect();
    tiles.sort_by_key(|(place, _)| (place.y, place.x));
    let mut shapes = Vec::new();
    for (place, tile) in tiles {
        let (corner, data) = (place.cast::<f32>().push(0.0), set.get_tile_data(tile.into()));
        for collider in layers.clone().filter_map(|layer| data?.colliders.get(&layer.uuid)) {
            if let TileCollider::Rectangle = collider {
                let middle = corner + Vec3::new(0.5, 0.5, 0.0);
                shapes.push(square(&transform.prepend_translation(&middle)));
            } else {
                let (mut points, mut triangles) = (Vec::new(), Vec::new());
                collider.build_collider_shape(&transform, corner, &mut points, &mut triangles);
                let point = |index: u32| Some(points.get(index as usize)?.coords);
                let corners = |[a, b, c]: [u32; 3]| Some([point(a)?, point(b)?, point(c)?]);
                shapes.extend(triangles.into_iter().filter_map(corners).filter_map(wedge));
            }
        }
    }
    shapes
}

/// What a transform makes of a square metre round the origin.
fn square(transform: &Matrix4<f32>) -> Shape {
    let [across, up, centre] = [0, 1, 3].map(|column| transform.column(column).xy());
    block(centre, across, Vec2::new(across.norm(), up.norm()) / 2.0)
}

fn block(centre: Vec2, across: Vec2, half: Vec2) -> Shape {
    let (sin, cos) = maths::sin_cos(maths::atan2(-across.y, across.x) / 2.0);
    let turn = Rotation::from_xyzw(0.0, sin, 0.0, cos);
    let centre = Vector::new(centre.x, 0.0, centre.y);
    Shape::cuboid(half.x, PRISM, half.y).position(Pose::from_parts(centre, turn))
}

fn wedge(corners: [Vec2; 3]) -> Option<Shape> {
    let [a, b, c] = corners;
    let area = (b - a).perp(&(c - a)).abs();
    let ends = corners.map(|it| [-PRISM, PRISM].map(|height| Vector::new(it.x, height, it.y)));
    (1e-6..f32::MAX).contains(&area).then(|| Shape::convex_hull(ends.as_flattened()))?
}
