//! Relentless: a riff in B minor over a galloping bass, with a kick on every beat.

use crate::music::instruments::{HARPSICHORD, ORGAN, PLUCK, SAW_LEAD, SYNTH_BASS};
use crate::music::score::{Score, drums};

const A: &str = "
    B4 B4 D5 B4 F#5 B4 E5 D5 | B4 B4 D5 B4 G5 - F#5 - |
    G4 G4 B4 G4 D5 G4 E5 D5 | C#5 - A4 C#5 E5 - C#5 A4 |
    B4 B4 D5 B4 F#5 B4 A5 F#5 | B5 - F#5 D5 F#5 - D5 B4 |
    E5 E5 G5 E5 B5 - G5 E5 | F#5 - C#5 - A#4 - C#5 -";
const B: &str = "
    D5 - - G5 - - F#5 G5 | E5 - - A5 - - G5 A5 |
    F#5 - - B5 - - A5 B5 | A5 - - F#5 - - D5 - |
    G5 - - E5 - - B4 E5 | G5 - - B5 - - A5 G5 |
    F#5 - F#5 F#5 - F#5 G5 F#5 | C#5 - F#5 - C#5 - A#4 -";

pub const SCORE: Score = Score {
    name: "endless",
    scale: "B C# D E F# G A A#",
    beats_per_minute: 168,
    beats_per_bar: 4,
    form: "AaBb",
    chords: ["Bm Bm G A Bm Bm Em F#", "G A Bm D Em G F# F#"],
    room_db: -13,
    parts: &[
        SAW_LEAD.plays("Aa", -1, A).shift(-12),
        HARPSICHORD.plays("a", -5, A),
        ORGAN.plays("Bb", -1, B).shift(-12),
        SAW_LEAD.plays("b", -4, B),
        ORGAN.plays("Aa", -10, "x . . x . . x .").shift(23),
        PLUCK.plays("Bb", -8, "8,5 3,1 8,5 3,1 10,8 5,3 10,8 5,3").shift(18),
        SYNTH_BASS.plays("AaBb", -1, "1 1,1 1 1,1 1 1,1 8 1,1").shift(-3),
        drums("AaBb", -4, "K H KS H K H KS H | K H KS H K H,h KS t,t"),
        drums("AaBb", -22, "C | . | . | ."),
    ],
};
