//! A tick's input as whole numbers. A run is played with what they stand for, so none is lost.

use crate::{actor::Control, player::Input, prelude::*};

/// Steps to the edge of a stick, to a metre of aim, and to the length of a look.
const STICK: f32 = 64.0;
const AIM: f32 = 64.0;
const LOOK: f32 = 2048.0;

pub(super) const NUMBERS: usize = 12;
const FLAGS: usize = 10;
/// Its place in the replay's lists of controls.
const HELD: usize = 11;

/// Two numbers each for walking and steering, three each for the aim and the look, and the last two.
pub(super) type Packed = [i32; NUMBERS];

/// Adds to `held` if these controls have not been held together before.
pub(super) fn pack(input: &Input, held: &mut Vec<Vec<String>>) -> Packed {
    let names = || input.held.iter().map(|control| control.name);
    let known = held.iter().position(|own| own.iter().map(String::as_str).eq(names()));
    let place = known.unwrap_or_else(|| {
        held.push(names().map(String::from).collect());
        held.len() - 1
    });
    let mut packed = numbers_of(input);
    packed[HELD] = place as i32;
    packed
}

fn numbers_of(input: &Input) -> Packed {
    let Input { movement, steer, aim, look, run, jump, fire, special, held: _ } = *input;
    let flags = [run, jump, fire, special, aim.is_some(), look.is_some()];
    let (aim, look) = (aim.unwrap_or_default() * AIM, look.unwrap_or_default());
    let (movement, steer, look) =
        (movement * STICK, steer * STICK, look.try_normalize(0.0).unwrap_or(look) * LOOK);
    let mut packed = Packed::default();
    for (own, number) in
        packed.iter_mut().zip(movement.iter().chain(&steer).chain(&aim).chain(&look))
    {
        *own = number.round() as i32;
    }
    packed[FLAGS] = flags.iter().rev().fold(0, |bits, &flag| bits << 1 | i32::from(flag));
    packed
}

pub(super) fn unpack(packed: &Packed, held: Vec<Control>) -> Input {
    let (numbers, flag) = (packed.map(|it| it as f32), |bit: u32| packed[FLAGS] >> bit & 1 != 0);
    let look = Vec3::from_column_slice(&numbers[7..10]);
    Input {
        movement: Vec2::from_column_slice(&numbers[0..2]) / STICK,
        steer: Vec2::from_column_slice(&numbers[2..4]) / STICK,
        aim: flag(4).then(|| Vec3::from_column_slice(&numbers[4..7]) / AIM),
        look: flag(5).then(|| look.try_normalize(0.0).unwrap_or(look)),
        run: flag(0),
        jump: flag(1),
        fire: flag(2),
        special: flag(3),
        held,
    }
}

/// The names of the controls that were held.
pub(super) fn held_in<'a>(packed: &Packed, held: &'a [Vec<String>]) -> Option<&'a [String]> {
    Some(held.get(usize::try_from(packed[HELD]).ok()?)?)
}

/// The nearest input that a replay can hold.
pub fn rounded(input: Input) -> Input {
    unpack(&numbers_of(&input), input.held)
}
