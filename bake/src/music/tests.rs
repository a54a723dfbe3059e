use super::instruments::{CHIME, FLUTE};
use super::mix::{LOUDNESS_DB, ratio, rms};
use super::score::{Part, Score};
use super::*;

/// Eight bars in a second, so that it renders at once.
fn sketch(parts: &'static [Part]) -> Score {
    Score {
        name: "sketch",
        scale: "C D E F G A B",
        beats_per_minute: 480,
        beats_per_bar: 1,
        form: "A",
        chords: ["C Am F G C Am F G", ""],
        room_db: -10,
        parts,
    }
}

fn read(bars: &'static str) -> Result<Vec<(f64, f64, i32)>> {
    let notes = notation::notes(&sketch(&[]), &FLUTE.plays("A", 0, bars))?;
    Ok(notes.iter().map(|note| (note.start, note.length, note.key)).collect())
}

/// How sharply the wave bends at the loop point, as a multiple of the sharpest bend of the 10 ms
/// on either side. A click stands out from its surroundings.
fn kink(samples: &[f64]) -> f64 {
    let around = [&samples[samples.len() - 441..], &samples[..441]].concat();
    let bends: Vec<_> = around.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).collect();
    let sharpest = |bends: &[f64]| bends.iter().copied().fold(0.0, f64::max);
    sharpest(&bends[439..441]) / sharpest(&bends[..439]).max(sharpest(&bends[441..]))
}

#[test]
fn a_bar_is_shared_out_among_its_words() {
    let notes = read("A4 - . C5,E5 | - 3 . .").unwrap();
    let expected = [(0.0, 0.5, 69), (0.75, 0.125, 72), (0.875, 0.375, 76), (1.25, 0.25, 48)];
    assert_eq!(notes[..4], expected);
}

#[test]
fn a_slip_in_a_score_is_refused() {
    let refusal = |bars| read(bars).unwrap_err().to_string();
    assert_eq!(refusal("C4 | F#4"), "bar 2: `F#4` is not in the scale");
    assert_eq!(refusal("H4"), "bar 1: `H4` is not a note");
    assert!(refusal("1 | 3 | 5").starts_with("3 bars"));
}

#[test]
fn downbeats_and_long_notes_belong_to_their_chord() {
    for score in GAME.iter().chain(STARTER) {
        let chords = notation::chords(score).unwrap();
        for part in score.parts.iter().filter(|part| part.instrument.is_some()) {
            for note in notation::notes(score, part).unwrap() {
                let fits = chords[note.start as usize].iter().any(|c| (note.key - c) % 12 == 0);
                let passing = note.start.fract() > 0.0 && note.length < 0.3;
                assert!(fits || passing, "{}, bar {}", score.name, note.start + 1.0);
            }
        }
    }
}

#[test]
fn the_last_note_rings_on_at_the_start() {
    const PARTS: &[Part] = &[CHIME.plays("A", 0, ". | . | . | . | . | . | . | G4")];
    let samples = mix::render(&sketch(PARTS), 44_100).unwrap();
    assert!(rms(&samples[..1000]) > ratio(LOUDNESS_DB));
    assert!(kink(&samples) < 1.1);
}

#[test]
fn baked_loops_are_level_clean_and_seamless() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    let game = GAME.iter().map(|score| (data.join("music"), score));
    let starter = STARTER.iter().map(|score| (data.join("templates/music"), score));
    for (folder, score) in game.chain(starter) {
        let name = score.name;
        let bytes = fs::read(folder.join(format!("{name}.ogg"))).unwrap();
        let samples = vorbis::decode(&bytes).unwrap().concat();
        assert!((30.0..=50.0).contains(&score.seconds()), "{name}: too short or long");
        assert_eq!(samples.len(), vorbis::loop_length(score.seconds()), "{name}: padded or stale");
        assert!((rms(&samples) / ratio(LOUDNESS_DB) - 1.0).abs() < 0.05, "{name}: loudness");
        assert!(samples.iter().all(|sample| sample.abs() < ratio(-2)), "{name}: near clipping");
        assert!((samples.iter().sum::<f64>() / samples.len() as f64).abs() < 1e-3, "{name}: DC");
        assert!(kink(&samples) < 1.5, "{name}: a click of {}", kink(&samples));
    }
}
