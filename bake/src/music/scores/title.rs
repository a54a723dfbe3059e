//! Warm and inviting: a piano tune in F major, which a clarinet answers.

use crate::music::instruments::{BASS, CHIME, CLARINET, HARP, PIANO, STRINGS};
use crate::music::score::{Score, drums};

const A: &str = "
    A4 - C5 - F5 - - G5 | E5 - - C5 A4 - - . | D5 - F5 - Bb5 - A5 F5 | G5 - - - - - . . |
    A5 - - G5 F5 - C5 - | D5 - F5 E5 D5 - A4 - | Bb4 - D5 - G5 - F5 D5 | E5 - - D5 C5 - - .";
const B: &str = "
    F5 - - - - D5 F5 A5 | G5 - - - - E5 G5 Bb5 | A5 - C6 - A5 - E5 - | F5 - - E5 D5 - - . |
    D5 - - Bb4 D5 - G5 - | F5 - - D5 F5 - Bb5 - | G5 - - F5 E5 - D5 - | C5 - - - - - G4 -";

pub const SCORE: Score = Score {
    name: "title",
    scale: "F G A Bb C D E",
    beats_per_minute: 96,
    beats_per_bar: 4,
    form: "AB",
    chords: ["F Am Bb C F Dm Gm C", "Bb C Am Dm Gm Bb C C"],
    room_db: -9,
    parts: &[
        PIANO.plays("A", 0, A),
        CLARINET.plays("B", 0, B).shift(-12),
        CHIME.plays("B", -8, B),
        HARP.plays("AB", -7, "1 5 8 10 12 10 8 5").shift(9),
        STRINGS.plays("AB", -11, "x").shift(17),
        BASS.plays("AB", -3, "1 - - 1 5 - 1 -"),
        drums("A", -16, "K m Mw m k m Mw m"),
        drums("B", -13, "K m Ms km K m Ms m"),
    ],
};
