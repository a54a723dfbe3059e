//! Reads the models back as the game does, and checks what the game relies on.

use super::{glb, mesh::Mesh, models, shapes::*};
use crate::palette::INK;
use glam::Vec3;
use gltf::Gltf;
use std::collections::HashMap;

/// Name, height in metres, and the most triangles allowed.
const EXPECTED: [(&str, f32, usize); 52] = [
    ("ranger", 1.7, 900),
    ("imp", 1.5, 900),
    ("ghoul", 1.8, 900),
    ("hound", 1.0, 900),
    ("brute", 2.5, 900),
    ("skeleton", 1.8, 900),
    ("lich", 2.7, 900),
    ("tree", 5.0, 600),
    ("pine", 6.0, 600),
    ("rock", 1.0, 600),
    ("bush", 1.0, 600),
    ("flowers", 0.53, 600),
    ("meadow", 37.0, 14_000),
    ("chest", 0.8, 600),
    ("totem", 2.6, 700),
    ("tent", 2.2, 600),
    ("campfire", 0.75, 600),
    ("ring", 0.95, 600),
    ("gun", 0.22, 1_100),
    ("tenement", 13.0, 4_000),
    ("shop", 6.0, 4_000),
    ("tower", 18.0, 4_000),
    ("wall", 2.6, 600),
    ("car", 1.4, 600),
    ("crate", 1.0, 600),
    ("barrel", 1.1, 600),
    ("lamp", 4.5, 600),
    ("rubble", 0.24, 600),
    ("streets", 16.0, 12_000),
    ("potion_hp", 0.25, 300),
    ("potion_mp", 0.25, 300),
    ("coin", 0.24, 300),
    ("sack", 0.25, 300),
    ("power", 0.25, 300),
    ("crypt_floor", 0.0, 400),
    ("crypt_wall", 4.0, 600),
    ("crypt_doorway", 4.0, 600),
    ("crypt_door", 3.0, 400),
    ("crypt_gate", 3.0, 400),
    ("crypt_stairs", 4.0, 600),
    ("crypt_bridge", 1.0, 700),
    ("crypt_parapet", 1.0, 300),
    ("pillar", 3.5, 300),
    ("coffin", 0.9, 300),
    ("brazier", 1.5, 300),
    ("bones", 0.19, 400),
    ("throne", 3.0, 400),
    ("spike_plate", 0.04, 300),
    ("spikes", 0.7, 300),
    ("key", 0.25, 300),
    ("gold_key", 0.25, 300),
    ("staff", 0.8, 300),
];

/// Each node's name and triangles, in the model's space.
fn read(bytes: &[u8]) -> Vec<(String, Vec<[Vec3; 3]>)> {
    let file = Gltf::from_slice(bytes).unwrap();
    assert_eq!(file.materials().len(), 1);
    let nodes = file.default_scene().unwrap().nodes().map(|node| {
        let primitive = node.mesh().unwrap().primitives().next().unwrap();
        let reader = primitive.reader(|_| file.blob.as_deref());
        for (n, t) in reader.read_normals().unwrap().zip(reader.read_tangents().unwrap()) {
            assert!(Vec3::from(n).cross(Vec3::from_slice(&t)).is_normalized());
        }
        let joint = Vec3::from(node.transform().decomposed().0);
        let points: Vec<_> = reader.read_positions().unwrap().map(Vec3::from).collect();
        let indices = reader.read_indices().unwrap().into_u32();
        let corners: Vec<_> = indices.map(|i| points[i as usize] + joint).collect();
        (node.name().unwrap().to_owned(), corners.as_chunks().0.to_vec())
    });
    nodes.collect()
}

#[test]
fn every_model_parses_with_its_parts_height_and_budget() {
    let models = models();
    assert_eq!(models.len(), EXPECTED.len());
    for (i, ((name, parts), (expected, height, budget))) in models.iter().zip(EXPECTED).enumerate()
    {
        assert_eq!(*name, expected);
        let (names, triangles): (Vec<_>, Vec<_>) =
            read(&glb::encode(parts).unwrap()).into_iter().unzip();
        if i < 7 {
            assert_eq!(names, ["Body", "LegL", "LegR", "ArmL", "ArmR"]);
        } else {
            assert_eq!(names, [expected]);
        }
        let triangles = triangles.concat();
        assert!(triangles.len() <= budget, "{name} has {} triangles", triangles.len());
        let top = triangles.as_flattened().iter().map(|point| point.y).fold(0.0, f32::max);
        assert!((top - height).abs() <= height * 0.05, "{name} is {top} m tall");
    }
}

#[test]
fn the_ground_is_flat_where_actors_walk() {
    let grounds = [
        (super::meadow::meadow(), 45.0, 0.0),
        (super::streets::streets(), 46.9, 0.03),
        (super::starter::moon::moon(), 45.0, 0.0),
    ];
    for (ground, half, tolerance) in grounds {
        let mut area = 0.0;
        for [a, b, c] in ground.0.iter().map(|triangle| triangle.corners) {
            let facing_up = (b - a).cross(c - a).y / 2.0;
            // Anything this small is a plant or a pebble, unless it lies in the ground.
            let level = [a, b, c].iter().all(|p| p.y == 0.0);
            if (facing_up > 0.1 || level)
                && [a, b, c].iter().all(|p| p.x.abs().max(p.z.abs()) <= half)
            {
                assert!([a, b, c].iter().all(|p| p.y.abs() <= tolerance), "bump at {a}");
                area += facing_up;
            }
        }
        assert!(area > 90.0 * 90.0 - 1.0, "only {area} square metres of ground");
    }
}

#[test]
fn solids_are_closed_and_face_outwards() {
    let bent = [([0.0; 3], 0.2), ([0.0, -1.0, 0.0], 0.2), ([1.0, -2.0, 0.0], 0.0)];
    let solids: [Mesh; 6] = [
        block(1.0, 2.0, 3.0, INK).mirror(),
        chunk(1.0, 1.0, 1.0, 0.2, INK),
        cone(5, 1.0, 1.0, INK),
        tube(5, &bent, INK),
        ball(1.0, INK).jitter(0.1, 1),
        slab(&star(5, 1.0, 0.4), 0.2, INK),
    ];
    for (i, solid) in solids.iter().enumerate() {
        let (mut volume, mut edges) = (0.0, HashMap::<_, i32>::new());
        for [a, b, c] in solid.0.iter().map(|triangle| triangle.corners) {
            volume += a.dot(b.cross(c));
            let [a, b, c] = [a, b, c].map(|point| (point * 1e3).round().as_ivec3());
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *edges.entry((from, to)).or_default() += 1;
                *edges.entry((to, from)).or_default() -= 1;
            }
        }
        assert!(volume > 0.0, "solid {i} is inside out");
        assert!(edges.values().all(|&unmatched| unmatched == 0), "solid {i} has a hole");
    }
}
