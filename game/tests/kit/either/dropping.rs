//! A stack that the player puts down is never lost.

use super::{level, level_with};
use everspawn::{
    Stage,
    actor::PoolOrder,
    inventory::Cargo,
    inventory::{Request, SlotId},
    level::GamePlayManager,
    player::Command,
    prelude::*,
};

/// Gives the player five cheeses and drops them.
fn drop_cheese(stage: &mut Stage) -> bool {
    let cheese = stage.stack("Cheese", 5);
    stage.change(|level, _| level.world.storage.collect(&cheese));
    let is_cheese = |(slot, stack): (SlotId, &_)| (cheese == *stack).then_some(slot);
    let from = stage.world().storage.carried().find_map(is_cheese).unwrap();
    stage.command(Command::Inventory(Request::Drop { from, count: 5 }))
}

/// How many are in the bag, and how many on the ground.
fn cheeses(stage: &Stage) -> (u64, u32) {
    let lying = stage.state().pools.states().filter_map(Cargo::of);
    let lying = lying.filter(|stack| stack.item.id == "Cheese").map(|stack| stack.count).sum();
    (stage.world().storage.totals().get("Cheese").copied().unwrap_or(0), lying)
}

#[test]
fn it_does_not_fall_off_the_screen() {
    let mut stage = level("skies");
    assert!(drop_cheese(&mut stage));
    stage.run(6.0);
    assert_eq!(cheeses(&stage), (0, 5));
}

#[test]
fn it_stays_in_the_bag_if_the_pickup_prefab_has_no_pickup() {
    let mut stage = level_with("farm", |set| {
        let puff = Some(set.prefab("Puff"));
        *set.script::<GamePlayManager>().pickup = puff;
    });
    assert!(!drop_cheese(&mut stage));
    stage.run(2.0);
    assert_eq!(cheeses(&stage), (5, 0));
}

#[test]
fn it_comes_back_if_its_pool_is_emptied() {
    let mut stage = level("farm");
    assert!(drop_cheese(&mut stage));
    let pickup = (*stage.state().manager.pickup).clone().unwrap();
    stage.change(|level, _| level.queue(Effect::Pool(pickup, PoolOrder::ReleaseAll)));
    stage.run(0.1);
    assert_eq!(cheeses(&stage), (5, 0));
}
