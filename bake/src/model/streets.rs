//! The city's ground, and the rim of ruins that bounds it.

use super::{
    facade::{Facade, crack},
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

/// The centres of the plots, and of the roads between them, along either axis.
const PLOTS: [f32; 4] = [-33.0, -11.0, 11.0, 33.0];
const ROADS: [f32; 5] = [-44.0, -22.0, 0.0, 22.0, 44.0];
const RIM: f32 = 47.0;

// The heights of the layers. The safe zone's ring lies above them all.
const ASPHALT: f32 = -0.02;
const PATCHES: f32 = -0.01;
const PAINT: f32 = 0.0;
const CRACKS: f32 = 0.01;
const WEEDS: f32 = 0.02;

fn asphalt() -> Colour {
    SLATE.mix(GREY, 0.15)
}

pub fn streets() -> Mesh {
    let mut dice = Dice::new(31);
    let mut city = Mesh::default();
    // In tiles, since one huge quad would lose the depth precision that parts the layers.
    for i in 0..144 {
        let [x, z] = [i / 12, i % 12].map(|n| n as f32 * 10.0 - 55.0);
        city += rect(10.0, 10.0, asphalt()).flat().at(x, ASPHALT, z);
    }
    for along in PLOTS {
        for z in PLOTS {
            city += pavement(&mut dice).at(along, 0.0, z);
        }
        for across in ROADS {
            city += road(&mut dice).at(across, 0.0, along);
            city += road(&mut dice).at(across, 0.0, along).yaw(90.0);
        }
    }
    for (x, z) in (0..25).map(|i| (ROADS[i / 5], ROADS[i % 5])) {
        let split = crack(NIGHT.shade(), &mut dice).flat().at(0.0, CRACKS, 0.0) + weed(&mut dice);
        city += split.yaw(dice.spread(90.0)).at(x + dice.spread(1.5), 0.0, z + dice.spread(1.5));
    }
    for side in 0..4 {
        city += rim(&mut dice).yaw(90.0 * side as f32);
    }
    city
}

fn weed(dice: &mut Dice) -> Mesh {
    let leaves = shape(&star(4, dice.range(0.25, 0.5), 0.13), LEAF.mix(GRASS, 0.4));
    leaves.flat().yaw(dice.spread(45.0)).at(0.0, WEEDS, 0.0)
}

/// A plot, with flagstones and a kerb round it.
fn pavement(dice: &mut Dice) -> Mesh {
    let stone = GREY.mix(CREAM, 0.35);
    let mut pavement = rect(15.0, 15.0, GREY.shade()).flat().at(0.0, PATCHES, 0.0);
    for side in 0..4 {
        let mut edge = rect(14.8, 0.2, MIST).flat().at(-0.1, PAINT, 7.4);
        for i in 0..7 {
            let colour = dice.pick(&[stone, stone, stone.mix(GREY, 0.5), stone.tint()]);
            edge += rect(1.83, 1.2, colour).flat().at(i as f32 * 1.9 - 6.33, PAINT, 6.64);
        }
        edge += weed(dice).at(dice.spread(7.0), 0.0, dice.pick(&[6.2, 7.5]));
        pavement += edge.yaw(90.0 * side as f32);
    }
    pavement
}

/// One block's length of road, along Z.
fn road(dice: &mut Dice) -> Mesh {
    let worn =
        |colour: Colour, dice: &mut Dice| colour.mix(asphalt(), dice.pick(&[0.25, 0.4, 0.6]));
    let mut road = Mesh::default();
    for z in [-3.6, -1.2, 1.2, 3.6] {
        road += rect(0.18, 1.3, worn(STRAW, dice)).flat().at(0.0, PAINT, z);
    }
    let end = dice.pick(&[-6.3, 6.3]);
    for x in [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5] {
        road += rect(0.55, dice.range(1.7, 2.0), worn(WHITE, dice)).flat().at(x, PAINT, end);
    }
    let lane = dice.pick(&[-1.7, 1.7]);
    let patch = blot(dice.range(0.8, 1.3), asphalt().mix(dice.pick(&[NIGHT, GREY]), 0.3));
    road += patch.flat().stretch(1.0, 1.0, 1.6).at(lane, PATCHES, dice.spread(6.0));
    let z = dice.spread(9.0);
    road += crack(NIGHT.shade(), dice).flat().yaw(dice.spread(90.0)).at(lane, CRACKS, z)
        + weed(dice).at(lane, 0.0, z);
    if dice.chance(0.35) {
        let mut manhole =
            disc(10, 0.55, NIGHT).at(0.0, 0.0, PATCHES) + disc(10, 0.45, GREY).at(0.0, 0.0, PAINT);
        for y in [-0.2, 0.0, 0.2] {
            manhole += rect(0.55, 0.06, NIGHT).at(0.0, y, CRACKS);
        }
        road += manhole.flat().at(-lane, 0.0, dice.spread(4.0));
    }
    road
}

/// A terrace along the -Z edge. It runs past both corners, so that they have no gap.
fn rim(dice: &mut Dice) -> Mesh {
    const WIDTH: f32 = 12.0;
    let walls = [RED.mix(WOOD, 0.55), TAN, GREY, ROSE.mix(GREY, 0.5), NAVY.mix(GREY, 0.55), WOOD];
    let first = dice.pick(&[0, 1, 2, 3, 4, 5]);
    let mut rim = Mesh::default();
    for i in 0..8 {
        let height = dice.pick(&[10.4, 10.4, 13.2, 16.0]);
        let skyline = (0..4).map(|_| height - dice.pick(&[0.0, 0.0, 2.0])).collect();
        let wall = walls[(first + i) % walls.len()];
        let trim = wall.mix(CREAM, 0.55);
        let facade =
            Facade { width: WIDTH, bays: 3, skyline, wall, trim, shopfront: false, relief: false };
        // Set back by the depth of its drawings.
        rim += facade.build(dice).at((i as f32 - 3.5) * WIDTH, ASPHALT, -RIM - 0.2);
    }
    rim
}
