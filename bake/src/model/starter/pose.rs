//! Poses, and the clips that move through them.

use crate::model::mesh::Point;
use glam::{EulerRot, Quat, Vec3};
use std::{collections::BTreeMap, f32::consts::PI};

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    /// The pose at a share of the clip, from 0 to 1.
    pub pose: fn(f32) -> Pose,
}

/// Joints that are not named stay at rest.
#[derive(Clone, Default)]
pub struct Pose {
    /// How far the hips move.
    pub shift: Vec3,
    /// Pitch, yaw and roll, as a mesh has them: a negative pitch swings a limb forwards.
    pub turns: BTreeMap<String, Vec3>,
}

/// A leg whose two bones are of one length, and hang straight at rest.
pub struct Leg {
    /// The hip, knee and ankle, without their side.
    pub joints: [&'static str; 3],
    pub length: f32,
}

impl Pose {
    pub fn shift(mut self, x: f32, y: f32, z: f32) -> Self {
        self.shift += Vec3::new(x, y, z);
        self
    }

    /// Adds to a joint's turn, so that a pose can be built on another.
    pub fn turn(mut self, joint: &str, degrees: Point) -> Self {
        *self.turns.entry(joint.to_owned()).or_default() += Vec3::from(degrees);
        self
    }

    /// Turns a left joint, and the right one as its mirror image.
    pub fn both(self, joint: &str, [pitch, yaw, roll]: Point) -> Self {
        self.turn(&format!("{joint}.l"), [pitch, yaw, roll])
            .turn(&format!("{joint}.r"), [pitch, -yaw, -roll])
    }

    /// Bends the legs to put the left and right feet each at its distance forwards, height and
    /// pitch. Placing feet rather than turning joints keeps them from sliding.
    pub fn feet(mut self, leg: &Leg, feet: [Point; 2]) -> Self {
        for (side, [forwards, up, pitch]) in ["l", "r"].into_iter().zip(feet) {
            let (ahead, down) = (forwards - self.shift.z, leg.length + self.shift.y - up);
            let aim = ahead.atan2(down).to_degrees();
            let bend = (ahead.hypot(down) / leg.length).min(1.0).acos().to_degrees();
            let pitches = [-aim - bend, 2.0 * bend, aim - bend + pitch];
            for (joint, pitch) in leg.joints.into_iter().zip(pitches) {
                self = self.turn(&format!("{joint}.{side}"), [pitch, 0.0, 0.0]);
            }
        }
        self
    }

    pub fn rotation(&self, joint: &str) -> Quat {
        let turn = self.turns.get(joint).copied().unwrap_or_default().map(f32::to_radians);
        Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z)
    }

    fn mix(&self, other: &Self, share: f32) -> Self {
        let mut mix = Self { shift: self.shift.lerp(other.shift, share), ..Self::default() };
        for (pose, weight) in [(self, 1.0 - share), (other, share)] {
            for (joint, turn) in &pose.turns {
                mix = mix.turn(joint, (*turn * weight).into());
            }
        }
        mix
    }
}

/// Eases from `first` through `keys`, each at its share of the clip.
pub fn through(first: &Pose, keys: &[(f32, &Pose)], time: f32) -> Pose {
    let mut last = (0.0, first);
    for &key in keys {
        if time <= key.0 {
            let x = (time - last.0) / (key.0 - last.0);
            return last.1.mix(key.1, x * x * (3.0 - 2.0 * x));
        }
        last = key;
    }
    last.1.clone()
}

/// A sine that repeats once in a cycle.
pub fn wave(cycles: f32) -> f32 {
    (cycles * 2.0 * PI).sin()
}

/// Both feet at `time` in a cycle that covers `metres`. Each is on the ground for the share
/// `planted` of it, the left one first, and then swings forwards in an arc `lift` high.
pub fn stride(time: f32, metres: f32, planted: f32, lift: f32) -> [Point; 2] {
    let reach = metres * planted / 2.0;
    [time, time + 0.5].map(|time| {
        let time = time.fract();
        if time < planted {
            return [reach - metres * time, 0.0, 0.0];
        }
        let swing = (time - planted) / (1.0 - planted);
        let arc = (swing * PI).sin();
        // The foot trails before it swings, toe down, and reaches before it lands: most in a run.
        let overshoot = 1.15 - 1.8 * planted;
        let forwards = -reach * ((swing * PI).cos() + overshoot * wave(swing));
        [forwards, lift * arc * (1.4 - 0.8 * swing), lift * arc * (330.0 - 420.0 * swing)]
    })
}
