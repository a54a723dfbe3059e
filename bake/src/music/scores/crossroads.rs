//! Busy: a quick march in B flat major for fife and brass, over scurrying plucked strings.

use crate::music::instruments::{CLARINET, FLUTE, HORN, PLUCK, TRUMPET, TUBA};
use crate::music::score::{Score, drums};

const A: &str = "
    Bb4 F4,Bb4 D5 Bb4,D5 | F5 F5,-,-,G5 F5 D5 | Eb5,F5 G5,F5 Eb5 Bb4 | C5 A4,C5 F5 . |
    Bb4 F4,Bb4 D5 Bb4,D5 | G5 G5,-,-,A5 Bb5 G5 | F5,G5 F5,Eb5 C5,D5 C5,A4 | Bb4 D5,F5 Bb4 .";
const B: &str = "
    G4 - Bb4,-,-,C5 D5 | D5 A4,A4 F4 A4 | Eb5 - G5,-,-,F5 Eb5 | D5 Bb4,Bb4 F4 . |
    C5,D5 Eb5,D5 C5 G4 | D5,Eb5 D5,C5 Bb4 D5 | Eb5 G5,G5 Bb5 G5 | A5,G5 F5,Eb5 C5,Bb4 A4,F4";

pub const SCORE: Score = Score {
    name: "crossroads",
    scale: "Bb C D Eb F G A",
    beats_per_minute: 138,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["Bb Bb Eb F Bb Gm F Bb", "Gm Dm Eb Bb Cm Gm Eb F"],
    room_db: -12,
    parts: &[
        FLUTE.plays("A", -1, A).shift(12),
        CLARINET.plays("A", -6, A),
        TRUMPET.plays("a", 0, A),
        FLUTE.plays("a", -9, A).shift(12),
        TRUMPET.plays("B", -1, B),
        HORN.plays("B", -6, B).shift(-12),
        HORN.plays("Aa", -9, ". x . x . x . x").shift(17),
        PLUCK.plays("aB", -10, "1,3 5,3 8,5 3,5 1,3 5,8 10,8 5,3").shift(17),
        TUBA.plays("AaB", -3, "1 . 5 . 1 . 5 . | 1 . 5 . 8 5 3 5").shift(-2),
        drums("A", -9, "K,s S,s,s,s K,s S,s | K,s S,s,s,s K,s,s,s S,S"),
        drums("aB", -7, "KH,s S,s,s,s KH,s S,w | KH,s S,s,s,s KS,s,s,s T,t"),
        drums("aB", -21, "C | . | . | ."),
    ],
};
