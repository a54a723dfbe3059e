//! Has the inspector built anew when the selection has other scripts. It would keep the old ones' names.

use crate::selection;
use everspawn::prelude::*;
use fyrox::gui::inspector::InspectorMessage;
use fyroxed_base::{Editor, Message, plugins::inspector::InspectorPlugin};

#[derive(Default)]
pub struct ScriptNames {
    /// Those of the node that was selected last.
    shown: Vec<Uuid>,
    is_cleared: bool,
}

impl ScriptNames {
    pub fn update(&mut self, editor: &mut Editor) {
        if std::mem::take(&mut self.is_cleared) {
            editor.message_sender.send(Message::ForceSync);
        }
        let node = selection(editor).and_then(|(graph, nodes)| Some(&graph[*nodes.first()?]));
        let now: Vec<_> = node.iter().flat_map(|it| it.scripts()).map(|it| it.id()).collect();
        let before = std::mem::replace(&mut self.shown, now);
        if before.iter().zip(&self.shown).any(|(old, new)| old != new) {
            let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
            editor
                .engine
                .user_interfaces
                .first()
                .send(inspector, InspectorMessage::Context(Default::default()));
            (self.is_cleared, editor.update_loop_state) = (true, Default::default());
        }
    }
}
