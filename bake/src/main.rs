//! Bakes the game's art, models, sounds and music into `data/`. The output is committed.

mod art;
mod model;
mod music;
mod palette;
mod sky;
mod sound;

use std::{error::Error, path::Path, process::ExitCode};

const JOBS: [&str; 4] = ["art", "models", "sounds", "music"];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let jobs: Vec<_> =
        JOBS.into_iter().filter(|&job| arguments.is_empty() || arguments == [job]).collect();
    if jobs.is_empty() {
        eprintln!("usage: bake [{}]", JOBS.join("|"));
        return ExitCode::from(2);
    }
    match bake(&jobs) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn bake(jobs: &[&str]) -> Result<(), Box<dyn Error>> {
    // Found from the manifest, so that the command works in any folder of the checkout.
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    if jobs.contains(&"art") {
        art::bake(&data.join("art"))?;
    }
    if jobs.contains(&"models") {
        model::bake(&data.join("art/models"))?;
        sky::bake(&data.join("art/sky"))?;
        model::starter::bake(&data.join("templates/art/models"))?;
        sky::space::bake(&data.join("templates/art/sky"))?;
    }
    if jobs.contains(&"sounds") {
        sound::bake(&data.join("sounds"), sound::RECIPES)?;
        sound::bake(&data.join("templates/sounds"), sound::STARTER)?;
    }
    if jobs.contains(&"music") {
        music::bake(&data.join("music"), music::GAME)?;
        music::bake(&data.join("templates/music"), music::STARTER)?;
    }
    Ok(())
}
