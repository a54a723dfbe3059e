//! What stats do to a hit, on its way out and on its way in.

use super::{SideBonus, Stat, StatKey, StatTable};
use crate::{files::NameId, prelude::*};

/// Asks for a hit by the stepping actor, with its damage stat and its chance of a critical hit.
#[inline]
pub fn strike(step: &mut Step, target: ActorId, amount: f32, push: Vec3, damage_type: &str) {
    let amount = SideBonus::damage_of(step.me.team, amount, step.world);
    if step.me.is_modified || !damage_type.is_empty() {
        strike_with_stats(
            step,
            target,
            Hit { push, kind: NameId::of(damage_type), ..Hit::of(amount) },
        );
    } else {
        step.queue(Effect::Damage { target, amount, push });
    }
}

#[inline(never)]
fn strike_with_stats(step: &mut Step, target: ActorId, mut hit: Hit) {
    let (world, chance) = (step.world, Stat::CriticalChance.value(step.me, step.world));
    hit.amount = Stat::Damage.of(step.me, hit.amount, world);
    hit.is_critical = chance > 0.0 && step.dice().between(0.0, 1.0) < chance;
    if hit.is_critical {
        hit.amount *= Stat::CriticalDamage.value(step.me, world);
    }
    send(step, target, hit);
}

#[inline]
fn send(step: &mut Step, target: ActorId, hit: Hit) {
    if hit.is_critical || hit.kind != NameId::NONE {
        step.ask(move |apply: &mut Apply| _ = apply.damage(target, hit));
    } else {
        step.queue(Effect::Damage { target, amount: hit.amount, push: hit.push });
    }
}

/// Asks for one tick's share of some damage a second. The actor's fire rate counts too.
#[inline]
pub fn touch(step: &mut Step, target: ActorId, each_second: f32, damage_type: &str) {
    let (me, world) = (&*step.me, step.world);
    let rate = Stat::FireRate.of(me, 1.0, world);
    let amount =
        Stat::Damage.of(me, SideBonus::damage_of(me.team, each_second, world), world) * rate * DT;
    if rate > 0.0 {
        send(step, target, Hit { kind: NameId::of(damage_type), ..Hit::of(amount) });
    }
}

/// A `BeforeHit` hook: takes the target's resistances and defence into account.
pub fn resist(apply: &mut Apply, target: ActorId, hit: &mut Hit) {
    let Some(actor) = apply.pools.get(target).filter(|actor| actor.is_modified) else { return };
    let table = StatTable::of(apply.world);
    let passes = |kind| (1.0 - table.get(StatKey::resistance(kind), actor).signed(0.0)).max(0.0);
    hit.amount *= passes(NameId::NONE);
    if hit.kind != NameId::NONE {
        hit.amount *= passes(hit.kind);
    }
    hit.defence = table.get(Stat::Defence.key(), actor).applied_to(hit.defence);
}
