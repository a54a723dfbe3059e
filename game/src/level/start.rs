//! Makes a running level of a loaded scene.

use super::{GamePlayManager, Level, Pooling, ScriptKind};
use crate::{
    actor::Phase,
    combat::{Fence, Health},
    inventory::Catalog,
    player::{Frame, Player, Skill},
    pool::Pools,
    prelude::*,
    save::Profile,
    spawn::Spawner,
};
use fyrox::asset::manager::ResourceManager;
use std::path::PathBuf;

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
pub(super) fn in_tree_order(graph: &Graph) -> Vec<Handle<Node>> {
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
        let main = Self::main_spawner(&scene.graph).map(|(node, _)| node);
        if let (Some(path), None) = (&setup.waves, main) {
            return Err(format!("{}: the level has no Spawner to play it", path.display()));
        }
        let mut level = Self::empty(name, setup, kinds, assets);
        level.waves = main.zip(setup.waves.clone());
        level.read_settings(&scene.graph);
        if level.manager_node.is_some() && *level.manager.ready > 0.0 {
            level.world.phase = Phase::Ready;
        }
        for (node, _) in with_script::<Spawner>(&scene.graph) {
            level.ready_spawners(node, &mut scene.graph)?;
        }
        level.world.storage.catalog = Catalog::load(assets)?;
        level.make_containers(&setup.profile, scene);
        level.world.growth.endow(&level.world.storage);

        let placed = in_tree_order(&scene.graph);
        level.set_up_pools(scene);
        // The manager comes first, so that nothing of a tick happens after the level has ended.
        for node in [level.manager_node].into_iter().chain(placed) {
            level.enrol(node, &mut scene.graph);
        }
        level.find_player();
        if let Ok(camera) = scene.graph.try_get_node(level.camera) {
            level.frame.gaze =
                level.rig.turned(Frame::gaze_along(camera.look_vector()), Vec2::zeros());
        }
        Ok(level)
    }

    fn empty(name: &str, setup: &Setup, kinds: Vec<ScriptKind>, assets: &ResourceManager) -> Self {
        Self {
            name: name.into(),
            world: World { seed: setup.seed, ..World::default() },
            pools: Pools::empty(assets),
            manager: Default::default(),
            controls: Default::default(),
            rig: Default::default(),
            frame: Default::default(),
            cues: Vec::new(),
            warnings: Vec::new(),
            errors: Vec::new(),
            kinds: kinds.into_iter().collect(),
            assets: assets.clone(),
            pooling: setup.pooling,
            batches: Default::default(),
            baselines: Default::default(),
            schedules: Default::default(),
            spots: Vec::new(),
            effects: Vec::new(),
            events: Vec::new(),
            strays: Vec::new(),
            has_new_settings: false,
            running: Handle::NONE,
            next_serial: 0,
            enemy_pools: Default::default(),
            player: ActorId::default(),
            ward: ActorId::default(),
            manager_node: Handle::NONE,
            player_node: Handle::NONE,
            camera: Handle::NONE,
            grounds: Vec::new(),
            made_slots: Vec::new(),
            dropped: Vec::new(),
            profile: setup.profile.clone(),
            waves: None,
            last_harm: None,
            icons: Default::default(),
        }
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
}
