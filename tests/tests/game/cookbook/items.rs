use super::*;
use everspawn::{
    inventory::{Rarity, Request, SlotId},
    player::Command,
    stats::Stat,
};

fn ask(stage: &mut Stage, request: Request) -> bool {
    stage.command(Command::Inventory(request))
}

fn wear(stage: &mut Stage, id: &str) {
    let (slot, _) = stage.world().storage.carried().find(|(_, it)| it.item.id == id).unwrap();
    assert!(ask(stage, Request::Wear(slot)));
}

fn beside(stage: &Stage, slot: usize) -> SlotId {
    SlotId { container: stage.state().chest_in_reach(stage.graph()).unwrap(), slot }
}

#[test]
fn a_sword_cuts_both_where_the_sling_hit_one() {
    recipe("sword", |stage| {
        walk_to(stage, 0.5, 0.0);
        wear(stage, "Sword");
        stage.input().fire = true;
        stage.run(0.9);
        let damage = 25.0 * Stat::Damage.value(stage.actor(hero(stage)), stage.world());
        assert!((25.0..=30.0).contains(&damage) && all(stage, "Pebble").is_empty());
        assert_eq!(healths(stage, "Dummy"), [100.0 - damage; 2]);
    });
}

#[test]
fn the_third_piece_brings_the_bonus_and_takes_it_away() {
    recipe("armour-set", |stage| {
        let stats = |stage: &mut Stage| {
            stage.run(0.05);
            [Stat::Defence, Stat::Health]
                .map(|it| it.value(stage.actor(hero(stage)), stage.world()))
        };
        walk_to(stage, 3.0, 0.0);
        for (piece, expected) in
            [("Helmet", [10.0, 100.0]), ("Gauntlets", [20.0, 100.0]), ("Mail", [30.0, 150.0])]
        {
            wear(stage, piece);
            assert_eq!(stats(stage), expected);
        }
        let (from, to) =
            (stage.world().storage.worn().next().unwrap().0, stage.world().storage.bag().unwrap());
        ask(stage, Request::Transfer { from, to });
        assert_eq!(stats(stage), [20.0, 100.0]);
    });
}

#[test]
fn the_hoard_always_has_bones_and_a_legendary_ring_about_one_time_in_four() {
    let (mut stage, mut legends) = (Stage::empty(), 0);
    for seed in 0..100 {
        stage.build(Some("treasure"), &Setup { seed, ..Setup::default() }, |_| {});
        stage.tick();
        let chest = beside(&stage, 0).container;
        ask(&mut stage, Request::Open(chest));
        let storage = &stage.world().storage;
        assert!((3..=6).contains(&storage.totals()["Bone"]));
        let mut stacks = storage.containers[chest].slots.iter().flat_map(|it| &it.stack);
        legends += u32::from(stacks.any(|it| it.item.rarity() == Rarity::Legendary));
    }
    assert!((17..=38).contains(&legends), "{legends}");
}

#[test]
fn the_workbench_makes_one_vest_of_seven_scraps() {
    recipe("workbench", |stage| {
        walk_to(stage, -0.5, 0.0);
        let vest = Request::Craft(beside(stage, 0));
        assert_eq!([(); 2].map(|()| ask(stage, vest)), [true, false]);
        assert_eq!(
            stage.world().storage.totals(),
            [("Scrap".into(), 1), ("Vest".into(), 1)].into()
        );
    });
}

#[test]
fn the_merchant_runs_out_of_potions_and_the_purse_out_of_coins() {
    recipe("merchant", |stage| {
        walk_to(stage, -0.5, 0.0);
        let bought = [0, 0, 0, 0, 1, 2].map(|slot| {
            let ware = beside(stage, slot);
            let request = stage.world().storage.usual_request(ware, Some(ware.container));
            ask(stage, request)
        });
        assert_eq!(
            (bought, stage.world().storage.purse),
            ([true, true, true, false, true, false], 25)
        );
    });
}
