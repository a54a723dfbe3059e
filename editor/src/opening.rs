//! Looks at the file of a scene or screen as it is opened. The editor would show a damaged one with
//! defaults in place of what it could not read, and a save would make those permanent.

use everspawn::{engine::validated, prelude::*};
use fyrox::{core::log::Log, gui::messagebox::MessageBoxMessage};
use fyroxed_base::{Editor, Message};
use std::collections::HashSet;

/// The scenes that have been looked at.
#[derive(Default)]
pub struct Opening(HashSet<Uuid>);

impl Opening {
    pub fn update(&mut self, editor: &Editor) {
        for entry in editor.scenes.iter().filter(|entry| self.0.insert(entry.id)) {
            let Some(path) = &entry.path else { continue };
            let file = std::fs::read(path).unwrap_or_default();
            let Err(problem) = validated(&file) else { continue };
            let text =
                format!("{}. Mend it in a text editor, and open it again.", problem.in_file(path));
            Log::err(&text);
            editor.message_sender.send(Message::CloseScene(entry.id));
            let open = MessageBoxMessage::Open {
                title: Some("The file was not opened".into()),
                text: Some(text),
            };
            editor.engine.user_interfaces.first().send(editor.validation_message_box, open);
        }
    }
}
