//! Finds the reactions that something sets off, and runs them.

use super::{
    Behaviour, Cause, Occasion, Reactor, Statuses, Trigger, Wake,
    behaviour::{OwnBehaviours, Source, TriggerSet},
    job::Job,
    triggers::{Signal, Used},
};
use crate::{files::NameId, prelude::*};
use smallvec::SmallVec;
use std::{any::TypeId, sync::Arc};

pub(super) type Jobs = SmallVec<Job, 2>;

/// Sets off an actor's reactions whose trigger is `T`.
#[inline(always)]
pub fn raise<T: Trigger>(apply: &mut Apply, actor: ActorId, occasion: Occasion) {
    // Most actors have nothing to do with most of what happens to them.
    if heard_by(actor, apply).may_have::<T>() {
        start_all(apply, actor, None, TypeId::of::<T>(), &occasion);
    }
}

/// The same, for one of its statuses.
#[inline(always)]
pub(super) fn raise_in<T: Trigger>(apply: &mut Apply, actor: ActorId, kind: u16, other: ActorId) {
    if Statuses::of(apply.world).kinds[usize::from(kind)].behaviour.raised().may_have::<T>() {
        let occasion = Occasion { other, ..Occasion::default() };
        start_all(apply, actor, Some(Source::Held(kind)), TypeId::of::<T>(), &occasion);
    }
}

#[inline(always)]
fn heard_by(actor: ActorId, apply: &Apply) -> TriggerSet {
    let Some(actor) = apply.pools.get(actor) else { return TriggerSet::default() };
    let own = OwnBehaviours::raised(actor);
    if actor.is_modified { own.and(Statuses::of(apply.world).raised) } else { own }
}

#[inline(never)]
fn start_all(
    apply: &mut Apply,
    actor: ActorId,
    only: Option<Source>,
    trigger: TypeId,
    occasion: &Occasion,
) {
    let mut jobs = Jobs::new();
    find_jobs(apply, actor, only, trigger, occasion, &mut jobs);
    jobs.iter().for_each(|job| job.start(apply));
}

/// The reactions that a trigger with no occasion sets off in one of an actor's behaviours.
pub(super) fn jobs_for<T: Trigger>(apply: &Apply, actor: ActorId, source: Source) -> Jobs {
    let mut jobs = Jobs::new();
    find_jobs(apply, actor, Some(source), TypeId::of::<T>(), &Occasion::default(), &mut jobs);
    jobs
}

#[inline(always)]
fn find_jobs(
    apply: &Apply,
    actor: ActorId,
    only: Option<Source>,
    trigger: TypeId,
    occasion: &Occasion,
    jobs: &mut Jobs,
) {
    let Some(actor) = apply.pools.get(actor) else { return };
    let wanted = |(_, wake): &(u16, &Wake)| **wake == Wake::Raised(trigger);
    for (place, own) in (0..).zip(OwnBehaviours::of(actor)) {
        let source = Source::Own(place);
        for (index, _) in (0..).zip(own.wakes()).filter(wanted) {
            if only.is_none_or(|only| only == source) && own.is_enabled(actor, &apply.scene.graph) {
                jobs.push(Job::of(actor, own, source, index, Cause::of(actor, *occasion)));
            }
        }
    }
    if !actor.is_modified || !actor.is_enabled() {
        return;
    }
    let statuses = Statuses::of(apply.world);
    for held in statuses.held(actor.id) {
        let (kind, source) = (statuses.kind(held), Source::Held(held.kind));
        for (index, _) in (0..).zip(kind.behaviour.wakes()).filter(wanted) {
            if only.is_none_or(|only| only == source) {
                let cause = Cause::of(actor, *occasion).through(held, kind);
                jobs.push(Job::of(actor, &kind.behaviour, source, index, cause));
            }
        }
    }
}

/// On the next tick, sets off every actor's reactions that wake on a broadcast of `T`. One name goes
/// out once a tick, however often it is sent.
pub fn broadcast<T: Trigger>(world: &mut World, name: &str) {
    let (sent, new) =
        (&mut Reactor::of_mut(world).broadcasts, (TypeId::of::<T>(), NameId::of(name)));
    if !sent.contains(&new) {
        sent.push(new);
    }
}

/// Sends a signal to every reaction. Scripts get a [`Signal`] as an event.
pub fn send_signal(apply: &mut Apply, name: &str) {
    broadcast::<Signal>(apply.world, name);
    apply.events.push(Event::custom(Signal { name: name.into() }));
}

/// Runs the [`Used`] reactions of an item for an actor. `key` tells it from other items. False if
/// none did anything.
pub fn use_up(
    apply: &mut Apply,
    actor: ActorId,
    key: &str,
    item: &Arc<Behaviour>,
    count: u32,
) -> bool {
    let occasion = Occasion { amount: count as f32, ..Occasion::default() };
    let kind = apply.world.resource_mut::<Statuses>().adopt(key, item);
    let (Some((kind, _)), Some(user)) = (kind, apply.pools.get(actor)) else { return false };
    let cause = Cause { owner: actor, is_own: false, ..Cause::of(user, occasion) };

    let mut has_acted = false;
    for (index, wake) in (0..).zip(item.wakes()) {
        if *wake == Wake::Raised(TypeId::of::<Used>()) {
            let job = Job::of_item(item, Source::Held(kind), index, cause);
            // An item may give itself.
            if Reactor::of_mut(apply.world).is_reacting {
                job.put_off(apply);
                has_acted = true;
            } else {
                has_acted |= job.run_if_useful(apply);
            }
        }
    }
    has_acted
}
