//! The settings screens and the F3 overlay.

use everspawn::prelude::*;
use fyrox::gui::message::KeyCode::*;
use tests::Session;

#[test]
fn settings_and_keys_take_effect_and_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::title(Some(folder.path()));
    session.click_on(&["Settings"]);
    session.point_at_text("Music");
    session.keys(&[ArrowLeft, ArrowLeft]);
    session.click_on(&["Less flashing", "UI size", "Keys"]);
    session.point_at_text("Move up");
    session.keys(&[Enter, KeyT]);
    let settings = session.app().settings().clone();
    assert_eq!((settings.music_volume, settings.ui_scale), (60, 110));
    session.stage.headless.plugin_mut().frontend = None;

    let mut session = Session::title(Some(folder.path()));
    assert_eq!(*session.app().settings(), settings);
    session.click_on(&["Play", "Horde"]);
    assert!(session.stage.world().less_flashing && session.shows("T, A, S, D"));
    for (key, moves) in [(KeyW, false), (KeyT, true)] {
        session.keys(&[key]);
        assert_eq!(session.stage.position(session.stage.named("Hero")).y > 0.0, moves);
    }
}

#[test]
fn damaged_settings_are_named_on_the_screen_and_left_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.toml");
    std::fs::write(&file, "music_volume = 5\nui_scale = big").unwrap();
    let session = Session::title(Some(folder.path()));
    assert!(session.shows("settings.toml, line 2") && session.app().settings().music_volume == 5);
    drop(session);
    assert!(std::fs::read_to_string(file).unwrap().ends_with("big"));
}

#[test]
fn the_overlay_counts_the_pools_and_q_clears_and_e_refills_them() {
    let mut session = Session::title(None);
    session.click_on(&["Play", "Horde"]);
    (0..777).for_each(|x| _ = session.stage.spawn("Shroom", 15.0, x as f32 / 50.0));
    let counts = |session: &Session| {
        let pools = &session.stage.state().pools;
        let counts = pools.counts(pools.find(&session.stage.prefab("Shroom")).unwrap());
        (counts.live, counts.idle)
    };
    session.keys(&[KeyQ, F3]);
    assert!(
        ["Draw calls", "Tick", "Shroom (batched)", "777"].iter().all(|text| session.shows(text))
    );
    session.keys(&[KeyQ]);
    assert_eq!(counts(&session), (0, 0));
    session.keys(&[KeyE]);
    assert!(counts(&session) == (0, 777) && !session.widget().is_open());
    session.keys(&[F3, KeyE]);
    assert!(session.widget().is_open() && !session.shows("Draw calls"));

    session.keys(&[KeyE]);
    session.stage.run(3.1);
    session.stage.change(|level, _| level.queue(Effect::Score(40)));
    session.keys(&[KeyW, Escape]);
    session.click_on(&["Levels"]);
    assert!(session.app().profile().records.is_empty(), "a run with Q sets no record");
}
