//! The `Pickup` script: a stack that lies in the world.

use super::{Cargo, Collect, ItemResource, Rarity, Stack};
use crate::{
    actor::{Cue, Role},
    prelude::*,
    stats::Stat,
    world::Walker,
};
use fyrox::{
    core::parking_lot::Mutex, fxhash::FxHashMap, material::MaterialResource,
    scene::dim2::rectangle::Rectangle,
};

rule! {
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
    state {
        has_begun: bool,
        is_flying: bool,
        said_full: bool,
        /// The storage's revision when it last had no room. A big bag is slow to look through.
        refused_at: Option<u64>,
        /// Whether the player has been out of touch since it appeared.
        was_left: bool,
    }
}

impl Rule for Pickup {
    const SET_UP: Option<fn(Handle<Node>, &mut Apply)> =
        Some(|node, apply| _ = show_icon(node, apply));

    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Pickup;
        actor.radius = *self.radius;
        if let Some(stack) = Stack::of(&self.item, *self.count) {
            actor.set(Cargo::new(stack));
        }
    }

    fn batching(&self) -> Batching {
        Batching::unless(
            *self.shows_icon,
            "its Pickup shows an icon, and a batch has only one picture",
        )
    }

    fn step(&mut self, step: &mut Step) {
        let world = step.world;
        let is_rare = |stack: &Stack| stack.item.rarity() > Rarity::Common;
        if !std::mem::replace(&mut self.has_begun, true) {
            if Cargo::of(step.me).is_some_and(is_rare) {
                step.ask(RareLoot::note);
            }
            // What falls over a wall or a pit must land where the player can get it.
            if let Some(player) = &world.player
                && world.terrain.has_walls()
                && step.me.pool.is_some()
                && *self.fall == 0.0
            {
                let floor =
                    world.terrain.nearest_floor(Walker::of(player.radius), step.me.position);
                step.me.position = floor.unwrap_or(step.me.position);
            }
        }
        let is_dropped = step.me.get().is_some_and(|cargo: &Cargo| cargo.is_dropped);
        let fall = world.plane.lift(Vec2::new(0.0, -*self.fall * DT));
        if let Some(player) = world.player.as_ref().filter(|player| player.is_alive()) {
            self.meet(player, is_dropped, step);
        }
        // What the player put down stays where it is.
        if !self.is_flying && !is_dropped {
            step.me.position += fall;
            let expired = *self.lifetime > 0.0 && step.is_older_than(*self.lifetime);
            if expired || world.has_left(step.me, fall) {
                step.release();
            }
        }
    }
}

impl Pickup {
    fn meet(&mut self, player: &Actor, is_dropped: bool, step: &mut Step) {
        let world = step.world;
        let offset = player.position - step.me.position;
        let touching = offset.norm() <= player.radius + step.me.radius;
        self.was_left |= !touching;
        let pulled = !is_dropped
            && (self.is_flying
                || offset.norm() <= Stat::PickupRange.of(player, *self.pull_range, world))
            && step.is_older_than(*self.delay);
        // What the player put down waits until they have stepped away and come back.
        let taken = touching && (self.was_left || !is_dropped);
        let at = step.me.position + world.plane.up() * 0.3;
        let meets = (pulled || taken) && world.terrain.exposes(&player.body(), step.me.id, at);
        let Some(cargo) = meets.then(|| Cargo::of(step.me)).flatten() else {
            self.said_full = false;
            return;
        };
        let revision = Some(world.storage.revision);
        self.is_flying = self.refused_at != revision && world.storage.has_room_for(&cargo.item);
        self.refused_at = revision.filter(|_| !self.is_flying);
        if !self.is_flying {
            if !std::mem::replace(&mut self.said_full, true) {
                step.queue(Effect::Cue(Cue::BagFull));
            }
        } else if taken {
            step.ask(Collect);
            step.play(&self.sound);
        } else {
            step.me.position += offset.cap_magnitude(*self.pull_speed * DT);
        }
    }
}

/// The pickups whose items are not common, and some that are gone: a resource of the world.
#[derive(Debug, Default)]
pub struct RareLoot(pub Vec<ActorId>);

impl RareLoot {
    fn note(apply: &mut Apply) {
        let Self(pickups) = apply.world.resource_mut();
        pickups.retain(|&old| apply.pools.get(old).is_some());
        pickups.push(apply.asker);
    }
}

/// A material for each pair of a pickup's own material and an icon.
#[derive(Default)]
struct Icons(Mutex<FxHashMap<(u64, u64), MaterialResource>>);

fn show_icon(node: Handle<Node>, apply: &mut Apply) -> Option<()> {
    let icon = Cargo::of(apply.pools.get(apply.asker)?)?.item.icon.as_ref()?;
    let node = &mut apply.scene.graph[node];
    node.try_get_script::<Pickup>().filter(|pickup| *pickup.shows_icon)?;
    let quad = node.cast_mut::<Rectangle>()?;
    let icons = apply.world.resource_mut::<Icons>().0.get_mut();
    let material = icons.entry((quad.material().key(), icon.key())).or_insert_with(|| {
        let mut material = quad.material().state().data_ref().cloned().unwrap_or_default();
        material.bind("diffuseTexture", icon.clone());
        MaterialResource::new_embedded(material)
    });
    **quad.material_mut() = material.clone();
    Some(())
}
