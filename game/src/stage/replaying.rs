//! Replays on a stage, so that a player's report becomes a test.

use super::Stage;
use crate::{
    Game,
    engine::Project,
    level::{
        Level,
        replay::{Playback, Replay},
    },
};
use std::path::Path;

impl Stage {
    /// Plays a replay to its end. It panics at a script's error, but not if the run now goes another
    /// way, as it will once a bug is mended: [`Self::playback`] tells that.
    #[track_caller]
    pub fn replay(path: impl AsRef<Path>) -> Self {
        Self::replay_in(Game::default(), path)
    }

    /// The same, in a game with scripts of its own.
    #[track_caller]
    pub fn replay_in(game: Game, path: impl AsRef<Path>) -> Self {
        let mut stage = Self::new(&Project::find(), game);
        let played = Replay::load(path.as_ref())
            .and_then(|replay| stage.load_replay(replay, false))
            .and_then(|()| stage.play_replay(|_| {}));
        if let Err(error) = played {
            panic!("{error}");
        }
        stage
    }

    /// Replaces the level with a replay's, at its start. Each tick then plays it on.
    /// `is_unseen` loads it as [`Self::load_unseen`] does.
    pub fn load_replay(&mut self, replay: Replay, is_unseen: bool) -> Result<(), String> {
        let (level, setup) = replay.setup(&self.project);
        if is_unseen { self.load_unseen(&level, &setup) } else { self.load(&level, &setup) }?;
        let game = self.headless.plugin_mut();
        let playback = Playback::new(replay, &game.extensions);
        game.play.as_mut().expect("a level is loaded").playback = Some(playback);
        Ok(())
    }

    /// Plays the rest of that, showing `watch` each tick. It stops at a script's first error and gives it.
    pub fn play_replay(&mut self, mut watch: impl FnMut(&Level)) -> Result<(), String> {
        while !self.playback().is_over(self.world()) && self.world().phase.outcome().is_none() {
            let before = self.world().tick;
            self.try_tick()?;
            if self.world().tick == before {
                break;
            }
            watch(self.state());
        }
        Ok(())
    }

    /// The replay that is being played.
    pub fn playback(&self) -> &Playback {
        self.play().playback.as_ref().expect("a replay is loaded")
    }
}
