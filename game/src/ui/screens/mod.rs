//! Fills the `.ui` assets of the screens that take all input.

mod in_level;
mod levels;
mod options;

pub use levels::{Campaign, POSTERS_PER_PAGE};
pub use options::Setting;

use super::{hotspots::Hotspots, page::Part, prompts::Prompts};
use crate::{
    level::Level,
    player::{CARDS, Control},
    save::{Profile, Settings},
};

/// A screen. Its asset is `data/ui/NAME.ui`.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::AsRefStr, strum_macros::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Screen {
    Title,
    Levels,
    Shop,
    Settings,
    Keys,
    Pause,
    Cards,
    Results,
    Ending,
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Starts the level of a poster.
    Play(usize),
    Retry,
    Open(Screen),
    Back,
    Quit,
    Pause,
    Speed,
    Bag,
    Choose(usize),
    /// Shows the next page of levels, or the one before.
    Turn {
        forwards: bool,
    },
    /// Gives a setting its next value, round and round.
    Cycle(Setting),
    /// Raises or lowers a setting by a step.
    Adjust {
        setting: Setting,
        up: bool,
    },
    /// Sets a setting by where the pointer is on its bar.
    Slide(Setting),
    /// Waits for a key for one of a control's places.
    Listen(Control, usize),
    ResetKeys,
}

/// What the screens show.
pub struct View<'a> {
    pub level: Option<&'a Level>,
    pub profile: &'a Profile,
    pub campaign: &'a Campaign,
    pub settings: &'a Settings,
    pub prompts: Prompts<'a>,
    /// The place on the keys screen that waits for a key.
    pub listening: Option<(Control, usize)>,
    /// What came of the last thing that was done on this screen.
    pub remark: &'a str,
}

impl Screen {
    /// The list on its page whose one child is copied, and how many it needs.
    pub fn list(self, levels: usize) -> Option<(&'static str, usize)> {
        match self {
            Self::Title => Some(("Levels", levels)),
            Self::Levels => Some(("Levels", POSTERS_PER_PAGE)),
            Self::Settings => Some(("Rows", Setting::ALL.len())),
            Self::Keys => Some(("Rows", Control::ALL.len())),
            Self::Cards => Some(("Cards", CARDS)),
            _ => None,
        }
    }

    /// Brings its page up to date, and adds its buttons.
    pub fn fill(self, page: Part, view: &View, hotspots: &mut Hotspots) {
        use Action::{Back, Open, Quit};
        let (shop, settings) = (("Shop", Open(Self::Shop)), ("Settings", Open(Self::Settings)));
        let levels = ("Levels", Open(Self::Levels));
        let buttons: &[_] = match (self, view.level) {
            (Self::Title, _) => {
                // A title screen may also list the levels itself.
                levels::list(page, 0, view, hotspots);
                &[("Play", levels.1), shop, settings, ("Quit", Quit)]
            }
            (Self::Levels, _) => {
                levels::select(page, view, hotspots);
                &[("Back", Back), shop]
            }
            (Self::Shop, _) => {
                // The keys belong to the inventory, so this has no focus.
                page.find("Back").light(hotspots.add(page.find("Back"), Back));
                &[]
            }
            (Self::Settings, _) => {
                options::settings(page, view, hotspots);
                &[("Keys", Open(Self::Keys)), ("Back", Back)]
            }
            (Self::Keys, _) => {
                options::keys(page, view, hotspots);
                &[("Reset", Action::ResetKeys), ("Back", Back)]
            }
            (Self::Pause, Some(level)) => {
                in_level::pause(page, level, view);
                &[
                    ("Resume", Action::Pause),
                    ("Restart", Action::Retry),
                    settings,
                    levels,
                    ("Quit", Quit),
                ]
            }
            (Self::Cards, Some(level)) => {
                in_level::cards(page, level, hotspots);
                &[]
            }
            (Self::Results, Some(level)) => {
                in_level::results(page, level, view, hotspots);
                &[("Retry", Action::Retry), shop, levels]
            }
            (Self::Ending, _) => {
                levels::totals(page, view);
                &[("Back", Back)]
            }
            _ => &[("Back", Back)],
        };
        hotspots.add_named(page, buttons);
        hotspots.settle_focus();
        page.find("Backdrop").show(view.level.is_none());
        page.find("Coins").write("Value", view.profile.purse);
        page.write("Remark", view.remark).write("Hint", self.hint(view));
    }

    fn hint(self, view: &View) -> &'static str {
        let (keys, pad) = match self {
            Self::Keys if view.listening.is_some() => (
                "Press a key or a mouse button  ·  Delete: no key  ·  Esc: cancel",
                "Press a key  ·  B: cancel",
            ),
            Self::Settings => (
                "Up, Down: choose  ·  Left, Right: change  ·  Esc: back",
                "Up, Down: choose  ·  Left, Right: change  ·  B: back",
            ),
            Self::Cards => ("Click a card, or press its number", "Left, Right: choose  ·  A: take"),
            Self::Title | Self::Results => {
                ("Arrows: choose  ·  Enter: confirm", "Stick: choose  ·  A: confirm")
            }
            _ => (
                "Arrows: choose  ·  Enter: confirm  ·  Esc: back",
                "Stick: choose  ·  A: confirm  ·  B: back",
            ),
        };
        view.prompts.either(keys, pad)
    }
}
