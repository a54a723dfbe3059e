//! The language that the game is shown in.

use crate::{
    engine::Project,
    overlays::Messages,
    text::{Languages, set_languages},
};

#[derive(Debug, Default)]
pub struct Speech {
    languages: Languages,
    /// The tags to try after the player's choice.
    wanted: Vec<String>,
    /// The setting that was last followed.
    applied: Option<Option<String>>,
}

impl Speech {
    /// Reads a project's Fluent files, and takes up the first of some languages that it has.
    pub fn new(project: &Project, wanted: Vec<String>, messages: &mut Messages) -> Self {
        let (languages, faults) = Languages::of(project);
        faults.into_iter().for_each(|fault| messages.error(fault));
        let mut speech = Self { languages, wanted, applied: None };
        // What is wrong with the settings is said before their language is known.
        speech.follow(&None);
        speech
    }

    pub fn follow(&mut self, setting: &Option<String>) {
        if self.applied.as_ref() != Some(setting) {
            let wanted: Vec<_> = setting.iter().chain(&self.wanted).cloned().collect();
            set_languages(self.languages.best_for(&wanted));
            self.applied = Some(setting.clone());
        }
    }

    /// Changes the setting to the next language or the one before, round and round.
    pub fn step(&self, setting: &mut Option<String>, forwards: bool) {
        let choices: Vec<_> =
            [None].into_iter().chain(self.languages.tags().into_iter().map(Some)).collect();
        let now = choices.iter().position(|it| it == setting).unwrap_or(0);
        *setting =
            choices[(now + if forwards { 1 } else { choices.len() - 1 }) % choices.len()].clone();
    }
}

impl Drop for Speech {
    /// The thread may go on to run another game, as in tests.
    fn drop(&mut self) {
        if self.applied.is_some() {
            set_languages(Languages::built_in().best_for(&[]));
        }
    }
}
