//! The `Transient` script, for sparks, smoke, stains and the like.

use super::{Pose, show_opacity};
use crate::{batch::Batchable, engine::script, prelude::*};
use fyrox::scene::dim2::rectangle::Rectangle;

script! {
    /// Goes back to its pool after a while, and can rise, grow and fade until then.
    Transient = "6c84f2d9-a157-4e3b-bd96-35e7c1a84f62" {
        /// Seconds that it lasts.
        #[reflect(min_value = 0.0, step = 0.1)]
        lifetime: f32 = 0.3,
        /// The last of those seconds, in which it fades.
        #[reflect(min_value = 0.0, step = 0.1)]
        fade: f32 = 0.0,
        /// Metres a second at which it rises.
        #[reflect(step = 0.5)]
        rise: f32 = 0.0,
        /// Metres a second by which it grows.
        #[reflect(step = 0.5)]
        growth: f32 = 0.0,
    }
    state: Nothing
}

/// All that it does follows from its age.
#[derive(Clone, Debug, Default)]
pub(crate) struct Nothing;

impl Rule for Transient {
    fn step(&mut self, step: &mut Step) {
        self.step_alone(step);
    }

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, world: &World) {
        if *self.growth != 0.0 {
            let size = graph[node].local_transform().scale().add_scalar(*self.growth * DT);
            graph[node].set_scale(size);
        }
        if let Some(opacity) = self.opacity(me, world) {
            for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
                if let Some(quad) = graph[part].cast_mut::<Rectangle>() {
                    show_opacity(quad, opacity);
                }
            }
        }
    }
}

impl Batchable for Transient {
    type State = Nothing;

    fn state(&mut self) -> &mut Nothing {
        &mut self.state
    }

    fn play(&self, _: &mut Nothing, step: &mut Step) {
        step.me.position.y += *self.rise * DT;
        if step.is_older_than(*self.lifetime) {
            step.release();
        }
    }

    fn pose(&self, _: &Nothing, me: &Actor, world: &World, pose: &mut Pose) {
        pose.growth = *self.growth * world.seconds_since(me.born_at);
        pose.opacity = self.opacity(me, world).or(pose.opacity);
    }
}

impl Transient {
    /// None until it begins to fade.
    fn opacity(&self, me: &Actor, world: &World) -> Option<f32> {
        let left = *self.lifetime - world.seconds_since(me.born_at);
        (left < *self.fade).then(|| left / *self.fade)
    }
}
