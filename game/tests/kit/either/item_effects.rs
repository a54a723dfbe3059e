use super::with;
use crate::behaviour::*;
use everspawn::{
    inventory::{GiveItem, Item, ItemEffects, Request, SlotId, Stack, UsesItem},
    player::Command,
};
use std::sync::Arc;

/// A hero with some reactions, and an item in their first slot.
fn holding(effects: ItemEffects, reactions: Vec<Reaction>) -> (Stage, ActorId) {
    let mut stage = with(|set| {
        let hero = set.place("Hero", 0.0, 0.0);
        set.scene.graph[hero].add_script(Reactions::new(reactions));
    });
    let item = Arc::new(Item { id: "Ring".into(), behaviour: effects.into(), ..Item::default() });
    stage.change(|level, _| level.world.storage.collect(&Stack { item, count: 2 }));
    let hero = stage.named("Hero");
    (stage, hero)
}

fn slot(slot: usize) -> SlotId {
    SlotId { container: 0, slot }
}

#[test]
fn an_item_that_would_do_nothing_is_kept_and_starts_no_cooldown() {
    let heal = Reaction::on(Used {})
        .only(Cooldown { seconds: 5.0 })
        .then(Heal { amount: 10.0, times: Times::One });
    let thanks = Reaction::on(UsesItem::default()).then(Heal::default());
    let (mut stage, hero) = holding(
        ItemEffects { modifiers: Vec::new(), reactions: vec![heal], ..ItemEffects::default() },
        vec![thanks],
    );
    let used = [0.0, 50.0, 0.0].map(|harm| {
        stage.hit(hero, harm);
        stage.tick();
        stage.command(Command::Inventory(Request::Use(slot(0))))
    });
    assert_eq!(
        (used, stage.health(hero), stage.world().storage.totals()["Ring"]),
        ([false, true, false], 61.0, 1)
    );
}

#[test]
fn a_gift_that_does_not_fit_the_bag_is_not_lost() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    let item = everspawn::engine::load_asset(stage.assets(), "data/items/Bone.item").ok();
    reacting(
        &mut stage,
        [Reaction::on(Begins {}).then(GiveItem { item, count: 10_000 })],
        50.0,
        0.0,
    );
    stage.tick();
    assert!(
        stage.world().storage.totals()["Bone"] == 10_000
            && stage.world().storage.overflow[&"Bone".into()] > 0
    );
}
