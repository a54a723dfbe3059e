//! Where reactions join the tick. The kit registers these as any game registers its hooks.

use super::{
    Chain, Occasion, Reactor, Statuses,
    behaviour::{OwnBehaviours, Source},
    broadcast, own, raise,
    schedule::{Call, deliver, each_call, ring, start_reactions},
    stacking::expire,
    triggers::{Dies, Ends, Hits, IsHurt, Kills, Pressed},
};
use crate::{
    actor::Role,
    prelude::*,
    stats::{Bonus, Stat, StatTable},
};

/// An `EachTick` hook: runs what has waited for this tick.
pub fn each_tick(apply: &mut Apply) {
    follow_hosts(apply);
    if apply.world.phase.outcome().is_some() {
        return;
    }
    for control in apply.world.pressed().collect::<Vec<_>>() {
        broadcast::<Pressed>(apply.world, control.name);
    }

    let actors: usize = apply.pools.pages().iter().map(|page| page.live as usize).sum();
    let (now, reactor) = (apply.world.tick, Reactor::of_mut(apply.world));
    (reactor.actors, reactor.is_stopped, reactor.repeats) = (actors, false, 0);
    let (waiting, broadcasts) =
        (std::mem::take(&mut reactor.waiting), std::mem::take(&mut reactor.broadcasts));
    let (delayed, timers, expiries) =
        (reactor.delayed.take(now), reactor.timers.take(now), reactor.expiries.take(now));

    for job in waiting {
        if !Reactor::of_mut(apply.world).is_stopped {
            job.run(apply);
        }
    }
    for (trigger, name) in broadcasts {
        deliver(apply, trigger, Occasion { name, ..Occasion::default() });
    }
    delayed.iter().for_each(|(_, action)| action.run(apply));
    // In this order, a status that acts each second does so on its last second too.
    each_call(apply, &timers, ring);
    each_call(apply, &expiries, expire);
}

/// Keeps the look of each status on its actor, until either is gone.
fn follow_hosts(apply: &mut Apply) {
    let mut looks = std::mem::take(&mut Reactor::of_mut(apply.world).looks);
    looks.retain(|&(look, call)| {
        // The host moves once more before the two are drawn.
        let place =
            call.actor(apply.pools, apply.world).map(|host| host.position + host.velocity * DT);
        match place {
            Some(place) => apply.place(look, place),
            None => _ = apply.release(look),
        }
        place.is_some()
    });
    Reactor::of_mut(apply.world).looks = looks;
}

/// An `OnSpawn` hook: starts the new actor's stats, statuses and reactions.
pub fn spawned(apply: &mut Apply) {
    inherit(apply);
    own::begin(apply);
}

/// Passes the owner's chain on to what it spawns, and its stats on to its bullets.
#[inline]
fn inherit(apply: &mut Apply) -> Option<()> {
    let actor = apply.pools.get(apply.asker)?;
    let (id, owner) = (actor.id, apply.pools.get(actor.owner)?);
    let (chain, pool) =
        (owner.get::<Chain>().filter(|_| actor.get::<Chain>().is_none()).cloned(), actor.pool?);

    if actor.role == Role::Bullet && owner.is_modified {
        let stats = [Stat::Damage, Stat::CriticalChance, Stat::CriticalDamage, Stat::Range];
        let bonuses = stats.iter().map(|stat| (stat.key(), stat.bonus(owner, apply.world)));
        let inherited: Vec<_> = bonuses.filter(|(_, bonus)| *bonus != Bonus::NONE).collect();
        if !inherited.is_empty() {
            apply
                .world
                .resource_mut::<Statuses>()
                .entry_mut(id)
                .rare
                .get_or_insert_default()
                .inherited = inherited;
            Statuses::update_stats(apply.pools.get_untracked(id)?, apply.world);
        }
    }
    match chain?.next(pool, ActorId::default(), apply) {
        Some(chain) => apply.pools.get_untracked(id)?.set(chain),
        None => _ = apply.release(id),
    }
    Some(())
}

/// A `Prefetch` hook.
pub fn prefetch(world: &World, target: ActorId) {
    Statuses::of(world).prefetch(target);
    StatTable::of(world).prefetch(target);
}

/// An `OnHurt` hook: sets off the reactions of both sides of a hit.
pub fn hurt(apply: &mut Apply, target: ActorId, hit: &Hit) {
    let Some(victim) = apply.pools.get(target) else { return };
    let (is_fatal, health_left) =
        (!victim.is_alive(), victim.health.map_or(0.0, |health| health.now));
    let Hit { amount, is_critical, kind: name, from, .. } = *hit;
    let dealt = Occasion { other: target, amount, health_left, is_critical, name };

    // Both a bullet and the actor that fired it have hit.
    let is_reaction = apply.world.resource().is_some_and(|reactor: &Reactor| reactor.is_reacting);
    let attack = |apply: &mut Apply, attacker| {
        if !is_reaction {
            raise::<Hits>(apply, attacker, dealt);
        }
        if is_fatal {
            raise::<Kills>(apply, attacker, dealt);
        }
    };
    if is_fatal || !is_reaction {
        attack(apply, apply.asker);
        if from != apply.asker {
            attack(apply, from);
        }
    }
    raise::<IsHurt>(apply, target, Occasion { other: from, ..dealt });
    if is_fatal {
        raise::<Dies>(apply, target, Occasion { other: from, ..dealt });
    }
}

/// Sends the stepping actor back to its pool, after its [`Ends`] reactions.
#[inline]
pub fn finish(step: &mut Step) {
    if OwnBehaviours::raised(step.me).may_have::<Ends>() {
        step.ask(|apply: &mut Apply| raise::<Ends>(apply, apply.asker, Occasion::default()));
    }
    step.release();
}

/// Takes up changed statuses and scripts. Call it once the actors are retuned. Timers start again.
pub fn retune(apply: &mut Apply) {
    let statuses = apply.world.resource_mut::<Statuses>();
    let assets = statuses.kinds.iter().filter_map(|kind| Some(kind.status.as_ref()?.0.clone()));
    for asset in assets.collect::<Vec<_>>() {
        statuses.read(&asset);
    }
    let reactor = Reactor::of_mut(apply.world);
    (reactor.timers, reactor.listeners, reactor.runaways, reactor.recent) = Default::default();

    let has_any = |actor: &&Actor| actor.is_modified || !OwnBehaviours::of(actor).is_empty();
    let mut actors: Vec<_> =
        apply.pools.states().filter(has_any).map(|it| (it.serial, it.id)).collect();
    actors.sort_unstable();
    for (_, id) in actors {
        own::note_switches(apply, id);
        let Some(actor) = apply.pools.get_untracked(id) else { continue };
        Statuses::update_stats(actor, apply.world);
        let own = (0..OwnBehaviours::of(actor).len() as u16).map(|place| (Source::Own(place), 0));
        let held =
            Statuses::of(apply.world).held(id).iter().map(|it| (Source::Held(it.kind), it.epoch));
        for (source, epoch) in own.chain(held).collect::<Vec<_>>() {
            start_reactions(apply, Call { actor: id, source, reaction: 0, epoch });
        }
    }
}
