use crate::{behaviour::*, items::*, project, script_of};
use everspawn::{actor::Dice, enemy::Enemy, save::Profile};
use std::collections::{BTreeMap, BTreeSet};

fn row(id: &str, weight: f32) -> LootRow {
    LootRow { item: asset(&item(id, |_| {})), weight, ..LootRow::default() }
}

fn table(picks: u32, rows: impl Into<Vec<LootRow>>) -> LootResource {
    LootResource::new_embedded(LootTable { picks, rows: rows.into(), ..LootTable::default() })
}

fn inner(table: &LootResource) -> LootRow {
    LootRow { table: Some(table.clone()), ..LootRow::default() }
}

#[test]
fn the_chances_that_a_table_states_are_those_that_it_rolls() {
    let gems = table(
        1,
        [row("Ruby", 1.0), LootRow { per_luck: 2.0, ..row("Opal", 1.0) }, row("Bone", 2.0)],
    );
    let rows = [
        LootRow { is_sure: true, least: 0, most: 3, ..row("Coin", 9.0) },
        LootRow { least: 1, most: 3, ..inner(&gems) },
        row("Bone", 1.0),
        LootRow { weight: 2.0, ..LootRow::default() },
        row("Never", 0.0),
    ];
    let (loot, mut dice) = (Loot::read(&table(2, rows)).unwrap(), Dice::new([1]));
    assert_eq!(loot.chances(0.0)["Coin"], 0.75);
    assert!(loot.chances(1.0)["Opal"] > 1.5 * loot.chances(0.0)["Opal"]);
    for luck in [0.0, 1.0] {
        let mut counts = BTreeMap::<String, f64>::new();
        for _ in 0..40_000 {
            let ids: BTreeSet<_> =
                loot.roll(luck, &mut dice).iter().map(|it| it.item.id.clone()).collect();
            ids.into_iter().for_each(|id| *counts.entry(id).or_default() += 1.0);
        }
        for (id, chance) in loot.chances(luck) {
            assert!((counts.get(&id).unwrap_or(&0.0) / 40_000.0 - chance).abs() < 0.01, "{id}");
        }
    }
}

#[test]
fn numbers_cover_their_range_repeat_with_the_seed_and_rise_with_rarity() {
    let amounts = |rarity, seed| {
        let rings =
            LootRow { item: asset(&ring(1.0, 10.0)), least: 300, rarity, ..LootRow::default() };
        let found = Loot::read(&table(1, [rings])).unwrap().roll(0.0, &mut Dice::new([seed]));
        Vec::from_iter(found.iter().map(|it| it.item.instance.rolls[0].amount() as u32))
    };
    assert_eq!(BTreeSet::from_iter(amounts(Rarity::Common, 1)), (1..=10).collect());
    assert_eq!(BTreeSet::from_iter(amounts(Rarity::Legendary, 1)), [9, 10].into());
    assert!(
        amounts(Rarity::Rare, 1) == amounts(Rarity::Rare, 1)
            && amounts(Rarity::Rare, 1) != amounts(Rarity::Rare, 2)
    );
}

#[test]
fn a_table_within_itself_or_one_that_would_never_end_is_named() {
    let cycle = table(1, []);
    let outer = inner(&table(1, [inner(&cycle)]));
    cycle.data_ref().rows.push(outer);
    let doubling = (0..30)
        .fold(table(1, [row("Bone", 1.0)]), |below, _| table(2, [inner(&below), inner(&below)]));
    for (table, cause) in [
        (cycle, "within itself"),
        (doubling, "more than 10000"),
        (table(u32::MAX, []), "more than 10000"),
    ] {
        assert!(Loot::read(&table).err().unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn a_chest_is_rolled_once_for_a_profile_and_what_does_not_fit_goes_to_the_player() {
    let loot = table(0, ["Bone", "Egg"].map(|id| LootRow { is_sure: true, ..row(id, 1.0) }));
    let mut profile = Profile::default();
    for is_first in [true, false] {
        let chest = Container { loot: loot.clone().into(), ..Container::new("cellar/Chest", 1, 1) };
        let mut storage = Storage {
            catalog: ["Bone", "Egg"].map(|id| item(id, |_| {})).into_iter().collect(),
            ..storage(4, [chest])
        };
        profile.unpack("cellar", &mut storage);
        assert_eq!([(); 2].map(|()| storage.rearrange(Request::Open(1))), [is_first, false]);
        assert_eq!(storage.totals(), [("Bone".into(), 1), ("Egg".into(), 1)].into());
        profile = profile.with("cellar", &storage);
    }
}

#[test]
fn an_enemy_and_a_reaction_drop_what_their_tables_give() {
    let mut stage = project::of(Default::default(), Some("farm"), &Default::default(), |_| {});
    let roll = RollLoot { table: table(1, [row("Fang", 1.0)]).into(), ..RollLoot::default() };
    let prefab = dummy(&stage, |root| {
        *script_of::<Enemy>(root).loot =
            Some(table(2, [LootRow { rarity: Rarity::Rare, ..row("Pelt", 1.0) }]));
        root.add_script(Reactions::new([Reaction::on(Dies {}).then(roll)]));
    });
    let rat = put(&mut stage, &prefab, 8.0, 0.0);
    stage.hit(rat, 100.0);
    stage.run(0.1);
    let mut dropped = Vec::from_iter(
        stage
            .state()
            .pools
            .states()
            .filter_map(Cargo::of)
            .map(|it| (&*it.item.id, it.item.rarity())),
    );
    dropped.sort();
    assert_eq!(dropped, [("Fang", Rarity::Common), ("Pelt", Rarity::Rare), ("Pelt", Rarity::Rare)]);
    assert_eq!(stage.world().resource::<RareLoot>().unwrap().0.len(), 2);
}
