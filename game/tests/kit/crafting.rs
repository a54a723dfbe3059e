use crate::items::*;

fn bench(ingredients: &[(&Item, u32)], results: &[(&Item, u32)]) -> Container {
    let rows = |rows: &[(&Item, u32)]| {
        rows.iter().map(|&(item, count)| Amount { item: asset(item), count }).collect()
    };
    let recipe = Recipe { ingredients: rows(ingredients), results: rows(results) };
    Container::new("bench", 1, 1).offering([recipe.read().unwrap()])
}

const CRAFT: Request = Request::Craft(SlotId { container: 1, slot: 0 });

#[test]
fn crafting_happens_whole_or_not_at_all() {
    let [ore, bar, slag] = ["Ore", "Bar", "Slag"].map(|id| item(id, |_| {}));
    let coin = item("Coin", |it| it.kind = ItemKind::Coin);
    let forge = bench(&[(&ore, 2), (&coin, 5), (&ore, 1)], &[(&bar, 1), (&slag, 1)]);
    for (held, purse, refusal) in [
        (2, 5, Some(Refusal::Missing)),
        (3, 4, Some(Refusal::Missing)),
        (4, 5, Some(Refusal::NoRoom)),
        (3, 5, None),
    ] {
        let mut storage = Storage { purse, ..storage(2, [forge.clone()]) };
        storage.collect(&stack(&ore, held));
        let before = storage.clone();
        assert_eq!(storage.deal(CRAFT).unwrap().err(), refusal);
        if storage.rearrange(CRAFT) {
            assert_eq!(
                (storage.totals(), storage.purse),
                ([("Bar".into(), 1), ("Slag".into(), 1)].into(), 0)
            );
        } else {
            assert!(
                refusal.is_some()
                    && (storage.containers, storage.purse) == (before.containers, purse)
            );
        }
    }
}

#[test]
fn a_recipe_takes_the_least_rare_and_rolls_what_it_makes() {
    let ore = stack(&item("Ore", |_| {}), 1);
    let mut storage = storage(3, [bench(&[(&ore.item, 1)], &[(&ring(4.0, 4.0), 1)])]);
    storage.collect(&Stack {
        item: ore.item.with(Instance { rarity: Rarity::Epic, ..Instance::default() }),
        count: 1,
    });
    storage.collect(&ore);
    assert!(storage.rearrange(CRAFT));
    assert_eq!(storage.stack(at(0, 0)).unwrap().item.rarity(), Rarity::Epic);
    assert_eq!(storage.stack(at(0, 1)).unwrap().item.properties()[0].to_string(), "+4 health");
}

#[test]
fn nothing_can_be_taken_from_a_workbench_or_put_on_one() {
    let [ore, bar] = ["Ore", "Bar"].map(|id| item(id, |_| {}));
    let mut storage =
        storage(2, [bench(&[(&ore, 9)], &[(&bar, 1)]), Container::equipment(&["loot"])]);
    storage.collect(&stack(&bar, 1));
    for (from, to) in [(at(0, 0), at(1, 0)), (at(1, 0), at(0, 0))] {
        assert!(
            !storage.rearrange(Request::Move { from, to, count: 1 })
                && !storage.rearrange(Request::Transfer { from, to: to.container })
        );
    }
    assert!(!storage.rearrange(Request::Wear(at(1, 0))) && storage.remove(at(1, 0), 1).is_none());
}

#[test]
fn a_shop_sells_its_stock_at_its_slots_price_but_never_below_what_it_pays() {
    let egg = item("Egg", |it| (it.price, it.worth) = (10, 4));
    let mut shop = Container {
        kind: InventoryKind::Shop,
        starting: (0..3).map(|slot| (slot, stack(&egg, 2))).collect(),
        ..Container::new("cellar/Shop", 3, 1)
    };
    (shop.slots[1].price, shop.slots[2].price) = (Some(7), Some(1));
    let mut storage = Storage { purse: 100, ..storage(1, [shop]) };
    storage.stock(1);
    let purses = [0, 0, 0, 1, 2].map(|slot| {
        storage.rearrange(storage.usual_request(at(1, slot), Some(1)));
        storage.purse
    });
    assert_eq!((purses, storage.totals()["Egg"]), ([90, 80, 80, 73, 69], 4));
}
