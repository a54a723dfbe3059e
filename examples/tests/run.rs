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
