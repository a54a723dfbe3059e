//! The guide's script exactly as 0.2.0 released it. It must compile and pass with no change.

mod rally;

use everspawn::{Game, level::ScriptKind};

/// The plugin, with the kit's scripts and these.
pub fn game() -> Game {
    Game { extra_scripts: vec![ScriptKind::rule::<rally::Rally>()], ..Game::default() }
}
