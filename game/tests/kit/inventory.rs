use crate::project;
use everspawn::{
    Stage,
    engine::load_asset,
    inventory::{Inventory, Slot},
    level::Setup,
    prelude::*,
};

/// A chest of 3 by 2, with two slots placed by hand: one for potions, and one with 25 cheeses.
fn chest(stage: &mut Stage, setup: &Setup) {
    stage.build(None, setup, |set| {
        let chest = set.place("Chest", 0.0, 0.0);
        let inventory = set.script::<Inventory>();
        (*inventory.columns, *inventory.rows) = (3, 2);
        let [mut potions, mut cheese] = [(); 2].map(|()| Slot::default());
        *potions.accepts = vec!["Potion".into()];
        (*cheese.item, *cheese.count) =
            (load_asset(&set.assets, "data/items/Cheese.item").ok(), 25);
        for (name, slot) in [("potions", potions), ("cheese", cheese)] {
            let node = set.add(name, slot);
            set.scene.graph.link_nodes(node, chest);
        }
    });
}

fn slots(stage: &Stage) -> Vec<(&str, u32)> {
    let (graph, storage) = (stage.graph(), &stage.world().storage);
    let nodes = graph[storage.containers[0].node].children().iter().map(|&slot| &graph[slot]);
    let count = |node: &Node| {
        node.try_get_script::<Slot>().unwrap().stack(storage).map_or(0, |stack| stack.count)
    };
    nodes.map(|node| (node.name(), count(node))).collect()
}

fn add(stage: &mut Stage, id: &str, count: u32) -> u32 {
    let stack = stage.stack(id, count);
    stage.change(|level, _| level.world.storage.containers[0].add(&stack))
}

#[test]
fn slots_placed_by_hand_come_first_and_the_rest_are_made_from_the_prefab() {
    let mut stage = project::empty();
    chest(&mut stage, &Setup::default());
    let expected = [
        ("potions", 0),
        ("cheese", 20),
        ("slot_0_2", 5),
        ("slot_1_0", 0),
        ("slot_1_1", 0),
        ("slot_1_2", 0),
    ];
    assert_eq!(slots(&stage), expected);
    let (_, made) = stage.graph().find_by_name_from_root("slot_1_2").unwrap();
    assert_eq!(made.resource(), Some(stage.prefab("Slot")));
}

#[test]
fn adding_tops_up_stacks_in_order_and_then_takes_empty_slots_that_accept_the_item() {
    let mut stage = project::empty();
    chest(&mut stage, &Setup::default());
    assert_eq!(
        [add(&mut stage, "Cheese", 18), add(&mut stage, "HP", 12), add(&mut stage, "Bone", 50)],
        [18, 12, 20]
    );
    assert!(slots(&stage).into_iter().map(|(_, count)| count).eq([10, 20, 20, 3, 2, 20]));
}

#[test]
fn starting_contents_are_given_once() {
    let mut stage = project::empty();
    chest(&mut stage, &Setup::default());
    stage.change(|level, _| level.world.storage.containers[0].slots[1].take(20));
    let profile = stage.state().profile();
    chest(&mut stage, &Setup { profile, ..Setup::default() });
    assert_eq!(stage.world().storage.totals(), [("Cheese".into(), 5)].into());
}

#[test]
fn the_bag_travels_between_levels_and_a_chest_stays_in_its_own() {
    let mut stage = project::level("farm");
    let on_farm = stage.world().storage.totals();
    for (level, carrots) in [("skies", None), ("farm", Some(&12))] {
        let profile = stage.state().profile();
        stage.build(Some(level), &Setup { profile, ..Setup::default() }, |_| {});
        assert_eq!(stage.world().storage.totals().get("Carrot"), carrots);
        assert_eq!(stage.world().storage.carried().count(), 2);
    }
    assert_eq!(stage.world().storage.totals(), on_farm);
}
