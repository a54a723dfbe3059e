//! Makes a running level of a loaded scene.

use super::{GamePlayManager, Level, Pooling, ScriptKind};
use crate::{
    actor::Phase,
    combat::{Fence, Health},
    inventory::{Catalog, Container, Inventory},
    player::{CameraRig, Frame, Growth, Player, Skill, Track},
    pool::Pools,
    prelude::*,
    save::Profile,
    spawn::{SpawnPoint, Spawner},
    world::{EndlessGround, Terrain},
};
use fyrox::asset::manager::ResourceManager;
use std::path::{Path, PathBuf};

/// How a level is to be played.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// What all random numbers derive from.
    pub seed: u64,
    /// A wave or stage file to play in place of the level's own.
    pub waves: Option<PathBuf>,
    /// A bot to play in place of a person.
    pub bot: Option<Skill>,
    /// What the player owns.
    pub profile: Profile,
    /// Which pools are batched.
    pub pooling: Pooling,
}

/// Every node, as the editor lists them. Fyrox's own walk takes children last to first.
fn in_tree_order(graph: &Graph) -> Vec<Handle<Node>> {
    let (mut found, mut waiting) = (Vec::new(), vec![graph.get_root()]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        waiting.extend(graph[node].children().iter().rev());
    }
    found
}

/// The enabled nodes with a script.
pub fn with_script<T: ScriptTrait + Clone>(graph: &Graph) -> Vec<(Handle<Node>, T)> {
    let nodes = in_tree_order(graph)
        .into_iter()
        .map(|node| (node, &graph[node]))
        .filter(|(_, node)| node.is_globally_enabled());
    nodes.filter_map(|(handle, node)| Some((handle, node.try_get_script::<T>()?.clone()))).collect()
}

fn first_with<T: ScriptTrait + Clone + Default>(graph: &Graph) -> (Handle<Node>, T) {
    with_script(graph).into_iter().next().unwrap_or_default()
}

impl Level {
    /// Starts a level in a scene whose assets are loaded. It need have no script at all.
    pub fn start(
        name: &str,
        scene: &mut Scene,
        setup: &Setup,
        kinds: Vec<ScriptKind>,
        assets: &ResourceManager,
    ) -> Result<Self, String> {
        scene.graph.update_hierarchical_data();
        let (last_wave, warnings) =
            schedule_spawners(&mut scene.graph, setup.waves.as_deref(), assets)?;
        let (manager_node, manager) = first_with::<GamePlayManager>(&scene.graph);
        let (player_node, controls) = first_with::<Player>(&scene.graph);
        let tracks = with_script(&scene.graph).into_iter().map(Track::of);
        let mut world = World {
            seed: setup.seed,
            plane: *manager.plane,
            field: manager.edge(),
            growth: Growth::new(tracks.collect(), &controls),
            pickup: (*manager.pickup).clone().map(ModelResource::into_untyped),
            ..World::default()
        };
        if manager_node.is_some() && *manager.ready > 0.0 {
            world.phase = Phase::Ready;
        }
        world.terrain = Terrain::of(&scene.graph, world.plane, world.field);
        settle_habitats(&mut scene.graph, player_node, &mut world)?;
        world.tally.last_wave = last_wave;
        world.storage.catalog = Catalog::load(assets)?;
        world.storage.containers = containers(name, player_node, scene);
        setup.profile.unpack(name, &mut world.storage);
        world.growth.endow(&world.storage);

        let (camera, rig) = first_with::<CameraRig>(&scene.graph);
        let placed = in_tree_order(&scene.graph);
        let mut level = Self {
            name: name.into(),
            world,
            pools: Pools::empty(assets),
            manager,
            controls,
            rig,
            frame: Default::default(),
            cues: Vec::new(),
            warnings,
            kinds,
            pooling: setup.pooling,
            batches: Default::default(),
            spots: Vec::new(),
            effects: Vec::new(),
            events: Vec::new(),
            strays: Vec::new(),
            running: Handle::NONE,
            next_serial: 0,
            enemy_pools: Default::default(),
            player: ActorId::default(),
            ward: ActorId::default(),
            camera,
            grounds: with_script::<EndlessGround>(&scene.graph)
                .into_iter()
                .map(|(node, _)| node)
                .collect(),
            profile: setup.profile.clone(),
            waves: setup.waves.clone(),
            last_harm: None,
            icons: Default::default(),
        };
        level.set_up_pools(scene);
        // The manager comes first, so that nothing of a tick happens after the level has ended.
        for node in [manager_node].into_iter().chain(placed) {
            if let Some(actor) = level.enrol(node, &scene.graph) {
                level.show_cargo(actor, &mut scene.graph);
            }
        }
        level.player = level.pools.id_of(player_node).unwrap_or_default();
        level.ward = level.pools.id_of(*level.manager.protects).unwrap_or(level.player);
        level.sense_player();
        if let Ok(camera) = scene.graph.try_get_node(camera) {
            level.frame.gaze =
                level.rig.turned(Frame::gaze_along(camera.look_vector()), Vec2::zeros());
        }
        Ok(level)
    }

    /// What keeps a scene from being a whole level, and the node at fault if there is one.
    pub fn lacks(graph: &Graph) -> Option<(Handle<Node>, &'static str)> {
        let (managers, players) =
            (with_script::<GamePlayManager>(graph), with_script::<Player>(graph));
        match (&managers[..], &players[..]) {
            ([], _) => Some((Handle::NONE, "the level has no node with a GamePlayManager script")),
            (_, []) => Some((Handle::NONE, "the level has no node with a Player script")),
            ([_, (node, _), ..], _) => Some((*node, "the level has a second GamePlayManager")),
            (_, [_, (node, _), ..]) => Some((*node, "the level has a second Player")),
            ([(node, manager)], _) => {
                let fences = with_script::<Fence>(graph)
                    .into_iter()
                    .map(|(node, fence)| (node, *fence.protects));
                let is_sound = |ward: Handle<Node>| {
                    ward.is_none()
                        || graph.try_get_node(ward).is_ok_and(|ward| ward.has_script::<Health>())
                };
                let (node, _) = fences
                    .chain([(*node, *manager.protects)])
                    .find(|(_, ward)| !is_sound(*ward))?;
                Some((
                    node,
                    "the node that a Fence or the GamePlayManager protects is gone, or has no Health script",
                ))
            }
        }
    }

    /// The Spawner that a file from outside replaces the files of: the first that has any.
    pub fn main_spawner(graph: &Graph) -> Option<(Handle<Node>, Spawner)> {
        with_script::<Spawner>(graph)
            .into_iter()
            .min_by_key(|(_, spawner)| spawner.files.is_empty())
    }
}

/// Reads each Spawner's files into it. Returns the number of the last wave, and any warnings.
pub(super) fn schedule_spawners(
    graph: &mut Graph,
    replacement: Option<&Path>,
    assets: &ResourceManager,
) -> Result<(u32, Vec<String>), String> {
    let main = Level::main_spawner(graph).map(|(node, _)| node);
    if let (Some(path), None) = (replacement, main) {
        return Err(format!("{}: the level has no Spawner to play it", path.display()));
    }
    let (mut last_wave, mut warnings) = (0, Vec::new());
    for (node, spawner) in with_script::<Spawner>(graph) {
        let (rows, odd) = spawner.read_files(
            SpawnPoint::below(graph, node).count(),
            replacement.filter(|_| Some(node) == main),
            assets,
        )?;
        warnings.extend(odd);
        last_wave = rows.iter().filter_map(|row| row.wave).fold(last_wave, u32::max);
        if let Some(spawner) = graph[node].try_get_script_mut::<Spawner>() {
            spawner.state.rows = rows.into();
        }
    }
    Ok((last_wave, warnings))
}

fn settle_habitats(
    graph: &mut Graph,
    player: Handle<Node>,
    world: &mut World,
) -> Result<(), String> {
    let player =
        graph.try_get_node(player).ok().map(|player| world.plane.sense(player.global_position()));
    for (node, _) in with_script::<Spawner>(graph) {
        let (name, centre) =
            (graph[node].name_owned(), world.plane.sense(graph[node].global_position()));
        if let Some(spawner) = graph[node].try_get_script_mut::<Spawner>() {
            let settled = spawner.habitat.settle(centre, player, world);
            spawner.state.residents =
                settled.map_err(|cause| format!("the Spawner \"{name}\": {cause}"))?;
        }
    }
    Ok(())
}

fn containers(level: &str, player: Handle<Node>, scene: &mut Scene) -> Vec<Container> {
    let mut containers = Vec::<Container>::new();
    for (node, inventory) in with_script::<Inventory>(&scene.graph) {
        let is_players = node == player || scene.graph[node].parent() == player;
        let chest = format!("{level}/{}", scene.graph[node].name().trim());
        let numbered = (2..).map(|number| format!("{chest} #{number}"));
        let mut keys = is_players
            .then(|| Container::BAG.to_owned())
            .into_iter()
            .chain([chest.clone()])
            .chain(numbered);
        let key =
            keys.find(|key| containers.iter().all(|other| other.key != *key)).unwrap_or_default();
        containers.push(inventory.unfold(node, &key, containers.len(), scene));
    }
    containers
}
