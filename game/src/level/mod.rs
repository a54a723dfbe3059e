//! The running level: its actors, the tick, and the one place where effects are carried out.

mod actors;
mod apply;
mod commands;
mod manager;
mod play;
mod poster;
mod report;
mod retune;
mod scripts;
mod sense;
mod settings;
mod spawners;
mod spawning;
mod start;

pub use manager::{GamePlayManager, Goal};
pub use play::Play;
pub use poster::Poster;
pub use report::{Report, TraceLine};
#[doc(hidden)]
pub use scripts::{LinkedRule, start_rule, submit};
pub(crate) use scripts::{Rules, can_fail};
pub use scripts::{ScriptKind, kit_scripts, run_rule};
pub use spawning::Pooling;
pub use start::{Setup, with_script};

use crate::{
    actor::{Asked, Cue},
    batch::Batches,
    combat::Spot,
    inventory::Stack,
    player::{CameraRig, Frame, Player},
    pool::{PoolId, Pools},
    prelude::*,
    save::Profile,
    spawn::Row,
    world::EndlessGround,
};
use fyrox::{
    asset::manager::ResourceManager,
    fxhash::{FxHashMap, FxHashSet},
    material::MaterialResource,
};
use std::{path::PathBuf, sync::Arc};

/// A level that is being played.
#[derive(Debug)]
pub struct Level {
    /// The stem of its scene file.
    pub name: String,
    /// What rules see.
    pub world: World,
    /// Every actor, pooled or placed.
    pub pools: Pools<Actor>,
    /// The settings of its GamePlayManager.
    pub manager: GamePlayManager,
    /// The settings of its Player.
    pub controls: Player,
    /// The settings of its CameraRig.
    pub rig: CameraRig,
    /// What the window last showed.
    pub frame: Frame,
    /// What the player should see or hear of the last tick and of commands since.
    pub cues: Vec<Cue>,
    /// What was odd about its wave files and pools.
    pub warnings: Vec<String>,
    /// What has gone wrong during play, until someone takes it to report it.
    pub(crate) errors: Vec<String>,
    kinds: Rules,
    assets: ResourceManager,
    pooling: Pooling,
    pub(crate) batches: Batches,
    /// For each pool of nodes, an instance as its scripts equip it.
    baselines: FxHashMap<PoolId, Arc<Actor>>,
    schedules: FxHashMap<spawners::Files, Arc<[Row]>>,
    /// By slot.
    spots: Vec<Spot>,
    effects: Vec<Asked>,
    events: Vec<Event>,
    /// Nodes with scripts of the kit that appeared outside the pools.
    strays: Vec<Handle<Node>>,
    /// Whether a script that the level reads, such as a SafeZone, has been switched on.
    has_new_settings: bool,
    /// The node whose script ran last.
    running: Handle<Node>,
    next_serial: u64,
    enemy_pools: FxHashSet<PoolId>,
    player: ActorId,
    ward: ActorId,
    manager_node: Handle<Node>,
    player_node: Handle<Node>,
    camera: Handle<Node>,
    grounds: Vec<Handle<Node>>,
    /// The slots that were not placed by hand.
    made_slots: Vec<Handle<Node>>,
    /// The pickups that hold what the player put down, and how much of it is left.
    dropped: Vec<(ActorId, Stack)>,
    /// The profile as the level found it. It holds the chests of other levels.
    profile: Profile,
    /// A Spawner, and the file that it plays in place of its own.
    waves: Option<(Handle<Node>, PathBuf)>,
    /// The pool of what last hurt the ward.
    last_harm: Option<PoolId>,
    /// A material for each pair of a pickup's own material and an icon.
    icons: FxHashMap<(u64, u64), MaterialResource>,
}

impl Level {
    /// Applies the last tick's effects, senses the next and steps the batches. The scripts on
    /// nodes follow.
    pub fn tick(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.strays) {
            self.enrol_with_ancestors(node, &mut scene.graph);
        }
        if std::mem::take(&mut self.has_new_settings) {
            self.read_settings(&scene.graph);
            self.adjust_pools(scene);
        }
        self.apply(scene);
        self.recover_dropped();
        self.world.tick += 1;
        self.world.widened = self.manager.widened(&self.world);
        self.sense(&mut scene.graph);
        self.batches.step(&mut self.pools, &mut self.spots, &self.world, &mut self.effects);
    }

    /// Whether the level stands still until the player has chosen a card.
    pub fn is_waiting(&self) -> bool {
        let World { growth, phase, player, ward, .. } = &self.world;
        !growth.offer.is_empty()
            && phase.outcome().is_none()
            && [player, ward].into_iter().flatten().all(Actor::is_alive)
    }

    /// Asks for an effect from outside any rule. It comes after those of the actors.
    pub fn queue(&mut self, effect: Effect) {
        self.effects.push((u64::MAX, ActorId::default(), effect));
    }

    /// The profile with all that has changed in this level.
    pub fn profile(&self) -> Profile {
        self.profile.with(&self.name, &self.world.storage)
    }

    /// Fits the camera and the ground to a window of this many pixels.
    pub fn fit(&mut self, graph: &mut Graph, window: Vec2) {
        let player = self.pools.get(self.player).map(|player| player.position);
        let window = window.sup(&Vec2::repeat(1.0));
        let Ok(camera) = graph.try_get_node_mut(self.camera) else { return };
        self.rig.fit(camera, &mut self.frame, player, window, &self.world);
        graph.update_hierarchical_data_for_descendants(self.camera);
        if let Some(camera) = graph[self.camera].cast_mut() {
            self.frame.read(camera, window);
        }
        self.grounds
            .iter()
            .for_each(|&ground| _ = EndlessGround::cover(graph, ground, &self.frame));
    }

    /// Brings what the batched pools show up to date. Call it before each frame.
    pub fn draw(&mut self, graph: &mut Graph) {
        self.batches.draw(&self.pools, &self.world, graph);
    }
}
