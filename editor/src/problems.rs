//! The Problems panel: what `everspawn check` finds in the open scene.

use crate::{open_scene, panel::Panel};
use everspawn::{
    check::{Fault, faults, scene_file_problems},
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
    let game = engine.plugins().iter().find_map(|plugin| plugin.cast::<everspawn::Game>())?;
    let mut found = faults(scene, &path, &engine.resource_manager, &game.extensions);
    // Once it is edited, its file no longer says what it is.
    if entry.path.is_some() && !entry.has_unsaved_changes {
        let problems = scene_file_problems(&path, &engine.resource_manager).into_iter();
        found.extend(problems.map(|problem| Fault { node: Handle::NONE, problem }));
    }
    Some(found)
}

fn wording(problem: &Problem) -> String {
    format!("{}{problem}", if problem.is_error() { "" } else { "Warning: " })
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
                found
                    .iter()
                    .map(|fault| form.entry(&wording(&fault.problem), fault.node))
                    .collect(),
            ]
        });
    }
}
