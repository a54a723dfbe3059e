//! The real editor under Xvfb, on a level whose prefab has changed since it was saved.

use everspawn::{Stage, engine::Project, level::Setup, look::Sway, prelude::*};
use std::{fs, process::Command};
use tests::{Desktop, copy_of_the_project, edit_scene, eventually};

#[test]
fn a_level_saved_after_its_prefab_gained_a_script_has_it_and_still_inherits() {
    let (folder, desktop) = (copy_of_the_project(), Desktop::start());
    edit_scene(folder.path(), "data/prefabs/Hero.rgs", |set| {
        let root = set.scene.graph.get_root();
        set.scene.graph[root].add_script(Sway::default());
    });
    let level = folder.path().join("data/levels/horde.rgs");
    let has_sway = || fs::read_to_string(&level).unwrap().contains(&Sway::type_uuid().to_string());
    assert!(!has_sway());

    let mut command = Command::new(env!("CARGO_BIN_EXE_editor"));
    let editor = desktop.launch(command.arg("horde").current_dir(folder.path()));
    editor.wait_for_text("Shader Flat_Forward linked");
    eventually("the level is saved with the new script", || {
        // The editor takes no keys until something has the focus, such as its empty inspector.
        editor.input(&format!("{} sleep 1 click 1", editor.spot(1400, 400)));
        // The editor looks at Ctrl only when it next updates.
        editor.input("keydown ctrl sleep 1 key s sleep 2 keyup ctrl");
        has_sway().then_some(())
    });
    let mut stage = Stage::new(&Project::at(folder.path()), custom::game());
    stage.load(&level, &Setup::default()).unwrap();
    assert_eq!(stage.health(stage.named("Hero")), 100.0);
}
