use crate::run;
use everspawn::{
    Stage,
    actor::{Outcome, Phase},
    bot::Skill,
    level::Setup,
    prelude::*,
    spawn::{Spawner, Stream},
};
use serde_json::Value;

/// Seeds for a level that plays in seconds. `EVERSPAWN_SEEDS=20` plays them all on the slow ones.
const ALL_SEEDS: usize = 20;

fn few_seeds() -> usize {
    std::env::var("EVERSPAWN_SEEDS").map_or(4, |seeds| seeds.parse().unwrap())
}

/// Checks some seeds of each bot, and returns the good bot's wins.
fn balanced(level: &str, seeds: usize, least_wins_in_20: usize, least_seconds: f64) -> Vec<Value> {
    let home = tempfile::tempdir().unwrap();
    // An idle bot that nothing comes to hurt would stand until the usual limit.
    let [good, idle] = ["good", "idle --seconds 310"].map(|bot| {
        run(home.path(), &format!("playtest {level} --runs {seeds} --bot {bot} --json")).lines
    });
    assert_eq!((good.len(), idle.len()), (seeds, seeds));
    assert!(idle.iter().all(|run| run["outcome"] != "won"));
    let hurt = good.iter().filter(|run| run["damage"].as_f64() > Some(0.0)).count();
    assert!(2 * hurt > seeds, "hurt in {hurt} runs");
    assert_eq!(run(home.path(), &format!("playtest {level} --seed 3 --json")).lines, good[2..3]);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "a playtest writes nothing");

    let wins: Vec<_> = good.into_iter().filter(|run| run["outcome"] == "won").collect();
    assert!(wins.len() * ALL_SEEDS >= least_wins_in_20 * seeds, "won {} runs", wins.len());
    assert!(wins.iter().all(|run| run["seconds"].as_f64() >= Some(least_seconds)));
    wins
}

#[test]
fn farm_is_won_by_the_good_bot_alone_and_has_ten_waves() {
    balanced("farm", ALL_SEEDS, 15, 180.0);
    assert_eq!(everspawn::spawn::Spawners::of(Stage::level("farm").world()).last_wave, 10);
}

#[test]
fn skies_is_won_by_the_good_bot_alone_past_three_bosses() {
    assert!(balanced("skies", ALL_SEEDS, 10, 180.0).iter().all(|run| run["spawned"]["B"] == 3));
}

#[test]
fn horde_is_won_by_the_good_bot_alone_among_thousands() {
    for run in balanced("horde", few_seeds(), 10, 300.0) {
        assert!(run["peak_enemies"].as_u64() >= Some(2000));
        assert!(run["spawned"]["Scarecrow"] == 1 && run["spawned"]["Golem"].as_u64() > Some(1));
    }
}

#[test]
fn the_night_is_won_by_the_good_bot_alone_among_20_000() {
    for run in balanced("night", few_seeds(), 12, 100.0) {
        assert!(run["peak_enemies"].as_u64() >= Some(19_000));
    }
}

#[test]
fn a_playtest_is_the_same_run_as_one_that_is_seen() {
    let home = tempfile::tempdir().unwrap();
    let unseen = run(home.path(), "playtest meadow --seconds 30 --json").lines;
    let mut stage = Stage::empty();
    stage.build(
        Some("meadow"),
        &Setup { seed: 1, bot: Some(Skill::Good), ..Setup::default() },
        |_| {},
    );
    stage.play_out(30.0, |_| {});
    let seen = serde_json::to_string(&stage.state().report()).unwrap();
    assert!(stage.world().tally.kills > 10);
    assert_eq!(unseen, [serde_json::from_str::<Value>(&seen).unwrap()]);
}

#[test]
fn the_boss_of_skies_fights_on_the_farm_through_data_alone() {
    let mut stage = Stage::empty();
    stage.build(Some("farm"), &Setup { bot: Some(Skill::Idle), ..Setup::default() }, |set| {
        let kinds = vec![Some(set.prefab("B"))];
        let spawner = set.script::<Spawner>();
        spawner.files.clear();
        *spawner.streams = vec![Stream { kinds, end: 0.1, ..Stream::default() }];
    });
    stage.run(20.0);
    assert_eq!(stage.world().phase, Phase::WaitingForBoss);
    assert!(stage.health(stage.named("Farm")) < 290.0);
    stage.hit(stage.all("B")[0], 1e6);
    stage.run(0.1);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Won));
}

#[test]
fn a_run_does_not_depend_on_the_order_in_which_nodes_update() {
    let play = |shuffled: bool| {
        let mut stage = Stage::empty();
        stage.build(
            Some("horde"),
            &Setup { seed: 5, bot: Some(Skill::Good), ..Setup::default() },
            |set| {
                // Nodes update in the order of their handles, and freed handles are used again.
                let mut spare: Vec<_> =
                    (0..2000).map(|_| set.add("spare", everspawn::pool::Pool::default())).collect();
                if shuffled {
                    fastrand::Rng::with_seed(1).shuffle(&mut spare);
                }
                spare.into_iter().for_each(|node| set.scene.graph.remove_node(node));
            },
        );
        let mut trace = Vec::new();
        stage.play_out(150.0, |level| trace.extend(level.trace()));
        (trace, stage.state().report())
    };
    assert!(play(false) == play(true));
}

#[test]
fn meadow_is_won_by_the_good_bot_alone() {
    assert!(
        balanced("meadow", few_seeds(), 15, 120.0)
            .iter()
            .all(|run| run["kills"].as_u64() >= Some(126))
    );
}

#[test]
fn city_is_won_by_the_good_bot_alone() {
    assert!(
        balanced("city", ALL_SEEDS, 15, 100.0).iter().all(|run| run["kills"].as_u64() >= Some(30))
    );
}

#[test]
fn siege_mixes_lanes_a_horde_and_a_boss_and_is_won_by_the_good_bot_alone() {
    for run in balanced("siege", ALL_SEEDS, 15, 60.0) {
        assert!(
            run["spawned"]["B"] == 1
                && run["spawned"]["Crow"].as_u64() > Some(90)
                && run["spawned"]["Rat"] == 10
        );
    }
}

#[test]
fn crossroads_is_won_by_the_good_bot_alone_with_towers_against_a_flood() {
    for run in balanced("crossroads", ALL_SEEDS, 12, 180.0) {
        assert!(run["spawned"]["Gnat"] == 10_000 && run["peak_enemies"].as_u64() >= Some(1000));
    }
}

#[test]
fn crypt_is_won_by_the_good_bot_alone_which_finds_both_keys() {
    assert!(balanced("crypt", few_seeds(), 12, 60.0).iter().all(|run| run["spawned"]["Lich"] == 1));
}
