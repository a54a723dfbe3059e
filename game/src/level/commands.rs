//! What the player does once: use, move and drop items, and choose cards.

use super::{Level, replay::Act};
use crate::{
    actor::{Cue, Plane, Role},
    inventory::{
        Builds, Cargo, DroppedStacks, Inventory, ItemEffects, ItemKind, Request, SlotId, Stack,
        give, use_item,
    },
    player::{Command, Growth},
    pool::Counts,
    prelude::*,
    world::Solid,
};

use fyrox::{
    core::log::Log,
    scene::{dim2, rigidbody::RigidBody},
};

impl Level {
    /// Carries out a command at once. False if it did nothing, and so cost nothing.
    pub fn command(&mut self, command: Command, scene: &mut Scene) -> bool {
        self.record(Act::Command(command));
        let done = self.try_command(command, scene) == Some(true);
        self.update_player(scene);
        done
    }

    /// Clears every pool, or fills each up to the most that it has needed.
    pub fn work_pools(&mut self, clears: bool, scene: &mut Scene) {
        self.record(if clears { Act::ClearPools } else { Act::RefillPools });
        let pools = &mut self.pools;
        for pool in pools.all() {
            let Counts { prewarmed, peak, live, idle, .. } = pools.counts(pool);
            if clears {
                pools.clear(pool, &mut scene.graph);
            } else {
                pools.refill(pool, prewarmed.max(peak).saturating_sub(live + idle), scene);
            }
        }
    }

    pub(super) fn record(&mut self, act: Act) {
        if let Some(recorder) = &self.recorder {
            recorder.note_act(act, &mut self.sim.world);
        }
    }

    /// The nearest chest, shop or workbench that the player can reach, as an index of the storage's containers.
    pub fn chest_in_reach(&self, graph: &Graph) -> Option<usize> {
        let (storage, player) = (&self.world.storage, self.world.player.as_ref()?);
        let distance = |index: usize| {
            let node = graph.try_get_node(storage.containers[index].node).ok();
            let node = node.filter(|node| node.is_globally_enabled())?;
            let distance =
                (self.world.plane.sense(node.global_position()) - player.position).norm();
            let is_near = distance <= *node.try_get_script::<Inventory>()?.reach;
            // A shop that the player carries is always at hand, so any other comes first.
            let rank = if [node.handle(), node.parent()].contains(&player.node) {
                f32::MAX
            } else {
                distance
            };
            (is_near && self.can_touch(player, node, graph)).then_some((index, rank))
        };
        let chests = (0..storage.containers.len())
            .filter(|&index| storage.containers[index].key.contains('/'));
        chests.filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Whether no wall stands between the player and a chest, but for the chest itself.
    fn can_touch(&self, player: &Actor, chest: &Node, graph: &Graph) -> bool {
        let (plane, terrain) = (self.world.plane, &self.world.terrain);
        let from = player.position + plane.up() * (0.7 * player.height).max(0.5);
        let offset = plane.sense(chest.global_position()) + plane.up() * 0.5 - from;
        let wall = offset
            .try_normalize(1e-6)
            .and_then(|way| terrain.ray(from, way, offset.norm(), player.id));
        let parent = |node: &Handle<Node>| Some(graph.try_get_node(*node).ok()?.parent());
        // Its script may be above its walls, or beside them below a body or a solid model.
        let is_a_thing = |it: &&Node| {
            it.has_script::<Solid>()
                || it.cast::<RigidBody>().is_some()
                || it.cast::<dim2::rigidbody::RigidBody>().is_some()
        };
        let whole =
            graph.try_get_node(chest.parent()).ok().filter(is_a_thing).unwrap_or(chest).handle();
        wall.is_none_or(|wall| std::iter::successors(Some(wall.node), parent).any(|it| it == whole))
    }

    fn try_command(&mut self, command: Command, scene: &mut Scene) -> Option<bool> {
        let world = &mut self.world;
        match command {
            Command::Inventory(Request::Use(slot)) => self.use_one(slot, scene),
            Command::Inventory(Request::Drop { from, count }) => self.discard(from, count, scene),
            Command::Inventory(Request::Open(chest)) => Some(self.open(chest, scene)),
            Command::Inventory(request) => Some(world.storage.rearrange(request)),
            Command::Bomb => {
                let (slot, _) =
                    world.storage.carried().find(|(_, stack)| ItemEffects::is_bomb(&stack.item))?;
                self.use_one(slot, scene)
            }
            Command::Build { slot, at } => Some(self.build(slot, at, scene)),
            Command::Choose(card) => Some(Growth::choose(&mut self.as_player(scene), card)),
        }
    }

    /// What is used as it is picked up has no place in a chest, so the player gets it now.
    fn open(&mut self, chest: usize, scene: &mut Scene) -> bool {
        let storage = &mut self.world.storage;
        let has_rolled = storage.rearrange(Request::Open(chest));
        let stack = |(key, count): (&_, &u64)| storage.catalog.stack(key, *count);
        let instant: Vec<_> = storage
            .overflow
            .iter()
            .filter_map(stack)
            .filter(|it| has_rolled && it.item.kind == ItemKind::Instant)
            .collect();
        for stack in instant {
            self.world.storage.overflow.remove(&stack.item.key());
            give(&mut self.as_player(scene), &stack);
        }
        has_rolled
    }

    fn use_one(&mut self, slot: SlotId, scene: &mut Scene) -> Option<bool> {
        if let Some((builds, player)) = self
            .world
            .storage
            .stack(slot)
            .and_then(|it| Builds::of(&it.item))
            .zip(self.world.player.as_ref())
        {
            let ahead = player.position + player.heading * (builds.size + player.radius);
            return Some(self.build(slot, ahead, scene));
        }
        let storage = &self.world.storage;
        let item = storage
            .stack(slot)
            .filter(|it| storage.is_owned(slot.container) && storage.cooldown(&it.item) == 0.0)?
            .item
            .clone();
        let has_effect = self.world.phase.outcome().is_none()
            && use_item(&mut self.as_player(scene), &Stack { item: item.clone(), count: 1 });
        if has_effect {
            // Its own reaction may have emptied the slot, and another item may have moved in.
            if self.world.storage.stack(slot).is_some_and(|stack| stack.is(&item)) {
                self.world.storage.use_up(slot);
            }
            self.cues.extend(item.sound.clone().map(Cue::Sound));
            if let (Some(prefab), Some(player)) = (&item.flourish, &self.world.player)
                && self.world.plane == Plane::Screen
            {
                let spawn = Spawn::new(prefab, player.position);
                self.sim.spawn(spawn, self.sim.player, scene);
            }
        }
        Some(has_effect)
    }

    /// The stack leaves its slot only once a pickup holds it.
    fn discard(&mut self, from: SlotId, count: u32, scene: &mut Scene) -> Option<bool> {
        let world = &self.world;
        let stack = world.storage.stack(from).filter(|_| {
            count > 0 && world.storage.is_owned(from.container) && world.phase.outcome().is_none()
        })?;
        let cargo = Cargo { stack: stack.with_count(count.min(stack.count)), is_dropped: true };
        let feet = world.player.as_ref()?.position;
        let feet = world.terrain.floor_below(feet);
        let spawn = Spawn::new(&world.pickup_for(&stack.item)?, feet).with(cargo);
        let pickup = self.sim.spawn(spawn, self.sim.player, scene)?;
        let actor = self.pools.get(pickup)?;
        if actor.role != Role::Pickup {
            let name = actor.pool.map_or("", |pool| self.pools.name(pool));
            Log::warn(format!("nothing can be dropped: the prefab {name} has no Pickup script"));
            self.pools.release(pickup, &mut scene.graph);
            return None;
        }
        let stack = self.world.storage.remove(from, count)?;
        self.world.resource_mut::<DroppedStacks>().0.push((pickup, stack));
        Some(true)
    }
}
