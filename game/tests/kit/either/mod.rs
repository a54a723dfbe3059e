//! The pools and the 2D rules. These tests run once on nodes and once on batches.

mod bosses;
mod bullet;
mod dropping;
mod enemy;
mod flights;
mod health;
mod item_effects;
mod manager;
mod manoeuvres;
mod pickup;
mod player;
mod pools;
mod reactions;
mod routes;
mod runaways;
mod sides;
mod spawner;
mod stats;
mod statuses;
mod walls;
mod weapon;

use crate::project;
use everspawn::{Game, Set, Stage, level::Setup};

fn setup() -> Setup {
    Setup { pooling: super::POOLING, ..Setup::default() }
}

fn stage(level: Option<&str>, build: impl FnOnce(&mut Set)) -> Stage {
    project::of(Game::default(), level, &setup(), build)
}

fn empty() -> Stage {
    stage(None, |_| {})
}

fn with(build: impl FnOnce(&mut Set)) -> Stage {
    stage(None, build)
}

fn level(name: &str) -> Stage {
    stage(Some(name), |_| {})
}

fn level_with(name: &str, build: impl FnOnce(&mut Set)) -> Stage {
    stage(Some(name), build)
}
