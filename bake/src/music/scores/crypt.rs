//! Eerie: a slow waltz in A harmonic minor for chimes and organ, with water dripping in a vault.

use crate::music::instruments::{CHIME, DRONE, FLUTE, HARP, ORGAN, STRINGS};
use crate::music::score::{Score, drums};

const A: &str = "
    E5 - -,F5 | E5 C5,B4 A4 | C5 - G#4 | F5 - -,E5 |
    D5 F5 A5 | G#5 -,F5 D5 | E5 -,F5 B4 | G#4 - .";
const B: &str = "
    A4 - D5 | C5 -,B4 A4 | G#4 - C5 | E5 - . |
    F5 -,E5 C5 | D5 - B4 | B4 D5 -,F5 | E5 - G#4";

pub const SCORE: Score = Score {
    name: "crypt",
    scale: "A B C D E F G#",
    beats_per_minute: 63,
    beats_per_bar: 3,
    form: "AB",
    chords: ["Am Am Fm Fm Dm G#dim E E", "Dm Am Fm Am F Bdim G#dim E"],
    room_db: -2,
    parts: &[
        CHIME.plays("A", -1, A),
        ORGAN.plays("B", -2, B).shift(-12),
        FLUTE.plays("B", -11, B).shift(12),
        HARP.plays("AB", -9, "1 5 8 . 10 . | 1 5 . 3 . .").shift(12),
        STRINGS.plays("B", -12, "x").shift(24),
        DRONE.plays("A", -9, "x").shift(14),
        DRONE.plays("AB", -5, "1").shift(-1),
        drums("A", -15, "t . . . w . | . . . w,w . . | t . . . . . | . . p . . ."),
        drums("B", -12, "K,k . . . w . | K,k . . . . . | K,k . . w,w . . | K,k . P . . ."),
    ],
};
