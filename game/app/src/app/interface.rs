//! The widgets and voices, which can be made only once there is an engine.

use crate::{
    draw::{DrawLayer, Theme},
    engine::assets_with_extension,
    overlays::Messages,
    prelude::*,
    screens::Pages,
    voices::Voices,
    widgets::page,
};
use everspawn::{
    extensions::Extensions,
    ui::{HudValue, MenuButton, bag::InventoryWidget},
};
use fyrox::{
    gui::{UiNode, UserInterface},
    plugin::PluginContext,
};

/// A game that lacks it has the kit's own.
pub const BAG_PAGE: &str = "data/ui/bag.ui";
pub const TITLE_MUSIC: &str = "data/music/title.ogg";

/// Its layers are listed from the bottom up.
#[derive(Debug)]
pub struct Interface {
    pub ui: Handle<UserInterface>,
    pub voices: Voices,
    /// It loads while the title is already on show.
    pub title_music: Option<SoundBufferResource>,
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
        let (theme, mut ui) =
            (Theme::new(ctx.resource_manager), UserInterface::new(Vec2::new(960.0, 600.0)));
        let over_the_level = DrawLayer::add(&mut ui, &theme);
        let mut pages = Pages::load(levels, extensions, &mut ui, &theme, ctx.resource_manager);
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
            title_music: None,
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
}
