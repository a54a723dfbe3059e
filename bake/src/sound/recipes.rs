//! The recipe for every sound effect. The more often a sound plays, the shorter and quieter it is.

use super::synth::Layer;
use super::synth::Wave::{Bell, Brass, Noise, Reed, Sine};

/// File name, peak in dB relative to full scale, and layers as `Wave.at(pitch Hz, length ms)`.
#[rustfmt::skip]
pub const RECIPES: &[(&str, i32, &[Layer])] = &[
    // Weapons
    ("sling",    -17, &[Reed.at(260, 90).to(620), Noise.at(2600, 70).to(900).gain(0.6)]),
    ("boulder",   -9, &[Sine.at(130, 320).to(55), Noise.at(600, 380).to(140).vibrato(18, 0.6)]),
    ("throw",    -17, &[Noise.at(600, 140).to(2400).attack(45),
                        Sine.at(280, 120).to(480).attack(30).gain(0.3)]),
    ("laser",    -19, &[Reed.at(1500, 130).to(340), Sine.at(750, 130).to(170).gain(0.4)]),
    ("flak",     -13, &[Noise.at(2200, 110).to(500), Sine.at(220, 90).to(90),
                        Noise.at(1700, 110).to(400).delay(55).gain(0.6)]),
    ("gunshot",  -12, &[Noise.at(4500, 50).to(1500), Noise.at(1300, 170).to(250).gain(0.6),
                        Sine.at(200, 90).to(65)]),
    ("blast",     -9, &[Noise.at(1800, 380).to(160), Sine.at(150, 260).to(55)]),
    ("bomb",      -4, &[Noise.at(2400, 220).to(400).gain(0.7), Sine.at(110, 650).to(38),
                        Noise.at(600, 1000).to(70).attack(20)]),
    ("zap",      -17, &[Brass.at(900, 160).to(380).vibrato(70, 0.45),
                        Noise.at(4000, 120).vibrato(45, 1.0).gain(0.35)]),
    ("whoosh",   -14, &[Noise.at(300, 240).to(2200).attack(130),
                        Noise.at(1600, 260).to(300).attack(60).delay(100).gain(0.8)]),
    // Impacts and creatures
    ("hit",      -18, &[Sine.at(320, 65).to(130), Noise.at(1900, 40).to(700).gain(0.6)]),
    ("thud",     -15, &[Sine.at(140, 130).to(80), Bell.at(260, 60).to(220).gain(0.5),
                        Noise.at(700, 50).gain(0.5)]),
    ("squish",   -16, &[Noise.at(1500, 140).to(300).vibrato(32, 0.9).attack(10),
                        Sine.at(380, 130).to(120).vibrato(38, 0.35)]),
    ("squeak",   -20, &[Sine.at(1600, 60).to(2400).attack(12),
                        Sine.at(2300, 100).to(1400).vibrato(35, 0.05).attack(10).delay(45)]),
    ("grunt",    -14, &[Brass.at(130, 90).to(190).vibrato(42, 0.25).attack(15),
                        Brass.at(170, 170).to(85).vibrato(34, 0.3).attack(20).delay(70),
                        Noise.at(600, 200).attack(30).gain(0.25)]),
    ("chitter",  -19, &[Reed.at(1050, 40).to(1500), Reed.at(1150, 40).to(1600).delay(45),
                        Reed.at(1000, 40).to(1400).delay(90).gain(0.8),
                        Reed.at(1200, 70).to(750).delay(135).gain(0.7)]),
    ("hurt",      -9, &[Brass.at(370, 240).to(150).vibrato(24, 0.08),
                        Sine.at(150, 120).to(70), Noise.at(1200, 70).gain(0.5)]),
    // The round, in C major except for bad news
    ("tick",     -16, &[Bell.at(784, 80), Sine.at(392, 50).gain(0.4)]),
    ("start",    -10, &[Brass.at(392, 170).attack(12), Brass.at(523, 480).attack(12).delay(130),
                        Sine.at(784, 480).delay(130).gain(0.5)]),
    ("boss",      -7, &[Brass.at(220, 480).to(330).attack(160),
                        Brass.at(220, 480).to(330).attack(160).delay(400),
                        Brass.at(220, 650).to(330).attack(160).delay(800),
                        Reed.at(82, 1500).vibrato(6, 0.03).attack(300).gain(0.5)]),
    ("win",       -7, &[Reed.at(523, 260), Reed.at(659, 260).delay(130),
                        Reed.at(784, 260).delay(260), Bell.at(1047, 1000).delay(420),
                        Sine.at(659, 1000).delay(420).gain(0.5),
                        Brass.at(262, 1000).attack(30).delay(420).gain(0.5)]),
    ("lose",      -9, &[Reed.at(392, 380).attack(15), Reed.at(311, 380).attack(15).delay(260),
                        Reed.at(262, 950).to(233).vibrato(6, 0.02).attack(20).delay(520),
                        Sine.at(131, 950).to(117).attack(40).delay(520).gain(0.6)]),
    // Items
    ("pickup",   -17, &[Sine.at(440, 90).to(880), Sine.at(880, 80).delay(45).gain(0.5)]),
    ("coin",     -18, &[Bell.at(1175, 70).gain(0.8), Bell.at(1568, 170).delay(50)]),
    ("gem",      -20, &[Sine.at(1319, 90), Sine.at(1976, 120).delay(30).gain(0.6)]),
    ("drink",    -13, &[Sine.at(200, 100).to(480).attack(12),
                        Sine.at(240, 100).to(580).attack(12).delay(120),
                        Sine.at(290, 130).to(740).attack(12).delay(240)]),
    ("power",    -11, &[Reed.at(262, 520).to(1047).vibrato(16, 0.06).attack(140),
                        Sine.at(392, 520).to(1568).attack(200).gain(0.5)]),
    ("level_up",  -9, &[Bell.at(523, 200), Bell.at(659, 200).delay(70),
                        Bell.at(784, 200).delay(140), Bell.at(1047, 520).delay(210),
                        Sine.at(1319, 520).delay(280).gain(0.6)]),
    // Interface
    ("place",    -17, &[Sine.at(330, 75).to(210), Noise.at(1300, 30).gain(0.4)]),
    ("refuse",   -15, &[Reed.at(220, 100).attack(8), Reed.at(175, 160).attack(8).delay(105)]),
    ("click",    -21, &[Sine.at(1000, 30).to(700), Noise.at(2800, 12).gain(0.3)]),
];
