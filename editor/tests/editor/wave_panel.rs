//! The real editor under Xvfb, with the real pointer.

use everspawn::{Stage, engine::Project, level::Setup};
use std::{fs, process::Command};
use tests::{Desktop, copy_of_the_project, eventually};

/// Pixels of the maximised editor, in its default layout.
const SPAWNER: (f32, f32) = (80.0, 620.0);
const MENU: (f32, f32) = (341.0, 13.0);
const WAVES_ITEM: (f32, f32) = (368.0, 56.0);
const FIRST_ROWS_LAST_LANE: (f32, f32) = (708.0, 431.0);
const SAVE: (f32, f32) = (575.0, 290.0);

#[test]
fn a_lane_ticked_in_the_wave_panel_and_saved_shows_in_a_playtest() {
    let (folder, desktop) = (copy_of_the_project(), Desktop::start());
    let (project, waves) = (Project::at(folder.path()), folder.path().join("data/waves/farm.xml"));
    let first_row = || {
        let mut stage = Stage::new(&project, custom::game());
        stage.load(&project.level("farm".as_ref()).unwrap(), &Setup::default()).unwrap();
        stage.play_out(4.0, |_| {});
        stage.state().report().spawned["Rat"]
    };
    let before = fs::read_to_string(&waves).unwrap();
    assert_eq!(first_row(), 1);

    let editor = desktop
        .launch(Command::new(env!("CARGO_BIN_EXE_editor")).arg("farm").current_dir(folder.path()));
    editor.wait_for_text("Shader Flat_Forward linked");
    // A click that the editor was too busy for is made again, more slowly.
    let mut pause = 1;
    let after = eventually("the file is saved", || {
        for (x, y) in [SPAWNER, MENU, WAVES_ITEM, FIRST_ROWS_LAST_LANE, SAVE] {
            editor.point(x, y);
            editor.input(&format!("sleep {pause} click 1 sleep {pause}"));
        }
        pause += 2;
        fs::read_to_string(&waves).ok().filter(|text| *text != before)
    });
    assert_eq!(after, before.replacen("<spawnPosition>2<", "<spawnPosition>10<", 1));
    assert_eq!(first_row(), 2);
}
