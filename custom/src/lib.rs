//! Your own scripts. The game and the editor know each one that is listed here.

mod rally;

use everspawn::Game;

/// The plugin, with the kit's scripts and these.
pub fn game() -> Game {
    Game::default().with_script::<rally::Rally>()
}
