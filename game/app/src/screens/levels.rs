//! The level select and the ending.

use super::{Action, View};
use crate::{
    level::Poster,
    save::{Profile, Record},
    widgets::{Buttons, Part},
};

pub const POSTERS_PER_PAGE: usize = 8;

/// The levels on offer, and what is news of the run under way.
#[derive(Debug, Default)]
pub struct Campaign {
    /// In playing order.
    pub posters: Vec<Poster>,
    /// The page of the level select, from 0.
    pub page: usize,
    /// The poster of the level that was started last.
    pub current: Option<usize>,
    /// The purse as that level began.
    pub purse_before: u64,
    /// Whether its score beat the best.
    pub is_new_best: bool,
    /// Whether the last level has been won, and the player has yet to see the ending.
    pub ending_is_due: bool,
}

fn record(poster: &Poster, profile: &Profile) -> Option<Record> {
    profile.records.get(&poster.name).copied()
}

fn is_won(poster: &Poster, profile: &Profile) -> bool {
    record(poster, profile).is_some_and(|best| best.won)
}

impl Campaign {
    /// How many levels are won, and how many can be.
    pub fn progress(&self, profile: &Profile) -> (usize, usize) {
        let ending = self.posters.iter().filter(|poster| poster.has_an_end);
        (ending.clone().filter(|poster| is_won(poster, profile)).count(), ending.count())
    }

    /// The poster to offer first: the next that is not won, from the last one played.
    pub fn suggestion(&self, profile: &Profile) -> usize {
        let from = self.current.unwrap_or(0);
        let is_open = |index: &usize| !is_won(&self.posters[*index], profile);
        (from..self.posters.len()).chain(0..from).find(is_open).unwrap_or(from)
    }

    /// The poster after that of the current level.
    pub fn next(&self) -> Option<usize> {
        self.current.map(|index| index + 1).filter(|&index| index < self.posters.len())
    }

    pub fn pages(&self) -> usize {
        self.posters.len().div_ceil(POSTERS_PER_PAGE).max(1)
    }
}

/// Fills the page's list with posters from `first` on. Gives the one that has the focus.
pub fn list<'a>(
    page: Part,
    first: usize,
    view: &View<'a>,
    buttons: &mut Buttons<Action>,
) -> Option<&'a Poster> {
    let mut focused = None;
    for (index, card) in (first..).zip(page.find("Levels").children()) {
        let poster = view.campaign.posters.get(index);
        let (Some(card), Some(poster)) = (card.show(poster.is_some()), poster) else { continue };
        let best = record(poster, view.profile).map(|best| format!("Best {}", best.score));
        card.write("Label", &poster.title).write("Number", index + 1);
        card.write("Best", best.as_deref().unwrap_or("Not played yet"));
        card.find("Won").show(is_won(poster, view.profile));
        card.find("Picture").set_picture(&poster.picture).show(poster.picture.is_some());
        if buttons.add_choice(card, Action::Play(index)) {
            focused = Some(poster);
        }
    }
    focused
}

pub fn select(page: Part, view: &View, buttons: &mut Buttons<Action>) {
    let campaign = view.campaign;
    let focused = list(page, campaign.page * POSTERS_PER_PAGE, view, buttons);
    page.write("Goal", focused.map_or("", |poster| &poster.briefing));
    if let Some(pages) = page.find("Pages").show(campaign.pages() > 1) {
        pages.write("Value", format!("{} / {}", campaign.page + 1, campaign.pages()));
    }
    totals(page, view);
}

/// The levels won and the sum of their best scores.
pub fn totals(page: Part, view: &View) {
    let (won, all) = view.campaign.progress(view.profile);
    let records = view.campaign.posters.iter().filter_map(|poster| record(poster, view.profile));
    page.find("Progress").write("Value", format!("{won} / {all}"));
    page.write("Total", records.fold(0_u64, |sum, best| sum.saturating_add(best.score)));
}
