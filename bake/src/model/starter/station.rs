//! The station's floors, walls and stairs. They are their own collision, and have the crypt's sizes.

use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

/// The thickness of a wall's panels. Its trim and its drawings stand out to 1 m.
const THICK: f32 = 0.92;
/// Between one drawing on a wall and the next.
const LAYER: f32 = (1.0 - THICK) / 8.0;

pub fn hull() -> Colour {
    WHITE.mix(MIST, 0.4)
}

fn deck() -> Colour {
    MIST.mix(SKY, 0.25).mix(GREY, 0.15)
}

/// A centred strip of warning stripes that faces +Z.
pub fn hazard(width: f32, height: f32) -> Mesh {
    let count = (width / height).round() as i32;
    let x = |i: i32| width * (i.clamp(0, count) as f32 / count as f32 - 0.5);
    (0..=count).fold(Mesh::default(), |mut strip, i| {
        let y = height / 2.0;
        let [a, b, c, d] =
            [(i - 1, -y), (i, -y), (i + 1, y), (i, y)].map(|(i, y)| [x(i), y, 0.0].into());
        let colour = if i % 2 == 0 { STRAW } else { NIGHT };
        strip.push([a, b, d], colour);
        strip.push([b, c, d], colour);
        strip
    })
}

/// A centred rectangle with its corners cut off, which faces +Z.
fn plate(width: f32, height: f32, cut: f32, colour: Colour) -> Mesh {
    let (x, y) = (width / 2.0, height / 2.0);
    let half = [[x, cut - y], [x, y - cut], [x - cut, y], [cut - x, y]];
    shape(&[half, half.map(|[x, y]| [-x, -y])].concat(), colour)
}

/// Plates, seams and studs tile one plane, so that the floor collides as a flat one.
pub fn floor() -> Mesh {
    let seam = deck().mix(SLATE, 0.35);
    let mut floor = block(8.0, 0.5, 8.0, hull()).without(|n| n.y > 0.5).at(0.0, -0.25, 0.0);
    for (i, j) in (0..16).map(|n| (n / 4, n % 4)) {
        let colour = deck().mix(WHITE, [0.0, 0.25][(i + j) % 2]);
        let mut tile = plate(1.94, 1.94, 0.2, colour).flat();
        let edge = shape(&[[-0.77, 0.97], [0.77, 0.97], [0.8, 1.0], [-0.8, 1.0]], seam);
        let stud = shape(&[[0.77, 0.97], [0.97, 0.77], [1.0, 0.8], [1.0, 1.0], [0.8, 1.0]], teal());
        tile += (edge + stud).flat().around(4);
        floor += tile.at(i as f32 * 2.0 - 3.0, 0.0, j as f32 * 2.0 - 3.0);
    }
    floor
}

/// A length of wall along X, from the floor to the beam.
fn panels(length: f32) -> Mesh {
    let courses = [
        (0.0, 0.35, 1.0, GREY),
        (0.35, 0.95, THICK, teal().mix(SKY, 0.35)),
        (0.95, 1.1, THICK, ORANGE),
        (1.1, 3.6, THICK, hull()),
    ];
    courses.into_iter().fold(Mesh::default(), |wall, (low, high, depth, colour)| {
        let course =
            block(length, high - low, depth, colour).without(|n| n.y.abs() > 0.5 && low > 0.0);
        wall + course.at(0.0, (low + high) / 2.0, 0.0)
    })
}

/// Of one colour, so that it does not flicker where two walls overlap.
fn beam() -> Mesh {
    block(8.0, 0.4, 1.0, MIST).at(0.0, 3.8, 0.0)
}

/// Puts a drawing on both faces of a wall.
fn on_wall(drawing: Mesh) -> Mesh {
    drawing.at(0.0, 0.0, THICK / 2.0 + LAYER).around(2)
}

fn window() -> Mesh {
    let mut window = plate(2.9, 1.6, 0.4, GREY)
        + plate(2.6, 1.3, 0.32, NAVY.mix(NIGHT, 0.4)).at(0.0, 0.0, LAYER);
    let mut view = disc(10, 0.24, PEACH).at(0.65, 0.1, 0.0);
    view += rect(0.86, 0.05, SKY).roll(18.0).at(0.65, 0.1, LAYER);
    for (x, y, size) in [(-0.9, 0.2, 0.12), (-0.4, -0.3, 0.08), (-0.1, 0.35, 0.07)] {
        view += shape(&star(4, size, size * 0.3), WHITE).at(x, y, 0.0);
    }
    window += view.at(0.0, 0.0, LAYER * 2.0);
    window
}

fn console() -> Mesh {
    let mut console = plate(1.5, 1.0, 0.12, SLATE);
    for (i, height) in [0.25, 0.45, 0.35, 0.65].into_iter().enumerate() {
        console += rect(0.18, height, SKY).at(i as f32 * 0.24 - 0.5, height / 2.0 - 0.33, LAYER);
    }
    for (y, colour) in [(0.25, LIME), (0.0, STRAW), (-0.25, RED)] {
        console += disc(6, 0.08, colour).at(0.53, y, LAYER);
    }
    console
}

fn vent() -> Mesh {
    (0..4).fold(Mesh::default(), |vent, i| {
        vent + rect(0.8, 0.08, GREY).at(0.0, 0.18 * i as f32 - 0.27, 0.0)
    })
}

pub fn wall() -> Mesh {
    let mut drawings =
        window().at(-2.0, 2.3, 0.0) + console().at(1.45, 2.0, 0.0) + vent().at(3.0, 2.0, 0.0);
    drawings += plate(2.4, 0.2, 0.07, STRAW.tint()).at(2.0, 3.05, 0.0);
    for (x, width) in [(-3.92, 0.16), (0.0, 0.32), (3.92, 0.16)] {
        drawings += rect(width, 2.5, MIST).at(x, 2.35, 0.0);
    }
    panels(8.0) + beam() + on_wall(drawings)
}

pub fn doorway() -> Mesh {
    let side = panels(2.1).at(2.95, 0.0, 0.0) + block(0.4, 3.0, 0.96, ORANGE).at(1.7, 1.5, 0.0);
    let lintel = block(3.8, 0.6, 0.96, ORANGE).at(0.0, 3.3, 0.0);
    let sign = hazard(3.0, 0.3).at(0.0, 3.3, 0.495).around(2);
    let drawings = plate(0.24, 1.3, 0.08, STRAW.tint()).at(2.45, 2.3, 0.0)
        + rect(0.16, 2.5, MIST).at(3.92, 2.35, 0.0);
    side.pair() + lintel + sign + beam() + on_wall(drawings.pair())
}

pub fn door() -> Mesh {
    let mut leaf = plate(1.1, 1.9, 0.2, teal().mix(SKY, 0.45)).at(0.77, 1.8, 0.11);
    leaf += plate(0.7, 0.4, 0.12, NAVY).at(0.77, 2.3, 0.12);
    let mut face = leaf.pair()
        + rect(0.07, 2.4, NIGHT).at(0.0, 1.8, 0.11)
        + hazard(3.0, 0.35).at(0.0, 0.425, 0.11);
    let keyhole = disc(6, 0.11, NAVY).at(0.0, 0.08, 0.0)
        + shape(&[[0.0, 0.1], [-0.1, -0.2], [0.1, -0.2]], NAVY);
    face += keyhole.at(0.0, 1.45, 0.15);
    let lock = lathe(
        8,
        &[(-0.14, 0.32, STRAW), (-0.1, 0.48, STRAW), (0.1, 0.48, STRAW), (0.14, 0.32, STRAW)],
    );
    let lock = lock.paint(WHITE, |_, n| n.y.abs() > 0.999).pitch(90.0).at(0.0, 1.45, 0.0);
    block(3.0, 3.0, 0.2, teal()).at(0.0, 1.5, 0.0) + lock + face.around(2)
}

pub fn stairs() -> Mesh {
    let mut stairs = rect(4.0, 4.0, hull()).at(0.0, 2.0, 4.0);
    stairs += rect(4.0, 8.0, hull()).flat().stretch(1.0, -1.0, 1.0);
    // Drawn facing +Z with the low end towards -X.
    let mut side = Mesh::default();
    for step in 0..16 {
        let (y, z) = (0.25 * step as f32, 0.5 * step as f32 - 4.0);
        let tread = deck().mix(WHITE, [0.1, 0.3][step % 2]);
        for (x, width, top, front) in [
            (-1.8, 0.4, ORANGE, ORANGE.shade()),
            (0.0, 3.2, tread, teal()),
            (1.8, 0.4, ORANGE, ORANGE.shade()),
        ] {
            stairs += rect(width, 0.5, top).flat().at(x, y + 0.25, z + 0.25);
            stairs += rect(width, 0.25, front).stretch(1.0, 1.0, -1.0).at(x, y + 0.125, z);
        }
        side += rect(0.5, 0.25, ORANGE).at(z + 0.25, y + 0.125, 0.0);
        if step > 0 {
            side += rect(0.5, y, [hull(), MIST][step / 2 % 2]).at(z + 0.25, y / 2.0, 0.0);
        }
    }
    stairs + side.at(0.0, 0.0, 2.0).yaw(-90.0).pair()
}

pub fn lamp() -> Mesh {
    // The flat sides of the widest ring are 0.8 apart.
    let wide = 0.4 / 22.5_f32.to_radians().cos();
    let glow = STRAW.mix(WHITE, 0.45);
    let profile = [
        (0.0, wide, SLATE),
        (0.12, wide, WHITE),
        (0.35, 0.17, WHITE),
        (0.6, 0.14, teal()),
        (0.78, 0.33, teal()),
        (0.84, 0.33, teal()),
        (0.84, 0.24, glow),
        (1.3, 0.24, ORANGE),
        (1.3, 0.38, ORANGE),
        (1.37, 0.38, WHITE),
        (1.5, 0.15, WHITE),
    ];
    lathe(8, &profile) + rod([0.2, 0.82, 0.2], [0.2, 1.32, 0.2], 0.03, SLATE).around(4)
}
