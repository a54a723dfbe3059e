//! Whole levels, the command line, the screens and the real window.

mod bag;
mod building;
mod campaign;
mod command_line;
mod cookbook;
mod crowds;
#[cfg(target_os = "linux")]
mod damaged_assets;
mod devices;
mod feel;
mod frames;
mod gamepad;
mod ground;
mod guide;
mod idle_fields;
mod inheritance;
#[cfg(target_os = "linux")]
mod installed;
mod item_totals;
mod killed;
mod languages;
mod levels;
mod live_tuning;
#[cfg(target_os = "linux")]
mod machines;
#[cfg(target_os = "linux")]
mod monkey;
mod options;
mod own_art;
mod own_project;
mod problems;
mod reaction_files;
mod replays;
mod saved_files;
mod screens;
mod script_errors;
#[cfg(target_os = "linux")]
mod window;

/// The script that a project with a cargo workspace starts with, and its test.
#[path = "../../../game/project/workspace/scripts/src/frenzy.rs.in"]
mod frenzy;

use serde_json::Value;
use std::{path::Path, process::Command};

fn game() -> everspawn::Game {
    everspawn::Game::default().with_script::<frenzy::Frenzy>()
}

/// The game's command, with a save folder of its own.
fn everspawn(home: &Path, words: &str) -> Command {
    program(env!("CARGO_BIN_EXE_everspawn-under-test"), home, words)
}

fn program(path: &str, home: &Path, words: &str) -> Command {
    let mut command = Command::new(path);
    command
        .args(words.split_whitespace())
        .current_dir(home)
        .env("EVERSPAWN_HOME", home.join("save"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

struct Ran {
    status: i32,
    lines: Vec<Value>,
    errors: String,
}

fn run(home: &Path, words: &str) -> Ran {
    finish(&mut everspawn(home, words))
}

fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        lines: text.lines().map(|line| serde_json::from_str(line).unwrap_or(line.into())).collect(),
        errors: String::from_utf8_lossy(&output.stderr).into(),
    }
}
