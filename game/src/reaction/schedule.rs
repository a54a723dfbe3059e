//! Wakes reactions that wait for a time or a broadcast. An actor costs nothing in between.

use super::{
    Behaviour, Occasion, Reactor, Statuses, Wake,
    behaviour::{OwnBehaviours, Source},
    job::Job,
};
use crate::{pool::Pools, prelude::*, stats::StatTable};
use std::any::TypeId;

/// Ticks in one turn of a wheel. What is due later goes round again.
const TURN: usize = 512;
/// How many calls ahead the actor that one concerns is fetched from memory.
const LOOK_AHEAD: usize = 12;

/// One reaction of one actor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub actor: ActorId,
    pub source: Source,
    pub reaction: u16,
    /// That of the status, if it is one's.
    pub epoch: u32,
}

impl Call {
    /// The actor, if it is alive and still has the reaction.
    #[inline]
    pub fn actor<'a>(&self, pools: &'a Pools<Actor>, world: &World) -> Option<&'a Actor> {
        let is_held =
            || Statuses::of(world).held(self.actor).iter().any(|held| held.epoch == self.epoch);
        pools
            .get(self.actor)
            .filter(|it| it.is_alive() && (matches!(self.source, Source::Own(_)) || is_held()))
    }
}

/// What is due on each tick, in the order in which it was added.
#[derive(Debug)]
pub(super) struct Wheel<T>(Vec<Vec<(Tick, T)>>);

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        Self(std::iter::repeat_with(Vec::new).take(TURN).collect())
    }
}

impl<T> Wheel<T> {
    #[inline]
    pub fn add(&mut self, due: Tick, item: T) {
        self.0[due as usize % TURN].push((due, item));
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten().map(|(_, item)| item)
    }

    pub fn take(&mut self, now: Tick) -> Vec<(Tick, T)> {
        let spoke = &mut self.0[now as usize % TURN];
        let later = spoke.extract_if(.., |(due, _)| *due > now).collect();
        std::mem::replace(spoke, later)
    }
}

/// Starts the timers and listeners of the behaviour that a call names.
pub(super) fn start_reactions(apply: &mut Apply, call: Call) -> Option<()> {
    let behaviour: &Behaviour = match call.source {
        Source::Own(place) => {
            OwnBehaviours::of(apply.pools.get(call.actor)?).get(usize::from(place))?
        }
        Source::Held(kind) => &Statuses::of(apply.world).kinds[usize::from(kind)].behaviour,
    };
    let waits = |(_, wake): &(u16, Wake)| !matches!(wake, Wake::Raised(_));
    let mut wakes = smallvec::SmallVec::<_, 4>::new();
    (0..).zip(behaviour.wakes().iter().copied()).filter(waits).for_each(|it| wakes.push(it));
    for &(reaction, wake) in &wakes {
        let call = Call { reaction, ..call };
        match wake {
            Wake::Every(seconds) | Wake::After(seconds) => set_timer(call, seconds, apply.world),
            _ => listen(call, apply),
        }
    }
    Some(())
}

#[inline]
fn set_timer(call: Call, seconds: f32, world: &mut World) {
    let due = world.tick.saturating_add(ticks(seconds).max(1));
    Reactor::of_mut(world).timers.add(due, call);
}

fn listen(call: Call, apply: &mut Apply) {
    let mut listeners = std::mem::take(&mut Reactor::of_mut(apply.world).listeners);
    // Those that are gone make room before the list grows.
    if listeners.len() == listeners.capacity() {
        listeners.retain(|call| call.actor(apply.pools, apply.world).is_some());
        listeners.reserve(listeners.len());
    }
    listeners.push(call);
    Reactor::of_mut(apply.world).listeners = listeners;
}

/// Shows each of some calls in turn.
#[inline]
pub(super) fn each_call(
    apply: &mut Apply,
    calls: &[(Tick, Call)],
    visit: impl Fn(&mut Apply, Call) -> Option<()>,
) {
    for (place, &(_, call)) in calls.iter().enumerate() {
        if let Some((_, soon)) = calls.get(place + LOOK_AHEAD) {
            apply.pools.prefetch(soon.actor);
            Statuses::of(apply.world).prefetch(soon.actor);
        }
        // By now its statuses have come, and name those that get the credit.
        if let Some((_, sooner)) = calls.get(place + LOOK_AHEAD / 2) {
            let held = Statuses::of(apply.world).held(sooner.actor);
            held.first().into_iter().for_each(|held| apply.pools.prefetch_life(held.from));
            StatTable::of(apply.world).prefetch(sooner.actor);
        }
        visit(apply, call);
    }
}

/// Runs a reaction whose timer has come up.
pub(super) fn ring(apply: &mut Apply, call: Call) -> Option<()> {
    let (job, is_enabled) = Job::called(call, Occasion::default(), apply)?;
    match job.wake() {
        Wake::Every(seconds) => set_timer(call, seconds, apply.world),
        Wake::After(seconds) if !is_enabled => set_timer(call, seconds, apply.world),
        _ => {}
    }
    is_enabled.then(|| _ = job.run(apply))
}

/// Runs the reactions that listen for a broadcast.
pub(super) fn deliver(apply: &mut Apply, trigger: TypeId, occasion: Occasion) {
    let job = |call: &Call| {
        let (job, is_enabled) = Job::called(*call, occasion, apply)?;
        (is_enabled && job.wake() == Wake::Broadcast(trigger)).then_some(job)
    };
    let listeners = apply.world.resource::<Reactor>().into_iter().flat_map(|it| &it.listeners);
    for job in listeners.filter_map(job).collect::<Vec<_>>() {
        job.run(apply);
    }
}
