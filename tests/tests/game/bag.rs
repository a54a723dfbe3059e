//! The inventory on Farm, through the events that a window sends.

use everspawn::{inventory::Cargo, inventory::SlotId, prelude::*, ui::bag::Part};
use everspawn_app::WindowInput;
use fyrox::gui::message::{
    KeyCode::{self, *},
    KeyboardModifiers,
    MouseButton::{self, Left, Right},
};
use tests::Session;

const SHIFT: KeyboardModifiers =
    KeyboardModifiers { shift: true, alt: false, control: false, system: false };

fn bag(slot: usize) -> SlotId {
    SlotId { container: 0, slot }
}

/// The chest's first two slots take only potions.
fn chest(slot: usize) -> SlotId {
    SlotId { container: 1, slot }
}

fn put(session: &mut Session, id: SlotId, item: &str, count: u32) {
    let stack = Some(session.stage.stack(item, count));
    session.stage.change(|level, _| {
        level.world.storage.containers[id.container].slots[id.slot].stack = stack
    });
}

/// The open bag and chest, holding just these.
fn open_with(stacks: &[(SlotId, &str, u32)]) -> Session {
    let mut session = Session::quiet_farm(None);
    session.stage.change(|level, _| {
        level
            .world
            .storage
            .containers
            .iter_mut()
            .flat_map(|held| &mut held.slots)
            .for_each(|slot| slot.stack = None);
    });
    stacks.iter().for_each(|&(id, item, count)| put(&mut session, id, item, count));
    session.keys(&[KeyE]);
    session
}

fn contents(session: &Session) -> Vec<(SlotId, &str, u32)> {
    let slots = (0..24).map(bag).chain((0..24).map(chest));
    slots
        .filter_map(|id| {
            session.storage().stack(id).map(|stack| (id, &*stack.item.id, stack.count))
        })
        .collect()
}

fn begin_drag(session: &mut Session, button: MouseButton, from: SlotId, to: SlotId) {
    session.point_at(from);
    session.press(button);
    session.point(Vec2::new(480.0, 20.0));
    session.point_at(to);
    assert!(session.widget().is_dragging());
}

fn drag(session: &mut Session, button: MouseButton, from: SlotId, to: SlotId) {
    begin_drag(session, button, from, to);
    session.release(button);
}

#[test]
fn a_drag_moves_merges_or_swaps_and_only_when_it_ends() {
    let start = [(bag(0), "HP", 7), (bag(1), "HP", 6), (bag(2), "Bone", 2)];
    let mut session = open_with(&start);
    begin_drag(&mut session, Left, bag(0), bag(1));
    assert_eq!(contents(&session), start);
    session.release(Left);
    drag(&mut session, Left, bag(0), bag(2));
    drag(&mut session, Left, bag(1), chest(9));
    assert_eq!(contents(&session), [(bag(0), "Bone", 2), (bag(2), "HP", 3), (chest(9), "HP", 10)]);
}

#[test]
fn a_drag_with_the_right_button_takes_half_and_never_swaps() {
    let mut session = open_with(&[(bag(0), "HP", 7), (bag(1), "Bone", 1)]);
    drag(&mut session, Right, bag(0), bag(1));
    drag(&mut session, Right, bag(0), bag(5));
    assert_eq!(contents(&session), [(bag(0), "HP", 3), (bag(1), "Bone", 1), (bag(5), "HP", 4)]);
}

/// Interrupts a drag towards an empty slot, lets go, and checks that nothing has moved.
fn changes_nothing(interrupt: impl FnOnce(&mut Session)) {
    let mut session = open_with(&[(bag(0), "HP", 7)]);
    begin_drag(&mut session, Left, bag(0), bag(3));
    interrupt(&mut session);
    session.release(Left);
    assert_eq!(contents(&session), [(bag(0), "HP", 7)]);
    assert!(!session.widget().is_dragging() && session.stage.all("FlyingPickup").is_empty());
}

#[test]
fn a_drop_on_its_own_slot_changes_nothing() {
    changes_nothing(|session| session.point_at(bag(0)));
}

#[test]
fn a_release_outside_the_window_changes_nothing() {
    changes_nothing(|session| session.point(Vec2::new(-30.0, 300.0)));
}

#[test]
fn escape_in_mid_drag_changes_nothing_and_leaves_the_bag_open() {
    changes_nothing(|session| {
        session.keys(&[Escape]);
        assert!(session.widget().is_open());
    });
}

#[test]
fn loss_of_focus_in_mid_drag_changes_nothing() {
    changes_nothing(|session| session.handle(WindowInput::FocusLost));
}

#[test]
fn closing_the_panel_in_mid_drag_changes_nothing() {
    changes_nothing(|session| session.keys(&[KeyE]));
}

#[test]
fn the_level_ending_in_mid_drag_changes_nothing() {
    changes_nothing(|session| {
        session.keys(&[KeyE]);
        session.release(Left);
        begin_drag(session, Left, bag(0), bag(3));
        let farm = session.stage.named("Farm");
        session.stage.hit(farm, 300.0);
        session.stage.run(0.1);
    });
}

#[test]
fn a_stack_used_up_in_mid_drag_ends_the_drag() {
    let mut session = open_with(&[(bag(0), "HP", 1)]);
    session.keys(&[KeyE]);
    let farm = session.stage.named("Farm");
    session.stage.hit(farm, 100.0);
    begin_drag(&mut session, Left, bag(0), bag(3));
    session.keys(&[Digit1]);
    put(&mut session, bag(0), "Bone", 5);
    session.release(Left);
    assert_eq!(contents(&session), [(bag(0), "Bone", 5)]);
    assert_eq!(session.stage.health(session.stage.named("Farm")), 250.0);
}

#[test]
fn a_stack_topped_up_in_mid_drag_moves_whole() {
    let mut session = open_with(&[(bag(0), "HP", 1)]);
    session.keys(&[KeyE]);
    begin_drag(&mut session, Left, bag(0), bag(3));
    let cargo = Cargo::new(session.stage.stack("HP", 4));
    session.stage.spawn_with("FlyingPickup", 0.0, 0.0, |spawn| spawn.components.set(cargo));
    session.stage.run(2.0);
    session.release(Left);
    assert_eq!(contents(&session), [(bag(3), "HP", 5)]);
}

#[test]
fn a_slot_that_refuses_one_half_of_a_swap_stops_all_of_it() {
    let start = [(bag(0), "Bone", 3), (chest(0), "HP", 2)];
    let mut session = open_with(&start);
    drag(&mut session, Left, chest(0), bag(0));
    drag(&mut session, Left, bag(0), chest(0));
    assert_eq!(contents(&session), start);
}

#[test]
fn shift_click_into_a_nearly_full_chest_leaves_the_rest() {
    let nearly_full = (2..24).map(|slot| (chest(slot), "Bone", if slot == 11 { 17 } else { 20 }));
    let mut session = open_with(&nearly_full.chain([(bag(4), "Bone", 10)]).collect::<Vec<_>>());
    session.hold(SHIFT);
    session.point_at(bag(4));
    session.click(Left);
    assert_eq!(contents(&session)[0], (bag(4), "Bone", 7));
    assert_eq!(session.storage().totals()["Bone"], 22 * 20 + 7);
}

#[test]
fn sorting_merges_around_full_stacks() {
    let mut session = open_with(&[
        (bag(3), "HP", 6),
        (bag(5), "Bone", 20),
        (bag(9), "HP", 10),
        (bag(20), "HP", 7),
        (bag(23), "Bone", 20),
    ]);
    let button = session.widget().pixel_of_part(0, Part::Sort, session.storage()).unwrap();
    session.point(button);
    session.click(Left);
    let sorted = [
        (bag(0), "Bone", 20),
        (bag(1), "Bone", 20),
        (bag(2), "HP", 10),
        (bag(3), "HP", 10),
        (bag(4), "HP", 3),
    ];
    assert_eq!(contents(&session), sorted);
}

#[test]
fn a_double_click_gathers_and_two_slow_clicks_do_not() {
    let mut session = open_with(&[(bag(0), "HP", 9), (bag(1), "HP", 2), (bag(7), "HP", 3)]);
    session.point_at(bag(7));
    session.click(Left);
    session.stage.run(1.0);
    session.click(Left);
    assert_eq!(contents(&session).len(), 3);
    session.click(Left);
    assert_eq!(contents(&session), [(bag(0), "HP", 4), (bag(7), "HP", 10)]);
}

#[test]
fn a_right_click_uses_one_and_hovering_shows_a_tooltip() {
    let mut session = open_with(&[(bag(8), "HP", 3)]);
    session.stage.change(|level, _| {
        level.sim.pools.get_mut(level.sim.protected).unwrap().health.as_mut().unwrap().now = 10.0
    });
    session.point_at(bag(8));
    assert!(session.shows("Health potion"));
    session.click(Right);
    assert!(contents(&session) == [(bag(8), "HP", 2)] && session.shows("60 / 300"));
}

#[test]
fn a_drag_off_the_panels_drops_the_stack_into_the_world() {
    let mut session = open_with(&[(bag(0), "Bone", 9)]);
    begin_drag(&mut session, Right, bag(0), bag(1));
    session.point(Vec2::new(480.0, 500.0));
    session.release(Right);
    let pickup = session.stage.actor(session.stage.all("FlyingPickup")[0]);
    assert_eq!(
        (contents(&session), Cargo::of(pickup).unwrap().count),
        (vec![(bag(0), "Bone", 4)], 5)
    );
}

#[test]
fn a_panel_moves_by_its_title_and_stays_in_the_window() {
    let mut session = open_with(&[]);
    let frame = |session: &Session| {
        session
            .widget()
            .layouts(session.storage())
            .into_iter()
            .find(|layout| layout.container == 0)
            .unwrap()
            .frame
    };
    let (before, grip) = (frame(&session).position, session.find_text("Bag").unwrap());
    session.point(grip);
    session.press(Left);
    session.point(grip + Vec2::new(-40.0, 70.0));
    assert_eq!(frame(&session).position, before + Vec2::new(-40.0, 70.0));
    session.point(Vec2::repeat(-500.0));
    assert_eq!(frame(&session).position, Vec2::zeros());
}

#[test]
fn all_of_it_works_from_the_keyboard() {
    let mut session = open_with(&[(bag(0), "Bone", 9), (bag(2), "Cheese", 1)]);
    let mut after = |keys: &[KeyCode], expected: &[(SlotId, &str, u32)]| {
        session.keys(keys);
        assert_eq!(contents(&session), expected, "{keys:?}");
    };
    after(
        &[ArrowDown, KeyH, ArrowDown, Enter],
        &[(bag(0), "Bone", 4), (bag(2), "Cheese", 1), (bag(6), "Bone", 5)],
    );
    after(&[KeyG], &[(bag(2), "Cheese", 1), (bag(6), "Bone", 9)]);
    after(
        &[Enter, ArrowUp, ArrowRight, ArrowRight, Space],
        &[(bag(2), "Bone", 9), (bag(6), "Cheese", 1)],
    );
    after(&[KeyR], &[(bag(0), "Bone", 9), (bag(1), "Cheese", 1)]);
    after(
        &[ArrowLeft, Enter, Tab, ArrowDown, Enter],
        &[(bag(0), "Bone", 9), (chest(6), "Cheese", 1)],
    );
    after(&[Tab, KeyQ, Tab, ArrowDown], &[(chest(6), "Cheese", 1)]);
    session.hold(SHIFT);
    session.keys(&[Enter]);
    assert_eq!(contents(&session), [(bag(0), "Cheese", 1)]);
}

#[test]
fn the_bag_pauses_the_level_the_hotbar_does_not_and_neither_fires_the_weapon() {
    let mut session = open_with(&[(bag(0), "Bone", 1)]);
    let paused_at = session.stage.world().tick;
    let button = session.widget().pixel_of_part(0, Part::Close, session.storage()).unwrap();
    session.point(button);
    assert_eq!(session.stage.world().tick, paused_at);
    session.click(Left);
    drag(&mut session, Left, bag(0), bag(1));
    assert!(session.stage.world().tick > paused_at && session.stage.all("Stone").is_empty());
    session.point(Vec2::new(700.0, 300.0));
    session.click(Left);
    assert_eq!(session.stage.all("Stone").len(), 1);
}
