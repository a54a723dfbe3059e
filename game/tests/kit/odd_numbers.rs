//! No number in any field of any script makes a level panic or hang.

use crate::project;
use everspawn::{Set, level::Setup, prelude::*};
use fyrox::asset::untyped::UntypedResource;
use std::{any::TypeId, panic::AssertUnwindSafe};

const ODD: [f32; 6] = [-1.0, 0.0, 1e-30, 1e30, f32::INFINITY, f32::NAN];

/// Sets the number at a place among all those of a scene's scripts, and says whose it is.
fn spoil(set: &mut Set, place: usize, odd: f32) -> Option<String> {
    let mut seen = 0;
    for node in set.scene.graph.linear_iter_mut() {
        let name = node.name_owned();
        for script in node.scripts_mut() {
            let (first, kind) = (seen, Reflect::type_name(&**script));
            let mut visit = |value: &mut dyn Reflect| {
                // An inheritable field is shown before its own value, and passes for it.
                let mut is_wrapper = false;
                value.as_inheritable_variable(&mut |variable| is_wrapper = variable.is_some());
                value.as_any_mut(&mut |any| {
                    let is_it = seen == place;
                    if is_wrapper {
                        return;
                    }
                    if let Some(number) = any.downcast_mut::<f32>() {
                        (*number, seen) = (if is_it { odd } else { *number }, seen + 1);
                    } else if let Some(number) = any.downcast_mut::<u32>() {
                        (*number, seen) = (if is_it { odd as u32 } else { *number }, seen + 1);
                    }
                });
            };
            let others = [TypeId::of::<UntypedResource>(), TypeId::of::<Handle<Node>>()];
            (&mut **script as &mut dyn Reflect).apply_recursively_mut(&mut visit, &others);
            if seen > place {
                return Some(format!("number {} of {kind} on {name} is {odd}", place - first));
            }
        }
    }
    None
}

/// Spoils each number of what `build` places, in turn. `others` adds what it meets.
fn survives(build: impl Fn(&mut Set), others: impl Fn(&mut Set)) {
    let (mut stage, mut failures) = (project::empty(), Vec::new());
    for (place, odd) in (0..).flat_map(|place| ODD.map(|odd| (place, odd))) {
        let mut spoilt = None;
        let play = || {
            let started = stage.try_build(None, &Setup::default(), |set| {
                build(set);
                spoilt = spoil(set, place, odd);
                others(set);
            });
            for tick in (0..40).filter(|_| started.is_ok()) {
                let input = stage.input();
                (input.movement, input.fire, input.special) = (Vec2::x(), true, true);
                input.jump = true;
                let actors = stage.state().pools.states().map(|actor| actor.id);
                let victims: Vec<_> = actors.filter(|_| tick % 15 == 14).collect();
                victims.into_iter().for_each(|id| stage.hit(id, if tick < 20 { 0.5 } else { 1e6 }));
                stage.tick();
            }
        };
        if std::panic::catch_unwind(AssertUnwindSafe(play)).is_err() {
            failures.push(spoilt.clone());
            stage = project::empty();
        }
        if spoilt.is_none() {
            assert!(place > 0);
            break;
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

fn one(prefab: &'static str, x: f32) -> impl Fn(&mut Set) {
    move |set| _ = set.place(prefab, x, 0.0)
}

#[test]
fn on_the_screen() {
    let cast = ["Raccoon", "Slime", "B", "Lance", "Blade", "Gem", "Puff", "DamageNumber", "Fence"];
    cast.into_iter().for_each(|prefab| survives(one(prefab, 1.0), one("Ship", 0.0)));
    survives(one("Farmer", 0.0), one("Slime", 1.0));
}

#[test]
fn on_the_ground() {
    let place = |prefab| {
        move |set: &mut Set| {
            set.on_the_ground();
            set.place(prefab, 0.0, 1.5);
        }
    };
    ["Imp", "CubePiece", "SafeZone", "CoinPickup"]
        .into_iter()
        .for_each(|prefab| survives(place(prefab), one("Hunter", 0.0)));
    survives(place("Ranger"), one("Imp", 0.0));
}

#[test]
fn in_a_spawner() {
    use everspawn::spawn::{Layout, Place, Spawner, Stream};
    let spawner = |set: &mut Set| {
        set.on_the_ground();
        let (mut spawner, kinds) = (Spawner::default(), vec![Some(set.prefab("Gem"))]);
        *spawner.streams =
            vec![Stream { kinds: kinds.clone(), interval: 0.3, ..Stream::default() }];
        *spawner.place = Place::Ring { radius: 5.0 };
        (spawner.habitat.kinds, spawner.habitat.delay) = (kinds, 0.1);
        spawner.habitat.layout = Layout::Areas { count: 2, radius: 3.0, gap: 1.0 };
        set.add("Spawner", spawner);
    };
    survives(spawner, one("Hunter", 0.0));
}
