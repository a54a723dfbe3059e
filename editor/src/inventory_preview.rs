//! Shows the selected Inventory as the player will see it.

use crate::{panel::Panel, selected};
use everspawn::{
    inventory::Inventory,
    ui::{DrawLayer, Theme, bag::InventoryWidget},
};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct InventoryPreview {
    pub panel: Panel<()>,
    theme: Option<Theme>,
}

impl InventoryPreview {
    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let theme = self.theme.get_or_insert_with(|| Theme::new(&editor.engine.resource_manager));
        let container = selected::<Inventory>(editor)
            .map(|(graph, node, inventory)| inventory.preview(node, graph));
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            let Some(container) = container else {
                return [
                    vec![form.paragraph("Select a node with an Inventory script.")],
                    Vec::new(),
                ];
            };
            let (shapes, size) = InventoryWidget::picture(theme, container);
            let layer = DrawLayer::add(form.ui, theme);
            DrawLayer::show_within(form.ui, layer, shapes, size);
            [Vec::new(), vec![layer]]
        });
    }
}
