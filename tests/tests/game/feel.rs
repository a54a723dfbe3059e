//! Hit-stop and shake, which the app adds to a level.

use everspawn::{actor::Cue, prelude::*};
use tests::Session;

#[test]
fn a_hit_stops_and_shakes_the_level_unless_the_player_wants_less_flashing() {
    for is_calm in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), format!("less_flashing = {is_calm}"))
            .unwrap();
        let mut session = Session::quiet_farm(Some(folder.path()));
        session.stage.run(0.1);
        for cue in [Cue::HitStop(0.1), Cue::Shake(0.2)] {
            session.stage.change(|level, _| level.queue(Effect::Cue(cue)));
        }
        let (before, mut shook) = (session.stage.world().tick, false);
        for _ in 0..120 {
            session.stage.tick();
            shook |= session.stage.state().shake != Vec2::zeros();
        }
        let lost = 120 - (session.stage.world().tick - before);
        assert_eq!(lost, if is_calm { 0 } else { 6 });
        assert_eq!((shook, session.stage.state().shake), (!is_calm, Vec2::zeros()));
    }
}
