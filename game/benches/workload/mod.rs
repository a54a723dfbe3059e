//! The swarm workload, made of the kit's scripts on prefabs.

#![allow(dead_code, reason = "each benchmark uses a part")]

mod statuses;

use everspawn::{
    Set, Stage,
    actor::{Dice, Plane},
    combat::{Bullet, Health},
    enemy::{Attack, Enemy, Movement},
    look::{Animator, Puppet},
    player::Player,
    pool::Pool,
    prelude::*,
    world::Circle,
};
use fyrox::{
    graph::NodeMapping,
    resource::model::Model,
    scene::{base::BaseBuilder, dim2::rectangle::RectangleBuilder, pivot::PivotBuilder},
};

pub const WARM_UP: usize = 120;
pub const TIMED: usize = 300;
pub const ENEMY_RADIUS: f32 = 0.4;
pub const ENEMY_HEALTH: f32 = 20.0;
pub const ENEMY_SPEED: f32 = 2.0;
pub const BULLET_RADIUS: f32 = 0.1;
pub const BULLET_SPEED: f32 = 15.0;
pub const BULLET_LIFE: f32 = 2.0;
/// Metres from the centre at which an enemy is replaced.
pub const GOAL: f32 = 1.0;

/// The disc on which actors appear, and what has happened there.
#[derive(Clone, Debug)]
pub struct Arena {
    pub enemies: u32,
    pub bullets: u32,
    pub radius: f32,
    pub hits: u64,
    pub kills: u64,
    dice: Dice,
}

impl Arena {
    pub fn new(actors: u32) -> Self {
        let enemies = (u64::from(actors) * 4 / 5) as u32;
        let radius = (2.0 * enemies as f32 / std::f32::consts::PI).sqrt();
        Self { enemies, bullets: actors - enemies, radius, hits: 0, kills: 0, dice: Dice::new([1]) }
    }

    pub fn place(&mut self) -> Vec3 {
        Circle { centre: Vec3::zeros(), radius: self.radius }
            .random_point(Plane::Screen, &mut self.dice)
    }

    pub fn heading(&mut self) -> Vec3 {
        Plane::Screen.direction(self.dice.angle())
    }
}

/// What a swarm is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Make {
    Nodes,
    Batched,
    /// Batched, and each enemy has a [`Stamina`] too.
    Custom,
    /// Batched. Every hit poisons and slows, and every death hurts its neighbours.
    Statuses,
}

rule! {
    /// A rule as a user would write it: its enemy is tired and fresh by turns.
    Stamina = "c8e25b94-7a13-4f6d-b0c9-2d5f8e4a7b61" {
        /// Seconds that it can walk for.
        endurance: f32 = 3.0,
        /// Metres a second while it is tired. It is the usual speed, so that the hits stay the same.
        tired_speed: f32 = ENEMY_SPEED,
    }
    state {
        walked: f32,
        turns: u32,
    }
}

impl Rule for Stamina {
    fn step(&mut self, step: &mut Step) {
        if step.me.moving {
            self.walked += DT;
        }
        if self.walked >= *self.endurance {
            (self.walked, self.turns) = (0.0, self.turns + 1);
            step.me.speed = (self.turns % 2 == 1).then_some(*self.tired_speed);
        }
    }
}

/// A prefab whose root is this node.
pub fn prefab_of(root: Node, below: impl FnOnce(&mut Graph)) -> ModelResource {
    let mut scene = Scene::new();
    let empty_root = scene.graph.get_root();
    scene.graph.change_root_node(root);
    scene.graph.remove_node(empty_root);
    below(&mut scene.graph);
    ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene))
}

/// A rectangle with some scripts, and the Animator of one of the game's prefabs.
fn sprite(scripts: BaseBuilder, looks_like: &str, set: &Set) -> ModelResource {
    let mut root = RectangleBuilder::new(scripts).build_node();
    let model = set.prefab(looks_like);
    let model = model.data_ref();
    let mut nodes = model.get_scene().graph.linear_iter();
    root.add_script(nodes.find_map(|node| node.try_get_script::<Animator>()).unwrap().clone());
    prefab_of(root, |_| {})
}

fn walker(radius: f32) -> BaseBuilder {
    let (mut health, mut enemy) = (Health::default(), Enemy::default());
    (*health.max, *health.radius) = (ENEMY_HEALTH, radius);
    (*enemy.movement, *enemy.speed, *enemy.give_way) = (Movement::Chase, ENEMY_SPEED, 0.5);
    (*enemy.attack, *enemy.flinch, *enemy.linger) = (Attack::None, 0.0, 0.0);
    BaseBuilder::new().with_script(health).with_script(enemy)
}

/// The enemy in 3D, with the model and the Puppet of the game's Ghoul.
pub fn ghoul(radius: f32, set: &Set) -> ModelResource {
    let model = set.prefab("Ghoul");
    let model = model.data_ref();
    let original = &model.get_scene().graph;
    let top = &original[original.get_root()];
    let scripts = walker(radius).with_script(top.try_get_script::<Puppet>().unwrap().clone());
    prefab_of(PivotBuilder::new(scripts).build_node(), |graph| {
        for &child in top.children() {
            original.copy_node(
                child,
                graph,
                false,
                &mut |_, _| true,
                &mut |_, _| {},
                &mut |_, _, _| {},
            );
        }
    })
}

pub fn enemy(radius: f32, make: Make, set: &Set) -> ModelResource {
    let scripts = walker(radius);
    let scripts = match make {
        Make::Custom => scripts.with_script(Stamina::default()),
        Make::Statuses => scripts.with_script(statuses::bursts()),
        Make::Nodes | Make::Batched => scripts,
    };
    sprite(scripts, "Slime", set)
}

fn bullet(make: Make, set: &Set) -> ModelResource {
    let mut bullet = Bullet::default();
    (*bullet.speed, *bullet.radius, *bullet.lifetime) = (BULLET_SPEED, BULLET_RADIUS, BULLET_LIFE);
    let scripts = BaseBuilder::new().with_script(bullet);
    sprite(
        if make == Make::Statuses {
            scripts.with_script(statuses::poisons_and_slows())
        } else {
            scripts
        },
        "Lance",
        set,
    )
}

pub fn add_pool(set: &mut Set, prefab: &ModelResource, prewarm: u32, batched: bool) {
    let mut pool = Pool::default();
    (*pool.prefab, *pool.prewarm, *pool.batched) = (Some(prefab.clone()), prewarm, batched);
    set.add("Pool", pool);
}

/// A level that is kept full. Its pools start empty and grow.
pub struct Swarm {
    pub stage: Stage,
    pub arena: Arena,
    /// Each prefab, and how many of it are wanted.
    pub cast: Vec<(ModelResource, u32)>,
}

impl Swarm {
    /// There is a kind of enemy for each radius.
    pub fn new(actors: u32, make: Make, radii: &[f32], more: impl FnOnce(&mut Set)) -> Self {
        let (arena, mut cast) = (Arena::new(actors), Vec::new());
        let stage = Stage::with(|set| {
            set.add("Centre", Player::default());
            let each = arena.enemies / radii.len() as u32;
            cast.extend(radii.iter().map(|&radius| (enemy(radius, make, set), each)));
            cast.push((bullet(make, set), arena.bullets));
            cast.iter().for_each(|(prefab, _)| add_pool(set, prefab, 0, make != Make::Nodes));
            more(set);
        });
        assert_eq!(stage.state().warnings, [""; 0]);
        Self { stage, arena, cast }
    }

    /// Runs the whole engine update, and asks for what is spent or has arrived to be replaced. As
    /// in a game, those effects wait in the queue for the next tick.
    pub fn tick(&mut self) {
        self.stage.tick();
        self.stage.change(|level, _| {
            let mut arrived = Vec::new();
            level.world.bodies(Team::Foe).overlapping(Vec3::zeros(), GOAL, |body| {
                arrived.extend((body.position.norm() < GOAL).then_some(body.id));
            });
            arrived.into_iter().for_each(|id| level.queue(Effect::Release(id)));
            for (prefab, wanted) in &self.cast {
                let live = level.pools.find(prefab).map_or(0, |pool| level.pools.counts(pool).live);
                for _ in live..*wanted {
                    let (place, heading) = (self.arena.place(), self.arena.heading());
                    level.queue(Effect::Spawn(Box::new(Spawn {
                        heading,
                        ..Spawn::new(prefab, place)
                    })));
                }
            }
        });
        let world = self.stage.world();
        let hits = world.events.iter().filter(|event| matches!(event, Event::Hurt { .. }));
        self.arena.hits += hits.count() as u64;
        self.arena.kills = world.tally.kills.into();
    }
}
