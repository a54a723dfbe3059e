//! `everspawn replay`.

use crate::{NewGame, Outcome, arguments, json, play, print, warn};
use everspawn::{Stage, engine::Project, replay::Replay};
use everspawn_app::{Launch, Showing};

pub fn run(project: &Project, game: NewGame, options: &arguments::Replay) -> Outcome {
    let replay = Replay::load(&options.file)?;
    let in_file = |cause: String| format!("{}: {cause}", options.file.display());
    replay.changes_in(project).into_iter().for_each(|change| warn(&in_file(change)));
    if !options.json {
        let (level, setup) = replay.setup(project);
        let launch = Launch {
            level: Some(level),
            setup,
            speed: options.speed,
            watch: Some(play::watcher(options.trace)),
            replay: Some(Showing { replay, take_over: options.take_over }),
            ..Launch::default()
        };
        return play::open(project, game, launch);
    }

    let mut stage = Stage::new(project, game());
    stage.load_replay(replay, true).map_err(in_file)?;
    let played = stage.play_replay(|level| {
        if options.trace {
            level.trace().for_each(|line| _ = print(&json(&line)));
        }
    });
    let difference = stage.playback().difference().map(in_file);
    if let Err(error) = played {
        difference.iter().for_each(|difference| warn(difference));
        return Err(format!("after {:.1} s: {error}", stage.world().seconds_since(0)));
    }
    print(&json(&stage.state().report()));
    difference.map_or(Ok(()), Err)
}
