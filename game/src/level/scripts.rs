//! Joins rules to Fyrox: the list of the kit's scripts, and what their `on_update` does.

use super::{GamePlayManager, Level};
use crate::{
    Game,
    actor::Traits,
    combat::{Bullet, Fence, Health, Weapon},
    enemy::Enemy,
    engine::prefetch,
    inventory::{Inventory, Pickup, Slot},
    look::{Animator, Debris, Number, Puppet, Scroll, Sway, Transient},
    player::{CameraRig, Player, Upgrade},
    pool::Pool,
    prelude::*,
    spawn::{SpawnPoint, Spawner},
    world::{EndlessGround, SafeZone},
};
use fyrox::{
    scene::base::Base,
    script::{Script, constructor::ScriptConstructorContainer},
};

/// A scene with no more nodes stays in the cache.
const CACHED_NODES: u32 = 1500;

/// Makes types that implement [`Rule`] into Fyrox scripts.
#[macro_export]
macro_rules! rule_scripts {
    ($($script:ty),* $(,)?) => {$(
        impl $crate::prelude::ScriptTrait for $script {
            fn on_update(&mut self, ctx: &mut $crate::prelude::ScriptContext) -> $crate::prelude::GameResult {
                $crate::level::run_rule(self, ctx);
                Ok(())
            }
        }
    )*};
}

macro_rules! kit {
    (rules: $($rule:ty),*; settings: $($plain:ty),*) => {
        rule_scripts!($($rule),*);

        /// Every script of the kit.
        pub fn kit_scripts() -> impl Iterator<Item = ScriptKind> {
            [$(ScriptKind::rule::<$rule>(),)* $(ScriptKind::plain::<$plain>(),)*].into_iter()
        }
    };
}

kit! {
    rules: Animator, Puppet, Debris, Sway, Health, Enemy, Bullet, Transient, Pickup, Number, Weapon, Player, Fence, Spawner,
        GamePlayManager, Scroll;
    settings: Pool, SpawnPoint, Inventory, Slot, Upgrade, CameraRig, EndlessGround, SafeZone
}

/// A type of script, as the plugin needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct ScriptKind {
    pub(crate) register: fn(&ScriptConstructorContainer),
    /// Whether a script is a part; None if it is of another type or no rule.
    is_part: fn(&Script) -> Option<bool>,
    /// False if the script is of another type.
    equip: fn(&Script, &mut Actor, &World) -> bool,
}

impl ScriptKind {
    /// A script that takes no part in the tick, or only through its own `on_update`.
    pub fn plain<T: ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self {
            register: |all| {
                _ = all.add::<T>(std::any::type_name::<T>().rsplit("::").next().unwrap_or_default())
            },
            is_part: |_| None,
            equip: |script, _, _| script.cast::<T>().is_some(),
        }
    }

    /// A script made with [`rule_scripts!`].
    pub fn rule<T: Rule + ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self {
            is_part: |script| script.cast::<T>().map(|_| T::IS_PART),
            equip: |script, actor, world| {
                script.cast::<T>().map(|rule| rule.equip(actor, world)).is_some()
            },
            ..Self::plain::<T>()
        }
    }
}

/// Plays one tick of a rule for the actor that its node belongs to.
pub fn run_rule<R: Rule>(rule: &mut R, ctx: &mut ScriptContext) {
    let game = ctx.plugins.of_type_mut::<Game>();
    if let Some(level) = game.and_then(|game| game.level_in(ctx.scene_handle)) {
        level.run(rule, ctx.handle, &mut ctx.scene.graph);
    }
}

/// Where an actor's root is in the scene. The global position is a tick old, so it is used only
/// where it has to be.
pub(super) fn position_of(node: &Node, actor: &Actor) -> Vec3 {
    if actor.nested { node.global_position() } else { **node.local_transform().position() }
}

pub(super) fn equip(kinds: &[ScriptKind], node: &Node, actor: &mut Actor, world: &World) {
    for script in node.scripts() {
        _ = kinds.iter().any(|kind| (kind.equip)(script, actor, world));
    }
}

impl Level {
    fn run<R: Rule>(&mut self, rule: &mut R, node: Handle<Node>, graph: &mut Graph) {
        if std::mem::replace(&mut self.running, node) != node && graph.capacity() > CACHED_NODES {
            self.warm_nodes_after(node, graph);
        }
        let Some(me) =
            self.actor_for(node, R::IS_PART, graph).and_then(|id| self.pools.get_mut(id))
        else {
            return self.strays.push(node);
        };
        let world = &self.world;
        let placed = position_of(&graph[me.node], me);
        let before = world.plane.sense(placed);
        me.position = before;
        rule.sense(graph, node, world);
        rule.step(&mut Step { me, world, node, effects: &mut self.effects });
        if me.position != before {
            let mut target = world.plane.place(placed, me.position);
            if me.nested {
                let parent = graph[graph[me.node].parent()].global_transform();
                target =
                    parent.try_inverse().unwrap_or(parent).transform_point(&target.into()).coords;
            }
            graph[me.node].set_position(target);
            if me.nested {
                graph.update_hierarchical_data_for_descendants(me.node);
            }
            // The engine would work this out later, in an order that suits no cache.
            graph[me.node].local_transform().matrix();
        }
        rule.show(graph, node, me, world);
    }

    /// Scripts run in the order of their nodes' handles, and would wait for memory on each.
    fn warm_nodes_after(&self, node: Handle<Node>, graph: &Graph) {
        let [soon, later] = [4, 8].map(|ahead| graph.handle_from_index(node.index() + ahead));
        if let Ok(later) = graph.try_get_node(later) {
            prefetch::<Base>(later);
        }
        self.pools.id_of(later).into_iter().for_each(|actor| self.pools.warm(actor));
        if let Some(actor) = self.pools.id_of(soon).and_then(|actor| self.pools.get(actor)) {
            prefetch::<Traits>(actor);
            graph[soon].scripts().for_each(|script| prefetch(&**script));
        }
    }

    /// The actor on a node or above it. All of a pooled instance is one actor; in the scene, only
    /// parts serve an actor above them.
    fn actor_for(&self, node: Handle<Node>, is_part: bool, graph: &Graph) -> Option<ActorId> {
        self.pools.id_of(node).or_else(|| {
            let parent = |node: &Handle<Node>| Some(graph.try_get_node(*node).ok()?.parent());
            let above = std::iter::successors(Some(node), parent)
                .find_map(|node| self.pools.id_of(node))?;
            (is_part || self.pools.get(above)?.pool.is_some()).then_some(above)
        })
    }

    /// Makes an actor of a node in the scene, if its scripts call for one that it lacks.
    pub(super) fn enrol(&mut self, handle: Handle<Node>, graph: &Graph) -> Option<ActorId> {
        let node = graph.try_get_node(handle).ok().filter(|node| node.is_globally_enabled())?;
        let parts = node
            .scripts()
            .filter_map(|script| self.kinds.iter().find_map(|kind| (kind.is_part)(script)));
        let is_part = parts.reduce(|all, one| all && one)?;
        if let Some(actor) = self.actor_for(handle, is_part, graph) {
            return Some(actor);
        }
        let (serial, world) = (self.next_serial, &self.world);
        self.next_serial += 1;
        Some(self.pools.adopt(handle, |id| {
            let mut actor = Actor::default();
            actor.begin(id, serial, world.plane.sense(node.global_position()), world.tick);
            (actor.node, actor.heading) = (handle, world.plane.facing(node));
            actor.nested = node.parent() != graph.get_root();
            equip(&self.kinds, node, &mut actor, world);
            actor
        }))
    }
}
