//! Carries out effects, in the order of the actors that asked for them.

use super::{Level, scripts::equip};
use crate::{
    actor::{Cue, Gauge, Phase, PoolOrder, Role},
    combat::Wound,
    inventory::{ItemEffect, Pickup},
    player::Earned,
    prelude::*,
};
use fyrox::{material::MaterialResource, scene::dim2::rectangle::Rectangle};

impl Level {
    pub(super) fn apply(&mut self, scene: &mut Scene) {
        let mut effects = std::mem::take(&mut self.effects);
        effects.sort_by_key(|(serial, ..)| *serial);
        for (_, asker, effect) in effects.drain(..) {
            self.carry_out(effect, asker, scene);
        }
        self.effects = effects;
    }

    fn carry_out(&mut self, effect: Effect, asker: ActorId, scene: &mut Scene) {
        match effect {
            Effect::Spawn(spawn) => _ = self.spawn(*spawn, asker, scene),
            Effect::Release(actor) => _ = self.pools.release(actor, &mut scene.graph),
            Effect::ReleaseAfter(actor, seconds) => self.pools.release_after(actor, seconds),
            Effect::Pool(prefab, order) => {
                let pool = self.pools.pool_of(&prefab);
                match order {
                    PoolOrder::ReleaseAll => self.pools.release_all(pool, &mut scene.graph),
                    PoolOrder::Clear => self.pools.clear(pool, &mut scene.graph),
                    PoolOrder::Refill(count) => self.pools.refill(pool, count, scene),
                }
            }
            Effect::Damage { target, amount, push } => {
                let before = self.world.tally.damage_taken;
                self.damage(target, amount, push);
                if self.world.tally.damage_taken > before {
                    let striker = self.pools.get(asker);
                    let shooter = striker
                        .filter(|it| it.role == Role::Bullet)
                        .and_then(|it| self.pools.get(it.owner));
                    self.last_harm = shooter.or(striker).and_then(|actor| actor.pool);
                }
            }
            Effect::Score(points) => self.score(points),
            Effect::Collect => _ = self.collect(asker, &mut scene.graph),
            Effect::Phase(phase) => self.enter(phase),
            Effect::Wave(wave) => self.world.tally.wave = wave,
            Effect::AreaCleared(area) => {
                self.world.areas.get_mut(area).into_iter().for_each(|area| area.cleared = true)
            }
            Effect::Cue(cue) => self.cues.push(cue),
        }
    }

    /// Takes an actor from its pool. None if the pool refuses. Rules queue an effect instead.
    pub fn spawn(&mut self, spawn: Spawn, owner: ActorId, scene: &mut Scene) -> Option<ActorId> {
        let pool = self.pools.pool_of(&spawn.prefab);
        let (serial, world) = (self.next_serial, &self.world);
        let position = world.plane.sense(spawn.position);
        let id = self.pools.spawn(pool, scene, |id, root| {
            let transform = root.local_transform_mut();
            transform.set_position(world.plane.place(**transform.position(), position));
            if spawn.scale != 1.0 {
                transform.set_scale(**transform.scale() * spawn.scale);
            }
            let (node, pool, born_at) = (root.handle(), Some(pool), world.tick);
            Actor {
                id,
                serial,
                node,
                pool,
                owner,
                born_at,
                position,
                sensed_at: position,
                ..Actor::default()
            }
        })?;
        self.next_serial += 1;

        let actor = self.pools.get_mut(id)?;
        for (_, node) in scene.graph.traverse_iter(actor.node) {
            equip(&self.kinds, node, actor, world);
        }
        (actor.heading, actor.drift) = (spawn.heading, spawn.drift);
        (actor.speed, actor.power) = (spawn.speed, spawn.power.or(actor.power));
        (actor.home, actor.post) = (spawn.home, spawn.post);
        actor.team = spawn.team.unwrap_or(actor.team);
        actor.radius *= spawn.scale;
        actor.boss |= spawn.boss;
        actor.health =
            spawn.health.map(Gauge::full).filter(|_| actor.health.is_some()).or(actor.health);
        actor.has_own_health = spawn.health.is_some();
        actor.cargo = spawn.cargo.or(actor.cargo.take());

        let (role, boss, health) = (actor.role, actor.boss, actor.health);
        self.events.push(Event::Spawned { actor: id, owner, pool, role, position });
        if role == Role::Enemy {
            self.enemy_pools.insert(pool);
        }
        if boss {
            self.cues.push(Cue::Boss);
        }
        if health.is_some_and(|health| health.now <= 0.0) {
            self.damage(id, 0.0, Vec3::zeros());
        }
        self.show_cargo(id, &mut scene.graph);
        Some(id)
    }

    /// Gives a pickup the icon of what it holds.
    pub(super) fn show_cargo(&mut self, id: ActorId, graph: &mut Graph) -> Option<()> {
        let actor = self.pools.get(id)?;
        let icon = actor.cargo.as_ref()?.item.icon.as_ref()?;
        let shows =
            |node: &Node| node.try_get_script::<Pickup>().is_some_and(|pickup| *pickup.shows_icon);
        let (node, _) = graph.traverse_iter(actor.node).find(|(_, node)| shows(node))?;
        let quad = graph[node].cast_mut::<Rectangle>()?;
        let material = self.icons.entry((quad.material().key(), icon.key())).or_insert_with(|| {
            let mut material = quad.material().state().data_ref().cloned().unwrap_or_default();
            material.bind("diffuseTexture", icon.clone());
            MaterialResource::new_embedded(material)
        });
        **quad.material_mut() = material.clone();
        Some(())
    }

    pub(super) fn damage(&mut self, target: ActorId, amount: f32, push: Vec3) -> Option<()> {
        if self.world.phase.outcome().is_some() {
            return None;
        }
        let (now, struck) = (self.world.tick, self.pools.get_mut(target)?);
        let mut id = target;
        if struck.relay.is_some() {
            struck.hurt_at = Some(now);
            let relay = struck.relay;
            id = self.pools.id_of(relay)?;
        }
        let actor = self.pools.get_mut(id)?;
        if id == self.player && self.world.terrain.is_safe(actor.position) {
            return None;
        }
        let Wound { lost, fatal } = actor.take_hit(amount, push, now)?;
        self.events.push(Event::Hurt { actor: id, amount });
        if id == self.ward {
            self.world.tally.damage_taken += lost;
        }
        if fatal {
            let Actor { pool, role, position, bounty, experience, .. } = *actor;
            self.events.push(Event::Died { actor: id, pool, role, position });
            self.world.tally.kills += u32::from(role == Role::Enemy);
            self.score(bounty);
            self.world.growth.gain(experience, self.pools.get_mut(self.player)?, self.world.seed);
        }
        Some(())
    }

    fn score(&mut self, points: u32) {
        if self.world.phase.is_playing() {
            self.world.tally.score += u64::from(points);
        }
    }

    fn collect(&mut self, pickup: ActorId, graph: &mut Graph) -> Option<()> {
        let cargo = self.pools.get(pickup)?.cargo.clone()?;
        let world = &mut self.world;
        let mut taken = cargo.count;
        match cargo.item.effect {
            ItemEffect::Experience => {
                world.growth.gain(taken, self.pools.get_mut(self.player)?, world.seed)
            }
            ItemEffect::PowerUp => {
                let player = self.pools.get_mut(self.player)?;
                (0..taken).for_each(|_| world.growth.earn(Earned::ByPowerUp, player));
            }
            _ => taken = world.storage.collect(&cargo),
        }
        if taken > 0 {
            self.events.push(Event::Collected(cargo.with_count(taken)));
            self.cues
                .extend(cargo.item.takes_a_slot().then(|| Cue::Gained(cargo.with_count(taken))));
        }
        if taken == cargo.count {
            self.pools.release(pickup, graph);
        } else {
            self.pools.get_mut(pickup)?.cargo = Some(cargo.with_count(cargo.count - taken));
        }
        Some(())
    }

    fn enter(&mut self, phase: Phase) {
        let world = &mut self.world;
        if world.phase == phase || world.phase.outcome().is_some() {
            return;
        }
        if world.phase == Phase::Ready {
            world.started_at = world.tick;
        }
        world.ended_at = phase.outcome().map(|_| world.tick);
        world.phase = phase;
        self.events.push(Event::Phase(phase));
    }
}
