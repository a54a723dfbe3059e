//! Checks the crypt's and the station's pieces as the collision that the game makes of them.

use super::{crypt, mesh::Mesh, models, starter};
use glam::Vec3;

/// Name, size, and the height of the bottom. Each is centred in X and Z.
const SIZES: [(&str, [f32; 3], f32); 19] = [
    ("crypt_floor", [8.0, 0.5, 8.0], -0.5),
    ("crypt_wall", [8.0, 4.0, 1.0], 0.0),
    ("crypt_doorway", [8.0, 4.0, 1.0], 0.0),
    ("crypt_door", [3.0, 3.0, 0.3], 0.0),
    ("crypt_gate", [3.0, 3.0, 0.3], 0.0),
    ("crypt_stairs", [4.0, 4.0, 8.0], 0.0),
    ("crypt_bridge", [4.0, 2.3, 8.0], -1.3),
    ("crypt_parapet", [8.0, 1.0, 0.4], 0.0),
    ("pillar", [1.2, 3.5, 1.2], 0.0),
    ("coffin", [1.2, 0.9, 2.4], 0.0),
    ("brazier", [0.8, 1.5, 0.8], 0.0),
    ("throne", [2.0, 3.0, 1.5], 0.0),
    ("spike_plate", [3.0, 0.04, 3.0], 0.0),
    ("station_floor", [8.0, 0.5, 8.0], -0.5),
    ("station_wall", [8.0, 4.0, 1.0], 0.0),
    ("station_doorway", [8.0, 4.0, 1.0], 0.0),
    ("station_door", [3.0, 3.0, 0.3], 0.0),
    ("station_stairs", [4.0, 4.0, 8.0], 0.0),
    ("station_lamp", [0.8, 1.5, 0.8], 0.0),
];

fn pieces() -> impl Iterator<Item = (&'static str, Mesh, [Vec3; 2])> {
    let models = models().into_iter().map(|(name, mut parts)| (name, parts.remove(0).mesh));
    let models: Vec<_> = models.chain(starter::props()).collect();
    SIZES.into_iter().map(move |(name, [x, y, z], bottom)| {
        let (_, mesh) = models.iter().find(|model| model.0 == name).unwrap();
        let low = Vec3::new(-x / 2.0, bottom, -z / 2.0);
        (name, mesh.clone(), [low, low + Vec3::new(x, y, z)])
    })
}

/// Where a line that runs `along` an axis through `point` first meets the mesh, and whether it
/// meets the outside.
fn hit(mesh: &Mesh, point: Vec3, along: Vec3) -> Option<(Vec3, bool)> {
    let hits = mesh.0.iter().filter_map(|triangle| {
        let ([a, b, c], normal) = (triangle.corners, triangle.normal());
        let distance = (a - point).dot(normal) / along.dot(normal);
        let at = point + along * distance;
        let within = |(p, q): (Vec3, Vec3)| (q - p).normalize().cross(at - p).dot(normal) > -1e-5;
        let met =
            along.dot(normal).abs() > 1e-3 && [(a, b), (b, c), (c, a)].into_iter().all(within);
        met.then_some((distance, at, along.dot(normal) < 0.0))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at, outside)| (at, outside))
}

/// Seeded points inside a box.
fn scatter(low: Vec3, high: Vec3) -> impl Iterator<Item = Vec3> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..1_000).map(move |_| low + (high - low) * Vec3::new(rng.f32(), rng.f32(), rng.f32()))
}

#[test]
fn pieces_have_their_exact_size() {
    for (name, mesh, [low, high]) in pieces() {
        let corners = mesh.0.iter().flat_map(|triangle| triangle.corners);
        let (min, max) = corners.fold((Vec3::MAX, Vec3::MIN), |(a, b), p| (a.min(p), b.max(p)));
        assert!(min.abs_diff_eq(low, 1e-3) && max.abs_diff_eq(high, 1e-3), "{name}: {min} {max}");
    }
}

#[test]
fn no_piece_shows_its_inside() {
    for (name, mesh, [low, high]) in pieces() {
        for point in scatter(low, high) {
            for along in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
                if let Some((at, outside)) = hit(&mesh, point, along) {
                    assert!(outside, "{name} is open at {at}, looking along {along}");
                }
            }
        }
    }
}

#[test]
fn floors_and_steps_are_at_their_heights() {
    let check = |mesh: Mesh, height: fn(Vec3) -> f32, half_width: f32| {
        let corner = Vec3::new(half_width, 0.0, 4.0);
        for point in scatter(-corner, corner) {
            let (at, _) = hit(&mesh, point, -Vec3::Y).unwrap();
            assert!((at.y - height(point)).abs() < 1e-3, "bump at {at}");
        }
    };
    check(crypt::floor(), |_| 0.0, 4.0);
    check(starter::station::floor(), |_| 0.0, 4.0);
    check(crypt::bridge(), |p| if p.x.abs() < 1.7 { 0.0 } else { 1.0 }, 2.0);
    for stairs in [crypt::stairs(), starter::station::stairs()] {
        check(stairs, |p| ((p.z + 4.0) * 2.0).ceil() * 0.25, 2.0);
    }
}

#[test]
fn walls_are_flat_and_open_only_at_the_doorway() {
    for (mesh, opening) in [
        (crypt::wall(), 0.0),
        (crypt::doorway(), 3.0),
        (starter::station::wall(), 0.0),
        (starter::station::doorway(), 3.0),
    ] {
        for point in scatter(Vec3::new(-4.0, 0.0, 0.0), Vec3::new(4.0, 4.0, 0.0)) {
            for along in [Vec3::Z, -Vec3::Z] {
                let face = hit(&mesh, point, along);
                let open = point.x.abs() < opening / 2.0 && point.y < opening;
                assert_eq!(face.is_none(), open, "at {point}");
                assert!(face.is_none_or(|(at, _)| at.dot(along) < -0.45), "dent at {point}");
            }
        }
    }
}
