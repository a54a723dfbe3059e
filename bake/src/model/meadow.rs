//! The meadow's ground: a flat field, inside hills and mountains that hide the horizon.

use super::{
    mesh::{Dice, Mesh},
    nature::tuft,
    shapes::*,
};
use crate::palette::*;
use glam::Vec3;

/// Half the side of the flat field.
pub const FIELD: f32 = 45.0;
pub const CELLS: usize = 36;

/// Square rings round the field: half side, points per side, and mean height.
const HILLS: [(f32, usize, f32); 8] = [
    (FIELD, CELLS, 0.0),
    (48.0, 24, 1.3),
    (53.0, 20, 3.6),
    (60.0, 18, 5.4),
    (68.0, 15, 6.4),
    (78.0, 12, 9.0),
    (92.0, 10, 10.0),
    (110.0, 8, 12.0),
];

pub fn meadow() -> Mesh {
    let mut dice = Dice::new(7);
    let hills = hills(&mut dice);
    field(&mut dice) + plants(&mut dice) + woods(&hills, &mut dice) + hills + mountains(&mut dice)
}

/// Smooth noise from -1 to 1, with features some 20 m across.
pub fn waves(x: f32, z: f32) -> f32 {
    ((x * 0.19 + 1.7 * (z * 0.11).sin()).sin() + (z * 0.17 + 1.9 * (x * 0.13 + 1.0).cos()).sin())
        / 2.0
}

fn turf(mut ground: Mesh, dice: &mut Dice) -> Mesh {
    for triangle in &mut ground.0 {
        let Vec3 { x, y, z } = triangle.centre();
        let bare = if y == 0.0 { waves(z * 0.9 + 40.0, x * 0.9 - 13.0) } else { 0.0 };
        let colour = match waves(x, z) + dice.spread(0.22) {
            _ if bare > 0.93 => TAN.mix(GRASS, 0.15),
            _ if bare > 0.83 => TAN.mix(GRASS, 0.6),
            ..-0.35 => GRASS.mix(LEAF, 0.25),
            0.35.. => GRASS.mix(LIME, 0.25),
            _ => GRASS,
        };
        triangle.colour = colour.mix(LEAF, dice.pick(&[0.0, 0.07, 0.14]));
    }
    ground
}

fn field(dice: &mut Dice) -> Mesh {
    let step = 2.0 * FIELD / CELLS as f32;
    let mut grid = [[Vec3::ZERO; CELLS + 1]; CELLS + 1];
    for (i, row) in grid.iter_mut().enumerate() {
        for (j, point) in row.iter_mut().enumerate() {
            // The border stays regular, to meet the first ring of hills.
            let loose = if i % CELLS == 0 || j % CELLS == 0 { 0.0 } else { 0.24 };
            let [x, z] = [i, j].map(|n| (n as f32 + dice.spread(loose)) * step - FIELD);
            *point = Vec3::new(x, 0.0, z);
        }
    }
    let mut field = Mesh::default();
    for (i, j) in (0..CELLS * CELLS).map(|n| (n / CELLS, n % CELLS)) {
        let mut quad = [grid[i][j], grid[i][j + 1], grid[i + 1][j + 1], grid[i + 1][j]];
        quad.rotate_left(dice.pick(&[0, 1]));
        field.push([quad[0], quad[1], quad[2]], GRASS);
        field.push([quad[0], quad[2], quad[3]], GRASS);
    }
    turf(field, dice)
}

pub fn hills(dice: &mut Dice) -> Mesh {
    let rings = HILLS.map(|(half, per_side, height)| {
        let point = |n: usize| {
            let along = ((n % per_side) as f32 / per_side as f32 * 2.0 - 1.0) * half;
            let (x, z) =
                [(along, half), (half, -along), (-along, -half), (-half, along)][n / per_side];
            Vec3::new(x, height * (1.0 + 0.5 * waves(x * 0.8, z * 0.8) + dice.spread(0.1)), z)
        };
        (0..per_side * 4).map(point).collect::<Vec<_>>()
    });
    let mut hills = Mesh::default();
    for pair in rings.windows(2) {
        let (inner, outer) = (&pair[0], &pair[1]);
        let (n, m) = (inner.len(), outer.len());
        // Zips two rings of different counts, by stepping along whichever is behind.
        let (mut i, mut j) = (0, 0);
        while i < n || j < m {
            let (a, b) = (inner[i % n], outer[j % m]);
            if (2 * i + 1) * m < (2 * j + 1) * n {
                i += 1;
                hills.push([a, b, inner[i % n]], GRASS);
            } else {
                j += 1;
                hills.push([a, b, outer[j % m]], GRASS);
            }
        }
    }
    turf(hills, dice)
}

fn plants(dice: &mut Dice) -> Mesh {
    let mut plants = Mesh::default();
    for _ in 0..150 {
        let (x, z) = (dice.spread(FIELD - 3.0), dice.spread(FIELD - 3.0));
        let petals = dice.pick(&[WHITE, WHITE, STRAW, PINK]);
        let mut flower = cone(3, 0.025, 0.22, LEAF).planted();
        flower += lathe(5, &[(0.16, 0.0, petals), (0.23, 0.1, petals)]);
        flower += disc(4, 0.04, GOLD).flat().at(0.0, 0.24, 0.0);
        plants += flower.at(x + dice.spread(0.6), 0.0, z + dice.spread(0.6));
        for _ in 0..3 {
            let tuft = tuft(dice.range(0.25, 0.45), dice.pick(&[LEAF, LIME, LEAF.mix(GRASS, 0.4)]));
            plants +=
                tuft.yaw(dice.spread(180.0)).at(x + dice.spread(2.6), 0.0, z + dice.spread(2.6));
        }
    }
    plants
}

fn woods(hills: &Mesh, dice: &mut Dice) -> Mesh {
    let mut woods = Mesh::default();
    for Vec3 { x, y, z } in hills.0.iter().map(|triangle| triangle.centre()) {
        if !(49.0..66.0).contains(&x.abs().max(z.abs())) || !dice.chance(0.36) {
            continue;
        }
        let mut tree = cone(3, 0.45, 4.0, BARK).planted().at(0.0, -0.4, 0.0);
        if dice.chance(0.6) {
            let green = PINE.mix(LEAF, dice.pick(&[0.35, 0.7]));
            tree += cone(5, 1.8, 3.2, green).at(0.0, 1.0, 0.0);
            tree += cone(5, 1.25, 3.0, green).yaw(36.0).at(0.0, 2.8, 0.0);
        } else {
            tree += pebble(1.9, dice.pick(&[LEAF, LEAF, GRASS, GRASS, GOLD])).at(0.0, 3.0, 0.0);
        }
        woods += tree.scale(dice.range(0.85, 1.4)).yaw(dice.spread(180.0)).at(x, y, z);
    }
    woods
}

fn mountains(dice: &mut Dice) -> Mesh {
    let mut range = Mesh::default();
    for i in 0..24 {
        let height = dice.range(20.0, 38.0);
        // Distance is painted in, as blue haze.
        let stone = GREY.mix(BLUE, dice.pick(&[0.25, 0.4]));
        let cap = if height > 27.0 { WHITE } else { stone };
        let profile = [
            (3.0, 21.0, stone),
            (height * 0.5, 12.5, stone),
            (height * 0.76, 5.8, cap),
            (height, 0.0, cap),
        ];
        let peak = lathe(6, &profile).planted().jitter(1.9, i).yaw(dice.spread(180.0));
        let along = (i % 6) as f32 * 27.0 - 76.0;
        range += peak.at(along, 0.0, dice.range(82.0, 86.0)).yaw((i / 6) as f32 * 90.0);
    }
    range
}
