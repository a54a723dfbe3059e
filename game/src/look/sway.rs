//! The `Sway` script, for pickups and a gun in the hand.

use crate::prelude::*;
use fyrox::core::algebra::UnitQuaternion;
use std::f32::consts::TAU;

rule! {
    /// Bobs and spins the node that it is on, and can kick it back when the player fires.
    Sway = "8b63d2f5-c9a4-471e-b3d8-16f7e5a94c2b" {
        /// Metres that it bobs up and down.
        #[reflect(min_value = 0.0, step = 0.01)]
        bob: f32 = 0.1,
        /// Bobs a second.
        #[reflect(min_value = 0.0, step = 0.1)]
        rate: f32 = 0.6,
        /// Turns a second.
        #[reflect(step = 0.1)]
        spin: f32 = 0.3,
        /// Metres that a shot kicks it back. With any, it is held, and bobs only as they walk.
        #[reflect(min_value = 0.0, step = 0.01)]
        recoil: f32 = 0.0,
    }
    node_state {
        /// Where its node was placed.
        rest: Option<Vec3>,
        /// How far through a bob it is, from 0 to 1.
        phase: f32,
    }
}

impl Rule for Sway {
    const IS_PART: bool = true;

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, world: &World) {
        let rest = *self.rest.get_or_insert(**graph[node].local_transform().position());
        let holder = world.player.as_ref().filter(|_| *self.recoil > 0.0);
        if holder.is_none_or(|holder| holder.moving) {
            self.phase = (self.phase + *self.rate * DT).fract();
        }
        let shot = holder.and_then(|holder| holder.attacked_at);
        let kick = shot.map_or(0.0, |shot| (1.0 - world.seconds_since(shot) / 0.18).max(0.0));
        graph[node].set_position(
            rest + Vec3::new(0.0, *self.bob * maths::sin(self.phase * TAU), -*self.recoil * kick),
        );
        let turned = (world.seconds_since(me.born_at) * *self.spin).fract() * TAU;
        graph[node].set_rotation(UnitQuaternion::from_euler_angles(-0.15 * kick, turned, 0.0));
    }
}
