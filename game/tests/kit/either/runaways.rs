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
    assert!((1000..4100).contains(&stage.world().tally.peak_enemies));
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

#[test]
fn one_that_removes_itself_first_is_still_counted() {
    let mut stage = empty();
    let prefab = dummy(&stage, |_| {});
    let twins = SpawnPrefab { prefab: prefab.clone().into(), count: 2, ..SpawnPrefab::default() };
    let splits = Reaction::on(Begins {}).only(Generations { most: 3 }).then(Remove {}).then(twins);
    let splitter = dummy(&stage, |root| root.add_script(Reactions::new([splits])));
    std::mem::swap(&mut *prefab.data_ref(), &mut *splitter.data_ref());
    put(&mut stage, &prefab, 0.0, 0.0);
    stage.run(1.0);
    assert_eq!(stage.world().tally.enemies, 8);
}

#[test]
fn each_shot_of_a_summoned_turret_is_a_chain_of_its_own() {
    let mut stage = empty();
    let spark = stage.prefab("Spark");
    let again = || SpawnPrefab { prefab: spark.clone().into(), ..SpawnPrefab::default() };
    let echo = crate::altered(&spark, |root| {
        root.add_script(Reactions::new([Reaction::on(Begins {})
            .only(Generations { most: 4 })
            .then(again())]))
    });
    std::mem::swap(&mut *spark.data_ref(), &mut *echo.data_ref());
    let turret = dummy(&stage, |root| {
        root.add_script(Reactions::new([Reaction::on(Every { seconds: 0.0 }).then(again())]))
    });
    reacting(
        &mut stage,
        [Reaction::on(Begins {}).then(SpawnPrefab { prefab: turret.into(), ..again() })],
        0.0,
        0.0,
    );
    stage.run(6.0);
    assert!(stage.state().pools.counts(stage.state().pools.find(&spark).unwrap()).spawns > 1700);
}

#[test]
fn an_item_that_gives_itself_does_so_once_a_tick() {
    use everspawn::inventory::{GiveItem, Item, ItemEffects, ItemKind, ItemResource};

    let mut stage = super::with(|set| _ = set.place("Hero", 0.0, 0.0));
    let item = ItemResource::new_embedded(Item { kind: ItemKind::Instant, ..Item::default() });
    let give = || GiveItem { item: Some(item.clone()), count: 1 };
    let reactions = vec![Reaction::on(Used {}).then(damage(1.0)).then(give())];
    item.data_ref().behaviour = ItemEffects { reactions, ..ItemEffects::default() }.into();
    reacting(&mut stage, [Reaction::on(Begins {}).then(give())], 50.0, 0.0);
    stage.run(0.5);
    assert_eq!(stage.health(stage.named("Hero")), 71.0);
}
