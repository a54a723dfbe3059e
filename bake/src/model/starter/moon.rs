//! The moon's ground: a flat plain with craters painted on it, inside hills that hide the horizon.
//! The paint is cut into the plain rather than laid on it, so it cannot flicker.

use super::rocks::{crystal, ice, stone};
use crate::model::{
    meadow::{CELLS, FIELD, hills, waves},
    mesh::{Dice, Mesh, Triangle},
    shapes::*,
};
use crate::palette::*;
use glam::Vec3;
use std::f32::consts::TAU;

const STEP: f32 = 2.0 * FIELD / CELLS as f32;

/// Each crater takes a square of the plain's cells: the first column and row, and the side.
const CRATERS: [(usize, usize, usize); 21] = [
    (19, 20, 3),
    (13, 14, 4),
    (22, 14, 2),
    (14, 21, 2),
    (18, 9, 3),
    (25, 17, 5),
    (7, 19, 4),
    (16, 26, 5),
    (24, 26, 3),
    (26, 7, 4),
    (5, 5, 5),
    (12, 8, 2),
    (3, 13, 3),
    (4, 28, 4),
    (11, 26, 2),
    (29, 29, 5),
    (31, 13, 3),
    (15, 2, 4),
    (31, 2, 3),
    (11, 31, 3),
    (32, 23, 2),
];

fn dust() -> Colour {
    PLUM.mix(MIST, 0.32).mix(BLUE, 0.1)
}

pub fn moon() -> Mesh {
    let mut dice = Dice::new(21);
    let hills = highlands(&mut dice);
    plain(&mut dice) + gravel(&mut dice) + outcrops(&hills, &mut dice) + hills + peaks(&mut dice)
}

fn plain(dice: &mut Dice) -> Mesh {
    let mut grid = [[Vec3::ZERO; CELLS + 1]; CELLS + 1];
    for (i, row) in grid.iter_mut().enumerate() {
        for (j, point) in row.iter_mut().enumerate() {
            // The border stays regular, to meet the hills.
            let loose = if i % CELLS == 0 || j % CELLS == 0 { 0.0 } else { 0.15 };
            let [x, z] = [i, j].map(|n| (n as f32 + dice.spread(loose)) * STEP - FIELD);
            *point = Vec3::new(x, 0.0, z);
        }
    }
    let (mut open, mut craters) = (Mesh::default(), Mesh::default());
    for (i, j) in (0..CELLS * CELLS).map(|n| (n / CELLS, n % CELLS)) {
        if CRATERS.iter().any(|&(x, z, n)| (x..x + n).contains(&i) && (z..z + n).contains(&j)) {
            continue;
        }
        let mut quad = [grid[i][j], grid[i][j + 1], grid[i + 1][j + 1], grid[i + 1][j]];
        quad.rotate_left(dice.pick(&[0, 1]));
        open.push([quad[0], quad[1], quad[2]], dust());
        open.push([quad[0], quad[2], quad[3]], dust());
    }
    for (x, z, n) in CRATERS {
        let border = (0..4 * n).map(|k| {
            let along = k % n;
            let (i, j) = [(0, along), (along, n), (n, n - along), (n - along, 0)][k / n];
            grid[x + i][z + j]
        });
        let [x, z] = [x, z].map(|first| (first as f32 + n as f32 / 2.0) * STEP - FIELD);
        let (surround, bowl) = crater(&border.collect::<Vec<_>>(), Vec3::new(x, 0.0, z));
        open += surround;
        craters += bowl;
    }
    for triangle in &mut open.0 {
        triangle.colour = dust().mix(PLUM, dice.pick(&[0.0, 0.06, 0.12]));
    }
    let damp = |p: Vec3| waves(p.z * 1.3 + 22.0, p.x * 1.3 + 20.0);
    let open = stain(open, |p| -0.45 - damp(p), |colour| colour.mix(PLUM, 0.35));
    let open = stain(open, |p| damp(p) - 0.56, |colour| colour.mix(teal(), 0.45));
    stain(open, |p| damp(p) - 0.66, |colour| colour.mix(teal().mix(SKY, 0.15), 0.75)) + craters
}

/// Fills a square hole: the plain around a crater, and the crater.
fn crater(border: &[Vec3], centre: Vec3) -> (Mesh, Mesh) {
    let count = border.len();
    let radius = (count as f32 / 8.0 - 0.25) * STEP;
    let ring = |size: f32, aside: f32| -> Vec<_> {
        let point = |k| {
            let (sin, cos) = (TAU * (k as f32 / count as f32 + 0.625)).sin_cos();
            centre + Vec3::new(cos * size + aside, 0.0, sin * size + aside) * radius
        };
        // Clockwise from the first corner, as the border runs.
        (0..count).map(|k| point(count - k)).collect()
    };
    let band = |outer: &[Vec3], inner: &[Vec3], colour| {
        let mut band = Mesh::default();
        for (k, next) in (0..count).map(|k| (k, (k + 1) % count)) {
            band.push([outer[k], outer[next], inner[next]], colour);
            band.push([outer[k], inner[next], inner[k]], colour);
        }
        band
    };
    // The floor lies off centre, which leaves a crescent of shadow.
    let (rim, lip, floor) = (ring(1.0, 0.0), ring(0.84, 0.0), ring(0.69, 0.08));
    let mut bowl = band(&rim, &lip, dust().mix(MIST, 0.35));
    bowl += band(&lip, &floor, dust().mix(stone(), 0.75));
    bowl += band(&floor, &ring(0.0, 0.0), dust().mix(stone(), 0.3));
    (band(border, &rim, dust()), bowl)
}

/// Repaints where `depth` is positive, cutting triangles along the edge to keep it smooth.
fn stain(mesh: Mesh, depth: impl Fn(Vec3) -> f32, paint: impl Fn(Colour) -> Colour) -> Mesh {
    let mut stained = Mesh::default();
    for Triangle { corners, colour } in mesh.0 {
        let inside = |point| depth(point) > 0.0;
        let colour_at = |point| if inside(point) { paint(colour) } else { colour };
        let mut turns = (0..3).map(|i| [i, i + 1, i + 2].map(|j| corners[j % 3]));
        let lone = turns.find(|&[a, b, c]| inside(a) != inside(b) && inside(a) != inside(c));
        let Some([a, b, c]) = lone else {
            stained.push(corners, colour_at(corners[0]));
            continue;
        };
        // Kept from the corners, where a cut would leave slivers.
        let cut = |to| a.lerp(to, (depth(a) / (depth(a) - depth(to))).clamp(0.03, 0.97));
        stained.push([a, cut(b), cut(c)], colour_at(a));
        stained.push([cut(b), b, c], colour_at(b));
        stained.push([cut(b), c, cut(c)], colour_at(b));
    }
    stained
}

/// Small enough to walk through, and there to show the player's speed.
fn gravel(dice: &mut Dice) -> Mesh {
    let mut gravel = Mesh::default();
    for i in 0..330 {
        let piece = if i % 5 == 0 {
            let shard = crystal(3, 0.06, dice.range(0.2, 0.34), dice.pick(&[ice(), SKY, PINK]));
            shard.clone().roll(-12.0) + shard.scale(0.7).roll(35.0)
        } else {
            let colour = dice.pick(&[stone(), dust().mix(MIST, 0.4)]);
            cone(5, dice.range(0.1, 0.22), dice.range(0.06, 0.12), colour).planted()
        };
        let (x, z) = (dice.spread(FIELD - 1.0), dice.spread(FIELD - 1.0));
        gravel += piece.yaw(dice.spread(180.0)).at(x, 0.0, z);
    }
    gravel
}

fn highlands(dice: &mut Dice) -> Mesh {
    let mut hills = hills(dice).stretch(1.0, 0.8, 1.0);
    for triangle in &mut hills.0 {
        let height = (triangle.centre().y / 2.0).round().min(4.0);
        triangle.colour =
            dust().mix(PLUM.mix(NAVY, 0.3), 0.12 + height * 0.14 + dice.pick(&[0.0, 0.1]));
    }
    hills
}

fn outcrops(hills: &Mesh, dice: &mut Dice) -> Mesh {
    let mut outcrops = Mesh::default();
    for Vec3 { x, y, z } in hills.0.iter().map(Triangle::centre) {
        if !(50.0..66.0).contains(&x.abs().max(z.abs())) || !dice.chance(0.13) {
            continue;
        }
        let outcrop = if dice.chance(0.6) {
            let shard = crystal(4, 0.8, 4.6, dice.pick(&[ice(), ice(), ice(), PINK]));
            shard.clone().scale(0.6).roll(32.0)
                + shard.clone().scale(0.45).roll(-42.0)
                + shard.roll(-5.0)
        } else {
            pebble(1.6, stone()).stretch(1.2, 0.9, 1.0)
        };
        outcrops += outcrop.scale(dice.range(0.7, 1.5)).yaw(dice.spread(180.0)).at(x, y - 0.5, z);
    }
    outcrops
}

/// Old craters and spires, kept low so that the planet shows above them.
fn peaks(dice: &mut Dice) -> Mesh {
    let mut range = Mesh::default();
    for i in 0..20 {
        // Distance is painted in, as blue haze.
        let rock = PLUM.mix(NAVY, dice.pick(&[0.25, 0.45])).mix(SKY, 0.12);
        let (height, top) = (dice.range(14.0, 21.0), rock.mix(MIST, 0.4));
        let profile = if i % 3 == 1 {
            [
                (2.0, 13.0, rock),
                (height * 0.7, 5.5, rock),
                (height, 3.6, top),
                (height * 1.2, 0.6, top),
            ]
        } else {
            [
                (2.0, 21.0, rock),
                (height * 0.75, 12.0, top),
                (height * 0.92, 9.5, stone()),
                (height * 0.6, 5.0, stone()),
            ]
        };
        let peak = lathe(8, &profile).planted().jitter(1.0, i).yaw(dice.spread(180.0));
        let along = (i % 5) as f32 * 32.0 - 74.0;
        range += peak.at(along, 0.0, dice.range(82.0, 87.0)).yaw((i / 5) as f32 * 90.0);
    }
    range
}
