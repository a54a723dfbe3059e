use super::empty;
use crate::behaviour::*;

/// The first error within some seconds.
fn error_of(stage: &mut Stage) -> String {
    (0..600).find_map(|_| stage.try_tick().err()).expect("it was never stopped")
}

#[test]
fn two_prefabs_that_each_spawn_two_of_the_other_are_stopped_and_named() {
    let mut stage = empty();
    let pair = ["Rat", "Pig"].map(|name| stage.prefab(name));
    for (prefab, other) in pair.iter().zip(pair.iter().rev()) {
        let twins =
            SpawnPrefab { prefab: other.clone().into(), count: 2, ..SpawnPrefab::default() };
        let breeder = crate::altered(prefab, |root| {
            root.add_script(Reactions::new([Reaction::on(Begins {}).then(twins)]))
        });
        std::mem::swap(&mut *prefab.data_ref(), &mut *breeder.data_ref());
    }
    stage.spawn("Rat", 0.0, 0.0);
    let error = error_of(&mut stage);
    assert!(
        error.contains("which spawns") && error.contains("Rat") && error.contains("Pig"),
        "{error}"
    );
    stage.run(1.0);
    assert!((1000..2100).contains(&stage.world().tally.peak_enemies));
}

#[test]
fn damage_that_doubles_for_ever_is_stopped_and_named() {
    let mut stage = empty();
    let rat = reacting(
        &mut stage,
        [Reaction::on(IsHurt {}).then(damage(0.0)).then(damage(0.0))],
        0.0,
        0.0,
    );
    stage.hit(rat, 1.0);
    let error = error_of(&mut stage);
    assert!(
        error.contains("without end") && error.contains("When hurt, damage self by 0"),
        "{error}"
    );
    stage.run(0.1);
    assert_eq!(stage.world().events, []);
}

#[test]
fn a_summoner_may_go_on_for_ever() {
    let mut stage = empty();
    let puffs =
        SpawnPrefab { prefab: stage.prefab("Spark").into(), count: 10, ..SpawnPrefab::default() };
    reacting(&mut stage, [Reaction::on(Every { seconds: 0.0 }).then(puffs)], 0.0, 0.0);
    stage.run(5.0);
    assert!(stage.all("Spark").len() > 100);
}
