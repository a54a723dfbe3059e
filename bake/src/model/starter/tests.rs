//! Reads the models back as the game does, and plays their clips.

use super::{explorer_clips::RUN_METRES, files, robot_clips::WALK_METRES};
use glam::{Mat4, Quat, Vec3};
use gltf::{
    Gltf, Node,
    animation::{Interpolation, util::ReadOutputs},
};
use std::collections::HashSet;

/// Name, size in metres at rest, and the most triangles allowed.
const EXPECTED: [(&str, [f32; 3], usize); 21] = [
    ("robot", [1.1, 1.6, 0.6], 900),
    ("explorer", [0.83, 1.75, 0.74], 1_000),
    ("blaster", [0.24, 0.46, 1.0], 1_100),
    ("moon", [220.0, 24.0, 220.0], 14_000),
    ("boulder", [2.0, 1.2, 1.9], 600),
    ("crystals", [1.9, 3.0, 1.9], 600),
    ("dome", [7.7, 4.5, 7.8], 900),
    ("barrier", [6.0, 2.4, 0.6], 600),
    ("beacon", [1.2, 2.6, 0.86], 600),
    ("pad", [12.2, 0.24, 12.1], 600),
    ("locker", [1.1, 0.8, 0.8], 600),
    ("medkit", [0.54, 0.5, 0.23], 300),
    ("credit", [0.43, 0.5, 0.15], 300),
    ("keycard", [0.34, 0.5, 0.056], 300),
    ("cargo", [0.5, 0.5, 0.5], 300),
    ("station_floor", [8.0, 0.5, 8.0], 450),
    ("station_wall", [8.0, 4.0, 1.0], 600),
    ("station_doorway", [8.0, 4.0, 1.0], 600),
    ("station_door", [3.0, 3.0, 0.3], 400),
    ("station_stairs", [4.0, 4.0, 8.0], 600),
    ("station_lamp", [0.8, 1.5, 0.8], 300),
];

fn open(name: &str) -> Gltf {
    let (_, bytes) = files().unwrap().into_iter().find(|file| file.0 == name).unwrap();
    Gltf::from_slice(&bytes).unwrap()
}

fn node<'a>(file: &'a Gltf, name: &str) -> Node<'a> {
    file.nodes().find(|node| node.name() == Some(name)).unwrap()
}

/// For each key of a clip, where every node is in the model's space. Without a clip, the rest pose.
fn play(file: &Gltf, clip: Option<&str>) -> Vec<Vec<Mat4>> {
    let rest: Vec<_> = file.nodes().map(|node| node.transform().decomposed()).collect();
    let mut keys = vec![rest.clone()];
    let clip = clip.map(|name| file.animations().find(|clip| clip.name() == Some(name)).unwrap());
    for channel in clip.iter().flat_map(|clip| clip.channels()) {
        assert_eq!(channel.sampler().interpolation(), Interpolation::Linear);
        keys.resize(channel.sampler().input().count(), rest.clone());
        let locals = keys.iter_mut().map(|key| &mut key[channel.target().node().index()]);
        match channel.reader(|_| file.blob.as_deref()).read_outputs().unwrap() {
            ReadOutputs::Translations(to) => locals.zip(to).for_each(|(local, to)| local.0 = to),
            ReadOutputs::Rotations(to) => {
                locals.zip(to.into_f32()).for_each(|(local, to)| local.1 = to)
            }
            _ => panic!("only places and turns are animated"),
        }
    }
    let poses = keys.into_iter().map(|key| {
        let local = |(at, turn, _)| {
            Mat4::from_rotation_translation(Quat::from_array(turn), Vec3::from_array(at))
        };
        let mut pose: Vec<_> = key.into_iter().map(local).collect();
        for parent in file.nodes() {
            for child in parent.children() {
                pose[child.index()] = pose[parent.index()] * pose[child.index()];
            }
        }
        pose
    });
    poses.collect()
}

/// The least and greatest corners of a posed model.
fn bounds(file: &Gltf, pose: &[Mat4]) -> (Vec3, Vec3) {
    let mut points = Vec::new();
    for node in file.nodes() {
        let Some(mesh) = node.mesh() else { continue };
        let primitive = mesh.primitives().next().unwrap();
        let reader = primitive.reader(|_| file.blob.as_deref());
        let positions = reader.read_positions().unwrap().map(Vec3::from);
        let Some(skin) = node.skin() else {
            points.extend(positions.map(|point| pose[node.index()].transform_point3(point)));
            continue;
        };
        let inverses = skin.reader(|_| file.blob.as_deref()).read_inverse_bind_matrices().unwrap();
        let bones = skin.joints().zip(inverses);
        let bones: Vec<_> = bones
            .map(|(joint, inverse)| pose[joint.index()] * Mat4::from_cols_array_2d(&inverse))
            .collect();
        let influences = reader
            .read_joints(0)
            .unwrap()
            .into_u16()
            .zip(reader.read_weights(0).unwrap().into_f32());
        points.extend(positions.zip(influences).map(|(point, (joints, weights))| {
            assert_eq!(weights.iter().sum::<f32>(), 1.0);
            (0..4)
                .map(|i| bones[usize::from(joints[i])].transform_point3(point) * weights[i])
                .sum::<Vec3>()
        }));
    }
    points.into_iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), p| (min.min(p), max.max(p)))
}

#[test]
fn every_model_has_its_size_and_budget_and_what_the_engine_needs() {
    let files = files().unwrap();
    assert_eq!(files.len(), EXPECTED.len());
    for ((name, bytes), (expected, size, budget)) in files.into_iter().zip(EXPECTED) {
        assert_eq!(name, expected);
        let file = Gltf::from_slice(&bytes).unwrap();
        let (min, max) = bounds(&file, &play(&file, None)[0]);
        assert!(
            ((max - min) / Vec3::from(size)).abs_diff_eq(Vec3::ONE, 0.05),
            "{name}: {}",
            max - min
        );
        let mut triangles = 0;
        for primitive in file.meshes().flat_map(|mesh| mesh.primitives()) {
            assert!(primitive.get(&gltf::Semantic::Tangents).is_some());
            assert_eq!(primitive.material().index(), Some(0));
            triangles += primitive.indices().unwrap().count() / 3;
        }
        assert!(triangles <= budget, "{name} has {triangles} triangles");
        let order = file.nodes().filter_map(|node| node.mesh()).map(|mesh| mesh.index());
        assert!(order.eq(0..file.meshes().len()), "{name}: meshes out of order");
        let names: HashSet<_> = file.nodes().map(|node| node.name().unwrap()).collect();
        assert_eq!(names.len(), file.nodes().len(), "{name}: a name is used twice");
    }
}

#[test]
fn characters_have_their_clips_and_stay_above_the_ground() {
    let robot = [("Idle", 2.0), ("Walk", 0.6), ("Attack", 0.9), ("Hurt", 0.4), ("Death", 1.2)];
    let explorer = [
        ("Idle", 2.0),
        ("Running_A", 0.6),
        ("Ranged_Shoot", 0.3),
        ("Hit_A", 0.4),
        ("Death_A", 1.2),
        ("T-Pose", 0.1),
        ("Cheer", 1.2),
    ];
    for (name, clips) in [("robot", &robot[..]), ("explorer", &explorer)] {
        let file = open(name);
        assert_eq!(file.animations().len(), clips.len());
        for (animation, &(clip, seconds)) in file.animations().zip(clips) {
            let channel = animation.channels().next().unwrap();
            let times = channel.reader(|_| file.blob.as_deref()).read_inputs().unwrap();
            assert_eq!((animation.name(), times.last()), (Some(clip), Some(seconds)));
            let keys = play(&file, Some(clip));
            assert!(
                keys.iter().all(|pose| bounds(&file, pose).0.y > -0.03),
                "{name} sinks in {clip}"
            );
            let last = keys.last().unwrap();
            if clip.starts_with("Death") {
                let (min, max) = bounds(&file, last);
                assert!(min.y < 0.02 && max.y < 0.7, "{name} does not lie down");
            } else {
                let same = keys[0].iter().zip(last).all(|(a, b)| a.abs_diff_eq(*b, 1e-3));
                assert!(same, "{name}: {clip} does not end as it starts");
            }
        }
    }
}

#[test]
fn a_planted_foot_keeps_pace_with_the_ground() {
    for (name, clip, metres) in
        [("robot", "Walk", WALK_METRES), ("explorer", "Running_A", RUN_METRES)]
    {
        let file = open(name);
        let (keys, foot) = (play(&file, Some(clip)), node(&file, "foot.l").index());
        let step = Vec3::NEG_Z * metres / (keys.len() - 1) as f32;
        for [before, after] in keys[..5].array_windows() {
            let moved = (after[foot].w_axis - before[foot].w_axis).truncate();
            assert!(moved.abs_diff_eq(step, 0.02), "{name}: {moved}, not {step}");
        }
    }
}

#[test]
fn the_robot_reaches_furthest_when_its_attack_lands() {
    let file = open("robot");
    let keys = play(&file, Some("Attack"));
    let reach: Vec<_> = keys.iter().map(|pose| bounds(&file, pose).1.z).collect();
    // Key 15 is at 0.5 s.
    assert!(reach[15] > 0.9 && reach.iter().all(|&other| other < reach[15] + 0.02), "{reach:?}");
}

#[test]
fn the_explorer_points_its_blaster_forwards() {
    let file = open("explorer");
    let held: Vec<_> = node(&file, "handslot.r").children().collect();
    assert!(held.iter().map(|node| node.name().unwrap()).eq(["Blaster", "Wrench"]));
    assert!(held.iter().all(|node| node.mesh().is_some() && node.skin().is_none()));
    for pose in ["Idle", "Running_A"].into_iter().flat_map(|clip| play(&file, Some(clip))) {
        let aim = pose[held[0].index()].transform_vector3(Vec3::NEG_Y);
        assert!(aim.z > 0.99, "aims along {aim}");
    }
}
