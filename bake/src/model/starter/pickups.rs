//! Things to collect, half a metre tall and centred so that they can spin.

use super::station::hazard;
use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

/// Marked with a heart, since the red cross is a protected emblem.
pub fn medkit() -> Mesh {
    let heart =
        [[0.0, -0.12], [0.135, 0.015], [0.135, 0.07], [0.095, 0.11], [0.045, 0.11], [0.0, 0.06]];
    let mut kit = chunk(0.52, 0.4, 0.22, 0.045, WHITE) + chunk(0.54, 0.42, 0.05, 0.02, RED);
    kit += shape(&heart, RED).pair().at(0.0, 0.0, 0.115).around(2);
    let handle = block(0.04, 0.07, 0.04, SLATE).at(0.1, 0.23, 0.0).pair()
        + block(0.24, 0.04, 0.05, SLATE).at(0.0, 0.27, 0.0);
    (kit + handle).at(0.0, -0.04, 0.0)
}

pub fn credit() -> Mesh {
    let profile = [
        (-0.025, 0.17, GOLD),
        (-0.045, 0.2, STRAW),
        (-0.035, 0.25, GOLD),
        (0.035, 0.25, STRAW),
        (0.045, 0.2, GOLD),
        (0.025, 0.17, GOLD),
    ];
    let gem = lathe(
        4,
        &[(-0.075, 0.0, SKY), (-0.025, 0.11, teal()), (0.025, 0.11, SKY), (0.075, 0.0, SKY)],
    );
    (lathe(6, &profile).yaw(30.0) + gem.yaw(45.0).stretch(0.85, 1.0, 1.2)).pitch(90.0)
}

/// Yellow, as is the lock of the station's door.
pub fn keycard() -> Mesh {
    let outline = [[-0.17, -0.25], [0.17, -0.25], [0.17, 0.17], [0.09, 0.25], [-0.17, 0.25]];
    let mut face =
        rect(0.34, 0.06, NIGHT).at(0.0, -0.16, 0.0) + rect(0.12, 0.025, NIGHT).at(0.0, 0.2, 0.0);
    face += disc(8, 0.115, WHITE).at(0.0, 0.025, 0.0);
    let keyhole = disc(6, 0.045, NAVY).at(0.0, 0.055, 0.0)
        + shape(&[[0.0, 0.07], [-0.04, -0.05], [0.04, -0.05]], NAVY);
    face += keyhole.at(0.0, 0.0, 0.004);
    slab(&outline, 0.04, STRAW) + face.at(0.0, 0.0, 0.024).around(2)
}

pub fn cargo() -> Mesh {
    let mut cargo = chunk(0.47, 0.47, 0.47, 0.04, teal().mix(SKY, 0.25));
    let arrow = [
        [0.0, 0.17],
        [-0.09, 0.07],
        [-0.035, 0.07],
        [-0.035, -0.01],
        [0.035, -0.01],
        [0.035, 0.07],
        [0.09, 0.07],
    ];
    let label = shape(&arrow, WHITE) + hazard(0.39, 0.07).at(0.0, -0.075, 0.0);
    cargo += label.at(0.0, 0.0, 0.24).around(4);
    let corner = block(0.12, 0.12, 0.12, ORANGE).at(0.19, 0.19, 0.19).around(4);
    cargo + corner.clone() + corner.roll(180.0)
}
