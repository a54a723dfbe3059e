//! Joins scripts to a running level: the macros for rules, and what a plain script can ask for.

pub use crate::batch::{Crowd, Lane, Lanes, List, Stride};
#[doc(hidden)]
pub use crate::{
    batch::{Batchable, Column, Lone, Move, PageOf, PerRow, new_column},
    rules::LinkedRule,
};
#[doc(hidden)]
pub use everspawn_engine::{linked, script};

use crate::{
    actor::{Effect, Rule, Spawn, World},
    pool::ActorId,
    prelude::*,
    run::Sim,
};
use fyrox::{
    plugin::error::GameError,
    script::{PluginsRefMut, ScriptMessageContext},
};

/// Declares a script that implements [`Rule`]. It needs the prelude in scope.
///
/// Its settings are what the inspector shows, and a batch shares them. Each actor has its own
/// `state`, which starts each life at its defaults. `node_state` is for `sense` and `show` alone.
///
/// `quick_step { method(part, of, state) }` names a method that is tried before [`Rule::step`], for
/// the commonest kind of tick. It takes `&self`, `&World` and a [`Crowd`], which is a page of a batch
/// or the one actor of a node. It works out once what they share, and then [skips](Crowd::skip) or
/// [moves](Crowd::glide) them in tight loops. Those get a copy of the named parts of an actor's state,
/// which is not in `self`.
#[macro_export]
macro_rules! rule {
    (
        $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr),* $(,)?
        }
        $(state { $($(#[$($note:tt)*])* $state:ident: $state_kind:ty),* $(,)? })?
        $(node_state { $($(#[$($node_note:tt)*])* $shown:ident: $shown_kind:ty),* $(,)? })?
        $(quick_step { $quick:ident($($read:ident),*) })?
    ) => {
        $crate::scripting::script! {
            $(#[$($doc)*])*
            $name = $uuid { $($(#[$($attribute)*])* $field: $kind = $default,)* }
            state {
                $($($(#[$($note)*])* $state: $state_kind,)*)?
                $($($(#[$($node_note)*])* $shown: $shown_kind,)*)?
            }
        }

        impl $crate::scripting::Batchable for $name {
            fn column(&self) -> Box<dyn $crate::scripting::Column> {
                #[derive(Default)]
                struct States { $($($state: $crate::scripting::PerRow<$state_kind>,)*)? }

                $crate::scripting::new_column(
                    self,
                    #[inline(always)]
                    |_rule: &mut Self, _states: &mut States, _row, _what| {
                        $($(_states.$state.work(_row, &mut _rule.$state, _what);)*)?
                    },
                    |_rule, _world, _page| {
                        $(let page = _page.reading(|_states, _row| ($(_states.$read.0[_row],)*));
                        _rule.$quick(_world, page);)?
                    },
                )
            }

            fn take_changed_setting(&mut self) -> Option<&'static str> {
                None $(.or(self.$field.is_modified().then(|| {
                    self.$field.reset_modified_flag();
                    stringify!($field)
                })))*
            }
        }

        $crate::rule_scripts!(@link $name, batchable, |_rule, _world, _lone| {
            $(_rule.$quick(_world, _lone.reading(($(_rule.$read,)*)));)?
        });
    };
}

/// Makes Fyrox scripts of structs that are written by hand and implement [`Rule`]. Their state is
/// not apart from their settings, so they run only on nodes.
#[macro_export]
macro_rules! rule_scripts {
    (@link $script:ty, $link:ident, $quick_step:expr) => {
        impl $crate::scripting::fyrox_names::ScriptTrait for $script {
            fn on_init(
                &mut self,
                ctx: &mut $crate::scripting::fyrox_names::ScriptContext,
            ) -> $crate::scripting::fyrox_names::GameResult {
                $crate::scripting::start_rule::<Self>(ctx);
                Ok(())
            }

            fn on_update(
                &mut self,
                ctx: &mut $crate::scripting::fyrox_names::ScriptContext,
            ) -> $crate::scripting::fyrox_names::GameResult {
                $crate::scripting::run_rule(self, $quick_step, ctx);
                Ok(())
            }
        }

        $crate::scripting::linked::submit!($crate::scripting::LinkedRule::$link::<$script>());
    };
    ($($script:ty),* $(,)?) => {
        $($crate::rule_scripts!(@link $script, of, |_, _, _| {});)*
    };
}

#[doc(hidden)]
pub mod fyrox_names {
    pub use crate::prelude::{GameResult, ScriptContext, ScriptTrait};
}

/// How scripts find the [`Sim`] of their scene. The plugin that owns it submits one of these with
/// `linked::submit!`.
pub struct Host(pub for<'a> fn(&'a mut PluginsRefMut, Handle<Scene>) -> Option<&'a mut Sim>);

linked::collect!(Host);

#[inline]
fn sim_of<'a>(plugins: &'a mut PluginsRefMut, scene: Handle<Scene>) -> Option<&'a mut Sim> {
    (linked::iter::<Host>().next()?.0)(plugins, scene)
}

/// Plays one tick of a rule for the actor that its node belongs to.
#[doc(hidden)]
pub fn run_rule<R: Rule>(
    rule: &mut R,
    quick_step: impl Fn(&R, &World, Lone<()>),
    ctx: &mut ScriptContext,
) {
    if let Some(sim) = sim_of(&mut ctx.plugins, ctx.scene_handle) {
        sim.run(rule, quick_step, ctx.handle, &mut ctx.scene.graph);
    }
}

/// What the `on_init` of a rule does.
#[doc(hidden)]
pub fn start_rule<R: Rule>(ctx: &mut ScriptContext) {
    if let Some(sim) = sim_of(&mut ctx.plugins, ctx.scene_handle) {
        sim.note_started(ctx.handle, R::IS_PART, &ctx.scene.graph);
    }
}

/// What a plain Fyrox script can do through its context. Each method fails if the script's scene is
/// not a running level.
pub trait LevelAccess {
    /// The level, and the actor that the script's node is or is below.
    #[doc(hidden)]
    fn sim_and_actor(&mut self) -> Result<(&mut Sim, Option<ActorId>), GameError>;

    /// The level, to read its world and its actors.
    fn level(&mut self) -> Result<&Sim, GameError> {
        Ok(self.sim_and_actor()?.0)
    }

    /// The actor that the script's node is, or is below.
    fn actor(&mut self) -> Option<ActorId> {
        self.sim_and_actor().ok()?.1
    }

    /// Asks for an effect, as that actor if there is one.
    fn queue(&mut self, effect: Effect) -> GameResult {
        let (sim, actor) = self.sim_and_actor()?;
        sim.queue_as(actor.unwrap_or_default(), effect);
        Ok(())
    }

    /// Asks for an actor to be hurt.
    fn damage(&mut self, target: ActorId, amount: f32) -> GameResult {
        self.queue(Effect::Damage { target, amount, push: Vec3::zeros() })
    }

    /// Asks for a spawn.
    fn spawn(&mut self, spawn: Spawn) -> GameResult {
        self.queue(Effect::Spawn(Box::new(spawn)))
    }

    /// Asks for points.
    fn score(&mut self, points: u32) -> GameResult {
        self.queue(Effect::Score(points))
    }
}

macro_rules! level_access {
    ($($context:ty),*) => {$(
        impl LevelAccess for $context {
            fn sim_and_actor(&mut self) -> Result<(&mut Sim, Option<ActorId>), GameError> {
                let sim = sim_of(&mut self.plugins, self.scene_handle)
                    .ok_or_else(|| GameError::str("its scene is not a running level"))?;
                let actor = sim.actor_for(self.handle, true, &self.scene.graph);
                Ok((sim, actor))
            }
        }
    )*};
}

level_access!(ScriptContext<'_, '_, '_>, ScriptMessageContext<'_, '_, '_>);
