//! Finds the reactions that something sets off, and runs them.

use super::{
    Behaviour, Cause, Chain, Context, Deed, Mark, Marks, Occasion, Reaction, Statuses, Trigger,
    Wake, Words,
    behaviour::{OwnBehaviours, Source},
    schedule::{Call, Wheel},
    triggers::{Signal, Used},
};
use crate::{actor::Role, files::NameId, pool::PoolId, prelude::*};
use fyrox::fxhash::FxHashMap;
use smallvec::SmallVec;
use std::{any::TypeId, sync::Arc};

/// Reactions that reactions may set off on one tick: this many, and some more for each actor.
const MOST_WAITING: usize = 10_000;
const MOST_WAITING_FOR_EACH: usize = 8;
/// How many of the last reactions are kept for the F3 overlay.
const REMEMBERED: usize = 8;

/// What is under way among a level's reactions: a resource of the world.
#[derive(Debug, Default)]
pub struct Reactor {
    /// The level's counters.
    pub counters: FxHashMap<NameId, f32>,
    /// The reactions that fired last, each once, in no set order.
    pub recent: Vec<Fired>,
    /// While one runs, those that it sets off wait for the next tick.
    pub(super) is_reacting: bool,
    pub(super) waiting: Vec<Job>,
    /// How many actors were out as the tick began.
    pub(super) actors: usize,
    /// Whether too many have waited on this tick.
    pub(super) is_stopped: bool,
    pub(super) broadcasts: Vec<(TypeId, NameId)>,
    pub(super) listeners: Vec<Call>,
    pub(super) timers: Wheel<Call>,
    pub(super) expiries: Wheel<Call>,
    pub(super) delayed: Wheel<Delayed>,
    /// Each actor that is a status's look.
    pub(super) looks: Vec<(ActorId, Call)>,
    pub(super) draws: u64,
    /// For the limits of chains.
    pub(super) repeats: u32,
    pub(super) runaways: Vec<PoolId>,
}

impl Reactor {
    /// Whether a reaction of an enemy, which may be dead, has yet to run. It may bring more enemies.
    pub fn has_enemies_to_come(world: &World) -> bool {
        let is_enemys = |job: &Job| (job.cause.role, job.cause.team) == (Role::Enemy, Team::Foe);
        world.resource().is_some_and(|it: &Self| {
            it.waiting.iter().chain(it.delayed.all().map(|it| &it.job)).any(is_enemys)
        })
    }

    #[inline]
    pub(super) fn of_mut(world: &mut World) -> &mut Self {
        world.resource_mut()
    }
}

/// A reaction that has fired.
#[derive(Clone, Debug)]
pub struct Fired {
    /// When it last did.
    pub tick: Tick,
    /// The pool and the node of its actor; for a status or an item, neither.
    pub origin: (Option<PoolId>, Handle<Node>),
    /// What it is part of.
    pub behaviour: Arc<Behaviour>,
    source: Source,
    index: u16,
}

impl Fired {
    /// The reaction.
    pub fn reaction(&self) -> &Reaction {
        &self.behaviour.reactions()[usize::from(self.index)]
    }

    /// Whose it is, and its sentence.
    pub fn describe(&self, pools: &crate::pool::Pools<Actor>, words: &Words) -> String {
        let name = match self.origin {
            (Some(pool), _) => pools.name(pool).into(),
            (None, node) if node.is_some() => words.node(node),
            _ => self.behaviour.name.clone(),
        };
        format!("{name}: {}", words.sentence(self.reaction()))
    }
}

/// One reaction that is awake.
#[derive(Clone, Debug)]
pub(super) struct Job {
    behaviour: Arc<Behaviour>,
    source: Source,
    index: u16,
    cause: Cause,
    /// Its actor's, who may be gone before it spawns anything.
    chain: Option<Box<Chain>>,
}

/// An action that waits.
#[derive(Debug)]
pub(super) struct Delayed {
    job: Job,
    deed: usize,
    needs_life: bool,
}

impl Job {
    /// None if the actor no longer has what `source` names.
    #[inline]
    pub fn new(
        actor: &Actor,
        source: Source,
        index: u16,
        occasion: Occasion,
        world: &World,
    ) -> Option<Self> {
        let mut cause = Cause::of(actor, occasion);
        let behaviour = match source {
            Source::Own(place) => OwnBehaviours::of(actor).get(usize::from(place))?,
            Source::Held(kind) => {
                let statuses = Statuses::of(world);
                let held = statuses.held(actor.id).iter().find(|held| held.kind == kind)?;
                (cause.stacks, cause.owner) = (held.stacks.into(), held.from);
                cause.is_own = statuses.kind(held).status.is_none();
                &statuses.kind(held).behaviour
            }
        };
        behaviour.reactions().get(usize::from(index))?;
        Some(Self {
            behaviour: behaviour.clone(),
            source,
            index,
            cause,
            chain: actor.get().cloned().map(Box::new),
        })
    }

    /// False if its script's node, or its actor's, is switched off.
    #[inline]
    pub fn is_enabled(&self, actor: &Actor, graph: &Graph) -> bool {
        actor.is_enabled() && self.behaviour.is_switched_on(actor, graph)
    }

    #[inline]
    pub fn wake(&self) -> Wake {
        self.behaviour.wakes()[usize::from(self.index)]
    }

    /// Runs it, or if another is running, leaves it for the next tick.
    #[inline]
    pub fn start(self, apply: &mut Apply) {
        if Reactor::of_mut(apply.world).is_reacting {
            self.put_off(apply)
        } else {
            _ = self.run(apply)
        }
    }

    pub fn put_off(self, apply: &mut Apply) {
        let reactor = Reactor::of_mut(apply.world);
        let room = MOST_WAITING + MOST_WAITING_FOR_EACH * reactor.actors;
        if !reactor.is_reacting || (!reactor.is_stopped && reactor.waiting.len() < room) {
            reactor.waiting.push(self);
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
    #[inline]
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
    #[inline]
    pub fn run(&self, apply: &mut Apply) -> bool {
        self.within(apply, |cx| self.react(cx, false))
    }

    /// With `must_act`, a reaction whose actions all find nothing to do does not count.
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

impl Cause {
    #[inline]
    fn of(actor: &Actor, occasion: Occasion) -> Self {
        let Actor { id, owner, position, heading, team, role, .. } = *actor;
        Self {
            occasion,
            me: id,
            owner,
            position,
            heading,
            team,
            role,
            pool: actor.pool,
            stacks: 1,
            is_own: true,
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
#[inline]
fn perform(deed: &Deed, cx: &mut Context) -> bool {
    if !deed.action.has_target() {
        let me = Mark { actor: cx.cause.me, position: cx.cause.position };
        return deed.action.run(cx, me);
    }
    let mut marks = Marks::new();
    deed.target.select(cx, &mut marks);
    marks.iter().fold(false, |has_acted, &mark| deed.action.run(cx, mark) | has_acted)
}

/// Sets off an actor's reactions whose trigger is `T`.
#[inline]
pub fn raise<T: Trigger>(apply: &mut Apply, actor: ActorId, occasion: Occasion) {
    raise_in::<T>(apply, actor, None, occasion);
}

#[inline]
pub(super) fn raise_in<T: Trigger>(
    apply: &mut Apply,
    actor: ActorId,
    only: Option<Source>,
    occasion: Occasion,
) {
    if may_hear(apply, actor, Wake::Raised(TypeId::of::<T>())) {
        jobs_for::<T>(apply, actor, only, occasion).into_iter().for_each(|job| job.start(apply));
    }
}

/// Most actors have nothing to do with most of what happens to them.
#[inline]
fn may_hear(apply: &Apply, actor: ActorId, wake: Wake) -> bool {
    apply.pools.get(actor).is_some_and(|actor| {
        OwnBehaviours::of(actor).iter().any(|own| own.wakes().contains(&wake))
            || (actor.is_modified && Statuses::of(apply.world).wakes.contains(&wake))
    })
}

#[inline(never)]
pub(super) fn jobs_for<T: Trigger>(
    apply: &Apply,
    actor: ActorId,
    only: Option<Source>,
    occasion: Occasion,
) -> SmallVec<Job, 1> {
    let mut jobs = SmallVec::new();
    let Some(actor) = apply.pools.get(actor) else {
        return jobs;
    };
    let mut add = |source, behaviour: &Behaviour| {
        for (index, wake) in (0..).zip(behaviour.wakes()) {
            if *wake == Wake::Raised(TypeId::of::<T>()) && only.is_none_or(|only| only == source) {
                let job = Job::new(actor, source, index, occasion, apply.world);
                jobs.extend(job.filter(|job| job.is_enabled(actor, &apply.scene.graph)));
            }
        }
    };
    (0..).zip(OwnBehaviours::of(actor)).for_each(|(place, own)| add(Source::Own(place), own));
    if actor.is_modified {
        let statuses = Statuses::of(apply.world);
        for held in statuses.held(actor.id) {
            add(Source::Held(held.kind), &statuses.kind(held).behaviour);
        }
    }
    jobs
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
            let job = Job {
                behaviour: item.clone(),
                source: Source::Held(kind),
                index,
                cause,
                chain: None,
            };
            // An item may give itself.
            if Reactor::of_mut(apply.world).is_reacting {
                job.put_off(apply);
                has_acted = true;
            } else {
                has_acted |= job.within(apply, |cx| job.react(cx, true));
            }
        }
    }
    has_acted
}
