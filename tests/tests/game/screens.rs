use everspawn::{engine::Project, prelude::*, ui::Launch};
use fyrox::gui::message::{KeyCode::*, MouseButton::Left};
use tests::{Session, eventually};

fn click_on(session: &mut Session, text: &str) {
    session.point(session.find_text(text).unwrap());
    session.click(Left);
}

#[test]
fn the_title_screen_starts_a_level_whose_hud_shows_its_state() {
    let mut session =
        Session::new(Launch { levels: Project::find().levels(), ..Launch::default() });
    click_on(&mut session, "Farm");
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
    cheese.cargo = Some(session.stage.stack("Cheese", 999));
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
    click_on(&mut session, "Resume");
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
    let cargo = Some(session.stage.stack("Truffle", 3));
    session.stage.spawn_with("FlyingPickup", -7.5, -1.0, |spawn| spawn.cargo = cargo);
    session.stage.hit(session.stage.named("Farm"), 300.0);
    session.stage.run(2.0);
    assert!(session.shows("Defeat"));
    click_on(&mut session, "Retry");
    assert_eq!(
        (session.stage.health(session.stage.named("Farm")), session.storage().totals()["Truffle"]),
        (300.0, 3)
    );
}

#[test]
fn a_card_is_taken_with_its_number_key() {
    let mut session = Session::level("horde");
    (0..5).for_each(|_| _ = session.stage.spawn("Gem", 0.0, 0.0));
    session.stage.run(0.5);
    assert!(session.shows("Level 2!"));
    session.keys(&[Digit2]);
    assert!(!session.shows("Level 2!") && !session.stage.state().is_waiting());
}

#[test]
fn trouble_with_the_save_shows_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("profile.xml"), "<Prof").unwrap();
    std::fs::create_dir(folder.path().join("profile.tmp")).unwrap();
    let mut session = Session::quiet_farm(Some(folder.path()));
    assert!(session.shows("Your save was damaged"));
    assert!(Session::quiet_farm(Some(folder.path())).shows("another copy of the game"));
    eventually("the failed write shows", || {
        session.stage.tick();
        session.find_text("Trying again")
    });
}
