//! Upbeat: a bouncing synthesiser tune in A major, with chimes for the stars.

use crate::music::instruments::{CHIME, PLUCK, PULSE, SAW_LEAD, STRINGS, SYNTH_BASS};
use crate::music::score::{Score, drums};

const A: &str = "
    A4 . C#5 E5 - A5 - E5 | G#5 - . E5 - B4 E5 G#5 | A5 . F#5 C#5 - F#5 - A5 | F#5 - E5 D5 - . . . |
    A4 . C#5 E5 - A5 - B5 | B5 - . G#5 - E5 G#5 B5 | A5 - F#5 D5 - F#5 A5 F#5 | E5 - - - . B4 C#5 B4";
const B: &str = "
    F#5 - - A5 - - D6 C#6 | B5 - - G#5 - - E5 . | E5 - - G#5 - - C#6 B5 | A5 - - F#5 - - C#5 . |
    D5 - F#5 - B5 - A5 F#5 | A5 - - F#5 - - A5 B5 | B5 - - - G#5 - E5 - | B5 A5 G#5 F#5 E5 D5 C#5 B4";

pub const SCORE: Score = Score {
    name: "outpost",
    scale: "A B C# D E F# G#",
    beats_per_minute: 128,
    beats_per_bar: 4,
    form: "AaB",
    chords: ["A E F#m D A E D E", "D E C#m F#m Bm D E E"],
    room_db: -11,
    parts: &[
        PULSE.plays("Aa", -1, A),
        CHIME.plays("a", -7, A),
        SAW_LEAD.plays("B", -1, B),
        PLUCK.plays("Aa", -9, ". x . x . x . x").shift(19),
        CHIME.plays("B", -11, "1 5 8 10 12 10 8 5").shift(21),
        STRINGS.plays("aB", -11, "x").shift(19),
        SYNTH_BASS.plays("AaB", -2, "1 . 8 1 . 1 8 5").shift(-3),
        drums("AaB", -6, "K H KS H K H KS h,h | K H KS H K H,k KS s,s"),
        drums("aB", -22, "C | . | . | ."),
    ],
};
