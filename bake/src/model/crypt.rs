//! The crypt's floors, walls and stairs. They are their own collision, so their sizes are exact.

use super::{
    masonry::{Bond, coping, pale},
    mesh::{Dice, Mesh},
    shapes::*,
    undead::skull_sign,
};
use crate::palette::*;

/// The height of a wall below its coping.
const BRICKS: f32 = 3.6;
/// The thickness of a wall's brickwork. Its coping and its drawings stand out to 1 m.
const THICK: f32 = 0.92;
/// Between one drawing on a wall and the next.
const LAYER: f32 = (1.0 - THICK) / 6.0;

/// Half a metre of stone with flagstones on top, at y = 0.
fn deck(width: f32, length: f32, dice: &mut Dice) -> Mesh {
    let rough = Bond { moss: 0.0, ..Bond::bricks() };
    let mut deck = Bond::flagstones().face(width, length, dice).flat();
    deck += rough
        .sized(2.7, 2.0)
        .face(width, length, dice)
        .flat()
        .stretch(1.0, -1.0, 1.0)
        .at(0.0, -0.5, 0.0);
    for (turn, side, out) in [(0.0, width, length), (90.0, length, width)] {
        let edge = Bond { colour: pale(), ..rough }.sized(2.0, 0.5).face(side, 0.5, dice);
        deck += edge.at(0.0, -0.25, out / 2.0).around(2).yaw(turn);
    }
    deck
}

pub fn floor() -> Mesh {
    deck(8.0, 8.0, &mut Dice::new(3))
}

/// A drawn pointed arch that stands on the origin.
fn arch(width: f32, height: f32, colour: Colour) -> Mesh {
    let (x, y) = (width / 2.0, height - width * 0.65);
    let (bend, top) = ([x * 0.65, y + width * 0.4], [0.0, height]);
    shape(&[[-x, 0.0], [x, 0.0], [x, y], bend, top, [-bend[0], bend[1]], [-x, y]], colour)
}

fn niche() -> Mesh {
    let mut niche = arch(1.4, 2.15, pale()) + arch(1.04, 1.75, NIGHT).at(0.0, 0.18, LAYER);
    let flame = [[0.0, 0.0], [0.06, 0.08], [0.0, 0.24], [-0.06, 0.08]];
    for (x, height) in [(-0.28, 0.3), (0.0, 0.55), (0.27, 0.4)] {
        niche += rect(0.13, height, CREAM).at(x, 0.18 + height / 2.0, LAYER * 2.0);
        niche += shape(&flame, STRAW).at(x, 0.2 + height, LAYER * 2.0);
    }
    niche
}

/// Hangs from the origin.
fn banner() -> Mesh {
    let cloth = |x: f32, y: f32, colour| {
        shape(&[[-x, 0.0], [x, 0.0], [x, y], [0.0, y + x * 0.7], [-x, y]], colour)
    };
    let mut banner = cloth(0.52, -2.25, GOLD) + cloth(0.45, -2.13, WINE).at(0.0, 0.0, LAYER);
    banner += rect(1.3, 0.09, BARK).at(0.0, 0.0, LAYER * 2.0);
    banner + skull_sign(CREAM).scale(0.55).at(0.0, -0.8, LAYER * 2.0)
}

pub fn wall() -> Mesh {
    let wall = Bond::bricks().wall(8.0, BRICKS, THICK, &mut Dice::new(5));
    let drawings = niche().at(-2.0, 0.9, 0.0) + banner().at(2.0, 3.35, 0.0);
    wall + coping(8.0, 4.0 - BRICKS, 1.0).at(0.0, BRICKS, 0.0)
        + drawings.at(0.0, 0.0, THICK / 2.0 + LAYER).around(2)
}

pub fn doorway() -> Mesh {
    let mut dice = Dice::new(8);
    let mut doorway = coping(8.0, 4.0 - BRICKS, 1.0).at(0.0, BRICKS, 0.0);
    for x in [-3.0, 3.0] {
        doorway +=
            Bond::bricks().sized(2.0, 0.6).wall(2.0, BRICKS, THICK, &mut dice).at(x, 0.0, 0.0);
    }
    let sandstone = |i: u32| pale().mix(TAN, [0.55, 0.25][i as usize % 2]);
    let mut side = Mesh::default();
    for i in 0..5 {
        let stone =
            block(0.5, 0.6, 1.0, sandstone(i)).without(|n| n.y > 0.5 || n.y < -0.5 && i > 0);
        side += stone.at(1.75, 0.3 + 0.6 * i as f32, 0.0);
    }
    // The lintel is a flat arch: where each joint meets its bottom and its top.
    let joints = [(0.3, 0.45), (0.85, 1.05), (1.4, 1.65), (2.0, 2.0)];
    for (i, &[(a, b), (c, d)]) in (0..).zip(joints.array_windows()) {
        side += slab(&[[a, 3.0], [c, 3.0], [d, BRICKS], [b, BRICKS]], 1.0, sandstone(i + 1));
    }
    let keystone = [[-0.3, 3.0], [0.3, 3.0], [0.45, BRICKS], [-0.45, BRICKS]];
    doorway += side.pair() + slab(&keystone, THICK, SLATE);
    doorway + skull_sign(CREAM).scale(0.45).at(0.0, 3.32, 0.48).around(2)
}

pub fn stairs() -> Mesh {
    let mut dice = Dice::new(13);
    let bricks = Bond { moss: 0.06, ..Bond::bricks().sized(2.0, 0.5) };
    let mut stairs = bricks.face(4.0, 4.0, &mut dice).at(0.0, 2.0, 4.0);
    stairs += rect(4.0, 8.0, bricks.colour).flat().stretch(1.0, -1.0, 1.0);
    // Drawn facing +Z with the low end towards -X.
    let mut side = Mesh::default();
    for step in 0..16 {
        let (y, z) = (0.25 * step as f32, 0.5 * step as f32 - 4.0);
        let stone = pale().mix(GREY, dice.pick(&[0.0, 0.2, 0.4]));
        let carpet = WINE.mix(RED, [0.1, 0.3][step % 2]);
        for (x, width, colour) in [(-1.5, 1.0, stone), (0.0, 2.0, carpet), (1.5, 1.0, stone)] {
            stairs += rect(width, 0.5, colour).flat().at(x, y + 0.25, z + 0.25);
            let riser = rect(width, 0.25, colour.mix(NIGHT, 0.3)).stretch(1.0, 1.0, -1.0);
            stairs += riser.at(x, y + 0.125, z);
        }
        // A course is two steps high, and starts under the upper one.
        if step % 2 == 0 {
            side += rect(0.5, 0.25, stone).at(z + 0.25, y + 0.125, 0.0);
            side += bricks.course(3.5 - z, 0.5, false, &mut dice).at(z + 0.5, y, 0.0);
        }
    }
    stairs + side.at(0.0, 0.0, 2.0).yaw(-90.0).pair()
}

/// 8 m along X and 1 m high.
fn low_wall(depth: f32, dice: &mut Dice) -> Mesh {
    let bricks = Bond { moss: 0.08, ..Bond::bricks().sized(1.6, 0.4) };
    bricks.wall(8.0, 0.82, depth - 0.05, dice) + coping(8.0, 0.18, depth).at(0.0, 0.82, 0.0)
}

pub fn parapet() -> Mesh {
    low_wall(0.4, &mut Dice::new(17))
}

pub fn bridge() -> Mesh {
    let mut dice = Dice::new(19);
    let half_rib = [
        [0.0, -0.5],
        [4.0, -0.5],
        [4.0, -1.3],
        [3.6, -1.3],
        [2.7, -0.92],
        [1.4, -0.68],
        [0.0, -0.6],
    ];
    let side = low_wall(0.3, &mut dice) + slab(&half_rib, 0.3, GREY).pair();
    deck(4.0, 8.0, &mut dice) + side.at(0.0, 0.0, 1.85).yaw(90.0).around(2)
}
