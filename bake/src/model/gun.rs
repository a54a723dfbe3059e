//! The first-person blunderbuss, with the origin at the grip. It is seen from behind and from +X.

use super::{mesh::Mesh, shapes::*};
use crate::palette::*;

pub fn gun() -> Mesh {
    let barrel = [
        (0.0, 0.02, GOLD),
        (0.02, 0.046, GOLD),
        (0.05, 0.052, STRAW),
        (0.13, 0.05, STRAW),
        (0.36, 0.04, STRAW),
        (0.48, 0.05, GOLD),
        (0.56, 0.088, STRAW),
        (0.58, 0.088, GOLD),
        (0.58, 0.07, INK),
        (0.48, 0.03, INK),
    ];
    let mut gun = lathe(10, &barrel).pitch(90.0).at(0.0, 0.1, 0.0);
    for (z, radius) in [(0.15, 0.06), (0.33, 0.055)] {
        let band = lathe(10, &[(0.0, radius, BARK), (0.028, radius, BARK)]).pitch(90.0);
        gun += band.stretch(1.0, 1.25, 1.0).at(0.0, 0.087, z);
        gun += pebble(0.009, MIST).at(radius - 0.003, 0.09, z + 0.014).pair();
    }
    gun += chunk(0.088, 0.075, 0.43, 0.018, WOOD).at(0.0, 0.058, 0.195);
    let stock = [
        ([0.0, 0.075, 0.04], 0.05),
        ([0.0, 0.055, -0.01], 0.043),
        ([0.0, 0.0, -0.045], 0.034),
        ([0.0, -0.08, -0.07], 0.04),
    ];
    gun += tube(8, &stock, WOOD) + pebble(0.05, GOLD).at(0.0, -0.095, -0.074);
    gun += taper([0.012, 0.04], [0.008, 0.012], 0.03, RED).at(0.0, 0.2, 0.565);
    let guard =
        [([0.0, 0.03, 0.1], 0.008), ([0.0, -0.025, 0.08], 0.008), ([0.0, -0.03, 0.0], 0.008)];
    gun + tube(4, &guard, GOLD) + lock() + hand()
}

/// The flintlock, on the side that the player sees.
fn lock() -> Mesh {
    let mut lock = chunk(0.016, 0.045, 0.13, 0.006, SLATE).at(0.05, 0.075, 0.07);
    let hammer = [
        ([0.058, 0.075, 0.04], 0.013),
        ([0.055, 0.125, 0.015], 0.011),
        ([0.045, 0.16, 0.035], 0.012),
        ([0.04, 0.162, 0.065], 0.016),
    ];
    lock += tube(5, &hammer, GREY) + spike([0.05, 0.145, 0.025], [0.05, 0.175, -0.015], 0.01, GREY);
    lock += block(0.024, 0.05, 0.01, MIST).pitch(15.0).at(0.05, 0.125, 0.105);
    for z in [0.04, 0.11] {
        lock += pebble(0.01, STRAW).at(0.063, 0.074, z);
    }
    lock
}

fn hand() -> Mesh {
    let glove = WINE;
    let mut hand = chunk(0.085, 0.1, 0.1, 0.024, glove).pitch(15.0).at(-0.016, -0.015, -0.065);
    for (y, z) in [(0.008, 0.0), (-0.022, -0.014), (-0.052, -0.026)] {
        hand += chunk(0.096, 0.029, 0.06, 0.01, glove).at(0.002, y, z - 0.01);
    }
    let thumb = [
        ([0.01, 0.0, -0.09], 0.028),
        ([0.042, 0.032, -0.05], 0.021),
        ([0.052, 0.038, -0.01], 0.018),
    ];
    hand += tube(6, &thumb, glove) + pebble(0.019, PEACH).at(0.053, 0.038, -0.003);
    let arm = [
        (0.0, 0.04, glove),
        (0.06, 0.058, TAN),
        (0.08, 0.062, TAN),
        (0.08, 0.05, SKY),
        (0.09, 0.066, SKY),
        (0.125, 0.068, NAVY),
        (0.13, 0.06, NAVY),
        (0.36, 0.08, NAVY),
    ];
    let sleeve = lathe(8, &arm) + pebble(0.011, STRAW).at(0.047, 0.107, 0.047);
    hand + sleeve.pitch(-118.0).yaw(14.0).at(-0.018, -0.02, -0.09)
}
