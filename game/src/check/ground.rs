//! Names what cannot be reached in a level, and what is meant to be a wall and is not.

use super::{faults::Faults, level::deeds};
use crate::{
    actor::Plane,
    combat::Health,
    enemy::{Enemy, Movement},
    engine::{asset_name, with_script},
    inventory::{Inventory, Pickup},
    level::GamePlayManager,
    player::{Player, Roam},
    prelude::*,
    reaction::actions::SwitchNode,
    spawn::{Place, SpawnPoint, Spawner, ring, walker_in, walker_of},
    world::{
        EndlessGround, Route, Routes, SafeZone, Solid, Terrain, Walker, Waypoint, Zone, is_solid,
    },
};
use fyrox::scene::{collider::Collider, dim2};

/// A level's ground as it starts, and then with its doors open.
struct Survey<'a> {
    terrains: Vec<&'a Terrain>,
    plane: Plane,
    graph: &'a Graph,
}

impl Survey<'_> {
    fn at(&self, node: Handle<Node>) -> Vec3 {
        self.plane.sense(self.graph[node].global_position())
    }

    fn joins(&self, walker: Walker, from: Vec3, to: Vec3) -> bool {
        self.terrains.iter().any(|it| it.region(walker, to).holds(from))
    }
}

pub(super) fn check(manager: &GamePlayManager, terrain: &Terrain, faults: &mut Faults) {
    let (graph, plane) = (faults.graph, *manager.plane);
    not_walls(plane, faults);
    routes(faults);
    let Some((player, settings)) = with_script::<Player>(graph).pop() else { return };
    let manager_node =
        with_script::<GamePlayManager>(graph).pop().map(|(node, _)| node).unwrap_or_default();
    if terrain.detail() > manager.ground.detail.max(0.03) {
        faults.warn(
            manager_node,
            format!(
                "the level is so large that its walls are measured only to {} m",
                terrain.detail()
            ),
        );
    }
    let opened = with_doors_open(terrain, graph);
    let survey = Survey { terrains: [terrain].into_iter().chain(&opened).collect(), plane, graph };
    let walker = Walker::of(graph[player].try_get_script::<Health>().map_or(0.5, |it| *it.radius));
    let start = survey.at(player);
    if plane == Plane::Ground && manager.ground.flat_floor && start.y < -0.1 {
        faults.warn(
            player,
            "the Player starts below the flat floor; untick that in the GamePlayManager's ground",
        );
    } else if plane == Plane::Ground
        && terrain.first_along(start + Vec3::y(), -Vec3::y(), 1000.0).is_none()
    {
        return faults.add(
            player,
            "the Player has nothing to stand on: make the floor Solid, or tick the flat floor",
        );
    }

    let goal = graph.try_get_node(*manager.protects).map_or(start, |it| survey.at(it.handle()));
    let walkers = enemies(&survey, start, goal, faults);
    let all = Routes::read(graph, plane);
    for point in all.forwards() {
        for next in point.next.iter().filter_map(|&place| all.get(place)) {
            if let Some((name, _)) =
                walkers.iter().find(|(_, it)| !survey.joins(*it, point.position, next.position))
            {
                faults.warn(
                    next.node,
                    format!(
                        "{name} cannot get to this point of its route from {}",
                        graph[point.node].name()
                    ),
                );
            }
        }
    }
    for node in graph.linear_iter().filter(|_| !matches!(*settings.roam, Roam::Rail { .. })) {
        let is_goal = node.has_script::<SafeZone>()
            || node.has_script::<Pickup>()
            || node.has_script::<Inventory>();
        let is_goal = is_goal
            || node.try_get_script::<Zone>().is_some_and(|it| *it.notices == Default::default());
        let here = survey.at(node.handle());
        let near = [[0.0, 0.0], [1.2, 0.0], [-1.2, 0.0], [0.0, 1.2], [0.0, -1.2]]
            .map(|it| here + plane.lift(it.into()));
        if is_goal && !near.iter().any(|&it| survey.joins(walker, start, it)) {
            faults.warn(node.handle(), "the player cannot get here");
        }
    }
}

/// The ground without what a reaction switches or a hit breaks, and then with the former. A door
/// opens a way by going, and a bridge by coming.
fn with_doors_open(terrain: &Terrain, graph: &Graph) -> Vec<Terrain> {
    let switches: Vec<&SwitchNode> =
        graph.linear_iter().flat_map(deeds).filter_map(|it| it.action.get()).collect();
    let above = |node: &Node| {
        std::iter::successors(graph.try_get_node(node.handle()).ok(), |it| {
            graph.try_get_node(it.parent()).ok()
        })
    };
    let is_switched =
        |node: &Node, on: bool| switches.iter().any(|it| it.node == node.handle() && it.on == on);
    let may_go = |node: &Node| is_switched(node, false) || node.has_script::<Health>();
    let solids = || graph.linear_iter().filter(|it| is_solid(it, terrain.settings().plane, graph));
    let changes = |test: &dyn Fn(&Node) -> bool| solids().any(|it| above(it).any(test));
    let bake = |keeps_bridges: bool| {
        let is_there = |it: &Node| {
            let comes = is_switched(it, true);
            (it.is_enabled() || comes) && (!may_go(it) || (comes && keeps_bridges))
        };
        Terrain::of_nodes(graph, terrain.settings().clone(), |node| above(node).all(is_there))
    };
    let opens = changes(&|it| may_go(it) || is_switched(it, true)).then(|| bake(false));
    opens
        .into_iter()
        .chain(changes(&|it| may_go(it) && is_switched(it, true)).then(|| bake(true)))
        .collect()
}

/// Checks where enemies appear, and returns those that follow routes.
fn enemies(
    survey: &Survey,
    player: Vec3,
    goal: Vec3,
    faults: &mut Faults,
) -> Vec<(String, Walker)> {
    let (graph, assets, mut followers) = (faults.graph, faults.assets, Vec::new());
    let follows = |node: &Node| {
        node.try_get_script::<Enemy>()
            .is_some_and(|it| matches!(*it.movement, Movement::Follow { .. }))
    };
    // These keep to their lanes, and need reach no one.
    let is_aimless = |node: &Node| {
        node.try_get_script::<Enemy>().is_some_and(|it| {
            *it.speed == 0.0 || matches!(*it.movement, Movement::Straight | Movement::Hover { .. })
        })
    };
    for (handle, node) in graph.pair_iter() {
        followers
            .extend(walker_in(node).filter(|_| follows(node)).map(|it| (node.name_owned(), it)));
        for spawner in node.try_get_scripts::<Spawner>() {
            let (rows, _) = spawner.read_files(usize::MAX, None, assets).unwrap_or_default();
            for prefab in spawner.kinds(&rows) {
                let Some(walker) = walker_of(&prefab) else { continue };
                let name = asset_name(&assets.resource_path(&prefab).unwrap_or_default());
                if walker.radius > survey.terrains[0].widest_radius()
                    && survey.terrains[0].has_walls()
                {
                    faults.warn(handle, format!("{name} is too wide for the detail of the level's ground, and will overlap walls"));
                }
                let is_streamed = spawner
                    .streams
                    .iter()
                    .flat_map(|it| &it.kinds)
                    .flatten()
                    .any(|it| *it == prefab);
                if let (Place::Ring { radius }, true) = (*spawner.place, is_streamed) {
                    let has_a_point = |terrain: &&Terrain| {
                        let region = terrain.region(walker, player);
                        ring(0.0, survey.plane)
                            .any(|outwards| region.floor_at(player + outwards * radius).is_some())
                    };
                    if !survey.terrains.iter().any(has_a_point) {
                        faults.warn(handle, format!("{name} cannot get to the player from any point of its ring, so none appears"));
                    }
                }
                if super::faults::prefab_has(&prefab, follows) {
                    followers.push((name.clone(), walker));
                }
                for (point, _) in SpawnPoint::below(graph, handle)
                    .filter(|_| !super::faults::prefab_has(&prefab, is_aimless))
                {
                    if !survey.joins(walker, survey.at(point.handle()), goal) {
                        faults.warn(
                            point.handle(),
                            format!("{name} cannot get from here to what the player protects"),
                        );
                    }
                }
            }
        }
    }
    if let Some((name, _)) =
        followers.first().filter(|_| !graph.linear_iter().any(|it| it.has_script::<Route>()))
    {
        faults.warn(
            Handle::NONE,
            format!("the movement of {name} is Follow, but the level has no Route"),
        );
    }
    followers
}

fn routes(faults: &mut Faults) {
    let graph = faults.graph;
    let is_a_point =
        |node: &Node| graph.try_get_node(node.parent()).is_ok_and(|it| it.has_script::<Route>());
    for (handle, node) in graph.pair_iter() {
        let faults = &mut faults.at(handle);
        faults.warn_if(
            node.has_script::<Route>() && node.children().is_empty(),
            "the Route has no points: add nodes just below it",
        );
        if let Some(waypoint) = node.try_get_script::<Waypoint>() {
            faults.error_if(!is_a_point(node), "a Waypoint must be just below a Route");
            let is_lost = |next: &Handle<Node>| !graph.try_get_node(*next).is_ok_and(is_a_point);
            faults.error_if(
                waypoint.next.iter().any(is_lost),
                "the Waypoint leads to a node that is not a point of a Route",
            );
        }
    }
}

fn not_walls(plane: Plane, faults: &mut Faults) {
    let graph = faults.graph;
    for (handle, node) in graph.pair_iter() {
        let faults = &mut faults.at(handle);
        let has_a_body = graph.try_get_node(node.parent()).is_ok_and(|it| {
            it.cast::<fyrox::scene::rigidbody::RigidBody>().is_some()
                || it.cast::<dim2::rigidbody::RigidBody>().is_some()
        });
        let (is_flat, is_upright) =
            (node.cast::<dim2::collider::Collider>().is_some(), node.cast::<Collider>().is_some());
        faults.warn_if(
            (is_flat || is_upright) && !has_a_body,
            "the collider is no wall: it must be just below a static rigid body",
        );
        faults.warn_if(
            is_flat && plane == Plane::Ground,
            "the collider is no wall: it is 2D, and the level is 3D",
        );
        faults.warn_if(
            is_upright && plane == Plane::Screen,
            "the collider is no wall: it is 3D, and the level is 2D",
        );
        let is_endless =
            |node| graph.find_up(node, &mut |it| it.has_script::<EndlessGround>()).is_some();
        faults.error_if(
            is_solid(node, plane, graph) && is_endless(handle),
            "nothing below an EndlessGround can be solid: it moves with the window",
        );
        let walks = node.has_script::<Player>()
            || node.try_get_script::<Enemy>().is_some_and(|it| *it.speed != 0.0);
        faults.error_if(
            walks && node.has_script::<Solid>(),
            "what walks cannot be Solid: it would be in its own way",
        );
    }
}
