//! The game with no data on the disk.

use crate::run;
use everspawn::engine::{Project, asset_name};
use std::{fs, path::Path, process::Command};
use tests::Desktop;

fn installed(home: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_everspawn-installed"));
    command.args(words.split_whitespace()).current_dir(home.join("빈 폴더"));
    command.env("HOME", home).env_remove("EVERSPAWN_HOME").env_remove("XDG_DATA_HOME");
    command
}

#[test]
fn every_level_plays_from_the_built_in_data_and_only_the_users_folder_is_written() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("빈 폴더")).unwrap();
    for level in Project::find().levels() {
        let words = format!("playtest {} --seconds 20 --json", asset_name(&level));
        let printed = installed(home.path(), &words).output().unwrap().stdout;
        let printed: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        assert_eq!([printed], *run(home.path(), &words).lines);
    }
    let checked = installed(home.path(), "check").output().unwrap();
    assert!(checked.status.success() && checked.stdout.len() > 1000);

    let desktop = Desktop::start();
    let window = desktop.open(&mut installed(home.path(), "play farm --trace"), 800, 600);
    window.wait_for("an enemy spawns", |line| line["event"] == "spawn");
    assert!(window.close());
    let settings = home.path().join(".local/share/everspawn/settings.toml");
    assert!(fs::read_to_string(settings).unwrap().contains("quality = "), "it was measured");
    assert_eq!(home.path().join("빈 폴더").read_dir().unwrap().count(), 0);
}

#[test]
fn another_games_data_folder_is_not_taken_for_ours() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("data/levels")).unwrap();
    assert_eq!(run(home.path(), "playtest farm --seconds 1").status, 0);
}
