//! The drum kit, made with the synthesiser of the sound effects.

use crate::sound::synth::Wave::{Bell, Noise, Sine};
use crate::sound::synth::{self, Layer};

/// How much quieter a lower-case stroke is.
const SOFT_DB: i32 = 7;

/// Letter, peak in dB, whether it is a cymbal, and layers.
#[rustfmt::skip]
const KIT: &[(char, i32, bool, &[Layer])] = &[
    // Kick, snare and tom
    ('K',   0, false, &[Sine.at(85, 200).to(42), Sine.at(220, 35).to(80).gain(0.5)]),
    ('S',  -1, false, &[Noise.at(7000, 170).to(4000), Sine.at(210, 90).to(165).gain(0.7)]),
    ('T',  -1, false, &[Sine.at(135, 380).to(85), Noise.at(900, 70).gain(0.3)]),
    // Woodblock and metal pipe
    ('W',  -7, false, &[Bell.at(880, 45).to(820), Noise.at(2500, 15).gain(0.3)]),
    ('P', -12, false, &[Bell.at(523, 700), Bell.at(1397, 350).gain(0.4)]),
    // Hi-hat, maraca and crash
    ('H', -10, true,  &[Noise.at(9000, 55)]),
    ('M', -12, true,  &[Noise.at(5000, 100).attack(22)]),
    ('C',  -8, true,  &[Noise.at(9000, 1300).to(5000)]),
];

/// The samples of the stroke that `letter` stands for.
pub fn sound(letter: char) -> Option<Vec<f64>> {
    let &(_, peak_db, cymbal, layers) =
        KIT.iter().find(|drum| drum.0.eq_ignore_ascii_case(&letter))?;
    let peak_db = peak_db - if letter.is_lowercase() { SOFT_DB } else { 0 };
    let samples = synth::render(layers, peak_db);
    if !cymbal {
        return Some(samples);
    }
    // The synthesiser's noise has only a low-pass. The slope of it keeps just the hiss.
    Some(samples.windows(2).map(|pair| 1.5 * (pair[1] - pair[0])).collect())
}
