//! The widgets and voices, which can be made only once there is an engine.

use crate::{
    prelude::*,
    ui::{
        Sheet, Theme, bag::InventoryWidget, messages::Messages, page, screens::Screen,
        voices::Voices,
    },
};
use fyrox::{
    gui::{UiNode, UserInterface},
    plugin::PluginContext,
};
use strum::VariantArray;

pub const TITLE_MUSIC: &str = "data/music/title.ogg";

/// Its layers are listed from the bottom up.
#[derive(Debug)]
pub struct Parts {
    pub ui: Handle<UserInterface>,
    pub voices: Voices,
    /// It loads while the title is already on show.
    pub title_music: Option<SoundBufferResource>,
    pub theme: Theme,
    /// The window and the UI scale that the last picture was made for.
    pub fitted_to: (Vec2, f32),
    pub over_the_level: Handle<UiNode>,
    pub hud: Handle<UiNode>,
    pub screens: Vec<(Screen, Handle<UiNode>)>,
    pub bag: InventoryWidget,
    pub notices: Handle<UiNode>,
}

impl Parts {
    /// A page that cannot be loaded is left out, with a message.
    pub fn new(levels: usize, messages: &mut Messages, ctx: &mut PluginContext) -> Self {
        let (theme, mut ui) =
            (Theme::new(ctx.resource_manager), UserInterface::new(Vec2::new(960.0, 600.0)));
        let mut load = |name: &str, ui: &mut UserInterface| {
            page::load(name, ui, &theme, ctx.resource_manager)
                .map_err(|cause| messages.complain(cause))
                .unwrap_or_default()
        };
        let over_the_level = Sheet::add(&mut ui, &theme);
        let hud = load("hud", &mut ui);
        let screens: Vec<_> = Screen::VARIANTS
            .iter()
            .map(|&screen| (screen, load(screen.as_ref(), &mut ui)))
            .collect();
        let bag = InventoryWidget::new(&mut ui, &theme);
        let notices = Sheet::add(&mut ui, &theme);
        while ui.poll_message().is_some() {}
        for (screen, page) in &screens {
            if let Some((list, count)) = screen.list(levels) {
                page::repeat(&mut ui, *page, list, count);
            }
        }
        Self {
            ui: ctx.user_interfaces.add(ui),
            voices: Voices::new(ctx.scenes),
            title_music: None,
            fitted_to: Default::default(),
            theme,
            over_the_level,
            hud,
            screens,
            bag,
            notices,
        }
    }
}
