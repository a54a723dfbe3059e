//! Random pointer, key and game events never lose or double an item.
//!
//! `EVERSPAWN_EVENTS` sets how many are played.

use everspawn::{inventory::Cargo, inventory::SlotId, player::Mana, prelude::*};
use everspawn_app::WindowInput;
use fastrand::Rng;
use fyrox::gui::message::{ButtonState, KeyCode::*, KeyboardModifiers, MouseButton, OsEvent};
use std::collections::BTreeMap;
use tests::Session;

const ITEMS: [&str; 5] = ["HP", "MP", "Bomb", "Cheese", "Feather"];

/// What is owned, and what lies in the world.
fn totals(session: &Session) -> BTreeMap<String, u64> {
    let mut totals = session.storage().totals();
    for cargo in session.stage.state().pools.states().filter_map(Cargo::of) {
        *totals.entry(cargo.item.id.clone()).or_default() += u64::from(cargo.count);
    }
    totals
}

fn window_input(session: &Session, random: &mut Rng) -> WindowInput {
    let state = if random.bool() { ButtonState::Pressed } else { ButtonState::Released };
    let slot = SlotId {
        container: random.usize(..2),
        slot: if random.bool() { random.usize(..6) } else { random.usize(..24) },
    };
    let anywhere = Vec2::new(random.f32() * 1100.0 - 70.0, random.f32() * 700.0 - 50.0);
    // Keys that open and close things are rare, or little else would happen.
    let keys = if random.u8(..10) == 0 || session.shows("Paused") {
        &[KeyE, Escape, Escape, Enter][..]
    } else {
        &[
            Enter, Space, Tab, KeyH, KeyU, KeyG, KeyR, KeyQ, KeyB, KeyW, KeyS, Digit1, Digit2,
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, PageDown,
        ]
    };
    WindowInput::Os(match random.u8(..100) {
        0..30 => OsEvent::CursorMoved {
            position: session.widget().pixel_of(slot, session.storage()).unwrap_or(anywhere),
        },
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

/// The gauges that the two potions fill.
fn gauges(session: &Session) -> [(&'static str, f32); 2] {
    let stage = &session.stage;
    [
        ("HP", stage.health(stage.named("Farm"))),
        ("MP", Mana::of(stage.actor(stage.named("Farmer"))).now),
    ]
}

#[test]
fn random_events_keep_the_total_of_every_item() {
    let events = std::env::var("EVERSPAWN_EVENTS").map_or(40_000, |count| count.parse().unwrap());
    let (mut session, mut random) = (Session::quiet_farm(None), Rng::with_seed(1));
    let (mut changes, mut potions_used, mut restarts) = (0, 0, 0);
    for event in 0..events {
        let (mut expected, revision) = (totals(&session), session.storage().revision);
        match random.u8(..200) {
            0..4 => {
                let stack =
                    session.stage.stack(ITEMS[random.usize(..ITEMS.len())], random.u32(1..15));
                *expected.entry(stack.item.id.clone()).or_default() += u64::from(stack.count);
                session.stage.spawn_with("FlyingPickup", -7.0, 0.0, |spawn| {
                    spawn.components.set(Cargo::new(stack))
                });
            }
            4 => {
                let farm = session.stage.named("Farm");
                session.stage.hit(farm, random.f32() * 120.0);
            }
            kind @ 5..60 => {
                let (scene, owned) = (
                    session.stage.headless.plugin().play.as_ref().unwrap().scene,
                    session.storage().totals(),
                );
                session.stage.tick();
                if kind == 5 && !session.widget().is_open() {
                    session.keys(&[KeyE]);
                }
                if session.stage.headless.plugin().play.is_none() {
                    session.handle(WindowInput::FocusLost);
                    session.keys(&[Escape; 3]);
                    session.click_on(&["Play", "Farm"]);
                }
                if session.stage.headless.plugin().play.as_ref().unwrap().scene != scene {
                    // What lay on the ground ends with its level.
                    (expected, restarts) = (owned, restarts + 1);
                }
            }
            _ => {
                let before = gauges(&session);
                let input = window_input(&session, &mut random);
                session.handle(input);
                for ((potion, before), (_, after)) in before.into_iter().zip(gauges(&session)) {
                    expected
                        .entry(potion.into())
                        .and_modify(|count| *count -= u64::from(after > before));
                    potions_used += u32::from(after > before);
                }
            }
        }
        expected.retain(|_, count| *count > 0);
        assert_eq!(totals(&session), expected, "event {event}");
        for slot in session.storage().containers.iter().flat_map(|container| &container.slots) {
            let is_sound = |stack: &everspawn::inventory::Stack| {
                (1..=stack.item.limit()).contains(&stack.count) && slot.filter.accepts(&stack.item)
            };
            assert!(slot.stack.as_ref().is_none_or(is_sound), "event {event}: {slot:?}");
        }
        changes += u32::from(session.storage().revision != revision);
    }
    println!("{changes} changes, {potions_used} potions used, {restarts} restarts");
    assert!(changes > events / 100 && potions_used > 0 && restarts > 0);
}
