//! Feeds a replay to a level, and notices if that goes another way.

use super::{
    Act, Recorder, Replay, UNCHECKED, check_of,
    packing::{Packed, held_in, unpack},
};
use crate::{
    actor::Control,
    engine::Project,
    extensions::Extensions,
    level::{MenuButton, Setup},
    player::Input,
    prelude::*,
    text,
};
use std::path::PathBuf;

/// A replay that is being played. Set it as the [`Play`](crate::level::Play)'s `playback`.
#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    controls: Vec<Control>,
    buttons: Vec<MenuButton>,
    acts_done: usize,
    differs_from: Option<Tick>,
}

impl Replay {
    /// The scene to load, and how to start it.
    pub fn setup(&self, project: &Project) -> (PathBuf, Setup) {
        let (start, root) = (self.start.clone(), project.root());
        let waves = start.waves.map(|waves| root.join(waves));
        (
            root.join(start.level),
            Setup { seed: start.seed, waves, profile: start.profile, ..Setup::default() },
        )
    }

    /// Ends it after some ticks, if it is longer.
    pub fn cut(&mut self, ticks: Tick) {
        if ticks < self.ticks() {
            self.inputs.truncate(ticks as usize);
            self.checks.truncate(ticks as usize);
            self.acts.retain(|timed| timed.after < ticks);
        }
    }
}

impl Playback {
    /// For a level that has just been loaded as [`Replay::setup`] says.
    pub fn new(replay: Replay, extensions: &Extensions) -> Self {
        let (controls, buttons) =
            (extensions.all().copied().collect(), extensions.all().copied().collect());
        Self { replay, controls, buttons, acts_done: 0, differs_from: None }
    }

    /// What it plays.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether a level has been given all of it.
    pub fn is_over(&self, world: &World) -> bool {
        world.tick >= self.replay.ticks() && self.due(world.tick).is_none()
    }

    /// The first tick on which the level was not as it had been.
    pub fn differs_from(&self) -> Option<Tick> {
        self.differs_from
    }

    /// The same, as a sentence.
    pub fn difference(&self) -> Option<String> {
        let tick = self.differs_from?;
        Some(text!(
            "replay-differs",
            tick = tick.to_string(),
            seconds = format!("{:.1}", tick as f32 * DT)
        ))
    }

    /// One that goes on from its end, for a player who takes over there.
    pub fn into_recorder(self, project: &Project) -> Recorder {
        Recorder::after(project, self.replay)
    }

    /// The next of what the player did after a tick, with what they held then.
    pub(crate) fn next_act(&mut self, after: Tick) -> Option<(Act, Input)> {
        let timed = self.due(after)?;
        let next = (timed.act.clone(), self.input(&timed.input));
        self.acts_done += 1;
        Some(next)
    }

    /// What they held on the tick after one. Past the end, that is nothing.
    pub(crate) fn input_after(&self, tick: Tick) -> Input {
        self.replay.inputs.get(tick as usize).map(|packed| self.input(packed)).unwrap_or_default()
    }

    pub(crate) fn button(&self, name: &str) -> Option<MenuButton> {
        self.buttons.iter().find(|button| button.name == name).copied()
    }

    /// Call it once a tick has sensed the world.
    pub(crate) fn check(&mut self, world: &World) {
        let check = self.replay.checks.get(world.tick as usize - 1);
        if check.is_some_and(|&check| check != UNCHECKED && check != check_of(world)) {
            self.note_difference(world.tick);
        }
    }

    pub(crate) fn note_difference(&mut self, tick: Tick) {
        self.differs_from.get_or_insert(tick);
    }

    fn due(&self, after: Tick) -> Option<&super::Timed> {
        self.replay.acts.get(self.acts_done).filter(|timed| timed.after <= after)
    }

    fn input(&self, packed: &Packed) -> Input {
        let names = held_in(packed, &self.replay.held).unwrap_or_default();
        let control = |name: &String| self.controls.iter().find(|it| it.name == name).copied();
        unpack(packed, names.iter().filter_map(control).collect())
    }
}
