//! The `Reactions` and `Stats` scripts.

use super::{Behaviour, Reaction, StatusResource, behaviour::OwnBehaviours};
use crate::{
    prelude::*,
    stats::{Change, Modifier, Stat},
};
use fyrox::asset::untyped::UntypedResource;
use std::any::TypeId;

rule! {
    /// Makes the actor that it is on or below react to what happens, while its node is on.
    Reactions = "7a23d9aa-91c6-4d60-bbeb-1e7c9ac036ad" {
        /// Each is: when something happens, if some conditions hold, do some actions.
        reactions: Vec<Reaction> = vec![Reaction::default()],
    }
}

impl Reactions {
    /// A script with these reactions.
    pub fn new(reactions: impl Into<Vec<Reaction>>) -> Self {
        let mut script = Self::default();
        *script.reactions = reactions.into();
        script
    }
}

impl Rule for Reactions {
    const IS_PART: bool = true;

    fn equip_on(&self, node: Handle<Node>, actor: &mut Actor, _: &World) {
        let mut behaviour = Behaviour::new("", &[], &self.reactions);
        behaviour.node = node;
        OwnBehaviours::add(actor, behaviour);
    }

    fn batching(&self) -> Batching {
        let mut names_a_node = false;
        let mut look = |value: &dyn Reflect| {
            value.downcast_ref(&mut |node: Option<&Handle<Node>>| names_a_node |= node.is_some());
        };
        (self as &dyn Reflect).apply_recursively(&mut look, &[TypeId::of::<UntypedResource>()]);
        Batching::unless(names_a_node, "one of its reactions names a node")
    }
}

rule! {
    /// Gives the actor that it is on or below stats of its own, resistances, tags and statuses.
    Stats = "66fbafc7-006a-462b-b9c1-14f620de2e66" {
        /// Stats of your own, such as strength, for modifiers and reactions to use.
        named: Vec<NamedStat> = Vec::new(),
        /// Changes that it always has, such as a resistance or a critical chance.
        modifiers: Vec<Modifier> = Vec::new(),
        /// What conditions can ask for, such as undead.
        #[reflect(tag = "gives tag")]
        tags: Vec<String> = Vec::new(),
        /// The names and tags of statuses that it cannot get.
        #[reflect(tag = "uses tag")]
        immunities: Vec<String> = Vec::new(),
        /// Statuses that it starts with.
        statuses: Vec<Option<StatusResource>> = Vec::new(),
    }
}

record! {
    /// A stat of your own.
    NamedStat = "34df0446-8127-43bb-88fc-c63fe51564a1" {
        /// What modifiers and reactions call it.
        #[reflect(tag = "gives stat")]
        name: String = String::new(),
        /// Its value before modifiers.
        base: f32 = 0.0,
    }
}

impl Rule for Stats {
    const IS_PART: bool = true;

    fn equip_on(&self, node: Handle<Node>, actor: &mut Actor, _: &World) {
        let base = |stat: &NamedStat| {
            Modifier::new(Stat::Named { name: stat.name.clone() }, Change::Flat, stat.base)
        };
        let modifiers: Vec<_> =
            self.named.iter().map(base).chain(self.modifiers.iter().cloned()).collect();
        let mut behaviour =
            Behaviour::new("", &modifiers, &[]).tagged(&self.tags, &self.immunities);
        (behaviour.node, behaviour.statuses) =
            (node, self.statuses.iter().flatten().cloned().collect());
        OwnBehaviours::add(actor, behaviour);
    }
}
