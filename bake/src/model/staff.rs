//! Staves, upright and measured from the grip.

use super::{mesh::Mesh, shapes::*};
use crate::palette::*;

/// 1.3 m long, of which 0.8 is above the grip.
pub fn staff(wood: Colour, gem: Colour) -> Mesh {
    let shaft = [
        (-0.5, 0.012, GOLD),
        (-0.42, 0.024, wood),
        (-0.1, 0.026, WINE),
        (0.1, 0.032, wood),
        (0.46, 0.026, GOLD),
        (0.54, 0.055, GOLD),
    ];
    let prong = [([0.0, 0.52, 0.03], 0.022), ([0.0, 0.62, 0.105], 0.02), ([0.0, 0.74, 0.08], 0.0)];
    let crystal =
        lathe(5, &[(0.54, 0.0, gem), (0.66, 0.07, gem.mix(WHITE, 0.45)), (0.8, 0.0, gem)]);
    lathe(5, &shaft) + tube(3, &prong, GOLD).around(3).yaw(60.0) + crystal
}

pub fn wizard_staff() -> Mesh {
    staff(WOOD, BLUE)
}
