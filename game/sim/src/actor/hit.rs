//! The one way in which anything takes damage.

use super::Actor;
use crate::{engine::files::NameId, pool::ActorId, prelude::*};

/// A hit on its way to an actor's health. See [`Rule::on_hit`](super::Rule::on_hit).
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The damage, before defence. If a rule brings it down to 0, the hit does nothing at all.
    pub amount: f32,
    /// Knock-back, in metres a second.
    pub push: Vec3,
    /// The actor that dealt it, or fired the bullet that did. It may be back in its pool.
    pub from: ActorId,
    /// The node of an actor that is to take it instead. A hit is passed on only once.
    pub pass_to: Handle<Node>,
    /// The defence that it meets, which starts as its target's.
    pub defence: f32,
    /// Its type of damage, such as fire.
    pub kind: NameId,
    /// Whether it is a critical hit.
    pub is_critical: bool,
}

impl Hit {
    /// Plain damage. The level fills in `from` and `defence`.
    #[inline]
    pub fn of(amount: f32) -> Self {
        Self {
            amount,
            push: Vec3::zeros(),
            from: ActorId::default(),
            pass_to: Handle::NONE,
            defence: 0.0,
            kind: NameId::NONE,
            is_critical: false,
        }
    }
}

/// What a hit did.
pub(crate) struct HitResult {
    /// The damage that got through its defence.
    pub amount: f32,
    /// Health taken, which is no more than it had.
    pub lost: f32,
    pub fatal: bool,
}

impl Actor {
    /// False while it is dead, shielded or immune.
    #[inline]
    pub(crate) fn can_be_hit(&self, now: Tick) -> bool {
        self.is_alive() && now >= self.shielded_until && !self.immune
    }

    /// None if it has no health.
    #[inline]
    pub(crate) fn take_hit(&mut self, hit: &Hit, now: Tick) -> Option<HitResult> {
        let amount = hit.amount.max(0.0);
        let amount =
            if hit.defence > 0.0 { amount * 100.0 / (100.0 + hit.defence) } else { amount };
        let health = self.health.as_mut()?;
        let before = health.now;
        health.add(-amount);
        let lost = before - health.now;
        // Many small hits leave a rounding error where there should be nothing.
        if health.now <= (health.max * 1e-5).min(amount * 0.1) {
            // Health that a rule gave comes with no count of lives.
            self.lives = self.lives.saturating_sub(1);
            if self.lives == 0 {
                health.now = 0.0;
                self.died_at = Some(now);
            } else {
                health.now = health.max;
                self.shielded_until = now.saturating_add(self.shield);
            }
        }
        self.hurt_by = amount + if self.hurt_at == Some(now) { self.hurt_by } else { 0.0 };
        self.hurt_at = Some(now);
        self.push += hit.push;
        Some(HitResult { amount, lost, fatal: !self.is_alive() })
    }
}
