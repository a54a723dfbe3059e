//! Shows a level whole when it is opened: a 2D one flat, and a 3D one from above.

use crate::open_scene;
use everspawn::{level::with_script, player::CameraRig, prelude::*};
use fyrox::scene::camera::{OrthographicProjection, Projection};
use fyroxed_base::{Editor, Message, scene::GameScene};
use std::collections::HashMap;

/// Updates to wait, because the editor sets a new scene's projection itself in the first few.
const WAIT: u32 = 2;

/// The updates that each scene has been shown for.
#[derive(Default)]
pub struct Framing(HashMap<Handle<Scene>, u32>);

impl Framing {
    pub fn update(&mut self, editor: &mut Editor) -> Option<()> {
        let scene = open_scene(editor)?;
        let age = self.0.entry(scene).and_modify(|age| *age = age.saturating_add(1)).or_default();
        let graph = &mut editor.engine.scenes[scene].graph;
        let (_, rig) = (*age == WAIT).then(|| with_script::<CameraRig>(graph).pop())??;
        if rig.orbits() {
            let controller = &mut editor.scenes.current_scene_entry_mut().controller;
            let camera = &mut controller.downcast_mut::<GameScene>()?.camera_controller;
            graph[camera.pivot].set_position(Vec3::new(0.0, 80.0, -45.0));
            camera.set_pitch(65_f32.to_radians());
            camera.set_yaw(0.0);
        } else {
            let flat = OrthographicProjection {
                z_near: -1.0,
                z_far: 32.0,
                vertical_size: 1.1 * rig.view.max(),
            };
            editor
                .message_sender
                .send(Message::SetEditorCameraProjection(Projection::Orthographic(flat)));
        }
        Some(())
    }
}
