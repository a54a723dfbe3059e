//! The whole game with a gamepad's events alone.

use everspawn::{
    input::PadButton::{self, *},
    inventory::SlotId,
    player::Growth,
    prelude::*,
};
use everspawn_app::{PadAxis, PadInput, WindowInput};
use fyrox::gui::message::ButtonState;
use tests::Session;

pub fn press(session: &mut Session, buttons: &[PadButton]) {
    for &button in buttons {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            session.handle(WindowInput::Pad(PadInput::Button(button, state)));
            session.stage.run(0.05);
        }
    }
}

pub fn tilt(session: &mut Session, axis: PadAxis, value: f32, seconds: f32) {
    session.handle(WindowInput::Pad(PadInput::Axis(axis, value)));
    session.stage.run(seconds);
    session.handle(WindowInput::Pad(PadInput::Axis(axis, 0.0)));
    session.stage.tick();
}

fn player(session: &Session) -> &Actor {
    session.stage.world().player.as_ref().unwrap()
}

#[test]
fn it_starts_a_level_walks_aims_fires_and_pauses() {
    let mut session = Session::title(None);
    press(&mut session, &[South, South]);
    assert!(session.stage.state().name == "farm" && session.shows("Right stick"));
    let before = player(&session).position.y;
    tilt(&mut session, PadAxis::LeftStickY, 1.0, 0.3);
    tilt(&mut session, PadAxis::RightStickY, -1.0, 0.1);
    assert!(player(&session).position.y > before + 0.5 && player(&session).heading.y < -0.9);
    press(&mut session, &[RightTrigger2]);
    assert_eq!(session.stage.all("Stone").len(), 1);
    press(&mut session, &[Start]);
    assert!(session.shows("Resume"));
    press(&mut session, &[East]);
    session.handle(WindowInput::Pad(PadInput::Unplugged));
    session.stage.run(0.05);
    assert!(session.shows("Resume"), "a pad that is pulled out pauses");
}

#[test]
fn it_moves_a_stack_in_the_bag_and_uses_the_hotbar() {
    let mut session = Session::quiet_farm(None);
    let farm = session.stage.named("Farm");
    session.stage.hit(farm, 70.0);
    session.stage.tick();
    press(&mut session, &[West]);
    assert_eq!(session.stage.health(session.stage.named("Farm")), 280.0);
    press(&mut session, &[North, South, DPadDown]);
    tilt(&mut session, PadAxis::LeftStickX, 1.0, 0.1);
    press(&mut session, &[South, East]);
    let moved = session.storage().stack(SlotId { container: 0, slot: 7 }).unwrap();
    assert!(moved.item.id == "HP" && !session.widget().is_open());
}

#[test]
fn it_shops_and_changes_a_setting() {
    let folder = tempfile::tempdir().unwrap();
    let profile = r#"<Profile Version="2"><Purse Count="9"/></Profile>"#;
    std::fs::write(folder.path().join("profile.xml"), profile).unwrap();
    let mut session = Session::title(Some(folder.path()));
    press(&mut session, &[DPadDown, South, West, East]);
    assert_eq!(session.app().profile().purse, 1);
    press(&mut session, &[DPadDown, South, DPadLeft, East]);
    assert!(session.app().settings().master_volume == 95 && session.shows("Quit"));
}

#[test]
fn it_takes_a_card_and_turns_a_3d_camera() {
    let mut session = Session::level("horde");
    (0..5).for_each(|_| _ = session.stage.spawn("Gem", 0.0, 0.0));
    session.stage.run(1.0);
    let second = Growth::of(session.stage.world()).offer[1];
    let rank = |session: &Session| Growth::of(session.stage.world()).tracks[second].rank;
    let before = rank(&session);
    press(&mut session, &[DPadRight, South]);
    assert_eq!(rank(&session), before + 1);

    let mut session = Session::level("city");
    tilt(&mut session, PadAxis::RightStickX, 1.0, 0.4);
    press(&mut session, &[South]);
    assert!(player(&session).heading.x < -0.8 && player(&session).position.y > 0.2);
}

#[test]
fn unplugging_a_spare_pad_lets_go_of_nothing_on_the_other() {
    let mut session = Session::level("horde");
    for (pad, input) in [
        (2, PadInput::Axis(PadAxis::LeftStickX, 0.05)),
        (1, PadInput::Axis(PadAxis::LeftStickY, 1.0)),
        (2, PadInput::Axis(PadAxis::LeftStickY, 0.02)),
        (2, PadInput::Unplugged),
    ] {
        session.handle(WindowInput::NumberedPad(pad, input));
    }
    session.stage.run(1.0);
    assert!(player(&session).position.y > 2.9 && !session.shows("Resume"));
}

#[test]
fn triggers_that_arrive_as_axes_fire() {
    let mut session = Session::quiet_farm(None);
    for (axis, shot) in [(PadAxis::RightZ, "Stone"), (PadAxis::LeftZ, "Boulder")] {
        tilt(&mut session, axis, -1.0, 0.1);
        assert_eq!(session.stage.all(shot).len(), 0);
        tilt(&mut session, axis, 1.0, 0.1);
        assert_eq!(session.stage.all(shot).len(), 1);
    }
}
