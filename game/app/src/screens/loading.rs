//! Loads the HUD and the screens, and adds the rows, plates and buttons that this game needs.

use super::{Action, LEVELS_PER_PAGE, Screen, Setting, options::CONTROLS_PER_PAGE};
use crate::{
    controls::Control,
    draw::{Theme, fonts::Labels},
    player::CARDS,
    prelude::*,
    widgets::{
        editing::{
            add_button, add_plate, find, hide_focus_frames, make_button, repeat, write_to_fit,
        },
        page,
    },
};
use everspawn::{
    about::About,
    extensions::Extensions,
    ui::{HudValue, MenuButton},
};
use fyrox::{
    asset::manager::ResourceManager,
    gui::{UiNode, UserInterface, image::ImageMessage},
};
use std::path::PathBuf;
use strum::VariantArray;

/// The name of the HUD's file.
const HUD: &str = "hud";
pub(super) const MORE_KEYS: &str = "More";
pub(super) const WATCH: &str = "Watch";
pub(super) const SAVE_REPLAY: &str = "Save replay";

/// The files of the HUD and the screens.
pub fn paths() -> impl Iterator<Item = PathBuf> {
    let names = Screen::VARIANTS.iter().map(AsRef::as_ref).chain([HUD]);
    names.map(|name: &str| format!("data/ui/{name}.ui").into())
}

/// Whether the game does anything with a button that has a name and is in no list.
pub fn is_known_button(name: &str, custom: &[MenuButton]) -> bool {
    Action::named(name, custom) != Action::Nothing || name == "Next"
}

impl Screen {
    /// The widgets that are buttons whatever their type, and the list whose children are.
    fn buttons(self) -> (&'static [&'static str], Option<&'static str>) {
        match self {
            Self::Title => (&["Play", "Shop", "Settings", "Quit"], Some("Levels")),
            Self::Levels => (&["Earlier", "Later", "Back", "Shop"], Some("Levels")),
            Self::Shop | Self::Ending => (&["Back"], None),
            Self::Settings => (&["Less", "More", "Keys", "Back"], Some("Rows")),
            Self::Keys => (&["Reset", "Back"], Some("Places")),
            Self::Pause => (&["Resume", "Restart", "Settings", "Levels", "Quit"], None),
            Self::Cards => (&[], Some("Cards")),
            Self::Results => (&["Next", "Retry", "Shop", "Levels"], None),
        }
    }

    /// The list on its page whose one child is copied, and how many it needs.
    fn list(self, levels: usize) -> Option<(&'static str, usize)> {
        match self {
            Self::Title => Some(("Levels", levels)),
            Self::Levels => Some(("Levels", LEVELS_PER_PAGE)),
            Self::Settings => Some(("Rows", Setting::ALL.len())),
            Self::Keys => Some(("Rows", CONTROLS_PER_PAGE)),
            Self::Cards => Some(("Cards", CARDS)),
            _ => None,
        }
    }
}

/// The roots of the HUD and the screens. One that cannot be loaded is none.
#[derive(Debug, Default)]
pub struct Pages {
    pub hud: Handle<UiNode>,
    pub screens: Vec<(Screen, Handle<UiNode>)>,
    /// The values whose plates were added, and so have no icon to tell them by.
    pub added_plates: Vec<&'static str>,
    pub labels: Labels,
    /// What went wrong in loading.
    pub errors: Vec<String>,
}

impl Pages {
    /// Adds them to an interface, hidden. `levels` is how many the title screen may list.
    pub fn load(
        levels: usize,
        about: &About,
        extensions: &Extensions,
        ui: &mut UserInterface,
        theme: &Theme,
        assets: &ResourceManager,
    ) -> Self {
        let mut errors = Vec::new();
        let mut load = |name: &str, (buttons, list): (&[&str], Option<&str>)| {
            let page = page::load(name, ui, theme, assets)
                .map_err(|cause| errors.push(cause))
                .unwrap_or_default();
            present(about, page, ui);
            while ui.poll_message().is_some() {}
            let mut faces: Vec<_> =
                buttons.iter().filter_map(|name| find(ui, page, name)).collect();
            faces.extend(
                list.and_then(|list| find(ui, page, list))
                    .into_iter()
                    .flat_map(|list| ui.node(list).children()),
            );
            faces.into_iter().for_each(|face| make_button(ui, face));
            page
        };
        let hud = load(HUD, (&["Pause", "Speed", "Bag"], None));
        let screens =
            Screen::VARIANTS.iter().map(|&it| (it, load(it.as_ref(), it.buttons()))).collect();
        let mut pages = Self { hud, screens, errors, ..Self::default() };
        for &(screen, page) in &pages.screens {
            if let Some((list, count)) = screen.list(levels) {
                repeat(ui, page, list, count);
            }
        }
        pages.extend(extensions, ui);
        hide_focus_frames(ui);
        while ui.poll_message().is_some() {}
        theme.palette.apply(ui.root(), ui);
        pages.labels = Labels::below(ui.root(), ui);
        pages
    }

    fn extend(&mut self, extensions: &Extensions, ui: &mut UserInterface) {
        for &HudValue { name, adds_plate, .. } in extensions.all() {
            if adds_plate && find(ui, self.hud, name).is_none() {
                match add_plate(ui, self.hud, name) {
                    Some(()) => self.added_plates.push(name),
                    None => self
                        .errors
                        .push(format!("hud.ui has no {name}, and no Score to copy for it")),
                }
            }
        }
        // A page with no button at all does without them.
        for &(_, page) in self.screens.iter().filter(|(screen, _)| *screen == Screen::Results) {
            for name in [WATCH, SAVE_REPLAY] {
                if find(ui, page, name).is_none() {
                    add_button(ui, page, name);
                }
            }
        }
        let more_keys = (extensions.all::<Control>().count() > CONTROLS_PER_PAGE)
            .then_some((MORE_KEYS, "keys"));
        let custom = extensions.all::<MenuButton>().filter_map(|it| Some((it.name, it.screen?)));
        for (name, screen) in more_keys.into_iter().chain(custom) {
            match self.screens.iter().find(|(own, _)| own.as_ref() == screen) {
                None => self
                    .errors
                    .push(format!("the button {name} is for {screen}, which is no screen")),
                Some(&(_, page)) => {
                    if find(ui, page, name).is_none() && add_button(ui, page, name).is_none() {
                        self.errors.push(format!(
                            "{screen}.ui has no {name}, and no button to copy for it"
                        ));
                    }
                }
            }
        }
    }
}

/// Gives a page what it shows of the game itself.
fn present(about: &About, page: Handle<UiNode>, ui: &UserInterface) {
    for (name, text) in
        [("Game name", &about.name), ("Game motto", &about.motto), ("Game ending", &about.ending)]
    {
        find(ui, page, name).and_then(|widget| write_to_fit(ui, widget, text));
    }
    if let (Some(widget), picture @ Some(_)) = (find(ui, page, "Backdrop"), &about.theme.backdrop) {
        ui.send(widget, ImageMessage::Texture(picture.clone()));
    }
}
