//! The executor as it runs once installed, with the sources gone.

use include_dir::{Dir, include_dir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

fn main() -> std::process::ExitCode {
    executor::main(everspawn::engine::Project::built_in(&DATA))
}
