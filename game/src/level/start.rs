//! Makes a running level of a loaded scene.

use super::{GamePlayManager, Level, Pooling};
use crate::{
    actor::{Dice, Hooks, Phase},
    bot::Skill,
    combat::{Fence, Health},
    engine::{DataAsset, in_tree_order, with_script},
    extensions::{BeforeHit, Extensions, OnDeath, OnHurt, OnSpawn, Prefetch},
    inventory::{Catalog, Loot, LootTable, Recipe},
    player::{Frame, Player},
    prelude::*,
    reaction::{Reactor, Status, Statuses},
    save::Profile,
    sim::Sim,
    spawn::{Spawner, SpawnerSetup},
    stats::StatTable,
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

impl Level {
    /// Starts a level in a scene whose assets are loaded. It need have no script at all.
    pub fn start(
        name: &str,
        scene: &mut Scene,
        setup: &Setup,
        extensions: &Extensions,
        assets: &ResourceManager,
    ) -> Result<Self, String> {
        scene.graph.update_hierarchical_data();
        let main = Spawner::main(&scene.graph).map(|(node, _)| node);
        if let (Some(path), None) = (&setup.waves, main) {
            return Err(format!("{}: the level has no Spawner to play it", path.display()));
        }
        let mut level = Self::empty(name, setup, extensions, assets);
        level.world.resource_mut::<SpawnerSetup>().replacement = main.zip(setup.waves.clone());
        level.read_settings(&scene.graph);
        level.read_ground(&mut scene.graph, true);
        if level.manager_node.is_some() && *level.manager.ready > 0.0 {
            level.world.phase = Phase::Ready;
        }
        for (node, _) in with_script::<Spawner>(&scene.graph) {
            Spawner::prepare(node, &mut level.applying(ActorId::default(), scene))?;
        }
        level.world.storage.catalog = Catalog::load(assets)?;
        level.world.storage.dice = Dice::new([setup.seed, u64::MAX - 1]);
        Status::load_all(assets)?;
        check_loot_and_recipes(assets)?;
        level.make_containers(scene);
        level.load_profile(&setup.profile);

        let placed = in_tree_order(&scene.graph);
        level.set_up_pools(scene);
        // The manager comes first, so that nothing of a tick happens after the level has ended.
        for node in [level.manager_node].into_iter().chain(placed) {
            level.make_actor(node, scene);
        }
        level.find_player();
        level.update_player(scene);
        level.prepare_walkers(&scene.graph);
        if let Ok(camera) = scene.graph.try_get_node(level.camera) {
            level.frame.gaze =
                level.rig.turned(Frame::gaze_along(camera.look_vector()), Vec2::zeros());
        }
        Ok(level)
    }

    fn empty(name: &str, setup: &Setup, extensions: &Extensions, assets: &ResourceManager) -> Self {
        let mut sim = Sim::new(setup.seed, setup.pooling, assets);
        // Resources are searched in order, and a crowd asks for these the most.
        sim.world.resource_mut::<StatTable>();
        sim.world.resource_mut::<Statuses>();
        sim.world.resource_mut::<Reactor>();
        sim.hooks = Hooks {
            on_spawn: extensions.all().map(|&OnSpawn(call)| call).collect(),
            prefetch: extensions.all().map(|&Prefetch(call)| call).collect(),
            before_hit: extensions.all().map(|&BeforeHit(call)| call).collect(),
            on_hurt: extensions.all().map(|&OnHurt(call)| call).collect(),
            on_death: extensions.all().map(|&OnDeath(call)| call).collect(),
        };
        Self {
            name: name.into(),
            sim,
            manager: Default::default(),
            controls: Default::default(),
            rig: Default::default(),
            frame: Default::default(),
            each_tick: extensions.all().copied().collect(),
            shake: Vec2::zeros(),
            shaken_by: Vec3::zeros(),
            tween: None,
            recorder: None,
            before_step: extensions.all().copied().collect(),
            save_rows: extensions.all().cloned().collect(),
            has_new_settings: false,
            manager_node: Handle::NONE,
            player_node: Handle::NONE,
            camera: Handle::NONE,
            grounds: Vec::new(),
            walkers: Vec::new(),
            made_slots: Vec::new(),
            profile: setup.profile.clone(),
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
                let is_sound = |protected: Handle<Node>| {
                    protected.is_none()
                        || graph
                            .try_get_node(protected)
                            .is_ok_and(|protected| protected.has_script::<Health>())
                };
                let (node, _) = fences
                    .chain([(*node, *manager.protects)])
                    .find(|(_, protected)| !is_sound(*protected))?;
                Some((
                    node,
                    "the node that a Fence or the GamePlayManager protects is gone, or has no Health script",
                ))
            }
        }
    }
}

/// A broken loot table would give nothing, and a broken recipe would not be offered.
pub(super) fn check_loot_and_recipes(assets: &ResourceManager) -> Result<(), String> {
    let fault = |path: &Path, cause: String| format!("{}: {cause}", path.display());
    for (path, table) in LootTable::load_all(assets)? {
        Loot::read(&table).map_err(|cause| fault(&path, cause))?;
    }
    for (path, recipe) in Recipe::load_all(assets)? {
        // One that has just been made is empty, and does no harm.
        let recipe = recipe.data_ref().clone();
        if recipe != Recipe::default() {
            recipe.read().map_err(|cause| fault(&path, cause))?;
        }
    }
    Ok(())
}
