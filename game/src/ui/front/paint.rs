//! Brings every layer of the UI up to date.

use super::Front;
use crate::{
    level::Level,
    save::Trouble,
    ui::{
        Shape, Sheet, fonts, hud, overhead,
        page::Part,
        prompts::Prompts,
        screens::{Screen, View},
        theme::{Painter, Rect},
    },
};
use fyrox::plugin::PluginContext;

impl Front {
    pub(super) fn paint(&mut self, level: Option<&Level>, ctx: &mut PluginContext) {
        let screen = self.screen(level);
        let Some(parts) = &mut self.parts else { return };
        if std::mem::replace(&mut self.shown, screen) != screen {
            self.hotspots.focus = self.menus.first_focus.take();
            self.shown_for = 0.0;
        }
        if screen.is_some() && self.shop.is_none() {
            parts.bag.close();
        }
        let (ui, theme, hotspots) =
            (&mut ctx.user_interfaces[parts.ui], &parts.theme, &mut self.hotspots);
        let (window, settings) = (ui.screen_size(), &self.preferences.settings);
        if std::mem::replace(&mut parts.fitted_to, (window, theme.zoom)) != parts.fitted_to {
            fonts::forget_sizes(&theme.font, ui, ctx.graphics_context);
        }
        let [mut below, mut above] = [(); 2].map(|()| Painter::new(theme, window));
        let page = |widget, shows| Part { widget, ui, theme }.cover_window(shows);
        let view = View {
            level,
            profile: &self.launch.setup.profile,
            campaign: &self.campaign,
            settings,
            prompts: Prompts { bindings: &settings.keys, uses_pad: self.pad.in_use },
            listening: self.menus.listening,
            remark: &self.menus.remark,
        };

        hotspots.clear();
        if let Some(texture) = self.preferences.reduced_picture() {
            let area = Rect::new(0.0, 0.0, window.x, window.y);
            below.shapes.push(Shape::Rendered { area, texture: texture.clone() });
        }
        let is_covered = screen.is_some() || parts.bag.is_open();
        if let Some(level) = level {
            overhead::paint(&mut below, level);
            if !is_covered {
                self.messages.paint(&mut below, settings.less_flashing);
            }
        }
        if let (Some(page), Some(level)) = (page(parts.hud, level.is_some()), level) {
            hud::fill(page, level, self.is_fast, hotspots);
            hud::announce(page, level, view.prompts, self.messages.has_boss_banner(), is_covered);
        }
        if is_covered {
            hotspots.clear();
        }
        for &(kind, widget) in &parts.screens {
            if let Some(page) = page(widget, screen == Some(kind)) {
                kind.fill(page, &view, hotspots);
            }
        }
        self.messages.trouble = self.saver.as_ref().and_then(|saver| {
            let trouble = saver.trouble()?;
            let retry =
                if matches!(trouble, Trouble::Unwritable(_)) { " Trying again." } else { "" };
            Some(format!("Not saved to {}: {trouble}.{retry}", saver.path.display()))
        });
        theme.take_faults().into_iter().for_each(|fault| self.messages.complain_once(fault));
        if self.overlay.is_open {
            self.overlay.paint(&mut above, level, &settings.keys.labels);
        }
        self.messages.paint_notices(&mut above);

        Sheet::show(ui, parts.over_the_level, below.shapes);
        Sheet::show(ui, parts.notices, above.shapes);
        if self.holds_pointer {
            parts.bag.forget_pointer();
        }
        let storage = match screen {
            None => level.map(|level| &level.world.storage),
            Some(Screen::Shop) => self.shop.as_ref(),
            Some(_) => None,
        };
        parts.bag.uses_pad = self.pad.in_use;
        parts.bag.key_labels.clone_from(&settings.keys.labels);
        parts.bag.show(ui, theme, storage);
    }
}
