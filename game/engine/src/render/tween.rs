//! Shows nodes part of the way through the last tick, so that motion is smooth at any frame rate.

use crate::prelude::*;
use fyrox::{
    core::algebra::UnitQuaternion,
    fxhash::FxHashSet,
    scene::{dim2, rigidbody::RigidBody},
};

/// What goes more metres than this in a tick has been put there, and is not shown on its way.
const LEAP: f32 = 3.0;
/// The same for a turn, as the cosine of half its angle.
const SNAP: f32 = 0.95;

/// A point part of the way through a tick's move.
#[inline]
pub fn between(from: Vec3, to: Vec3, blend: f32) -> Vec3 {
    let back = from - to;
    if back.norm_squared() < LEAP * LEAP { to + back * (1.0 - blend) } else { to }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Placed {
    node: Handle<Node>,
    position: Vec3,
    rotation: UnitQuaternion<f32>,
}

impl Placed {
    fn of(node: &Node) -> Self {
        let own = node.local_transform();
        Self { node: node.handle(), position: **own.position(), rotation: **own.rotation() }
    }
}

/// Where a scene's nodes were before the last tick.
#[derive(Debug, Default)]
pub struct Tween {
    before: Vec<Placed>,
    /// Where those that it has moved really are.
    real: Vec<Placed>,
}

impl Tween {
    /// Call before the nodes move. Physics would take a rigid body's move for a real one.
    pub fn note(&mut self, graph: &Graph, except: Handle<Node>) {
        let may_move = |node: &&Node| {
            node.is_globally_enabled()
                && node.handle() != except
                && node.cast::<RigidBody>().is_none()
                && node.cast::<dim2::rigidbody::RigidBody>().is_none()
        };
        self.before.clear();
        self.before.extend(graph.linear_iter().filter(may_move).map(Placed::of));
    }

    /// Puts the nodes a share of the way from there to where they are, until [`Self::restore`].
    pub fn show(&mut self, blend: f32, graph: &mut Graph) {
        self.restore(graph);
        let mut shown = Vec::new();
        for from in self.before.iter().filter(|_| blend < 1.0) {
            let Ok(to) = graph.try_get_node(from.node).map(Placed::of) else { continue };
            if to != *from {
                let is_near = from.rotation.dot(&to.rotation) > SNAP;
                shown.push(Placed {
                    position: between(from.position, to.position, blend),
                    rotation: if is_near {
                        from.rotation.nlerp(&to.rotation, blend)
                    } else {
                        to.rotation
                    },
                    ..to
                });
                self.real.push(to);
            }
        }
        place(&shown, graph);
    }

    /// Call before anything but the renderer sees the scene.
    pub fn restore(&mut self, graph: &mut Graph) {
        place(&self.real, graph);
        self.real.clear();
    }
}

fn place(all: &[Placed], graph: &mut Graph) {
    let mut moved = FxHashSet::default();
    for &Placed { node, position, rotation } in all {
        if let Ok(found) = graph.try_get_node_mut(node) {
            found.local_transform_mut().set_position(position).set_rotation(rotation);
            moved.insert(node);
        }
    }
    for &node in &moved {
        if !moved.contains(&graph[node].parent()) {
            graph.update_hierarchical_data_for_descendants(node);
        }
    }
}
