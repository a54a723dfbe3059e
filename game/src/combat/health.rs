//! The `Health` script, and the one way in which anything takes damage.

use crate::{
    actor::{Gauge, Mood},
    batch::Batchable,
    engine::script,
    prelude::*,
};

script! {
    /// Lets a node be hurt and killed.
    Health = "91c5e3d8-7a24-4f6b-b839-4d2e6c17a5f9" {
        /// Health at the start, and the most that healing gives.
        #[reflect(min_value = 0.0)]
        max: f32 = 3.0,
        /// The side that it is on.
        team: Team = Team::Foe,
        /// Metres from its centre at which it is hit. With 0, only a Fence can pass it damage.
        #[reflect(min_value = 0.0, step = 0.05)]
        radius: f32 = 0.5,
        /// 3D: metres from its feet to its top.
        #[reflect(min_value = 0.0, step = 0.1)]
        height: f32 = 0.0,
        /// Damage taken is multiplied by 100 / (100 + this).
        #[reflect(min_value = 0.0)]
        defence: f32 = 0.0,
        /// Times that its health must reach 0 before it dies.
        #[reflect(min_value = 1.0)]
        lives: u32 = 1,
        /// Seconds of safety after losing a life.
        #[reflect(min_value = 0.0, step = 0.1)]
        shield_time: f32 = 2.0,
        /// A node that is shown only during that safety.
        shield: Handle<Node> = Handle::NONE,
        /// Played when it is hit.
        hit_sound: Option<SoundBufferResource> = None,
        /// A prefab with a Number script, to show the damage of each hit.
        damage_number: Option<ModelResource> = None,
        /// Played when it dies or loses a life.
        death_sound: Option<SoundBufferResource> = None,
        /// Prefabs that appear where it dies or loses a life, such as smoke or a stain.
        remains: Vec<Option<ModelResource>> = Vec::new(),
    }
    state: LivesLost
}

/// Those that it has mourned.
type LivesLost = u32;

impl Rule for Health {
    fn equip(&self, actor: &mut Actor, world: &World) {
        actor.health = Some(Gauge::full(world.growth.health_of(*self.team, *self.max)));
        actor.team = *self.team;
        actor.radius = *self.radius;
        actor.height = *self.height;
        actor.defence = self.defence.max(0.0);
        actor.solid = *self.radius > 0.0;
        actor.lives = (*self.lives).max(1);
        actor.shield = ticks(*self.shield_time);
    }

    fn step(&mut self, step: &mut Step) {
        self.step_alone(step);
    }

    fn show(&mut self, graph: &mut Graph, _: Handle<Node>, me: &Actor, world: &World) {
        // Most never have a shield, and are spared a look at the scene.
        if me.shielded_until == 0 && !world.just_now(Some(me.born_at)) {
            return;
        }
        let shielded = world.tick < me.shielded_until;
        if let Ok(shield) = graph.try_get_node_mut(*self.shield)
            && shield.visibility() != shielded
        {
            shield.set_visibility(shielded);
        }
    }
}

impl Batchable for Health {
    type State = LivesLost;

    fn state(&mut self) -> &mut LivesLost {
        &mut self.state
    }

    fn obstacle(&self) -> Option<&'static str> {
        self.shield.is_some().then_some("its Health has a shield, which is a node")
    }

    #[inline]
    fn play(&self, mourned: &mut LivesLost, step: &mut Step) {
        if !step.world.just_now(step.me.hurt_at) {
            return;
        }
        if let Some(prefab) = &*self.damage_number {
            step.spawn(Spawn {
                power: Some(step.me.hurt_by),
                ..Spawn::new(prefab, step.me.position)
            });
        }
        let lost = (*self.lives).max(1).saturating_sub(step.me.lives);
        if std::mem::replace(mourned, lost) < lost {
            step.play(&self.death_sound);
            self.remains.iter().for_each(|prefab| step.spawn_here(prefab));
        } else {
            step.play(&self.hit_sound);
        }
    }
}

/// What a hit did.
pub(crate) struct Wound {
    /// The damage that got through its defence.
    pub amount: f32,
    /// Health taken, which is no more than it had.
    pub lost: f32,
    pub fatal: bool,
}

impl Actor {
    /// Takes a hit. None if it cannot be hurt: it has no health, or is dead, shielded or returning.
    pub(crate) fn take_hit(&mut self, amount: f32, push: Vec3, now: Tick) -> Option<Wound> {
        if !self.is_alive() || now < self.shielded_until || self.mood == Mood::Return {
            return None;
        }
        let amount = amount.max(0.0);
        let amount =
            if self.defence > 0.0 { amount * 100.0 / (100.0 + self.defence) } else { amount };
        let health = self.health.as_mut()?;
        let before = health.now;
        health.add(-amount);
        let lost = before - health.now;
        // Many small hits leave a rounding error where there should be nothing.
        if health.now <= health.max * 1e-5 {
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
        self.push += push;
        Some(Wound { amount, lost, fatal: !self.is_alive() })
    }
}
