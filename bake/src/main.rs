//! Bakes the game's art and sounds into `data/`. The output is committed.

mod art;
mod sound;

use std::{error::Error, path::Path, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (art, sounds) = match arguments.as_slice() {
        [] => (true, true),
        [only] if only == "art" => (true, false),
        [only] if only == "sounds" => (false, true),
        _ => {
            eprintln!("usage: bake [art|sounds]");
            return ExitCode::from(2);
        }
    };
    match bake(art, sounds) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn bake(art: bool, sounds: bool) -> Result<(), Box<dyn Error>> {
    // Found from the manifest, so that the command works in any folder of the checkout.
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data");
    if art {
        art::bake(&data.join("art"))?;
    }
    if sounds {
        sound::bake(&data.join("sounds"))?;
    }
    Ok(())
}
