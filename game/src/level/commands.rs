//! What the player does once: use, move and drop items, and choose cards.

use super::Level;
use crate::{
    actor::{Cue, Plane, Role},
    inventory::{Inventory, ItemEffect, Request, SlotId},
    player::Command,
    prelude::*,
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
        let world = &mut self.world;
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
                Some(world.growth.choose(card, self.pools.get_mut(self.player)?, world.seed))
            }
        }
    }

    fn use_one(&mut self, slot: SlotId, scene: &mut Scene) -> Option<bool> {
        let item = self.world.storage.stack(slot)?.item.clone();
        let has_effect = match item.effect {
            _ if self.world.phase.outcome().is_some() => false,
            ItemEffect::Heal { amount } => {
                let ward = self.pools.get_mut(self.ward).filter(|ward| ward.is_alive())?;
                ward.health.as_mut()?.add(amount)
            }
            ItemEffect::Mana { amount } => self.pools.get_mut(self.player)?.mana.add(amount),
            ItemEffect::Bomb { damage } => self.bomb(damage, &mut scene.graph),
            _ => false,
        };
        if has_effect {
            self.world.storage.remove(slot, 1);
            self.cues.extend(item.sound.clone().map(Cue::Sound));
            if let (Some(prefab), Some(player)) = (&item.flourish, &self.world.player)
                && self.world.plane == Plane::Screen
            {
                self.spawn(Spawn::new(prefab, player.position), self.player, scene);
            }
        }
        Some(has_effect)
    }

    fn bomb(&mut self, damage: f32, graph: &mut Graph) -> bool {
        let is_target = |actor: &&Actor| {
            actor.is_live_enemy() || (actor.role == Role::Bullet && actor.team == Team::Foe)
        };
        let targets = self.pools.states().filter(is_target);
        let mut targets: Vec<_> =
            targets.map(|actor| (actor.serial, actor.id, actor.role)).collect();
        targets.sort_unstable_by_key(|(serial, ..)| *serial);
        for &(_, id, role) in &targets {
            if role == Role::Bullet {
                self.pools.release(id, graph);
            } else {
                self.damage(id, damage, Vec3::zeros());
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
        let cargo = Some(stack.with_count(count.min(stack.count)));
        let spawn = Spawn {
            cargo,
            ..Spawn::new(
                &world.pickup_for(&stack.item)?,
                world.plane.lift(world.plane.flatten(world.player.as_ref()?.position)),
            )
        };
        let pickup = self.spawn(spawn, self.player, scene)?;
        let actor = self.pools.get_mut(pickup)?;
        if actor.role != Role::Pickup {
            let name = actor.pool.map_or("", |pool| self.pools.name(pool));
            Log::warn(format!("nothing can be dropped: the prefab {name} has no Pickup script"));
            self.pools.release(pickup, &mut scene.graph);
            return None;
        }
        actor.discarded = true;
        self.dropped.push((pickup, self.world.storage.remove(from, count)?));
        Some(true)
    }

    /// Gives back what the player put down if its pickup has gone, as when its pool recycles it.
    pub(super) fn recover_dropped(&mut self) {
        let gone = self.dropped.extract_if(.., |(pickup, _)| self.pools.get(*pickup).is_none());
        for (_, left) in gone.filter(|(_, left)| left.count > 0) {
            self.world.storage.set_aside(&left.item.id, left.count.into());
            self.world.storage.settle();
        }
    }
}
