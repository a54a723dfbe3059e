//! The command line. Results go to standard output, and all else to standard error.

mod arguments;
mod files;
mod making;
mod play;
mod playtest;
mod replay;
mod report;

use arguments::{Arguments, Task};
use clap::Parser;
use everspawn::{Game, Stage, about::About, check::ignored_in_loaded_assets, engine::Project};
use std::{io::Write, path::Path, process::ExitCode};

/// Why a command failed. It is empty if the output has said so already.
type Outcome = Result<(), String>;
/// Makes the plugin. Each engine needs its own.
type NewGame = fn() -> Game;

/// Runs the command on the command line, with a project's data and a game's scripts.
pub fn main_with(project: Project, game: NewGame) -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.task {
        None => play::start(&project, game, arguments.override_scene),
        Some(Task::Play(options)) => play::level(&project, game, options),
        Some(Task::Playtest(options)) => playtest::run(&project, game, &options),
        Some(Task::Replay(options)) => replay::run(&project, game, &options),
        Some(Task::Check(options)) => files::check(&project, game, options),
        Some(Task::New(what)) => making::new(&project, game, what),
        Some(Task::Export { folder }) => making::export(game, folder.as_deref()),
        Some(Task::Import { file }) => files::import(&project, game, &file),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    if !cause.is_empty() {
        warn(&format!("everspawn: {cause}"));
    }
    ExitCode::FAILURE
}

/// What a project's `.game` file says.
fn about(project: &Project, game: NewGame) -> Result<About, String> {
    About::load(Stage::new(project, game()).assets())
}

/// Prints a line of results. False if their reader has gone, as `head` does: the command still
/// decides its own status.
fn print(line: &str) -> bool {
    match writeln!(std::io::stdout(), "{line}") {
        Ok(()) => true,
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => false,
        Err(error) => {
            warn(&format!("everspawn: cannot write the results: {error}"));
            std::process::exit(1);
        }
    }
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn warn(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// Finds a file that cannot be written before the runs, and not after them.
fn ensure_writable(path: &Path) -> Outcome {
    let try_it = || {
        let whole = std::path::absolute(path)?;
        if whole.is_dir() {
            return Err(std::io::ErrorKind::IsADirectory.into());
        }
        tempfile::tempfile_in(whole.parent().unwrap_or(&whole)).map(drop)
    };
    try_it().map_err(|error| format!("{}: {error}", path.display()))
}

/// Says what is odd about the files of a level that has just been loaded.
fn warn_of_level(stage: &Stage, path: &Path) {
    let ignored = ignored_in_loaded_assets(path, stage.assets());
    stage.state().warnings.iter().chain(&ignored).for_each(|warning| warn(warning));
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only text, numbers and lists")
}
