//! The `Spawner`, and the wave and stage files that it plays.

mod asset;
mod habitat;
mod prepare;
mod schedule;
mod spawner;
mod stage_file;
mod totals;
mod walkers;
mod wave_file;

pub use asset::{EXTENSIONS, WaveFile, WaveFileLoader, WaveFileResource};
pub use habitat::{Habitat, Layout};
pub use prepare::SpawnerSetup;
pub use schedule::{Format, Row, Schedule, enemy_names};
pub use spawner::{Place, SpawnPoint, Spawner, Stream, ring};
pub use stage_file::{COLUMNS, Table};
pub use totals::{Area, Spawners};
pub use walkers::{walker_in, walker_of};
pub use wave_file::ROW as WAVE_ROW;
