use super::level;
use crate::assert_near;
use everspawn::{
    Stage,
    actor::Cue,
    inventory::Cargo,
    inventory::{Request, SlotId},
    player::Command,
    player::Mana,
    prelude::*,
};

fn drop_item(stage: &mut Stage, prefab: &str, id: &str, count: u32) -> ActorId {
    let cargo = Cargo::new(stage.stack(id, count));
    stage.spawn_with(prefab, 8.0, 2.0, |spawn| spawn.components.set(cargo))
}

fn in_bag(stage: &Stage, id: &str) -> u32 {
    stage
        .world()
        .storage
        .carried()
        .filter(|(_, stack)| stack.item.id == id)
        .map(|(_, stack)| stack.count)
        .sum()
}

fn use_slot(stage: &mut Stage, slot: usize) -> bool {
    let container = stage.world().storage.bag().unwrap();
    stage.command(Command::Inventory(Request::Use(SlotId { container, slot })))
}

#[test]
fn on_the_farm_a_drop_flies_into_the_bag_and_coins_into_the_purse() {
    let mut stage = level("farm");
    let pickups = ["Cheese", "Coin"].map(|id| drop_item(&mut stage, "FlyingPickup", id, 3));
    stage.run(2.5);
    assert_eq!(
        (in_bag(&stage, "Cheese"), in_bag(&stage, "Coin"), stage.world().storage.purse),
        (3, 0, 3)
    );
    assert!(!pickups.iter().any(|&pickup| stage.is_out(pickup)));
}

#[test]
fn what_does_not_fit_stays_in_the_world_and_the_player_is_told() {
    let mut stage = level("farm");
    let pickup = drop_item(&mut stage, "FlyingPickup", "Cheese", 22 * 20 + 7);
    let mut told = 0;
    stage.play_out(3.0, |level| {
        told += level.cues.iter().filter(|cue| **cue == Cue::BagFull).count()
    });
    assert_eq!(
        (in_bag(&stage, "Cheese"), Cargo::of(stage.actor(pickup)).unwrap().count, told),
        (440, 7, 1)
    );
}

#[test]
fn a_falling_pickup_sinks_two_metres_a_second_and_goes_back_below_the_screen() {
    let mut stage = level("skies");
    let coin = stage.spawn("FallingCoin", 5.0, -3.0);
    stage.run(1.0);
    assert_near(stage.position(coin).y, -5.0, 1e-3);
    stage.run(1.5);
    assert_eq!((stage.is_out(coin), stage.world().storage.purse), (false, 0));
}

#[test]
fn a_dropped_stack_waits_until_the_player_has_left_and_come_back() {
    let mut stage = level("farm");
    let from = SlotId { container: stage.world().storage.bag().unwrap(), slot: 0 };
    assert!(stage.command(Command::Inventory(Request::Drop { from, count: 9 })));
    for (walk, expected) in [(0.0, 0), (1.0, 0), (-1.0, 2)] {
        stage.input().movement = Vec2::y() * walk;
        stage.run(0.7);
        assert_eq!(in_bag(&stage, "HP"), expected);
    }
}

#[test]
fn a_potion_heals_the_farm_or_refills_mana_and_is_kept_if_it_would_do_nothing() {
    let mut stage = level("farm");
    assert!(!use_slot(&mut stage, 0) && !use_slot(&mut stage, 1));
    assert_eq!((in_bag(&stage, "HP"), in_bag(&stage, "MP")), (2, 1));

    let farm = stage.named("Farm");
    stage.hit(farm, 70.0);
    stage.input().special = true;
    stage.run(0.1);
    assert!(use_slot(&mut stage, 0) && use_slot(&mut stage, 1));
    assert_eq!(
        (stage.health(farm), Mana::of(stage.actor(stage.named("Farmer"))).now),
        (280.0, 100.0)
    );
    assert_eq!((in_bag(&stage, "HP"), in_bag(&stage, "MP")), (1, 0));
}

#[test]
fn a_bomb_deals_thirty_to_every_enemy_and_clears_only_their_bullets() {
    let mut stage = level("skies");
    (0..2).for_each(|_| _ = stage.spawn("FallingBomb", 0.0, -4.5));
    stage.run(0.1);
    assert!(!stage.command(Command::Bomb));
    assert_eq!((stage.world().storage.carried().count(), in_bag(&stage, "Bomb")), (1, 2));

    let [small, large] = ["S", "L"].map(|kind| stage.spawn(kind, 4.0, 4.0));
    let theirs = stage.spawn_with("FlakA", 0.0, 0.0, |spawn| spawn.team = Some(Team::Foe));
    let ours = stage.spawn("ShotA", 0.0, 0.0);
    assert!(stage.command(Command::Bomb));
    assert_eq!((stage.health(small), stage.health(large), in_bag(&stage, "Bomb")), (0.0, 10.0, 1));
    assert_eq!((stage.is_out(theirs), stage.is_out(ours)), (false, true));
}
