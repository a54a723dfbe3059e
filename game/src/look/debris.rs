//! The `Debris` script, for the pieces that something bursts into.

use super::puppet::colored;
use crate::prelude::*;
use fyrox::{
    core::color::{Color, Hsv},
    scene::{mesh::Mesh, rigidbody::RigidBody},
};

rule! {
    /// Throws the rigid body that it is on, in a random colour, and takes it back after a while.
    Debris = "c47e1a96-35b8-4f2d-91c6-e8a53d7b24f1" {
        /// Metres a second at which it is thrown, at most.
        #[reflect(min_value = 0.0, step = 0.5)]
        speed: f32 = 7.0,
        /// Metres above the spot within which it starts.
        #[reflect(min_value = 0.0, step = 0.1)]
        height: f32 = 1.2,
        /// The fewest seconds that it stays.
        #[reflect(min_value = 0.0, step = 0.5)]
        shortest_life: f32 = 3.0,
        /// The most seconds that it stays.
        #[reflect(min_value = 0.0, step = 0.5)]
        longest_life: f32 = 6.0,
    }
    state {
        throw: Option<Throw>,
    }
}

#[derive(Clone, Copy, Debug)]
struct Throw {
    velocity: Vec3,
    spin: Vec3,
    hue: f32,
}

impl Rule for Debris {
    fn step(&mut self, step: &mut Step) {
        if step.world.just_now(Some(step.me.born_at)) {
            let mut dice = step.dice();
            let outwards = step.world.plane.direction(dice.angle()) * dice.between(0.1, 0.6);
            step.me.position += outwards + Vec3::y() * dice.between(0.25, 1.0) * *self.height;
            self.throw = Some(Throw {
                velocity: (outwards + Vec3::y() * dice.between(0.3, 0.8)) * *self.speed,
                spin: Vec3::from_fn(|_, _| dice.between(-10.0, 10.0)),
                hue: dice.between(0.0, 360.0),
            });
            step.queue(Effect::ReleaseAfter(
                step.me.id,
                dice.between(*self.shortest_life, *self.longest_life),
            ));
        }
    }

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, _: &Actor, world: &World) {
        let Some(throw) = self.throw.take() else { return };
        // Its physics would be the largest part of a playtest. With another script, it may matter.
        let scripts = graph.traverse_iter(node).map(|(_, part)| part.script_count()).sum::<usize>();
        if world.is_unseen && scripts == 1 {
            graph[node].set_enabled(false);
            return;
        }
        let material = colored(Color::from(Hsv::new(throw.hue, 70.0, 95.0)));
        for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
            if let Some(body) = graph[part].cast_mut::<RigidBody>() {
                body.set_lin_vel(throw.velocity);
                body.set_ang_vel(throw.spin);
            } else if let Some(mesh) = graph[part].cast_mut::<Mesh>() {
                mesh.surfaces_mut()
                    .iter_mut()
                    .for_each(|surface| surface.set_material(material.clone()));
            }
        }
    }
}
