//! A level with no window, for tests and playtests.

mod replaying;
mod set;

pub use set::Set;

use crate::{
    Game,
    engine::{Headless, Project, load_scene, wait_for_assets},
    inventory::Stack,
    level::{Level, Play, Pooling, Setup},
    player::Command,
    prelude::*,
};
use fyrox::{asset::manager::ResourceManager, graph::NodeMapping, resource::model::Model};
use std::path::Path;

/// An engine with no window, and one level in it. Positions are (right, up) on the screen, or
/// (right, forward) on the ground.
///
/// Its methods panic on a wrong name or a dead id, as a test should.
///
/// ```
/// let mut stage = everspawn::Stage::empty();
/// let rat = stage.spawn("Rat", 5.0, 0.0);
/// stage.run(1.0);
/// assert!(stage.position(rat).x < 5.0);
/// ```
pub struct Stage {
    /// The engine and the plugin.
    pub headless: Headless<Game>,
    project: Project,
    /// Whether an earlier level has shown that more than the kit is at work.
    has_own_code: bool,
}

impl Stage {
    /// An engine for a project, with no level yet.
    pub fn new(project: &Project, game: Game) -> Self {
        Self {
            headless: Headless::with(project, |engine| game.add_to(engine)),
            project: project.clone(),
            has_own_code: false,
        }
    }

    /// A level with nothing in it, which has no countdown and never ends.
    pub fn empty() -> Self {
        Self::with(|_| {})
    }

    /// An empty level of a game with scripts of its own.
    pub fn of(game: Game) -> Self {
        let mut stage = Self::new(&Project::find(), game);
        stage.build(None, &Setup::default(), |_| {});
        stage
    }

    /// A level with whatever `build` puts in it.
    pub fn with(build: impl FnOnce(&mut Set)) -> Self {
        let mut stage = Self::new(&Project::find(), Game::default());
        stage.build(None, &Setup::default(), build);
        stage
    }

    /// One of the project's levels.
    pub fn level(name: &str) -> Self {
        Self::level_with(name, |_| {})
    }

    /// One of the project's levels, changed by `build` before it starts.
    pub fn level_with(name: &str, build: impl FnOnce(&mut Set)) -> Self {
        let mut stage = Self::new(&Project::find(), Game::default());
        stage.build(Some(name), &Setup::default(), build);
        stage
    }

    /// Replaces the level with one of the project's, or an empty one, changed by `build`.
    pub fn build(&mut self, level: Option<&str>, setup: &Setup, build: impl FnOnce(&mut Set)) {
        self.try_build(level, setup, build).expect("the level starts");
    }

    /// Like [`Self::build`], but says why a level cannot start.
    pub fn try_build(
        &mut self,
        level: Option<&str>,
        setup: &Setup,
        build: impl FnOnce(&mut Set),
    ) -> Result<(), String> {
        let path = level.map(|name| self.project.level(name.as_ref()).expect("no such level"));
        self.headless.call(|game, ctx| {
            game.play.take().into_iter().for_each(|play| play.stop(ctx));
            let scene = path.map_or_else(|| Ok(Scene::new()), |path| load_scene(&path, ctx))?;
            let mut set = Set { scene, assets: ctx.resource_manager.clone() };
            build(&mut set);
            wait_for_assets(ctx.resource_manager);
            let play =
                Play::start(level.unwrap_or("stage"), set.scene, setup, &game.extensions, ctx);
            game.play = Some(Box::new(play?));
            Ok(())
        })
    }

    /// Replaces the level with the one in a scene file, as the game would load it.
    pub fn load(&mut self, path: &Path, setup: &Setup) -> Result<(), String> {
        self.headless.call(|game, ctx| {
            game.play.take().into_iter().for_each(|play| play.stop(ctx));
            game.play = Some(Box::new(Play::load(path, setup, &game.extensions, ctx)?));
            Ok(())
        })
    }

    /// Like [`Self::load`], for a run that nobody will look at. Unless the game's own code may look for
    /// their nodes, all pools that can be are batched: the run is the same, and quicker.
    pub fn load_unseen(&mut self, path: &Path, setup: &Setup) -> Result<(), String> {
        let may_batch = setup.pooling == Pooling::AsSet && !self.has_own_code;
        self.load(
            path,
            &Setup {
                pooling: if may_batch { Pooling::Batched } else { setup.pooling },
                ..setup.clone()
            },
        )?;
        if may_batch && self.headless.plugin().uses_own_code(self.graph(), self.assets()) {
            self.has_own_code = true;
            self.load(path, setup)?;
        }
        self.change(|level, _| level.world.is_unseen = true);
        Ok(())
    }

    /// Plays one tick. Its effects are carried out at the start of the next. Panics if a script
    /// returns an error.
    #[track_caller]
    pub fn tick(&mut self) {
        if let Err(error) = self.try_tick() {
            panic!("{error}");
        }
    }

    /// Like [`Self::tick`], but gives the error, with the names of the script and its node.
    pub fn try_tick(&mut self) -> Result<(), String> {
        if let Err(failure) = self.headless.update() {
            let source = self.headless.plugin().source_of(&failure, &self.headless.engine.scenes);
            return Err(format!("{source}: {}", failure.cause));
        }
        let play = self.headless.plugin_mut().play.as_mut();
        play.and_then(|play| play.level.errors.drain(..).next()).map_or(Ok(()), Err)
    }

    /// Plays some seconds.
    #[track_caller]
    pub fn run(&mut self, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.tick();
        }
    }

    /// Plays until the level is over or this much game time has passed, showing `watch` each tick.
    #[track_caller]
    pub fn play_out(&mut self, seconds: f32, watch: impl FnMut(&Level)) {
        if let Err(error) = self.try_play_out(seconds, watch) {
            panic!("{error}");
        }
    }

    /// Like [`Self::play_out`], but stops at a script's first error and gives it.
    pub fn try_play_out(
        &mut self,
        seconds: f32,
        mut watch: impl FnMut(&Level),
    ) -> Result<(), String> {
        while self.world().phase.outcome().is_none() && self.world().tick < ticks(seconds) {
            if self.state().is_waiting() && self.play().bot.is_none() {
                self.command(Command::Choose(0));
            }
            self.try_tick()?;
            watch(self.state());
        }
        Ok(())
    }

    /// The running level.
    pub fn state(&self) -> &Level {
        &self.play().level
    }

    /// What rules see.
    pub fn world(&self) -> &World {
        &self.state().world
    }

    /// The level's nodes.
    pub fn graph(&self) -> &Graph {
        &self.headless.engine.scenes[self.play().scene].graph
    }

    /// The project's assets.
    pub fn assets(&self) -> &ResourceManager {
        &self.headless.engine.resource_manager
    }

    /// Changes the level or its scene between two ticks.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut Level, &mut Scene) -> R) -> R {
        self.headless.call(|game, ctx| {
            let play = game.play.as_mut().expect("a level is loaded");
            change(&mut play.level, &mut ctx.scenes[play.scene])
        })
    }

    /// A prefab of `data/prefabs`.
    pub fn prefab(&self, name: &str) -> ModelResource {
        set::prefab(self.assets(), name)
    }

    /// A copy of a prefab, with one more script on its root.
    pub fn prefab_with(&self, name: &str, script: impl ScriptTrait) -> ModelResource {
        let (mut scene, _) = self.prefab(name).data_ref().get_scene().clone_one_to_one();
        let root = scene.graph.get_root();
        scene.graph[root].add_script(script);
        ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene))
    }

    /// Some of an item, by its id.
    pub fn stack(&self, id: &str, count: u32) -> Stack {
        Stack { item: self.world().storage.catalog.get(id).expect("no such item").clone(), count }
    }

    /// Takes a prefab from its pool at once, facing left.
    pub fn spawn(&mut self, prefab: &str, x: f32, y: f32) -> ActorId {
        self.spawn_with(prefab, x, y, |_| {})
    }

    /// Like [`Self::spawn`], with the details changed.
    pub fn spawn_with(
        &mut self,
        prefab: &str,
        x: f32,
        y: f32,
        change: impl FnOnce(&mut Spawn),
    ) -> ActorId {
        let lift = |x, y| self.world().plane.lift(Vec2::new(x, y));
        let mut spawn =
            Spawn { heading: lift(-1.0, 0.0), ..Spawn::new(&self.prefab(prefab), lift(x, y)) };
        change(&mut spawn);
        self.change(|level, scene| level.spawn(spawn, ActorId::default(), scene))
            .expect("the pool refused")
    }

    /// Queues damage. It lands at the start of the next tick.
    pub fn hit(&mut self, target: ActorId, amount: f32) {
        self.change(|level, _| level.queue(Effect::Damage { target, amount, push: Vec3::zeros() }));
    }

    /// Does something as the player. False if it did nothing.
    pub fn command(&mut self, command: Command) -> bool {
        self.change(|level, scene| level.command(command, scene))
    }

    /// What the player holds down from now on.
    pub fn input(&mut self) -> &mut crate::player::Input {
        &mut self.headless.plugin_mut().play.as_mut().expect("a level is loaded").level.world.input
    }

    /// A live actor.
    pub fn actor(&self, id: ActorId) -> &Actor {
        self.state().pools.get(id).expect("that actor is back in its pool")
    }

    /// Whether an actor is still out of its pool.
    pub fn is_out(&self, id: ActorId) -> bool {
        self.state().pools.get(id).is_some()
    }

    /// The actor on the node with this name.
    pub fn named(&self, name: &str) -> ActorId {
        let (node, _) = self.graph().find_by_name_from_root(name).expect("no such node");
        self.state().pools.id_of(node).expect("that node is no actor")
    }

    /// The instances of a prefab that are out, oldest first.
    pub fn all(&self, prefab: &str) -> Vec<ActorId> {
        let pools = &self.state().pools;
        pools.find(&self.prefab(prefab)).into_iter().flat_map(|pool| pools.live(pool)).collect()
    }

    /// Where an actor is.
    pub fn position(&self, id: ActorId) -> Vec2 {
        self.world().plane.flatten(self.actor(id).position)
    }

    /// An actor's health.
    pub fn health(&self, id: ActorId) -> f32 {
        self.actor(id).health.expect("it has no Health script").now
    }

    /// Changes a script on an actor's root node. In a batched pool, all live actors share it.
    pub fn edit<T: ScriptTrait + Clone>(&mut self, id: ActorId, edit: impl FnOnce(&mut T)) {
        let (node, pool) = (self.actor(id).node, self.actor(id).pool);
        self.change(|level, scene| match pool.filter(|_| node.is_none()) {
            None => edit(scene.graph[node].try_get_script_mut().expect("no such script")),
            Some(pool) => {
                let mut copies = level.batched_scripts(pool);
                let first = copies.next().expect("no such script");
                edit(first);
                copies.for_each(|copy| copy.clone_from(first));
            }
        });
    }

    fn play(&self) -> &Play {
        self.headless.plugin().play.as_ref().expect("a level is loaded")
    }
}
