//! The enemy: a cross, one-eyed robot with heavy fists. Red, to stand out from the moon.

use super::{pose::Leg, rig::Rig};
use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

pub const LEG: Leg = Leg { joints: ["leg", "shin", "foot"], length: 0.48 };

pub fn robot() -> Rig {
    let mut rig = Rig::default();
    let waist = lathe(6, &[(-0.08, 0.11, NIGHT), (0.03, 0.19, GREY), (0.16, 0.11, GREY)]);
    let hips = rig.add("hips", None, [0.0, 0.6, 0.0], waist);
    let torso = rig.add("torso", Some(hips), [0.0, 0.7, 0.0], torso());
    let head = rig.add("head", Some(torso), [0.0, 1.12, 0.02], head());
    let aerial =
        spike([0.0; 3], [0.0, 0.14, 0.0], 0.025, GREY) + pebble(0.045, STRAW).at(0.0, 0.115, 0.0);
    rig.add("aerial", Some(head), [0.0, 1.45, 0.0], aerial);

    let pad = lathe(6, &[(-0.06, 0.14, STRAW), (-0.01, 0.14, CREAM), (0.1, 0.075, CREAM)]);
    let arm = pad.roll(-20.0) + rod([0.0; 3], [0.0, -0.26, 0.0], 0.05, NIGHT);
    let cuff = [(-0.24, 0.125, STRAW), (-0.19, 0.135, RED), (0.03, 0.085, RED)];
    let finger = slab(
        &[[0.03, -0.23], [0.11, -0.23], [0.13, -0.32], [0.03, -0.41], [0.06, -0.31]],
        0.11,
        MIST,
    );
    let forearm = lathe(6, &cuff).paint(NIGHT, |_, n| n.y < -0.9) + finger.pair();
    rig.limbs(
        torso,
        &[("arm", [0.41, 1.03, 0.0], 0.0, arm), ("forearm", [0.41, 0.79, 0.0], 0.0, forearm)],
    );

    let thigh = rod([0.0, 0.03, 0.0], [0.0, -0.25, 0.0], 0.065, NIGHT);
    let mut shin = taper([0.18, 0.2], [0.13, 0.14], 0.25, RED).at(0.0, -0.11, 0.0);
    shin += taper([0.1, 0.08], [0.12, 0.06], 0.1, CREAM).at(0.0, -0.01, 0.07);
    let foot = taper([0.22, 0.34], [0.17, 0.22], 0.1, MIST).at(0.0, -0.05, 0.04);
    rig.limbs(
        hips,
        &[
            ("leg", [0.17, 0.58, 0.0], 0.0, thigh),
            ("shin", [0.17, 0.34, 0.0], 0.0, shin),
            ("foot", [0.17, 0.1, 0.0], 0.0, foot),
        ],
    );
    rig
}

fn torso() -> Mesh {
    let shell = [(0.02, 0.2, WINE), (0.1, 0.29, RED), (0.34, 0.35, RED), (0.42, 0.24, NIGHT)];
    let mut torso = lathe(8, &shell).stretch(1.0, 1.0, 0.72);
    let mut plate = taper([0.24, 0.05], [0.32, 0.05], 0.22, CREAM);
    let bolt = [
        [0.04, 0.09],
        [-0.06, -0.015],
        [-0.005, -0.015],
        [-0.04, -0.09],
        [0.06, 0.02],
        [0.005, 0.02],
    ];
    plate += shape(&bolt, INK).at(0.0, 0.0, 0.03);
    torso += plate.pitch(9.0).at(0.0, 0.22, 0.215);
    let pipe = lathe(5, &[(0.1, 0.06, GREY), (0.42, 0.06, MIST), (0.5, 0.075, INK)]);
    torso + pipe.pitch(-8.0).at(0.11, 0.0, -0.2).pair()
}

fn head() -> Mesh {
    let mut head = chunk(0.48, 0.33, 0.38, 0.06, CREAM).paint(RED, |centre, _| centre.y > 0.11);
    head += taper([0.36, 0.04], [0.4, 0.04], 0.16, INK).at(0.0, 0.025, 0.19);
    // The eye is cut off by a frown.
    let eye = [
        [-0.11, 0.06],
        [0.0, 0.02],
        [0.11, 0.06],
        [0.09, -0.02],
        [0.04, -0.06],
        [-0.04, -0.06],
        [-0.09, -0.02],
    ];
    head += shape(&eye, STRAW).at(0.0, 0.025, 0.215) + disc(6, 0.028, RED).at(0.0, 0.008, 0.22);
    head += block(0.22, 0.045, 0.07, WINE).roll(16.0).at(0.105, 0.105, 0.2).pair();
    for x in [-0.09, -0.03, 0.03, 0.09] {
        head += rect(0.028, 0.04, SLATE).at(x, -0.085, 0.195);
    }
    let ear = lathe(6, &[(0.0, 0.09, SLATE), (0.06, 0.06, STRAW)]).roll(-90.0).at(0.235, 0.0, 0.0);
    (head + ear.pair()).at(0.0, 0.175, 0.0)
}
