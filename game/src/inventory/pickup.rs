//! The `Pickup` script: a stack that lies in the world.

use super::{ItemResource, Stack};
use crate::{
    actor::{Cue, Role},
    batch::Batchable,
    engine::script,
    prelude::*,
};

script! {
    /// Goes into the player's bag on touch. What does not fit stays where it is.
    Pickup = "48c6d2f7-a35b-4197-bd48-7e2f9c61a5d3" {
        /// What it holds, unless it was dropped with something else.
        item: Option<ItemResource> = None,
        /// How many of those.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
        /// Draws the icon of what it holds in place of its own picture.
        shows_icon: bool = true,
        /// Metres from its centre at which it is touched.
        #[reflect(min_value = 0.0, step = 0.05)]
        radius: f32 = 0.4,
        /// Metres a second at which it falls down the screen.
        #[reflect(step = 0.5)]
        fall: f32 = 0.0,
        /// Metres from the player within which it flies to them.
        #[reflect(min_value = 0.0, step = 0.5)]
        pull_range: f32 = 0.0,
        /// Metres a second at which it flies.
        #[reflect(min_value = 0.0, step = 0.5)]
        pull_speed: f32 = 12.0,
        /// Seconds that it lies before it flies.
        #[reflect(min_value = 0.0, step = 0.1)]
        delay: f32 = 0.4,
        /// Seconds before it vanishes. With 0 it stays.
        #[reflect(min_value = 0.0)]
        lifetime: f32 = 0.0,
        /// Played when it is picked up.
        sound: Option<SoundBufferResource> = None,
    }
    state: PickupState
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PickupState {
    flying: bool,
    said_full: bool,
    /// Whether the player has been out of touch since it appeared.
    was_left: bool,
}

impl Rule for Pickup {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Pickup;
        actor.radius = *self.radius;
        actor.cargo = Stack::of(&self.item, *self.count);
    }

    fn step(&mut self, step: &mut Step) {
        self.step_alone(step);
    }
}

impl Batchable for Pickup {
    type State = PickupState;

    fn state(&mut self) -> &mut PickupState {
        &mut self.state
    }

    fn obstacle(&self) -> Option<&'static str> {
        self.shows_icon.then_some("its Pickup shows an icon, and a batch has only one picture")
    }

    fn play(&self, state: &mut PickupState, step: &mut Step) {
        let world = step.world;
        let fall = world.plane.lift(Vec2::new(0.0, -*self.fall * DT));
        if let Some(player) = world.player.as_ref().filter(|player| player.is_alive()) {
            self.meet(player, state, step);
        }
        // What the player put down stays where it is.
        if !state.flying && !step.me.discarded {
            step.me.position += fall;
            let expired = *self.lifetime > 0.0 && step.is_older_than(*self.lifetime);
            if expired || world.has_left(step.me, fall) {
                step.release();
            }
        }
    }
}

impl Pickup {
    fn meet(&self, player: &Actor, state: &mut PickupState, step: &mut Step) {
        let world = step.world;
        let offset = player.position - step.me.position;
        let touching = offset.norm() <= player.radius + step.me.radius;
        state.was_left |= !touching;
        let pulled = !step.me.discarded
            && (state.flying || offset.norm() <= *self.pull_range * world.growth.pull)
            && step.is_older_than(*self.delay);
        // What the player put down waits until they have stepped away and come back.
        let taken = touching && (state.was_left || !step.me.discarded);
        let Some(cargo) = step.me.cargo.as_ref().filter(|_| pulled || taken) else {
            state.said_full = false;
            return;
        };
        state.flying = world.storage.has_room_for(&cargo.item);
        if !state.flying {
            if !std::mem::replace(&mut state.said_full, true) {
                step.queue(Effect::Cue(Cue::BagFull));
            }
        } else if taken {
            step.queue(Effect::Collect);
            step.play(&self.sound);
        } else {
            step.me.position += offset.cap_magnitude(*self.pull_speed * DT);
        }
    }
}
