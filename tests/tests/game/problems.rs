//! A copy of the project is broken in one way, and `check` must name it.

use crate::run;
use everspawn::{
    Set,
    level::{GamePlayManager, Goal},
    pool::Pool,
    prelude::*,
    spawn::Spawner,
};
use std::{fs, path::Path};
use tests::{copy_of_the_project, edit_scene, replace_in};

#[track_caller]
fn is_named(words: &[&str], damage: impl FnOnce(&Path)) {
    let project = copy_of_the_project();
    damage(project.path());
    let ran = run(project.path(), "check");
    let names_it = |line: &str| words.iter().all(|word| line.contains(word));
    assert!(ran.status == 1 && ran.errors.lines().any(names_it), "{}", ran.errors);
}

#[track_caller]
fn in_level(level: &str, cause: &str, damage: impl FnOnce(&mut Set)) {
    let file = format!("{level}.rgs");
    is_named(&[&file, cause], |project| {
        edit_scene(project, &format!("data/levels/{file}"), damage)
    });
}

fn remove(set: &mut Set, name: &str) {
    let (node, _) = set.scene.graph.find_by_name_from_root(name).unwrap();
    set.scene.graph.remove_node(node);
}

#[test]
fn a_level_that_lacks_its_manager_its_player_or_what_it_protects() {
    in_level("farm", "no node with a GamePlayManager", |set| remove(set, "GamePlayManager"));
    in_level("horde", "no node with a Player", |set| remove(set, "Hero"));
    in_level("farm", "protects is gone", |set| remove(set, "Farm"));
}

#[test]
fn an_empty_or_missing_prefab() {
    in_level("farm", "\"Rat pool\": the Pool's prefab is empty", |set| {
        *set.script::<Pool>().prefab = None
    });
    is_named(&["Raccoon.rgs", "Turnip.rgs is missing"], |project| {
        fs::remove_file(project.join("data/prefabs/Turnip.rgs")).unwrap()
    });
}

#[test]
fn a_batched_pool_whose_prefab_needs_nodes() {
    in_level("farm", "DamageNumber cannot be batched", |set| {
        let prefab = Some(set.prefab("DamageNumber"));
        let pool = set.script::<Pool>();
        (*pool.prefab, *pool.batched) = (prefab, true);
    });
}

#[test]
fn a_damaged_picture_behind_a_material() {
    is_named(&["Rat.rgs", "atlas.png cannot be loaded"], |project| {
        fs::write(project.join("data/art/atlas.png"), "no picture").unwrap()
    });
}

#[test]
fn a_wave_that_names_an_unknown_prefab() {
    is_named(&["farm.xml, line", "\"Bore\""], |project| {
        replace_in(&project.join("data/waves/farm.xml"), "Boar", "Bore")
    });
}

#[test]
fn a_script_that_failed_to_load() {
    let (enemy, unknown) =
        (everspawn::enemy::Enemy::type_uuid().to_string(), Uuid::from_u128(7).to_string());
    is_named(&["Rat.rgs", "a script failed to load", &unknown], |project| {
        replace_in(&project.join("data/prefabs/Rat.rgs"), &enemy, &unknown)
    });
}

#[test]
fn an_item_id_used_twice() {
    is_named(&[".item", "the id \"HP\" too"], |project| {
        replace_in(&project.join("data/items/MP.item"), "\"MP\"", "\"HP\"")
    });
}

#[test]
fn a_spawn_box_with_no_walkable_ground() {
    in_level("city", "\"Spawner\": its box has no ground", |set| {
        set.script::<Spawner>().habitat.half_size = Vec2::repeat(2.0);
        set.place("Tower", 0.0, 12.0);
    });
}

#[test]
fn a_goal_that_needs_what_the_level_lacks_unless_it_is_endless() {
    in_level("farm", "nothing spawns any", |set| remove(set, "Spawner"));
    in_level("horde", "never runs out", |set| *set.script::<GamePlayManager>().goal = Goal::Clear);
    in_level("city", "habitat has areas", |set| {
        *set.script::<GamePlayManager>().goal = Goal::ClearAreas
    });

    let project = copy_of_the_project();
    edit_scene(project.path(), "data/levels/farm.rgs", |set| {
        remove(set, "Spawner");
        *set.script::<GamePlayManager>().goal = Goal::Endless;
    });
    assert_eq!(run(project.path(), "check").status, 0);
}

#[test]
fn the_report_is_one_page_on_which_names_stay_text() {
    let project = copy_of_the_project();
    for extension in ["rgs", "rgs.meta"] {
        let [old, new] = ["Stone", "a&b;"]
            .map(|name| project.path().join(format!("data/prefabs/{name}.{extension}")));
        fs::rename(old, new).unwrap();
    }
    assert_eq!(
        run(project.path(), "playtest farm --bot idle --runs 3 --report out.html").status,
        0
    );
    let page = fs::read_to_string(project.path().join("out.html")).unwrap();
    assert_eq!(page.matches("<svg").count(), 5);
    for part in [
        "<b>0%</b> of 3 runs",
        "<td>Rat</td><td>3</td>",
        "<td>a&amp;b;</td><td>20</td><td>0</td><td>0</td>",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("src=") && !page.contains("href="));
    assert_eq!(run(project.path(), "playtest farm --report nowhere/out.html").status, 1);
}
