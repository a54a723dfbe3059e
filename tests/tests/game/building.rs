//! Buying towers and putting them on the map, by mouse, keys and gamepad.

use crate::gamepad::{press, tilt};
use everspawn::{input::PadButton::*, inventory::SlotId, prelude::*};
use everspawn_app::PadAxis;
use fyrox::gui::message::{KeyCode, MouseButton};
use tests::Session;

const ARROW_TOWERS: SlotId = SlotId { container: 0, slot: 0 };

fn crossroads() -> Session {
    let mut session = Session::level("crossroads");
    session.stage.run(3.1);
    session
}

fn towers(session: &Session) -> Vec<Vec2> {
    session
        .stage
        .all("crossroads/ArrowTower")
        .into_iter()
        .map(|it| session.stage.position(it))
        .collect()
}

fn point_at(session: &mut Session, x: f32, y: f32) {
    let zoom = session.stage.state().frame.zoom;
    session.point(Vec2::new(480.0 + x * zoom, 300.0 - y * zoom));
    session.stage.run(0.05);
}

#[test]
fn a_tower_is_dragged_from_the_hotbar_and_goes_back_if_it_is_refused() {
    let mut session = crossroads();
    for (x, y, refusal) in [(0.0, 0.0, Some("Someone is in the way")), (-5.8, 2.2, None)] {
        session.point_at(ARROW_TOWERS);
        session.press(MouseButton::Left);
        point_at(&mut session, x, y);
        assert_eq!(session.app().site().unwrap().refusal, refusal);
        assert!(refusal.is_none_or(|text| session.shows(text)));
        session.release(MouseButton::Left);
        session.stage.tick();
        assert_eq!(session.app().site(), None);
    }
    assert_eq!(towers(&session), [Vec2::new(-6.0, 2.0)]);
    assert_eq!(session.storage().stack(ARROW_TOWERS).unwrap().count, 2);
}

#[test]
fn its_number_key_shows_the_outline_and_escape_takes_it_away() {
    let mut session = crossroads();
    point_at(&mut session, 6.0, -2.0);
    session.keys(&[KeyCode::Digit1, KeyCode::Escape]);
    assert!(session.app().site().is_none() && !session.shows("Resume"));
    session.keys(&[KeyCode::Digit1]);
    session.click(MouseButton::Left);
    assert_eq!(towers(&session), [Vec2::new(6.0, -2.0)]);
}

#[test]
fn a_gamepad_buys_a_tower_and_steers_it_into_place_while_the_player_stands() {
    let mut session = crossroads();
    session.stage.change(|level, _| level.world.storage.purse = 30);
    press(&mut session, &[North, West, East]);
    assert_eq!(
        (session.storage().purse, session.storage().stack(ARROW_TOWERS).unwrap().count),
        (5, 4)
    );

    let start = session.stage.position(session.stage.state().player);
    press(&mut session, &[West]);
    tilt(&mut session, PadAxis::LeftStickY, -1.0, 0.35);
    press(&mut session, &[South]);
    assert!(
        matches!(towers(&session)[..], [at] if (at.y - start.y + 3.5).abs() <= 1.0),
        "{:?}",
        towers(&session)
    );
    assert_eq!(session.stage.position(session.stage.state().player), start);
}
