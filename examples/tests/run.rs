//! Each example in a real window, started in an empty folder.
#![cfg(target_os = "linux")]

use std::process::Command;
use tests::Desktop;

#[test]
fn the_fountain_reuses_its_drops() {
    let (folder, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    let mut command = Command::new(env!("CARGO_BIN_EXE_pools"));
    let window = desktop.open(command.current_dir(&folder), 320, 240);
    window.wait_for_text("240 drops from 151 instances");
    assert!(window.close());
}

#[test]
fn a_stack_is_dragged_from_the_bag_to_the_chest() {
    let (folder, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    let mut command = Command::new(env!("CARGO_BIN_EXE_inventory"));
    let window = desktop.open(command.current_dir(&folder), 960, 600);
    tests::eventually("the stack has moved", || {
        window.point(278.0, 240.0);
        window.input("mousedown 1");
        window.point(578.0, 292.0);
        window.input("mouseup 1 sleep 0.5");
        window.has_printed("The chest holds 20 pots").then_some(())
    });
    assert!(window.close());
}

#[test]
fn a_plain_game_rolls_loot_buys_crafts_and_wears_from_the_projects_files() {
    let (folder, desktop) = (tests::copy_of_the_project(), Desktop::start());
    let mut command = Command::new(env!("CARGO_BIN_EXE_smithy"));
    let window = desktop.open(command.current_dir(&folder), 960, 600);
    let steps = [
        ("F1", 672.0, r#"{"Cap": 1, "Scrap": 5}"#),
        ("F2", 672.0, r#""Scrap": 6}"#),
        ("F3", 672.0, r#""Vest": 1}"#),
        ("F3", 375.0, r#"wearing ["Vest"]"#),
    ];
    for (key, x, text) in steps {
        tests::eventually(text, || {
            window.input(&format!("key {key} sleep 0.5"));
            window.point(x, 239.0);
            window.input(if key == "F1" { "sleep 0.1" } else { "click 3 sleep 1" });
            window.has_printed(text).then_some(())
        });
    }
    assert!(window.close());
}
