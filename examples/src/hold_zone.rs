//! A goal of its own. Set the `GamePlayManager`'s goal to `Scripted`.

use everspawn::{
    level::{Icon, Objective},
    prelude::*,
};

rule! {
    /// The player must stay near this node for a while.
    HoldZone = "49c8d2b6-e705-4f1a-85d3-a7f4e19c6b08" {
        /// Metres from this node.
        radius: f32 = 3.0,
        /// Seconds to stay. Leaving starts them again.
        seconds: f32 = 30.0,
    }
    state {
        held: Tick,
    }
}

impl Rule for HoldZone {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.set(Objective::default());
    }

    fn step(&mut self, step: &mut Step) {
        let is_near = |player: &Actor| (player.position - step.me.position).norm() <= *self.radius;
        let holds =
            step.world.phase.is_playing() && step.world.player.as_ref().is_some_and(is_near);
        self.held = if holds { self.held + 1 } else { 0 };
        let left = ticks(*self.seconds).saturating_sub(self.held);
        let text = format!("Hold the zone: {} s", left.div_ceil(ticks(1.0)));
        step.me.set(Objective { text, icon: Icon::Clock, is_met: left == 0 });
    }
}

#[test]
fn thirty_seconds_in_a_row_win() {
    use everspawn::{
        level::{GamePlayManager, Goal},
        player::Player,
    };
    let mut stage = everspawn::Stage::with(|set| {
        let mut manager = GamePlayManager::default();
        (*manager.goal, *manager.ready) = (Goal::Scripted, 0.0);
        set.add("Manager", manager);
        set.add("Player", Player::default());
        set.add("Zone", HoldZone::default());
    });
    // Out of the zone after 11 s, and back in it after 13.
    for (seconds, walk) in [(10.0, 0.0), (2.0, 1.0), (2.0, -1.0), (0.0, 0.0)] {
        stage.input().movement = Vec2::x() * walk;
        stage.run(seconds);
    }
    stage.play_out(60.0, |_| {});
    let report = stage.state().report();
    assert_eq!((report.outcome, report.seconds.round()), ("won", 43.0));
}
