//! Records each run, keeps the last, and shows replays.

use super::App;
use crate::{
    engine::Project,
    level::{Level, Play, Setup},
    prelude::*,
    text,
};
use everspawn::replay::{EXTENSION, Playback, Recorder, Replay};
use std::path::{Path, PathBuf};

/// The folder in the save folder, and the name there of the last run.
const FOLDER: &str = "replays";
const LAST: &str = "last";
/// What the arrow keys step through.
const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// A replay to show.
#[derive(Clone, Debug)]
pub struct Showing {
    /// The run.
    pub replay: Replay,
    /// The seconds after which the player has the controls.
    pub take_over: Option<f32>,
}

#[derive(Debug, Default)]
pub struct Replays {
    /// What the next level is to be.
    pub wanted: Option<Showing>,
    /// What this one began as. Nothing of it goes into the profile, even once it is taken over.
    pub shown: Option<Showing>,
    /// What the arrow keys have set.
    pub speed: Option<f32>,
    /// How many ticks of this run have been written.
    kept: Option<Tick>,
    /// Whether the player has been told that the run differs.
    has_differed: bool,
}

impl Replays {
    pub fn starting_with(wanted: Option<Showing>) -> Self {
        Self { wanted, ..Self::default() }
    }
}

impl App {
    fn project(&self) -> Project {
        self.launch.project.clone().unwrap_or_else(Project::find)
    }

    fn replay_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.launch.save_folder.as_ref()?.join(FOLDER).join(format!("{name}.{EXTENSION}")))
    }

    /// The scene and the setup of the replay that is to be shown next, if there is one.
    pub(super) fn turn_to_replay(&mut self) -> Option<(PathBuf, Setup)> {
        self.replays = Replays { shown: self.replays.wanted.take(), ..Replays::default() };
        Some(self.replays.shown.as_ref()?.replay.setup(&self.project()))
    }

    /// Gives a level that has just been loaded its replay, or else a recorder.
    pub(super) fn begin_run(&mut self, play: &mut Play, path: &Path, setup: &Setup) {
        let project = self.project();
        let Some(Showing { mut replay, take_over }) = self.replays.shown.clone() else {
            return self.record_with(Recorder::new(&project, path, setup), &mut play.level);
        };
        replay.changes_in(&project).into_iter().for_each(|change| self.messages.notify(change));
        take_over.into_iter().for_each(|seconds| replay.cut(ticks(seconds)));
        play.playback = Some(Playback::new(replay, &self.extensions));
    }

    fn record_with(&self, recorder: Recorder, level: &mut Level) {
        if let Some(path) = self.files_for_the_run().into_iter().next() {
            recorder.save_on_panic(path);
        }
        level.recorder = Some(recorder);
    }

    /// Only a person's own run is the last one.
    fn files_for_the_run(&self) -> Vec<PathBuf> {
        let is_own = self.saver.is_some() && self.replays.shown.is_none();
        self.launch
            .record
            .clone()
            .into_iter()
            .chain(self.replay_path(LAST).filter(|_| is_own))
            .collect()
    }

    /// Writes a run that has ended or is being left.
    pub(super) fn keep_run(&mut self, level: &Level) -> Option<()> {
        let end = level.world.ended_at.unwrap_or(level.world.tick);
        let recorder = level.recorder.as_ref().filter(|_| end > 0)?;
        let files = self.files_for_the_run();
        if self.replays.kept.replace(end) != Some(end) && !files.is_empty() {
            let replay = recorder.replay();
            for path in files {
                if let Err(error) = replay.save(&path) {
                    self.messages.error(not_saved(&path, &error));
                }
            }
        }
        Some(())
    }

    /// Starts the level again, as a replay of its run.
    pub(super) fn watch_run(&mut self, play: &Play) {
        self.replays.wanted = run_of(play).map(|replay| Showing { replay, take_over: None });
        self.next = Some(self.current.clone());
    }

    /// Saves its run under a name that is free, and says where.
    pub(super) fn save_replay(&mut self, play: &Play) -> Option<()> {
        let (replay, name) = (run_of(play)?, &play.level.name);
        let mut paths = (1..).map_while(|number| self.replay_path(&format!("{name}-{number}")));
        let is_free_or_same =
            |path: &PathBuf| !path.exists() || Replay::load(path).is_ok_and(|it| it == replay);
        let path = paths.find(is_free_or_same)?;
        match replay.save(&path) {
            Ok(()) => {
                self.messages.caption =
                    Some(text!("replay-saved", file = path.display().to_string()))
            }
            Err(error) => self.messages.error(not_saved(&path, &error)),
        }
        Some(())
    }

    /// Ticks in the time of one, but for the button that doubles it.
    pub(super) fn speed(&self) -> f32 {
        self.replays.speed.or(self.launch.speed).unwrap_or(1.0)
    }

    pub(super) fn change_replay_speed(&mut self, faster: bool) {
        let now = self.speed();
        let next = if faster {
            SPEEDS.into_iter().find(|&it| it > now)
        } else {
            SPEEDS.into_iter().rfind(|&it| it < now)
        };
        self.replays.speed = Some(next.unwrap_or(now));
    }

    /// Call once an update. A replay that ends before its level does pauses there.
    pub(super) fn follow_playback(&mut self, play: &mut Play) -> Option<()> {
        let (world, takes_over) =
            (&play.level.world, self.replays.shown.as_ref()?.take_over.is_some());
        let Some(playback) = &play.playback else {
            self.messages.caption.take_if(|_| !self.is_paused && world.ended_at.is_none());
            return None;
        };
        if let Some(difference) = playback.difference()
            && !std::mem::replace(&mut self.replays.has_differed, true)
        {
            self.messages.notify(difference);
        }
        if world.ended_at.is_some() {
            self.messages.caption.take_if(|_| world.just_now(world.ended_at));
        } else if !playback.is_over(world) {
            self.messages.caption = Some(text!("replay-speed", speed = self.speed().to_string()));
        } else if takes_over {
            let recorder = play.playback.take()?.into_recorder(&self.project());
            self.record_with(recorder, &mut play.level);
            (self.is_paused, self.replays.speed) = (true, Some(1.0));
            self.messages.caption = Some(text!("replay-taken-over"));
        } else {
            (self.is_paused, self.messages.caption) = (true, Some(text!("replay-over")));
        }
        Some(())
    }
}

fn run_of(play: &Play) -> Option<Replay> {
    let shown = play.playback.as_ref().map(|playback| playback.replay().clone());
    shown.or_else(|| Some(play.level.recorder.as_ref()?.replay()))
}

fn not_saved(path: &Path, error: &std::io::Error) -> String {
    text!("replay-not-saved", file = path.display().to_string(), cause = error.to_string())
}
