//! The kit's scripts, compiled as part of another crate. They can reach only what is public.

#![allow(dead_code, unused_imports, reason = "only one of the copies is played")]
#![allow(clippy::enum_variant_names, reason = "it spares only what a library exports")]

use everspawn::*;

#[path = "../src/combat/mod.rs"]
mod combat;
#[path = "../src/enemy/mod.rs"]
mod enemy;
#[path = "../src/inventory/mod.rs"]
mod inventory;
#[path = "../src/look/mod.rs"]
mod look;
#[path = "../src/manager/mod.rs"]
mod manager;
#[path = "../src/player/mod.rs"]
mod player;
#[path = "../src/reaction/mod.rs"]
mod reaction;
#[path = "../src/spawn/mod.rs"]
mod spawn;
#[path = "../src/stats/mod.rs"]
mod stats;
#[path = "../src/world/mod.rs"]
mod world;

#[test]
fn an_enemy_from_another_crate_walks_as_ours_does() {
    let mut stage = Stage::with(|set| {
        set.add("Theirs", enemy::Enemy::default());
        set.add("Ours", everspawn::enemy::Enemy::default());
    });
    stage.run(1.0);
    let [theirs, ours] = ["Theirs", "Ours"].map(|name| stage.position(stage.named(name)));
    assert!(theirs == ours && ours.x > 1.0);
}
