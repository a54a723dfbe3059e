//! The game around a level: which level, its screens, its sound and its save.

mod actions;
mod building;
mod events;
mod feel;
mod frames;
mod frontend;
mod input;
mod interface;
mod menus;
mod paint;
mod preferences;
mod profile;
mod replays;
mod sound;
mod speech;
mod steering;
mod tuning;

pub(crate) use interface::BAG_PAGE;

pub use frames::{FrameLimit, FrameTimes};
pub use replays::Showing;

use crate::{
    actor::Phase,
    controls::Control,
    engine::{Project, give_back_memory, hold_pointer, set_pace},
    input::{Bindings, Devices, Keys, Mouse, Pad, Pads},
    inventory::Storage,
    level::{Level, LevelInfo, Play, Setup},
    overlays::{Messages, Stats},
    player::Growth,
    prelude::*,
    save::Profile,
    saving::{Disk, Saver, Settings},
    screens::{Action, Campaign, Screen},
    widgets::Buttons,
};
use everspawn::{Game, extensions::Extensions, ui::bag::InventoryWidget};
use fyrox::plugin::PluginContext;
use interface::Interface;
use menus::Menus;
use preferences::Preferences;
use std::{any::Any, path::PathBuf};
use tuning::Tuning;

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
    /// The tags of the languages to try, in order, unless the settings name one. English comes last.
    pub languages: Vec<String>,
    /// Ticks in the time of one, if not 1.
    pub speed: Option<f32>,
    /// Is shown the level after each tick.
    pub watch: Option<fn(&Level)>,
    /// Closes the window after some frames.
    pub frames: Option<FrameLimit>,
    /// A file for a replay of the first run.
    pub record: Option<PathBuf>,
    /// A replay to show in place of the game. Only the settings are read then.
    pub replay: Option<Showing>,
}

/// Everything between the player and a level.
#[derive(Debug, Default)]
pub struct App {
    /// Its setup holds the profile, which is kept up to date with the level and the shop.
    launch: Launch,
    extensions: Extensions,
    preferences: Preferences,
    speech: speech::Speech,
    /// Made on the first update, when there is an engine.
    interface: Option<Interface>,
    /// The scene to change to, or none at all.
    next: Option<Option<PathBuf>>,
    current: Option<PathBuf>,
    campaign: Campaign,
    menus: Menus,
    /// The bag and the stall, while the shop is open. There is no level then.
    shop: Option<Storage>,
    building: Option<building::Building>,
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
    buttons: Buttons<Action>,
    /// The screen that the buttons belong to.
    shown: Option<Screen>,
    /// Seconds since that last changed.
    shown_for: f32,
    messages: Messages,
    stats: Stats,
    feel: feel::Feel,
    frames: frames::Frames,
    replays: replays::Replays,
    /// Whether the overlay has emptied the pools of this run, which then sets no record.
    is_tampered: bool,
    tuning: Option<Tuning>,
    saver: Option<Saver>,
    saved_revision: u64,
}

impl App {
    /// Gives a game an app. That reads the profile and the settings, if there is a folder for them.
    pub fn attach(mut game: Game, launch: Launch) -> Game {
        game.frontend = Some(Box::new(Self::new(launch, game.extensions.clone())));
        game
    }

    /// The app of a game, if it has one.
    pub fn of(game: &Game) -> Option<&Self> {
        (game.frontend.as_deref()? as &dyn Any).downcast_ref()
    }

    fn new(mut launch: Launch, extensions: Extensions) -> Self {
        let mut messages = Messages::default();
        let is_person = launch.setup.bot.is_none() && launch.replay.is_none();
        let project = launch.project.clone().unwrap_or_else(Project::find);
        let mut speech = speech::Speech::new(&project, launch.languages.clone(), &mut messages);
        let controls: Vec<Control> = extensions.all().copied().collect();
        Bindings::new(&controls).1.into_iter().for_each(|fault| messages.error(fault));
        let preferences =
            Preferences::open(launch.save_folder.as_deref(), &controls, is_person, &mut messages);
        speech.follow(&preferences.settings.language);
        let saver = launch.save_folder.as_deref().filter(|_| is_person).map(|folder| {
            let (mut disk, profile) = Disk::open(folder);
            launch.setup.profile = profile;
            disk.notice.take().into_iter().for_each(|notice| messages.error(notice));
            Saver::new(disk)
        });
        Self {
            extensions,
            preferences,
            speech,
            next: Some(launch.level.clone()),
            replays: replays::Replays::starting_with(launch.replay.clone()),
            launch,
            has_focus: true,
            messages,
            saver,
            ..Self::default()
        }
    }

    /// The inventory widget, once the first update has made it.
    pub fn bag(&self) -> Option<&InventoryWidget> {
        self.interface.as_ref().map(|interface| &interface.bag)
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

    /// Ends the level and starts the one that was asked for.
    fn change_level(&mut self, play: &mut Option<Box<Play>>, ctx: &mut PluginContext) {
        if self.interface.is_none() {
            let interface =
                Interface::new(self.launch.levels.len(), &self.extensions, &mut self.messages, ctx);
            self.campaign.levels = LevelInfo::of_all(
                &self.launch.levels,
                &interface.about.levels,
                ctx.resource_manager,
            );
            self.interface = Some(interface);
        }
        self.interface.iter_mut().for_each(|interface| interface.bag.close());
        if let Some(old) = play.take() {
            self.save_run(&old.level);
            old.stop(ctx);
            self.launch.record = None;
        }
        give_back_memory(ctx.graphics_context);
        (self.is_paused, self.is_tampered, self.saved_revision) = (false, false, 0);
        self.messages.forget_level();
        (self.feel, self.building) = Default::default();
        self.current = self.next.take().flatten();
        let own = self.current.clone().map(|path| {
            let waves =
                self.launch.setup.waves.clone().filter(|_| self.current == self.launch.level);
            (path, Setup { waves, ..self.launch.setup.clone() })
        });
        let Some((path, setup)) = &self.turn_to_replay().or(own) else { return };
        match Play::load(path, setup, &self.extensions, ctx) {
            Ok(mut started) => {
                self.begin_run(&mut started, path, setup);
                let campaign = &mut self.campaign;
                campaign.current = campaign.levels.iter().position(|info| info.path == *path);
                (campaign.purse_before, campaign.is_new_best) =
                    (started.level.world.storage.purse, false);
                self.menus = Menus::default();
                started
                    .level
                    .warnings
                    .iter()
                    .for_each(|warning| self.messages.notify(warning.clone()));
                *play = Some(Box::new(started));
            }
            Err(cause) => self.messages.error(cause),
        }
        self.launch.setup.seed = self.launch.setup.seed.wrapping_add(1);
    }

    fn run_update(&mut self, mut play: Option<&mut Play>, ctx: &mut PluginContext) {
        self.poll_pads(play.as_deref_mut(), ctx);
        self.apply_settings(play.as_deref_mut(), ctx);
        self.open_or_close_shop(play.is_some(), ctx);
        let wanted = self.speed() * if self.is_fast { 2.0 } else { 1.0 };
        let ticked = play.as_deref_mut().is_some_and(|play| self.advance(wanted, play, ctx));
        // The executor cannot update less often, so slow motion skips ticks instead.
        let speed = if ticked { wanted.max(1.0) } else { 1.0 };
        if let (Some(project), Some(play)) = (&self.launch.project, play.as_deref_mut()) {
            let tuning = self.tuning.get_or_insert_with(|| Tuning::new(project.clone(), ctx));
            tuning.update(play, DT / speed, &mut self.messages, ctx);
        }
        set_pace(speed, ctx);
        self.messages.wait(DT / speed);
        self.shown_for += DT / speed;
        self.interface.iter_mut().for_each(|interface| interface.bag.wait(DT / speed));
        self.play_music(play.as_deref().map(|play| &play.level), DT / speed, ctx);
        self.hold_or_free_pointer(play.as_deref(), ctx);
        // Only the last update before a frame is seen.
        if *ctx.lag < 2.0 * DT {
            self.paint(play.as_deref(), ctx);
        }
    }

    fn hold_or_free_pointer(&mut self, play: Option<&Play>, ctx: &PluginContext) {
        let is_steering = |play: &Play| {
            play.level.rig.orbits()
                && play.is_played_by_hand()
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

    fn advance(&mut self, speed: f32, play: &mut Play, ctx: &mut PluginContext) -> bool {
        self.follow_playback(play);
        let Some(interface) = &self.interface else { return false };
        let is_stopped;
        (is_stopped, play.level.shake) = self.feel.update();
        let is_paused = self.is_paused || self.is_in_bag() || is_stopped;
        let skips = !is_paused && self.frames.skips_tick(speed);
        // A key that is tapped during a hit-stop or between slow ticks counts afterwards.
        if !is_stopped && !skips {
            let graph = &ctx.scenes[play.scene].graph;
            self.steer(play, graph, ctx.user_interfaces[interface.ui].screen_size(), is_paused);
        }
        let level_before = Growth::of(&play.level.world).level;
        self.stats.begin_tick();
        let ticked = play.advance(is_paused || skips, ctx);
        self.frames.set_moving(ticked || (skips && !play.level.is_waiting()));
        let world = &play.level.world;
        if ticked {
            if world.events.iter().any(|event| matches!(event, Event::Phase(Phase::Over(_)))) {
                self.interface.iter_mut().for_each(|interface| interface.bag.close());
                self.save_run(&play.level);
            }
            if world.tick.is_multiple_of(ticks(1.0)) {
                self.save_custom_rows(&play.level);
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
            if !self.settings().less_flashing {
                self.feel.hear(&cue);
            }
        }
        let revision = level.world.storage.revision;
        if std::mem::replace(&mut self.saved_revision, revision) != revision {
            self.save_items(level);
        }
    }
}
