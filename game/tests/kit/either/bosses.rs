//! A boss can be neither lost nor let go.

use super::{level_with, setup};
use crate::{altered, script_of};
use everspawn::{Stage, enemy::Enemy, level::Setup, prelude::*, spawn::Spawner};

fn is_in_the_field(stage: &Stage, actor: ActorId) -> bool {
    stage.position(actor).abs() <= stage.world().field.unwrap()
}

fn quiet(level: &str) -> Stage {
    level_with(level, |set| {
        *set.script::<everspawn::level::GamePlayManager>().goal = everspawn::level::Goal::Endless;
        for spawner in set.scene.graph.linear_iter_mut().flat_map(|it| it.try_get_scripts_mut()) {
            *spawner = Spawner::default();
        }
    })
}

fn knock(stage: &mut Stage, target: ActorId, right: f32) {
    let push = stage.world().plane.lift(Vec2::x() * right);
    stage.change(|level, _| level.queue(Effect::Damage { target, amount: 0.0, push }));
}

#[test]
fn a_hovering_boss_that_is_knocked_back_stays_in_range_and_returns() {
    let [calm, knocked] = [0.0, 40.0].map(|push| {
        let mut stage = quiet("siege");
        let boss = stage.spawn_with("B", 9.0, 0.0, |spawn| spawn.power = Some(0.0));
        stage.run(5.0);
        for _ in 0..40 {
            knock(&mut stage, boss, push);
            stage.run(0.1);
            assert!(is_in_the_field(&stage, boss), "{}", stage.position(boss));
        }
        stage.run(15.0);
        stage.position(boss)
    });
    assert!((calm - knocked).norm() < 0.01, "{calm} and {knocked}");
}

#[test]
fn one_that_cannot_walk_is_not_knocked_out_of_the_field() {
    let mut stage = quiet("farm");
    let post = altered(&stage.prefab("Rat"), |root| *script_of::<Enemy>(root).speed = 0.0);
    let post = stage.spawn_with("Rat", 5.0, 0.0, |spawn| spawn.prefab = post);
    knock(&mut stage, post, 500.0);
    stage.run(2.0);
    assert!(stage.position(post).x > 6.0 && is_in_the_field(&stage, post));
}

#[test]
fn a_boss_that_flies_straight_turns_back_at_the_edge_and_wins_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let row = r#"waveNo="1" type="S" spawnPosition="1" tagName="boss" MS="6" AD="0" HP="9""#;
    std::fs::write(&file, format!("<W><EnemyWaveData {row}/></W>")).unwrap();
    let mut stage = super::empty();
    stage.build(Some("skies"), &Setup { waves: Some(file.path().into()), ..setup() }, |set| {
        *set.script::<everspawn::combat::Health>().lives = 1000;
    });
    stage.run(30.0);
    assert_eq!((stage.world().phase.outcome(), stage.all("S").len()), (None, 1));
    stage.hit(stage.all("S")[0], 9.0);
    stage.run(2.0);
    assert_eq!(stage.state().report().outcome, "won");
}
