//! The `Transient` script, for sparks, smoke, stains and the like.

use super::{Flashy, Pose, show_opacity};
use crate::{prelude::*, reaction::finish};
use fyrox::scene::dim2::rectangle::Rectangle;

rule! {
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
        /// Times a second that it dims and brightens, unless the player wants less flashing.
        #[reflect(min_value = 0.0, step = 1.0)]
        blinks: f32 = 0.0,
    }
}

impl Rule for Transient {
    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, world: &World) {
        if is_hidden(me, world) {
            graph[node].set_visibility(false);
        }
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

    fn batching(&self) -> Batching {
        Batching::Yes
    }

    fn step(&mut self, step: &mut Step) {
        step.me.position.y += *self.rise * DT;
        if step.is_older_than(*self.lifetime) {
            finish(step);
        }
    }

    fn pose(&self, pose: &mut Pose, me: &Actor, world: &World) {
        pose.growth = *self.growth * world.seconds_since(me.born_at);
        pose.opacity = self.opacity(me, world).or(pose.opacity);
    }
}

impl Transient {
    /// None while it is as its prefab has it.
    fn opacity(&self, me: &Actor, world: &World) -> Option<f32> {
        if is_hidden(me, world) {
            return Some(0.0);
        }
        let age = world.seconds_since(me.born_at);
        let is_dim = !world.less_flashing && (age * *self.blinks).fract() >= 0.5;
        let blink = (*self.blinks > 0.0).then_some(if is_dim { 0.5 } else { 1.0 });
        let left = *self.lifetime - age;
        (left < *self.fade).then(|| left / *self.fade).or(blink)
    }
}

fn is_hidden(me: &Actor, world: &World) -> bool {
    world.less_flashing && me.get::<Flashy>().is_some()
}
