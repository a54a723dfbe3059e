//! Enemies that follow a route, or patrol one.

use super::with;
use crate::{has_arrived, put, teleport, walker, within};
use everspawn::{
    Set, Stage,
    enemy::Movement,
    player::Player,
    prelude::*,
    world::{Ending, Route, Waypoint},
};

/// Adds a route, and gives its points. Each has a Waypoint that changes nothing.
fn route<const N: usize>(
    set: &mut Set,
    ending: Ending,
    points: [[f32; 2]; N],
) -> [Handle<Node>; N] {
    let mut script = Route::default();
    (*script.ending, *script.width) = (ending, 0.2);
    let route = set.add("Route", script);
    points.map(|[x, y]| {
        let point = set.add("Point", Waypoint::default());
        set.scene.graph.link_nodes(point, route);
        set.scene.graph[point].set_position_xyz(-x, y, 0.0);
        point
    })
}

fn waypoint(set: &mut Set, node: Handle<Node>) -> &mut Waypoint {
    set.scene.graph[node].try_get_script_mut().unwrap()
}

fn follower(stage: &mut Stage, sight: f32, x: f32, y: f32) -> ActorId {
    let prefab = walker(stage, 0.4, 6.0, |it| {
        (*it.movement, *it.give_way) = (Movement::Follow { sight }, 0.0)
    });
    put(stage, &prefab, x, y)
}

fn visit(stage: &mut Stage, enemy: ActorId, points: &[[f32; 2]]) {
    for &point in points {
        within(4.0, stage, |stage| (stage.position(enemy) - Vec2::from(point)).norm() <= 0.25);
    }
}

const SQUARE: [[f32; 2]; 3] = [[10.0, 0.0], [10.0, 10.0], [20.0, 10.0]];

#[test]
fn it_goes_from_point_to_point_round_walls_and_then_does_as_the_ending_says() {
    let [first, second, last] = SQUARE;
    for (ending, then) in [
        (Ending::GoOn, vec![]),
        (Ending::Loop, vec![first, second]),
        (Ending::TurnBack, vec![second, first, second, last]),
    ] {
        let mut stage = with(|set| {
            set.add("Player", Player::default());
            set.wall(10.0, 5.0, 4.0, 1.0);
            route(set, ending, SQUARE);
        });
        let enemy = follower(&mut stage, 0.0, 8.0, -2.0);
        visit(&mut stage, enemy, &[&SQUARE[..], &then].concat());
        if ending == Ending::GoOn {
            within(5.0, &mut stage, has_arrived(enemy));
        }
    }
}

#[test]
fn a_fork_shares_a_crowd_by_how_often_each_branch_is_named() {
    let mut stage = with(|set| {
        let [fork] = route(set, Ending::GoOn, [[10.0, 0.0]]);
        let [[up], [down]] = [8.0, -8.0].map(|y| route(set, Ending::GoOn, [[10.0, y]]));
        *waypoint(set, fork).next = vec![up, up, up, down];
    });
    let crowd: Vec<_> = (0..200).map(|_| follower(&mut stage, 0.0, 9.0, 0.0)).collect();
    stage.run(1.0);
    let count = |sign: f32| crowd.iter().filter(|&&it| sign * stage.position(it).y > 3.0).count();
    assert!((130..170).contains(&count(1.0)) && count(1.0) + count(-1.0) == 200, "{}", count(1.0));
}

#[test]
fn a_guard_halts_at_a_waypoint_and_leaves_its_round_only_for_a_player_that_it_sees() {
    let mut stage = with(|set| {
        set.add("Player", Player::default());
        set.wall(8.0, 0.0, 0.5, 30.0);
        let [_, halt, _] = route(set, Ending::Loop, SQUARE);
        *waypoint(set, halt).wait = 1.0;
    });
    teleport(&mut stage, 7.0, 5.0);
    let guard = follower(&mut stage, 4.0, 10.0, -1.0);
    visit(&mut stage, guard, &SQUARE[..2]);
    assert!(within(2.0, &mut stage, |stage| stage.position(guard).x > 10.5) > 1.0);

    teleport(&mut stage, 15.0, 13.0);
    within(2.0, &mut stage, has_arrived(guard));
    teleport(&mut stage, 0.0, 0.0);
    visit(&mut stage, guard, &[SQUARE[2], SQUARE[0]]);
}

#[test]
fn a_point_that_has_been_built_over_is_passed() {
    let mut stage = with(|set| {
        set.wall(10.0, 10.0, 4.0, 4.0);
        route(set, Ending::Loop, SQUARE);
    });
    let enemy = follower(&mut stage, 0.0, 10.0, -1.0);
    within(8.0, &mut stage, |stage| stage.position(enemy).x > 19.0);
}

#[test]
fn a_slow_guard_stands_quite_still_at_a_wide_waypoint() {
    let mut stage = with(|set| {
        set.wall(0.0, 9.0, 1.0, 1.0);
        let [halt, _] = route(set, Ending::GoOn, [[3.0, 1.0], [3.0, 30.0]]);
        (*waypoint(set, halt).wait, *set.script::<Route>().width) = (3.0, 1.5);
    });
    let prefab = walker(&stage, 0.4, 1.0, |it| *it.movement = Movement::Follow { sight: 0.0 });
    let guard = put(&mut stage, &prefab, 0.5, 1.0);
    stage.run(3.5);
    crate::assert_near(stage.position(guard).x, 1.5, 0.15);
}

#[test]
fn a_branch_is_taken_only_while_it_is_switched_on() {
    let mut branch = Handle::NONE;
    let mut stage = with(|set| {
        let [up] = route(set, Ending::GoOn, [[10.0, 8.0]]);
        let [fork, down] = route(set, Ending::GoOn, [[10.0, 0.0], [10.0, -8.0]]);
        (*waypoint(set, fork).next, branch) = (vec![up, down], set.scene.graph[up].parent());
        set.scene.graph[branch].set_enabled(false);
    });
    let mut sent_down = Vec::new();
    for (is_on, ups) in [(false, 0..1), (true, 5..26), (false, 0..1)] {
        crate::switch(&mut stage, branch, is_on);
        stage.run(0.05);
        let crowd: Vec<_> = (0..30).map(|_| follower(&mut stage, 0.0, 9.0, 0.0)).collect();
        stage.run(0.5);
        assert!(ups.contains(&crowd.iter().filter(|&&it| stage.position(it).y > 0.0).count()));
        sent_down.extend(crowd.into_iter().filter(|&it| stage.position(it).y < 0.0));
    }
    assert!(sent_down.iter().all(|&it| stage.position(it).y < -1.0));
}
