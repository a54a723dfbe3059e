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
