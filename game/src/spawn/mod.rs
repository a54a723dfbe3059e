//! The `Spawner`, and the wave and stage files that it plays.

mod asset;
mod habitat;
mod schedule;
mod spawner;
mod stage_file;
mod wave_file;

pub(crate) use asset::{EXTENSIONS, WaveFileLoader};
pub use asset::{WaveFile, WaveFileResource};
pub use habitat::{Habitat, Layout};
pub use schedule::{Format, Row, Schedule, enemy_names};
pub use spawner::{Place, SpawnPoint, Spawner, Stream};
pub use stage_file::{COLUMNS, Table};
pub use wave_file::ROW as WAVE_ROW;
