//! How the explorer moves. The clips are named as those of downloaded characters often are.

use super::{explorer::LEG, pose::*};

/// What one cycle of `Running_A` covers.
pub const RUN_METRES: f32 = 2.4;

const STANDING: [[f32; 3]; 2] = [[0.07, 0.0, 0.0], [-0.07, 0.0, 0.0]];

pub fn clips() -> [Clip; 7] {
    [
        Clip { name: "Idle", seconds: 2.0, pose: idle },
        Clip { name: "Running_A", seconds: 0.6, pose: run },
        Clip { name: "Ranged_Shoot", seconds: 0.3, pose: shoot },
        Clip { name: "Hit_A", seconds: 0.4, pose: hit },
        Clip { name: "Death_A", seconds: 1.2, pose: death },
        Clip {
            name: "T-Pose",
            seconds: 0.1,
            pose: |_| Pose::default().both("upperarm", [0.0, 0.0, 90.0]),
        },
        Clip { name: "Cheer", seconds: 1.2, pose: cheer },
    ]
}

/// The right forearm is level, and so is the blaster. The elbow is out,
/// so that the camera sees the blaster past the pack.
fn ready() -> Pose {
    Pose::default()
        .shift(0.0, -0.02, 0.0)
        .turn("upperarm.r", [-30.0, 0.0, -34.0])
        .turn("lowerarm.r", [-65.0, 0.0, 18.0])
        .turn("upperarm.l", [5.0, 0.0, 14.0])
        .turn("lowerarm.l", [-25.0, 0.0, 0.0])
}

fn idle(time: f32) -> Pose {
    let breath = wave(time);
    ready()
        .shift(0.0, 0.01 * breath, 0.0)
        .turn("chest", [-1.5 * breath, 0.0, 0.0])
        .turn("head", [2.0 * wave(time * 2.0), 7.0 * breath, 0.0])
        .turn("upperarm.l", [0.0, 0.0, 3.0 * breath])
        .feet(&LEG, STANDING)
}

fn run(time: f32) -> Pose {
    let (swing, bounce) = (wave(time + 0.3), wave(time * 2.0 + 0.03));
    ready()
        .shift(0.0, -0.058 - 0.04 * bounce, 0.0)
        .turn("chest", [12.0, 8.0 * swing, -2.5 * wave(time)])
        .turn("head", [-8.0 + 2.0 * bounce, -7.0 * swing, 0.0])
        .turn("upperarm.r", [-12.0 - 8.0 * swing, -8.0 * swing, 0.0])
        .turn("lowerarm.r", [8.0 * swing, 0.0, 0.0])
        .turn("upperarm.l", [48.0 * swing, 0.0, 4.0])
        .turn("lowerarm.l", [-50.0, 0.0, 0.0])
        .feet(&LEG, stride(time, RUN_METRES, 4.0 / 18.0, 0.22))
}

fn shoot(time: f32) -> Pose {
    let recoil = ready()
        .shift(0.0, -0.01, -0.03)
        .turn("chest", [-5.0, -8.0, 0.0])
        .turn("head", [3.0, 8.0, 0.0])
        .turn("upperarm.r", [14.0, 8.0, 0.0])
        .turn("lowerarm.r", [-28.0, 0.0, 0.0]);
    through(&ready(), &[(0.22, &recoil), (1.0, &ready())], time).feet(&LEG, STANDING)
}

fn flinch() -> Pose {
    ready()
        .shift(0.0, -0.04, -0.08)
        .turn("chest", [-17.0, 8.0, 0.0])
        .turn("head", [-12.0, 0.0, 8.0])
        .both("upperarm", [-15.0, 0.0, 25.0])
}

fn hit(time: f32) -> Pose {
    through(&ready(), &[(0.25, &flinch()), (1.0, &ready())], time).feet(&LEG, STANDING)
}

/// Forwards, because the pack would prop the body up.
fn death(time: f32) -> Pose {
    let [start, flinch] = [ready(), flinch()].map(|pose| pose.feet(&LEG, STANDING));
    let kneeling = Pose::default()
        .shift(0.0, -0.3, 0.1)
        .turn("chest", [14.0, 0.0, 0.0])
        .turn("head", [18.0, 0.0, 0.0])
        .both("upperarm", [-10.0, 0.0, 60.0])
        .both("lowerarm", [0.0, 0.0, 25.0])
        .both("upperleg", [-12.0, 0.0, 4.0])
        .both("lowerleg", [95.0, 0.0, 0.0])
        .both("foot", [40.0, 0.0, 0.0]);
    // The hips aim below the ground, and the rig rests the body on it.
    let flat = Pose::default()
        .shift(0.0, -0.65, 0.4)
        .turn("hips", [86.0, 0.0, 0.0])
        .turn("head", [-8.0, 50.0, 0.0])
        .both("upperarm", [-18.0, 0.0, 75.0])
        .both("lowerarm", [0.0, 0.0, 50.0])
        .both("hand", [0.0, 90.0, 0.0])
        .both("upperleg", [-4.0, 0.0, 12.0])
        .both("foot", [55.0, 0.0, 0.0]);
    let kick = flat.clone().both("lowerleg", [70.0, 0.0, 0.0]);
    through(&start, &[(0.14, &flinch), (0.44, &kneeling), (0.72, &kick), (0.92, &flat)], time)
}

fn cheer(time: f32) -> Pose {
    let hop = wave(time * 2.0);
    let air = 0.2 * hop.max(0.0);
    Pose::default()
        .shift(0.0, -0.03 + air + 0.09 * hop.min(0.0), 0.0)
        .turn("chest", [-5.0 * hop, 0.0, 5.0 * wave(time)])
        .turn("head", [-12.0, 0.0, 0.0])
        .both("upperarm", [0.0, 0.0, 112.0 + 16.0 * hop])
        .both("lowerarm", [0.0, 0.0, 35.0 - 18.0 * hop])
        .feet(&LEG, [[0.03, air * 1.3, air * 100.0], [-0.03, air * 1.3, air * 100.0]])
}
