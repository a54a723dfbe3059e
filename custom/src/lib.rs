//! Your own scripts. The game and the editor know each one that is listed here.

mod rally;

use everspawn::{Game, level::ScriptKind};

/// The plugin, with the kit's scripts and these.
pub fn game() -> Game {
    Game { extra_scripts: vec![ScriptKind::rule::<rally::Rally>()], ..Game::default() }
}
