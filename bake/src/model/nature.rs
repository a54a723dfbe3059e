//! Trees, rocks and plants for the meadow.

use super::{
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

/// A clump of leaves, lighter on top so that it reads under any light.
fn leaves(radius: f32, seed: u64) -> Mesh {
    let clump =
        ball(radius, LEAF.mix(GRASS, 0.45)).stretch(1.0, 0.85, 1.0).jitter(radius * 0.09, seed);
    clump.paint(GRASS.mix(LIME, 0.3), |_, n| n.y > 0.55).paint(LEAF, |_, n| n.y < -0.2)
}

pub fn tree() -> Mesh {
    let trunk = [
        ([0.0, -0.1, 0.0], 0.4),
        ([0.0, 0.5, 0.0], 0.33),
        ([0.08, 1.7, 0.0], 0.27),
        ([-0.05, 3.2, 0.0], 0.18),
    ];
    let mut tree = tube(7, &trunk, WOOD.mix(BARK, 0.5));
    tree += spike([0.0, 0.2, 0.15], [0.0, -0.04, 0.68], 0.24, WOOD.mix(BARK, 0.5)).around(5);
    tree += leaves(1.45, 1).at(0.0, 3.75, 0.0);
    for (turn, y, radius) in [(70.0, 3.0, 1.0), (190.0, 3.2, 1.05), (305.0, 2.9, 0.9)] {
        let mut bough = spike([0.0, 1.6, 0.0], [0.0, y, 1.3], 0.19, BARK);
        bough += leaves(radius, turn as u64).at(0.0, y, 1.15);
        for around in [-55.0, 40.0] {
            let apple = pebble(0.12, RED).at(0.0, around / 250.0, radius * 0.97);
            bough += apple.yaw(around).at(0.0, y, 1.15);
        }
        tree += bough.yaw(turn);
    }
    tree
}

pub fn pine() -> Mesh {
    let mut pine = lathe(6, &[(-0.1, 0.4, BARK), (0.4, 0.28, BARK), (1.6, 0.24, BARK)]);
    let tiers = [(1.2, 1.7, 2.0), (2.3, 1.4, 1.9), (3.35, 1.05, 1.7), (4.4, 0.7, 1.6)];
    for (i, (y, radius, height)) in tiers.into_iter().enumerate() {
        let green = PINE.mix(LEAF, 0.4 + 0.2 * i as f32);
        let profile = [
            (0.2, 0.0, PINE),
            (0.0, radius, green.mix(GRASS, 0.35)),
            (0.28, radius * 0.8, green),
            (height, 0.0, green),
        ];
        pine += lathe(8, &profile).jitter(0.07, i as u64).yaw(22.0 * i as f32).at(0.0, y, 0.0);
    }
    pine
}

pub fn rock() -> Mesh {
    let boulder = ball(0.95, GREY)
        .jitter(0.15, 3)
        .warp(|p| p.with_y((p.y * 0.9 + 0.28).clamp(-0.05, 1.05 + p.x * 0.25)));
    let mut rock = boulder.paint(GREY.tint(), |_, n| n.y > 0.5);
    rock = rock.paint(LEAF, |c, n| n.y > 0.45 && c.x + c.z < -0.1);
    rock += pebble(0.3, GREY).jitter(0.05, 1).at(0.62, 0.1, 0.62);
    rock + pebble(0.2, SLATE).jitter(0.03, 2).at(-0.7, 0.07, 0.6)
}

pub fn bush() -> Mesh {
    let mut bush = leaves(0.6, 5).at(0.0, 0.45, 0.0);
    bush += leaves(0.42, 6).at(0.48, 0.28, 0.16) + leaves(0.4, 7).at(-0.46, 0.27, -0.1);
    for (turn, tilt) in [(0.0, 62.0), (60.0, 38.0), (150.0, 66.0), (215.0, 48.0), (310.0, 45.0)] {
        let berry = lathe(4, &[(-0.07, 0.0, RED), (0.0, 0.075, RED), (0.06, 0.0, RED)]);
        bush += berry.at(0.0, 0.56, 0.0).pitch(tilt).yaw(turn).at(0.0, 0.45, 0.0);
    }
    bush
}

/// Three blades of grass.
pub fn tuft(height: f32, colour: Colour) -> Mesh {
    let blade = cone(3, 0.15, 1.0, colour).planted().warp(|p| p.with_z(p.z + 0.1 + p.y * 0.35));
    let blades = blade.clone() + blade.clone().scale(0.8).yaw(120.0) + blade.scale(0.65).yaw(240.0);
    blades.scale(height)
}

pub fn flowers() -> Mesh {
    let mut dice = Dice::new(4);
    let mut patch = Mesh::default();
    for (i, petals) in [WHITE, PINK, STRAW, WHITE, BLUE, RED, PINK, WHITE].into_iter().enumerate() {
        let height = dice.range(0.25, 0.45);
        let petal =
            shape(&[[0.0, 0.0], [0.05, 0.085], [0.0, 0.135], [-0.05, 0.085]], petals).flat();
        let petal = (petal.clone() + petal.stretch(1.0, -1.0, 1.0)).pitch(15.0);
        let heart = cone(5, 0.045, 0.04, if petals == STRAW { BARK } else { STRAW });
        let mut flower = (petal.around(5) + heart).pitch(22.0).at(0.0, height, 0.0);
        flower += cone(3, 0.022, height + 0.02, LEAF).planted() + tuft(0.2, LEAF);
        // The golden angle spreads them evenly without a visible pattern.
        patch += flower
            .yaw(dice.spread(70.0))
            .at(0.0, 0.0, 0.23 * (i as f32 + 0.3).sqrt())
            .yaw(137.5 * i as f32);
    }
    patch
}
