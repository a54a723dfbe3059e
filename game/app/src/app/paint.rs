//! Brings every layer of the UI up to date.

use super::App;
use crate::{
    draw::{DrawLayer, Painter, Rect, Shape, fonts},
    level::Play,
    overlays::{inspect, overhead, site, statuses},
    saving::Trouble,
    screens::{Prompts, Screen, View, hud},
    text,
    widgets::WidgetRef,
};
use everspawn::reaction::Words;
use fyrox::plugin::PluginContext;

impl App {
    pub(super) fn paint(&mut self, play: Option<&Play>, ctx: &mut PluginContext) {
        let level = play.map(|play| &play.level);
        let screen = self.screen(level);
        let Some(interface) = &mut self.interface else { return };
        if std::mem::replace(&mut self.shown, screen) != screen {
            self.buttons.start_at(self.menus.first_focus.take());
            self.shown_for = 0.0;
        }
        if screen.is_some() && self.shop.is_none() {
            interface.bag.close();
        }
        let (ui, theme, buttons) =
            (&mut ctx.user_interfaces[interface.ui], &interface.theme, &mut self.buttons);
        let (window, settings) = (ui.screen_size(), &self.preferences.settings);
        if std::mem::replace(&mut interface.fitted_to, (window, theme.zoom)) != interface.fitted_to
        {
            fonts::forget_sizes(&theme.font, ui, ctx.graphics_context);
        }
        interface.pages.labels.follow_language(ui);
        let [mut below, mut above] = [(); 2].map(|()| Painter::new(theme, window));
        let page = |widget, shows| WidgetRef { widget, ui, theme }.cover_window(shows);
        let view = View {
            level,
            profile: &self.launch.setup.profile,
            campaign: &self.campaign,
            settings,
            prompts: Prompts { bindings: &settings.keys, uses_pad: self.pad.in_use },
            listening: self.menus.listening,
            status_text: &self.menus.status_text,
            keys_page: self.menus.keys_page,
            custom_buttons: &interface.custom_buttons,
            has_shop: interface.about.has_shop,
            is_only_replay: self.launch.replay.is_some(),
        };

        buttons.clear();
        if let Some(texture) = self.preferences.reduced_picture() {
            let area = Rect::new(0.0, 0.0, window.x, window.y);
            below.shapes.push(Shape::Rendered { area, texture: texture.clone() });
        }
        let is_covered = screen.is_some() || interface.bag.is_open();
        if let Some(level) = level {
            overhead::paint(&mut below, level);
            if !is_covered {
                statuses::paint(&mut below, level);
                if let Some((place, slot)) = self.building.and_then(|it| Some((it.site?, it.slot)))
                {
                    site::paint(&mut below, place, slot, level);
                }
                self.messages.paint(&mut below, settings.less_flashing);
            }
        }
        if let (Some(page), Some(level)) = (page(interface.pages.hud, level.is_some()), level) {
            hud::fill(page, level, &interface.hud_values, &interface.pages.added_plates);
            hud::add_buttons(page, &view, self.is_fast, buttons);
            hud::announce(page, level, view.prompts, self.messages.has_boss_banner(), is_covered);
        }
        if is_covered {
            buttons.clear();
        }
        for &(kind, widget) in &interface.pages.screens {
            if let Some(page) = page(widget, screen == Some(kind)) {
                kind.fill(page, &view, buttons);
            }
        }
        buttons.settle(ui);
        self.messages.trouble = self.saver.as_ref().and_then(|saver| {
            let trouble = saver.trouble()?;
            let id = if matches!(trouble, Trouble::Unwritable(_)) {
                "save-failed-for-now"
            } else {
                "save-failed"
            };
            Some(text!(id, file = saver.path.display().to_string(), cause = trouble.to_string()))
        });
        theme.take_faults().into_iter().for_each(|fault| self.messages.error_once(fault));
        if self.stats.is_open {
            self.stats.paint(&mut above, level, &settings.keys.labels);
            if let Some(play) = play {
                let words = Words {
                    assets: ctx.resource_manager,
                    graph: Some(&ctx.scenes[play.scene].graph),
                };
                let pointer = if self.holds_pointer { window / 2.0 } else { self.keys.pointer };
                inspect::paint(&mut above, &play.level, pointer, &words);
            }
        }
        self.messages.paint_notices(&mut above);

        DrawLayer::show(ui, interface.over_the_level, below.shapes);
        DrawLayer::show(ui, interface.notices, above.shapes);
        if self.holds_pointer {
            interface.bag.forget_pointer();
        }
        let storage = match screen {
            None => level.map(|level| &level.world.storage),
            Some(Screen::Shop) => self.shop.as_ref(),
            Some(_) => None,
        };
        if let Some(level) = level.filter(|_| interface.bag.is_open()) {
            interface.bag.stats = everspawn::inventory::stat_lines(&level.world);
        }
        interface.bag.uses_pad = self.pad.in_use;
        interface.bag.key_labels.clone_from(&settings.keys.labels);
        interface.bag.show(ui, theme, storage);
    }
}
