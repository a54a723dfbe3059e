//! Each script on a node in a scene with no window, and the readers of files.

#![allow(clippy::duplicate_mod, reason = "one module runs on both kinds of pool")]

mod batches;
mod behaviour;
mod building;
mod crafting;
mod equipment;
mod ground;
mod habitat;
mod hunting;
mod inventory;
mod items;
mod late_scripts;
mod look;
mod loot;
mod node_pools;
mod odd_numbers;
mod own_scripts;
mod quick_steps;
mod random_reactions;
mod random_walls;
mod rooms;
mod shapes;

mod extending;
mod imports;
mod project;
mod roaming;
mod saves;

mod stage_files;
mod trade;
mod walking;
mod wave_files;
mod widget;

#[path = "."]
mod nodes {
    const POOLING: super::Pooling = super::Pooling::Nodes;
    mod either;
}

#[path = "."]
mod batched {
    const POOLING: super::Pooling = super::Pooling::Batched;
    mod either;
}

use everspawn::{
    Set, Stage, combat::Health, enemy::Enemy, level::Pooling, pool::Counts, prelude::*,
};
use fyrox::{graph::NodeMapping, resource::model::Model};

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A level on the ground that never ends, with a player of this prefab at the origin.
fn on_the_ground(player: &str, build: impl FnOnce(&mut Set)) -> Stage {
    project::with(|set| {
        set.on_the_ground();
        set.place(player, 0.0, 0.0);
        build(set);
    })
}

/// Puts the player somewhere else at once.
fn teleport(stage: &mut Stage, x: f32, y: f32) {
    let (node, to) =
        (stage.world().player.as_ref().unwrap().node, stage.world().plane.lift(Vec2::new(x, y)));
    stage.change(|_, scene| scene.graph[node].set_position(to));
}

/// Ticks until something holds, for at most some seconds. Returns the seconds that it took.
#[track_caller]
fn within(seconds: f32, stage: &mut Stage, mut holds: impl FnMut(&Stage) -> bool) -> f32 {
    let mut ticked = |_: &Tick| {
        stage.tick();
        holds(stage)
    };
    (1..=ticks(seconds)).find(&mut ticked).expect("it did not happen in time") as f32 * DT
}

/// Those of the Rat's pool.
fn counts(stage: &Stage) -> Counts {
    let pools = &stage.state().pools;
    pools.counts(pools.find(&stage.prefab("Rat")).unwrap())
}

fn release(stage: &mut Stage, id: ActorId) -> bool {
    stage.change(|level, scene| level.pools.release(id, &mut scene.graph))
}

/// A copy of a prefab, with its root changed.
fn altered(prefab: &ModelResource, change: impl FnOnce(&mut Node)) -> ModelResource {
    let (mut scene, _) = prefab.data_ref().get_scene().clone_one_to_one();
    let root = scene.graph.get_root();
    change(&mut scene.graph[root]);
    ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene))
}

fn script_of<T: ScriptTrait>(node: &mut Node) -> &mut T {
    node.try_get_script_mut().unwrap()
}

/// A slime of some radius and speed that nothing stops for long.
fn walker(
    stage: &Stage,
    radius: f32,
    speed: f32,
    change: impl FnOnce(&mut Enemy),
) -> ModelResource {
    altered(&stage.prefab("Slime"), |root| {
        let health = script_of::<Health>(root);
        (*health.radius, *health.max) = (radius, 1000.0);
        let enemy = script_of::<Enemy>(root);
        (*enemy.speed, *enemy.left_behind, *enemy.flinch, *enemy.power) = (speed, 0.0, 0.0, 0.01);
        change(enemy);
    })
}

fn put(stage: &mut Stage, prefab: &ModelResource, x: f32, y: f32) -> ActorId {
    let spawn = Spawn::new(prefab, stage.world().plane.lift(Vec2::new(x, y)));
    stage.change(|level, scene| level.spawn(spawn, ActorId::default(), scene)).unwrap()
}

/// Whether an enemy is beside the player.
fn has_arrived(enemy: ActorId) -> impl Fn(&Stage) -> bool {
    move |stage| {
        let (enemy, player) = (stage.actor(enemy), stage.world().player.as_ref().unwrap());
        (enemy.position - player.position).norm() <= enemy.radius + player.radius + 0.1
    }
}

/// Four walls round the origin, with their inner faces this far from it. The first is in front.
fn yard(set: &mut Set, half: f32) -> [Handle<Node>; 4] {
    let (out, long) = (half + 0.25, 2.0 * half + 1.0);
    [(0.0, out, long, 0.5), (0.0, -out, long, 0.5), (out, 0.0, 0.5, long), (-out, 0.0, 0.5, long)]
        .map(|(x, y, width, depth)| set.wall(x, y, width, depth))
}

fn switch(stage: &mut Stage, node: Handle<Node>, on: bool) {
    stage.change(|_, scene| scene.graph[node].set_enabled(on));
}
