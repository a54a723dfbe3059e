//! What a script logs or fails with reaches its programmer, and the engine's chatter does not.

use crate::{finish, program, run};
use everspawn::engine::Project;
use std::process::Command;
use tempfile::TempDir;
use tests::{Grumpy, copy_of_the_project, edit_scene};

const FAILURE: &str = "the script Grumpy on the node \"Larder\" failed in on_update: no cheese";

fn with_a_grumpy_farm(words: &str) -> (TempDir, Command) {
    let project = copy_of_the_project();
    edit_scene(project.path(), "data/levels/farm.rgs", |set| {
        set.add("Larder", Grumpy::default());
    });
    let command = program(env!("CARGO_BIN_EXE_everspawn-with-a-fault"), project.path(), words);
    (project, command)
}

#[test]
fn a_playtest_prints_its_log_and_fails_with_it() {
    let (_project, mut command) = with_a_grumpy_farm("playtest farm --json");
    let ran = finish(&mut command);
    let failure = format!("everspawn: seed 1, after 1.0 s: {FAILURE}");
    let expected = ["info: good morning", "warning: little cheese is left", &failure];
    assert_eq!((ran.status, ran.errors.lines().collect()), (1, expected.to_vec()));
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_reports_it_once_and_plays_on() {
    let (project, mut command) = with_a_grumpy_farm("play farm --trace");
    let (desktop, log) = (tests::Desktop::start(), project.path().join("errors.log"));
    let window = desktop.open(command.stderr(std::fs::File::create(&log).unwrap()), 320, 240);
    window.wait_for("an enemy spawns", |line| line["event"] == "spawn");
    assert!(window.close());
    let errors = std::fs::read_to_string(log).unwrap();
    assert!(errors.matches(FAILURE).count() == 1 && errors.contains("good morning"), "{errors}");
}

#[test]
fn the_levels_and_check_print_nothing_and_no_closed_channel_is_hidden() {
    let home = tempfile::tempdir().unwrap();
    for level in Project::find().levels() {
        let words = format!("playtest {} --seconds 20", level.file_stem().unwrap().display());
        assert_eq!(run(home.path(), &words).errors, "", "{words}");
        let all = finish(crate::everspawn(home.path(), &words).env("EVERSPAWN_LOG", "1")).errors;
        assert!(all.contains("was loaded") && !all.contains("closed channel"), "{words}");
    }
    assert_eq!(run(home.path(), "check").errors, "");
}

#[test]
fn a_playtest_batches_more_only_if_no_script_of_the_games_own_could_miss_the_nodes() {
    let project = copy_of_the_project();
    let imps_are_rows = || {
        let mut stage = everspawn::Stage::new(&Project::at(project.path()), Grumpy::game());
        stage
            .load_unseen(&project.path().join("data/levels/meadow.rgs"), &Default::default())
            .unwrap();
        let pools = &stage.state().pools;
        pools.is_batched(pools.find(&stage.prefab("Imp")).unwrap())
    };
    assert!(imps_are_rows());
    edit_scene(project.path(), "data/prefabs/Quarrel.rgs", |set| {
        _ = set.add("Larder", Grumpy::default())
    });
    assert!(!imps_are_rows());
}
