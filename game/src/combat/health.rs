//! The `Health` script.

use crate::{actor::Gauge, prelude::*, stats::SideBonus};

rule! {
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
    state {
        /// Lost lives whose death effects have already played.
        lives_lost: u32,
    }
    quick_step { rest() }
}

impl Rule for Health {
    fn equip(&self, actor: &mut Actor, world: &World) {
        actor.health = Some(Gauge::full(SideBonus::health_of(*self.team, *self.max, world)));
        actor.team = *self.team;
        actor.radius = *self.radius;
        actor.height = *self.height;
        actor.defence = self.defence.max(0.0);
        actor.solid = *self.radius > 0.0;
        actor.lives = (*self.lives).max(1);
        actor.shield = ticks(*self.shield_time);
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

    fn batching(&self) -> Batching {
        Batching::unless(self.shield.is_some(), "its Health has a shield, which is a node")
    }

    fn step(&mut self, step: &mut Step) {
        if step.world.just_now(step.me.hurt_at) {
            self.react(step);
        }
    }
}

impl Health {
    /// Its quick step: a tick with no hit.
    #[inline]
    fn rest(&self, _: &World, crowd: impl Crowd<()>) {
        crowd.skip(|(), _| true);
    }

    fn react(&mut self, step: &mut Step) {
        if let Some(prefab) = &*self.damage_number {
            step.spawn(Spawn {
                power: Some(step.me.hurt_by),
                ..Spawn::new(prefab, step.me.position)
            });
        }
        let lost = (*self.lives).max(1).saturating_sub(step.me.lives);
        if std::mem::replace(&mut self.lives_lost, lost) < lost {
            step.play(&self.death_sound);
            self.remains.iter().for_each(|prefab| step.spawn_here(prefab));
        } else {
            step.play(&self.hit_sound);
        }
    }
}
