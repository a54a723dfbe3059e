//! A kit of Fyrox scripts for games with many enemies, and the plugin that runs them.
//!
//! `docs/architecture.md` describes the tick, and `docs/extending.md` what [`Game::with`] takes.
//! [`Stage`] is the way to test a script.

#![warn(missing_docs)]

pub mod about;
pub mod bot;
pub mod check;
pub mod checker;
pub mod combat;
pub mod controls;
pub mod enemy;
pub mod extensions;
mod game;
pub mod inventory;
pub mod level;
pub mod look;
mod manager;
pub mod player;
pub mod prelude;
pub mod reaction;
pub mod save;
pub mod spawn;
mod stage;
pub mod stats;
pub mod ui;
pub mod world;

pub use everspawn_engine::{self as engine, files, input, text};
pub use everspawn_pool as pool;
pub use everspawn_sim::{self as sim, actor, rule, rule_scripts};
pub use game::{Frontend, Game};
pub use level::replay;
pub use stage::{Set, Stage};

engine::built_in_text!();
