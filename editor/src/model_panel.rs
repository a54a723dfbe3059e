//! The Model panel: which of the selected Puppet's clips play, and which of its meshes show.

use crate::{panel::Panel, selected};
use everspawn::{
    look::{Act, ModelClips, Puppet, clips_below},
    prelude::*,
};
use fyrox::{gui::message::UiMessage, scene::mesh::Mesh};
use fyroxed_base::{
    Editor,
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};

#[derive(Clone, Copy)]
pub enum Control {
    Clip(Act),
    Mesh(Handle<Node>),
}

#[derive(Default)]
pub struct ModelPanel {
    pub panel: Panel<Control>,
}

/// A value for a node. To carry it out and to undo it, it is swapped with the node's own.
#[derive(Debug)]
enum Change {
    Clips(Handle<Node>, InheritableVariable<ModelClips>),
    Shows(Handle<Node>, bool),
}

impl CommandTrait for Change {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Model".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        match self {
            Self::Clips(node, clips) => {
                graph[*node]
                    .try_get_script_mut()
                    .into_iter()
                    .for_each(|it: &mut Puppet| std::mem::swap(&mut it.clips, clips));
            }
            Self::Shows(node, shows) => *shows = graph[*node].set_visibility(*shows),
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// The entries of a drop-down: no clip, and then each of the model's.
fn choices(node: Handle<Node>, graph: &Graph) -> Vec<String> {
    ["none"]
        .into_iter()
        .chain(clips_below(node, graph).map(|it| it.name()))
        .map(String::from)
        .collect()
}

impl ModelPanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) -> Option<()> {
        let ((control, value), (graph, node, puppet)) =
            (self.panel.handle(message, editor)?, selected::<Puppet>(editor)?);
        editor.message_sender.do_command(match control {
            Control::Mesh(mesh) => Change::Shows(mesh, value != 0.0),
            Control::Clip(act) => {
                let mut clips = puppet.clips.clone();
                (*clips).set(act, choices(node, graph).get(value as usize)?);
                Change::Clips(node, clips)
            }
        });
        Some(())
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let model = selected::<Puppet>(editor).map(|(graph, node, puppet)| {
            let names = choices(node, graph);
            let own: Vec<_> = names[1..].iter().map(String::as_str).collect();
            let chosen =
                Act::ALL.map(|act| (act, puppet.clips.pick(act, &own).map_or(0, |it| it + 1)));
            let meshes = graph.traverse_iter(node).filter(|(_, it)| it.cast::<Mesh>().is_some());
            (
                names,
                chosen,
                meshes
                    .map(|(mesh, it)| (mesh, it.name_owned(), it.visibility()))
                    .collect::<Vec<_>>(),
            )
        });
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            let Some((names, chosen, meshes)) = model else {
                return [vec![form.paragraph("Select a node with a Puppet script.")], Vec::new()];
            };
            let clips = chosen.map(|(act, chosen)| {
                let cells = vec![
                    form.label(&format!("{act:?}"), 60.0),
                    form.choice(&names, Some(chosen), 280.0, Control::Clip(act)),
                ];
                form.row(cells)
            });
            let meshes = meshes.into_iter().map(|(mesh, name, shows)| {
                let cells = vec![form.tick(shows, Control::Mesh(mesh)), form.label(&name, 300.0)];
                form.row(cells)
            });
            [clips.into(), meshes.collect()]
        });
    }
}
