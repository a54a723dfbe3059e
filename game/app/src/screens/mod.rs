//! Fills the `.ui` assets of the screens that take all input.

pub mod hud;
mod in_level;
mod levels;
mod loading;
mod options;
mod prompts;

pub use levels::{Campaign, LEVELS_PER_PAGE};
pub use loading::{Pages, is_known_button, paths};
pub use options::Setting;
pub use prompts::Prompts;

use crate::{
    controls::Control,
    level::Level,
    save::Profile,
    saving::Settings,
    widgets::{Buttons, WidgetRef},
};
use everspawn::ui::MenuButton;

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
    /// Starts a level, by its place in the level select.
    Play(usize),
    Retry,
    /// Shows a replay of the run that has just ended.
    Watch,
    SaveReplay,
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
    /// Shows the next page of controls.
    MoreKeys,
    /// Calls one of the game's own buttons, by its place in their list.
    Custom(usize),
    /// Leaves the click to other plugins.
    Nothing,
}

impl Action {
    /// What a button with a name does, on whichever page it is.
    fn named(name: &str, custom: &[MenuButton]) -> Self {
        if let Some(place) = custom.iter().position(|button| button.name == name) {
            return Self::Custom(place);
        }
        match name {
            "Play" | "Levels" => Self::Open(Screen::Levels),
            "Shop" => Self::Open(Screen::Shop),
            "Settings" => Self::Open(Screen::Settings),
            "Keys" => Self::Open(Screen::Keys),
            "Back" => Self::Back,
            "Quit" => Self::Quit,
            "Pause" | "Resume" => Self::Pause,
            "Retry" | "Restart" => Self::Retry,
            loading::WATCH => Self::Watch,
            loading::SAVE_REPLAY => Self::SaveReplay,
            "Speed" => Self::Speed,
            "Bag" => Self::Bag,
            "Earlier" => Self::Turn { forwards: false },
            "Later" => Self::Turn { forwards: true },
            "Reset" => Self::ResetKeys,
            loading::MORE_KEYS => Self::MoreKeys,
            _ => Self::Nothing,
        }
    }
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
    pub status_text: &'a str,
    /// The page of the keys screen, from 0.
    pub keys_page: usize,
    pub custom_buttons: &'a [MenuButton],
    pub has_shop: bool,
    /// Whether the window is for one replay, so that nothing leads on to the game.
    pub is_only_replay: bool,
}

impl Screen {
    /// Brings its page up to date, and adds its buttons.
    pub fn fill(self, page: WidgetRef, view: &View, buttons: &mut Buttons<Action>) {
        match (self, view.level) {
            // A title screen may also list the levels itself.
            (Self::Title, _) => _ = levels::list(page, 0, view, buttons),
            (Self::Levels, _) => levels::select(page, view, buttons),
            (Self::Settings, _) => options::settings(page, view, buttons),
            (Self::Keys, _) => options::keys(page, view, buttons),
            (Self::Pause, Some(level)) => hud::brief(page, level, view.prompts),
            (Self::Cards, Some(level)) => in_level::cards(page, level, buttons),
            (Self::Results, Some(level)) => in_level::results(page, level, view, buttons),
            (Self::Ending, _) => levels::totals(page, view),
            _ => {}
        }
        for (button, name) in buttons.others(page) {
            let action = Action::named(name, view.custom_buttons);
            let leads_on = matches!(action, Action::Open(Self::Shop | Self::Levels));
            if (action == Action::Open(Self::Shop) && !view.has_shop)
                || (leads_on && view.is_only_replay)
            {
                button.show(false);
            } else if self == Self::Shop {
                // The keys belong to the inventory, so nothing has the focus.
                let is_hovered = buttons.add(button, action);
                buttons.light(button, is_hovered);
            } else {
                buttons.add_choice(button, action);
            }
        }
        page.find("Backdrop").show(view.level.is_none());
        page.find("Coins").write("Value", view.profile.purse);
        page.write("Remark", view.status_text).write("Hint", self.hint(view));
    }

    fn hint(self, view: &View) -> String {
        view.prompts.for_the_device(match self {
            Self::Keys if view.listening.is_some() => "hint-listening",
            Self::Settings => "hint-settings",
            Self::Cards => "hint-cards",
            Self::Title | Self::Results => "hint-first-screen",
            _ => "hint-screen",
        })
    }
}
