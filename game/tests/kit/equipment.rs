use crate::{behaviour::*, items::*, project, script_of};
use everspawn::{
    Game,
    combat::{Health, Weapon},
    level::Setup,
    player::Command,
    save::{Contents, Profile, Reading},
};

/// A hero with a bag, which is container 0, and slots for a ring, a ring and a weapon, which are 1.
fn hero(reactions: Vec<Reaction>) -> (Stage, ActorId) {
    let mut stage = project::of(Game::default(), None, &Setup::default(), |set| {
        let hero = set.place("Farmer", 0.0, 0.0);
        set.scene.graph[hero].add_script(Reactions::new(reactions));
        set.scene.graph[hero].add_script(Health::default());
        let mut inventory = Inventory::default();
        (*inventory.kind, *inventory.columns, *inventory.rows) = (InventoryKind::Equipment, 6, 4);
        let equipment = set.add("Equipment", inventory);
        set.scene.graph.link_nodes(equipment, hero);
        for category in ["ring", "ring", "weapon"] {
            let mut slot = Slot::default();
            slot.accepts.push(category.into());
            let slot = set.add(category, slot);
            set.scene.graph.link_nodes(slot, equipment);
        }
    });
    stage.change(|level, _| {
        level.world.storage.containers[0].slots.iter_mut().for_each(|it| it.stack = None)
    });
    stage.tick();
    let hero = stage.state().player;
    (stage, hero)
}

fn collect(stage: &mut Stage, item: &Item, count: u32) {
    stage.change(|level, _| level.world.storage.collect(&stack(item, count)));
}

fn ask(stage: &mut Stage, request: Request) -> bool {
    stage.command(Command::Inventory(request))
}

#[test]
fn each_worn_item_gives_its_own_numbers_and_tells_the_player() {
    let (mut stage, hero) = hero(vec![Reaction::on(PutsOn::default()).then(damage(0.25))]);
    let base = stage.actor(hero).health.unwrap().max;
    collect(&mut stage, &ring(5.0, 5.0), 2);
    collect(&mut stage, &ring(30.0, 30.0), 1);
    let gains = [0, 1, 0].map(|slot| {
        ask(&mut stage, Request::Wear(at(0, slot)));
        stage.actor(hero).health.unwrap().max - base
    });
    assert_eq!(gains, [5.0, 35.0, 35.0], "the third is the same as the one that it would replace");
    assert_eq!(stage.health(hero), base - 0.5);
    assert!(!ask(&mut stage, Request::Move { from: at(0, 0), to: at(1, 2), count: 1 }));
}

#[test]
fn taking_off_everything_gives_back_the_base_stats_exactly() {
    let (mut stage, hero) = hero(Vec::new());
    let stats = [
        Stat::Health,
        Stat::Speed,
        Stat::Defence,
        Stat::Luck,
        Stat::Resistance { to: "fire".into() },
        Stat::Named { name: "charm".into() },
    ];
    let values = |stage: &Stage| {
        stats.clone().map(|it| it.value(stage.actor(hero), stage.world()).to_bits())
    };
    let (base, mut random, mut changed) = (values(&stage), fastrand::Rng::with_seed(1), [false; 6]);
    for _ in 0..200 {
        for _ in 0..3 {
            let (stat, change) = (
                random.choice(&stats).unwrap().clone(),
                random.choice([Change::Flat, Change::Share, Change::Factor]).unwrap(),
            );
            let range =
                ModifierRange { stat, change, worst: random.f32() - 0.3, best: random.f32() * 3.0 };
            collect(
                &mut stage,
                &Item { behaviour: effects(|it| it.rolled.push(range)).into(), ..ring(0.0, 0.0) },
                1,
            );
        }
        (0..3).for_each(|slot| _ = ask(&mut stage, Request::Wear(at(0, slot))));
        stage.tick();
        (0..6).for_each(|stat| changed[stat] |= values(&stage)[stat] != base[stat]);
        (0..2).for_each(|slot| _ = ask(&mut stage, Request::Transfer { from: at(1, slot), to: 0 }));
        assert_eq!(values(&stage), base);
        stage.change(|level, _| level.world.storage.take(&stack(&ring(0.0, 0.0), 3)));
    }
    assert_eq!(changed, [true; 6]);
}

#[test]
fn one_of_a_stack_replaces_what_is_worn_only_if_that_has_somewhere_to_go() {
    let mut storage = storage(1, [Container::equipment(&["loot"])]);
    storage.containers[1].add(&stack(&item("Old", |_| {}), 1));
    storage.collect(&stack(&item("New", |_| {}), 2));
    assert!(!storage.rearrange(Request::Wear(at(0, 0))));
    storage.containers[0].slots.push(Compartment::default());
    assert!(storage.rearrange(Request::Wear(at(0, 0))));
    let held = [at(0, 0), at(0, 1), at(1, 0)]
        .map(|it| storage.stack(it).map(|it| (&*it.item.id, it.count)));
    assert_eq!(held, [Some(("New", 1)), Some(("Old", 1)), Some(("New", 1))]);
}

#[test]
fn a_worn_weapon_shows_replaces_the_players_own_and_breaks() {
    let (mut stage, _) = hero(Vec::new());
    let gun = crate::altered(&stage.prefab("Slot"), |root| {
        root.set_name("Gun");
        root.add_script(Weapon::default());
        let volley = &mut script_of::<Weapon>(root).volleys[0];
        (volley.bullet, volley.interval) = (Some(stage.prefab("Bolt")), 0.2);
    });
    let gun = item("Gun", |it| {
        (it.category, it.worn, it.charges, it.wear) =
            ("weapon".into(), Some(gun), 3, Wear::OnAttack)
    });
    collect(&mut stage, &gun, 1);
    ask(&mut stage, Request::Wear(at(0, 0)));
    let shows = |stage: &Stage| stage.graph().find_by_name_from_root("Gun").is_some();
    let shots = |stage: &Stage| {
        ["Bolt", "Stone"].map(|it| {
            stage
                .state()
                .pools
                .find(&stage.prefab(it))
                .map_or(0, |it| stage.state().pools.counts(it).spawns)
        })
    };
    stage.input().fire = true;
    stage.run(0.15);
    assert_eq!(shots(&stage), [0, 0]);
    stage.run(0.35);
    assert_eq!((shots(&stage), shows(&stage)), ([2, 0], true));
    stage.run(0.2);
    assert_eq!(
        (shots(&stage), shows(&stage), stage.world().storage.worn().count()),
        ([3, 1], false, 0)
    );
}

#[test]
fn armour_loses_at_most_two_charges_a_second() {
    let (mut stage, hero) = hero(Vec::new());
    collect(&mut stage, &Item { charges: 10, wear: Wear::WhenHurt, ..ring(1.0, 1.0) }, 1);
    ask(&mut stage, Request::Wear(at(0, 0)));
    let start = stage.world().tick;
    while stage.world().tick < start + 115 {
        stage.hit(hero, 0.001);
        stage.tick();
    }
    assert_eq!(stage.world().storage.stack(at(1, 0)).unwrap().item.charges_left(), Some(6));
}

#[test]
fn a_use_takes_a_charge_from_one_of_a_stack_and_starts_its_cooldown() {
    let (mut stage, _) = hero(Vec::new());
    let used = effects(|it| it.reactions.push(Reaction::on(Used {}).then(damage(0.01))));
    collect(
        &mut stage,
        &item("Wand", |it| (it.charges, it.cooldown, it.behaviour) = (2, 1.0, used.into())),
        3,
    );
    let wands = |stage: &Stage| {
        Vec::from_iter(
            stage
                .world()
                .storage
                .carried()
                .map(|(_, it)| (it.count, it.item.charges_left().unwrap())),
        )
    };
    assert!(ask(&mut stage, Request::Use(at(0, 0))));
    stage.run(0.9);
    assert!(
        !ask(&mut stage, Request::Use(at(0, 1))) && !ask(&mut stage, Request::Gather(at(0, 1)))
    );
    assert_eq!(wands(&stage), [(1, 1), (2, 2)]);
    stage.run(0.1);
    assert!(ask(&mut stage, Request::Use(at(0, 0))));
    assert_eq!(wands(&stage), [(2, 2)]);
}

#[test]
fn a_rolled_item_keeps_its_numbers_through_new_ranges_and_a_lost_asset() {
    let reopen = |profile: &Profile, items: &[Item]| {
        let Contents::Profile(read) =
            Reading::of(profile.to_xml().unwrap().as_bytes()).unwrap().contents
        else {
            panic!()
        };
        let mut opened = Storage {
            catalog: items.iter().cloned().collect(),
            ..storage(2, [Container::equipment(&["ring"])])
        };
        read.unpack("cellar", &mut opened);
        (read.with("cellar", &opened), opened)
    };
    let rolls = vec![
        Property::new("불 <&\"> resistance", Change::Share, -0.125),
        Property::new("health", Change::Flat, 7.0),
    ];
    let key =
        ItemKey { id: "Ring".into(), instance: Instance { rarity: Rarity::Epic, rolls, spent: 2 } };
    let mut profile = Profile::default();
    profile.containers.insert("worn".into(), [(0, (key.clone(), 1))].into());

    let (profile, changed) = reopen(&profile, &[ring(50.0, 60.0)]);
    assert_eq!(changed.stack(at(1, 0)).unwrap().item.key(), key);
    let (profile, lost) = reopen(&profile, &[]);
    assert_eq!(lost.overflow, [(key.clone(), 1)].into());
    assert_eq!(reopen(&profile, &[ring(1.0, 2.0)]).1.stack(at(0, 0)).unwrap().item.key(), key);
}

#[test]
fn a_roll_with_no_item_or_an_unknown_rarity_is_refused_with_its_line() {
    for (row, cause) in [
        ("<Roll Name='a' Change='flat' Amount='1'/>", "must follow"),
        ("<Overflow Name='A' Count='1' Rarity='Shiny'/>", "Legendary"),
    ] {
        let problem = Reading::of(format!("<Profile Version='3'>\n{row}</Profile>").as_bytes())
            .unwrap_err()
            .in_file("p".as_ref());
        assert!(problem.contains(cause) && problem.contains('2'), "{problem}");
    }
}

#[test]
fn a_change_of_gear_keeps_the_health_that_the_new_gear_has_room_for() {
    let (mut stage, hero) = hero(Vec::new());
    collect(&mut stage, &ring(50.0, 50.0), 1);
    collect(&mut stage, &Item { id: "Band".into(), ..ring(60.0, 60.0) }, 1);
    ask(&mut stage, Request::Wear(at(0, 0)));
    stage.change(|level, _| level.pools.get_mut(hero).unwrap().health.as_mut().unwrap().add(99.0));
    let before = stage.health(hero);
    assert!(ask(&mut stage, Request::Move { from: at(0, 1), to: at(1, 0), count: 1 }));
    assert_eq!((stage.health(hero), stage.world().storage.containers[1].slots.len()), (before, 3));
}

#[test]
fn each_of_several_new_items_is_rolled_by_itself() {
    let mut storage = storage(3, []);
    storage.give(&stack(&ring(1.0, 1e6), 5));
    assert_eq!((storage.carried().count(), storage.overflow[&"Ring".into()]), (3, 2));
}

#[test]
fn on_the_ground_a_worn_model_goes_with_the_player() {
    let mut stage = crate::on_the_ground("Ranger", |set| {
        let (ranger, _) = set.scene.graph.find_by_name_from_root("Ranger").unwrap();
        let mut inventory = Inventory::default();
        *inventory.kind = InventoryKind::Equipment;
        let equipment = set.add("Equipment", inventory);
        set.scene.graph.link_nodes(equipment, ranger);
    });
    let [flat, model] = ["Slot", "Totem"].map(|name| Some(stage.prefab(name)));
    let banner = item("Banner", |it| (it.worn, it.worn_3d) = (flat, model.clone()));
    stage.change(|level, _| level.world.storage.containers[1].add(&stack(&banner, 1)));
    stage.change(|level, _| level.world.storage.settle());
    stage.input().movement = Vec2::y();
    stage.run(1.0);
    let worn = &stage.graph()[everspawn::inventory::Worn::nodes(stage.world())[0]];
    assert_eq!(worn.resource(), model);
    crate::assert_near(worn.global_position().z, 5.0, 0.1);
}
