//! A small deterministic synthesiser: mixes layers of sliding tones and filtered noise.

use std::f64::consts::TAU;

pub const SAMPLE_RATE_HZ: u32 = 44_100;
const STEP_S: f64 = 1.0 / SAMPLE_RATE_HZ as f64;
/// Both ends of the mix fade over this time, so that neither clicks.
const FADE_S: f64 = 0.002;
/// The mix loses what lies below this, which removes any DC offset.
const RUMBLE_HZ: f64 = 25.0;
/// The mix rolls off above this, which keeps it soft.
const TREBLE_HZ: f64 = 7000.0;

/// The timbre of a layer.
#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// A few odd harmonics, like a rounded square wave.
    Reed,
    /// A few of all the harmonics, like a rounded sawtooth.
    Brass,
    /// Includes an inharmonic partial, like struck metal.
    Bell,
    /// White noise, low-passed at the layer's pitch.
    Noise,
}

impl Wave {
    /// Pairs of pitch multiple and amplitude. Summed sines do not alias as hard edges do.
    fn partials(self) -> &'static [(f64, f64)] {
        match self {
            Self::Sine => &[(1.0, 1.0)],
            Self::Reed => &[(1.0, 1.0), (3.0, 0.25), (5.0, 0.08)],
            Self::Brass => &[(1.0, 0.8), (2.0, 0.5), (3.0, 0.3), (4.0, 0.2), (5.0, 0.1)],
            Self::Bell => &[(1.0, 1.0), (2.0, 0.2), (2.76, 0.1)],
            Self::Noise => &[],
        }
    }

    /// A layer of this timbre that starts at once, at a steady pitch.
    pub const fn at(self, pitch_hz: u32, length_ms: u32) -> Layer {
        Layer {
            wave: self,
            from_hz: pitch_hz as f64,
            to_hz: pitch_hz as f64,
            delay_s: 0.0,
            length_s: length_ms as f64 / 1000.0,
            attack_s: 0.003,
            gain: 1.0,
            vibrato_hz: 0.0,
            vibrato_octaves: 0.0,
        }
    }
}

/// One voice of a sound: it swells over its attack, then dies away.
#[derive(Clone, Copy)]
pub struct Layer {
    wave: Wave,
    from_hz: f64,
    to_hz: f64,
    delay_s: f64,
    length_s: f64,
    attack_s: f64,
    /// Amplitude ratio to the sound's other layers.
    gain: f64,
    vibrato_hz: f64,
    vibrato_octaves: f64,
}

impl Layer {
    /// Slides the pitch over the layer's length.
    pub const fn to(mut self, pitch_hz: u32) -> Self {
        self.to_hz = pitch_hz as f64;
        self
    }

    pub const fn delay(mut self, delay_ms: u32) -> Self {
        self.delay_s = delay_ms as f64 / 1000.0;
        self
    }

    pub const fn attack(mut self, attack_ms: u32) -> Self {
        self.attack_s = attack_ms as f64 / 1000.0;
        self
    }

    pub const fn gain(mut self, ratio: f64) -> Self {
        self.gain = ratio;
        self
    }

    pub const fn vibrato(mut self, rate_hz: u32, depth_octaves: f64) -> Self {
        self.vibrato_hz = rate_hz as f64;
        self.vibrato_octaves = depth_octaves;
        self
    }

    fn pitch_hz(&self, time_s: f64) -> f64 {
        let slide = (self.to_hz / self.from_hz).powf(time_s / self.length_s);
        let octaves = self.vibrato_octaves * (TAU * self.vibrato_hz * time_s).sin();
        self.from_hz * slide * octaves.exp2()
    }

    fn envelope(&self, time_s: f64) -> f64 {
        let left = (self.length_s - time_s) / (self.length_s - self.attack_s);
        ease(time_s / self.attack_s) * left.min(1.0).powi(2)
    }

    fn add_to(&self, mix: &mut Vec<f64>, rng: &mut fastrand::Rng) {
        let (start, length) = (samples(self.delay_s), samples(self.length_s));
        mix.resize(mix.len().max(start + length), 0.0);
        let mut phase = 0.0;
        let mut filter = LowPass::default();
        for (i, out) in mix[start..start + length].iter_mut().enumerate() {
            let time_s = i as f64 * STEP_S;
            let pitch_hz = self.pitch_hz(time_s);
            let value = if let Wave::Noise = self.wave {
                // A lower cutoff passes less power; make it up so that gains stay comparable.
                let make_up = (0.5 / (pitch_hz * STEP_S)).sqrt();
                let white = f64::from(rng.i16(..)) / f64::from(i16::MAX);
                filter.step(white, pitch_hz) * make_up
            } else {
                let partials = self.wave.partials().iter();
                partials.map(|(n, level)| level * (phase * n).sin()).sum()
            };
            phase += TAU * pitch_hz * STEP_S;
            *out += value * self.gain * self.envelope(time_s);
        }
    }
}

/// Two one-pole filters in series: 12 dB per octave, and stable under any sweep.
#[derive(Default)]
struct LowPass([f64; 2]);

impl LowPass {
    fn step(&mut self, input: f64, cutoff_hz: f64) -> f64 {
        let rate = 1.0 - (-TAU * cutoff_hz * STEP_S).exp();
        self.0[0] += rate * (input - self.0[0]);
        self.0[1] += rate * (self.0[0] - self.0[1]);
        self.0[1]
    }
}

fn samples(time_s: f64) -> usize {
    (time_s / STEP_S).round() as usize
}

/// Rises smoothly from 0 to 1 as `x` does, then stays there.
fn ease(x: f64) -> f64 {
    let x = x.min(1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Mixes `layers` into samples whose peak is `peak_db` relative to full scale.
pub fn render(layers: &[Layer], peak_db: i32) -> Vec<f64> {
    // Seeded per sound, so that editing one recipe leaves the other files unchanged.
    let mut rng = fastrand::Rng::with_seed(1);
    let mut mix = Vec::new();
    for layer in layers {
        layer.add_to(&mut mix, &mut rng);
    }
    let (mut rumble, mut treble) = (LowPass::default(), LowPass::default());
    let length = mix.len();
    for (i, sample) in mix.iter_mut().enumerate() {
        let edge_s = i.min(length - 1 - i) as f64 * STEP_S;
        let centred = *sample - rumble.step(*sample, RUMBLE_HZ);
        *sample = treble.step(centred, TREBLE_HZ) * ease(edge_s / FADE_S);
    }
    let peak = mix.iter().map(|s| s.abs()).fold(f64::EPSILON, f64::max);
    let scale = 10_f64.powf(f64::from(peak_db) / 20.0) / peak;
    mix.into_iter().map(|sample| sample * scale).collect()
}
