//! Reads the text of a part into notes.
//!
//! `|` separates bars. The words of a bar share its time equally, as do the pieces of a word
//! between commas. Each is one of:
//!
//! - `.`, a rest, or `-`, which holds what came before;
//! - a note, such as `F#5` or `Bb4`;
//! - `1`, `3`, `5`, `8`, `10` or `12`, that degree of the bar's chord, or `x`, the whole chord;
//! - for drums, the letters of `drums.rs` that sound together, in lower case for a soft stroke.

use super::Result;
use super::score::{Part, SECTION_BARS, Score};

/// Before a part's shift, a chord's root lies in the octave that starts at this MIDI note, C2.
const LOWEST_ROOT: i32 = 36;

pub struct Note {
    /// Bars from the start of the loop.
    pub start: f64,
    /// Bars.
    pub length: f64,
    /// A MIDI note number, or a drum's letter.
    pub key: i32,
}

/// A triad's root, third and fifth, in semitones above C.
pub type Chord = [i32; 3];

/// The semitones above C of the note name that starts `word`, and the rest of the word.
fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

fn chord(word: &str) -> Option<Chord> {
    let (root, kind) = pitch_class(word)?;
    match kind {
        "" => Some([root, root + 4, root + 7]),
        "m" => Some([root, root + 3, root + 7]),
        "dim" => Some([root, root + 3, root + 6]),
        _ => None,
    }
}

/// The chord of every bar of the loop.
pub fn chords(score: &Score) -> Result<Vec<Chord>> {
    let mut chords = Vec::new();
    for section in score.form.chars() {
        let text = score.chords[usize::from(section.eq_ignore_ascii_case(&'b'))];
        let read: Option<Vec<_>> = text.split_whitespace().map(chord).collect();
        let read = read.filter(|read| read.len() == SECTION_BARS);
        chords.extend(read.ok_or_else(|| format!("`{text}` is not {SECTION_BARS} chords"))?);
    }
    Ok(chords)
}

fn keys(word: &str, part: &Part, chord: Chord) -> Option<Vec<i32>> {
    if part.instrument.is_none() {
        return Some(word.bytes().map(i32::from).collect());
    }
    if let Some((class, octave)) = pitch_class(word) {
        return Some(vec![class + 12 * (octave.parse::<i32>().ok()? + 1) + part.shift]);
    }
    let lowest = LOWEST_ROOT + part.shift;
    let fold = |class: i32| lowest + (class - lowest).rem_euclid(12);
    if word == "x" {
        // Kept within one octave, the voices move by small steps from chord to chord.
        return Some(chord.map(fold).into());
    }
    let degree = ["1", "3", "5", "8", "10", "12"].iter().position(|&degree| degree == word)?;
    Some(vec![fold(chord[0]) + chord[degree % 3] - chord[0] + 12 * (degree / 3) as i32])
}

/// Everything that `part` plays in the loop. Refuses a note outside the score's scale.
pub fn notes(score: &Score, part: &Part) -> Result<Vec<Note>> {
    let bars: Vec<_> = part.bars.split('|').collect();
    if !SECTION_BARS.is_multiple_of(bars.len()) {
        return Err(format!("{} bars do not fill a section: `{}`", bars.len(), part.bars).into());
    }
    let scale: Vec<_> = score.scale.split_whitespace().filter_map(pitch_class).collect();
    let in_scale = |key: i32| scale.iter().any(|(class, _)| (key - class) % 12 == 0);
    let mut notes = Vec::new();
    // The notes from this index on are still sounding.
    let mut held = 0;
    for (bar, chord) in chords(score)?.into_iter().enumerate() {
        let section = char::from(score.form.as_bytes()[bar / SECTION_BARS]);
        let text = if part.sections.contains(section) { bars[bar % bars.len()] } else { "." };
        let mut start = bar as f64;
        for (word, length) in steps(text) {
            if word == "-" {
                notes[held..].iter_mut().for_each(|note: &mut Note| note.length += length);
            } else {
                held = notes.len();
            }
            if word != "-" && word != "." {
                let fault = |fault| format!("bar {}: `{word}` {fault}", bar + 1);
                let keys = keys(word, part, chord).ok_or_else(|| fault("is not a note"))?;
                if part.instrument.is_some() && !keys.iter().all(|&key| in_scale(key)) {
                    return Err(fault("is not in the scale").into());
                }
                notes.extend(keys.into_iter().map(|key| Note { start, length, key }));
            }
            start += length;
        }
    }
    Ok(notes)
}

/// Each step of a bar, with its share of the bar.
fn steps(bar: &str) -> impl Iterator<Item = (&str, f64)> {
    let words = bar.split_whitespace().count();
    bar.split_whitespace().flat_map(move |word| {
        let share = 1.0 / (words * word.split(',').count()) as f64;
        word.split(',').map(move |piece| (piece, share))
    })
}
