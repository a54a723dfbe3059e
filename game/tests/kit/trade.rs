use crate::project;
use everspawn::{
    inventory::{Catalog, Request, SlotId, Storage},
    level::Setup,
    save::Profile,
};

const BAG: usize = 0;
const STALL: usize = 1;

fn shop(purse: u64) -> Storage {
    let catalog = Catalog::load(project::empty().assets()).unwrap();
    Profile { purse, ..Profile::default() }.at_the_shop(catalog)
}

fn buy(shop: &mut Storage, id: &str) -> bool {
    let slots = &shop.containers[STALL].slots;
    let slot = slots
        .iter()
        .position(|slot| slot.stack.as_ref().is_some_and(|it| it.item.id == id))
        .unwrap();
    shop.rearrange(Request::Transfer { from: SlotId { container: STALL, slot }, to: BAG })
}

#[test]
fn a_ware_costs_its_price_and_is_refused_without_the_coins() {
    let mut shop = shop(25);
    assert_eq!([(); 3].map(|()| buy(&mut shop, "HP")), [true, true, false]);
    assert_eq!((shop.purse, shop.totals()["HP"]), (5, 2));
}

#[test]
fn an_upgrade_costs_more_with_each_rank_sells_out_and_works_in_a_level() {
    let mut shop = shop(1000);
    assert_eq!((0..9).filter(|_| buy(&mut shop, "Charm")).count(), 5);
    assert_eq!((shop.purse, shop.carried().count()), (1000 - 40 - 70 - 100 - 130 - 160, 0));
    let (mut stage, profile) = (project::empty(), Profile::default().after_shopping(&shop));
    stage.build(Some("farm"), &Setup { profile, ..Setup::default() }, |_| {});
    assert_eq!(stage.health(stage.named("Farm")), 600.0);
}

#[test]
fn no_run_of_requests_makes_or_loses_anything_that_is_not_paid_for() {
    let (mut shop, mut random) = (shop(900), fastrand::Rng::with_seed(1));
    let (wares, mut deals) = (shop.containers[STALL].clone(), 0);
    for _ in 0..20_000 {
        let mut slot = || SlotId { container: random.usize(..2), slot: random.usize(..7) };
        let (from, to) = (slot(), slot());
        let requests = [
            Request::Move { from, to, count: random.u32(..4) },
            Request::Transfer { from, to: to.container },
            Request::Gather(from),
            Request::Sort(from.container),
            shop.usual_request(from, Some(STALL)),
        ];
        shop.purse += 2;
        let before = shop.clone();
        shop.rearrange(random.choice(requests).unwrap());
        let cost = |item: &everspawn::inventory::Item| {
            let count =
                |it: &Storage| it.totals().get(&item.id).unwrap_or(&0) + u64::from(it.rank(item));
            match count(&shop) as i64 - count(&before) as i64 {
                bought @ 1.. => bought * before.price(item).unwrap() as i64,
                sold => sold * i64::from(item.resale()),
            }
        };
        let paid: i64 = shop.catalog.items().map(|item| cost(item)).sum();
        assert_eq!(before.purse as i64 - paid, shop.purse as i64);
        deals += u32::from(paid != 0);
    }
    assert!(deals > 1000 && shop.containers[STALL] == wares);
}
