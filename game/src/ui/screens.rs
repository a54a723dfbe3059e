//! Fills the `.ui` assets of the screens that take all input: title, pause, cards and results.

use super::{
    hud::{clock, played},
    page::Part,
    theme::Rect,
};
use crate::{actor::Outcome, engine::asset_name, level::Level, prelude::*};
use std::path::PathBuf;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(usize),
    Retry,
    Title,
    Quit,
    Pause,
    Speed,
    Bag,
    Choose(usize),
}

/// The buttons of the last picture.
#[derive(Debug, Default)]
pub struct Hotspots {
    pub buttons: Vec<(Rect, Action)>,
    /// The button that Enter presses, on a screen.
    pub focus: usize,
    /// In points.
    pub pointer: Vec2,
}

impl Hotspots {
    /// Adds a button, and says whether the pointer is on it.
    pub fn add(&mut self, button: Part, action: Action) -> bool {
        self.buttons.extend(button.area().map(|area| (area, action)));
        button.area().is_some_and(|area| area.contains(self.pointer))
    }

    /// Adds a button that is lit when it has the focus.
    fn add_choice(&mut self, button: Part, action: Action) {
        button.light(self.focus == self.buttons.len());
        self.add(button, action);
    }

    fn add_named(&mut self, page: Part, buttons: &[(&str, Action)]) {
        buttons.iter().for_each(|&(name, action)| self.add_choice(page.find(name), action));
    }

    pub fn under_pointer(&self) -> Option<usize> {
        self.buttons.iter().position(|(area, _)| area.contains(self.pointer))
    }
}

pub fn title(page: Part, levels: &[PathBuf], hotspots: &mut Hotspots) {
    for (index, button) in page.find("Levels").children().enumerate() {
        if let (Some(button), Some(level)) = (button.show(index < levels.len()), levels.get(index))
        {
            let name = asset_name(level);
            let name: String = name
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(name.chars().skip(1))
                .collect();
            hotspots.add_choice(button.write("Label", name), Action::Play(index));
        }
    }
    hotspots.add_named(page, &[("Quit", Action::Quit)]);
}

pub fn pause(page: Part, level: &Level, hotspots: &mut Hotspots) {
    page.write("Goal", &*level.manager.briefing).write("Controls", &*level.manager.controls);
    hotspots.add_named(
        page,
        &[
            ("Resume", Action::Pause),
            ("Restart", Action::Retry),
            ("Levels", Action::Title),
            ("Quit", Action::Quit),
        ],
    );
}

pub fn results(page: Part, level: &Level, hotspots: &mut Hotspots) {
    let world = &level.world;
    page.find("Won").show(world.phase.outcome() == Some(Outcome::Won));
    page.find("Lost").show(world.phase.outcome() == Some(Outcome::Lost));
    page.write("Score", world.tally.score)
        .write("Kills", world.tally.kills)
        .write("Time", clock(played(world).round()));
    hotspots.add_named(page, &[("Retry", Action::Retry), ("Levels", Action::Title)]);
}

pub fn cards(page: Part, level: &Level, hotspots: &mut Hotspots) {
    let growth = &level.world.growth;
    page.write("Heading", format!("Level {}!", growth.level));
    for (index, card) in page.find("Cards").children().enumerate() {
        let track = growth.offer.get(index).map(|&track| &growth.tracks[track]);
        if let (Some(card), Some(track)) = (card.show(track.is_some()), track) {
            let rank =
                if track.rank == 0 { "New".into() } else { format!("Rank {}", track.rank + 1) };
            card.write("Key", index + 1).write("Rank", rank);
            card.write("Title", &*track.upgrade.title)
                .write("Description", &*track.upgrade.description);
            card.find("Icon").set_picture(&track.upgrade.icon);
            hotspots.add_choice(card, Action::Choose(index));
        }
    }
}
