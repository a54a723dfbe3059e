//! A button on the pause screen. To place it yourself, add a `Button` named `Give up` to `pause.ui`.

use everspawn::{
    actor::{Outcome, Phase},
    prelude::*,
    ui::MenuButton,
};

pub const GIVE_UP: MenuButton = MenuButton {
    name: "Give up",
    screen: Some("pause"),
    resumes: true,
    on_click: |play, _| {
        if let Some(play) = play {
            play.level.queue(Effect::Phase(Phase::Over(Outcome::Lost)));
        }
    },
};

#[test]
fn a_click_or_enter_loses_the_level() {
    use everspawn::input::KeyCode::{ArrowUp, Enter, Escape};
    for by_mouse in [true, false] {
        let mut session = everspawn_app::Session::level(crate::game(), "farm");
        session.keys(&[Escape]);
        if by_mouse {
            session.click_on(&["Give up"]);
        } else {
            session.keys(&[ArrowUp, ArrowUp, Enter]);
        }
        session.stage.run(0.1);
        assert_eq!(session.stage.state().report().outcome, "lost");
    }
}
