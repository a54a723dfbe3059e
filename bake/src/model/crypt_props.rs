//! What stands and lies in the crypt.

use super::{
    masonry::pale,
    mesh::Mesh,
    shapes::*,
    undead::{bone, skull, skull_sign},
};
use crate::palette::*;
use std::f32::consts::SQRT_2;

/// Between the spikes of a trap, which stand four by four.
const PITCH: f32 = 0.7;

/// A square solid, from its height, width and colour at each step upwards.
fn tiers(profile: &[(f32, f32, Colour)]) -> Mesh {
    lathe(4, profile).stretch(1.0 / SQRT_2, 1.0, 1.0 / SQRT_2)
}

pub fn pillar() -> Mesh {
    let (stone, light) = (GREY.mix(MIST, 0.2), GREY.mix(MIST, 0.45));
    let shaft = [
        (0.45, 0.5, stone.mix(LEAF, 0.25)),
        (1.05, 0.49, light),
        (1.65, 0.48, stone),
        (2.25, 0.47, light),
        (2.8, 0.46, TAN),
        (2.88, 0.53, TAN),
        (3.0, 0.53, TAN),
    ];
    let base = tiers(&[(0.0, 1.2, GREY), (0.3, 1.2, pale()), (0.45, 1.0, pale())]);
    base + lathe(8, &shaft) + tiers(&[(3.0, 0.98, GREY), (3.25, 1.2, pale()), (3.5, 1.2, pale())])
}

pub fn coffin() -> Mesh {
    let mut coffin = block(1.2, 0.14, 2.4, SLATE.mix(GREY, 0.5)).at(0.0, 0.07, 0.0);
    coffin += block(1.04, 0.48, 2.24, GREY).at(0.0, 0.38, 0.0);
    coffin += block(1.2, 0.12, 2.4, pale().mix(GREY, 0.4)).at(0.0, 0.68, 0.0);
    coffin += taper([1.2, 2.4], [0.86, 2.06], 0.13, pale()).at(0.0, 0.805, 0.0);
    let blade = [[-0.08, 0.0], [0.08, 0.0], [0.08, -0.75], [0.0, -0.92], [-0.08, -0.75]];
    let mut carving = slab(&blade, 0.06, SLATE) + block(0.5, 0.09, 0.06, GOLD).at(0.0, 0.045, 0.0);
    carving += block(0.08, 0.22, 0.06, GOLD).at(0.0, 0.2, 0.0);
    carving += skull_sign(SLATE).scale(0.48).at(0.0, 0.67, 0.015);
    coffin += carving.flat().at(0.0, 0.87, 0.0);
    let panel = rect(0.56, 0.3, SLATE) + shape(&star(4, 0.11, 0.05), TAN).at(0.0, 0.0, 0.012);
    for x in [-0.7, 0.0, 0.7] {
        coffin += panel.clone().at(x, 0.38, 0.532).yaw(90.0).pair();
    }
    coffin + panel.at(0.0, 0.38, 1.132).around(2)
}

pub fn brazier() -> Mesh {
    let mut brazier = tiers(&[(0.0, 0.62, GREY), (0.1, 0.62, pale()), (0.2, 0.36, pale())]);
    let bowl = [
        (0.2, 0.15, SLATE),
        (0.58, 0.09, GOLD),
        (0.66, 0.17, SLATE),
        (0.86, 0.4, GOLD),
        (0.96, 0.4329, GOLD),
        (0.96, 0.36, RED),
        (0.93, 0.3, ORANGE),
    ];
    brazier += lathe(8, &bowl);
    let flame = [
        (0.93, 0.17, STRAW),
        (1.08, 0.23, ORANGE),
        (1.28, 0.13, ORANGE.mix(RED, 0.5)),
        (1.5, 0.0, RED),
    ];
    brazier += lathe(5, &flame).warp(|p| p.with_x(p.x + (p.y * 14.0).sin() * 0.035));
    let tongue = lathe(4, &[(0.0, 0.04, STRAW), (0.13, 0.09, STRAW), (0.38, 0.0, STRAW)]);
    brazier + tongue.pitch(12.0).at(0.0, 0.94, 0.19).around(5)
}

pub fn bones() -> Mesh {
    let mut pile = skull(INK).scale(0.19).pitch(-35.0).yaw(20.0).at(0.08, 0.082, 0.16);
    for (x, z, turn, tilt) in [
        (-0.3, 0.2, 60.0, 0.0),
        (0.35, -0.05, -50.0, 0.0),
        (0.33, -0.05, 35.0, 8.0),
        (-0.02, 0.42, -10.0, 0.0),
    ] {
        let knuckles = block(0.06, 0.06, 0.1, bone()).at(0.2, 0.0, 0.0).pair();
        let long = rod([-0.2, 0.0, 0.0], [0.2, 0.0, 0.0], 0.028, bone().mix(TAN, 0.2)) + knuckles;
        pile += long.roll(tilt).yaw(turn).at(x, 0.03 + tilt * 0.0035, z);
    }
    let mut ribs = rod([0.0, 0.025, -0.28], [0.0, 0.025, 0.2], 0.03, bone().mix(TAN, 0.3));
    let rib = [([0.0, 0.025, 0.0], 0.022), ([0.16, 0.06, 0.0], 0.022), ([0.12, 0.17, 0.0], 0.0)];
    for z in [-0.12, 0.0, 0.12] {
        ribs += tube(3, &rib, bone()).at(0.0, 0.0, z).pair();
    }
    pile + ribs.yaw(35.0).at(-0.15, 0.0, -0.22)
}

pub fn throne() -> Mesh {
    let mut throne = block(2.0, 0.25, 1.5, GREY).at(0.0, 0.125, 0.0);
    throne += block(1.2, 0.45, 0.95, SLATE).at(0.0, 0.475, 0.0);
    throne += chunk(1.16, 0.16, 0.92, 0.05, WINE).at(0.0, 0.77, 0.04);
    let back = [[-0.65, 0.25], [0.65, 0.25], [0.65, 2.3], [0.0, 3.0], [-0.65, 2.3]];
    throne += slab(&back, 0.3, GREY).at(0.0, 0.0, -0.55);
    for (x, top, depth, colour) in [(0.54, 2.2, 0.04, GOLD), (0.46, 2.1, 0.1, WINE)] {
        let cloth = [[-x, 0.8], [x, 0.8], [x, top - 0.3], [0.0, top], [-x, top - 0.3]];
        throne += slab(&cloth, depth, colour).at(0.0, 0.0, -0.39);
    }
    throne += skull_sign(CREAM).scale(0.42).at(0.0, 2.48, -0.385);
    let mut side = block(0.3, 0.85, 1.0, GREY.mix(MIST, 0.3)).at(0.75, 0.675, 0.05);
    side += block(0.38, 0.12, 1.1, pale()).at(0.75, 1.16, 0.08);
    side += pebble(0.14, GOLD).at(0.75, 1.32, 0.46);
    let post = [(0.25, 0.34, pale()), (2.1, 0.34, GOLD), (2.2, 0.4, GOLD), (2.7, 0.0, GOLD)];
    throne + (side + tiers(&post).at(0.79, 0.0, -0.54)).pair()
}

/// A copy at each of a trap's spikes.
fn at_each_spike(mesh: Mesh) -> Mesh {
    let place = |i: u32| PITCH * (i as f32 - 1.5);
    (0..16).fold(Mesh::default(), |all, i| all + mesh.clone().at(place(i % 4), 0.0, place(i / 4)))
}

pub fn spike_plate() -> Mesh {
    let rust = ORANGE.mix(WOOD, 0.5);
    let rim = tiers(&[(0.0, 3.0, rust), (0.04, 3.0, rust), (0.04, PITCH * 4.0, INK)]);
    // The rim's lid makes way for the holes, which tile the same plane.
    let mut plate = Mesh(rim.0.into_iter().filter(|triangle| triangle.colour != INK).collect());
    plate +=
        at_each_spike(tiers(&[(0.04, PITCH, SLATE.mix(GREY, 0.4)), (0.04, 0.26, INK)]).planted());
    plate
}

pub fn spikes() -> Mesh {
    at_each_spike(tiers(&[(0.0, 0.2, GREY), (0.25, 0.15, MIST.tint()), (0.7, 0.0, MIST)]))
}
