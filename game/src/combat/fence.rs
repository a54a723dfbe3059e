//! The `Fence` script: something that is hit in another node's place.

use crate::prelude::*;

rule! {
    /// Stops the other side's enemies and bullets, and passes their damage to another node.
    Fence = "3b7f9d26-c1a5-4e84-97d3-68a2f5c1e4b7" {
        /// The node with a Health script that takes the damage.
        protects: Handle<Node> = Handle::NONE,
        /// The side that it stands for.
        team: Team = Team::Friend,
        /// Metres from its centre at which it is hit.
        #[reflect(min_value = 0.0, step = 0.05)]
        radius: f32 = 1.25,
        /// Played when it is hit.
        hit_sound: Option<SoundBufferResource> = None,
    }
}

impl Rule for Fence {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.team = *self.team;
        actor.radius = *self.radius;
        actor.solid = true;
    }

    fn on_hit(&mut self, hit: &mut Hit, me: &mut Actor, world: &World) {
        if self.protects.is_some() {
            (hit.pass_to, me.hurt_at) = (*self.protects, Some(world.tick));
        }
    }

    fn batching(&self) -> Batching {
        Batching::No("its Fence protects a node")
    }

    fn step(&mut self, step: &mut Step) {
        if step.world.just_now(step.me.hurt_at) {
            step.play(&self.hit_sound);
        }
    }
}
