//! A ruined wall with its windows, doors, cracks and ivy. It faces +Z, with its face at z = 0.

use super::{
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

pub const STOREY: f32 = 3.0;
const THICKNESS: f32 = 0.5;
/// The gap between drawings on a wall: enough that they do not flicker from across the city.
pub const LAYER: f32 = 0.025;

pub struct Facade {
    pub width: f32,
    pub bays: u32,
    /// The height at evenly spaced places from left to right.
    pub skyline: Vec<f32>,
    pub wall: Colour,
    pub trim: Colour,
    /// Leaves the ground floor, and the middle of the one above, bare for a shopfront.
    pub shopfront: bool,
    /// Whether sills and ledges stand out from the wall, at five times the triangles.
    pub relief: bool,
}

impl Facade {
    fn height_at(&self, x: f32) -> f32 {
        let last = self.skyline.len() - 1;
        let place = (x / self.width + 0.5).clamp(0.0, 1.0) * last as f32;
        let i = (place as usize).min(last - 1);
        self.skyline[i] + (self.skyline[i + 1] - self.skyline[i]) * (place - i as f32)
    }

    /// The height that is certainly wall within a bay's width of `x`.
    fn sound_to(&self, x: f32) -> f32 {
        self.height_at(x - 1.5).min(self.height_at(x)).min(self.height_at(x + 1.5)) - 0.4
    }

    pub fn build(&self, dice: &mut Dice) -> Mesh {
        let mut mesh = self.masonry(dice);
        mesh += rect(self.width, 0.7, self.wall.mix(SLATE, 0.6)).at(0.0, 0.35, LAYER);
        let bay = self.width / self.bays as f32;
        let entrance = dice.pick(&[1, self.bays - 2]);
        for i in 0..self.bays {
            let x = (i as f32 + 0.5) * bay - self.width / 2.0;
            let top = self.sound_to(x);
            for floor in (0..).map(|n| n as f32 * STOREY).take_while(|floor| floor + 2.5 < top) {
                if floor + STOREY < top {
                    mesh += self.ledge(bay, 0.22).at(x, floor + STOREY, 0.0);
                }
                if self.shopfront && (floor == 0.0 || x.abs() < bay) {
                    continue;
                }
                let opening = if floor == 0.0 && i == entrance {
                    door(self.trim, dice)
                } else {
                    self.window(dice)
                };
                mesh += opening.at(x, floor, 0.0);
                if i > 0 {
                    mesh += self.scar(dice).at(x - bay / 2.0, floor + dice.range(1.3, 2.0), LAYER);
                }
            }
        }
        let x = (dice.pick(&[1, self.bays - 1]) as f32 - self.bays as f32 / 2.0) * bay;
        if self.relief || dice.chance(0.4) {
            mesh += ivy(self.sound_to(x).min(dice.range(4.0, 9.0)), dice).at(x, 0.0, LAYER * 6.0);
        }
        mesh
    }

    /// Steps up and down the skyline, as brickwork breaks along its courses.
    fn masonry(&self, dice: &mut Dice) -> Mesh {
        let half = self.width / 2.0;
        let steps = self.bays * if self.relief { 3 } else { 2 };
        let step = self.width / steps as f32;
        let mut outline = vec![[half, 0.0], [-half, 0.0]];
        for left in (0..steps).map(|i| i as f32 * step - half) {
            let y = self.height_at(left + step / 2.0) - dice.range(0.0, 0.4);
            outline.extend([[left + 0.001, y], [left + step - dice.range(0.01, 0.25), y]]);
        }
        let last = outline.len() - 1;
        (outline[2][0], outline[last][0]) = (-half, half);
        let wall = slab(&outline, THICKNESS, self.wall).at(0.0, 0.0, -THICKNESS / 2.0);
        wall.planted().paint(self.wall.shade(), |_, n| n.z < -0.5)
    }

    fn ledge(&self, width: f32, height: f32) -> Mesh {
        if self.relief {
            block(width, height, 0.14, self.trim).at(0.0, 0.0, 0.06)
        } else {
            rect(width, height, self.trim).at(0.0, 0.0, LAYER * 2.0)
        }
    }

    fn window(&self, dice: &mut Dice) -> Mesh {
        let lit = dice.chance(0.1);
        let mut window = rect(1.4, 1.6, self.trim).at(0.0, 0.0, LAYER);
        window +=
            rect(1.15, 1.4, if lit { STRAW } else { NIGHT.shade() }).at(0.0, 0.0, LAYER * 2.0);
        if !lit && dice.chance(0.3) {
            window += boards(1.6, dice);
        } else {
            if !lit && dice.chance(0.6) {
                window += shards(1.15, 1.4).stretch(dice.pick(&[-1.0, 1.0]), 1.0, 1.0);
            }
            let bars = rect(0.07, 1.4, self.trim) + rect(1.15, 0.07, self.trim).at(0.0, 0.15, 0.0);
            window += bars.at(0.0, 0.0, LAYER * 4.0);
        }
        if self.relief {
            window += self.ledge(1.65, 0.14).at(0.0, -0.82, 0.0);
        }
        window.at(0.0, 1.75, 0.0)
    }

    /// A crack, a few bare bricks, or nothing.
    fn scar(&self, dice: &mut Dice) -> Mesh {
        if dice.chance(0.3) {
            crack(self.wall.mix(INK, 0.65), dice).scale(0.55)
        } else if dice.chance(0.6) {
            let brick = rect(0.45, 0.2, dice.pick(&[self.wall.shade(), self.wall.tint()]));
            brick.clone().at(-0.25, 0.0, 0.0)
                + brick.clone().at(0.25, 0.0, 0.0)
                + brick.at(0.0, dice.pick(&[-0.26, 0.26]), 0.0)
        } else {
            Mesh::default()
        }
    }
}

/// What is left of the glass in a centred pane.
pub fn shards(width: f32, height: f32) -> Mesh {
    let glass = BLUE.mix(GREY, 0.5);
    let shards = shape(&[[-0.5, 0.5], [-0.5, -0.2], [-0.25, 0.2], [0.25, 0.5]], glass)
        + shape(&[[0.5, -0.5], [0.5, 0.0], [-0.05, -0.5]], glass);
    shards.stretch(width, height, 1.0).at(0.0, 0.0, LAYER * 3.0)
}

pub fn boards(length: f32, dice: &mut Dice) -> Mesh {
    let planks = [(-0.42, WOOD, 3.0), (0.42, WOOD, 3.0), (0.0, TAN, 4.0)];
    planks.into_iter().fold(Mesh::default(), |all, (y, colour, layer)| {
        all + rect(length, 0.26, colour).roll(dice.spread(layer * 5.0 - 6.0)).at(
            0.0,
            y,
            LAYER * layer,
        )
    })
}

pub fn door(trim: Colour, dice: &mut Dice) -> Mesh {
    let arch = |x: f32, y: f32| {
        [[-x, 0.0], [x, 0.0], [x, y - 0.4], [x / 2.0, y], [-x / 2.0, y], [-x, y - 0.4]]
    };
    let mut door = shape(&arch(0.95, 2.65), trim).at(0.0, 0.0, LAYER * 2.0);
    door += shape(&arch(0.75, 2.45), dice.pick(&[PINE, BARK, NAVY])).at(0.0, 0.0, LAYER * 3.0);
    door += rect(0.05, 2.45, INK).at(0.0, 1.225, LAYER * 3.5);
    door + boards(1.8, dice).at(0.0, 1.25, LAYER * 1.5)
}

/// A centred zigzag, 3 m tall, that thins to both ends.
pub fn crack(colour: Colour, dice: &mut Dice) -> Mesh {
    let [a, b, c] = [0.3, -0.25, 0.25].map(|x| x + dice.spread(0.18));
    let outline = [
        [0.0, -1.5],
        [a + 0.06, -0.7],
        [b + 0.09, 0.0],
        [c + 0.05, 0.7],
        [-0.1, 1.5],
        [c - 0.05, 0.7],
        [b - 0.09, 0.0],
        [a - 0.06, -0.7],
    ];
    shape(&outline, colour)
}

/// Leaves that climb from the origin. Each shade has its own layer, so overlaps do not flicker.
pub fn ivy(height: f32, dice: &mut Dice) -> Mesh {
    let mut ivy = Mesh::default();
    let count = (height * 6.0) as u32;
    for share in (0..count).map(|i| i as f32 / count as f32) {
        let (colour, z) = dice.pick(&[(PINE.mix(LEAF, 0.5), 0.0), (LEAF, 0.02), (GRASS, 0.04)]);
        let leaf =
            disc(5, dice.range(0.22, 0.42) * (1.1 - share * 0.5), colour).roll(dice.spread(36.0));
        let x = (share * 7.0).sin() * 0.3 + dice.spread(0.95 - share * 0.75);
        ivy += leaf.at(x, 0.47 + share * share.sqrt() * (height - 0.6), z);
    }
    ivy
}
