//! The player: an astronaut. The camera follows from behind, so the pack gets the detail.

use super::{blaster, pose::Leg, rig::Rig};
use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

pub const LEG: Leg = Leg { joints: ["upperleg", "lowerleg", "foot"], length: 0.58 };

pub fn explorer() -> Rig {
    let mut rig = Rig { skinned: true, ..Rig::default() };
    let belt = [(-0.13, 0.15, WHITE), (0.0, 0.235, SLATE), (0.08, 0.225, SLATE)];
    let belt =
        lathe(8, &belt).stretch(1.0, 1.0, 0.78) + rect(0.09, 0.06, STRAW).at(0.0, 0.04, 0.172);
    let hips = rig.add("hips", None, [0.0, 0.74, 0.0], belt);
    let chest = rig.add("chest", Some(hips), [0.0, 0.82, 0.0], chest() + pack());
    rig.add("head", Some(chest), [0.0, 1.22, 0.0], helmet().at(0.0, 0.25, 0.01));

    let thigh = sleeve(&[(-0.29, 0.098, WHITE), (0.03, 0.115, WHITE)]);
    let shin = sleeve(&[
        (-0.29, 0.095, ORANGE),
        (-0.14, 0.118, MIST),
        (-0.115, 0.095, WHITE),
        (0.0, 0.098, WHITE),
    ]);
    let mut boot = taper([0.2, 0.3], [0.16, 0.2], 0.1, ORANGE).at(0.0, -0.03, 0.03);
    boot += block(0.21, 0.04, 0.31, SLATE).at(0.0, -0.1, 0.03);
    rig.limbs(
        hips,
        &[
            ("upperleg", [0.125, 0.7, 0.0], 0.0, thigh),
            ("lowerleg", [0.125, 0.41, 0.0], 0.11, shin),
            ("foot", [0.125, 0.12, 0.0], 0.0, boot),
        ],
    );

    let mut arm = sleeve(&[(-0.22, 0.078, WHITE), (-0.04, 0.088, WHITE)]);
    arm += lathe(6, &[(-0.07, 0.105, ORANGE), (0.02, 0.105, ORANGE), (0.075, 0.055, ORANGE)]);
    let forearm = sleeve(&[
        (-0.19, 0.06, teal()),
        (-0.16, 0.09, teal()),
        (-0.11, 0.082, WHITE),
        (0.0, 0.078, WHITE),
    ]);
    let slot = rig.limbs(
        chest,
        &[
            ("upperarm", [0.31, 1.11, 0.0], 0.0, arm),
            ("lowerarm", [0.31, 0.89, 0.0], 0.09, forearm),
            ("hand", [0.31, 0.71, 0.0], 0.0, pebble(0.085, ORANGE).at(0.0, -0.05, 0.0)),
            ("handslot", [0.31, 0.65, 0.0], 0.0, Mesh::default()),
        ],
    );
    // What is held points along the forearm.
    rig.held = vec![
        ("Blaster", slot, blaster::held().scale(1.2).pitch(90.0)),
        ("Wrench", slot, wrench().pitch(90.0)),
    ];
    rig
}

/// A length of limb, open at both ends to join the next.
fn sleeve(profile: &[(f32, f32, Colour)]) -> Mesh {
    lathe(6, profile).without(|normal| normal.y.abs() > 0.99)
}

fn chest() -> Mesh {
    let suit = [(-0.04, 0.2, WHITE), (0.24, 0.275, WHITE), (0.36, 0.23, SLATE), (0.43, 0.2, SLATE)];
    let mut panel = block(0.2, 0.13, 0.05, NAVY);
    for (x, colour) in [(-0.06, RED), (0.0, STRAW), (0.06, SKY)] {
        panel += rect(0.04, 0.06, colour).at(x, 0.0, 0.03);
    }
    lathe(8, &suit).stretch(1.0, 1.0, 0.75) + panel.pitch(8.0).at(0.0, 0.17, 0.18)
}

fn pack() -> Mesh {
    let mut pack = chunk(0.34, 0.42, 0.2, 0.04, ORANGE);
    let badge = disc(8, 0.09, NAVY) + shape(&star(5, 0.075, 0.033), STRAW).at(0.0, 0.0, 0.005);
    let mut face = badge.at(0.0, 0.06, 0.0) + rect(0.2, 0.06, INK).at(0.0, -0.1, 0.0);
    for x in [-0.06, 0.0, 0.06] {
        face += rect(0.045, 0.035, LIME).at(x, -0.1, 0.005);
    }
    pack += face.at(0.0, 0.0, 0.105).yaw(180.0);
    let tank = [
        (-0.27, 0.07, SLATE),
        (-0.19, 0.04, teal()),
        (-0.16, 0.08, teal()),
        (0.13, 0.08, SKY),
        (0.2, 0.035, SKY),
    ];
    pack += lathe(6, &tank).paint(STRAW, |_, n| n.y < -0.99).at(0.21, 0.0, -0.02).pair();
    pack.at(0.0, 0.17, -0.24)
}

/// Turned about Z, so that the visor is a round window.
fn helmet() -> Mesh {
    let profile = [
        (-0.265, 0.1, WHITE),
        (-0.18, 0.215, WHITE),
        (-0.04, 0.28, WHITE),
        (0.12, 0.265, ORANGE),
        (0.19, 0.225, NIGHT),
        (0.18, 0.2, NAVY),
        (0.255, 0.125, NAVY.mix(BLUE, 0.25)),
    ];
    // A stripe from the brow to the nape.
    let mut helmet = lathe(10, &profile)
        .pitch(90.0)
        .paint(teal(), |c, n| n.x.abs() < 0.05 && (c.y > 0.0 && c.z < 0.12 || c.z < -0.26));
    let glint = shape(&[[-0.1, 0.0], [-0.07, 0.075], [0.0, 0.1], [-0.05, 0.05]], SKY);
    helmet += (glint + disc(4, 0.018, WHITE).at(0.04, 0.085, 0.0)).at(0.0, 0.0, 0.26);
    let ear =
        lathe(6, &[(0.0, 0.095, SLATE), (0.06, 0.07, STRAW)]).roll(-90.0).at(0.25, 0.0, -0.02);
    helmet += ear.pair() + spike([0.29, 0.03, -0.02], [0.3, 0.27, -0.07], 0.016, GREY);
    helmet + pebble(0.032, RED).at(0.3, 0.255, -0.067)
}

/// Upright, with the grip at the origin.
fn wrench() -> Mesh {
    let jaw = [
        [0.0, 0.2],
        [0.085, 0.27],
        [0.085, 0.35],
        [0.04, 0.39],
        [0.035, 0.3],
        [-0.035, 0.3],
        [-0.04, 0.39],
        [-0.085, 0.35],
        [-0.085, 0.27],
    ];
    (slab(&jaw, 0.035, MIST) + block(0.05, 0.36, 0.03, RED).at(0.0, 0.06, 0.0)).yaw(90.0)
}
