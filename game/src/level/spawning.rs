//! Takes actors from their pools, as nodes or as rows.

use super::Level;
use crate::{
    actor::{Cue, Gauge, Role},
    batch::Blueprint,
    inventory::Pickup,
    pool::{Pool, PoolId},
    prelude::*,
};
use fyrox::{material::MaterialResource, scene::dim2::rectangle::Rectangle};

/// Which of a level's pools are batched. The run is the same whichever are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pooling {
    /// Those whose Pool script says so.
    #[default]
    AsSet,
    /// None.
    Nodes,
    /// All that can be.
    Batched,
}

impl Level {
    pub(super) fn set_up_pools(&mut self, scene: &mut Scene) {
        let scripts = Pool::all_in(&scene.graph);
        let is_as_set = self.pooling == Pooling::AsSet;
        for script in scripts.iter().filter(|script| *script.batched && is_as_set) {
            let Some(prefab) = &*script.prefab else { continue };
            let pool = self.pools.pool_of(prefab);
            if let Err(cause) = self.batch(pool, prefab, &mut scene.graph) {
                self.warnings.push(format!("{cause}. It is pooled as nodes."));
            }
        }
        for script in scripts {
            script.prefab.iter().for_each(|prefab| _ = self.pool_of(prefab, &mut scene.graph));
            self.pools.set_up(&script, scene);
        }
    }

    /// Gives the pools what their scripts say now. Only a new level can change which are batched.
    pub(super) fn adjust_pools(&mut self, scene: &mut Scene) {
        for script in Pool::all_in(&scene.graph) {
            script.prefab.iter().for_each(|prefab| _ = self.pool_of(prefab, &mut scene.graph));
            self.pools.adjust(&script, scene);
        }
    }

    #[inline]
    pub(super) fn pool_of(&mut self, prefab: &ModelResource, graph: &mut Graph) -> PoolId {
        self.pools.find(prefab).unwrap_or_else(|| {
            let pool = self.pools.pool_of(prefab);
            if self.pooling == Pooling::Batched {
                _ = self.batch(pool, prefab, graph);
            }
            pool
        })
    }

    /// Batches a pool that is empty, or gives one that is batched its prefab as that is now.
    pub(super) fn batch(
        &mut self,
        pool: PoolId,
        prefab: &ModelResource,
        graph: &mut Graph,
    ) -> Result<(), String> {
        let equip = |node: &Node, actor: &mut Actor| self.kinds.equip(node, actor, &self.world);
        let mut blueprint = Blueprint::of(prefab, self.pools.name(pool), self.world.plane, equip)?;
        blueprint.actor.pool = Some(pool);
        if !self.pools.is_batched(pool) {
            self.pools.batch(pool);
        }
        self.batches.adopt(pool, blueprint, &self.pools, graph);
        Ok(())
    }

    /// Takes an actor from its pool. None if the pool refuses. Rules queue an effect instead.
    pub fn spawn(&mut self, spawn: Spawn, owner: ActorId, scene: &mut Scene) -> Option<ActorId> {
        let pool = self.pool_of(&spawn.prefab, &mut scene.graph);
        let side = spawn.owner_team.or_else(|| Some(self.pools.get(owner)?.team));
        let Some(id) = self.take(pool, &spawn, side.unwrap_or_default(), scene) else {
            if spawn.boss {
                let name = self.pools.name(pool);
                self.errors.push(format!("the boss {name} did not appear: its pool is full"));
            }
            return None;
        };
        self.next_serial += 1;

        let actor = self.pools.get_mut(id)?;
        actor.owner = owner;
        spawn.shape(actor);
        let Actor { role, health, position, .. } = *actor;
        self.events.push(Event::Spawned { actor: id, owner, pool, role, position });
        if role == Role::Enemy {
            self.enemy_pools.insert(pool);
        }
        if actor.boss {
            self.cues.push(Cue::Boss);
        }
        if health.is_some_and(|health| health.now <= 0.0) {
            self.damage(id, 0.0, Vec3::zeros());
        }
        if !self.pools.is_batched(pool) {
            self.show_cargo(id, &mut scene.graph);
            self.ready_spawners_of(id, &mut scene.graph);
        }
        Some(id)
    }

    /// A new actor, as its scripts equip it. It is on `side` unless they give it one.
    fn take(
        &mut self,
        pool: PoolId,
        spawn: &Spawn,
        side: Team,
        scene: &mut Scene,
    ) -> Option<ActorId> {
        let world = &self.world;
        let position = world.plane.sense(spawn.position);
        let begin = |id, mut actor: Actor| {
            actor.begin(id, self.next_serial, position, world.tick);
            actor
        };
        if let Some(blueprint) = self.batches.blueprint(pool) {
            let id = self.pools.spawn_row(pool, scene, |id| begin(id, blueprint.actor_on(side)))?;
            self.batches.reset(pool, id);
            return Some(id);
        }
        let id = self.pools.spawn(pool, scene, |id, root| {
            let transform = root.local_transform_mut();
            transform.set_position(world.plane.place(**transform.position(), position));
            if spawn.scale != 1.0 {
                transform.set_scale(**transform.scale() * spawn.scale);
            }
            let mut actor = begin(id, Actor::default());
            (actor.node, actor.pool, actor.team) = (root.handle(), Some(pool), side);
            actor
        })?;
        let root = self.pools.get(id)?.node;
        if !self.baselines.contains_key(&pool) {
            self.baselines.insert(pool, self.baseline(root, true, &scene.graph));
        }
        let actor = self.pools.get_mut(id)?;
        actor.baseline = self.baselines.get(&pool).cloned();
        for (_, node) in scene.graph.traverse_iter(root) {
            self.kinds.equip(node, actor, world);
        }
        Some(id)
    }

    /// Gives a pickup the icon of what it holds.
    pub(super) fn show_cargo(&mut self, id: ActorId, graph: &mut Graph) -> Option<()> {
        let actor = self.pools.get(id).filter(|actor| actor.node.is_some())?;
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
}

impl Spawn {
    /// Makes a new actor differ from its prefab. Its traits are written only where they do.
    fn shape(self, actor: &mut Actor) {
        (actor.heading, actor.speed) = (self.heading, self.speed);
        actor.power = self.power.or(actor.power);
        actor.team = self.team.unwrap_or(actor.team);
        actor.radius *= self.scale;
        if let Some(health) = self.health {
            actor.health = actor.health.map(|_| Gauge::full(health));
            actor.has_own_health = true;
        }
        if self.scale != 1.0 {
            actor.scale = Some(self.scale);
        }
        if (self.drift, self.home, self.post) != (actor.drift, actor.home, actor.post) {
            (actor.drift, actor.home, actor.post) = (self.drift, self.home, self.post);
        }
        if self.boss {
            actor.boss = true;
        }
        if self.cargo.is_some() && self.cargo != actor.cargo {
            actor.cargo = self.cargo;
        }
    }
}
