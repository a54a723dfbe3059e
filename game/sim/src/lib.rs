//! Actors, and the tick that runs their rules on nodes and in batches. It knows no rule itself.

#![warn(missing_docs)]

pub mod actor;
mod batch;
pub mod grid;
mod rules;
mod run;
pub mod scripting;
mod space;
pub mod terrain;

pub use rules::{Rules, is_rule};
pub use run::{Pooling, Sim, View};

use everspawn_engine::{self as engine, prelude};
use everspawn_inventory as inventory;
use everspawn_pool as pool;
