//! Random pointer, key and game events never lose or double an item, as the player moves, wears,
//! crafts, trades and dies. `EVERSPAWN_CHANGES` sets how many of them must change an inventory.

use everspawn::{
    Set, Stage,
    engine::load_scene,
    inventory::{Cargo, Instance, Inventory, InventoryKind, ItemKey, Slot, Stack, Storage},
    prelude::*,
};
use everspawn_app::{Launch, WindowInput};
use fastrand::Rng;
use fyrox::gui::message::{
    ButtonState,
    KeyCode::{self, *},
    KeyboardModifiers, MouseButton, OsEvent,
};
use std::{collections::BTreeMap, path::Path};
use tests::Session;

const ITEMS: [&str; 9] = ["HP", "Scrap", "Bone", "Feather", "Egg", "Cheese", "Ring", "Cap", "Coin"];
/// Beside the merchant, the workbench, the chest, and nothing.
const PLACES: [[f32; 2]; 4] = [[0.0, 0.0], [-8.0, 4.0], [-8.0, -4.0], [8.0, 4.0]];

/// The cookbook's merchant, with a workbench, a chest and equipment.
fn save_bazaar(path: &Path) {
    let mut stage = Stage::empty();
    let scene =
        stage.headless.call(|_, ctx| load_scene("data/cookbook/merchant.rgs".as_ref(), ctx));
    let mut set = Set { scene: scene.unwrap(), assets: stage.assets().clone() };
    let [coins, hero] =
        ["Coin", "Apprentice"].map(|it| set.scene.graph.find_by_name_from_root(it).unwrap().0);
    set.scene.graph.remove_node(coins);
    set.place("cookbook/Workbench", -8.0, 4.0);
    set.place("cookbook/Hoard", -8.0, -4.0);
    let mut inventory = Inventory::default();
    (*inventory.kind, *inventory.columns, *inventory.rows) = (InventoryKind::Equipment, 3, 1);
    let equipment = set.add("Equipment", inventory);
    set.scene.graph.link_nodes(equipment, hero);
    for category in ["head", "body", "trinket", "trinket"] {
        let mut slot = Slot::default();
        slot.accepts.push(category.into());
        let slot = set.add(category, slot);
        set.scene.graph.link_nodes(slot, equipment);
    }
    let mut visitor = Visitor::new();
    set.scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(path).unwrap();
}

/// How many there are of each item, by its own numbers. Coins are under their id.
type Ledger = BTreeMap<ItemKey, i64>;

fn enter(ledger: &mut Ledger, key: ItemKey, count: i64) {
    // Wear is no change of item.
    *ledger
        .entry(ItemKey { instance: Instance { spent: 0, ..key.instance }, ..key })
        .or_default() += count;
}

fn owned(storage: &Storage) -> Ledger {
    let mut ledger = Ledger::from([("Coin".into(), storage.purse as i64)]);
    for slot in storage.owned().flat_map(|container| &container.slots) {
        let Some(Stack { item, count }) = &slot.stack else { continue };
        assert!((1..=slot.capacity_for(item)).contains(count), "{slot:?}");
        enter(&mut ledger, item.key(), (*count).into());
    }
    storage.overflow.iter().for_each(|(key, count)| enter(&mut ledger, key.clone(), *count as i64));
    ledger
}

/// What is owned, and what lies in the world.
fn totals(session: &Session) -> Ledger {
    let mut ledger = owned(session.storage());
    for cargo in session.stage.state().pools.states().filter_map(Cargo::of) {
        enter(&mut ledger, cargo.item.key(), cargo.count.into());
    }
    ledger
}

fn difference(before: &Ledger, mut after: Ledger) -> Ledger {
    before.iter().for_each(|(key, count)| *after.entry(key.clone()).or_default() -= count);
    after.retain(|_, count| *count != 0);
    after
}

/// What one event may have been, if it came to this difference.
fn explain(
    change: &Ledger,
    before: &Storage,
    after: &Storage,
    has_healed: bool,
) -> Option<&'static str> {
    let coins = change.get(&"Coin".into()).copied().unwrap_or(0);
    let goods = Vec::from_iter(
        change.iter().filter(|(key, _)| key.id != "Coin").map(|(key, count)| (key, *count)),
    );
    let mut by_id = BTreeMap::<&str, i64>::new();
    change.iter().for_each(|(key, count)| *by_id.entry(&key.id).or_default() += count);
    let mut recipes = before.containers.iter().flat_map(|it| &it.recipes);
    let slots = |storage: &Storage| {
        Vec::from_iter(
            storage.containers.iter().filter(|it| it.is_stall()).flat_map(|it| it.slots.clone()),
        )
    };
    let count = |stack: &Option<Stack>| stack.as_ref().map_or(0, |it| it.count);
    match goods[..] {
        [(_, -1)] if coins == 0 && has_healed => Some("use"),
        [(key, sold @ ..=-1)] => (coins > 0
            && coins == -sold * i64::from(before.catalog.get(&key.id)?.resale()))
        .then_some("sale"),
        [(key, 1)] => {
            let (old, _) = slots(before)
                .into_iter()
                .zip(slots(after))
                .find(|(old, new)| count(&old.stack) == count(&new.stack) + 1)?;
            let ware = old.stack?.item;
            (ware.key() == *key && -coins == i64::from(old.price.unwrap_or(ware.price)))
                .then_some("purchase")
        }
        _ => {
            let recipe = recipes.find(|it| by_id.get(&*it.makes[0].item.id) == Some(&1))?;
            let is_paid = recipe
                .needs
                .iter()
                .all(|it| by_id.get(&*it.item.id) == Some(&-i64::from(it.count)));
            (is_paid && by_id.len() == recipe.needs.len() + 1).then_some("craft")
        }
    }
}

/// The pixel of a slot that shows, more often a full one.
fn any_slot(session: &Session, random: &mut Rng) -> Vec2 {
    let layouts = session.widget().layouts(session.storage());
    let wants_any = random.u8(..4) == 0;
    let slots = layouts
        .iter()
        .flat_map(|it| it.visible())
        .filter(|(id, _)| wants_any || session.storage().stack(*id).is_some());
    random.choice(Vec::from_iter(slots)).map_or(Vec2::zeros(), |(_, area)| area.center())
}

fn window_input(session: &Session, random: &mut Rng) -> WindowInput {
    let state = if random.bool() { ButtonState::Pressed } else { ButtonState::Released };
    let anywhere = Vec2::new(random.f32() * 1100.0 - 70.0, random.f32() * 700.0 - 50.0);
    // Keys that open and close things are rare, or little else would happen.
    let keys = if random.u8(..10) == 0 || session.shows("Paused") {
        &[KeyE, Escape, Escape, Enter][..]
    } else {
        &[
            Enter, Space, Tab, KeyH, KeyU, KeyG, KeyR, KeyQ, KeyB, KeyW, KeyS, Digit1, Digit2,
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, PageDown, KeyF,
        ]
    };
    WindowInput::Os(match random.u8(..100) {
        0..30 => OsEvent::CursorMoved { position: any_slot(session, random) },
        30..35 => OsEvent::CursorMoved { position: anywhere },
        35..58 => OsEvent::MouseInput { button: MouseButton::Left, state },
        58..66 => OsEvent::MouseInput { button: MouseButton::Right, state },
        66..94 => OsEvent::KeyboardInput {
            button: keys[random.usize(..keys.len())],
            state,
            text: String::new(),
        },
        94..98 => OsEvent::KeyboardModifiers(KeyboardModifiers {
            shift: random.u8(..4) == 0,
            control: random.u8(..6) == 0,
            ..Default::default()
        }),
        98 => OsEvent::MouseWheel(0.0, random.f32() - 0.5),
        _ => return WindowInput::FocusLost,
    })
}

/// A whole drag or click, which single events seldom come to.
fn gesture(session: &Session, random: &mut Rng) -> Vec<WindowInput> {
    let button = if random.u8(..3) == 0 { MouseButton::Right } else { MouseButton::Left };
    let from = any_slot(session, random);
    let to = if button == MouseButton::Right && random.bool() {
        from
    } else {
        any_slot(session, random)
    };
    let events = [
        OsEvent::CursorMoved { position: from },
        OsEvent::MouseInput { button, state: ButtonState::Pressed },
        OsEvent::CursorMoved { position: to },
        OsEvent::MouseInput { button, state: ButtonState::Released },
    ];
    events.map(WindowInput::Os).into()
}

struct Trial {
    session: Session,
    random: Rng,
    counts: BTreeMap<&'static str, u64>,
}

impl Trial {
    fn note(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn scene(&self) -> Handle<Scene> {
        self.session.stage.headless.plugin().play.as_ref().unwrap().scene
    }

    fn send(&mut self, input: WindowInput) {
        self.note("events");
        let session = &mut self.session;
        let is_a_move = matches!(input, WindowInput::Os(OsEvent::CursorMoved { .. }));
        let (player, revision) = (session.stage.state().player, session.storage().revision);
        let before = (!is_a_move)
            .then(|| (totals(session), session.storage().clone(), session.stage.health(player)));
        session.handle(input);
        let Some((ledger, before, health)) = before else {
            return assert_eq!(session.storage().revision, revision);
        };
        let (change, after) = (difference(&ledger, totals(session)), session.storage());
        let looted = |it: &Storage| it.containers.iter().filter(|it| it.is_looted).count();
        let kind = match change.is_empty() {
            true if !before.worn().eq(after.worn()) => "change of gear",
            true if before.revision != after.revision && before.containers != after.containers => {
                "move"
            }
            true => return,
            false if looted(after) > looted(&before) && change.values().all(|&it| it > 0) => "loot",
            false => explain(&change, &before, after, session.stage.health(player) > health)
                .unwrap_or_else(|| panic!("{change:?}")),
        };
        self.note(kind);
        self.note("changes");
    }

    fn tick(&mut self) {
        let (scene, all, own) =
            (self.scene(), totals(&self.session), owned(self.session.storage()));
        let may_break =
            self.session.storage().worn().any(|(_, it)| it.item.charges_left() == Some(1));
        self.session.stage.tick();
        if self.session.stage.headless.plugin().play.is_none() {
            self.session.handle(WindowInput::FocusLost);
            self.session.keys(&[Escape; 3]);
            self.session.click_on(&["Play", "A merchant"]);
        }
        // What lay on the ground ends with its level.
        let change = match self.scene() == scene {
            true => difference(&all, totals(&self.session)),
            false => difference(&own, owned(self.session.storage())),
        };
        assert!(change.is_empty() || (may_break && change.values().eq([&-1])), "{change:?}");
    }

    fn press(&mut self, button: KeyCode) {
        for state in [ButtonState::Released, ButtonState::Pressed, ButtonState::Released] {
            self.send(WindowInput::Os(OsEvent::KeyboardInput {
                button,
                state,
                text: String::new(),
            }));
            self.tick();
        }
    }

    /// Gets back into the bag, from any screen, beside something else.
    fn move_on(&mut self) {
        self.send(WindowInput::Os(OsEvent::KeyboardModifiers(Default::default())));
        for _ in 0..3 {
            if self.session.widget().is_open() || self.session.shows("Paused") {
                self.press(Escape);
            }
        }
        let (player, [x, y]) =
            (self.session.stage.state().player, self.random.choice(PLACES).unwrap());
        self.session.stage.change(|level, scene| {
            level.applying(player, scene).place(player, Vec3::new(-x, y, 0.0))
        });
        (0..3).for_each(|_| self.tick());
        if self.session.stage.world().phase.outcome().is_some() {
            (0..180).for_each(|_| self.tick());
            self.press(Enter);
        }
        self.press(KeyE);
    }

    fn act(&mut self) {
        let (session, random) = (&mut self.session, &mut self.random);
        match random.u16(..1000) {
            0 => {
                let (player, damage) = (session.stage.state().player, random.f32() * 150.0);
                let is_fatal = session.stage.change(|level, scene| {
                    level.applying(player, scene).damage(player, Hit::of(damage)).is_some()
                        && !level.pools.get(player).unwrap().is_alive()
                });
                self.note(if is_fatal { "death" } else { "hurt" });
                self.move_on();
            }
            1..12 => self.move_on(),
            12..60 if session.storage().carried().count() < 16 => {
                let stack = session.stage.stack(random.choice(ITEMS).unwrap(), 1);
                let stack = stack.with_count(random.u32(1..=stack.item.limit().min(30)));
                session.stage.change(|level, _| level.world.storage.give(&stack));
            }
            60..250 => {
                let input = window_input(session, random);
                self.send(input);
            }
            250..350 => self.tick(),
            _ if !session.widget().is_open() => self.move_on(),
            _ => gesture(session, random).into_iter().for_each(|input| self.send(input)),
        }
    }
}

#[test]
fn random_events_keep_the_total_of_every_item() {
    let wanted = std::env::var("EVERSPAWN_CHANGES").map_or(10_000, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let bazaar = folder.path().join("bazaar.rgs");
    save_bazaar(&bazaar);
    let session = Session::new(Launch {
        levels: vec![bazaar.clone()],
        level: Some(bazaar),
        ..Launch::default()
    });
    let mut trial = Trial {
        session,
        random: Rng::with_seed(1),
        counts: [("changes", 0), ("events", 0)].into(),
    };
    while trial.counts["changes"] < wanted {
        trial.act();
        assert!(
            trial.counts["events"] < 10_000 + 100 * trial.counts["changes"],
            "it is stuck: {:?}",
            trial.counts
        );
    }
    println!("{:?}", trial.counts);
    for kind in ["move", "change of gear", "craft", "purchase", "sale", "use", "loot", "death"] {
        assert!(trial.counts.contains_key(kind), "no {kind}: {:?}", trial.counts);
    }
}
