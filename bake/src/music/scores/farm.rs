//! Folksy: a barn dance in G major for banjo and fiddle.

use crate::music::instruments::{BANJO, BASS, FIDDLE, PIANO};
use crate::music::score::{Score, drums};

const A: &str = "
    G4 B4 D5 - D5 E5 D5 B4 | G5 - D5 - B4 - D5 . |
    E5 G5 E5 C5 E5 - G5 E5 | D5 - B4 A4 B4 - . . |
    G4 B4 D5 - D5 E5 G5 A5 | B5 - G5 - E5 - G5 E5 |
    D5 F#5 A5 F#5 D5 C5 A4 F#4 | G4 - B4 - G4 - . .";
const B: &str = "
    E5 - - G5 C6 - G5 - | E5 G5 A5 G5 E5 - C5 - |
    D5 - - G5 B5 - G5 - | E5 G5 A5 G5 E5 - B4 - |
    C5 - E5 - A5 - G5 E5 | G5 - E5 - C5 D5 E5 G5 |
    F#5 - A5 - F#5 E5 D5 E5 | D5 - C5 - A4 - F#4 -";

pub const SCORE: Score = Score {
    name: "farm",
    scale: "G A B C D E F#",
    beats_per_minute: 126,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["G G C G G Em D G", "C C G Em Am C D D"],
    room_db: -14,
    parts: &[
        BANJO.plays("A", 0, A).shift(-12),
        FIDDLE.plays("a", -1, A),
        FIDDLE.plays("B", -1, B),
        BANJO.plays("aB", -8, "1 5 8 3 5 8 3 5").shift(14),
        PIANO.plays("AaB", -8, ". x . x . x . x").shift(19),
        BASS.plays("AaB", -2, "1 5 8 5 | 1 5 1 3"),
        drums("A", -13, "K W k W,w"),
        drums("aB", -10, "K,m Ws,m K,m Ws,m | K,m Ws,m K,w Ws,w"),
    ],
};
