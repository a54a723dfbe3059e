//! A control of its own.

use everspawn::{
    controls::Control,
    input::{Key, KeyCode, PadButton},
    prelude::*,
};

pub const DASH: Control = Control {
    name: "dash",
    title: "Dash",
    keys: &[Key::Board(KeyCode::KeyC)],
    pad_buttons: &[PadButton::RightThumb],
};

rule! {
    /// Throws the player the way that they face.
    Dash = "b5e17c83-92f4-4a6d-b3c1-0e8d6a5f47c9" {
        /// Metres a second.
        speed: f32 = 18.0,
        /// Seconds that it lasts.
        duration: f32 = 0.15,
        /// Seconds from one to the next.
        cooldown: f32 = 1.0,
    }
    state {
        started_at: Option<Tick>,
    }
}

impl Rule for Dash {
    fn step(&mut self, step: &mut Step) {
        let (me, world) = (&mut *step.me, step.world);
        if world.just_pressed(DASH)
            && me.is_alive()
            && !world.is_within(*self.cooldown, self.started_at)
        {
            self.started_at = Some(world.tick);
        }
        if world.is_within(*self.duration, self.started_at) {
            me.position += me.heading * *self.speed * DT;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use everspawn::Stage;
    use everspawn_app::{Launch, Session};

    #[test]
    fn holding_the_control_dashes_once() {
        let mut stage = Stage::with(|set| _ = set.add("Dasher", Dash::default()));
        stage.input().held.push(DASH);
        stage.run(3.0);
        assert!((stage.position(stage.named("Dasher")).x - 3.0).abs() < 0.01);
    }

    #[test]
    fn the_player_rebinds_it_and_the_new_key_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let launch = || Launch { save_folder: Some(folder.path().into()), ..Launch::default() };
        let mut session = Session::new(crate::game(), launch());
        session.click_on(&["Settings", "Keys", "More", "C"]);
        session.keys(&[KeyCode::KeyV]);
        drop(session);

        let level = everspawn::engine::Project::find().level("horde".as_ref()).ok();
        let mut session = Session::new(crate::game(), Launch { level, ..launch() });
        for (key, is_dash) in [(KeyCode::KeyC, false), (KeyCode::KeyV, true)] {
            session.key_down(key);
            assert_eq!(session.stage.world().is_held(DASH), is_dash);
        }
    }
}
