//! The command line. Results go to standard output, and all else to standard error.

mod arguments;
mod files;
mod play;
mod playtest;
mod report;

use arguments::{Arguments, Task};
use clap::Parser;
use everspawn::engine::Project;
use std::{io::Write, process::ExitCode};

/// Why a command failed. It is empty if the output has said so already.
type Outcome = Result<(), String>;

/// Runs the command on the command line, with the game's data from a project.
pub fn main(project: Project) -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.task {
        None => play::start(&project, arguments.override_scene),
        Some(Task::Play(options)) => play::level(&project, options),
        Some(Task::Playtest(options)) => playtest::run(&project, &options),
        Some(Task::Check(options)) => files::check(&project, options),
        Some(Task::Import { file }) => files::import(&project, &file),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    if !cause.is_empty() {
        eprintln!("everspawn: {cause}");
    }
    ExitCode::FAILURE
}

/// Prints a line of results. A reader that has gone, as `head` does, ends the program quietly.
fn print(line: &str) {
    if let Err(error) = writeln!(std::io::stdout(), "{line}") {
        let is_gone = error.kind() == std::io::ErrorKind::BrokenPipe;
        if !is_gone {
            eprintln!("everspawn: cannot write the results: {error}");
        }
        std::process::exit(i32::from(!is_gone));
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only text, numbers and lists")
}
