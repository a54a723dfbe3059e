//! The Problems panel: what `everspawn check` finds in the open scene.

use crate::{open_scene, panel::Panel};
use everspawn::{
    check::{Fault, faults},
    engine::lost_scripts,
    files::Problem,
    prelude::*,
};
use fyrox::gui::message::UiMessage;
use fyroxed_base::{Editor, Message};

#[derive(Default)]
pub struct Problems {
    /// Each control stands for a node to select; none is "check again".
    pub panel: Panel<Handle<Node>>,
}

fn find(editor: &Editor) -> Option<Vec<Fault>> {
    let (engine, entry) = (&editor.engine, editor.scenes.current_scene_entry_ref());
    let (scene, path) =
        (&engine.scenes[open_scene(editor)?], entry.path.clone().unwrap_or_default());
    let mut found = faults(scene, &path, &engine.resource_manager);
    // Once it is edited, the scene may have fewer scripts than its file by design.
    let file = std::fs::read(&path).ok().filter(|_| !entry.has_unsaved_changes);
    let lost =
        file.and_then(|file| lost_scripts(&file, &scene.graph, &engine.serialization_context));
    found.extend(lost.map(|lost| Fault { node: Handle::NONE, problem: Problem::general(lost) }));
    Some(found)
}

impl Problems {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        match self.panel.handle(message, editor) {
            Some((node, _)) if node.is_some() => {
                editor.message_sender.send(Message::SelectObject { handle: node.into() })
            }
            Some(_) => self.panel.is_stale = true,
            None => {}
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let found = find(editor).unwrap_or_default();
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            let verdict = match found.len() {
                0 => "No problems.".into(),
                count => format!("{count} found. Click one to select its node."),
            };
            let head =
                vec![form.button("Check again", 100.0, Handle::NONE), form.label(&verdict, 400.0)];
            [
                vec![form.row(head)],
                found.iter().map(|fault| form.entry(&fault.problem.message, fault.node)).collect(),
            ]
        });
    }
}
