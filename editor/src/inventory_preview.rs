//! Shows the selected Inventory with what it starts with.

use crate::{panel::Panel, selected};
use everspawn::{inventory::Inventory, prelude::Vec2, ui::controls::ItemGrid};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct InventoryPreview {
    pub panel: Panel<()>,
}

impl InventoryPreview {
    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let container = selected::<Inventory>(editor)
            .map(|(graph, node, inventory)| inventory.preview(node, graph));
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            let Some(container) = container else {
                return [
                    vec![form.paragraph("Select a node with an Inventory script.")],
                    Vec::new(),
                ];
            };
            let title = form.paragraph(&container.title);
            let grid =
                ItemGrid::showing(container, Vec2::new(900.0, 450.0), &mut form.ui.build_ctx());
            [vec![title], vec![grid]]
        });
    }
}
