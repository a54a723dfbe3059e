//! Finds the mistakes in a level or prefab, each with the node that it is on.

use crate::{
    batch::Blueprint,
    combat::{Health, Weapon},
    enemy::Enemy,
    engine::{asset_name, missing_assets},
    files::Problem,
    inventory::Catalog,
    level::{GamePlayManager, Goal, Level, with_script},
    player::Player,
    pool::Pool,
    prelude::*,
    spawn::{Layout, Place, SpawnPoint, Spawner},
    world::Terrain,
};
use fyrox::asset::manager::ResourceManager;
use std::path::Path;

/// A problem, and the node to look at if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The node, or none.
    pub node: Handle<Node>,
    /// What is wrong. It names the node.
    pub problem: Problem,
}

struct Faults<'a> {
    graph: &'a Graph,
    found: Vec<Fault>,
}

impl Faults<'_> {
    fn add(&mut self, node: Handle<Node>, cause: impl std::fmt::Display) {
        let message = match self.graph.try_get_node(node) {
            Ok(node) => format!("node \"{}\": {cause}", node.name()),
            Err(_) => cause.to_string(),
        };
        self.found.push(Fault { node, problem: Problem::general(message) });
    }

    fn require<'a, T: 'a>(
        &mut self,
        node: Handle<Node>,
        field: &str,
        values: impl IntoIterator<Item = &'a Option<T>>,
    ) {
        if values.into_iter().any(Option::is_none) {
            self.add(node, format!("{field} is empty"));
        }
    }
}

/// Whether a scene file is meant as a whole level, and not as a prefab.
pub fn is_level(path: &Path, graph: &Graph) -> bool {
    let is_in = |folder: &str| path.ancestors().any(|above| above.ends_with(folder));
    is_in("data/levels")
        || (!is_in("data/prefabs") && !with_script::<GamePlayManager>(graph).is_empty())
}

/// Every fault of a scene whose assets have been waited for. `path` is its file, if it has one.
pub fn faults(scene: &Scene, path: &Path, assets: &ResourceManager) -> Vec<Fault> {
    let graph = &scene.graph;
    let mut faults = Faults { graph, found: Vec::new() };
    for (handle, node) in graph.pair_iter() {
        let missing = node.scripts().find_map(|script| missing_assets(script, assets));
        missing
            .or_else(|| missing_assets(&node.resource()?, assets))
            .into_iter()
            .for_each(|cause| faults.add(handle, cause));
        empty_fields(handle, node, &mut faults);
    }
    if is_level(path, graph) {
        Catalog::load(assets).err().into_iter().for_each(|cause| faults.add(Handle::NONE, cause));
        match Level::lacks(graph) {
            Some((node, lack)) => faults.add(node, lack),
            None => spawners_and_goal(assets, &mut faults),
        }
        batched_pools(assets, &mut faults);
    }
    faults.found
}

fn empty_fields(handle: Handle<Node>, node: &Node, faults: &mut Faults) {
    faults.require(
        handle,
        "the Pool's prefab",
        node.try_get_scripts::<Pool>().map(|pool| &*pool.prefab),
    );
    let volleys = node.try_get_scripts::<Weapon>().flat_map(|weapon| weapon.volleys.iter());
    faults.require(handle, "the bullet of a Weapon's volley", volleys.map(|volley| &volley.bullet));
    faults.require(
        handle,
        "one of Health's remains",
        node.try_get_scripts::<Health>().flat_map(|health| health.remains.iter()),
    );
    if node.has_script::<Enemy>() && !node.has_script::<Health>() {
        faults.add(handle, "an Enemy needs a Health script, or it can never be killed");
    }
    if node.has_script::<Enemy>()
        && node.try_get_script::<Health>().is_some_and(|health| *health.team == Team::Friend)
    {
        faults.add(handle, "an Enemy whose Health is on the team Friend cannot be shot");
    }
    if let Some(spawner) = node.try_get_script::<Spawner>() {
        faults.require(handle, "one of the Spawner's files", spawner.files.iter());
        let kinds = spawner
            .streams
            .iter()
            .flat_map(|stream| if stream.kinds.is_empty() { &[None][..] } else { &stream.kinds });
        faults.require(handle, "a prefab of the Spawner's streams", kinds);
        faults.require(handle, "a prefab of the Spawner's habitat", &spawner.habitat.kinds);
    }
}

fn batched_pools(assets: &ResourceManager, faults: &mut Faults) {
    let manager = with_script::<GamePlayManager>(faults.graph).pop().unwrap_or_default().1;
    for (handle, node) in faults.graph.pair_iter() {
        let batched = node.try_get_scripts::<Pool>().filter(|pool| *pool.batched);
        for prefab in batched.flat_map(|pool| &*pool.prefab) {
            let name = asset_name(&assets.resource_path(prefab).unwrap_or_default());
            if let Err(cause) = Blueprint::of(prefab, &name, *manager.plane, |_, _| {}) {
                faults.add(handle, cause);
            }
        }
    }
}

fn spawners_and_goal(assets: &ResourceManager, faults: &mut Faults) {
    let graph = faults.graph;
    let (Some((node, manager)), Some((player, _))) =
        (with_script::<GamePlayManager>(graph).pop(), with_script::<Player>(graph).pop())
    else {
        return;
    };
    let mut world =
        World::on(Terrain::of(graph, *manager.plane, manager.edge()), *manager.plane, 1);
    let spawners = with_script::<Spawner>(graph);
    for (node, spawner) in &spawners {
        let points = SpawnPoint::below(graph, *node).count();
        let [centre, start] =
            [*node, player].map(|node| world.plane.sense(graph[node].global_position()));
        let troubles = [
            spawner.read_files(points, None, assets).err(),
            spawner.habitat.vet(centre, Some(start), &mut world).err(),
        ];
        troubles.into_iter().flatten().for_each(|cause| faults.add(*node, cause));
        if points == 0 && !spawner.streams.is_empty() && *spawner.place == Place::Points {
            faults.add(*node, "its streams have no SpawnPoint below it to appear at");
        }
    }

    let any = |test: &dyn Fn(&Spawner) -> bool| spawners.iter().any(|(_, spawner)| test(spawner));
    let has_residents = |spawner: &Spawner| !spawner.habitat.kinds.is_empty();
    let never_ends = any(&|spawner| {
        has_residents(spawner) || spawner.streams.iter().any(|stream| stream.end <= 0.0)
    });
    let has_enemies = never_ends
        || any(&|spawner| !spawner.files.is_empty() || !spawner.streams.is_empty())
        || !with_script::<Enemy>(graph).is_empty();
    let has_areas = any(&|spawner| {
        has_residents(spawner) && matches!(spawner.habitat.layout, Layout::Areas { count: 1.., .. })
    });
    let lack = match *manager.goal {
        Goal::Clear | Goal::Hunt { kills: 1.. } if !has_enemies => {
            "its goal needs enemies, and nothing spawns any"
        }
        Goal::Clear if never_ends => "its goal is to clear the level, but a Spawner never runs out",
        Goal::ClearAreas if !has_areas => "its goal needs a Spawner whose habitat has areas",
        Goal::Survive { seconds: ..=0.0 } | Goal::Hunt { kills: 0 } => {
            "its goal is met before it starts"
        }
        _ => return,
    };
    faults.add(node, format!("{lack}; for a level with no goal, choose Endless"));
}
