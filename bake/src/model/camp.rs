//! What stands in a camp, the player's or the enemy's.

use super::{
    mesh::Mesh,
    monsters::{glare, teeth},
    shapes::*,
};
use crate::palette::*;

pub fn chest() -> Mesh {
    let end = [
        [-0.32, 0.02],
        [0.32, 0.02],
        [0.35, 0.46],
        [0.3, 0.66],
        [0.13, 0.78],
        [-0.13, 0.78],
        [-0.3, 0.66],
        [-0.35, 0.46],
    ];
    let mut chest = slab(&end, 1.06, WOOD)
        .yaw(90.0)
        .paint(WOOD.mix(TAN, 0.4), |_, n| (0.5..0.95).contains(&n.y));
    let strap = slab(&end, 0.11, GOLD).yaw(90.0).stretch(1.0, 1.05, 1.07);
    chest += strap.at(0.36, -0.02, 0.0).pair();
    chest += block(1.1, 0.07, 0.74, BARK).at(0.0, 0.42, 0.0)
        + block(1.08, 0.02, 0.75, INK).at(0.0, 0.42, 0.0);
    chest += block(1.1, 0.08, 0.68, BARK).at(0.0, 0.04, 0.0)
        + block(1.07, 0.015, 0.68, BARK).at(0.0, 0.23, 0.0);
    chest += chunk(0.2, 0.24, 0.08, 0.025, STRAW).at(0.0, 0.41, 0.38);
    chest +=
        (disc(6, 0.035, INK) + rect(0.028, 0.08, INK).at(0.0, -0.04, 0.0)).at(0.0, 0.43, 0.424);
    chest + block(0.04, 0.04, 0.22, GOLD).at(0.535, 0.31, 0.0).pair()
}

pub fn totem() -> Mesh {
    let mut totem = lathe(8, &[(0.0, 0.34, BARK), (0.2, 0.25, BARK), (2.0, 0.22, BARK)]);
    for (y, wood, eyes) in [(0.55, WOOD, SKY), (1.2, TAN, WHITE), (1.88, PLUM, STRAW)] {
        let mut face = glare(0.075, 0.1, eyes).at(0.0, 0.1, 0.255);
        face += taper([0.12, 0.16], [0.04, 0.04], 0.16, RED).at(0.0, 0.01, 0.26);
        face += rect(0.32, 0.12, INK).at(0.0, -0.145, 0.255)
            + teeth(4, 0.32, 0.08).at(0.0, -0.085, 0.26);
        // A face each way, since a camp is met from any side.
        totem += (chunk(0.52, 0.58, 0.5, 0.08, wood) + face.around(2)).at(0.0, y, 0.0);
    }
    let horn = [([0.17, 2.1, 0.0], 0.1), ([0.36, 2.3, 0.0], 0.075), ([0.27, 2.6, 0.0], 0.0)];
    let mut side = tube(5, &horn, CREAM);
    for (tilt, length, colour) in [(25.0, 0.55, RED), (0.0, 0.45, STRAW), (-25.0, 0.36, BLUE)] {
        let feather = [
            [0.0, -0.04],
            [length * 0.75, -0.08],
            [length, 0.0],
            [length * 0.75, 0.08],
            [0.0, 0.04],
        ];
        side += slab(&feather, length / 8.0, colour).roll(tilt).at(0.2, 1.4, 0.0);
    }
    totem + side.pair() + spike([0.0, 2.15, 0.0], [0.0, 2.45, 0.0], 0.09, RED)
}

fn pennant(height: f32, colour: Colour) -> Mesh {
    let cloth = slab(&[[0.0, 0.0], [0.42, -0.13], [0.0, -0.26]], 0.015, colour);
    rod([0.0; 3], [0.0, height, 0.0], 0.025, WOOD) + cloth.at(0.0, height - 0.02, 0.0)
}

pub fn tent() -> Mesh {
    let gable = [[-1.3, 0.0], [1.3, 0.0], [0.62, 0.85], [0.0, 1.85], [-0.62, 0.85]];
    let mut tent = slab(&gable, 2.5, CREAM.mix(TAN, 0.4));
    let roof = [[0.0, 1.85], [0.62, 0.85], [1.3, 0.05], [1.38, 0.08], [0.68, 0.9], [0.0, 1.96]];
    for i in 0..7 {
        let stripe = slab(&roof, 0.39, if i % 2 == 0 { ORANGE } else { CREAM });
        tent += stripe.at(0.0, 0.0, 0.39 * (i - 3) as f32).pair();
    }
    tent += shape(&[[-0.55, 0.0], [0.55, 0.0], [0.0, 1.5]], INK).at(0.0, 0.0, 1.26);
    let mut side =
        slab(&[[0.0, 1.55], [0.42, 0.45], [0.55, 0.0], [0.75, 0.0], [0.6, 0.5]], 0.06, WHITE)
            .at(0.0, 0.0, 1.28);
    for z in [-1.45, 1.45] {
        side += rod([0.0, 1.95, z * 0.96], [1.44, 0.1, z], 0.012, TAN);
        side += spike([1.46, 0.22, z], [1.42, -0.03, z], 0.045, BARK);
    }
    tent += side.pair() + rod([0.0, 1.95, -1.5], [0.0, 1.95, 1.5], 0.05, BARK);
    tent + pennant(2.2, LIME).at(0.0, 0.0, 1.4)
        + rod([0.0, 0.0, -1.4], [0.0, 2.1, -1.4], 0.03, WOOD)
}

pub fn campfire() -> Mesh {
    let mut fire = disc(8, 0.5, INK).flat().at(0.0, 0.035, 0.0);
    for i in 0..9 {
        let stone = pebble(0.14, if i % 2 == 0 { GREY } else { SLATE }).jitter(0.025, i);
        fire += stone.stretch(1.2, 0.8, 0.9).at(0.0, 0.07, 0.48).yaw(40.0 * i as f32);
    }
    let log = tube(5, &[([0.0, 0.08, 0.38], 0.065), ([0.0, 0.27, 0.03], 0.055)], BARK);
    fire += log.paint(TAN, |_, n| n.z > 0.8).around(5);
    let flame = lathe(
        5,
        &[
            (0.0, 0.09, STRAW),
            (0.16, 0.19, ORANGE),
            (0.4, 0.12, ORANGE.mix(RED, 0.5)),
            (0.6, 0.0, RED),
        ],
    );
    fire += flame.jitter(0.025, 1).at(0.0, 0.16, 0.0);
    let tongue = lathe(4, &[(0.0, 0.03, STRAW), (0.13, 0.09, STRAW), (0.4, 0.0, STRAW)]);
    fire + tongue.pitch(14.0).at(0.0, 0.16, 0.12).around(3)
}

pub fn ring() -> Mesh {
    let dash =
        |colour| shape(&[[-0.37, 5.86], [0.37, 5.86], [0.39, 6.12], [-0.39, 6.12]], colour).flat();
    let dashes = (dash(LIME) + dash(WHITE).yaw(10.0)).around(18).at(0.0, 0.03, 0.0);
    dashes + pennant(0.95, LIME).at(0.0, 0.0, 6.0).yaw(25.0).around(6)
}
