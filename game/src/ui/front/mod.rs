//! The game around a level: which level, its screens, its sound and its save.

mod actions;
mod events;
mod input;
mod keeping;
mod menus;
mod paint;
mod parts;
mod preferences;
mod sound;
mod steering;
mod tuning;

use menus::Menus;
use parts::Parts;
use preferences::Preferences;
use tuning::Tuning;

use super::{
    bag::InventoryWidget,
    devices::{Devices, Pads},
    hotspots::Hotspots,
    keys::Keys,
    messages::Messages,
    mouse::Mouse,
    overlay::Overlay,
    pad::Pad,
    screens::{Campaign, Screen},
};
use crate::{
    actor::Phase,
    engine::{Project, give_back_memory, hold_pointer, set_pace},
    inventory::Storage,
    level::{Level, Play, Poster, ScriptKind, Setup},
    prelude::*,
    save::{Disk, Profile, Saver, Settings},
};
use fyrox::plugin::PluginContext;
use std::path::PathBuf;

/// How the game is started.
#[derive(Debug, Default)]
pub struct Launch {
    /// The scenes that the level select offers.
    pub levels: Vec<PathBuf>,
    /// A scene to start in, in place of the title screen.
    pub level: Option<PathBuf>,
    /// How that scene is played. Other levels take only its seed and bot.
    pub setup: Setup,
    /// Where the profile and the settings are kept. With none, nothing is read or saved. A bot
    /// takes only the settings from it.
    pub save_folder: Option<PathBuf>,
    /// The project whose files are reloaded when they are saved again.
    pub project: Option<Project>,
    /// Ticks in the time of one, if not 1.
    pub speed: Option<f32>,
    /// Is shown the level after each tick.
    pub watch: Option<fn(&Level)>,
}

/// Everything between the player and a level.
#[derive(Debug, Default)]
pub struct Front {
    /// Its setup holds the profile, which is kept up to date with the level and the shop.
    launch: Launch,
    preferences: Preferences,
    /// Made on the first update, when there is an engine.
    parts: Option<Parts>,
    /// The scene to change to, or none at all.
    next: Option<Option<PathBuf>>,
    current: Option<PathBuf>,
    campaign: Campaign,
    menus: Menus,
    /// The bag and the stall, while the shop is open. There is no level then.
    shop: Option<Storage>,
    is_paused: bool,
    is_fast: bool,
    has_focus: bool,
    /// Whether the mouse turns the camera in place of moving the pointer.
    holds_pointer: bool,
    keys: Keys,
    mouse: Mouse,
    pad: Pad,
    pads: Pads,
    /// Opened once there is a window.
    devices: Option<Devices>,
    hotspots: Hotspots,
    /// The screen that the hotspots belong to.
    shown: Option<Screen>,
    /// Seconds since that last changed.
    shown_for: f32,
    messages: Messages,
    overlay: Overlay,
    /// Whether the overlay has emptied the pools of this run, which then sets no record.
    is_tampered: bool,
    tuning: Option<Tuning>,
    saver: Option<Saver>,
    saved_revision: u64,
}

impl Front {
    /// Reads the profile and the settings, if there is a folder for them.
    pub fn new(mut launch: Launch) -> Self {
        let (mut messages, is_person) = (Messages::default(), launch.setup.bot.is_none());
        let saver = launch.save_folder.as_deref().filter(|_| is_person).map(|folder| {
            let (mut disk, profile) = Disk::open(folder);
            launch.setup.profile = profile;
            disk.notice.take().into_iter().for_each(|notice| messages.complain(notice));
            Saver::new(disk)
        });
        Self {
            preferences: Preferences::open(launch.save_folder.as_deref(), is_person, &mut messages),
            next: Some(launch.level.clone()),
            launch,
            has_focus: true,
            messages,
            saver,
            ..Self::default()
        }
    }

    /// The inventory widget, once the first update has made it.
    pub fn bag(&self) -> Option<&InventoryWidget> {
        self.parts.as_ref().map(|parts| &parts.bag)
    }

    /// The bag and the stall, while the shop is open.
    pub fn shop(&self) -> Option<&Storage> {
        self.shop.as_ref()
    }

    /// What the player owns and has achieved.
    pub fn profile(&self) -> &Profile {
        &self.launch.setup.profile
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Whether the mouse turns the camera, with the pointer hidden.
    pub fn holds_pointer(&self) -> bool {
        self.holds_pointer
    }

    /// Shows an error, unless one on the same topic has been shown.
    pub(crate) fn complain_once(&mut self, topic: &str, text: String) {
        self.messages.complain_once_about(topic, text);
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
        if self.parts.is_none() {
            self.parts = Some(Parts::new(self.launch.levels.len(), &mut self.messages, ctx));
            self.campaign.posters = Poster::of_all(&self.launch.levels, ctx.resource_manager);
        }
        self.parts.iter_mut().for_each(|parts| parts.bag.close());
        if let Some(old) = play.take() {
            self.keep_run(&old.level);
            old.stop(ctx);
        }
        give_back_memory(ctx.graphics_context);
        (self.is_paused, self.is_tampered, self.saved_revision) = (false, false, 0);
        self.messages.forget_level();
        self.current = self.next.take().flatten();
        let Some(path) = &self.current else { return };
        let waves = self.launch.setup.waves.clone().filter(|_| self.current == self.launch.level);
        match Play::load(path, &Setup { waves, ..self.launch.setup.clone() }, scripts.to_vec(), ctx)
        {
            Ok(started) => {
                let campaign = &mut self.campaign;
                campaign.current = campaign.posters.iter().position(|poster| poster.path == *path);
                (campaign.purse_before, campaign.is_new_best) =
                    (started.level.world.storage.purse, false);
                self.menus = Menus::default();
                *play = Some(Box::new(started));
            }
            Err(cause) => self.messages.complain(cause),
        }
        self.launch.setup.seed = self.launch.setup.seed.wrapping_add(1);
    }

    pub(crate) fn update(&mut self, mut play: Option<&mut Play>, ctx: &mut PluginContext) {
        self.poll_pads(play.as_deref_mut(), ctx);
        self.apply_settings(play.as_deref_mut(), ctx);
        self.open_or_close_shop(play.is_some(), ctx);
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
        self.shown_for += DT / speed;
        self.parts.iter_mut().for_each(|parts| parts.bag.wait(DT / speed));
        self.play_music(play.as_deref().map(|play| &play.level), DT / speed, ctx);
        self.hold_or_free_pointer(play.as_deref(), ctx);
        // Only the last update before a frame is seen.
        if *ctx.lag < 2.0 * DT {
            self.paint(play.map(|play| &play.level), ctx);
        }
    }

    fn hold_or_free_pointer(&mut self, play: Option<&Play>, ctx: &PluginContext) {
        let is_steering = |play: &Play| {
            play.level.rig.orbits()
                && play.bot.is_none()
                && self.screen(Some(&play.level)).is_none()
        };
        let hold = self.has_focus && play.is_some_and(is_steering) && !self.is_in_bag();
        if hold != self.holds_pointer && hold_pointer(ctx.graphics_context, hold) {
            self.holds_pointer = hold;
        }
    }

    fn is_in_bag(&self) -> bool {
        self.bag().is_some_and(InventoryWidget::is_open)
    }

    /// Fits the level to the window, once its scripts have moved everything.
    pub(crate) fn frame(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        self.overlay.end_tick();
        if let (Some(play), Some(parts)) = (play, &self.parts) {
            let window = ctx.user_interfaces[parts.ui].screen_size();
            play.level.fit(&mut ctx.scenes[play.scene].graph, window);
        }
    }

    pub(crate) fn before_rendering(&mut self, ctx: &PluginContext) {
        self.overlay.count_frame(ctx.graphics_context);
    }

    fn advance(&mut self, play: &mut Play, ctx: &mut PluginContext) -> bool {
        let Some(parts) = &self.parts else { return false };
        let is_paused = self.is_paused || self.is_in_bag();
        self.steer(play, ctx.user_interfaces[parts.ui].screen_size(), is_paused);
        let level_before = play.level.world.growth.level;
        self.overlay.begin_tick();
        let ticked = play.advance(is_paused, ctx);
        let world = &play.level.world;
        if ticked {
            if world.events.iter().any(|event| matches!(event, Event::Phase(Phase::Over(_)))) {
                self.parts.iter_mut().for_each(|parts| parts.bag.close());
                self.keep_run(&play.level);
            }
            self.announce(world, level_before, ctx);
            self.launch.watch.iter().for_each(|watch| watch(&play.level));
        }
        self.follow(&mut play.level, ctx);
        ticked
    }

    /// Plays the level's cues and saves what has changed.
    fn follow(&mut self, level: &mut Level, ctx: &mut PluginContext) {
        for cue in level.cues.drain(..) {
            self.messages.hear(&cue);
            self.sound_cue(&cue, ctx);
        }
        let revision = level.world.storage.revision;
        if std::mem::replace(&mut self.saved_revision, revision) != revision {
            self.keep_items(level);
        }
    }
}
