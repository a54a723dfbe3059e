//! The game. It carries its data, for when there is none on the disk.

use everspawn::engine::Project;
use include_dir::{Dir, include_dir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

fn main() -> std::process::ExitCode {
    executor::main(Project::on_disk_or(&DATA))
}
