//! Phases: named sets of an enemy's movement, attack and weapons.

use super::{Attack, Movement};
use crate::{
    files::NameId,
    prelude::*,
    reaction::{Action, Condition, Context, Mark, Need, Subject, Words},
};
use std::sync::Arc;

record! {
    /// One way in which an enemy fights. A reaction switches it to another.
    EnemyPhase = "d347ef11-b018-40d6-a395-4ca15cac59a0" {
        /// What reactions call it.
        #[reflect(tag = "gives phase")]
        name: String = String::new(),
        /// How it gets about.
        movement: Movement = Movement::Chase,
        /// Multiplies its speed.
        #[reflect(min_value = 0.0, step = 0.1)]
        haste: f32 = 1.0,
        /// How it does harm.
        attack: Attack = Attack::Strike,
        /// The names of the Weapons that it fires. One with no name fires in every phase.
        weapons: Vec<String> = Vec::new(),
    }
}

/// An enemy's phases, and the one that it is in.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases {
    pub(super) list: Arc<[EnemyPhase]>,
    pub(super) current: usize,
}

impl Component for Phases {
    const IS_PUBLIC: bool = false;

    fn retune(&mut self, _: &Self, new: &Self) {
        let current = new.place_of(&self.current().name).unwrap_or(0);
        *self = Self { current, ..new.clone() };
    }
}

impl Phases {
    /// The one that it is in.
    pub fn current(&self) -> &EnemyPhase {
        &self.list[self.current]
    }

    /// Whether an actor's phase lets it fire the Weapon with a name.
    pub fn allow(actor: &Actor, weapon: &str) -> bool {
        let is_listed = |phases: &Self| {
            phases.current().weapons.iter().any(|name| NameId::of(name) == NameId::of(weapon))
        };
        weapon.is_empty() || actor.get().is_none_or(is_listed)
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.list.iter().position(|phase| NameId::of(&phase.name) == NameId::of(name))
    }
}

variant! {
    /// Puts the target in one of its Enemy's phases.
    SwitchPhase: Action = "31e6af83-d68c-4321-be92-94d05cf30c52" {
        /// Its name.
        #[reflect(tag = "uses phase")]
        phase: String = String::new(),
    }
}

impl Action for SwitchPhase {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("switch {target} to the phase \"{}\"", self.phase)
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let phases = cx.apply.pools.get_untracked(target.actor).and_then(Actor::get_mut::<Phases>);
        phases.is_some_and(|it| {
            it.place_of(&self.phase)
                .is_some_and(|new| std::mem::replace(&mut it.current, new) != new)
        })
    }
}

variant! {
    /// Holds if an enemy is in a phase.
    InPhase: Condition = "6d546ce0-08b6-4a61-a2cb-d243304ceaa4" {
        /// Who.
        subject: Subject = Subject::Myself,
        /// Its name.
        #[reflect(tag = "uses phase")]
        phase: String = String::new(),
    }
}

impl Condition for InPhase {
    fn describe(&self, _: &Words) -> String {
        format!("if {} is in the phase \"{}\"", self.subject.noun(), self.phase)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        let phases = self.subject.actor(cx).and_then(Actor::get::<Phases>);
        phases.is_some_and(|phases| phases.place_of(&self.phase) == Some(phases.current))
    }

    fn needs(&self) -> Option<Need> {
        self.subject.needs()
    }
}
