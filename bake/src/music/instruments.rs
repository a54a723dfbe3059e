//! The pitched instruments. Each is a sum of harmonics, which cannot alias as hard edges do.

use super::RATE;
use std::f64::consts::TAU;

/// Harmonics fade out towards this, which keeps high notes soft and leaves room for the effects.
const CEILING_HZ: f64 = 8000.0;
const VIBRATO_HZ: f64 = 5.3;

#[derive(Clone, Copy)]
pub struct Instrument {
    /// Amplitudes, from the fundamental up.
    harmonics: &'static [f64],
    attack_s: f64,
    /// Time to die away once the note has ended.
    release_s: f64,
    /// Rate at which the fundamental dies away, per second.
    decay: f64,
    /// What each further harmonic adds to that rate: a plucked string dulls as it rings.
    damping: f64,
    /// Depth, as a share of the pitch.
    vibrato: f64,
    /// Share of the pitch by which a second, quieter player is sharp; 0 for a soloist.
    detune: f64,
}

const SAW: &[f64] = &[1.0, 0.5, 0.33, 0.25, 0.2, 0.16, 0.13, 0.1, 0.08, 0.06, 0.04, 0.03];
const SQUARE: &[f64] = &[1.0, 0.0, 0.33, 0.0, 0.2, 0.0, 0.12, 0.0, 0.07];

pub const FLUTE: Instrument = held(&[1.0, 0.28, 0.1, 0.04], 0.04, 0.12).vibrato(0.005);
pub const CLARINET: Instrument = held(&[1.0, 0.04, 0.5, 0.06, 0.22, 0.02, 0.07], 0.03, 0.1);
pub const OBOE: Instrument = held(&[0.6, 1.0, 0.7, 0.25, 0.15, 0.06], 0.03, 0.1).vibrato(0.004);
pub const FIDDLE: Instrument = held(SAW, 0.03, 0.07).vibrato(0.006);
pub const STRINGS: Instrument = held(SAW, 0.25, 0.5).vibrato(0.002).detune(0.004);
pub const HORN: Instrument = held(&[1.0, 0.6, 0.3, 0.14, 0.06], 0.04, 0.12).detune(0.002);
pub const TRUMPET: Instrument =
    held(&[0.8, 1.0, 0.8, 0.55, 0.35, 0.2, 0.1, 0.05], 0.025, 0.06).dying(0.6, 0.25).vibrato(0.003);
pub const TUBA: Instrument = held(&[1.0, 0.8, 0.45, 0.22, 0.1], 0.025, 0.08).dying(1.0, 0.5);
pub const ORGAN: Instrument =
    held(&[1.0, 0.7, 0.2, 0.4, 0.0, 0.12, 0.0, 0.15], 0.02, 0.12).detune(0.003);
pub const DRONE: Instrument = held(&[1.0, 0.55, 0.3, 0.12, 0.06], 0.35, 0.8).detune(0.005);
pub const SAW_LEAD: Instrument = held(SAW, 0.008, 0.07).dying(0.5, 0.3).detune(0.005);
pub const PULSE: Instrument = held(SQUARE, 0.005, 0.05).dying(1.2, 0.3).vibrato(0.005);

pub const PIANO: Instrument = struck(&[1.0, 0.45, 0.2, 0.14, 0.05, 0.03], 0.3, 1.5, 0.9);
pub const HARP: Instrument = struck(&[1.0, 0.4, 0.2, 0.08, 0.04], 0.9, 2.2, 2.0);
pub const BANJO: Instrument =
    struck(&[0.7, 1.0, 0.8, 0.5, 0.55, 0.35, 0.3, 0.2, 0.15, 0.1], 0.2, 6.0, 1.6);
pub const HARPSICHORD: Instrument = struck(SAW, 0.2, 3.5, 0.35).detune(0.002);
pub const CHIME: Instrument = struck(&[1.0, 0.0, 0.12, 0.3, 0.0, 0.0, 0.08], 1.4, 1.4, 0.9);
pub const PLUCK: Instrument = struck(SAW, 0.06, 7.0, 4.0);
pub const BASS: Instrument = struck(&[1.0, 0.6, 0.3, 0.15, 0.07], 0.1, 1.6, 1.4);
pub const SYNTH_BASS: Instrument = struck(SAW, 0.03, 4.0, 2.2);

const fn held(harmonics: &'static [f64], attack_s: f64, release_s: f64) -> Instrument {
    let (decay, damping, vibrato, detune) = (0.15, 0.0, 0.0, 0.0);
    Instrument { harmonics, attack_s, release_s, decay, damping, vibrato, detune }
}

const fn struck(harmonics: &'static [f64], release_s: f64, decay: f64, damping: f64) -> Instrument {
    held(harmonics, 0.004, release_s).dying(decay, damping)
}

impl Instrument {
    const fn dying(self, decay: f64, damping: f64) -> Self {
        Self { decay, damping, ..self }
    }

    const fn vibrato(self, vibrato: f64) -> Self {
        Self { vibrato, ..self }
    }

    const fn detune(self, detune: f64) -> Self {
        Self { detune, ..self }
    }

    /// The samples of MIDI note `key`, held for `held_s` and then released.
    pub fn sound(&self, key: i32, held_s: f64) -> Vec<f64> {
        let pitch_hz = 440.0 * (f64::from(key - 69) / 12.0).exp2();
        let mut samples = vec![0.0; ((held_s + self.release_s) * RATE) as usize];
        self.add_player(&mut samples, pitch_hz, 1.0);
        if self.detune > 0.0 {
            self.add_player(&mut samples, pitch_hz * (1.0 + self.detune), 0.45);
        }
        for (i, sample) in samples.iter_mut().enumerate() {
            let time_s = i as f64 / RATE;
            let left = (1.0 - (time_s - held_s) / self.release_s).min(1.0);
            *sample *= (time_s / self.attack_s).min(1.0) * left * left;
        }
        samples
    }

    fn add_player(&self, samples: &mut [f64], pitch_hz: f64, gain: f64) {
        // Each harmonic's amplitude, and the share of it that is kept from sample to sample.
        let harmonics = self.harmonics.iter().zip(0..).map(|(level, overtone)| {
            let height = pitch_hz * f64::from(overtone + 1) / CEILING_HZ;
            let rate = self.decay + self.damping * f64::from(overtone);
            (gain * level * (1.0 - height * height).max(0.0), (-rate / RATE).exp())
        });
        let mut harmonics: Vec<_> = harmonics.collect();
        let mut phase = 0.0_f64;
        for (i, sample) in samples.iter_mut().enumerate() {
            // sin((n + 1)x) = 2 cos(x) sin(nx) - sin((n - 1)x) saves a sine for each harmonic.
            let (mut sine, cosine) = phase.sin_cos();
            let mut below = 0.0;
            for (level, kept) in &mut harmonics {
                *sample += *level * sine;
                *level *= *kept;
                (below, sine) = (sine, 2.0 * cosine * sine - below);
            }
            // Vibrato grows in, so that quick notes stay steady.
            let time_s = i as f64 / RATE;
            let wobble = (time_s / 0.4).min(1.0) * (TAU * VIBRATO_HZ * time_s).sin();
            phase += TAU * pitch_hz * (1.0 + self.vibrato * wobble) / RATE;
        }
    }
}
