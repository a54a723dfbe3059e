use super::{level, level_with, with};
use everspawn::{
    Stage,
    actor::{Outcome, Phase},
    level::{GamePlayManager, Goal},
    spawn::Spawner,
};

fn without_waves(level: &str) -> Stage {
    level_with(level, |set| {
        let spawner = set.script::<Spawner>();
        spawner.files.clear();
        spawner.streams.clear();
    })
}

#[test]
fn nothing_scores_in_the_three_seconds_of_ready() {
    let mut stage = level("farm");
    let rat = stage.spawn("Rat", 5.0, 0.0);
    stage.hit(rat, 9.0);
    stage.run(3.0);
    assert_eq!((stage.world().phase, stage.world().tally.score), (Phase::Ready, 0));
    stage.tick();
    assert_eq!(stage.world().phase, Phase::Spawning);
}

#[test]
fn a_level_is_won_only_when_the_rows_are_used_up_and_no_enemy_lives() {
    let mut stage = without_waves("farm");
    let rat = stage.spawn("Rat", 12.0, 0.0);
    stage.run(5.0);
    assert_eq!(stage.world().phase, Phase::Spawning);
    stage.hit(rat, 9.0);
    stage.run(0.05);
    assert_eq!((stage.world().phase, stage.world().tally.score), (Phase::Over(Outcome::Won), 10));
}

#[test]
fn once_it_is_lost_nothing_scores_and_nothing_is_hurt() {
    let mut stage = level("farm");
    stage.run(4.0);
    stage.hit(stage.named("Farm"), 300.0);
    stage.run(0.05);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Lost));
    let rat = stage.all("Rat")[0];
    stage.hit(rat, 9.0);
    stage.run(5.0);
    assert_eq!((stage.health(rat), stage.world().tally.score, stage.all("Rat").len()), (2.0, 0, 1));
}

#[test]
fn losing_and_winning_on_one_tick_is_a_loss() {
    let mut stage = without_waves("farm");
    let rat = stage.spawn("Rat", 12.0, 0.0);
    stage.run(4.0);
    stage.hit(rat, 9.0);
    stage.hit(stage.named("Farm"), 300.0);
    stage.run(0.05);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Lost));
}

#[test]
fn surviving_three_hundred_seconds_wins_and_an_endless_level_goes_on() {
    let mut stage = without_waves("horde");
    stage.play_out(400.0, |_| {});
    assert_eq!((stage.state().report().outcome, stage.state().report().seconds), ("won", 300.0));

    let mut stage = with(|set| {
        set.place("GamePlayManager", 0.0, 0.0);
        *set.script::<GamePlayManager>().goal = Goal::Endless;
    });
    stage.play_out(10.0, |_| {});
    assert_eq!(stage.state().report().outcome, "timeout");
}
