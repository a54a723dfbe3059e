//! Martial: a march in G minor for brass and snare drum.

use crate::music::instruments::{FLUTE, HORN, STRINGS, TRUMPET, TUBA};
use crate::music::score::{Score, drums};

const A: &str = "
    G4 G4,-,-,A4 Bb4 G4 | D5 - - Bb4,C5,D5 | Eb5 Bb4,-,-,Bb4 G4 Bb4 | C5 - A4 F4 |
    G4 G4,-,-,Bb4 D5 G5 | Eb5 -,D5 C5 Eb5 | D5 A4,-,-,A4 F#4 A4 | D5 - - .";
const B: &str = "
    F5 - D5,-,-,Eb5 F5 | F5 C5 A4 C5,D5 | Eb5 - C5,-,-,D5 Eb5 | D5 Bb4 G4 . |
    G4 Bb4,-,-,Bb4 Eb5 G5 | G5 Eb5,-,-,D5 C5 Eb5 | D5 D5,D5,D5 F#5 D5 | A4 - D4 .";

pub const SCORE: Score = Score {
    name: "siege",
    scale: "G A Bb C D Eb F F#",
    beats_per_minute: 120,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["Gm Gm Eb F Gm Cm D D", "Bb F Cm Gm Eb Cm D D"],
    room_db: -10,
    parts: &[
        HORN.plays("A", 0, A),
        TRUMPET.plays("a", -1, A),
        FLUTE.plays("a", -11, A).shift(12),
        TRUMPET.plays("B", 0, B),
        HORN.plays("Aa", -8, "x,. x,.,x,x x,. x,.").shift(14),
        STRINGS.plays("B", -7, "x").shift(17),
        TUBA.plays("AaB", -3, "1 . 5 . 1 . 5 .").shift(-2),
        drums("AaB", -7, "KS s,.,s,s KS s,s | KS s,.,s,s KS,s,s,s TS,s,S,s"),
        drums("aB", -21, "C | . | . | ."),
    ],
};
