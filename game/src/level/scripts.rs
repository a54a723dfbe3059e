//! Joins rules to Fyrox: the list of the kit's scripts, and what their `on_update` does.

use super::{GamePlayManager, Level};
use crate::{
    Game,
    combat::{Bullet, Fence, Health, Weapon},
    enemy::Enemy,
    inventory::{Inventory, Pickup, Slot},
    look::{Animator, Debris, Number, Puppet, Scroll, Sway, Transient},
    player::{CameraRig, Player, Upgrade},
    pool::Pool,
    prelude::*,
    spawn::{SpawnPoint, Spawner},
    world::{EndlessGround, SafeZone},
};
use fyrox::{
    fxhash::FxHashMap,
    script::{PluginsRefMut, Script, constructor::ScriptConstructorContainer},
};
pub use linked::submit;
use std::any::TypeId;

/// Makes types that implement [`Rule`] into Fyrox scripts.
#[macro_export]
macro_rules! rule_scripts {
    ($($script:ty),* $(,)?) => {$(
        impl $crate::prelude::ScriptTrait for $script {
            fn on_init(&mut self, ctx: &mut $crate::prelude::ScriptContext) -> $crate::prelude::GameResult {
                $crate::level::start_rule::<Self>(ctx);
                Ok(())
            }

            fn on_update(&mut self, ctx: &mut $crate::prelude::ScriptContext) -> $crate::prelude::GameResult {
                $crate::level::run_rule(self, ctx);
                Ok(())
            }
        }

        $crate::level::submit!($crate::level::LinkedRule::of::<$script>());
    )*};
}

macro_rules! kit {
    (rules: $($rule:ty),*; settings: $($setting:ty),*; plain: $($plain:ty),*) => {
        rule_scripts!($($rule),*);

        $(impl ScriptTrait for $setting {
            fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
                start_setting(ctx);
                Ok(())
            }
        })*

        /// Every script of the kit.
        pub fn kit_scripts() -> impl Iterator<Item = ScriptKind> {
            let plain = [$(ScriptKind::plain::<$setting>(),)* $(ScriptKind::plain::<$plain>(),)*];
            [$(ScriptKind::rule::<$rule>(),)*].into_iter().chain(plain)
        }
    };
}

kit! {
    rules: Animator, Puppet, Debris, Sway, Health, Enemy, Bullet, Transient, Pickup, Number, Weapon, Player, Fence, Spawner,
        GamePlayManager, Scroll;
    settings: Pool, Upgrade, CameraRig, EndlessGround, SafeZone;
    plain: SpawnPoint, Inventory, Slot
}

/// A type of script, as the plugin needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct ScriptKind {
    pub(crate) register: fn(&ScriptConstructorContainer),
    rule: Option<LinkedRule>,
}

impl ScriptKind {
    /// A script that takes no part in the tick, or only through its own `on_update`.
    pub fn plain<T: ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self {
            register: |all| {
                _ = all.add::<T>(std::any::type_name::<T>().rsplit("::").next().unwrap_or_default())
            },
            rule: None,
        }
    }

    /// A script made with [`rule_scripts!`].
    pub fn rule<T: Rule + ScriptTrait + TypeUuidProvider + Default>() -> Self {
        Self { rule: Some(LinkedRule::of::<T>()), ..Self::plain::<T>() }
    }
}

/// How a type of rule equips an actor. [`rule_scripts!`] lists each, so that one that is added from
/// code works whether it is registered or not.
#[derive(Clone, Copy, Debug)]
pub struct LinkedRule {
    kind: TypeId,
    is_part: bool,
    equip: fn(&Script, &mut Actor, &World),
}

linked::collect!(LinkedRule);

impl LinkedRule {
    /// That of one type.
    pub const fn of<T: Rule + ScriptTrait>() -> Self {
        Self {
            kind: TypeId::of::<T>(),
            is_part: T::IS_PART,
            equip: |script, actor, world| {
                if let Some(rule) = script.cast::<T>() {
                    rule.equip(actor, world);
                }
            },
        }
    }
}

/// Every type of rule that a level knows.
#[derive(Debug)]
pub(crate) struct Rules(FxHashMap<TypeId, LinkedRule>);

impl FromIterator<ScriptKind> for Rules {
    fn from_iter<I: IntoIterator<Item = ScriptKind>>(kinds: I) -> Self {
        let registered = kinds.into_iter().filter_map(|kind| kind.rule);
        let all = linked::iter::<LinkedRule>().copied().chain(registered);
        Self(all.map(|rule| (rule.kind, rule)).collect())
    }
}

impl Rules {
    fn of(&self, script: &Script) -> Option<&LinkedRule> {
        self.0.get(&script.as_any_ref().type_id())
    }

    /// Whether all of a node's rules are parts. None if it has no rule.
    pub fn is_part(&self, node: &Node) -> Option<bool> {
        let parts = node.scripts().filter_map(|script| Some(self.of(script)?.is_part));
        parts.reduce(|all, one| all && one)
    }

    pub fn equip(&self, node: &Node, actor: &mut Actor, world: &World) {
        for script in node.scripts() {
            actor.scripts += 1;
            if let Some(rule) = self.of(script) {
                (rule.equip)(script, actor, world);
            }
        }
    }
}

/// Whether a script's methods can return an error. Ours and those of [`rule_scripts!`] cannot.
pub(crate) fn can_fail(script: &Script) -> bool {
    let kind = script.as_any_ref().type_id();
    !Reflect::type_name(&**script).starts_with("everspawn::")
        && linked::iter::<LinkedRule>().all(|rule| rule.kind != kind)
}

fn level_of<'a>(plugins: &'a mut PluginsRefMut, scene: Handle<Scene>) -> Option<&'a mut Level> {
    plugins.of_type_mut::<Game>()?.level_in(scene)
}

/// Plays one tick of a rule for the actor that its node belongs to.
pub fn run_rule<R: Rule>(rule: &mut R, ctx: &mut ScriptContext) {
    if let Some(level) = level_of(&mut ctx.plugins, ctx.scene_handle) {
        level.run(rule, ctx.handle, &mut ctx.scene.graph);
    }
}

/// What the `on_init` of a rule does.
pub fn start_rule<R: Rule>(ctx: &mut ScriptContext) {
    if let Some(level) = level_of(&mut ctx.plugins, ctx.scene_handle) {
        level.welcome(ctx.handle, R::IS_PART, &ctx.scene.graph);
    }
}

/// The level has read those that were on from its start.
fn start_setting(ctx: &mut ScriptContext) {
    if let Some(level) = level_of(&mut ctx.plugins, ctx.scene_handle) {
        level.has_new_settings |=
            level.world.tick > 1 && !level.pools.holds(ctx.handle, &ctx.scene.graph);
    }
}
