//! Dark and sparse: a lone piano in C Phrygian, a drone, and distant knocks.

use crate::music::instruments::{CHIME, DRONE, PIANO, SYNTH_BASS};
use crate::music::score::{Score, drums};

const A: &str = "
    G4 - - C5 Eb5 - - - | . . . . Db5 - C5 - | Ab4 - - - - - F4 - | G4 - - - . . . . |
    G4 - - C5 G5 - - - | Eb5 - - - . . C5 - | Db5 - - - Bb4 - F4 - | Ab4 - - - . . . .";
const B: &str = "
    F5 - - - - - Ab5 G5 | F5 - C5 - - - . . | Eb5 - - - - - G5 F5 | Eb5 - G4 - - - . . |
    Ab4 - Db5 - F5 - - - | F5 - - Eb5 Db5 - Bb4 - | Db5 - - - Bb4 - G4 - | F4 - - - . . . .";

pub const SCORE: Score = Score {
    name: "city",
    scale: "C Db Eb F G Ab Bb",
    beats_per_minute: 80,
    beats_per_bar: 4,
    form: "AB",
    chords: ["Cm Cm Db Cm Cm Ab Bbm Db", "Fm Fm Cm Cm Db Bbm Gdim Db"],
    room_db: -4,
    parts: &[
        PIANO.plays("A", -1, A),
        CHIME.plays("B", -1, B),
        DRONE.plays("AB", -7, "x").shift(14),
        SYNTH_BASS.plays("AB", -4, "1 - . 1 . . . . | 1 - . . . . 1 .").shift(-3),
        DRONE.plays("AB", -6, "1").shift(-3),
        drums("A", -11, "K . . k . . p . | K . . . . . w ."),
        drums("B", -9, "K . h k s . h . | K . h . P . t w"),
    ],
};
