//! Driving: a synthesiser chase in E minor over running arpeggios.

use crate::music::instruments::{PLUCK, PULSE, SAW_LEAD, STRINGS, SYNTH_BASS};
use crate::music::score::{Score, drums};

const A: &str = "
    E5 - - B4 - - E5 F#5 | G5 - F#5 - E5 - B4 - | C5 - - E5 - - G5 - | F#5 - - - D5 - A4 . |
    E5 - - B4 - - E5 G5 | B5 - A5 - G5 - D5 - | E5 - - A5 - - G5 E5 | F#5 - - - - - . .";
const B: &str = "
    G5 - - - - - E5 G5 | A5 - - - - - F#5 A5 | B5 - - D6 - - B5 A5 | G5 - - - E5 - - . |
    E5 - G5 - C6 - B5 G5 | A5 - - F#5 - - A5 C6 | B5 - - - F#5 - D5 - | F#5 - E5 - D5 - B4 .";

pub const SCORE: Score = Score {
    name: "skies",
    scale: "E F# G A B C D",
    beats_per_minute: 152,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["Em Em C D Em G Am D", "C D G Em C D Bm Bm"],
    room_db: -12,
    parts: &[
        PULSE.plays("Aa", -1, A),
        SAW_LEAD.plays("a", -6, A).shift(-12),
        SAW_LEAD.plays("B", 0, B),
        PLUCK.plays("aB", -9, "1,5 8,5 10,8 5,8 1,5 8,5 12,10 8,5").shift(16),
        STRINGS.plays("AaB", -10, "x").shift(19),
        SYNTH_BASS.plays("AaB", -2, "1 1 8 1 1 8 1 5").shift(-3),
        drums("AaB", -5, "KH h SH h KH Kh SH h | KH h SH Kh H Kh SH s,s"),
        drums("aB", -22, "C | . | . | ."),
    ],
};
