use crate::{project, utf16};
use everspawn::{
    inventory::{Catalog, Container, Item, SlotId, Storage},
    level::Setup,
    save::{Contents, Profile, Reading},
};
use std::collections::BTreeMap;

/// Never change this file: every later version must open it.
const VERSION_1: &str = include_str!("../fixtures/profile-1.xml");

fn read(text: &str) -> Profile {
    let Contents::Profile(profile) = Reading::of(text.as_bytes()).unwrap().contents else {
        panic!("not ours")
    };
    profile
}

fn catalog(limits: &[(&str, u32)]) -> Catalog {
    limits
        .iter()
        .map(|&(id, stack_limit)| Item { id: id.into(), stack_limit, ..Item::default() })
        .collect()
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let mut stage = project::empty();
    stage.build(Some("farm"), &Setup { profile: read(VERSION_1), ..Setup::default() }, |_| {});
    let storage = &stage.world().storage;
    let held = |container, slot| {
        storage.stack(SlotId { container, slot }).map(|stack| (&*stack.item.id, stack.count))
    };
    assert_eq!(
        [held(0, 0), held(0, 9), held(1, 3)],
        [Some(("HP", 7)), Some(("Cheese", 20)), Some(("Carrot", 12))]
    );
    assert_eq!((storage.purse, &storage.overflow), (42, &[("물약 <&\">".into(), 2)].into()));
    assert_eq!(read(&stage.state().profile().to_xml().unwrap()), read(VERSION_1));
}

#[test]
fn a_save_of_version_2_opens_whole() {
    let text = include_str!("../fixtures/profile-2.xml");
    let profile = read(text);
    let best = profile.records["farm"];
    assert_eq!((profile.upgrades["Charm"], best.score, best.won), (2, 1870, true));
    assert_eq!(profile.to_xml().unwrap().lines().count(), text.lines().count());
    assert_eq!(read(&profile.to_xml().unwrap()), profile);
}

#[test]
fn what_is_unknown_or_no_longer_fits_waits_through_saves_and_returns_when_there_is_room() {
    let reopen = |profile: &Profile, slots, catalog| {
        let mut storage = Storage {
            containers: vec![Container::new("bag", slots, 1)],
            catalog,
            ..Storage::default()
        };
        profile.unpack("cellar", &mut storage);
        (read(&profile.with("cellar", &storage).to_xml().unwrap()), storage)
    };
    let (cramped, mut storage) = reopen(&read(VERSION_1), 1, catalog(&[("HP", 3)]));
    assert_eq!((cramped.overflow[&"HP".into()], cramped.overflow[&"Cheese".into()]), (4, 20));
    storage.remove(SlotId::default(), 2);
    assert_eq!(
        (storage.overflow[&"HP".into()], storage.stack(SlotId::default()).unwrap().count),
        (2, 3)
    );

    let (roomy, _) = reopen(&cramped, 4, catalog(&[("HP", 10), ("Cheese", 20), ("물약 <&\">", 5)]));
    assert_eq!(roomy.overflow, BTreeMap::new());
    assert_eq!(roomy.totals(&Catalog::default()), read(VERSION_1).totals(&Catalog::default()));
}

#[test]
fn a_chest_that_is_gone_from_its_level_gives_its_items_to_the_bag() {
    let mut storage = Storage {
        containers: vec![Container::new("bag", 12, 1)],
        catalog: catalog(&[("Carrot", 30)]),
        ..Storage::default()
    };
    read(VERSION_1).unpack("farm", &mut storage);
    assert!(storage.carried().map(|(_, stack)| stack.count).eq([12]));
}

#[test]
fn an_import_keeps_our_limits_and_loses_nothing_to_a_taken_or_missing_slot() {
    let file = r#"<itemdb>
        <item slotnumber="0" name="hp" count="3.0" maxcount="5"/>
        <Item SlotNumber="1" Name="HP" Count="25" MaxCount="99"/>
        <Item SlotNumber="999" Name="Cheese" Count="4"/>
        <Item SlotNumber="-1" Name="Flask" Count="1"/>
        <Item SlotNumber="5" Name="" Count="0"/>
    </itemdb>"#;
    let Contents::Unity(items) = Reading::of(&utf16(file)).unwrap().contents else {
        panic!("not Unity's")
    };
    let mut stage = project::empty();
    let mut profile = read(VERSION_1);
    profile.import(&items, &stage.world().storage.catalog);
    assert_eq!(
        (
            profile.containers["bag"][&1].1,
            profile.overflow[&"HP".into()],
            profile.overflow[&"Flask".into()]
        ),
        (10, 18, 1)
    );

    stage.build(Some("skies"), &Setup { profile, ..Setup::default() }, |_| {});
    let storage = &stage.world().storage;
    assert_eq!(
        (storage.totals()["HP"], storage.totals()["Cheese"], storage.overflow.len()),
        (35, 24, 2)
    );
}
