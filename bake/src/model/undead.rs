//! The crypt's enemies, and the skulls that its stonework shares with them.

use super::{Figure, mesh::Mesh, shapes::*, staff::staff};
use crate::palette::*;
use glam::Vec3;

pub fn bone() -> Colour {
    CREAM.mix(WHITE, 0.45)
}

/// A centred drawing of a skull, 1 m tall. Its eyes are holes, so it takes only one layer.
pub fn skull_sign(colour: Colour) -> Mesh {
    let brow = [
        [0.0, 0.5],
        [0.28, 0.46],
        [0.45, 0.25],
        [0.45, -0.12],
        [0.33, -0.03],
        [0.33, 0.18],
        [0.0, 0.1],
    ];
    let cheek = [
        [0.0, 0.1],
        [0.08, 0.12],
        [0.1, -0.09],
        [0.33, -0.03],
        [0.45, -0.12],
        [0.24, -0.27],
        [0.22, -0.5],
        [0.0, -0.5],
        [0.0, -0.3],
        [0.07, -0.3],
        [0.0, -0.15],
    ];
    (shape(&brow, colour) + shape(&cheek, colour)).pair()
}

/// A centred skull about 1 m wide.
pub fn skull(eyes: Colour) -> Mesh {
    let mut skull = chunk(1.0, 0.8, 0.9, 0.15, bone()).at(0.0, 0.1, 0.0);
    skull += taper([0.5, 0.5], [0.64, 0.6], 0.26, bone()).at(0.0, -0.39, 0.14);
    let socket = [[0.06, 0.14], [0.34, 0.26], [0.35, 0.0], [0.26, -0.08], [0.1, -0.05]];
    let mut half = shape(&socket, INK).at(0.0, 0.0, 0.46);
    half += disc(4, 0.075, eyes).roll(45.0).at(0.21, 0.06, 0.475);
    half += rect(0.04, 0.16, INK).at(0.08, -0.39, 0.45);
    skull += rect(0.48, 0.045, INK).at(0.0, -0.39, 0.45);
    skull
        + half.pair()
        + shape(&[[-0.06, -0.17], [0.06, -0.17], [0.0, -0.03]], INK).at(0.0, 0.0, 0.46)
}

pub fn skeleton() -> Figure {
    let (bone, old) = (bone(), bone().mix(TAN, 0.35));
    let mut body = skull(ORANGE).scale(0.4).at(0.0, 1.6, 0.03);
    body += rod([0.0, 0.8, -0.04], [0.0, 1.48, -0.04], 0.05, old);
    body += taper([0.2, 0.14], [0.32, 0.2], 0.32, NIGHT).at(0.0, 1.15, 0.0);
    for (y, radius) in [(1.01, 0.18), (1.11, 0.22), (1.21, 0.24)] {
        body += lathe(6, &[(y, radius, bone), (y + 0.055, radius, bone)]).stretch(1.0, 1.0, 0.75);
    }
    body += block(0.56, 0.07, 0.22, bone).at(0.0, 1.33, 0.0);
    body += block(0.06, 0.26, 0.04, old).at(0.0, 1.19, 0.15);
    body += lathe(6, &[(0.7, 0.21, NAVY), (0.82, 0.18, BARK), (0.88, 0.18, BARK)])
        .stretch(1.0, 1.0, 0.75);
    let rag = [[-0.09, 0.8], [0.09, 0.8], [0.08, 0.52], [0.02, 0.6], [-0.06, 0.48]];
    body += slab(&rag, 0.02, NAVY).at(0.0, 0.0, 0.135).around(2);
    body += rect(0.08, 0.07, GOLD).at(0.0, 0.85, 0.125);

    let thigh = [([0.0; 3], 0.06), ([0.01, -0.2, 0.02], 0.04), ([0.02, -0.36, 0.04], 0.055)];
    let mut leg = tube(4, &thigh, bone) + pebble(0.07, old).at(0.02, -0.38, 0.04);
    leg += rod([0.02, -0.38, 0.04], [0.02, -0.72, -0.01], 0.045, bone);
    leg += taper([0.15, 0.27], [0.09, 0.14], 0.08, old).at(0.02, -0.74, 0.05);
    let mut arm =
        lathe(5, &[(-0.04, 0.125, SLATE), (0.05, 0.1, GREY), (0.09, 0.0, GREY)]).roll(-20.0);
    arm += rod([0.0; 3], [0.06, -0.27, -0.02], 0.042, bone)
        + pebble(0.055, old).at(0.06, -0.27, -0.02);
    arm += rod([0.06, -0.27, -0.02], [0.07, -0.48, 0.1], 0.038, bone);
    arm += block(0.1, 0.11, 0.11, old).at(0.07, -0.51, 0.11);
    let blade = [(0.1, 0.075, MIST), (0.66, 0.085, MIST), (0.82, 0.0, MIST)];
    let mut sword = lathe(4, &blade).yaw(45.0).stretch(0.35, 1.0, 0.85);
    sword += block(0.06, 0.05, 0.28, GOLD).at(0.0, 0.09, 0.0);
    sword += rod([0.0, -0.13, 0.0], [0.0, 0.08, 0.0], 0.028, BARK);
    let held = sword.yaw(30.0).pitch(55.0).yaw(-10.0).at(-0.07, -0.51, 0.11);
    Figure { body, hip: [0.11, 0.78, 0.0], leg, shoulder: [0.29, 1.32, 0.0], arm, held }
}

pub fn lich() -> Figure {
    let (dark, glow) = (PLUM.mix(NIGHT, 0.55), LIME);
    let robe = [
        (0.16, 0.62, GOLD),
        (0.28, 0.585, PLUM),
        (1.15, 0.33, GOLD),
        (1.27, 0.33, PLUM),
        (1.72, 0.44, dark),
        (1.92, 0.2, dark),
    ];
    let front = |centre: Vec3, normal: Vec3| normal.z > 0.93 && (0.4..1.0).contains(&centre.y);
    let mut body = lathe(8, &robe).paint(NIGHT, front).stretch(1.0, 1.0, 0.8);
    let cape = [
        [0.0, 1.85],
        [0.42, 1.85],
        [0.66, 0.1],
        [0.45, 0.28],
        [0.3, 0.06],
        [0.15, 0.26],
        [0.0, 0.08],
    ];
    body += slab(&cape, 0.04, dark).warp(|p| p.with_z(p.z - 0.54 + p.y * 0.11)).pair();
    let collar = [[0.0, 1.75], [0.25, 1.75], [0.52, 2.42], [0.28, 2.27], [0.0, 2.33]];
    body += slab(&collar, 0.04, WINE).yaw(-22.0).at(0.0, 0.0, -0.3).pair();
    body += slab(&star(4, 0.16, 0.08), 0.05, GOLD).at(0.0, 1.56, 0.32);
    body += pebble(0.07, glow).at(0.0, 1.56, 0.35);
    body += skull(glow).scale(0.5).at(0.0, 2.13, 0.06);
    let mut crown = lathe(8, &[(2.3, 0.29, GOLD), (2.42, 0.3, dark)]);
    crown += cone(3, 0.085, 0.28, STRAW).stretch(1.0, 1.0, 0.5).at(0.0, 2.42, 0.235).around(8);
    crown += disc(4, 0.05, RED).roll(45.0).at(0.0, 2.36, 0.285);
    body += crown.at(0.0, 0.0, 0.06);

    let mut leg = rod([0.0; 3], [0.0, -0.55, 0.04], 0.07, bone());
    leg += taper([0.2, 0.42], [0.13, 0.2], 0.12, bone()).at(0.0, -0.54, 0.2);
    let plate = lathe(6, &[(-0.07, 0.22, GOLD), (-0.01, 0.22, SLATE), (0.12, 0.12, SLATE)]);
    let mut arm = (plate + cone(4, 0.07, 0.26, bone()).at(0.0, 0.11, 0.0)).roll(-25.0);
    let sleeve = [([0.0; 3], 0.12), ([0.12, -0.36, 0.0], 0.13), ([0.17, -0.52, 0.26], 0.18)];
    arm += tube(5, &sleeve, PLUM).paint(NIGHT, |_, n| n.z > 0.8 && n.y < -0.4);
    arm += block(0.13, 0.14, 0.2, bone()).at(0.19, -0.55, 0.34);
    for x in [0.145, 0.19, 0.235] {
        arm += tube(3, &[([x, -0.53, 0.42], 0.028), ([x, -0.66, 0.53], 0.0)], bone());
    }
    let held = staff(SLATE, glow).scale(1.7).at(-0.19, -0.55, 0.38);
    Figure { body, hip: [0.18, 0.6, 0.0], leg, shoulder: [0.44, 1.76, 0.0], arm, held }
}
