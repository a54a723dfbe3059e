//! The sound effects of the level templates, written as in `recipes.rs`.

use super::synth::Layer;
use super::synth::Wave::{Bell, Brass, Noise, Reed, Sine};

#[rustfmt::skip]
pub const STARTER: &[(&str, i32, &[Layer])] = &[
    ("pew",   -16, &[Sine.at(2100, 170).to(260), Reed.at(1050, 120).to(220).gain(0.45),
                     Sine.at(1700, 130).to(300).delay(70).gain(0.18),
                     Noise.at(5000, 20).gain(0.2)]),
    // Pitches that share no harmonics sound like sheet metal.
    ("clang", -15, &[Bell.at(523, 240).to(505), Bell.at(761, 190).gain(0.7),
                     Bell.at(1283, 120).gain(0.5), Noise.at(4200, 30).to(1500).gain(0.7),
                     Sine.at(190, 70).to(110).gain(0.7)]),
    // A pop, a motor that runs down, and two bolts that land.
    ("burst", -10, &[Noise.at(3000, 380).to(180), Sine.at(160, 260).to(48),
                     Reed.at(880, 520).to(90).vibrato(26, 0.2).delay(40).gain(0.45),
                     Bell.at(1480, 90).delay(360).gain(0.2),
                     Bell.at(1110, 130).delay(480).gain(0.15)]),
    ("ouch",  -10, &[Brass.at(300, 70).to(440).attack(8),
                     Brass.at(430, 220).to(190).vibrato(18, 0.05).attack(12).delay(50),
                     Sine.at(130, 130).to(60), Noise.at(900, 60).gain(0.5)]),
    // The chord of the music's key.
    ("chime", -15, &[Bell.at(880, 140).gain(0.7), Bell.at(1109, 160).delay(55).gain(0.8),
                     Bell.at(1319, 200).delay(110).gain(0.8), Sine.at(1760, 380).delay(165)]),
    // A hiss of air, a motor, and the stop.
    ("slide", -13, &[Noise.at(5200, 260).to(1800).attack(15).gain(0.6),
                     Noise.at(500, 560).to(1300).attack(260).delay(60).gain(0.5),
                     Reed.at(110, 600).to(220).vibrato(30, 0.03).attack(300).gain(0.5),
                     Sine.at(140, 140).to(70).delay(520), Bell.at(330, 80).delay(520).gain(0.3)]),
];
