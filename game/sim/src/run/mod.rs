//! Runs the tick: carries out effects, senses the actors and steps their rules.

mod actors;
mod scripts;
mod sense;
mod settings;

pub use crate::batch::View;
pub use scripts::Pooling;

use crate::{
    actor::{Actor, Apply, Cue, Effect, Event, Hooks, QueuedEffect, Spawn, World},
    engine::trim_heap,
    grid::Spots,
    pool::{ActorId, PoolId, Pools},
    prelude::*,
};
use fyrox::asset::manager::ResourceManager;
use scripts::LevelScripts;

/// How many effects ahead the actor that one concerns is fetched from memory.
const LOOK_AHEAD: usize = 12;
/// The memory of more effects than this is given back once their burst is over.
const BURST: usize = 4096;
/// After more than this, so is what their spawns took of the heap.
const VAST_BURST: usize = 50_000;

/// The actors of one scene, and their tick.
#[derive(Debug)]
pub struct Sim {
    /// What rules see.
    pub world: World,
    /// Every actor, pooled or placed.
    pub pools: Pools<Actor>,
    /// What the player should see or hear of the last tick and of commands since.
    pub cues: Vec<Cue>,
    /// What was odd about its files and pools.
    pub warnings: Vec<String>,
    /// What has gone wrong during play, until someone takes it to report it.
    pub errors: Vec<String>,
    /// The player.
    pub player: ActorId,
    /// What the player protects.
    pub protected: ActorId,
    /// What is called as actors spawn, are hit and die.
    pub hooks: Hooks,
    assets: ResourceManager,
    scripts: LevelScripts,
    /// By page.
    spots: Vec<Spots>,
    effects: Vec<QueuedEffect>,
    /// How long they have been far fewer than there is room for.
    calm_ticks: Tick,
    /// Those that the coming tick will see.
    events: Vec<Event>,
    /// Nodes with a rule that has started, and has not equipped an actor.
    new_scripts: Vec<Handle<Node>>,
    /// The node whose script ran last.
    running: Handle<Node>,
}

impl Sim {
    /// One with no actors yet.
    pub fn new(seed: u64, pooling: Pooling, assets: &ResourceManager) -> Self {
        Self {
            world: World::on(Default::default(), Default::default(), seed),
            pools: Pools::empty(assets),
            cues: Vec::new(),
            warnings: Vec::new(),
            errors: Vec::new(),
            player: ActorId::default(),
            protected: ActorId::default(),
            hooks: Hooks::default(),
            assets: assets.clone(),
            scripts: LevelScripts { pooling, ..Default::default() },
            spots: Vec::new(),
            effects: Vec::new(),
            calm_ticks: 0,
            events: Vec::new(),
            new_scripts: Vec::new(),
            running: Handle::NONE,
        }
    }

    /// Applies the last tick's effects and senses the next. Call [`Self::step_batches`] after it,
    /// and then let the engine run the scripts on nodes.
    pub fn begin_tick(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.new_scripts) {
            self.make_actor_with_ancestors(node, scene);
        }
        self.apply(scene);
        self.world.tick += 1;
        self.world.held.swap(0, 1);
        self.world.held[1].clone_from(&self.world.input.held);
        self.follow_walls(&scene.graph);
        self.sense(&mut scene.graph);
    }

    /// Takes up what has happened to the scene's solid nodes. Each tick does that too.
    pub fn follow_walls(&mut self, graph: &Graph) {
        self.world.terrain.follow(graph, |node| self.pools.id_of(node));
    }

    /// Plays one tick of every row.
    pub fn step_batches(&mut self) {
        self.scripts.batches.step(&mut self.pools, &mut self.spots, &self.world, &mut self.effects);
    }

    /// Asks for an effect from outside any rule. It comes after those of the actors.
    #[inline]
    pub fn queue(&mut self, effect: Effect) {
        self.effects.push(effect.queued(ActorId::default(), None));
    }

    /// Asks for an effect as an actor would.
    pub fn queue_as(&mut self, asker: ActorId, effect: Effect) {
        self.effects.push(effect.queued(asker, self.pools.get(asker)));
    }

    /// What an effect of `asker` would be given, to make a change at once.
    #[inline]
    pub fn applying<'a>(&'a mut self, asker: ActorId, scene: &'a mut Scene) -> Apply<'a> {
        let Self { player, protected, .. } = *self;
        let Self {
            world,
            pools,
            assets,
            events,
            cues,
            warnings,
            errors,
            effects,
            hooks,
            scripts,
            ..
        } = self;
        Apply {
            world,
            pools,
            scene,
            assets,
            asker,
            player,
            protected,
            events,
            cues,
            warnings,
            errors,
            effects,
            hooks,
            scripts,
        }
    }

    /// Takes an actor from its pool. None if the pool refuses. Rules queue an effect instead.
    pub fn spawn(&mut self, spawn: Spawn, owner: ActorId, scene: &mut Scene) -> Option<ActorId> {
        self.applying(owner, scene).spawn(spawn)
    }

    /// Carries out the effects that are queued, in the order of the actors that asked for them.
    pub fn apply(&mut self, scene: &mut Scene) {
        let mut effects = std::mem::take(&mut self.effects);
        if effects.capacity() > BURST + 4 * effects.len() && self.calm_ticks > ticks(1.0) {
            let was_vast = effects.capacity() > VAST_BURST;
            effects.shrink_to(2 * effects.len());
            if was_vast {
                trim_heap();
            }
        }
        let is_calm = 4 * effects.len() < effects.capacity();
        self.calm_ticks = if is_calm { self.calm_ticks.saturating_add(1) } else { 0 };
        effects.sort_by_key(|(serial, ..)| *serial);
        let (mut queue, mut apply) = (effects.drain(..), self.applying(ActorId::default(), scene));
        while let Some((_, asker, effect)) = queue.next() {
            match queue.as_slice().get(LOOK_AHEAD) {
                Some(&(_, _, Effect::Damage { target, .. })) => {
                    apply.pools.prefetch(target);
                    if apply.world.has_modified {
                        apply.hooks.prefetch.iter().for_each(|hook| hook(apply.world, target));
                    }
                }
                Some(&(_, _, Effect::Release(target))) => apply.pools.prefetch(target),
                _ => {}
            }
            apply.asker = asker;
            apply.carry_out(effect);
        }
        drop(queue);

        // What the effects asked for in turn waits for the next tick.
        effects.append(&mut self.effects);
        self.effects = effects;
    }

    /// Brings what the batched pools show up to date. Call it before each frame.
    pub fn draw(&mut self, graph: &mut Graph) {
        self.draw_view(View::default(), graph);
    }

    /// The same, for only what a frame shows. Says how many rows it has sent anew.
    pub fn draw_view(&mut self, view: View, graph: &mut Graph) -> usize {
        self.scripts.batches.draw(&self.pools, view, &self.world, graph)
    }

    /// Whether a pool has spawned an enemy.
    pub fn is_enemy_pool(&self, pool: PoolId) -> bool {
        self.world.enemy_pools.contains(&pool)
    }

    /// Each copy of one script of a batched pool.
    pub fn batched_scripts<S: ScriptTrait>(
        &mut self,
        pool: PoolId,
    ) -> impl Iterator<Item = &mut S> {
        self.scripts.batches.scripts(pool, &self.pools)
    }
}
