//! The meadow's player. The camera follows from behind, so the cloak and quiver get the detail.

use super::{Figure, mesh::Mesh, shapes::*};
use crate::palette::*;

pub fn ranger() -> Figure {
    let mut body = lathe(
        6,
        &[
            (0.52, 0.26, LEAF),
            (0.7, 0.22, BARK),
            (0.79, 0.22, GRASS),
            (1.08, 0.25, GRASS),
            (1.2, 0.12, GRASS),
        ],
    )
    .stretch(1.0, 1.0, 0.8);
    body += block(0.1, 0.1, 0.03, STRAW).at(0.0, 0.745, 0.155);
    body += rod([-0.16, 1.1, 0.165], [0.15, 0.8, 0.15], 0.028, WOOD);
    body += block(0.1, 0.13, 0.09, TAN).yaw(40.0).at(0.18, 0.67, 0.13);
    body += head().at(0.0, 1.4, 0.0) + cloak();
    body += quiver().roll(27.0).pitch(12.0).at(0.1, 0.72, -0.4);

    let mut leg = taper([0.12, 0.13], [0.16, 0.17], 0.36, NIGHT).at(0.0, -0.16, 0.0);
    leg += lathe(6, &[(-0.55, 0.08, WOOD), (-0.38, 0.09, TAN), (-0.29, 0.115, TAN)]);
    leg += taper([0.16, 0.28], [0.13, 0.2], 0.11, BARK).at(0.0, -0.565, 0.04);

    let mut arm = tube(5, &[([0.0, 0.03, 0.0], 0.08), ([0.04, -0.24, 0.0], 0.065)], CREAM);
    arm += tube(5, &[([0.04, -0.22, 0.0], 0.082), ([0.05, -0.36, 0.0], 0.062)], WOOD);
    arm += pebble(0.078, PEACH).at(0.05, -0.41, 0.0);

    let held = crossbow().pitch(90.0).at(-0.05, -0.42, 0.0);
    Figure { body, hip: [0.11, 0.62, 0.0], leg, shoulder: [0.28, 1.1, 0.02], arm, held }
}

fn head() -> Mesh {
    let mut head = chunk(0.5, 0.48, 0.44, 0.125, BLUE).at(0.0, 0.03, -0.03);
    let tip = [([0.0, 0.1, -0.1], 0.18), ([0.0, 0.16, -0.3], 0.1), ([0.14, -0.1, -0.46], 0.0)];
    head += tube(5, &tip, BLUE.mix(NAVY, 0.45));
    let feather = [([0.2, 0.1, 0.05], 0.01), ([0.27, 0.21, -0.05], 0.05), ([0.3, 0.3, -0.2], 0.0)];
    head += tube(4, &feather, ORANGE);
    head += chunk(0.36, 0.32, 0.2, 0.05, PEACH).at(0.0, -0.02, 0.12);
    let brim = [
        ([0.0, 0.22, 0.22], 0.05),
        ([0.17, 0.13, 0.19], 0.055),
        ([0.2, -0.08, 0.17], 0.05),
        ([0.08, -0.21, 0.15], 0.04),
    ];
    head += tube(4, &brim, SKY).pair();
    let fringe =
        [[-0.15, 0.05], [-0.06, 0.1], [-0.01, 0.055], [0.06, 0.1], [0.15, 0.06], [0.0, 0.22]];
    head += slab(&fringe, 0.06, ORANGE).at(0.0, 0.0, 0.205);
    let mut eye = disc(6, 0.03, INK).stretch(0.9, 1.45, 1.0).at(0.075, 0.0, 0.224);
    eye += rect(0.016, 0.018, WHITE).at(0.08, 0.016, 0.228);
    eye += rect(0.04, 0.022, PINK).at(0.105, -0.062, 0.224);
    head += eye.pair() + spike([0.0, -0.04, 0.21], [0.0, -0.045, 0.265], 0.032, PEACH);
    head + shape(&[[-0.045, -0.09], [0.0, -0.122], [0.045, -0.09]], WINE).at(0.0, 0.0, 0.224)
}

fn cloak() -> Mesh {
    let cape = [(-0.72, 0.39, STRAW), (-0.66, 0.375, NAVY), (-0.3, 0.29, NAVY), (0.0, 0.22, NAVY)];
    // Every second panel is lighter, to read as a fold.
    let lit = |across: f32| !(0.3..0.8).contains(&across.abs());
    let cape = lathe(10, &cape)
        .paint(NAVY.mix(BLUE, 0.45), |centre, normal| centre.y > -0.66 && lit(normal.x));
    let mantle = lathe(8, &[(1.04, 0.37, SKY), (1.08, 0.365, BLUE), (1.24, 0.2, BLUE)]);
    cape.stretch(1.0, 1.0, 0.36).pitch(13.0).at(0.0, 1.13, -0.11)
        + mantle.stretch(1.0, 1.0, 0.68).at(0.0, 0.0, -0.01)
        + disc(6, 0.045, STRAW).pitch(-30.0).at(0.0, 1.12, 0.215)
}

fn quiver() -> Mesh {
    let profile = [(0.0, 0.06, BARK), (0.07, 0.08, WOOD), (0.44, 0.09, STRAW), (0.5, 0.105, INK)];
    let mut quiver = lathe(6, &profile);
    for (x, z, top, colour) in
        [(-0.06, 0.0, 0.76, RED), (0.06, 0.01, 0.74, RED), (0.0, -0.05, 0.8, WHITE)]
    {
        quiver += spike([x, top - 0.08, z], [x / 2.0, 0.3, z], 0.018, TAN);
        quiver += tube(3, &[([x, top - 0.17, z], 0.01), ([x, top, z], 0.05)], colour);
    }
    quiver
}

/// Points along +Z, with the grip at the origin.
fn crossbow() -> Mesh {
    let mut bow = block(0.055, 0.06, 0.42, BARK).at(0.0, 0.075, 0.1);
    let limb = [([0.0, 0.08, 0.28], 0.03), ([0.11, 0.08, 0.25], 0.026), ([0.2, 0.08, 0.16], 0.014)];
    let string = [([0.2, 0.085, 0.16], 0.007), ([0.0, 0.11, 0.02], 0.007)];
    bow += (tube(3, &limb, GOLD) + tube(3, &string, WHITE)).pair();
    bow + spike([0.0, 0.11, 0.26], [0.0, 0.11, 0.38], 0.03, MIST)
}
