//! Runs the tick: carries out effects, senses the actors and steps their rules.

mod actors;
mod apply;
mod damage;
mod sense;
mod spawning;
mod tuning;

pub use spawning::Pooling;

use crate::{
    actor::{Actor, Apply, Cue, Effect, Event, QueuedEffect, World},
    batch::Batches,
    grid::Spot,
    pool::{ActorId, PoolId, Pools},
    prelude::*,
    rules::Rules,
};
use fyrox::{
    asset::manager::ResourceManager,
    fxhash::{FxHashMap, FxHashSet},
};
use std::sync::Arc;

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
    /// Each is called at once when an actor dies, with that actor as the asker.
    pub on_death: Vec<fn(&mut Apply)>,
    rules: Rules,
    assets: ResourceManager,
    pooling: Pooling,
    batches: Batches,
    /// For each pool of nodes, an instance as its scripts equip it.
    baselines: FxHashMap<PoolId, Arc<Actor>>,
    /// By slot.
    spots: Vec<Spot>,
    effects: Vec<QueuedEffect>,
    /// Those that the coming tick will see.
    events: Vec<Event>,
    /// Nodes with a rule that has started, and has not equipped an actor.
    new_scripts: Vec<Handle<Node>>,
    /// The node whose script ran last.
    running: Handle<Node>,
    next_serial: u64,
    enemy_pools: FxHashSet<PoolId>,
    last_attacker: Option<PoolId>,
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
            on_death: Vec::new(),
            rules: Rules::default(),
            assets: assets.clone(),
            pooling,
            batches: Default::default(),
            baselines: Default::default(),
            spots: Vec::new(),
            effects: Vec::new(),
            events: Vec::new(),
            new_scripts: Vec::new(),
            running: Handle::NONE,
            next_serial: 0,
            enemy_pools: Default::default(),
            last_attacker: None,
        }
    }

    /// Applies the last tick's effects and senses the next. Call [`Self::step_batches`] after it,
    /// and then let the engine run the scripts on nodes.
    pub fn begin_tick(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.new_scripts) {
            self.make_actor_with_ancestors(node, &mut scene.graph);
        }
        self.apply(scene);
        self.world.tick += 1;
        self.world.held.swap(0, 1);
        self.world.held[1].clone_from(&self.world.input.held);
        self.sense(&mut scene.graph);
    }

    /// Plays one tick of every row.
    pub fn step_batches(&mut self) {
        self.batches.step(&mut self.pools, &mut self.spots, &self.world, &mut self.effects);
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
    pub fn applying<'a>(&'a mut self, asker: ActorId, graph: &'a mut Graph) -> Apply<'a> {
        let Self { world, pools, assets, events, cues, warnings, errors, effects, .. } = self;
        Apply {
            world,
            pools,
            graph,
            assets,
            asker,
            player: self.player,
            events,
            cues,
            warnings,
            errors,
            effects,
        }
    }

    /// Brings what the batched pools show up to date. Call it before each frame.
    pub fn draw(&mut self, graph: &mut Graph) {
        self.batches.draw(&self.pools, &self.world, graph);
    }

    /// Whether a pool has spawned an enemy.
    pub fn is_enemy_pool(&self, pool: PoolId) -> bool {
        self.enemy_pools.contains(&pool)
    }

    /// The pool of what last hurt the protected actor, or of its owner if that was a bullet.
    pub fn last_attacker(&self) -> Option<PoolId> {
        self.last_attacker
    }

    /// Each copy of one script of a batched pool.
    pub fn batched_scripts<S: ScriptTrait>(
        &mut self,
        pool: PoolId,
    ) -> impl Iterator<Item = &mut S> {
        self.batches.scripts(pool, &self.pools)
    }
}
