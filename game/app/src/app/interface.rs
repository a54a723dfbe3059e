//! The widgets and voices, which can be made only once there is an engine.

use crate::{
    draw::{DrawLayer, Theme},
    engine::{assets_with_extension, read_asset, set_window_icon},
    overlays::Messages,
    prelude::*,
    screens::Pages,
    voices::Voices,
    widgets::page,
};
use everspawn::{
    about::About,
    extensions::Extensions,
    ui::{HudValue, MenuButton, bag::InventoryWidget},
};
use fyrox::{
    core::futures::executor::block_on,
    gui::{UiNode, UserInterface},
    plugin::PluginContext,
};

/// A game that lacks it has the kit's own.
pub const BAG_PAGE: &str = "data/ui/bag.ui";

/// Its layers are listed from the bottom up.
#[derive(Debug)]
pub struct Interface {
    pub ui: Handle<UserInterface>,
    pub voices: Voices,
    /// Its music loads while the title is already on show.
    pub about: About,
    has_shown_icon: bool,
    pub theme: Theme,
    /// The window and the UI scale that the last picture was made for.
    pub fitted_to: (Vec2, f32),
    pub over_the_level: Handle<UiNode>,
    pub pages: Pages,
    pub bag: InventoryWidget,
    pub notices: Handle<UiNode>,
    pub hud_values: Vec<HudValue>,
    pub custom_buttons: Vec<MenuButton>,
}

impl Interface {
    /// A page that cannot be loaded is left out, with a message.
    pub fn new(
        levels: usize,
        extensions: &Extensions,
        messages: &mut Messages,
        ctx: &mut PluginContext,
    ) -> Self {
        let about = About::load(ctx.resource_manager)
            .map_err(|cause| messages.error(cause))
            .unwrap_or_default();
        let (mut theme, mut ui) =
            (Theme::new(ctx.resource_manager), UserInterface::new(Vec2::new(960.0, 600.0)));
        theme.palette = about.theme.colors.clone();
        let over_the_level = DrawLayer::add(&mut ui, &theme);
        let mut pages =
            Pages::load(levels, &about, extensions, &mut ui, &theme, ctx.resource_manager);
        pages.errors.drain(..).for_each(|cause| messages.error(cause));
        let has_page =
            assets_with_extension(ctx.resource_manager, "ui").iter().any(|it| it == BAG_PAGE);
        let page = has_page.then(|| page::load("bag", &mut ui, &theme, ctx.resource_manager));
        let bag = match page.and_then(|page| page.map_err(|cause| messages.error(cause)).ok()) {
            Some(page) => InventoryWidget::with_page(page, &mut ui, &theme),
            None => InventoryWidget::new(&mut ui, &theme),
        };
        let notices = DrawLayer::add(&mut ui, &theme);
        while ui.poll_message().is_some() {}
        Self {
            ui: ctx.user_interfaces.add(ui),
            voices: Voices::new(ctx.scenes),
            about,
            has_shown_icon: false,
            fitted_to: Default::default(),
            theme,
            over_the_level,
            pages,
            bag,
            notices,
            hud_values: extensions.all().copied().collect(),
            custom_buttons: extensions.all().copied().collect(),
        }
    }

    /// Gives the window the game's icon, once.
    pub fn show_icon(&mut self, messages: &mut Messages, ctx: &PluginContext) {
        let assets = ctx.resource_manager;
        if let Some(icon) =
            self.about.icon.as_ref().filter(|_| !std::mem::replace(&mut self.has_shown_icon, true))
        {
            let path = assets.uuid_to_resource_path(icon.resource_uuid()).unwrap_or_default();
            let file =
                block_on(read_asset(&*assets.resource_io(), &path)).map_err(|it| it.to_string());
            if let Err(cause) = file.and_then(|file| set_window_icon(ctx.graphics_context, &file)) {
                messages
                    .error(format!("the game's icon {} cannot be loaded: {cause}", path.display()));
            }
        }
    }
}
