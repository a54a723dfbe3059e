//! The command line, with the scripts of `custom`. All else is in a crate that a change to those
//! does not build again.

use everspawn::engine::Project;
use std::process::ExitCode;

pub use everspawn_cli::main_with;

/// Runs the command on the command line, with the game's data from a project.
pub fn main(project: Project) -> ExitCode {
    main_with(project, custom::game)
}
