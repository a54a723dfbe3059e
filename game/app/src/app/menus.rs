//! Which screen is on show, and the way back from it.

use super::App;
use crate::{
    controls::Control,
    level::Level,
    screens::{Action, LEVELS_PER_PAGE, Screen, Setting},
};

/// Seconds from the end of a level to its results.
const RESULTS_DELAY: f32 = 1.5;

/// The screens that the player has opened, and what is under way on the last.
#[derive(Debug, Default)]
pub struct Menus {
    opened: Vec<Screen>,
    /// The button to focus when the screen next changes.
    pub first_focus: Option<Action>,
    /// The place on the keys screen that waits for a key.
    pub listening: Option<(Control, usize)>,
    /// The setting whose bar is being dragged.
    pub sliding: Option<Setting>,
    /// What came of the last thing that was done on this screen.
    pub status_text: String,
    /// How often the keys screen has been turned to its next page.
    pub keys_page: usize,
}

impl Menus {
    pub fn top(&self) -> Option<Screen> {
        self.opened.last().copied()
    }

    fn show(&mut self, opened: Vec<Screen>, first_focus: Option<Action>) {
        *self = Self { opened, first_focus, ..Self::default() };
    }
}

impl App {
    pub(super) fn screen(&self, level: Option<&Level>) -> Option<Screen> {
        let is_over = |level: &Level| {
            level.world.ended_at.is_some_and(|end| level.world.seconds_since(end) >= RESULTS_DELAY)
        };
        match level {
            _ if self.campaign.ending_is_due && level.is_none_or(is_over) => Some(Screen::Ending),
            _ if self.menus.top().is_some() => self.menus.top(),
            None => Some(Screen::Title),
            Some(level) if is_over(level) => Some(Screen::Results),
            _ if self.is_paused => Some(Screen::Pause),
            Some(level) => {
                // A level has no recorder while a replay plays it.
                let is_by_hand = self.launch.setup.bot.is_none() && level.recorder.is_some();
                (level.is_waiting() && is_by_hand).then_some(Screen::Cards)
            }
        }
    }

    /// Opens a screen over this one. The level select and the shop end the level.
    pub(super) fn open(&mut self, screen: Screen, has_level: bool) {
        let mut opened = self.menus.opened.clone();
        if has_level && matches!(screen, Screen::Levels | Screen::Shop) {
            (self.next, opened) = (Some(None), vec![Screen::Levels]);
        }
        if opened.last() != Some(&screen) {
            opened.push(screen);
        }
        let focus = (screen == Screen::Levels).then(|| self.suggest_a_level());
        self.menus.show(opened, focus);
    }

    pub(super) fn go_back(&mut self) {
        if self.shown == Some(Screen::Ending) {
            return self.campaign.ending_is_due = false;
        }
        let mut opened = self.menus.opened.clone();
        let left = opened.pop();
        let is_on_levels = opened.last() == Some(&Screen::Levels);
        let focus =
            if is_on_levels { Some(self.suggest_a_level()) } else { left.map(Action::Open) };
        self.menus.show(opened, focus);
    }

    fn suggest_a_level(&mut self) -> Action {
        let level = self.campaign.suggestion(self.profile());
        self.campaign.page = level / LEVELS_PER_PAGE;
        Action::Play(level)
    }
}
