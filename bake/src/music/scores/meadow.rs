//! Pastoral: a slow waltz in D major for flute, oboe and harp.

use crate::music::instruments::{BASS, FLUTE, HARP, HORN, OBOE, STRINGS};
use crate::music::score::{Score, drums};

const A: &str = "
    F#5 - - - A5 F#5 | G5 - D5 - B4 - | A4 - D5 E5 F#5 D5 | E5 - - - - . |
    F#5 - - - B5 A5 | G5 - B5 - G5 E5 | C#5 - E5 - A5 G5 | F#5 - - - - .";
const B: &str = "
    B5 - - A5 G5 B5 | A5 - E5 - C#5 - | F#5 - A5 - C#6 - | B5 - - - F#5 . |
    G5 - - F#5 E5 G5 | D5 - G5 - B5 - | A5 - - G5 F#5 G5 | E5 - - - - .";

pub const SCORE: Score = Score {
    name: "meadow",
    scale: "D E F# G A B C#",
    beats_per_minute: 100,
    beats_per_bar: 3,
    form: "AaB",
    chords: ["D G D A Bm G A D", "G A F#m Bm Em G A A"],
    room_db: -8,
    parts: &[
        FLUTE.plays("A", 0, A),
        OBOE.plays("a", -2, A),
        FLUTE.plays("B", 0, B),
        HORN.plays("aB", -9, "3 - 5 | 3 - 1").shift(19),
        HARP.plays("AaB", -4, "1 5 8 10 8 5 | 1 5 10 12 10 8").shift(12),
        STRINGS.plays("B", -11, "x").shift(21),
        BASS.plays("AaB", -4, "1 - - | 1 - 5").shift(2),
        drums("AaB", -18, "k M M,m | k M w"),
    ],
};
