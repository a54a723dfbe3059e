//! An hour of play, in a process of its own so that no other test's memory counts.

use everspawn::{bot::Skill, engine::Project, level::Setup};
use everspawn_app::Launch;
use fyrox::gui::message::KeyCode::Escape;
use tests::Session;

const TITLES: [&str; 9] =
    ["Farm", "Skies", "Horde", "Meadow", "City", "Siege", "Crossroads", "Crypt", "Endless Horde"];
const STARTS: usize = 28 * 2 * TITLES.len();

fn turn_the_page(session: &mut Session, button: &str) {
    let ui = session.stage.headless.engine.user_interfaces.first();
    let button =
        ui.nodes().iter().find(|it| it.name() == button && it.is_globally_visible()).unwrap();
    let centre = button.screen_bounds().center();
    session.point(centre);
    session.click(fyrox::gui::message::MouseButton::Left);
    session.stage.run(0.1);
}

/// Each level is started from the level select, and then restarted.
fn round(session: &mut Session) -> (usize, usize) {
    for title in TITLES {
        if !session.shows(title) {
            turn_the_page(session, if title == "Farm" { "Earlier" } else { "Later" });
        }
        for buttons in [&[title][..], &["Restart"]] {
            session.click_on(buttons);
            session.stage.run(3600.0 / STARTS as f32);
            assert!(title.to_lowercase().starts_with(&session.stage.state().name));
            session.keys(&[Escape]);
        }
        session.click_on(&["Levels"]);
    }
    let engine = &session.stage.headless.engine;
    let nodes = engine.scenes.iter().map(|scene| scene.graph.node_count());
    let widgets = engine.user_interfaces.iter().map(|ui| ui.nodes().alive_count());
    (memory_stats::memory_stats().unwrap().physical_mem, nodes.chain(widgets).sum::<u32>() as usize)
}

#[test]
fn after_an_hour_and_500_starts_memory_and_nodes_stand_where_they_did_after_the_first_round() {
    let setup = Setup { bot: Some(Skill::Good), ..Setup::default() };
    let mut session =
        Session::new(Launch { levels: Project::find().levels(), setup, ..Launch::default() });
    session.click_on(&["Play"]);
    let rounds: Vec<_> = (0..STARTS / (2 * TITLES.len())).map(|_| round(&mut session)).collect();
    println!("bytes and nodes after each round: {rounds:?}");
    let ((memory, nodes), (last_memory, last_nodes)) = (rounds[0], rounds[rounds.len() - 1]);
    assert!(last_memory <= memory + memory / 20 && last_nodes == nodes);
}
