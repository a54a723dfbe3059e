use everspawn::{inventory::Cargo, prelude::*};
use everspawn_app::WindowInput;
use fyrox::gui::message::{
    ButtonState,
    KeyCode::{self, *},
    MouseButton, OsEvent,
};
use tests::{Session, eventually};

#[test]
fn the_title_screen_starts_a_level_whose_hud_shows_its_state() {
    let mut session = Session::title(None);
    session.click_on(&["Play", "Farm"]);
    assert!(
        ["300 / 300", "Wave 1 / 10", "Keep the pests", "3"].iter().all(|text| session.shows(text))
    );
    session.stage.run(4.0);
    let boar = session.stage.spawn("Boar", 9.0, 0.0);
    session.stage.hit(boar, 99.0);
    session.stage.tick();
    assert!(session.shows("200") && !session.shows("Keep the pests"));
}

#[test]
fn a_boss_shows_a_banner_and_a_full_bag_says_so() {
    let mut session = Session::level("farm");
    let mut cheese = Spawn::new(&session.stage.prefab("FlyingPickup"), Vec3::new(7.0, 0.0, 0.0));
    cheese.components.set(Cargo::new(session.stage.stack("Cheese", 999)));
    for spawn in [cheese, Spawn::new(&session.stage.prefab("Boar"), Vec3::zeros())] {
        session.stage.change(|level, _| level.queue(Effect::Spawn(Box::new(spawn))));
    }
    session.stage.run(1.0);
    assert!(session.shows("A boss is coming") && session.shows("The bag is full"));
}

#[test]
fn the_pause_stops_the_level_until_it_is_lifted() {
    let mut session = Session::level("farm");
    let before = session.stage.world().tick;
    session.keys(&[Escape]);
    session.stage.run(1.0);
    assert_eq!(session.stage.world().tick, before);
    session.click_on(&["Resume"]);
    assert!(session.stage.world().tick > before && session.stage.all("Stone").is_empty());
}

#[test]
fn double_speed_gives_back_half_of_each_tick() {
    let mut session = Session::level("farm");
    let lag = |session: &mut Session| {
        session
            .stage
            .headless
            .call(|game, ctx| fyrox::plugin::Plugin::update(game, ctx).map(|()| *ctx.lag).unwrap())
    };
    assert_eq!(lag(&mut session), 0.0);
    session.keys(&[KeyF]);
    assert_eq!(lag(&mut session), DT / 2.0);
}

#[test]
fn the_results_offer_a_retry_and_what_was_picked_up_is_kept_after_a_loss() {
    let mut session = Session::level("farm");
    let cargo = Cargo::new(session.stage.stack("Truffle", 3));
    session.stage.spawn_with("FlyingPickup", -7.5, -1.0, |spawn| spawn.components.set(cargo));
    let farm = session.stage.named("Farm");
    session.stage.hit(farm, 300.0);
    session.stage.run(2.0);
    assert!(session.shows("Defeat"));
    session.click_on(&["Retry"]);
    assert_eq!(
        (session.stage.health(session.stage.named("Farm")), session.storage().totals()["Truffle"]),
        (300.0, 3)
    );
}

#[test]
fn a_card_is_taken_with_its_number_key_but_not_by_one_that_was_meant_for_a_potion() {
    let mut session = Session::level("horde");
    (0..5).for_each(|_| _ = session.stage.spawn("Gem", 0.0, 0.0));
    while !session.shows("New") {
        session.stage.tick();
    }
    session.keys(&[Digit1]);
    session.stage.run(0.5);
    assert!(session.shows("New"));
    session.keys(&[Digit2]);
    assert!(!session.shows("New") && !session.stage.state().is_waiting());
}

#[test]
fn trouble_with_the_save_shows_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("profile.xml"), "<Prof").unwrap();

    let mut session = Session::quiet_farm(Some(folder.path()));
    assert!(session.shows("Your save was damaged"));
    assert!(Session::quiet_farm(Some(folder.path())).shows("another copy of the game"));
    // No file can take the place of a folder.
    eventually("the save is in the way no more", || {
        _ = std::fs::remove_file(folder.path().join("profile.xml"));
        std::fs::create_dir(folder.path().join("profile.xml")).ok()
    });
    session.stage.change(|level, _| {
        level.world.storage.set_aside("Coin", 1);
        level.world.storage.settle();
    });
    eventually("the failed write shows", || {
        session.stage.tick();
        session.find_text("Trying again")
    });
}

fn hold_key(session: &mut Session, button: KeyCode, seconds: f32) {
    session.send(OsEvent::KeyboardInput {
        button,
        state: ButtonState::Pressed,
        text: String::new(),
    });
    session.stage.run(seconds);
    session.send(OsEvent::KeyboardInput {
        button,
        state: ButtonState::Released,
        text: String::new(),
    });
}

#[test]
fn the_ranger_walks_relative_to_a_camera_that_follows_and_orbits() {
    let mut session = Session::level("meadow");
    session.handle(WindowInput::Motion(Vec2::new(-600.0, 0.0)));
    hold_key(&mut session, KeyW, 1.0);
    let (stage, frame) = (&session.stage, session.stage.state().frame);
    let ranger = stage.actor(stage.named("Ranger"));
    assert!(
        (stage.position(ranger.id) - Vec2::new(-5.0, 0.0)).norm() < 0.2,
        "a quarter turn to the left"
    );
    assert!(
        frame.eye.x < ranger.position.x - 5.0 && frame.project(ranger.position).0.x.abs() < 0.01
    );
    hold_key(&mut session, Space, 0.1);
    assert_eq!(session.stage.all("Quarrel").len(), 1);
}

#[test]
fn in_first_person_the_mouse_aims_and_a_pause_or_the_bag_frees_the_pointer() {
    let mut session = Session::level("city");
    let holds = |session: &Session| session.app().holds_pointer();
    for key in [Escape, KeyE] {
        assert!(holds(&session));
        session.keys(&[key]);
        assert!(!holds(&session));
        session.handle(WindowInput::Motion(Vec2::repeat(100.0)));
        session.keys(&[key]);
    }
    session.handle(WindowInput::Motion(Vec2::new(0.0, -200.0)));
    hold_key(&mut session, Space, 0.2);
    let hunter = session.stage.actor(session.stage.named("Hunter"));
    assert!((hunter.heading - Vec3::new(0.0, 0.5, 0.866)).norm() < 1e-3 && hunter.position.y > 0.5);
}

#[test]
fn a_monster_in_view_shows_its_name_and_one_behind_a_building_does_not() {
    let mut session = Session::level("city");
    session.stage.spawn("Brute", 11.0, -24.0);
    session.stage.spawn("Hound", 15.0, -43.0);
    session.stage.spawn("Ghoul", 11.0, -3.0);
    session.stage.run(0.1);
    assert_eq!(["Brute", "Hound", "Ghoul"].map(|name| session.shows(name)), [true, false, false]);
}

/// A session of Farm with the pause screen of 0.2.0, changed as a designer would change it.
fn paused_with(
    change: impl FnOnce(&mut fyrox::gui::UserInterface),
) -> (Session, tempfile::TempDir) {
    let folder = tests::copy_of_the_project();
    let (project, file) = (everspawn::engine::Project::at(folder.path()), "data/ui/pause.ui");
    std::fs::write(
        folder.path().join(file),
        include_str!("../../../game/tests/fixtures/pause-1.ui"),
    )
    .unwrap();
    let stage = everspawn::Stage::new(&project, Default::default());
    let ui =
        everspawn::engine::load_asset::<fyrox::gui::UserInterface>(stage.assets(), file).unwrap();
    change(&mut ui.data_ref());
    ui.data_ref().save(&folder.path().join(file)).unwrap();
    let level = project.level("farm".as_ref()).ok();
    let mut session =
        Session::new(everspawn_app::Launch { level, project: Some(project), ..Default::default() });
    session.keys(&[KeyCode::Escape]);
    (session, folder)
}

#[test]
fn the_plain_borders_of_a_file_from_0_2_0_are_still_buttons() {
    let (mut session, _folder) = paused_with(|_| {});
    session.click_on(&["Settings", "Back"]);
    session.keys(&[KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter]);
    assert!(!session.shows("Resume") && !session.shows("Volume"));
}

#[test]
fn a_stock_button_that_a_designer_adds_does_what_its_name_says() {
    use fyrox::gui::{button::ButtonBuilder, widget::WidgetBuilder};
    let (mut session, _folder) = paused_with(|ui| {
        let list = ui.find_by_name_from_root("Quit").unwrap().1.parent();
        let button = ButtonBuilder::new(WidgetBuilder::new().with_name("Keys").with_height(30.0));
        let button = button.with_text("Controls…").build(&mut ui.build_ctx());
        ui.link_nodes(button, list, false);
    });
    session.click_on(&["Controls…"]);
    assert!(session.shows("Move up"));
    session.keys(&[KeyCode::Escape, KeyCode::Enter]);
    assert!(session.shows("Move up"), "it has the focus on the way back");
}

#[test]
fn space_a_right_click_and_a_press_that_began_elsewhere_click_nothing() {
    let mut session = Session::level("farm");
    session.keys(&[KeyCode::Escape, KeyCode::Space]);
    session.point(Vec2::repeat(5.0));
    session.press(MouseButton::Left);
    session.point_at_text("Resume");
    session.release(MouseButton::Left);
    session.click(MouseButton::Right);
    session.stage.run(0.1);
    assert!(session.shows("Resume"));
}
