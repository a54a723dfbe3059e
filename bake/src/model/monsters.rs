//! The enemies. None is mainly red, because they blink red when hit.

use super::{Figure, mesh::Mesh, shapes::*};
use crate::palette::*;

/// A pair of scowling eyes of the given radius, each `apart` from the middle.
pub fn glare(radius: f32, apart: f32, colour: Colour) -> Mesh {
    let mut eye = disc(6, 1.0, colour) + rect(0.5, 0.95, INK).at(-0.15, -0.05, 0.08);
    eye += block(2.4, 0.6, 0.6, INK).roll(20.0).at(0.0, 0.85, 0.1);
    eye.scale(radius).at(apart, 0.0, 0.0).pair()
}

/// A row of drawn teeth that hang from the origin.
pub fn teeth(count: u32, width: f32, length: f32) -> Mesh {
    let step = width / count as f32;
    (0..count).fold(Mesh::default(), |row, i| {
        let x = step * i as f32 - width / 2.0;
        row + shape(&[[x, 0.0], [x + step, 0.0], [x + step / 2.0, -length]], WHITE)
    })
}

/// Three claws side by side that point along +Z.
fn claws(apart: f32, length: f32, colour: Colour) -> Mesh {
    [-apart, 0.0, apart].into_iter().fold(Mesh::default(), |all, x| {
        all + tube(3, &[([x, 0.0, 0.0], apart * 0.6), ([x * 1.3, 0.0, length], 0.0)], colour)
    })
}

pub fn imp() -> Figure {
    let dark = PLUM.mix(NIGHT, 0.5);
    let mut body = ball(0.36, PLUM).at(0.0, 0.63, 0.0);
    body += ball(0.27, PLUM.mix(PINK, 0.65)).at(0.0, 0.63, 0.135);
    body += disc(4, 0.022, dark).at(0.0, 0.6, 0.403);
    body +=
        lathe(8, &[(0.27, 0.3, WOOD), (0.41, 0.34, BARK), (0.47, 0.36, BARK)]).at(0.0, 0.0, 0.005);
    let tail = [([0.0, 0.5, -0.3], 0.06), ([0.05, 0.42, -0.55], 0.04), ([0.1, 0.66, -0.68], 0.025)];
    body += tube(4, &tail, PLUM) + spike([0.1, 0.64, -0.68], [0.12, 0.85, -0.7], 0.09, dark);
    let wing = [
        [0.0, 0.0],
        [0.24, 0.24],
        [0.46, 0.0],
        [0.31, 0.02],
        [0.25, -0.13],
        [0.15, -0.06],
        [0.0, -0.15],
    ];
    body += slab(&wing, 0.025, ROSE.mix(PLUM, 0.5)).yaw(30.0).at(0.08, 0.84, -0.27).pair();

    let mut head =
        chunk(0.58, 0.44, 0.46, 0.09, PLUM) + glare(0.07, 0.115, STRAW).at(0.0, 0.055, 0.234);
    let grin = [[-0.19, -0.035], [-0.11, -0.128], [0.11, -0.128], [0.19, -0.035], [0.0, -0.055]];
    head += shape(&grin, INK).at(0.0, 0.0, 0.234) + teeth(4, 0.2, 0.04).at(0.0, -0.055, 0.238);
    head += spike([0.0, 0.0, 0.22], [0.0, -0.02, 0.33], 0.045, dark);
    let horn = [([0.16, 0.17, 0.03], 0.08), ([0.26, 0.28, 0.04], 0.055), ([0.21, 0.41, 0.07], 0.0)];
    let mut side =
        tube(5, &horn, CREAM) + spike([0.13, -0.14, 0.23], [0.15, -0.03, 0.27], 0.03, WHITE);
    side += slab(&[[0.25, -0.09], [0.42, -0.03], [0.54, 0.14], [0.25, 0.08]], 0.05, PLUM);
    side += shape(&[[0.3, -0.04], [0.4, 0.0], [0.47, 0.1], [0.3, 0.05]], PINK).at(0.0, 0.0, 0.029);
    body += (head + side.pair()).at(0.0, 1.09, 0.06);

    let mut leg = tube(5, &[([0.0, 0.04, 0.0], 0.11), ([0.01, -0.3, 0.0], 0.06)], PLUM);
    leg += taper([0.19, 0.25], [0.13, 0.15], 0.1, dark).at(0.01, -0.33, 0.04);
    leg += claws(0.055, 0.09, CREAM).at(0.01, -0.345, 0.14);
    let path =
        [([-0.04, 0.02, 0.0], 0.08), ([0.11, -0.16, -0.02], 0.06), ([0.14, -0.33, 0.05], 0.06)];
    let arm = tube(5, &path, PLUM) + pebble(0.1, dark).at(0.14, -0.37, 0.06);
    let mut club = lathe(
        6,
        &[(-0.13, 0.035, WOOD), (0.2, 0.045, WOOD), (0.48, 0.125, WOOD), (0.58, 0.07, TAN)],
    );
    club += spike([0.0, 0.43, 0.08], [0.0, 0.46, 0.21], 0.04, MIST).around(4);
    let held = club.pitch(58.0).yaw(-10.0).at(-0.14, -0.37, 0.06);
    Figure { body, hip: [0.16, 0.38, 0.0], leg, shoulder: [0.3, 0.84, 0.02], arm, held }
}

pub fn ghoul() -> Figure {
    let skin = GRASS.mix(LIME, 0.35);
    let mut chest = chunk(0.54, 0.5, 0.38, 0.09, CREAM.mix(GREY, 0.35)).at(0.0, 0.36, 0.0);
    chest += taper([0.26, 0.2], [0.32, 0.26], 0.2, skin).at(0.0, 0.09, 0.0);
    let rag = cone(3, 0.11, 0.22, CREAM.mix(GREY, 0.35)).stretch(1.0, -1.0, 0.4);
    chest += rag.at(0.0, 0.2, 0.17).around(7).stretch(1.25, 1.0, 0.85);
    chest += shape(&star(4, 0.135, 0.1), PINE).at(0.06, 0.34, 0.194);
    for y in [0.28, 0.34, 0.4] {
        chest += rect(0.15, 0.028, WHITE).roll(8.0).at(0.06, y, 0.2);
        chest += spike([0.0, y * 2.4 - 0.44, -0.17], [0.0, y * 2.4 - 0.41, -0.28], 0.055, skin);
    }
    chest += shape(&[[-0.09, 0.52], [-0.15, 0.27], [-0.11, 0.2], [-0.07, 0.27]], WINE)
        .at(0.0, 0.0, 0.204);
    let mut body = chest.pitch(17.0).at(0.0, 0.8, -0.04);
    body += lathe(6, &[(0.68, 0.23, NAVY), (0.8, 0.23, TAN), (0.85, 0.22, TAN)])
        .stretch(1.05, 1.0, 0.8)
        .at(0.0, 0.0, -0.03);

    let mut head = chunk(0.44, 0.4, 0.4, 0.065, skin);
    for (x, radius) in [(-0.075, 0.068), (0.09, 0.042)] {
        head += disc(8, radius + 0.018, PINE).at(x, 0.04, 0.203);
        head +=
            disc(8, radius, CREAM).at(x, 0.04, 0.207) + disc(5, 0.021, WINE).at(x, 0.035, 0.211);
    }
    head += block(0.15, 0.035, 0.04, PINE).roll(18.0).at(0.09, 0.1, 0.21);
    head += shape(&[[-0.025, -0.06], [0.035, -0.06], [0.005, -0.015]], PINE).at(0.0, 0.0, 0.204);
    head += block(0.26, 0.15, 0.2, INK).at(0.0, -0.16, 0.104)
        + teeth(4, 0.24, 0.05).at(0.0, -0.085, 0.208);
    head += taper([0.26, 0.24], [0.33, 0.3], 0.08, skin).pitch(10.0).at(0.0, -0.255, 0.1);
    head += block(0.04, 0.06, 0.03, WHITE).at(0.085, -0.22, 0.225).pair();
    head += block(0.07, 0.02, 0.14, ROSE).pitch(30.0).at(-0.01, -0.235, 0.25);
    head += spike([0.2, 0.0, 0.0], [0.33, 0.06, -0.04], 0.07, GRASS).pair();
    head += pebble(0.11, PINK).at(0.08, 0.15, 0.05) + pebble(0.09, ROSE).at(0.1, 0.15, -0.06);
    for (x, z) in [(-0.06, 0.1), (-0.12, 0.0), (-0.06, -0.1)] {
        head += spike([x, 0.17, z], [x - 0.08, 0.29, z * 1.4], 0.05, NIGHT);
    }
    body += head.roll(-9.0).at(0.0, 1.5, 0.22);

    let thigh =
        [([0.0, 0.03, 0.0], 0.11), ([0.02, -0.3, 0.08], 0.095), ([0.02, -0.45, 0.04], 0.105)];
    let mut leg = tube(5, &thigh, NAVY) + rod([0.02, -0.42, 0.04], [0.02, -0.7, -0.01], 0.06, skin);
    leg += taper([0.18, 0.3], [0.12, 0.18], 0.1, skin).at(0.02, -0.69, 0.06);
    let sleeve = [([-0.04, 0.03, 0.0], 0.1), ([0.05, -0.18, 0.06], 0.1)];
    let path =
        [([0.04, -0.14, 0.05], 0.06), ([0.08, -0.3, 0.11], 0.05), ([0.06, -0.4, 0.36], 0.06)];
    let mut arm = tube(5, &sleeve, CREAM.mix(GREY, 0.35)) + tube(5, &path, skin);
    let hand =
        block(0.16, 0.07, 0.15, skin) + claws(0.055, 0.17, CREAM).pitch(30.0).at(0.0, 0.0, 0.06);
    arm += hand.pitch(25.0).at(0.06, -0.42, 0.41);
    let held = Mesh::default();
    Figure { body, hip: [0.12, 0.74, -0.03], leg, shoulder: [0.29, 1.27, 0.1], arm, held }
}

pub fn hound() -> Figure {
    let fur = GOLD.mix(WOOD, 0.55);
    let trunk = [
        ([0.0, 0.55, -0.56], 0.1),
        ([0.0, 0.55, -0.42], 0.19),
        ([0.0, 0.56, -0.18], 0.16),
        ([0.0, 0.57, 0.14], 0.28),
        ([0.0, 0.64, 0.38], 0.18),
    ];
    let mut body = tube(8, &trunk, fur).paint(BARK, |_, n| n.y > 0.5).paint(TAN, |_, n| n.y < -0.5);
    for (y, z, length) in
        [(0.8, 0.15, 0.2), (0.75, -0.02, 0.22), (0.69, -0.2, 0.2), (0.7, -0.38, 0.16)]
    {
        body += spike([0.0, y, z], [0.0, y + length, z - 0.12], 0.075, CREAM);
        body += spike([0.1, y - 0.06, z], [0.22, y + 0.06, z - 0.12], 0.05, NIGHT).pair();
    }
    let tail = [([0.0, 0.58, -0.52], 0.05), ([0.0, 0.66, -0.7], 0.06), ([0.0, 0.88, -0.74], 0.0)];
    body += tube(4, &tail, BARK);
    let collar = lathe(8, &[(-0.04, 0.235, NIGHT), (0.04, 0.225, NIGHT)])
        + spike([0.0, 0.0, 0.2], [0.0, 0.0, 0.33], 0.04, MIST).around(6);
    body += collar.pitch(75.0).at(0.0, 0.64, 0.34);

    let mut head =
        chunk(0.38, 0.32, 0.3, 0.055, fur) + glare(0.048, 0.085, LIME).at(0.0, 0.055, 0.154);
    head += taper([0.23, 0.24], [0.18, 0.22], 0.1, TAN).at(0.0, -0.04, 0.24);
    head += block(0.09, 0.06, 0.06, INK).at(0.0, 0.0, 0.35);
    let jaw = block(0.19, 0.05, 0.25, TAN) + block(0.12, 0.02, 0.24, RED).at(0.0, 0.03, 0.0);
    head += jaw.pitch(24.0).at(0.0, -0.185, 0.19);
    let mut side = spike([0.12, 0.12, -0.03], [0.19, 0.31, -0.07], 0.085, BARK);
    side += spike([0.085, -0.08, 0.33], [0.085, -0.19, 0.34], 0.026, WHITE);
    side += spike([0.095, -0.08, 0.24], [0.095, -0.15, 0.24], 0.022, WHITE);
    side += spike([0.16, -0.06, 0.02], [0.29, -0.1, -0.06], 0.07, fur);
    body += (head + side.pair()).at(0.0, 0.69, 0.52);

    let paw = taper([0.15, 0.18], [0.11, 0.11], 0.09, BARK).at(0.0, 0.045, 0.0)
        + claws(0.045, 0.08, CREAM).at(0.0, 0.03, 0.07);
    let hind = [
        ([0.0, 0.08, 0.0], 0.09),
        ([0.02, -0.1, 0.04], 0.12),
        ([0.02, -0.28, -0.08], 0.055),
        ([0.02, -0.46, -0.04], 0.05),
    ];
    let leg = tube(5, &hind, fur) + paw.clone().at(0.02, -0.52, -0.01);
    let fore =
        [([-0.02, 0.08, 0.0], 0.11), ([0.03, -0.2, -0.04], 0.075), ([0.03, -0.46, 0.02], 0.055)];
    let arm = tube(5, &fore, fur) + paw.at(0.03, -0.52, 0.04);
    let held = Mesh::default();
    Figure { body, hip: [0.15, 0.52, -0.4], leg, shoulder: [0.21, 0.52, 0.16], arm, held }
}

pub fn brute() -> Figure {
    let skin = BLUE.mix(GREY, 0.45);
    let mut body = chunk(1.0, 0.8, 0.76, 0.18, skin).at(0.0, 1.62, -0.04);
    let waist = [(0.7, 0.44, BARK), (0.92, 0.44, INK), (1.08, 0.46, skin), (1.35, 0.48, skin)];
    body += lathe(8, &waist).stretch(1.0, 1.0, 0.82);
    body += chunk(0.8, 0.56, 0.9, 0.1, SLATE).at(0.0, 1.52, -0.03);
    for x in [-0.18, 0.0, 0.18] {
        let stripe = [[-0.09, -0.08], [0.0, -0.08], [0.09, 0.08], [0.0, 0.08]];
        body += shape(&stripe, STRAW).at(x, 1.45, 0.425);
    }
    body += disc(5, 0.03, MIST).at(0.25, 1.64, 0.425).pair();
    body += spike([0.17, 1.6, -0.45], [0.22, 1.75, -0.72], 0.1, MIST).pair();
    body += slab(&star(3, 0.14, 0.14), 0.08, GOLD).at(0.0, 1.0, 0.36)
        + disc(4, 0.07, INK).at(0.0, 1.0, 0.405);
    body += taper([0.22, 0.04], [0.36, 0.04], 0.4, WINE).at(0.0, 0.72, 0.35);

    let mut head = block(0.42, 0.36, 0.4, skin)
        + glare(0.052, 0.1, ORANGE.mix(STRAW, 0.5)).at(0.0, 0.04, 0.205);
    head += chunk(0.52, 0.2, 0.46, 0.05, skin).at(0.0, -0.17, 0.06);
    head +=
        rect(0.32, 0.055, INK).at(0.0, -0.15, 0.294) + teeth(4, 0.24, 0.04).at(0.0, -0.123, 0.298);
    head += taper([0.12, 0.12], [0.05, 0.04], 0.11, skin.shade()).at(0.0, -0.01, 0.21);
    head += lathe(
        8,
        &[(0.13, 0.3, GOLD), (0.19, 0.295, SLATE), (0.31, 0.21, SLATE), (0.36, 0.0, SLATE)],
    );
    let horn = [([0.22, 0.22, 0.0], 0.085), ([0.41, 0.28, 0.03], 0.065), ([0.44, 0.48, 0.08], 0.0)];
    head += (tube(5, &horn, CREAM) + spike([0.19, -0.15, 0.28], [0.23, 0.04, 0.35], 0.045, WHITE))
        .pair();
    body += head.at(0.0, 2.02, 0.22);

    let mut leg = tube(6, &[([0.0, 0.05, 0.0], 0.21), ([0.03, -0.45, 0.02], 0.17)], BARK);
    leg += taper([0.3, 0.32], [0.36, 0.38], 0.3, SLATE).at(0.03, -0.52, 0.02);
    leg += taper([0.38, 0.54], [0.32, 0.42], 0.17, NIGHT).at(0.03, -0.735, 0.08);
    leg += spike([0.03, -0.46, 0.18], [0.03, -0.4, 0.35], 0.08, MIST);
    let plate = lathe(6, &[(-0.08, 0.27, GOLD), (-0.01, 0.27, SLATE), (0.16, 0.17, SLATE)]);
    let mut arm =
        (plate + cone(4, 0.08, 0.26, MIST).at(0.0, 0.15, 0.0)).roll(-22.0).at(0.02, 0.07, 0.0);
    arm += tube(6, &[([0.02, 0.02, 0.0], 0.19), ([0.1, -0.48, -0.02], 0.15)], skin);
    arm += tube(6, &[([0.1, -0.44, -0.02], 0.19), ([0.1, -0.78, 0.08], 0.16)], NIGHT);
    arm += chunk(0.34, 0.32, 0.38, 0.07, skin).at(0.1, -0.9, 0.12);
    arm += claws(0.085, 0.13, MIST).at(0.1, -0.9, 0.3);
    let held = Mesh::default();
    Figure { body, hip: [0.24, 0.82, 0.0], leg, shoulder: [0.51, 1.8, 0.0], arm, held }
}
