//! Adds statuses, stacks them and takes them away.

use super::{
    Behaviour, Held, Reactor, Stacking, StatusResource, Statuses,
    behaviour::Source,
    dispatch::{jobs_for, raise_in},
    schedule::{Call, start_reactions},
    statuses::{Kind, KindKey},
    triggers::{Begins, Ends, GainsStack},
};
use crate::{files::NameId, prelude::*, stats::StatTable};
use std::sync::Arc;

/// Adds stacks of a status, as the asker. False if the actor is dead or immune.
pub fn add_status(apply: &mut Apply, target: ActorId, asset: &StatusResource, stacks: u32) -> bool {
    try_add(apply, target, asset, stacks).is_some()
}

fn try_add(apply: &mut Apply, target: ActorId, asset: &StatusResource, stacks: u32) -> Option<()> {
    let (now, from) = (apply.world.tick, apply.attacker());
    let actor = apply.pools.get(target).filter(|actor| actor.is_alive() && stacks > 0)?;
    let statuses = apply.world.resource_mut::<Statuses>();
    let kind = statuses.kind_of(asset)?;
    let Kind { behaviour, status } = &statuses.kinds[usize::from(kind)];
    let resists =
        |(own, _): (&Behaviour, _)| own.immunities.iter().any(|tag| behaviour.tags.contains(tag));
    if statuses.behaviours(actor).any(resists) {
        return None;
    }

    let (_, status) = status.as_ref()?;
    let (stacking, most) = (status.stacking, status.most_stacks.clamp(1, u16::MAX.into()));
    let duration = if status.duration > 0.0 { ticks(status.duration).max(1) } else { Tick::MAX };
    let (held, until) = (statuses.held_mut(target, kind), now.saturating_add(duration));
    let before = *held;
    let added = stacks.min(most.saturating_sub(held.stacks.into())) as u16;
    held.until = match stacking {
        _ if before.stacks == 0 => until,
        Stacking::Refresh => until,
        Stacking::Separate if added > 0 => until,
        Stacking::Extend => held.until.saturating_add(duration),
        Stacking::Keep | Stacking::Separate => held.until,
    };
    (held.stacks, held.from) = (held.stacks + added, from);

    // One timer serves all stacks that share their time: it is put off when it comes up early.
    let timers = if stacking == Stacking::Separate { added } else { (before.stacks == 0).into() };
    for _ in (0..timers).filter(|_| until < Tick::MAX) {
        let call =
            Call { actor: target, source: Source::Held(kind), reaction: 0, epoch: before.epoch };
        Reactor::of_mut(apply.world).expiries.add(until, call);
    }
    if added > 0 {
        take_effect(apply, target, before, from);
        raise_in::<GainsStack>(apply, target, kind, from);
    }
    Some(())
}

impl Statuses {
    /// One that the actor lacks is added with no stacks.
    #[inline]
    fn held_mut(&mut self, actor: ActorId, kind: u16) -> &mut Held {
        let place =
            self.held(actor).iter().position(|held| held.kind == kind).unwrap_or_else(|| {
                self.last_epoch = self.last_epoch.wrapping_add(1);
                let new =
                    Held { stacks: 0, until: Tick::MAX, from: actor, kind, epoch: self.last_epoch };
                let held = &mut self.entry_mut(actor).held;
                held.push(new);
                held.len() - 1
            });
        &mut self.entry_mut(actor).held[place]
    }
}

/// Follows a change in the number of stacks.
fn take_effect(apply: &mut Apply, target: ActorId, before: Held, from: ActorId) -> Option<()> {
    let (actor, kind) =
        (apply.pools.get_untracked(target)?, Statuses::of(apply.world).kind(&before));
    let look =
        kind.status.as_ref().filter(|_| before.stacks == 0).and_then(|(_, it)| it.look.0.clone());
    if kind.behaviour.modifiers.is_empty() {
        StatTable::mark(actor, apply.world);
    } else {
        Statuses::update_stats(actor, apply.world);
    }
    if before.stacks > 0 {
        return None;
    }

    let (position, source) = (actor.position, Source::Held(before.kind));
    let call = Call { actor: target, source, reaction: 0, epoch: before.epoch };
    start_reactions(apply, call);
    if let Some(look) = look.and_then(|look| apply.spawn(Spawn::new(&look, position))) {
        Reactor::of_mut(apply.world).looks.push((look, call));
    }
    raise_in::<Begins>(apply, target, before.kind, from);
    Some(())
}

/// Takes away each status with a name or tag. False if the actor had none.
pub fn remove_statuses(apply: &mut Apply, target: ActorId, tag: &str) -> bool {
    let (statuses, tag) = (Statuses::of(apply.world), NameId::of(tag));
    let has_tag = |held: &&Held| statuses.kind(held).behaviour.tags.contains(&tag);
    let found: Vec<_> = statuses.held(target).iter().filter(has_tag).copied().collect();
    found.iter().for_each(|&held| _ = remove(apply, target, held));
    !found.is_empty()
}

fn remove(apply: &mut Apply, target: ActorId, held: Held) -> Option<()> {
    let source = Source::Held(held.kind);
    // The reactions are found while it is there, and run once it is gone.
    let jobs = jobs_for::<Ends>(apply, target, source);
    let actor = apply.pools.get_untracked(target)?;
    let entry = apply.world.resource_mut::<Statuses>().entry_mut(target);
    entry.held.retain(|own| own.epoch != held.epoch);
    if let Some(rare) = &mut entry.rare {
        rare.memory.retain(|((own, ..), _)| *own != source);
    }
    Statuses::update_stats(actor, apply.world);
    jobs.iter().for_each(|job| job.start(apply));
    Some(())
}

/// Ends a status, or one stack of it, whose time has come.
pub(super) fn expire(apply: &mut Apply, call: Call) -> Option<()> {
    apply.pools.get(call.actor)?;
    let now = apply.world.tick;
    let statuses = apply.world.resource_mut::<Statuses>();
    let held = *statuses.held(call.actor).iter().find(|held| held.epoch == call.epoch)?;
    let stacking = statuses.kind(&held).status.as_ref()?.1.stacking;
    if stacking == Stacking::Separate && held.stacks > 1 && held.until > now {
        statuses.held_mut(call.actor, held.kind).stacks -= 1;
        Statuses::update_stats(apply.pools.get_untracked(call.actor)?, apply.world);
    } else if held.until > now {
        Reactor::of_mut(apply.world).expiries.add(held.until, call);
    } else {
        remove(apply, call.actor, held);
    }
    Some(())
}

/// Gives an actor exactly this many stacks of a behaviour that never runs out, as for the rank of an
/// upgrade. `key` tells it from the others. Says how many stacks the actor had.
pub fn hold(
    apply: &mut Apply,
    target: ActorId,
    key: &str,
    behaviour: &Arc<Behaviour>,
    stacks: u32,
) -> Option<u32> {
    apply.pools.get(target)?;
    let statuses = apply.world.resource_mut::<Statuses>();
    let (kind, has_changed) = statuses.adopt(key, behaviour)?;
    let (held, stacks) = (statuses.held_mut(target, kind), stacks.min(u16::MAX.into()) as u16);
    let before = *held;
    held.stacks = stacks;
    if stacks == 0 && before.stacks == 0 {
        statuses.entry_mut(target).held.pop();
    } else if stacks == 0 {
        remove(apply, target, before);
    } else if stacks != before.stacks || has_changed {
        take_effect(apply, target, before, ActorId::default());
        for _ in before.stacks.max(behaviour.free_stacks as u16)..stacks {
            raise_in::<GainsStack>(apply, target, kind, ActorId::default());
        }
    }
    Some(before.stacks.into())
}

impl Statuses {
    /// The kind for a behaviour that is no asset, and whether that is new or has changed.
    pub(super) fn adopt(&mut self, key: &str, behaviour: &Arc<Behaviour>) -> Option<(u16, bool)> {
        let key = KindKey::Named(NameId::of(key));
        match self.find(key) {
            Some(kind) if self.kinds[usize::from(kind)].behaviour == *behaviour => {
                Some((kind, false))
            }
            _ => {
                Some((self.define(key, Kind { behaviour: behaviour.clone(), status: None })?, true))
            }
        }
    }
}
