//! Things to collect, half a metre tall and centred so that they can spin.

use super::{mesh::Mesh, shapes::*};
use crate::palette::*;
use std::f32::consts::TAU;

fn neck() -> Mesh {
    lathe(
        6,
        &[
            (0.06, 0.055, SKY),
            (0.14, 0.055, WHITE),
            (0.15, 0.08, WHITE),
            (0.18, 0.08, WHITE),
            (0.18, 0.045, WOOD),
            (0.25, 0.06, TAN),
        ],
    )
}

pub fn health_potion() -> Mesh {
    let flask = [
        (-0.25, 0.1, WINE),
        (-0.18, 0.19, RED),
        (-0.04, 0.19, RED),
        (0.03, 0.145, SKY),
        (0.08, 0.055, SKY),
    ];
    let cross = rect(0.11, 0.036, WHITE) + rect(0.036, 0.11, WHITE);
    lathe(8, &flask) + neck() + cross.at(0.0, -0.11, 0.18).around(4)
}

/// A different outline from the health potion, so that colour is not the only clue.
pub fn mana_potion() -> Mesh {
    let flask = [(-0.25, 0.16, NAVY), (-0.21, 0.21, BLUE), (-0.01, 0.1, SKY), (0.07, 0.055, SKY)];
    let sparkle = shape(&star(4, 0.065, 0.022), WHITE).pitch(-25.5).at(0.0, -0.125, 0.146);
    lathe(6, &flask) + neck() + sparkle.around(3)
}

pub fn coin() -> Mesh {
    let profile = [
        (-0.02, 0.19, GOLD),
        (-0.04, 0.2, STRAW),
        (-0.04, 0.25, GOLD),
        (0.04, 0.25, STRAW),
        (0.04, 0.2, STRAW),
        (0.02, 0.19, GOLD),
    ];
    lathe(12, &profile).pitch(90.0) + slab(&star(5, 0.15, 0.07), 0.08, STRAW.tint())
}

pub fn sack() -> Mesh {
    let profile = [
        (-0.25, 0.13, TAN),
        (-0.18, 0.22, TAN),
        (-0.04, 0.21, TAN),
        (0.07, 0.12, TAN),
        (0.12, 0.06, TAN),
        (0.24, 0.14, BARK),
        (0.19, 0.0, BARK),
    ];
    let mut sack =
        lathe(8, &profile).jitter(0.01, 2) + lathe(8, &[(0.09, 0.095, RED), (0.135, 0.085, RED)]);
    sack += rod([0.0, 0.11, 0.08], [0.06, 0.02, 0.18], 0.014, RED).pair();
    sack + slab(&star(4, 0.07, 0.045), 0.03, STRAW).at(0.0, -0.11, 0.2).around(2)
}

pub fn power() -> Mesh {
    let bolt = [
        [-0.04, 0.25],
        [0.14, 0.25],
        [0.05, 0.07],
        [0.17, 0.07],
        [-0.1, -0.25],
        [-0.03, -0.04],
        [-0.15, -0.04],
    ];
    let sparkle = slab(&star(4, 0.06, 0.018), 0.02, WHITE);
    slab(&bolt, 0.09, STRAW).paint(ORANGE, |_, n| n.z.abs() < 0.5)
        + sparkle.clone().at(-0.16, 0.16, 0.0)
        + sparkle.at(0.14, -0.13, 0.0)
}

fn key(bow_sides: u32, metal: Colour, edge: Colour) -> Mesh {
    let corner = |i: u32, radius: f32| {
        let (sin, cos) = (TAU * i as f32 / bow_sides as f32).sin_cos();
        [sin * radius, 0.13 + cos * radius]
    };
    let mut key = Mesh::default();
    for i in 0..bow_sides {
        let outline =
            [corner(i, 0.065), corner(i, 0.12), corner(i + 1, 0.12), corner(i + 1, 0.065)];
        key += slab(&outline, 0.06, metal);
    }
    key += block(0.05, 0.29, 0.05, metal).at(0.0, -0.105, 0.0);
    for y in [-0.21, -0.13] {
        key += block(0.085, 0.05, 0.04, metal).at(0.065, y, 0.0);
    }
    key.paint(edge, |_, n| n.z.abs() < 0.5) + block(0.1, 0.035, 0.08, edge).at(0.0, -0.01, 0.0)
}

pub fn iron_key() -> Mesh {
    key(8, MIST, GREY)
}

/// A different outline from the iron key, so that colour is not the only clue.
pub fn gold_key() -> Mesh {
    let points = pebble(0.035, STRAW).at(0.125, 0.13, 0.0).pair();
    key(4, STRAW, GOLD) + points + pebble(0.058, RED).at(0.0, 0.13, 0.0)
}
