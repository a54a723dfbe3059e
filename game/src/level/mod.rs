//! The running level: its actors, and the settings that it reads from its scene.

mod building;
mod button;
mod commands;
mod ground;
mod info;
mod play;
pub mod replay;
mod report;
mod retune;
mod scripts;
mod settings;
mod showing;
mod start;

pub use crate::{
    engine::with_script,
    manager::{GamePlayManager, Goal, Icon, Objective, clock},
    sim::Pooling,
};
pub use building::Site;
pub use button::MenuButton;
pub use info::LevelInfo;
pub use play::Play;
pub use report::{Report, TraceLine};
pub use scripts::ScriptKind;
pub use start::Setup;

use crate::{
    engine::{render::Tween, rouse_helpers},
    extensions::{BeforeStep, EachTick},
    inventory::DroppedStacks,
    player::{CameraRig, Frame, Growth, Player},
    prelude::*,
    save::{Profile, SaveRow},
    sim::Sim,
    world::Walker,
};
use replay::Recorder;
use std::ops::{Deref, DerefMut};

/// A level that is being played. The fields and methods of its [`Sim`] are reached as its own.
#[derive(Debug)]
pub struct Level {
    /// The stem of its scene file.
    pub name: String,
    /// Its actors, pools and world.
    pub sim: Sim,
    /// The settings of its GamePlayManager.
    pub manager: GamePlayManager,
    /// The settings of its Player.
    pub controls: Player,
    /// The settings of its CameraRig.
    pub rig: CameraRig,
    /// What the window last showed.
    pub frame: Frame,
    /// Metres, right and up, by which the camera is off its place.
    pub shake: Vec2,
    /// Records the run, if it is set before the first tick.
    pub recorder: Option<Recorder>,
    shaken_by: Vec3,
    /// Made for the first frame, so a playtest has none.
    tween: Option<Tween>,
    each_tick: Vec<EachTick>,
    before_step: Vec<BeforeStep>,
    save_rows: Vec<SaveRow>,
    /// Whether a script that the level reads, such as a SafeZone, has been switched on.
    pub(crate) has_new_settings: bool,
    manager_node: Handle<Node>,
    player_node: Handle<Node>,
    camera: Handle<Node>,
    grounds: Vec<Handle<Node>>,
    /// The kinds of enemy that its scene names, as they walk.
    walkers: Vec<Walker>,
    /// The slots that were not placed by hand.
    made_slots: Vec<Handle<Node>>,
    /// The profile as the level found it. It holds the chests of other levels.
    profile: Profile,
}

impl Deref for Level {
    type Target = Sim;

    fn deref(&self) -> &Sim {
        &self.sim
    }
}

impl DerefMut for Level {
    fn deref_mut(&mut self) -> &mut Sim {
        &mut self.sim
    }
}

impl Level {
    /// Applies the last tick's effects, senses the next and steps the batches. The scripts on
    /// nodes follow.
    pub fn tick(&mut self, scene: &mut Scene) {
        self.recorder.iter().for_each(|recorder| recorder.note_input(&mut self.sim.world));
        self.end_frame(&mut scene.graph);
        if std::mem::take(&mut self.has_new_settings) {
            self.read_settings(&scene.graph);
            self.read_ground(&mut scene.graph, false);
            self.adjust_pools(scene);
        }
        let _awake = rouse_helpers(self.world.tally.enemies as usize);
        let mut apply = self.sim.applying(ActorId::default(), scene);
        self.each_tick.iter().for_each(|EachTick(call)| call(&mut apply));
        self.sim.begin_tick(scene);
        let Sim { world, pools, .. } = &mut self.sim;
        DroppedStacks::recover(world, pools);
        world.widened = self.manager.widened(world);
        self.before_step.iter().for_each(|BeforeStep(call)| call(world));
        self.recorder.iter().for_each(|recorder| recorder.note_world(&self.sim.world));
        self.tween.iter_mut().for_each(|tween| tween.note(&scene.graph, self.camera));
        self.sim.step_batches();
    }

    /// Whether the level stands still until the player has chosen a card.
    pub fn is_waiting(&self) -> bool {
        let World { phase, player, protected, .. } = &self.world;
        !Growth::of(&self.world).offer.is_empty()
            && phase.outcome().is_none()
            && [player, protected].into_iter().flatten().all(Actor::is_alive)
    }

    /// The profile with all that has changed in this level.
    pub fn profile(&self) -> Profile {
        let mut profile = self.profile.clone();
        self.save_rows.iter().for_each(|row| row.store(&self.name, &self.world, &mut profile));
        profile
    }
}
