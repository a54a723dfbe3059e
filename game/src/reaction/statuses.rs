//! Who has which statuses. The table lies apart from the actors: most of a crowd has none.

use super::{
    Behaviour, Status, StatusResource,
    behaviour::{OwnBehaviours, Source, TriggerSet},
};
use crate::{
    engine::prefetch,
    files::NameId,
    prelude::*,
    stats::{Bonus, StatKey, StatTable},
};
use fyrox::{core::color::Color, fxhash::FxHashMap};
use smallvec::SmallVec;
use std::sync::{Arc, LazyLock};

/// A resource of the world. It holds the player's upgrades and worn items too, as statuses that
/// never run out.
#[derive(Debug, Default)]
pub struct Statuses {
    pub(super) kinds: Vec<Kind>,
    places: FxHashMap<KindKey, u16>,
    /// What any kind's reactions wait for.
    pub(super) raised: TriggerSet,
    /// By slot.
    entries: Vec<Entry>,
    pub(super) last_epoch: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum KindKey {
    Asset(u64),
    Named(NameId),
}

#[derive(Debug)]
pub(super) struct Kind {
    pub behaviour: Arc<Behaviour>,
    /// The asset and a copy of its contents, unless it is an upgrade or an item.
    pub status: Option<(StatusResource, Status)>,
}

/// What one actor has, in one line of the cache.
#[derive(Debug, Default)]
#[repr(align(64))]
pub(super) struct Entry {
    /// Whose it is. So nothing need be done when an actor goes back to its pool.
    generation: u32,
    /// When a status last hurt it.
    stung_at: Tick,
    pub held: SmallVec<Held, 2>,
    pub rare: Option<Box<RareState>>,
}

#[derive(Debug, Default)]
pub(super) struct RareState {
    /// What triggers and conditions keep.
    pub memory: Vec<(MemoryKey, u32)>,
    /// A bullet's bonuses from the actor that fired it.
    pub inherited: Vec<(StatKey, Bonus)>,
}

/// A behaviour, one of its reactions, and 0 for its trigger or the number of a condition.
pub(super) type MemoryKey = (Source, u16, u16);

/// One status on one actor.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    /// How many stacks it has.
    pub stacks: u16,
    /// The tick on which it runs out.
    pub until: Tick,
    /// The actor that last added it.
    pub from: ActorId,
    pub(super) kind: u16,
    /// Tells its timers from those of an earlier time that the actor had it.
    pub(super) epoch: u32,
}

impl Statuses {
    /// That of a level.
    #[inline]
    pub fn of(world: &World) -> &Self {
        static NONE: LazyLock<Statuses> = LazyLock::new(Statuses::default);
        world.resource().unwrap_or_else(|| LazyLock::force(&NONE))
    }

    /// Whether nothing in the level has had a status yet.
    pub fn is_unused(&self) -> bool {
        self.kinds.iter().all(|kind| kind.status.is_none())
    }

    /// An actor's statuses, oldest first.
    pub fn on(&self, actor: ActorId) -> impl Iterator<Item = (&Status, &Held)> {
        self.held(actor).iter().filter_map(|held| Some((&self.kind(held).status.as_ref()?.1, held)))
    }

    /// All that an actor has from its scripts, statuses, upgrades and items, each with its stacks.
    pub fn behaviours<'a>(
        &'a self,
        actor: &'a Actor,
    ) -> impl Iterator<Item = (&'a Behaviour, u32)> {
        let own = OwnBehaviours::switched_on(actor).map(|own| (own, 1));
        let held = self.held(actor.id).iter();
        own.chain(held.map(|held| (&*self.kind(held).behaviour, held.stacks.into())))
    }

    /// The stacks of all that an actor has with a name or tag.
    pub fn stacks(&self, actor: &Actor, tag: &str) -> u32 {
        let tag = NameId::of(tag);
        self.behaviours(actor)
            .filter(|(it, _)| it.tags.contains(&tag))
            .map(|(_, stacks)| stacks)
            .sum()
    }

    /// Whether an actor's last hit was from one of its statuses, such as poison.
    #[inline(never)]
    pub fn was_only_stung(actor: &Actor, world: &World) -> bool {
        actor.is_modified
            && Self::of(world)
                .entry(actor.id)
                .is_some_and(|it| it.stung_at > 0 && actor.hurt_at == Some(it.stung_at))
    }

    #[inline]
    pub(super) fn note_sting(actor: ActorId, world: &mut World) {
        world.resource_mut::<Self>().entry_mut(actor).stung_at = world.tick;
    }

    /// The tint of an actor's newest status that has one.
    #[inline]
    pub fn tint(actor: &Actor, world: &World) -> Option<Color> {
        let statuses = actor.is_modified.then(|| Self::of(world))?;
        statuses
            .on(actor.id)
            .map(|(status, _)| status.tint)
            .filter(|&tint| tint != Color::WHITE)
            .last()
    }

    #[inline]
    pub(super) fn kind(&self, held: &Held) -> &Kind {
        &self.kinds[usize::from(held.kind)]
    }

    #[inline]
    pub(super) fn entry(&self, actor: ActorId) -> Option<&Entry> {
        self.entries.get(actor.slot()).filter(|entry| entry.generation == actor.generation())
    }

    #[inline]
    pub(super) fn held(&self, actor: ActorId) -> &[Held] {
        self.entry(actor).map_or(&[], |entry| &entry.held)
    }

    /// `actor` must be out of its pool.
    #[inline]
    pub(super) fn entry_mut(&mut self, actor: ActorId) -> &mut Entry {
        if self.entries.len() <= actor.slot() {
            self.entries.resize_with(actor.slot() + 1, Entry::default);
        }
        let entry = &mut self.entries[actor.slot()];
        if entry.generation != actor.generation() {
            *entry = Entry { generation: actor.generation(), ..Entry::default() };
        }
        entry
    }

    #[inline]
    pub(super) fn prefetch(&self, actor: ActorId) {
        self.entries.get(actor.slot()).into_iter().for_each(prefetch);
    }

    #[inline]
    pub(super) fn find(&self, key: KindKey) -> Option<u16> {
        self.places.get(&key).copied()
    }

    /// None if the asset is not loaded.
    #[inline]
    pub(super) fn kind_of(&mut self, asset: &StatusResource) -> Option<u16> {
        self.find(KindKey::Asset(asset.key())).or_else(|| self.read(asset))
    }

    /// Takes up what an asset holds now.
    pub(super) fn read(&mut self, asset: &StatusResource) -> Option<u16> {
        let status = asset.state().data_ref()?.clone();
        let kind =
            Kind { behaviour: Arc::new(status.behaviour()), status: Some((asset.clone(), status)) };
        self.define(KindKey::Asset(asset.key()), kind)
    }

    pub(super) fn define(&mut self, key: KindKey, kind: Kind) -> Option<u16> {
        self.raised = self.raised.and(kind.behaviour.raised());
        let place = self.find(key).or(u16::try_from(self.kinds.len()).ok())?;
        match self.places.insert(key, place) {
            Some(_) => self.kinds[usize::from(place)] = kind,
            None => self.kinds.push(kind),
        }
        Some(place)
    }

    /// Works an actor's stats out anew, from all that it has now.
    pub(super) fn update_stats(actor: &mut Actor, world: &mut World) {
        let statuses = Self::of(world);
        let rare = statuses.entry(actor.id).and_then(|entry| entry.rare.as_ref());
        let mut bonuses = SmallVec::<_, 8>::new();
        rare.iter().flat_map(|it| &it.inherited).for_each(|bonus| bonuses.push(*bonus));
        statuses.behaviours(actor).for_each(|(behaviour, stacks)| {
            let stacks = stacks.saturating_sub(behaviour.free_stacks);
            behaviour
                .modifiers
                .iter()
                .for_each(|it| bonuses.push((it.stat.key(), it.bonus(stacks))));
        });
        StatTable::set(actor, &bonuses, world);
    }
}
