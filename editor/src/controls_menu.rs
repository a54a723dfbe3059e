//! A menu that adds the inventory's controls to a `.ui` file. The editor makes its own Create menu
//! before any plugin has named its widgets.

use everspawn::{
    prelude::*,
    ui::controls::{ItemGrid, ItemSlot, ItemTooltip},
};
use fyrox::gui::{
    BuildContext, constructor::WidgetConstructorContainer, menu::MenuItem, message::UiMessage,
};
use fyroxed_base::{Editor, menu::ui::UiMenu, ui_scene::UiScene};

#[derive(Default)]
pub struct ControlsMenu(Option<UiMenu>);

impl ControlsMenu {
    pub fn build(&mut self, ctx: &mut BuildContext) -> Handle<MenuItem> {
        let controls = WidgetConstructorContainer::default();
        controls.add::<ItemGrid>();
        controls.add::<ItemSlot>();
        controls.add::<ItemTooltip>();
        self.0.insert(UiMenu::new(&controls, "Add to the open .ui file", ctx)).menu
    }

    pub fn handle(&mut self, message: &UiMessage, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if let Some((menu, scene)) = self.0.as_mut().zip(entry.controller.downcast_mut::<UiScene>())
        {
            menu.handle_ui_message(&editor.message_sender, message, scene, &entry.selection);
        }
    }
}
