//! The doors that fill the crypt's doorway. Each has the metal of the key that opens it.

use super::{mesh::Mesh, shapes::*, undead::skull_sign};
use crate::palette::*;

fn leaves(wood: Colour, band: Colour, lock: Colour) -> Mesh {
    let mut face = rect(0.06, 3.0, INK).at(0.0, 1.5, 0.09);
    for (i, colour) in [wood, wood.mix(TAN, 0.22), wood.mix(BARK, 0.3)].into_iter().enumerate() {
        let x = 0.03 + 0.49 * i as f32;
        let plank = rect(0.46, 3.0, colour).at(x + 0.23, 1.5, 0.09);
        face += (plank + rect(0.03, 3.0, wood.mix(INK, 0.6)).at(x + 0.475, 1.5, 0.09)).pair();
    }
    let mut door = block(3.0, 3.0, 0.18, wood).without(|n| n.z.abs() > 0.5).at(0.0, 1.5, 0.0);
    for y in [0.4, 1.4, 2.6] {
        door += block(2.98, 0.24, 0.23, band).at(0.0, y, 0.0);
        for x in [0.7, 1.25] {
            face += disc(4, 0.06, lock).roll(45.0).at(x, y, 0.128).pair();
        }
    }
    let plate =
        [[-0.36, 0.4], [0.0, 0.48], [0.36, 0.4], [0.36, -0.22], [0.0, -0.48], [-0.36, -0.22]];
    door += slab(&plate, 0.27, lock).at(0.0, 1.4, 0.0);
    let keyhole = disc(8, 0.12, INK) + shape(&[[0.0, 0.08], [-0.1, -0.32], [0.1, -0.32]], INK);
    door + (face + keyhole.at(0.0, 1.52, 0.15)).around(2)
}

pub fn door() -> Mesh {
    leaves(WOOD, SLATE, MIST.mix(GREY, 0.3))
}

pub fn gate() -> Mesh {
    let skulls = skull_sign(STRAW).scale(0.55).at(0.77, 2.02, 0.105).pair();
    leaves(WINE.mix(BARK, 0.5), GOLD.mix(STRAW, 0.3), STRAW) + skulls.around(2)
}
