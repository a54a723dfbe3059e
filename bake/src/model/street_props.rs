//! The wreckage in the city's streets.

use super::{
    facade::ivy,
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

fn brick_colour(dice: &mut Dice) -> Colour {
    let brick = RED.mix(WOOD, 0.55);
    dice.pick(&[brick, brick, brick.shade(), brick.mix(TAN, 0.35)])
}

pub fn wall() -> Mesh {
    const COURSE: f32 = 0.325;
    let mut dice = Dice::new(21);
    // The first and last half brick of each run, course by course. Most stays above eye level,
    // since the whole box stops shots.
    let runs: [&[(i32, i32)]; 8] = [
        &[(0, 16)],
        &[(0, 16)],
        &[(0, 16)],
        &[(0, 16)],
        &[(0, 16)],
        &[(0, 15)],
        &[(0, 9), (11, 14)],
        &[(1, 6)],
    ];
    let mut wall = Mesh::default();
    for (row, runs) in runs.into_iter().enumerate() {
        let (x, y) = (|half: i32| half as f32 * 0.375 - 3.0, (row as f32 + 0.5) * COURSE);
        for &(first, last) in runs {
            let mortar = block(x(last) - x(first), COURSE, 0.58, GREY.mix(TAN, 0.4));
            wall += mortar.paint(RED.mix(WOOD, 0.55), |_, n| n.z.abs() < 0.5).at(
                (x(first) + x(last)) / 2.0,
                y,
                0.0,
            );
            for start in (first - 1..last).filter(|half| (half + row as i32) % 2 == 0) {
                let (left, right) = (x(start.max(first)), x((start + 2).min(last)));
                let face = rect(right - left - 0.05, COURSE - 0.05, brick_colour(&mut dice));
                wall += face.at(0.0, 0.0, 0.305).around(2).at((left + right) / 2.0, y, 0.0);
            }
        }
    }
    wall + ivy(3.2, &mut dice).stretch(0.65, 0.65, 0.5).at(-1.7, 0.0, 0.32).around(2)
}

pub fn car() -> Mesh {
    let (paint, rust, glass) = (BLUE.mix(GREY, 0.3), WOOD, NIGHT.shade());
    let mut car = chunk(1.76, 0.62, 4.0, 0.14, paint).at(0.0, 0.56, 0.0);
    car += taper([1.6, 2.3], [1.36, 1.5], 0.48, glass).at(0.0, 1.08, -0.3);
    car += chunk(1.48, 0.12, 1.66, 0.045, CREAM).at(0.0, 1.35, -0.3);
    let mut side = Mesh::default();
    for (low, high) in [(0.83, 0.44), (-0.3, -0.3), (-1.43, -1.04)] {
        side += rod([0.78, 0.85, low], [0.67, 1.32, high], 0.065, paint);
    }
    let panel = rect(3.5, 0.06, CREAM).at(0.0, 0.68, 0.0)
        + rect(0.025, 0.25, INK).at(0.3, 0.52, 0.0)
        + blot(0.27, rust).stretch(1.5, 0.5, 1.0).at(-0.25, 0.52, 0.0);
    side += panel.yaw(90.0).at(0.886, 0.0, 0.0);
    side += rect(0.26, 0.14, RED).yaw(180.0).at(0.56, 0.62, -2.008);
    car += side.pair();
    for (x, z, colour) in [(-0.56, 2.008, CREAM), (0.56, 2.008, INK)] {
        car += disc(8, 0.16, MIST).at(x, 0.58, z) + disc(8, 0.12, colour).at(x, 0.58, z + 0.008);
    }
    car += rect(0.66, 0.24, INK).at(0.0, 0.57, 2.008);
    for x in [-0.21, -0.07, 0.07, 0.21] {
        car += rect(0.04, 0.24, MIST).at(x, 0.57, 2.016);
    }
    car += block(1.8, 0.14, 0.14, MIST).roll(-7.0).at(0.0, 0.3, 2.03)
        + block(1.8, 0.14, 0.14, GREY).at(0.0, 0.36, -2.03);
    // The bonnet has sprung, and shows the engine.
    car += rect(1.3, 0.9, INK).flat().at(0.0, 0.878, 1.35)
        + block(0.6, 0.14, 0.5, GREY).at(0.0, 0.92, 1.45);
    let bonnet = block(1.4, 0.05, 1.0, paint) + blot(0.42, rust).flat().at(0.22, 0.032, 0.08);
    car += bonnet.pitch(-19.0).roll(4.0).at(0.0, 1.06, 1.38);
    car += blot(0.5, rust).flat().at(-0.2, 1.417, -0.5);
    car += shape(&star(7, 0.2, 0.05), SKY).pitch(-39.8).at(-0.28, 1.1, 0.648);
    let wheel =
        lathe(10, &[(-0.13, 0.35, INK), (0.13, 0.35, INK), (0.13, 0.19, GREY), (0.16, 0.0, GREY)])
            .roll(-90.0);
    car += wheel.clone().at(0.79, 0.34, -1.25).pair() + wheel.mirror().at(-0.79, 0.34, 1.25);
    // One wheel is gone, and that corner rests on bricks.
    car += block(0.3, 0.3, 0.5, RED.mix(WOOD, 0.55)).at(0.7, 0.15, 1.25);
    car + disc(8, 0.2, INK).stretch(1.8, 1.0, 1.0).yaw(90.0).at(0.892, 0.45, 1.25)
}

pub fn wooden_crate() -> Mesh {
    let mut side = block(0.14, 1.0, 0.14, WOOD).at(0.43, 0.0, 0.43);
    for y in [-0.43, 0.43] {
        side += block(0.72, 0.14, 0.13, WOOD).at(0.0, y, 0.425);
    }
    side += block(1.06, 0.13, 0.04, WOOD.mix(TAN, 0.3)).roll(45.0).at(0.0, 0.0, 0.46);
    let seams = rect(0.018, 0.8, BARK).at(0.12, 0.0, 0.456).pair();
    side += seams.clone() + disc(4, 0.028, NIGHT).at(0.43, 0.43, 0.503).pair();
    (block(0.9, 0.9, 0.9, TAN) + side.around(4) + seams.flat()).at(0.0, 0.5, 0.0)
}

pub fn barrel() -> Mesh {
    let profile = [
        (0.0, 0.4, SLATE),
        (0.06, 0.38, ORANGE),
        (0.3, 0.38, SLATE),
        (0.34, 0.405, SLATE),
        (0.38, 0.38, ORANGE),
        (0.72, 0.38, SLATE),
        (0.76, 0.405, SLATE),
        (0.8, 0.38, ORANGE),
        (1.04, 0.38, SLATE),
        (1.1, 0.4, GREY),
        (1.1, 0.35, SLATE),
        (1.05, 0.34, WOOD),
    ];
    let label =
        disc(4, 0.115, CREAM).roll(45.0) + shape(&star(3, 0.075, 0.02), INK).at(0.0, 0.0, 0.005);
    lathe(10, &profile)
        + label.at(0.0, 0.55, 0.367).around(2)
        + disc(6, 0.06, INK).flat().at(0.17, 1.056, 0.0)
}

pub fn lamp() -> Mesh {
    let iron = PINE.mix(NIGHT, 0.3);
    let mut lamp = lathe(
        6,
        &[
            (0.0, 0.24, iron),
            (0.15, 0.24, iron),
            (0.25, 0.15, iron),
            (0.9, 0.13, GOLD),
            (1.0, 0.08, GOLD),
        ],
    );
    let post = [
        ([0.0, 0.9, 0.0], 0.08),
        ([0.0, 2.3, 0.0], 0.07),
        ([0.18, 3.9, 0.2], 0.06),
        ([0.24, 4.35, 0.45], 0.055),
        ([0.27, 4.45, 0.85], 0.05),
        ([0.28, 4.2, 1.15], 0.04),
    ];
    lamp += tube(6, &post, iron);
    let lantern = [
        (-0.66, 0.0, iron),
        (-0.58, 0.15, STRAW.tint()),
        (-0.22, 0.24, iron),
        (-0.22, 0.34, iron),
        (0.03, 0.04, iron),
    ];
    lamp += lathe(6, &lantern).roll(10.0).at(0.28, 4.2, 1.15);
    let sign =
        slab(&[[-0.3, -0.11], [0.35, -0.11], [0.5, 0.0], [0.35, 0.11], [-0.3, 0.11]], 0.03, CREAM);
    lamp + sign.roll(-18.0).at(0.05, 2.2, 0.085)
}

pub fn rubble() -> Mesh {
    let mut dice = Dice::new(22);
    let heap = lathe(9, &[(-0.02, 1.15, GREY.shade()), (0.08, 0.7, GREY), (0.13, 0.0, GREY)]);
    let mut rubble = heap.planted().warp(|p| p.with_x(p.x + 0.1 * (p.z * 6.0).sin()));
    for i in 0..20 {
        let piece = if i % 3 == 0 {
            pebble(0.25, dice.pick(&[MIST, GREY])).jitter(0.05, i).stretch(1.0, 0.45, 1.0)
        } else {
            block(0.36, 0.13, 0.18, brick_colour(&mut dice)).roll(dice.spread(14.0))
        };
        let out = 0.245 * (i as f32 + 0.5).sqrt();
        rubble +=
            piece.yaw(dice.spread(90.0)).at(0.0, 0.14 - out * 0.08, out).yaw(137.5 * i as f32);
    }
    rubble + block(1.4, 0.04, 0.18, TAN).roll(4.0).yaw(30.0).at(0.2, 0.17, 0.3)
}
