//! The level select and the ending.

use super::{Action, View};
use crate::{
    level::LevelInfo,
    save::{Profile, Record},
    text,
    widgets::{Buttons, WidgetRef},
};

pub const LEVELS_PER_PAGE: usize = 8;

/// The levels on offer, and what is news of the run under way.
#[derive(Debug, Default)]
pub struct Campaign {
    /// In playing order.
    pub levels: Vec<LevelInfo>,
    /// The page of the level select, from 0.
    pub page: usize,
    /// The level that was started last.
    pub current: Option<usize>,
    /// The purse as that level began.
    pub purse_before: u64,
    /// Whether its score beat the best.
    pub is_new_best: bool,
    /// Whether the last level has been won, and the player has yet to see the ending.
    pub ending_is_due: bool,
}

fn record(info: &LevelInfo, profile: &Profile) -> Option<Record> {
    profile.records.get(&info.name).copied()
}

fn is_won(info: &LevelInfo, profile: &Profile) -> bool {
    record(info, profile).is_some_and(|best| best.won)
}

impl Campaign {
    /// How many levels are won, and how many can be.
    pub fn progress(&self, profile: &Profile) -> (usize, usize) {
        let ending = self.levels.iter().filter(|info| info.has_an_end);
        (ending.clone().filter(|info| is_won(info, profile)).count(), ending.count())
    }

    /// The level to offer first: the next that is not won, from the last one played.
    pub fn suggestion(&self, profile: &Profile) -> usize {
        let from = self.current.unwrap_or(0);
        let is_open = |index: &usize| !is_won(&self.levels[*index], profile);
        (from..self.levels.len()).chain(0..from).find(is_open).unwrap_or(from)
    }

    /// The level after the current one.
    pub fn next(&self) -> Option<usize> {
        self.current.map(|index| index + 1).filter(|&index| index < self.levels.len())
    }

    pub fn pages(&self) -> usize {
        self.levels.len().div_ceil(LEVELS_PER_PAGE).max(1)
    }
}

/// Fills the page's list with levels from `first` on. Gives the one that has the focus.
pub fn list<'a>(
    page: WidgetRef,
    first: usize,
    view: &View<'a>,
    buttons: &mut Buttons<Action>,
) -> Option<&'a LevelInfo> {
    let mut focused = None;
    for (index, card) in (first..).zip(page.find("Levels").children()) {
        let info = view.campaign.levels.get(index);
        let (Some(card), Some(info)) = (card.show(info.is_some()), info) else { continue };
        let best = record(info, view.profile)
            .map(|best| text!("level-best", score = best.score.to_string()));
        card.write("Label", &info.title).write("Number", index + 1);
        card.write("Best", best.unwrap_or_else(|| text!("level-unplayed")));
        card.find("Won").show(is_won(info, view.profile));
        card.find("Picture").set_picture(&info.picture).show(info.picture.is_some());
        if buttons.add_choice(card, Action::Play(index)) {
            focused = Some(info);
        }
    }
    focused
}

pub fn select(page: WidgetRef, view: &View, buttons: &mut Buttons<Action>) {
    let campaign = view.campaign;
    let focused = list(page, campaign.page * LEVELS_PER_PAGE, view, buttons);
    page.write("Goal", focused.map_or("", |info| &info.briefing));
    if let Some(pages) = page.find("Pages").show(campaign.pages() > 1) {
        pages.write("Value", format!("{} / {}", campaign.page + 1, campaign.pages()));
    }
    totals(page, view);
}

/// The levels won and the sum of their best scores.
pub fn totals(page: WidgetRef, view: &View) {
    let (won, all) = view.campaign.progress(view.profile);
    let records = view.campaign.levels.iter().filter_map(|info| record(info, view.profile));
    page.find("Progress").write("Value", format!("{won} / {all}"));
    page.write("Total", records.fold(0_u64, |sum, best| sum.saturating_add(best.score)));
}
