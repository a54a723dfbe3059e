//! Keeps the scripts of prefab instances in step with their prefabs, in every open scene.

use everspawn::{engine::follow_prefabs, prelude::*};
use fyrox::{asset::event::ResourceEvent, resource::model::Model};
use fyroxed_base::{Editor, Message, scene::GameScene};
use std::sync::mpsc::{self, Receiver};

#[derive(Default)]
pub struct Inheritance {
    reloads: Option<Receiver<ResourceEvent>>,
    /// Whether a prefab was reloaded before this update, in which the engine passes it on.
    is_due: bool,
}

impl Inheritance {
    pub fn listen(&mut self, editor: &Editor) {
        let (sender, events) = mpsc::channel();
        editor.engine.resource_manager.state().event_broadcaster.add(sender);
        self.reloads = Some(events);
    }

    /// Call whenever a scene has been opened or edited.
    pub fn follow(editor: &mut Editor) {
        let open =
            editor.scenes.iter().filter_map(|entry| entry.controller.downcast_ref::<GameScene>());
        for scene in open {
            let graph: &mut Graph = &mut editor.engine.scenes[scene.scene].graph;
            follow_prefabs(graph, scene.scene_content_root);
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        let is_prefab = |event| matches!(event, ResourceEvent::Reloaded(it) if it.try_cast::<Model>().is_some());
        let has_news = self
            .reloads
            .iter()
            .flat_map(Receiver::try_iter)
            .map(is_prefab)
            .fold(false, |any, one| any | one);
        if std::mem::replace(&mut self.is_due, has_news) {
            Self::follow(editor);
            editor.message_sender.send(Message::ForceSync);
        }
        if self.is_due {
            // An editor that gets no input stops updating.
            editor.update_loop_state = Default::default();
        }
    }
}
