//! What a script, a status, an upgrade or an item gives its actor.

use super::{Reaction, Trigger, Wake, triggers::Begins};
use crate::{files::NameId, prelude::*, stats::Modifier};
use smallvec::SmallVec;
use std::{any::TypeId, sync::Arc};

/// Modifiers and reactions, in a form that actors and threads share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Behaviour {
    /// What messages call it.
    pub name: String,
    /// Each stack gives these.
    pub modifiers: Vec<Modifier>,
    /// Stacks that give none: the ranks that an upgrade starts with.
    pub free_stacks: u32,
    /// What conditions can ask for.
    pub tags: Vec<NameId>,
    /// Statuses with any of these tags cannot be added.
    pub immunities: Vec<NameId>,
    /// That of its script, if it is one's.
    pub(super) node: Handle<Node>,
    /// Its actor gets these as it begins.
    pub(super) statuses: Vec<super::StatusResource>,
    reactions: Vec<Reaction>,
    wakes: Vec<Wake>,
    raised: TriggerSet,
}

/// Triggers, by a bit for each. Two may share one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TriggerSet(u64);

impl TriggerSet {
    #[inline(always)]
    fn of(trigger: TypeId) -> Self {
        Self(1 << (fyrox::fxhash::hash64(&trigger) >> 58))
    }

    #[inline(always)]
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub fn may_have<T: Trigger>(self) -> bool {
        self.0 & Self::of(TypeId::of::<T>()).0 != 0
    }
}

impl Behaviour {
    /// One with no tags.
    pub fn new(name: &str, modifiers: &[Modifier], reactions: &[Reaction]) -> Self {
        let wakes: Vec<_> = reactions.iter().map(|reaction| reaction.when.wake()).collect();
        let raised = wakes.iter().fold(TriggerSet::default(), |set, wake| match wake {
            Wake::Raised(trigger) => set.and(TriggerSet::of(*trigger)),
            _ => set,
        });
        Self {
            name: name.into(),
            modifiers: modifiers.into(),
            reactions: reactions.into(),
            wakes,
            raised,
            ..Self::default()
        }
    }

    /// The same, with tags and immunities.
    pub fn tagged(self, tags: &[String], immunities: &[String]) -> Self {
        let [tags, immunities] = [tags, immunities].map(|names| {
            names.iter().map(|name| NameId::of(name)).filter(|&id| id != NameId::NONE).collect()
        });
        Self { tags, immunities, ..self }
    }

    /// Its reactions.
    #[inline]
    pub fn reactions(&self) -> &[Reaction] {
        &self.reactions
    }

    /// False if its script's node, or one between that and the actor's, is switched off.
    #[inline]
    pub(super) fn is_switched_on(&self, actor: &Actor, graph: &Graph) -> bool {
        let mut ends = |node: &Node| node.handle() == actor.node || !node.is_enabled();
        actor.node.is_none()
            || self.node.is_none()
            || graph.find_up(self.node, &mut ends).is_none_or(|(node, _)| node == actor.node)
    }

    /// False if its script's node, or its actor's, is switched off.
    #[inline]
    pub(super) fn is_enabled(&self, actor: &Actor, graph: &Graph) -> bool {
        actor.is_enabled() && self.is_switched_on(actor, graph)
    }

    /// Those that its reactions wait for.
    #[inline]
    pub(super) fn raised(&self) -> TriggerSet {
        self.raised
    }

    /// Whether it needs nothing done as its actor begins.
    #[inline]
    pub(super) fn is_passive(&self) -> bool {
        self.modifiers.is_empty()
            && self.statuses.is_empty()
            && self.tags.is_empty()
            && self.immunities.is_empty()
            && self.wakes.iter().all(
                |wake| matches!(wake, Wake::Raised(trigger) if *trigger != TypeId::of::<Begins>()),
            )
    }

    /// For each reaction, when it wakes.
    #[inline]
    pub(super) fn wakes(&self) -> &[Wake] {
        &self.wakes
    }
}

/// What an actor's own scripts give it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct OwnBehaviours {
    pub list: SmallVec<Arc<Behaviour>, 2>,
    /// The places of those whose nodes were off when it was last told to look.
    pub off: Vec<u16>,
    raised: TriggerSet,
}

impl Component for OwnBehaviours {
    const IS_PUBLIC: bool = false;

    fn retune(&mut self, _: &Self, new: &Self) {
        self.clone_from(new);
    }
}

impl OwnBehaviours {
    #[inline]
    pub fn of(actor: &Actor) -> &[Arc<Behaviour>] {
        actor.get().map_or(&[], |own: &Self| &own.list)
    }

    #[inline(always)]
    pub fn raised(actor: &Actor) -> TriggerSet {
        actor.get().map_or_else(TriggerSet::default, |own: &Self| own.raised)
    }

    pub fn add(actor: &mut Actor, behaviour: Behaviour) {
        let mut own: Self = actor.get().cloned().unwrap_or_default();
        own.raised = own.raised.and(behaviour.raised);
        own.list.push(Arc::new(behaviour));
        actor.set(own);
    }

    /// Those that are not switched off.
    #[inline]
    pub fn switched_on(actor: &Actor) -> impl Iterator<Item = &Behaviour> {
        let off: &[u16] = actor.get().map_or(&[], |own: &Self| &own.off);
        (0..).zip(Self::of(actor)).filter(|(place, _)| !off.contains(place)).map(|(_, own)| &**own)
    }
}

/// Which of an actor's behaviours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// A place among its own.
    Own(u16),
    /// A kind in the table of statuses.
    Held(u16),
}
