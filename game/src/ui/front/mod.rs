//! The game around a level: which level, its screens, its sound and its save.

mod input;
mod parts;
mod steering;
mod tuning;

use steering::steer;
use tuning::Tuning;

use super::{bag::InventoryWidget, keys::Keys, messages::Messages, screens::Hotspots};
use crate::{
    actor::{Cue, Outcome, Phase},
    engine::{Project, ShadowGovernor, hold_pointer, set_pace},
    level::{Level, Play, ScriptKind, Setup},
    prelude::*,
    save::{Disk, Saver},
};
use fyrox::plugin::PluginContext;
use parts::Parts;
use std::path::PathBuf;

/// Seconds from the end of a level to its results.
const RESULTS_DELAY: f32 = 1.5;

/// How the game is started.
#[derive(Debug, Default)]
pub struct Launch {
    /// The scenes that the title screen offers.
    pub levels: Vec<PathBuf>,
    /// A scene to start in, in place of the title screen.
    pub level: Option<PathBuf>,
    /// How that scene is played. Other levels take only its seed and bot.
    pub setup: Setup,
    /// Where the profile is kept. With none, nothing is read or saved.
    pub save_folder: Option<PathBuf>,
    /// The project whose files are reloaded when they are saved again.
    pub project: Option<Project>,
    /// Ticks in the time of one, if not 1.
    pub speed: Option<f32>,
    /// Is shown the level after each tick.
    pub watch: Option<fn(&Level)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Title,
    Pause,
    Cards,
    Results,
}

/// Everything between the player and a level.
#[derive(Debug)]
pub struct Front {
    pub(crate) shadows: ShadowGovernor,
    launch: Launch,
    /// Made on the first update, when there is an engine.
    parts: Option<Parts>,
    /// The scene to change to, or the title screen.
    next: Option<Option<PathBuf>>,
    current: Option<PathBuf>,
    is_paused: bool,
    is_fast: bool,
    has_focus: bool,
    /// Whether the mouse turns the camera in place of moving the pointer.
    holds_pointer: bool,
    keys: Keys,
    hotspots: Hotspots,
    /// The screen that the hotspots belong to.
    shown: Option<Screen>,
    messages: Messages,
    tuning: Option<Tuning>,
    saver: Option<Saver>,
    saved_revision: u64,
}

impl Front {
    /// Reads the profile, if there is a folder for one.
    pub fn new(mut launch: Launch) -> Self {
        let mut messages = Messages::default();
        let saver = launch.save_folder.as_deref().map(|folder| {
            let (mut disk, profile) = Disk::open(folder);
            launch.setup.profile = profile;
            if let Some(notice) = disk.notice.take() {
                eprintln!("everspawn: {notice}");
                messages.notify(notice);
            }
            Saver::new(disk)
        });
        Self {
            next: Some(launch.level.clone()),
            launch,
            shadows: ShadowGovernor::default(),
            parts: None,
            current: None,
            is_paused: false,
            is_fast: false,
            has_focus: true,
            holds_pointer: false,
            keys: Keys::default(),
            hotspots: Hotspots::default(),
            shown: None,
            messages,
            tuning: None,
            saver,
            saved_revision: 0,
        }
    }

    /// The inventory widget, once the first update has made it.
    pub fn bag(&self) -> Option<&InventoryWidget> {
        self.parts.as_ref().map(|parts| &parts.bag)
    }

    pub(crate) fn wants_a_change(&self) -> bool {
        self.next.is_some()
    }

    /// Ends the level and starts the one that was asked for.
    pub(crate) fn change(
        &mut self,
        play: &mut Option<Box<Play>>,
        scripts: &[ScriptKind],
        ctx: &mut PluginContext,
    ) {
        self.parts
            .get_or_insert_with(|| {
                Parts::new(self.launch.levels.len(), |cause| self.messages.notify(cause), ctx)
            })
            .bag
            .close();
        if let Some(old) = play.take() {
            self.launch.setup.profile = old.level.profile();
            old.stop(ctx);
        }
        (self.is_paused, self.saved_revision) = (false, 0);
        self.messages.forget_level();
        self.current = self.next.take().flatten();
        let Some(path) = &self.current else { return };
        let waves = self.launch.setup.waves.clone().filter(|_| self.current == self.launch.level);
        match Play::load(path, &Setup { waves, ..self.launch.setup.clone() }, scripts.to_vec(), ctx)
        {
            Ok(started) => *play = Some(Box::new(started)),
            Err(cause) => self.messages.notify(cause),
        }
        self.launch.setup.seed = self.launch.setup.seed.wrapping_add(1);
    }

    pub(crate) fn update(&mut self, mut play: Option<&mut Play>, ctx: &mut PluginContext) {
        let mut speed = 1.0;
        if let Some(play) = play.as_deref_mut()
            && self.advance(play, ctx)
        {
            speed = self.launch.speed.unwrap_or(1.0) * if self.is_fast { 2.0 } else { 1.0 };
        }
        if let (Some(project), Some(play)) = (&self.launch.project, play.as_deref_mut()) {
            let tuning = self.tuning.get_or_insert_with(|| Tuning::new(project.clone(), ctx));
            tuning.update(play, DT / speed, &mut self.messages, ctx);
        }
        set_pace(speed, ctx);
        self.messages.wait(DT / speed);
        self.parts.iter_mut().for_each(|parts| parts.bag.wait(DT / speed));
        self.hold_or_free_pointer(play.as_deref(), ctx);
        // Only the last update before a frame is seen.
        if *ctx.lag < 2.0 * DT {
            self.paint(play.map(|play| &play.level), ctx);
        }
    }

    /// Whether the mouse turns the camera, with the pointer hidden.
    pub fn holds_pointer(&self) -> bool {
        self.holds_pointer
    }

    fn hold_or_free_pointer(&mut self, play: Option<&Play>, ctx: &PluginContext) {
        let is_steering = |play: &Play| {
            play.level.rig.orbits()
                && play.bot.is_none()
                && self.screen(Some(&play.level)).is_none()
        };
        let hold = self.has_focus
            && play.is_some_and(is_steering)
            && !self.bag().is_some_and(InventoryWidget::is_open);
        if hold != self.holds_pointer && hold_pointer(ctx.graphics_context, hold) {
            self.holds_pointer = hold;
        }
    }

    /// Fits the level to the window, once its scripts have moved everything.
    pub(crate) fn frame(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        if let (Some(play), Some(parts)) = (play, &self.parts) {
            let window = ctx.user_interfaces[parts.ui].screen_size();
            play.level.fit(&mut ctx.scenes[play.scene].graph, window);
        }
    }

    fn advance(&mut self, play: &mut Play, ctx: &mut PluginContext) -> bool {
        let Some(parts) = &mut self.parts else { return false };
        steer(
            &mut self.keys,
            play,
            ctx.user_interfaces[parts.ui].screen_size(),
            self.is_paused || parts.bag.is_open(),
        );
        let level_before = play.level.world.growth.level;
        let ticked = play.advance(self.is_paused || parts.bag.is_open(), ctx);
        let world = &play.level.world;
        if ticked {
            for event in &world.events {
                match event {
                    Event::Phase(Phase::Over(outcome)) => {
                        parts.bag.close();
                        parts.sound(if *outcome == Outcome::Won { "win" } else { "lose" }, ctx);
                    }
                    Event::Phase(_) if world.just_now(Some(world.started_at)) => {
                        parts.sound("start", ctx)
                    }
                    _ => {}
                }
            }
            if world.phase == Phase::Ready && world.tick % ticks(1.0) == 1 {
                parts.sound("tick", ctx);
            }
            if world.growth.level > level_before {
                self.messages.toast(format!("Level {}!", world.growth.level));
                parts.sound("level_up", ctx);
            }
            self.launch.watch.iter().for_each(|watch| watch(&play.level));
        }
        self.follow(&mut play.level, ctx);
        ticked
    }

    /// Plays the level's cues and saves what has changed.
    fn follow(&mut self, level: &mut Level, ctx: &mut PluginContext) {
        let Some(parts) = &mut self.parts else { return };
        for cue in level.cues.drain(..) {
            self.messages.hear(&cue);
            match cue {
                Cue::Sound(sound) => parts.voices.play(&sound, ctx.elapsed_time, ctx.scenes),
                Cue::Boss => parts.sound("boss", ctx),
                _ => {}
            }
        }
        let revision = level.world.storage.revision;
        if std::mem::replace(&mut self.saved_revision, revision) != revision {
            self.saver.iter().for_each(|saver| saver.save(level.profile()));
        }
    }

    fn screen(&self, level: Option<&Level>) -> Option<Screen> {
        let Some(level) = level else { return Some(Screen::Title) };
        match level.world.ended_at {
            Some(end) if level.world.seconds_since(end) >= RESULTS_DELAY => Some(Screen::Results),
            _ if self.is_paused => Some(Screen::Pause),
            _ => (level.is_waiting() && self.launch.setup.bot.is_none()).then_some(Screen::Cards),
        }
    }
}
