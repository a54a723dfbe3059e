//! Tense: a harpsichord creeps through D harmonic minor over a heartbeat, then an organ.

use crate::music::instruments::{BASS, CLARINET, HARPSICHORD, ORGAN, PLUCK, STRINGS};
use crate::music::score::{Score, drums};

const A: &str = "
    D5 . . D5 F5 . E5 . | D5 . C#5 . D5 . A4 . | Bb4 . . D5 F5 . G5 F5 | E5 - - - C#5 - . . |
    D5 . . F5 A5 . Bb5 A5 | G5 . D5 . Bb4 . D5 . | E5 . G5 . Bb5 - G5 E5 | A5 - - - - - . .";
const B: &str = "
    Bb5 - - - G5 - A5 Bb5 | A5 - - - F5 - - . | G5 - - - D5 - E5 G5 | F5 - - E5 D5 - - . |
    D5 - F5 - Bb5 - A5 - | G5 - - - Bb5 - G5 - | A5 Bb5 A5 G5 E5 F5 E5 D5 | C#5 - - - A4 - . .";

pub const SCORE: Score = Score {
    name: "horde",
    scale: "D E F G A Bb C#",
    beats_per_minute: 132,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["Dm Dm Bb A Dm Gm Edim A", "Gm Dm Gm Dm Bb Edim A A"],
    room_db: -9,
    parts: &[
        HARPSICHORD.plays("Aa", -1, A),
        CLARINET.plays("a", -6, A).shift(-12),
        ORGAN.plays("B", 0, B).shift(-12),
        HARPSICHORD.plays("B", -9, "8 5 10 5 12 5 10 5").shift(14),
        PLUCK.plays("Aa", -9, "5,5 3,3 5,5 8,8 5,5 3,3 5,5 1,1").shift(12),
        STRINGS.plays("AaB", -9, "x").shift(16),
        BASS.plays("AaB", -2, "1 . 1 1 . 1 5 1").shift(-3),
        drums("A", -9, "K,k h . h K,k h . h"),
        drums("aB", -7, "K,k h S h K,k h S h | K,k h S h K,k t T t,t"),
    ],
};
