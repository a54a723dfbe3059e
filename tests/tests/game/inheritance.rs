//! Scripts are added to, removed from and reordered on the Hero prefab and on the Hero in Horde.

use crate::run;
use everspawn::{
    Game, Set, Stage, combat::Health, engine::Project, inventory::Inventory, look::Sway,
    player::Player, prelude::*,
};
use fyrox::script::Script;
use std::{fs, path::Path};
use tests::{copy_of_the_project, edit_scene};

const PREFAB: &str = "data/prefabs/Hero.rgs";
const LEVEL: &str = "data/levels/horde.rgs";
/// Never change this file: it is Horde as 0.2.0 saved it.
const OLD_LEVEL: &[u8] =
    include_bytes!("../../../game/tests/fixtures/project-0.2.0/data/levels/horde.rgs");

fn hero(set: &mut Set) -> &mut Node {
    set.scene.graph.linear_iter_mut().find(|node| node.has_script::<Player>()).unwrap()
}

fn add_sway(set: &mut Set) {
    let mut sway = Sway::default();
    *sway.bob = 0.7;
    hero(set).add_script(sway);
}

fn remove_inventory(set: &mut Set) {
    let hero = hero(set);
    let slot = hero.scripts().position(|script| script.cast::<Inventory>().is_some()).unwrap();
    hero.remove_script(slot);
}

fn reverse(set: &mut Set) {
    let mut scripts: Vec<&mut Script> = hero(set).scripts_mut().collect();
    let [first, .., last] = &mut scripts[..] else { panic!("the hero has several scripts") };
    std::mem::swap(*first, *last);
}

/// The health of the Hero in Horde, how far it bobs, and whether it has an Inventory.
fn in_horde(project: &Path) -> (f32, Option<f32>, bool) {
    let mut stage = Stage::new(&Project::at(project), Game::default());
    stage.build(Some("horde"), &Default::default(), |_| {});
    let hero = stage.named("Hero");
    let node = &stage.graph()[stage.actor(hero).node];
    let bob = node.try_get_script::<Sway>().map(|sway| *sway.bob);
    (stage.health(hero), bob, node.has_script::<Inventory>())
}

#[test]
fn each_change_on_either_side_keeps_inheritance() {
    let changes: [(fn(&mut Set), _); 3] =
        [(add_sway, (Some(0.7), true)), (remove_inventory, (None, false)), (reverse, (None, true))];
    for file in [PREFAB, LEVEL] {
        for (change, (bob, has_bag)) in changes {
            let project = copy_of_the_project();
            edit_scene(project.path(), file, change);
            assert_eq!(in_horde(project.path()), (100.0, bob, has_bag), "{file}");
            // It still follows the prefab once the level has been saved again.
            edit_scene(project.path(), LEVEL, |_| {});
            edit_scene(project.path(), PREFAB, |set| *set.script::<Health>().max = 140.0);
            assert_eq!(in_horde(project.path()), (140.0, bob, has_bag), "{file}");
            assert_eq!(run(project.path(), &format!("check {LEVEL}")).errors, "");
        }
    }
}

#[test]
fn what_the_instance_overrides_stays_when_both_sides_change() {
    let project = copy_of_the_project();
    edit_scene(project.path(), LEVEL, |set| {
        *hero(set).try_get_script_mut::<Health>().unwrap().max = 55.0;
        remove_inventory(set);
    });
    edit_scene(project.path(), PREFAB, |set| {
        add_sway(set);
        reverse(set);
    });
    assert_eq!(in_horde(project.path()), (55.0, Some(0.7), false));
}

#[test]
fn a_level_of_0_2_0_keeps_its_fields_and_says_what_it_cannot_know() {
    let project = copy_of_the_project();
    fs::write(project.path().join(LEVEL), OLD_LEVEL).unwrap();
    assert_eq!(run(project.path(), &format!("check {LEVEL}")).errors, "");
    edit_scene(project.path(), PREFAB, add_sway);
    assert_eq!(in_horde(project.path()).0, 100.0);
    let ran = run(project.path(), "playtest horde --seconds 1");
    assert!(ran.status == 0 && ran.errors.contains("lacks its prefab's Sway"), "{}", ran.errors);
}
