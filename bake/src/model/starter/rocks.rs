//! What lies and grows on the moon.

use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

/// Darker than the ground, so that obstacles stand out from it.
pub fn stone() -> Colour {
    PLUM.mix(SLATE, 0.55).mix(NAVY, 0.2)
}

/// Lighter than the teal of the ground, so that crystals seem to glow.
pub fn ice() -> Colour {
    SKY.mix(BLUE, 0.25).mix(teal(), 0.15)
}

/// Stands on the origin. Its facets alternate, to glitter in any light.
pub fn crystal(sides: u32, radius: f32, height: f32, colour: Colour) -> Mesh {
    let profile = [
        (0.0, radius * 0.6, colour),
        (height * 0.76, radius, colour.mix(WHITE, 0.55)),
        (height, 0.0, colour),
    ];
    lathe(sides, &profile).planted().paint(colour.tint(), |_, n| n.y < 0.1 && n.x * n.z > 0.1)
}

/// Cut off at the ground.
fn lump(mesh: Mesh) -> Mesh {
    let mut lump = Mesh::default();
    for triangle in mesh.0 {
        lump.push(triangle.corners.map(|p| p.with_y(p.y.max(0.0))), triangle.colour);
    }
    lump.planted().paint(stone().mix(MIST, 0.3), |_, n| n.y > 0.7)
}

pub fn boulder() -> Mesh {
    let mut rock =
        lump(ball(0.92, stone()).jitter(0.09, 4).stretch(1.0, 0.85, 1.0).at(-0.03, 0.44, -0.03));
    rock += lump(pebble(0.36, stone()).jitter(0.05, 2).at(0.68, 0.14, 0.66));
    let rim = stone().mix(MIST, 0.4);
    for (size, tilt, turn) in [(1.0, 52.0, -20.0), (0.7, 30.0, 110.0), (0.85, 62.0, 200.0)] {
        let pit = lathe(
            7,
            &[
                (-0.16, 0.33, stone()),
                (0.06, 0.23, rim),
                (0.06, 0.17, NIGHT),
                (0.02, 0.12, stone().shade()),
            ],
        );
        let pit = pit.planted().scale(size).at(0.0, 0.89, 0.0).pitch(tilt).yaw(turn);
        rock += pit.stretch(1.0, 0.85, 1.0).at(-0.03, 0.44, -0.03);
    }
    for (lean, height) in [(14.0, 0.75), (48.0, 0.5)] {
        rock += crystal(5, 0.11, height, ice()).roll(lean).at(-0.54, 0.04, 0.62);
    }
    rock
}

pub fn crystals() -> Mesh {
    let mut cluster = lump(ball(0.9, stone()).jitter(0.08, 9).stretch(1.0, 0.4, 1.0));
    cluster += crystal(6, 0.42, 3.0, ice()).roll(3.0);
    let shards = [
        (2.1, 15.0, ice()),
        (1.1, 32.0, PINK),
        (1.7, 20.0, ice()),
        (0.9, 38.0, ice()),
        (1.9, 17.0, ice()),
        (1.25, 28.0, PINK),
    ];
    for (i, (height, lean, colour)) in shards.into_iter().enumerate() {
        let shard = crystal(5, 0.08 + height * 0.1, height, colour).pitch(lean);
        cluster += shard.at(0.0, 0.1, 0.36).yaw(60.0 * i as f32 - 50.0);
    }
    cluster
}
