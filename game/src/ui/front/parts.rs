//! The widgets and voices, which can be made only once there is an engine.

use super::{Front, Screen};
use crate::{
    engine::load_asset,
    level::Level,
    player::CARDS,
    prelude::*,
    save::{Saver, Trouble},
    ui::{
        Sheet, Theme,
        bag::InventoryWidget,
        hud, overhead,
        page::{self, Part},
        screens,
        theme::Painter,
        voices::Voices,
    },
};
use fyrox::{
    gui::{UiNode, UserInterface},
    plugin::PluginContext,
};

const SCREENS: [(Screen, &str); 4] = [
    (Screen::Title, "title"),
    (Screen::Pause, "pause"),
    (Screen::Cards, "cards"),
    (Screen::Results, "results"),
];

/// Its layers are listed from the bottom up.
#[derive(Debug)]
pub struct Parts {
    pub ui: Handle<UserInterface>,
    pub voices: Voices,
    theme: Theme,
    over_the_level: Handle<UiNode>,
    hud: Handle<UiNode>,
    pub bag: InventoryWidget,
    screens: [Handle<UiNode>; 4],
    notices: Handle<UiNode>,
}

impl Parts {
    /// A page that cannot be loaded is left out, and `complain` is told.
    pub fn new(levels: usize, mut complain: impl FnMut(String), ctx: &mut PluginContext) -> Self {
        let (theme, mut ui) =
            (Theme::new(ctx.resource_manager), UserInterface::new(Vec2::new(960.0, 600.0)));
        let mut load = |name, ui: &mut UserInterface| {
            page::load(name, ui, &theme, ctx.resource_manager)
                .map_err(&mut complain)
                .unwrap_or_default()
        };
        let over_the_level = Sheet::add(&mut ui, &theme);
        let hud = load("hud", &mut ui);
        let bag = InventoryWidget::new(&mut ui, &theme);
        let screens @ [title, _, cards, _] = SCREENS.map(|(_, name)| load(name, &mut ui));
        let notices = Sheet::add(&mut ui, &theme);
        while ui.poll_message().is_some() {}
        page::repeat(&mut ui, title, "Levels", levels);
        page::repeat(&mut ui, cards, "Cards", CARDS);
        Self {
            ui: ctx.user_interfaces.add(ui),
            voices: Voices::new(ctx.scenes),
            theme,
            over_the_level,
            hud,
            bag,
            screens,
            notices,
        }
    }

    /// Plays a sound of `data/sounds`.
    pub fn sound(&mut self, name: &str, ctx: &mut PluginContext) {
        if let Ok(sound) = load_asset(ctx.resource_manager, format!("data/sounds/{name}.wav")) {
            self.voices.play(&sound, ctx.elapsed_time, ctx.scenes);
        }
    }
}

impl Front {
    /// Brings every layer up to date.
    pub(super) fn paint(&mut self, level: Option<&Level>, ctx: &mut PluginContext) {
        let screen = self.screen(level);
        let Some(parts) = &mut self.parts else { return };
        if std::mem::replace(&mut self.shown, screen) != screen {
            self.hotspots.focus = 0;
            parts.bag.close();
        }
        let (ui, theme, hotspots) =
            (&mut ctx.user_interfaces[parts.ui], &parts.theme, &mut self.hotspots);
        let [mut below, mut above] = [(); 2].map(|()| Painter::new(theme, ui.screen_size()));
        let page = |widget, shows| Part { widget, ui, theme }.cover_window(shows);

        hotspots.buttons.clear();
        if let (Some(page), Some(level)) = (page(parts.hud, level.is_some()), level) {
            let is_covered = screen.is_some() || parts.bag.is_open();
            overhead::paint(&mut below, level);
            hud::fill(page, level, self.is_fast, hotspots);
            hud::announce(page, level, self.messages.has_boss_banner(), is_covered);
            if is_covered { hotspots.buttons.clear() } else { self.messages.paint(&mut below) }
        }
        for ((kind, _), widget) in SCREENS.into_iter().zip(parts.screens) {
            match (page(widget, screen == Some(kind)), kind, level) {
                (Some(page), Screen::Title, _) => {
                    screens::title(page, &self.launch.levels, hotspots)
                }
                (Some(page), Screen::Pause, Some(level)) => screens::pause(page, level, hotspots),
                (Some(page), Screen::Cards, Some(level)) => screens::cards(page, level, hotspots),
                (Some(page), Screen::Results, Some(level)) => {
                    screens::results(page, level, hotspots)
                }
                _ => {}
            }
        }
        self.messages.trouble = self.saver.as_ref().and_then(Saver::trouble).map(|trouble| {
            let retry =
                if matches!(trouble, Trouble::Unwritable(_)) { " Trying again." } else { "" };
            format!("Not saved: {trouble}.{retry}")
        });
        self.messages.paint_notices(&mut above);

        Sheet::show(ui, parts.over_the_level, below.shapes);
        Sheet::show(ui, parts.notices, above.shapes);
        if self.holds_pointer {
            parts.bag.forget_pointer();
        }
        parts.bag.show(
            ui,
            theme,
            level.filter(|_| screen.is_none()).map(|level| &level.world.storage),
        );
    }
}
