//! The commands that open a window.

use crate::{NewGame, Outcome, arguments::Play, ensure_writable, json, print, warn_of_level};
use everspawn::{
    Stage,
    about::About,
    engine::{Project, run_in_window},
    level::{Level, Setup},
};
use everspawn_app::{App, FrameLimit, FrameTimes, Launch, save_folder};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

/// The folder, inside the save folder, for a scene that the editor's Play runs.
const EDITOR_SAVES: &str = "editor";

pub fn start(project: &Project, game: NewGame, scene: Option<PathBuf>) -> Outcome {
    let save_folder = scene.as_ref().map(|_| EDITOR_SAVES.into());
    let level = scene.map(|scene| project.level(&scene)).transpose()?;
    open(
        project,
        game,
        Launch {
            level,
            save_folder,
            setup: Setup { seed: any_seed(), ..Setup::default() },
            ..Launch::default()
        },
    )
}

pub fn level(project: &Project, game: NewGame, Play { run, speed, frames }: Play) -> Outcome {
    let (level, mut setup) = run.resolve(project)?;
    if run.seed.is_none() && run.bot.is_none() {
        setup.seed = any_seed();
    }
    run.record.as_deref().map_or(Ok(()), ensure_writable)?;
    open(
        project,
        game,
        Launch {
            level: Some(level),
            setup,
            speed,
            frames: frames.map(|count| FrameLimit { count: count as usize, report: print_frames }),
            watch: Some(watcher(run.trace)),
            record: run.record,
            ..Launch::default()
        },
    )
}

fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// The launch's save folder, if it has one, is taken to be inside the game's.
pub fn open(project: &Project, game: NewGame, launch: Launch) -> Outcome {
    // A bad file is refused before any window opens.
    let mut stage = Stage::new(project, game());
    let about = About::load(stage.assets())?;
    if let Some(level) = &launch.level {
        stage.load(level, &launch.setup)?;
        warn_of_level(&stage, level);
    }
    drop(stage);
    let mut folder = save_folder(&about.save_folder);
    folder.extend(&launch.save_folder);
    let launch = Launch {
        levels: project.levels(),
        project: Some(project.clone()),
        save_folder: Some(folder),
        languages: sys_locale::get_locales().chain([about.language.clone()]).collect(),
        ..launch
    };
    run_in_window(project, &about.name, |engine| App::attach(game(), launch).add_to(engine))
        .map_err(|_| {
            "there is no display to open a window on; `everspawn playtest LEVEL` plays without one"
                .into()
        })
}

fn print_frames(times: &FrameTimes) {
    #[derive(serde::Serialize)]
    struct Summary<'a> {
        frames: usize,
        frame_ms_median: f32,
        frame_ms_p99: f32,
        fps: f32,
        draw_calls_most: usize,
        #[serde(flatten)]
        times: &'a FrameTimes,
    }
    let mut sorted = times.frame_ms.clone();
    sorted.sort_by(f32::total_cmp);
    let [frame_ms_median, frame_ms_p99] =
        [50, 99].map(|percent| sorted[sorted.len() * percent / 100]);
    print(&json(&Summary {
        frames: sorted.len(),
        frame_ms_median,
        frame_ms_p99,
        fps: 1e3 / frame_ms_median,
        draw_calls_most: times.draw_calls.iter().copied().max().unwrap_or(0),
        times,
    }));
}

pub fn watcher(traces: bool) -> fn(&Level) {
    if traces { print_trace_and_result } else { print_result }
}

fn print_result(level: &Level) {
    if level.world.just_now(level.world.ended_at) {
        print(&json(&level.report()));
    }
}

fn print_trace_and_result(level: &Level) {
    level.trace().for_each(|line| _ = print(&json(&line)));
    print_result(level);
}
