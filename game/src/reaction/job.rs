//! Runs one reaction: its conditions, and then its actions.

use super::{
    Behaviour, Cause, Chain, Context, Deed, Fired, Mark, Marks, Occasion, Reactor, Statuses, Wake,
    Words,
    behaviour::{OwnBehaviours, Source},
    schedule::Call,
};
use crate::{pool::PoolId, prelude::*};
use std::sync::Arc;

/// Reactions that reactions may set off on one tick: this many, and some more for each actor.
const MOST_WAITING: usize = 10_000;
const MOST_WAITING_FOR_EACH: usize = 8;
/// How many of the last reactions are kept for the F3 overlay.
const REMEMBERED: usize = 8;

/// One reaction that is awake.
#[derive(Clone, Debug)]
pub(super) struct Job {
    behaviour: Arc<Behaviour>,
    source: Source,
    index: u16,
    pub cause: Cause,
    /// Its actor's, who may be gone before it spawns anything.
    chain: Option<Box<Chain>>,
}

/// An action that waits.
#[derive(Debug)]
pub(super) struct Delayed {
    pub job: Job,
    deed: usize,
    needs_life: bool,
}

impl Job {
    #[inline(always)]
    pub fn of(
        actor: &Actor,
        behaviour: &Arc<Behaviour>,
        source: Source,
        index: u16,
        cause: Cause,
    ) -> Self {
        let chain = actor.get().cloned().map(Box::new);
        Self { behaviour: behaviour.clone(), source, index, cause, chain }
    }

    pub fn of_item(item: &Arc<Behaviour>, source: Source, index: u16, cause: Cause) -> Self {
        Self { behaviour: item.clone(), source, index, cause, chain: None }
    }

    /// With whether it is switched on. None if the actor is dead, or no longer has the reaction.
    #[inline(always)]
    pub fn called(call: Call, occasion: Occasion, apply: &Apply) -> Option<(Self, bool)> {
        let actor = apply.pools.get(call.actor).filter(|actor| actor.is_alive())?;
        let cause = Cause::of(actor, occasion);
        let (behaviour, cause) = match call.source {
            Source::Own(place) => (OwnBehaviours::of(actor).get(usize::from(place))?, cause),
            Source::Held(_) => {
                let statuses = Statuses::of(apply.world);
                let held = statuses.held(actor.id).iter().find(|held| held.epoch == call.epoch)?;
                let kind = statuses.kind(held);
                (&kind.behaviour, cause.through(held, kind))
            }
        };
        behaviour.reactions().get(usize::from(call.reaction))?;
        let is_enabled = behaviour.is_enabled(actor, &apply.scene.graph);
        Some((Self::of(actor, behaviour, call.source, call.reaction, cause), is_enabled))
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        self.behaviour.wakes()[usize::from(self.index)]
    }

    /// Runs it, or if another is running, leaves it for the next tick.
    #[inline]
    pub fn start(&self, apply: &mut Apply) {
        if Reactor::of_mut(apply.world).is_reacting {
            self.put_off(apply)
        } else {
            _ = self.run(apply)
        }
    }

    #[inline(never)]
    pub fn put_off(&self, apply: &mut Apply) {
        let reactor = Reactor::of_mut(apply.world);
        let room = MOST_WAITING + MOST_WAITING_FOR_EACH * reactor.actors;
        if !reactor.is_reacting || (!reactor.is_stopped && reactor.waiting.len() < room) {
            reactor.waiting.push(self.clone());
        } else if !std::mem::replace(&mut reactor.is_stopped, true) {
            reactor.waiting.clear();
            let words = Words { assets: apply.assets, graph: Some(&apply.scene.graph) };
            let reaction = self.fired(apply).describe(apply.pools, &words);
            apply.errors.push(format!("reactions set each other off without end, and are stopped at {room} on one tick. The last was {reaction}"));
        }
    }

    fn fired(&self, apply: &Apply) -> Fired {
        let Self { source, index, .. } = *self;
        Fired {
            tick: apply.world.tick,
            origin: self.origin(),
            behaviour: self.behaviour.clone(),
            source,
            index,
        }
    }

    #[inline]
    fn origin(&self) -> (Option<PoolId>, Handle<Node>) {
        match (self.source, self.cause.pool) {
            (Source::Own(_), None) => (None, self.behaviour.node),
            (Source::Own(_), pool) => (pool, Handle::NONE),
            (Source::Held(_), _) => (None, Handle::NONE),
        }
    }

    /// Calls `run` as the actor that gets the credit, where the reacting actor is now.
    #[inline(always)]
    fn within<R>(&self, apply: &mut Apply, run: impl FnOnce(&mut Context) -> R) -> R {
        let mut cause = self.cause;
        let me = apply.pools.get(cause.me);
        if let Some(me) = me {
            (cause.position, cause.heading, cause.team) = (me.position, me.heading, me.team);
            if let Source::Own(_) = self.source {
                cause.owner = me.owner;
            }
        }
        let credit = if cause.is_own && me.is_some() { cause.me } else { cause.owner };
        let was_reacting = std::mem::replace(&mut Reactor::of_mut(apply.world).is_reacting, true);
        let (key, chain) = ((self.source, self.index, 0), self.chain.as_deref());
        let result =
            apply.on_behalf_of(credit, |apply| run(&mut Context { apply, cause, key, chain }));
        Reactor::of_mut(apply.world).is_reacting = was_reacting;
        result
    }

    /// False if it did not fire.
    #[inline(never)]
    pub fn run(&self, apply: &mut Apply) -> bool {
        self.within(apply, |cx| self.react(cx, false))
    }

    /// False if it did not fire, or found nothing to do.
    pub fn run_if_useful(&self, apply: &mut Apply) -> bool {
        self.within(apply, |cx| self.react(cx, true))
    }

    /// With `must_act`, a reaction whose actions all find nothing to do does not count.
    #[inline(always)]
    fn react(&self, cx: &mut Context, must_act: bool) -> bool {
        let reaction = &self.behaviour.reactions()[usize::from(self.index)];
        let conditions = || (1..).zip(&reaction.conditions);
        let mut holds = reaction.when.fires(cx);
        for (number, condition) in conditions() {
            cx.key.2 = number;
            holds = holds && condition.holds(cx);
        }
        if !holds {
            return false;
        }

        let (cues, mut has_acted) = (cx.apply.cues.len(), false);
        for (place, deed) in reaction.actions.iter().enumerate() {
            let acts = if deed.delay > 0.0 {
                self.delay(cx, place, deed.delay)
            } else {
                perform(deed, cx)
            };
            has_acted |= must_act && acts && !deed.action.is_cue();
        }
        if must_act && !has_acted && !reaction.actions.iter().all(|deed| deed.action.is_cue()) {
            cx.apply.cues.truncate(cues);
            return false;
        }
        for (number, condition) in conditions() {
            cx.key.2 = number;
            condition.spend(cx);
        }
        self.remember(cx.apply.world);
        true
    }

    #[inline(never)]
    fn delay(&self, cx: &mut Context, deed: usize, seconds: f32) -> bool {
        let needs_life = cx.me().is_some_and(|me| me.health.is_some() && me.is_alive());
        let job = Self { cause: cx.cause, ..self.clone() };
        let due = cx.apply.world.tick.saturating_add(ticks(seconds).max(1));
        Reactor::of_mut(cx.apply.world).delayed.add(due, Delayed { job, deed, needs_life });
        true
    }

    #[inline]
    fn remember(&self, world: &mut World) {
        let origin = self.origin();
        let (source, index, tick) = (self.source, self.index, world.tick);
        let recent = &mut Reactor::of_mut(world).recent;
        match recent
            .iter_mut()
            .find(|it| (it.source, it.index, it.origin) == (source, index, origin))
        {
            Some(known) => known.tick = tick,
            None => {
                recent.sort_by_key(|it| std::cmp::Reverse(it.tick));
                recent.truncate(REMEMBERED - 1);
                recent.push(Fired {
                    tick,
                    origin,
                    behaviour: self.behaviour.clone(),
                    source,
                    index,
                });
            }
        }
    }
}

impl Delayed {
    pub fn run(&self, apply: &mut Apply) {
        let Self { job, deed, needs_life } = self;
        if !needs_life || apply.pools.get(job.cause.me).is_some_and(Actor::is_alive) {
            let deed = &job.behaviour.reactions()[usize::from(job.index)].actions[*deed];
            job.within(apply, |cx| perform(deed, cx));
        }
    }
}

/// Whether it changed anything.
#[inline(always)]
fn perform(deed: &Deed, cx: &mut Context) -> bool {
    if !deed.action.has_target() {
        let me = Mark { actor: cx.cause.me, position: cx.cause.position };
        return deed.action.run(cx, me);
    }
    let mut marks = Marks::new();
    deed.target.select(cx, &mut marks);
    marks.iter().fold(false, |has_acted, &mark| deed.action.run(cx, mark) | has_acted)
}
