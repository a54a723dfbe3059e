//! The explorer's ray gun. It points along +Z, with the origin at the grip.

use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

/// A solid turned about the line of fire.
fn barrel(sides: u32, profile: &[(f32, f32, Colour)]) -> Mesh {
    lathe(sides, profile).pitch(90.0).at(0.0, 0.1, 0.0)
}

/// A plate on the middle plane, from its outline as distances forwards and up.
fn fin(outline: &[[f32; 2]], width: f32, colour: Colour) -> Mesh {
    slab(outline, width, colour).yaw(-90.0)
}

/// The few shapes that read from across a level.
pub fn held() -> Mesh {
    let profile = [
        (-0.07, 0.035, teal()),
        (0.0, 0.07, teal()),
        (0.16, 0.06, SLATE),
        (0.2, 0.028, SLATE),
        (0.3, 0.028, STRAW),
        (0.36, 0.06, SKY),
    ];
    barrel(6, &profile)
        + fin(&[[-0.06, 0.22], [0.0, 0.15], [0.14, 0.15]], 0.02, STRAW)
        + block(0.04, 0.12, 0.06, SLATE)
}

/// Seen from behind and from +X.
pub fn first_person() -> Mesh {
    let body = [
        (-0.07, 0.018, SKY),
        (-0.062, 0.03, SLATE),
        (-0.045, 0.044, teal()),
        (0.02, 0.062, teal()),
        (0.06, 0.066, WHITE),
        (0.2, 0.062, ORANGE),
        (0.235, 0.056, SLATE),
        (0.27, 0.026, SKY),
        (0.48, 0.022, SLATE),
        (0.5, 0.034, ORANGE),
        (0.56, 0.058, WHITE),
        (0.58, 0.052, SKY),
        (0.54, 0.02, SKY),
    ];
    let mut gun = barrel(10, &body);
    for (z, radius) in [(0.31, 0.066), (0.37, 0.058), (0.43, 0.05)] {
        gun += barrel(
            10,
            &[(z, radius - 0.012, STRAW), (z + 0.008, radius, GOLD), (z + 0.02, radius, GOLD)],
        );
    }
    gun += fin(&[[0.03, 0.15], [0.01, 0.205], [0.06, 0.2], [0.2, 0.15]], 0.014, ORANGE);
    gun += fin(&[[0.51, 0.13], [0.55, 0.19], [0.57, 0.15]], 0.01, SKY);
    let mut gauge = block(0.014, 0.034, 0.12, NIGHT);
    for z in [-0.037, 0.0, 0.037] {
        gauge += rect(0.027, 0.02, LIME).yaw(90.0).at(0.009, 0.0, z);
    }
    gun += gauge.at(0.062, 0.1, 0.13).pair();
    gun += fin(&[[-0.04, 0.06], [0.04, 0.06], [-0.01, -0.1], [-0.09, -0.1]], 0.05, SLATE);
    let guard =
        [([0.0, 0.05, 0.11], 0.008), ([0.0, -0.01, 0.09], 0.008), ([0.0, -0.02, 0.0], 0.008)];
    gun + tube(4, &guard, GREY) + glove()
}

fn glove() -> Mesh {
    let mut hand = chunk(0.09, 0.1, 0.1, 0.024, ORANGE).pitch(15.0).at(-0.012, -0.02, -0.065);
    for (y, z) in [(0.008, 0.005), (-0.024, -0.008), (-0.056, -0.02)] {
        hand += chunk(0.094, 0.031, 0.06, 0.01, ORANGE).at(0.002, y, z);
    }
    let thumb = [
        ([0.01, -0.005, -0.09], 0.028),
        ([0.042, 0.022, -0.05], 0.022),
        ([0.048, 0.03, 0.01], 0.016),
    ];
    hand += tube(6, &thumb, ORANGE);
    let arm = [
        (0.0, 0.04, ORANGE),
        (0.05, 0.052, SLATE),
        (0.055, 0.068, teal()),
        (0.1, 0.07, MIST),
        (0.11, 0.06, WHITE),
        (0.17, 0.076, WHITE),
        (0.22, 0.07, ORANGE),
        (0.25, 0.073, WHITE),
        (0.36, 0.084, WHITE),
    ];
    hand + lathe(8, &arm).pitch(-118.0).yaw(14.0).at(-0.018, -0.02, -0.09)
}
