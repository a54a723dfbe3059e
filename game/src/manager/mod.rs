//! The `GamePlayManager` script: a level's countdown, goal and end.

mod goal;

pub use goal::{Goal, Icon, Objective, clock};

use crate::{
    actor::{Outcome, Phase, Plane},
    prelude::*,
    world::{GroundLimits, SafeZone, TerrainSettings},
};
use fyrox::resource::texture::TextureResource;

rule! {
    /// Runs a level from its countdown to its end. Each level has one.
    GamePlayManager = "85f3c7a1-4d92-4e6b-b258-d7a49c16e3f8" {
        /// The name that the player sees. If it is empty, the file's name serves.
        #[reflect(tag = "text")]
        title: String = String::new(),
        /// Its place in the level select, from 1, unless the .game file lists it. With 0 it comes last.
        order: u32 = 0,
        /// Its picture in the level select, 16 wide to 9 high.
        picture: Option<TextureResource> = None,
        /// Loops while it is played. With none, the title's music goes on.
        music: Option<SoundBufferResource> = None,
        /// What to do, shown as the level starts.
        #[reflect(tag = "text")]
        briefing: String = String::new(),
        /// The keys to do it with, shown at the start and in the pause. {move}, {up_down}, {aim},
        /// {fire}, {special}, {jump}, {run} and {bomb} become the player's own keys or buttons.
        #[reflect(tag = "text")]
        controls: String = String::new(),
        /// What wins.
        goal: Goal = Goal::Clear,
        /// The node with a Health script whose death loses. If it is empty, that is the player.
        protects: Handle<Node> = Handle::NONE,
        /// Seconds of countdown.
        #[reflect(min_value = 0.0, step = 0.5)]
        ready: f32 = 3.0,
        /// What the HUD calls a wave.
        #[reflect(tag = "text")]
        wave_name: String = "Wave".into(),
        /// 2D or 3D.
        plane: Plane = Plane::Screen,
        /// Metres from the origin, across and up, to the edge past which things go back to their
        /// pools. With 0 there is no edge.
        field: Vec2 = Vec2::zeros(),
        /// What can be walked on.
        ground: GroundLimits = GroundLimits::default(),
        /// Whether the player may put down items that build something, such as towers.
        can_build: bool = false,
        /// The prefab with a Pickup script that carries dropped items.
        pickup: Option<ModelResource> = None,
        /// 2D: how many times as wide the camera's view becomes. The Spawners' rings, and the
        /// distances at which enemies reappear, grow with it.
        #[reflect(min_value = 1.0, max_value = 20.0, step = 0.5)]
        widest: f32 = 1.0,
        /// Seconds from the end of the countdown until it is that wide.
        #[reflect(min_value = 0.0, step = 10.0)]
        widening_time: f32 = 60.0,
    }
}

impl Rule for GamePlayManager {
    fn batching(&self) -> Batching {
        Batching::No("a GamePlayManager needs a node")
    }

    fn step(&mut self, step: &mut Step) {
        let phase = self.next_phase(step.world);
        if phase != step.world.phase {
            step.queue(Effect::Phase(phase));
        }
    }
}

impl GamePlayManager {
    /// A title, or if that is empty a level's name with a capital.
    pub fn title_or(title: &str, name: &str) -> String {
        if !title.trim().is_empty() {
            return title.into();
        }
        name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
    }

    /// Half the size of the field, if it has an edge.
    pub fn edge(&self) -> Option<Vec2> {
        Some(*self.field).filter(|half| half.min() > 0.0)
    }

    /// What the ground of its scene is baked with.
    pub fn terrain_settings(&self, graph: &Graph) -> TerrainSettings {
        let (plane, limits) = (*self.plane, (*self.ground).clone());
        TerrainSettings {
            plane,
            limits,
            field: self.edge(),
            safe_zones: SafeZone::all_in(graph, plane),
        }
    }

    /// All that must be met to win: the live actors' objectives, and last that of the goal.
    pub fn objectives(&self, world: &World) -> impl Iterator<Item = Objective> {
        let of_actors = world.all::<Objective>().map(|(_, objective)| objective.clone());
        of_actors.chain([self.goal.objective(world, &self.wave_name)])
    }

    /// The share by which the level has widened.
    pub(crate) fn widened(&self, world: &World) -> f32 {
        let progress = (world.seconds_played() / self.widening_time.max(DT)).min(1.0);
        (self.widest.clamp(1.0, 20.0) - 1.0) * progress
    }

    fn next_phase(&self, world: &World) -> Phase {
        match world.phase {
            over @ Phase::Over(_) => over,
            _ if world.protected.as_ref().is_some_and(|protected| !protected.is_alive()) => {
                Phase::Over(Outcome::Lost)
            }
            Phase::Ready if world.tick < ticks(*self.ready) => Phase::Ready,
            Phase::Ready => Phase::Spawning,
            _ if self.objectives(world).all(|objective| objective.is_met) => {
                Phase::Over(Outcome::Won)
            }
            _ if world.tally.bosses > 0 => Phase::WaitingForBoss,
            _ => Phase::Spawning,
        }
    }
}
