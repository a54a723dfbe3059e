//! What the player does once: use, move and drop items, and choose cards.

use super::Level;
use crate::{
    actor::{Cue, Plane, Role},
    inventory::{Cargo, DroppedStacks, Inventory, ItemEffect, Request, SlotId},
    player::{Command, Growth, Mana},
    prelude::*,
    sim::Sim,
};

use fyrox::core::log::Log;

impl Level {
    /// Carries out a command at once. False if it did nothing, and so cost nothing.
    pub fn command(&mut self, command: Command, scene: &mut Scene) -> bool {
        let done = self.try_command(command, scene) == Some(true);
        self.sense_player();
        done
    }

    /// The nearest chest that the player can reach, as an index of the storage's containers.
    pub fn chest_in_reach(&self, graph: &Graph) -> Option<usize> {
        let (storage, player) = (&self.world.storage, self.world.player.as_ref()?);
        let distance = |index: usize| {
            let node = graph.try_get_node(storage.containers[index].node).ok();
            let node = node.filter(|node| node.is_globally_enabled())?;
            let distance =
                (self.world.plane.sense(node.global_position()) - player.position).norm();
            (distance <= *node.try_get_script::<Inventory>()?.reach).then_some((index, distance))
        };
        let chests = (0..storage.containers.len()).filter(|&index| Some(index) != storage.bag());
        chests.filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn try_command(&mut self, command: Command, scene: &mut Scene) -> Option<bool> {
        let Sim { world, pools, player, .. } = &mut self.sim;
        match command {
            Command::Inventory(Request::Use(slot)) => self.use_one(slot, scene),
            Command::Inventory(Request::Drop { from, count }) => self.discard(from, count, scene),
            Command::Inventory(request) => Some(world.storage.rearrange(request)),
            Command::Bomb => {
                let is_bomb = |effect| matches!(effect, ItemEffect::Bomb { .. });
                let (slot, _) =
                    world.storage.carried().find(|(_, stack)| is_bomb(stack.item.effect))?;
                self.use_one(slot, scene)
            }
            Command::Choose(card) => {
                let seed = world.seed;
                Some(world.resource_mut::<Growth>().choose(card, pools.get_mut(*player)?, seed))
            }
        }
    }

    fn use_one(&mut self, slot: SlotId, scene: &mut Scene) -> Option<bool> {
        let item = self.world.storage.stack(slot)?.item.clone();
        let has_effect = match item.effect {
            _ if self.world.phase.outcome().is_some() => false,
            ItemEffect::Heal { amount } => {
                let protected = self
                    .sim
                    .pools
                    .get_mut(self.sim.protected)
                    .filter(|protected| protected.is_alive())?;
                protected.health.as_mut()?.add(amount)
            }
            ItemEffect::Mana { amount } => {
                Mana::add(self.sim.pools.get_mut(self.sim.player)?, amount)
            }
            ItemEffect::Bomb { damage } => self.bomb(damage, scene),
            _ => false,
        };
        if has_effect {
            self.world.storage.remove(slot, 1);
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

    fn bomb(&mut self, damage: f32, scene: &mut Scene) -> bool {
        let is_target = |actor: &&Actor| {
            actor.is_live_enemy() || (actor.role == Role::Bullet && actor.team == Team::Foe)
        };
        let targets = self.pools.states().filter(is_target);
        let mut targets: Vec<_> =
            targets.map(|actor| (actor.serial, actor.id, actor.role)).collect();
        targets.sort_unstable_by_key(|(serial, ..)| *serial);
        for &(_, id, role) in &targets {
            if role == Role::Bullet {
                self.pools.release(id, &mut scene.graph);
            } else {
                self.applying(ActorId::default(), scene).damage(id, Hit::of(damage));
            }
        }
        self.cues.extend(targets.first().map(|_| Cue::Blast));
        !targets.is_empty()
    }

    /// The stack leaves its slot only once a pickup holds it.
    fn discard(&mut self, from: SlotId, count: u32, scene: &mut Scene) -> Option<bool> {
        let world = &self.world;
        let stack =
            world.storage.stack(from).filter(|_| count > 0 && world.phase.outcome().is_none())?;
        let cargo = Cargo { stack: stack.with_count(count.min(stack.count)), is_dropped: true };
        let feet = world.plane.lift(world.plane.flatten(world.player.as_ref()?.position));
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
