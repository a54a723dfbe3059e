//! Bakes the music: plays each score into a seamless loop, and writes it as mono Ogg Vorbis.

mod drums;
mod instruments;
mod mix;
mod notation;
mod score;
mod scores;
#[cfg(test)]
mod tests;
mod vorbis;

pub use scores::{GAME, STARTER};
use std::{error::Error, fs, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Samples per second.
const RATE: f64 = crate::sound::synth::SAMPLE_RATE_HZ as f64;

/// Writes every loop to `folder` as `NAME.ogg`, creating the folder if needed.
pub fn bake(folder: &Path, scores: &[score::Score]) -> Result<()> {
    fs::create_dir_all(folder)?;
    for score in scores {
        let path = folder.join(format!("{}.ogg", score.name));
        let write = || -> Result<()> {
            let samples = mix::render(score, vorbis::loop_length(score.seconds()))?;
            Ok(fs::write(&path, vorbis::encode_loop(&samples)?)?)
        };
        write().map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}
