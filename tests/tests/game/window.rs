//! The real window under Xvfb, with the real pointer and keys.

use crate::{everspawn, run};
use everspawn::{
    inventory::SlotId,
    save::{Contents, Reading},
};
use fyrox::gui::message::KeyCode;
use std::{fs, path::Path};
use tests::{Desktop, Session, Window, eventually};

fn row(kind: &str, lanes: u32) -> String {
    format!(
        r#"<EnemyWaveData waveNo="1" type="{kind}" spawnPosition="{lanes}" MS="3" AD="0" HP="1"/>"#
    )
}

/// Holds the mouse button down, aimed where the third lane meets the fence.
fn fire_at_the_third_lane(window: &Window) {
    window.wait_for("an enemy spawns", |line| line["event"] == "spawn");
    window.point(310.0, 377.0);
    window.input("mousedown 1");
}

#[test]
fn firing_with_the_real_mouse_raises_the_score() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    fs::write(home.path().join("a.xml"), format!("<W>{}</W>", row("Rat", 4))).unwrap();
    let window =
        desktop.open(&mut everspawn(home.path(), "play farm --waves a.xml --trace"), 960, 600);
    fire_at_the_third_lane(&window);
    assert_eq!(window.wait_for("the level ends", |line| line["outcome"] == "won")["score"], 10);
}

fn saved_bag_slot(home: &Path, slot: u64) -> Option<(String, u64)> {
    let Contents::Profile(profile) =
        Reading::of(&fs::read(home.join("save/profile.xml")).ok()?).unwrap().contents
    else {
        panic!("not a profile");
    };
    profile.containers.get("bag")?.get(&slot).map(|(item, count)| (item.id.clone(), *count))
}

#[test]
fn a_drop_dragged_to_another_slot_is_there_after_a_restart() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    // A Boar always drops a health potion. The last one walks in a lane that nobody fires at.
    fs::write(home.path().join("a.xml"), format!("<W>{}{}</W>", row("Boar", 4), row("Boar", 1)))
        .unwrap();
    let start =
        || desktop.open(&mut everspawn(home.path(), "play farm --waves a.xml --trace"), 960, 600);
    let mut twin = Session::quiet_farm(None);
    twin.keys(&[KeyCode::KeyE]);
    let drag = |window: &Window, from, to| {
        window.input("key e sleep 0.5");
        for (slot, button) in [(from, "mousedown 1"), (to, "mouseup 1")] {
            let pixel =
                twin.widget().pixel_of(SlotId { container: 0, slot }, twin.storage()).unwrap();
            window.point(pixel.x, pixel.y);
            window.input(button);
        }
        assert_eq!(
            eventually("the move is saved", || saved_bag_slot(home.path(), to as u64)),
            ("HP".into(), 3)
        );
    };

    let window = start();
    fire_at_the_third_lane(&window);
    window.wait_for("the drop is picked up", |line| {
        line["event"] == "pickup" && line["item"] == "HP"
    });
    window.input("mouseup 1");
    drag(&window, 0, 15);
    assert!(window.close());

    let window = start();
    window.wait_for("an enemy spawns", |line| line["event"] == "spawn");
    drag(&window, 15, 20);
    assert_eq!(saved_bag_slot(home.path(), 15), None);
}

#[test]
fn the_bot_ends_the_same_way_in_a_window_as_without_one() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    for level in ["farm", "skies", "city"] {
        let mut command =
            everspawn(home.path(), &format!("play {level} --bot good --seed 3 --speed 100"));
        let in_window = desktop
            .open(&mut command, 320, 240)
            .wait_for("the level ends", |line| line["outcome"].is_string());
        assert_eq!(
            [in_window],
            *run(home.path(), &format!("playtest {level} --seed 3 --json")).lines
        );
    }
}

#[test]
fn the_lean_renderer_draws_each_kind_of_level_in_few_calls_and_the_engine_draws_a_crowd() {
    let (home, desktop) = (tempfile::tempdir().unwrap(), Desktop::start());
    fs::create_dir(home.path().join("save")).unwrap();
    let lowest = ["crossroads", "endless", "meadow", "crypt", "night"].map(|it| (it, "lowest"));
    for (level, quality) in lowest.into_iter().chain([("endless", "low"), ("night", "medium")]) {
        let settings = format!("quality = \"{quality}\"");
        fs::write(home.path().join("save/settings.toml"), settings).unwrap();
        // It is so fast that the first enemies are in view by the end.
        let mut command =
            everspawn(home.path(), &format!("play {level} --bot good --speed 9 --frames 8"));
        let [printed, errors] = ["out", "errors"].map(|name| home.path().join(name));
        command.stdout(fs::File::create(&printed).unwrap());
        assert!(desktop.run(command.stderr(fs::File::create(&errors).unwrap())));

        let [printed, errors] = [printed, errors].map(|file| fs::read_to_string(file).unwrap());
        assert!(!errors.contains("everspawn:") && !errors.contains("shader"), "{level}: {errors}");
        let times: serde_json::Value =
            serde_json::from_str(printed.lines().last().unwrap()).unwrap();
        assert_eq!(times["frame_ms"].as_array().unwrap().len(), 8);
        let calls = times["draw_calls_most"].as_u64().unwrap();
        assert!(calls > 10 && (calls <= 120 || quality != "lowest"), "{level}: {calls}");
    }
}
