//! The primitives: closed solids, and one-sided drawings to lay on them.

use super::mesh::{Mesh, Point};
use crate::palette::Colour;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// Skins rings of points and caps both ends. A ring's colour is that of the band after it.
fn loft(rings: &[(Vec<Vec3>, Colour)]) -> Mesh {
    let mut mesh = Mesh::default();
    for band in rings.windows(2) {
        let ((low, colour), (high, _)) = (&band[0], &band[1]);
        for i in 0..low.len() {
            let next = (i + 1) % low.len();
            mesh.push([low[i], low[next], high[next]], *colour);
            mesh.push([low[i], high[next], high[i]], *colour);
        }
    }
    let ((first, bottom), (last, top)) = (&rings[0], &rings[rings.len() - 1]);
    for i in 2..first.len() {
        mesh.push([first[0], first[i], first[i - 1]], *bottom);
        mesh.push([last[0], last[i - 1], last[i]], *top);
    }
    mesh
}

/// Starts half a step round, so that a flat side faces +Z and can carry a drawing.
fn circle(sides: u32, radius: f32) -> impl Iterator<Item = Vec3> {
    (0..sides).map(move |i| {
        let (sin, cos) = (TAU * (i as f32 + 0.5) / sides as f32).sin_cos();
        Vec3::new(sin, 0.0, cos) * radius
    })
}

/// A solid turned about Y, from its height, radius and colour at each step upwards.
pub fn lathe(sides: u32, profile: &[(f32, f32, Colour)]) -> Mesh {
    let ring = |y, radius| circle(sides, radius).map(|point| point + Vec3::Y * y).collect();
    loft(&profile.iter().map(|&(y, r, colour)| (ring(y, r), colour)).collect::<Vec<_>>())
}

/// Stands on the origin.
pub fn cone(sides: u32, radius: f32, height: f32, colour: Colour) -> Mesh {
    lathe(sides, &[(0.0, radius, colour), (height, 0.0, colour)])
}

/// A limb, horn or branch through points, with its radius at each.
pub fn tube(sides: u32, path: &[(Point, f32)], colour: Colour) -> Mesh {
    let point = |i: usize| Vec3::from(path[i.min(path.len() - 1)].0);
    let mut turn = Quat::IDENTITY;
    let rings = (0..path.len()).map(|i| {
        // Each ring turns from the last one, so that the tube does not twist.
        let along = (point(i + 1) - point(i.saturating_sub(1))).normalize();
        turn = Quat::from_rotation_arc((turn * Vec3::Y).normalize(), along) * turn;
        (circle(sides, path[i].1).map(|offset| point(i) + turn * offset).collect(), colour)
    });
    loft(&rings.collect::<Vec<_>>())
}

pub fn rod(from: Point, to: Point, radius: f32, colour: Colour) -> Mesh {
    tube(4, &[(from, radius), (to, radius)], colour)
}

pub fn spike(base: Point, tip: Point, radius: f32, colour: Colour) -> Mesh {
    tube(4, &[(base, radius), (tip, 0.0)], colour)
}

/// A centred box with its own width and depth at the bottom and at the top.
pub fn taper(bottom: [f32; 2], top: [f32; 2], height: f32, colour: Colour) -> Mesh {
    let ring = |[w, d]: [f32; 2], y| {
        let corners = [(w, d), (w, -d), (-w, -d), (-w, d)];
        (corners.map(|(x, z)| Vec3::new(x, y, z) / 2.0).to_vec(), colour)
    };
    loft(&[ring(bottom, -height), ring(top, height)])
}

/// A centred box.
pub fn block(width: f32, height: f32, depth: f32, colour: Colour) -> Mesh {
    taper([width, depth], [width, depth], height, colour)
}

/// A centred box with bevelled edges: round enough for a head, flat enough to draw a face on.
pub fn chunk(width: f32, height: f32, depth: f32, bevel: f32, colour: Colour) -> Mesh {
    let (x, y, z) = (width / 2.0 - bevel, height / 2.0 - bevel, depth / 2.0 - bevel);
    let ring = |y, out: f32| {
        let half = [(x, z + out), (x + out, z), (x + out, -z), (x, -z - out)];
        let points = half.into_iter().chain(half.map(|(x, z)| (-x, -z)));
        (points.map(|(x, z)| Vec3::new(x, y, z)).collect(), colour)
    };
    loft(&[ring(-y - bevel, 0.0), ring(-y, bevel), ring(y, bevel), ring(y + bevel, 0.0)])
}

/// A centred ball of 20 triangles.
pub fn pebble(radius: f32, colour: Colour) -> Mesh {
    let ring = |y: f32, turn: f32| {
        let turn = Quat::from_rotation_y(turn);
        circle(5, 0.894).map(|point| turn * point + Vec3::Y * y).collect::<Vec<_>>()
    };
    let (low, high) = (ring(-0.447, 0.0), ring(0.447, TAU / 10.0));
    let mut mesh = Mesh::default();
    for i in 0..5 {
        let next = (i + 1) % 5;
        mesh.push([-Vec3::Y, low[next], low[i]], colour);
        mesh.push([low[i], low[next], high[i]], colour);
        mesh.push([low[next], high[next], high[i]], colour);
        mesh.push([high[i], high[next], Vec3::Y], colour);
    }
    mesh.scale(radius)
}

/// A centred ball of 80 triangles.
pub fn ball(radius: f32, colour: Colour) -> Mesh {
    let mut mesh = Mesh::default();
    for triangle in pebble(1.0, colour).0 {
        let [a, b, c] = triangle.corners;
        let [ab, bc, ca] = [a + b, b + c, c + a].map(Vec3::normalize);
        for corners in [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]] {
            mesh.push(corners, colour);
        }
    }
    mesh.scale(radius)
}

fn counter_clockwise(outline: &[[f32; 2]]) -> Vec<Vec2> {
    let mut points: Vec<_> = outline.iter().copied().map(Vec2::from).collect();
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    if edges.map(|(a, b)| a.perp_dot(*b)).sum::<f32>() < 0.0 {
        points.reverse();
    }
    points
}

/// A drawing that faces +Z. The outline may be concave, but must not cross itself.
pub fn shape(outline: &[[f32; 2]], colour: Colour) -> Mesh {
    let mut points = counter_clockwise(outline);
    let mut mesh = Mesh::default();
    let corner = |points: &[Vec2], i: usize| [i, i + 1, i + 2].map(|j| points[j % points.len()]);
    let left = |a: Vec2, b: Vec2, p: Vec2| (b - a).perp_dot(p - a) >= 0.0;
    // Ear clipping: cut off any convex corner that holds no other point.
    while points.len() > 2 {
        let ear = (0..points.len()).find(|&i| {
            let [a, b, c] = corner(&points, i);
            let mut others = points.iter().filter(|p| ![a, b, c].contains(p));
            left(a, b, c) && !others.any(|&p| left(a, b, p) && left(b, c, p) && left(c, a, p))
        });
        let Some(i) = ear else { break };
        mesh.push(corner(&points, i).map(|point| point.extend(0.0)), colour);
        points.remove((i + 1) % points.len());
    }
    mesh
}

/// A solid cut to an outline, centred in Z.
pub fn slab(outline: &[[f32; 2]], depth: f32, colour: Colour) -> Mesh {
    let front = shape(outline, colour).at(0.0, 0.0, depth / 2.0);
    let mut mesh = front.clone() + front.stretch(1.0, 1.0, -1.0);
    let points = counter_clockwise(outline);
    for (a, b) in points.iter().zip(points.iter().cycle().skip(1)) {
        let z = depth / 2.0;
        mesh.push([a.extend(z), a.extend(-z), b.extend(-z)], colour);
        mesh.push([a.extend(z), b.extend(-z), b.extend(z)], colour);
    }
    mesh
}

/// A centred rectangle that faces +Z.
pub fn rect(width: f32, height: f32, colour: Colour) -> Mesh {
    let (x, y) = (width / 2.0, height / 2.0);
    shape(&[[-x, -y], [x, -y], [x, y], [-x, y]], colour)
}

/// A centred disc that faces +Z.
pub fn disc(sides: u32, radius: f32, colour: Colour) -> Mesh {
    shape(&circle(sides, radius).map(|point| [point.x, point.z]).collect::<Vec<_>>(), colour)
}

/// The outline of a star with one point straight up.
pub fn star(points: u32, outer: f32, inner: f32) -> Vec<[f32; 2]> {
    let corner = |i| {
        let (sin, cos) = (TAU * i as f32 / (points * 2) as f32).sin_cos();
        let radius = if i % 2 == 0 { outer } else { inner };
        [sin * radius, cos * radius]
    };
    (0..points * 2).map(corner).collect()
}

/// A centred, ragged stain that faces +Z.
pub fn blot(radius: f32, colour: Colour) -> Mesh {
    let reach = [1.0, 0.85, 0.55, 0.95, 1.0, 0.7, 0.9, 0.6];
    let outline = circle(8, radius).zip(reach).map(|(p, reach)| [p.x * reach, p.z * reach]);
    shape(&outline.collect::<Vec<_>>(), colour)
}
