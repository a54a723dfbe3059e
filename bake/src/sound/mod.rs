//! Bakes the sound effects: renders each recipe to a 16-bit mono WAV file.

mod recipes;
mod starter;
pub mod synth;

pub use recipes::RECIPES;
pub use starter::STARTER;
use std::{error::Error, fs, path::Path};

/// Writes every sound to `folder` as `NAME.wav`, creating the folder if needed.
pub fn bake(folder: &Path, recipes: &[(&str, i32, &[synth::Layer])]) -> Result<(), Box<dyn Error>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: synth::SAMPLE_RATE_HZ,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    fs::create_dir_all(folder)?;
    for &(name, peak_db, layers) in recipes {
        let mut wav = hound::WavWriter::create(folder.join(format!("{name}.wav")), spec)?;
        for sample in synth::render(layers, peak_db) {
            wav.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
        }
        wav.finalize()?;
    }
    Ok(())
}
