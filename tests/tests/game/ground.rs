//! What `check` says of ground that cannot be reached.

use everspawn::{Game, Set, Stage, check::faults, engine::load_scene, prelude::*, world::Route};

/// Each fault of a level that has been changed, after the name of its node.
fn found(level: &str, change: impl FnOnce(&mut Set)) -> Vec<String> {
    let (mut stage, path) = (Stage::empty(), format!("data/levels/{level}.rgs"));
    let scene = stage.headless.call(|_, ctx| load_scene(path.as_ref(), ctx)).unwrap();
    let mut set = Set { scene, assets: stage.assets().clone() };
    change(&mut set);
    set.scene.graph.update_hierarchical_data();
    let name = |node| set.scene.graph.try_get_node(node).map_or("", |it| it.name());
    let all = faults(&set.scene, path.as_ref(), &set.assets, &Game::default().extensions);
    all.iter().map(|it| format!("{}: {}", name(it.node), it.problem)).collect()
}

#[track_caller]
fn names(found: &[String], node: &str, words: &str) {
    assert!(found.iter().any(|it| it.starts_with(node) && it.contains(words)), "{found:#?}");
}

fn yard(set: &mut Set, x: f32, y: f32, half: f32, gap: f32) {
    let long = 2.0 * half;
    [-half, half].into_iter().for_each(|side| _ = set.wall(x, y + side, long, 0.2));
    set.wall(x - half, y, 0.2, long);
    set.wall(x + half, y + gap / 2.0, 0.2, long - gap);
}

#[test]
fn a_spawn_point_and_a_route_name_each_enemy_that_is_too_wide_to_leave() {
    let found = found("crossroads", |set| yard(set, -15.5, 6.0, 1.5, 1.2));
    names(&found, "Gate 1", "Ogre cannot get from here");
    names(&found, "West 2", "Ogre cannot get to this point of its route from West 1");
    assert!(found.iter().all(|it| it.contains("Ogre")), "{found:#?}");
}

#[test]
fn a_ring_that_reaches_no_one_is_named() {
    names(
        &found("horde", |set| yard(set, 0.0, 0.0, 3.0, 0.0)),
        "Spawner",
        "Slime cannot get to the player from any point of its ring",
    );
}

#[test]
fn a_goal_behind_a_door_is_reachable_and_one_up_missing_stairs_is_not() {
    assert_eq!(found("crypt", |_| {}), [""; 0]);
    let found = found("crypt", |set| {
        let (stairs, _) = set.scene.graph.find_by_name_from_root("Stairs").unwrap();
        set.scene.graph.remove_node(stairs);
    });
    names(&found, "Staff", "the player cannot get here");
}

#[test]
fn followers_with_no_route_are_named() {
    let found = found("crypt", |set| {
        let (round, _) = set
            .scene
            .graph
            .find(set.scene.graph.get_root(), &mut |it| it.has_script::<Route>())
            .unwrap();
        set.scene.graph.remove_node(round);
    });
    names(&found, "", "the movement of Sentry is Follow, but the level has no Route");
}
