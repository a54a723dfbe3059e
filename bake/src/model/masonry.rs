//! Stonework. Stones, joints and moss tile one plane, so a face collides as a flat one.

use super::{
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

const JOINT: f32 = 0.05;

/// How a face is laid.
#[derive(Clone, Copy)]
pub struct Bond {
    /// The length and height of a stone, rounded to fit the face.
    pub stone: [f32; 2],
    pub colour: Colour,
    /// How far a stone's colour strays from `colour`, from 0 to 1.
    pub variety: f32,
    /// The share of stones with a mossy corner.
    pub moss: f32,
}

pub fn pale() -> Colour {
    MIST.mix(GREY, 0.2).mix(CREAM, 0.2)
}

impl Bond {
    pub fn bricks() -> Self {
        Self { stone: [1.6, 0.6], colour: GREY.mix(MIST, 0.12), variety: 1.0, moss: 0.13 }
    }

    pub fn flagstones() -> Self {
        Self { stone: [1.6, 1.33], colour: GREY.mix(MIST, 0.5), variety: 0.8, moss: 0.17 }
    }

    pub fn sized(self, length: f32, height: f32) -> Self {
        Self { stone: [length, height], ..self }
    }

    fn stone(self, width: f32, height: f32, dice: &mut Dice) -> Mesh {
        let strays = [(MIST, 0.0), (MIST, 0.18), (MIST, 0.35), (SLATE, 0.15), (SLATE, 0.3)];
        let (other, share) = if dice.chance(0.13) { (TAN, 0.25) } else { dice.pick(&strays) };
        let colour = self.colour.mix(other, share * self.variety);
        if !dice.chance(self.moss) {
            return rect(width, height, colour);
        }
        let (w, h) = (width * dice.range(0.4, 0.8), height * dice.range(0.45, 0.85));
        let edge = [[w, 0.0], [w * 0.75, h * 0.35], [w * 0.4, h * 0.4], [w * 0.25, h], [0.0, h]];
        let moss = [&edge[..], &[[0.0, 0.0]]].concat();
        let bare = [&edge[..], &[[0.0, height], [width, height], [width, 0.0]]].concat();
        let stone = shape(&moss, colour.mix(dice.pick(&[LEAF, GRASS]), 0.6)) + shape(&bare, colour);
        stone.at(-width / 2.0, -height / 2.0, 0.0).stretch(dice.pick(&[-1.0, 1.0]), 1.0, 1.0)
    }

    /// One course that faces +Z, from the origin along +X and up. A `staggered` one starts with
    /// half a stone. Each stone has its joints before and below it, so faces tile.
    pub fn course(self, width: f32, height: f32, staggered: bool, dice: &mut Dice) -> Mesh {
        let mortar = self.colour.mix(NIGHT, 0.42);
        let halves = (width / self.stone[0]).round().max(1.0) as i32 * 2;
        let x = |half: i32| width * half.clamp(0, halves) as f32 / halves as f32;
        let (tall, y) = (height - JOINT, (height + JOINT) / 2.0);
        let mut course = rect(width, JOINT, mortar).at(width / 2.0, JOINT / 2.0, 0.0);
        for half in (-i32::from(staggered)..halves).step_by(2) {
            let (mut left, right) = (x(half), x(half + 2));
            if half >= 0 {
                course += rect(JOINT, tall, mortar).at(left + JOINT / 2.0, y, 0.0);
                left += JOINT;
            }
            course += self.stone(right - left, tall, dice).at((left + right) / 2.0, y, 0.0);
        }
        course
    }

    /// A centred rectangle of courses that faces +Z.
    pub fn face(self, width: f32, height: f32, dice: &mut Dice) -> Mesh {
        let rows = (height / self.stone[1]).round().max(1.0);
        let face = (0..rows as u32).fold(Mesh::default(), |face, row| {
            let course = self.course(width, height / rows, row % 2 == 1, dice);
            face + course.at(0.0, height * row as f32 / rows, 0.0)
        });
        face.at(-width / 2.0, -height / 2.0, 0.0)
    }

    /// A box that stands on the origin, laid on its faces towards +Z and -Z and plain elsewhere.
    pub fn wall(self, width: f32, height: f32, depth: f32, dice: &mut Dice) -> Mesh {
        let mut wall = block(width, height, depth, self.colour).without(|n| n.z.abs() > 0.5);
        for turn in [0.0, 180.0] {
            wall += self.face(width, height, dice).at(0.0, 0.0, depth / 2.0).yaw(turn);
        }
        wall.at(0.0, height / 2.0, 0.0)
    }
}

/// A row of dressed stones along X that stands on the origin, with joints all round. They are
/// of one colour, so that they do not flicker where two walls overlap.
pub fn coping(length: f32, height: f32, depth: f32) -> Mesh {
    let count = (length / 2.0).round().max(1.0);
    let (stone, colour) = (length / count, pale());
    let sleeve = |length, colour| block(length, height, depth, colour).without(|n| n.x.abs() > 0.5);
    let mut row = block(length, height, depth, colour).without(|n| n.x.abs() < 0.5);
    for i in 0..count as u32 {
        let x = stone * i as f32 - length / 2.0;
        row += sleeve(JOINT, GREY).at(x + JOINT / 2.0, 0.0, 0.0);
        row += sleeve(stone - JOINT, colour).at(x + (stone + JOINT) / 2.0, 0.0, 0.0);
    }
    row.at(0.0, height / 2.0, 0.0)
}
