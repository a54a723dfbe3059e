//! How the robot moves: a stomp, and a two-fisted slam.

use super::{pose::*, robot::LEG};

/// What one cycle of `Walk` covers.
pub const WALK_METRES: f32 = 1.1;

const STANDING: [[f32; 3]; 2] = [[0.05, 0.0, 0.0], [-0.05, 0.0, 0.0]];

pub fn clips() -> [Clip; 5] {
    [
        Clip { name: "Idle", seconds: 2.0, pose: idle },
        Clip { name: "Walk", seconds: 0.6, pose: walk },
        Clip { name: "Attack", seconds: 0.9, pose: attack },
        Clip { name: "Hurt", seconds: 0.4, pose: hurt },
        Clip { name: "Death", seconds: 1.2, pose: death },
    ]
}

/// The legs are left to each clip.
fn ready() -> Pose {
    Pose::default()
        .shift(0.0, -0.025, 0.0)
        .both("arm", [5.0, 0.0, 12.0])
        .both("forearm", [-40.0, 0.0, 0.0])
}

fn idle(time: f32) -> Pose {
    let bob = wave(time * 2.0);
    ready()
        .shift(0.0, 0.012 * bob, 0.0)
        .turn("torso", [0.0, 4.0 * wave(time), 0.0])
        .turn("head", [0.0, 22.0 * (2.0 * wave(time)).clamp(-1.0, 1.0), 0.0])
        .turn("aerial", [0.0, 0.0, 10.0 * bob])
        .both("forearm", [5.0 * bob, 0.0, 0.0])
        .feet(&LEG, STANDING)
}

fn walk(time: f32) -> Pose {
    let (swing, rock) = (wave(time + 0.25), wave(time));
    ready()
        .shift(0.0, -0.035 - 0.03 * wave(time * 2.0 + 0.25), 0.0)
        .turn("torso", [9.0, 10.0 * swing, -5.0 * rock])
        .turn("head", [-7.0, -8.0 * swing, 4.0 * rock])
        .turn("aerial", [16.0 * wave(time * 2.0), 0.0, 12.0 * rock])
        .turn("arm.l", [32.0 * swing, 0.0, 0.0])
        .turn("arm.r", [-32.0 * swing, 0.0, 0.0])
        .both("forearm", [-15.0, 0.0, 0.0])
        .feet(&LEG, stride(time, WALK_METRES, 0.5, 0.11))
}

fn attack(time: f32) -> Pose {
    let raised = ready()
        .shift(0.0, 0.01, -0.06)
        .turn("torso", [-18.0, 0.0, 0.0])
        .turn("head", [10.0, 0.0, 0.0])
        .both("arm", [-160.0, 0.0, 5.0]);
    let slam = ready()
        .shift(0.0, -0.1, 0.14)
        .turn("torso", [32.0, 0.0, 0.0])
        .turn("head", [-22.0, 0.0, 0.0])
        .turn("aerial", [35.0, 0.0, 0.0])
        .both("arm", [-100.0, 0.0, -32.0])
        .both("forearm", [32.0, 0.0, 0.0]);
    let after = slam.clone().both("arm", [14.0, 0.0, 0.0]).turn("aerial", [-55.0, 0.0, 0.0]);
    let keys =
        [(0.36, &raised), (0.42, &raised), (0.5 / 0.9, &slam), (0.7, &after), (1.0, &ready())];
    through(&ready(), &keys, time).feet(&LEG, STANDING)
}

fn jolted() -> Pose {
    ready()
        .shift(0.0, -0.03, -0.09)
        .turn("torso", [-22.0, 10.0, 0.0])
        .turn("head", [-16.0, -14.0, 10.0])
        .turn("aerial", [35.0, 0.0, 0.0])
        .both("arm", [-25.0, 0.0, 28.0])
}

fn hurt(time: f32) -> Pose {
    through(&ready(), &[(0.25, &jolted()), (1.0, &ready())], time).feet(&LEG, STANDING)
}

fn death(time: f32) -> Pose {
    let dizzy = jolted().turn("head", [10.0, 110.0, -10.0]).both("arm", [-30.0, 0.0, 35.0]);
    // The hips aim below the ground, and the rig rests the body on it.
    let flat = Pose::default()
        .shift(0.0, -0.6, -0.4)
        .turn("hips", [-78.0, 0.0, 0.0])
        .turn("head", [-25.0, 30.0, 0.0])
        .turn("aerial", [0.0, 0.0, 40.0])
        .both("arm", [22.0, 0.0, 60.0])
        .both("forearm", [-15.0, 0.0, 0.0])
        .both("leg", [-6.0, 0.0, 14.0]);
    let kick = flat.clone().both("leg", [-50.0, 0.0, 0.0]).both("arm", [-55.0, 0.0, 0.0]);
    let [start, jolted, dizzy] = [ready(), jolted(), dizzy].map(|pose| pose.feet(&LEG, STANDING));
    through(&start, &[(0.1, &jolted), (0.32, &dizzy), (0.64, &kick), (0.86, &flat)], time)
}
