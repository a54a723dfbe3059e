//! Makes the scene ready for a frame, which falls between two ticks.

use super::Level;
use crate::{prelude::*, sim::View, world::EndlessGround};

impl Level {
    /// Fits the camera and the ground to a window of this many pixels.
    pub fn fit(&mut self, graph: &mut Graph, window: Vec2) {
        self.fit_at(1.0, graph, window);
    }

    /// Shows everything a share of the way through the last tick. Call [`Self::end_frame`] once
    /// that has been drawn.
    pub fn begin_frame(&mut self, blend: f32, graph: &mut Graph, window: Vec2) {
        self.tween.get_or_insert_default().show(blend, graph);
        self.fit_at(blend, graph, window);
        let camera = graph.is_valid_handle(self.camera).then_some(self.frame.projection);
        self.sim.draw_view(View { blend, camera }, graph);
    }

    /// Puts the nodes back where the last tick left them.
    pub fn end_frame(&mut self, graph: &mut Graph) {
        self.tween.iter_mut().for_each(|tween| tween.restore(graph));
    }

    fn fit_at(&mut self, blend: f32, graph: &mut Graph, window: Vec2) {
        let player = self.pools.get(self.player).map(|player| player.shown_at(blend));
        let window = window.sup(&Vec2::repeat(1.0));
        let Ok(camera) = graph.try_get_node_mut(self.camera) else { return };
        camera.local_transform_mut().offset(-self.shaken_by);
        self.rig.fit(camera, &mut self.frame, player, window, &self.sim.world);
        self.shaken_by =
            **camera.local_transform().rotation() * Vec3::new(-self.shake.x, self.shake.y, 0.0);
        camera.local_transform_mut().offset(self.shaken_by);
        graph.update_hierarchical_data_for_descendants(self.camera);
        if let Some(camera) = graph[self.camera].cast_mut() {
            self.frame.read(camera, window);
        }
        self.grounds
            .iter()
            .for_each(|&ground| _ = EndlessGround::cover(graph, ground, &self.frame));
    }
}
