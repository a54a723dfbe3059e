//! A value on the HUD, and a row in the save.

use everspawn::{
    actor::Role,
    prelude::*,
    save::SaveRow,
    ui::{HudValue, Shown},
};

#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Streak {
    #[serde(skip)]
    now: u32,
    best: u32,
}

pub const ON_THE_HUD: HudValue = HudValue::new("Combo", |level| {
    let Streak { now, best } = level.world.resource()?;
    (*now > 1).then(|| Shown::text(format!("{now} / {best}")))
});

pub fn in_the_save() -> SaveRow {
    SaveRow::of::<Streak>("Combo")
}

rule! {
    /// Counts kills that follow each other closely. Put one in a level.
    Combo = "6e2a95d7-18bc-4730-9f64-d3c7b0e8a152" {
        /// Seconds with no kill that end a combo.
        window: f32 = 2.0,
    }
    state {
        kills: u32,
        last_kill: Option<Tick>,
    }
}

impl Rule for Combo {
    fn step(&mut self, step: &mut Step) {
        if !step.world.is_within(*self.window, self.last_kill) {
            self.kills = 0;
        }
        for event in &step.world.events {
            if let Event::Died { role: Role::Enemy, .. } = event {
                (self.kills, self.last_kill) = (self.kills + 1, Some(step.world.tick));
            }
        }
        let now = self.kills;
        step.ask(move |apply: &mut Apply| {
            let streak = apply.world.resource_mut::<Streak>();
            *streak = Streak { now, best: streak.best.max(now) };
        });
    }
}

#[test]
fn the_hud_shows_the_combo_and_the_next_start_knows_the_record() {
    use everspawn_app::{Launch, Session};
    let folder = tempfile::tempdir().unwrap();
    for (kills, text) in [(3, "Combo 3 / 3"), (2, "Combo 2 / 3")] {
        let level = everspawn::engine::Project::find().level("farm".as_ref()).ok();
        let launch = Launch { level, save_folder: Some(folder.path().into()), ..Launch::default() };
        let mut session = Session::new(crate::game(), launch);
        let stage = &mut session.stage;
        stage.change(|level, scene| {
            scene.graph[level.world.player.as_ref().unwrap().node].add_script(Combo::default())
        });
        for _ in 0..kills {
            let rat = stage.spawn("Rat", 5.0, 0.0);
            stage.hit(rat, 1e6);
        }
        stage.run(0.2);
        assert!(session.shows(text));
        session.stage.run(2.0);
        assert!(!session.shows("Combo"));
    }
}
