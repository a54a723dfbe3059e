//! Plays a score into a ring of samples: what rings on past the end is heard at the start.

use super::notation::{self, Note};
use super::score::{Part, Score};
use super::{RATE, Result, drums};
use std::collections::{HashMap, hash_map::Entry};

/// RMS level of every loop, low enough for the effects to stand out.
pub const LOUDNESS_DB: i32 = -20;
/// Share of its written length for which a note is held, so that repeated notes stay apart.
const GATE: f64 = 0.9;
/// Delays of the reverberation, in samples. Primes, so that their echoes seldom coincide.
const ECHOES: [usize; 8] = [1327, 1523, 1693, 1889, 2081, 2273, 2467, 2683];
/// Seconds in which the reverberation falls by 60 dB.
const ROOM_S: f64 = 1.5;

/// The whole loop, fitted to `length` samples.
pub fn render(score: &Score, length: usize) -> Result<Vec<f64>> {
    let (mut mix, mut send) = (vec![0.0; length], vec![0.0; length]);
    for part in score.parts {
        let track = track(score, part, length)?;
        // Levels are measured, so that a part keeps its place whatever its instrument or rhythm.
        let sections = score.form.chars().filter(|&section| part.sections.contains(section));
        let share = sections.count() as f64 / score.form.len() as f64;
        let gain = ratio(part.level_db) * share.sqrt() / rms(&track).max(f64::EPSILON);
        add(&mut mix, &track, gain);
        if part.instrument.is_some() {
            add(&mut send, &track, gain);
        }
    }
    let room = reverberation(&send);
    add(&mut mix, &room, ratio(score.room_db) * rms(&send) / rms(&room).max(f64::EPSILON));
    let offset = mix.iter().sum::<f64>() / length as f64;
    let gain = ratio(LOUDNESS_DB) / rms(&mix);
    Ok(mix.into_iter().map(|sample| (sample - offset) * gain).collect())
}

fn track(score: &Score, part: &Part, length: usize) -> Result<Vec<f64>> {
    let bar_samples = length as f64 / score.bars() as f64;
    let mut track = vec![0.0; length];
    // Most notes recur, and are synthesised only once.
    let mut sounds = HashMap::new();
    for note in notation::notes(score, part)? {
        let held = (note.length * bar_samples * GATE) as usize;
        let sound = match sounds.entry((note.key, held)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(sound(part, note.key, held)?),
        };
        let (start, gain) = ((note.start * bar_samples) as usize, stress(score, &note));
        for (sample, i) in sound.iter().zip(start..) {
            track[i % length] += sample * gain;
        }
    }
    Ok(track)
}

fn sound(part: &Part, key: i32, held: usize) -> Result<Vec<f64>> {
    if let Some(instrument) = &part.instrument {
        return Ok(instrument.sound(key, held as f64 / RATE));
    }
    let letter = char::from(key as u8);
    Ok(drums::sound(letter).ok_or_else(|| format!("`{letter}` is not a drum"))?)
}

/// Notes between the beats are played more softly, which gives the music a pulse.
fn stress(score: &Score, note: &Note) -> f64 {
    let beat = note.start * f64::from(score.beats_per_bar);
    if (beat - beat.round()).abs() < 0.01 { 1.0 } else { 0.8 }
}

/// Damped echoes of `dry`, without its bass, which would boom.
fn reverberation(dry: &[f64]) -> Vec<f64> {
    let mut wet = vec![0.0; dry.len()];
    // Run in from before the end, so that the room is already ringing at the start.
    let run_in = dry.len().saturating_sub((2.0 * ROOM_S * RATE) as usize)..dry.len();
    for delay in ECHOES {
        let feedback = ratio(-60).powf(delay as f64 / RATE / ROOM_S);
        let (mut line, mut bass, mut damped) = (vec![0.0; delay], 0.0, 0.0);
        for (step, i) in run_in.clone().chain(0..dry.len()).enumerate() {
            let echo = &mut line[step % delay];
            if step >= run_in.len() {
                wet[i] += *echo;
            }
            bass += 0.04 * (dry[i] - bass);
            damped += 0.5 * (*echo - damped);
            *echo = dry[i] - bass + damped * feedback;
        }
    }
    wet
}

fn add(mix: &mut [f64], track: &[f64], gain: f64) {
    mix.iter_mut().zip(track).for_each(|(out, sample)| *out += sample * gain);
}

pub fn ratio(db: i32) -> f64 {
    10_f64.powf(f64::from(db) / 20.0)
}

pub fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}
