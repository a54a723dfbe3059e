//! Other people's machines, as far as they can be made on Linux.

use crate::{everspawn, finish};
use everspawn::{
    engine::Project,
    input::{Key, KeyLabels, keyboard_layout},
};
use fyrox::gui::message::KeyCode;
use std::{
    fs,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};
use tests::{Desktop, eventually};

#[test]
fn a_signal_to_end_closes_the_game_in_good_order() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    for signal in ["TERM", "INT", "HUP"] {
        let window = desktop.open(&mut everspawn(home.path(), "play farm --trace"), 320, 240);
        window.wait_for("an enemy spawns", |line| line["event"] == "spawn");
        assert!(window.end_by(signal), "{signal}");
    }
}

#[test]
fn the_editors_play_has_a_profile_of_its_own() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    let mut play = everspawn(home.path(), "--override-scene data/levels/farm.rgs");
    let _window = desktop.open(play.current_dir(Project::find().root()), 320, 240);
    let saved = |file| home.path().join("save").join(file).exists();
    eventually("it saves", || (saved("editor/profile.xml") || saved("profile.xml")).then_some(()));
    assert!(!saved("profile.xml") && !saved("profile.lock"));
}

#[test]
fn with_no_opengl_it_says_what_to_do() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    let (mut command, log) = (everspawn(home.path(), ""), home.path().join("errors.log"));
    command.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    let mut game = desktop.start_program(command.stderr(fs::File::create(&log).unwrap()));
    eventually("it ends", || game.has_ended().then_some(()));
    let errors = fs::read_to_string(log).unwrap();
    assert!(errors.contains("graphics driver") && !errors.contains("panicked"), "{errors}");
}

#[test]
fn with_an_older_rust_the_play_script_says_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let tools = home.path().join(".cargo/bin");
    fs::create_dir_all(&tools).unwrap();
    let fakes =
        [("rustc", "rustc 1.9.0"), ("cargo", "built"), ("dpkg-query", "install ok installed")];
    for (tool, says) in fakes {
        fs::write(tools.join(tool), format!("#!/bin/sh\necho {says}")).unwrap();
        fs::set_permissions(tools.join(tool), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let play = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/play");
    let ran = finish(Command::new(play).env("HOME", home.path()));
    assert!(ran.status == 1 && ran.errors.contains("rustup update"), "{}", ran.errors);
}

#[test]
fn many_runs_start_threads_in_step_with_the_cores() {
    let home = tempfile::tempdir().unwrap();
    let mut command = everspawn(home.path(), "playtest farm --runs 200 --json");
    let mut game = command.stdout(Stdio::null()).spawn().unwrap();
    let mut most = 0;
    while game.try_wait().unwrap().is_none() {
        let threads = fs::read_dir(format!("/proc/{}/task", game.id())).into_iter().flatten();
        // The engine's sound device has threads of its own, which it names.
        let is_ours = |name: String| name.starts_with("everspawn");
        let names = threads.flatten().flat_map(|it| fs::read_to_string(it.path().join("comm")));
        most = most.max(names.map(is_ours).filter(|is| *is).count());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!((2..=2 * cores + 1).contains(&most), "{most} threads on {cores} cores");
}

#[test]
fn the_system_says_what_the_keys_of_an_azerty_keyboard_type() {
    const ON_AZERTY: &str = "EVERSPAWN_TEST_AZERTY";
    if std::env::var_os(ON_AZERTY).is_some() {
        let mut labels = KeyLabels::default();
        keyboard_layout().into_iter().for_each(|(code, typed)| labels.learn(code, typed));
        return assert_eq!(labels.of(Key::Board(KeyCode::KeyW)), "Z");
    }
    // The display is named by the environment, so this test runs again in a process of its own.
    let (desktop, mut again) = (Desktop::start(), Command::new(std::env::current_exe().unwrap()));
    again.args(["--exact", std::thread::current().name().unwrap()]).env(ON_AZERTY, "1");
    assert!(!desktop.run(again.stdout(Stdio::null()).stderr(Stdio::null())), "it starts as US");
    assert!(desktop.run(Command::new("setxkbmap").arg("fr")));
    assert!(desktop.run(&mut again));
}
