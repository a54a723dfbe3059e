//! The `Weapon` script: when to fire, and what.

use crate::{
    enemy::Engaged,
    player::{Growth, Mana},
    prelude::*,
};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The most bullets in one shot.
const MOST_BULLETS: u32 = 1000;

rule! {
    /// Fires bullets for the actor that it is on or below.
    Weapon = "a47c2e91-b638-4d5f-82a9-7e15c3d69b84" {
        /// What makes it fire.
        trigger: Trigger = Trigger::Fire,
        /// What it fires, each in turn. With an Upgrade on the same node, the rank picks one.
        volleys: Vec<Volley> = vec![Volley::default()],
        /// Metres from the actor's centre at which bullets appear.
        #[reflect(step = 0.1)]
        muzzle: f32 = 0.5,
        /// 3D: metres above the actor's feet at which they appear.
        #[reflect(min_value = 0.0, step = 0.1)]
        height: f32 = 0.0,
        /// Metres within which an aimed volley looks for a target.
        #[reflect(min_value = 0.0)]
        range: f32 = 30.0,
        /// Seconds after its owner appears before the first shot.
        #[reflect(min_value = 0.0, step = 0.1)]
        first_delay: f32 = 0.0,
        /// Mana that a shot costs.
        #[reflect(min_value = 0.0)]
        mana_cost: f32 = 0.0,
        /// Played on each shot.
        sound: Option<SoundBufferResource> = None,
    }
    state {
        ready_at: Tick,
        next_volley: usize,
        /// Those of the present volley.
        shots_fired: u32,
    }
}

choice! {
    /// What makes a weapon fire.
    Trigger = "7d39f5b2-18c6-4a7e-95b1-e2c84a6f3d97" {
        /// The player's fire button.
        #[default]
        Fire,
        /// The player's button for the strong shot.
        Special,
        /// Nothing: it fires whenever its owner is on the field.
        Automatic,
        /// Its Enemy has stopped to attack.
        Engaged,
    }
}

record! {
    /// Bullets that are fired together.
    Volley = "c61e8a35-f972-4b2d-a358-94d7b1e26c5a" {
        /// The prefab with a Bullet script.
        bullet: Option<ModelResource> = None,
        /// Another prefab for the two outermost bullets.
        outer_bullet: Option<ModelResource> = None,
        /// Bullets in one shot.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        count: u32 = 1,
        /// How they are laid out.
        pattern: Pattern = Pattern::Row { gap: 0.3 },
        /// Fires at the nearest target, and not straight ahead.
        aimed: bool = false,
        /// Seconds from one shot to the next.
        #[reflect(min_value = 0.0, step = 0.05)]
        interval: f32 = 0.25,
        /// Shots before the weapon moves on to its next volley.
        #[reflect(min_value = 1.0)]
        shots: u32 = 1,
        /// Extra seconds of rest after the last of those.
        #[reflect(min_value = 0.0, step = 0.1)]
        rest: f32 = 0.0,
        /// Damage of each bullet, in place of the owner's or the bullet's own.
        damage: Option<f32> = None,
        /// Multiplies the bullets' size.
        #[reflect(min_value = 0.1, step = 0.1)]
        scale: f32 = 1.0,
    }
}

choice! {
    /// How the bullets of one shot are laid out.
    Pattern = "f2b85d74-3a69-4e1c-b6d2-58c91e7a43f6" {
        /// Evenly all round.
        #[default]
        Ring,
        /// Side by side.
        Row {
            /// Metres between neighbours.
            gap: f32,
        },
        /// Spread over an arc.
        Fan {
            /// Degrees from the first bullet to the last.
            arc: f32,
        },
        /// A ring that turns from shot to shot.
        Spiral {
            /// Degrees that it turns.
            turn: f32,
        },
    }
}

impl Rule for Weapon {
    const IS_PART: bool = true;

    #[inline]
    fn step(&mut self, step: &mut Step) {
        let world = step.world;
        if world.tick < self.ready_at || !self.is_triggered(step) {
            return;
        }
        let index = match Growth::of(world).rank(step.node) {
            Some(0) => return,
            Some(rank) => (rank as usize).min(self.volleys.len()).saturating_sub(1),
            // Live tuning may have shortened the list.
            None => self.next_volley % self.volleys.len().max(1),
        };
        let Some(volley) = self.volleys.get(index) else { return };
        let Some(aim) = self.aim(volley, step) else { return };

        volley.fire(aim, self, self.shots_fired, step);
        step.play(&self.sound);
        if *self.mana_cost > 0.0 {
            Mana::add(step.me, -*self.mana_cost);
        }
        step.me.attacked_at = Some(world.tick);

        let mut wait = volley.interval;
        self.shots_fired += 1;
        if self.shots_fired >= volley.shots {
            wait += volley.rest;
            self.shots_fired = 0;
            self.next_volley = (index + 1) % self.volleys.len();
        }
        self.ready_at = world.tick.saturating_add(ticks(wait));
    }
}

impl Weapon {
    fn is_triggered(&self, step: &Step) -> bool {
        let world = step.world;
        let pulled = match *self.trigger {
            Trigger::Fire => world.input.fire,
            Trigger::Special => world.input.special,
            Trigger::Automatic => world.is_in_field(step.me.position),
            Trigger::Engaged => Engaged::is_on(step.me),
        };
        pulled
            && step.me.is_alive()
            && world.phase.outcome().is_none()
            && Mana::of(step.me).now >= *self.mana_cost
            && step.is_older_than(*self.first_delay)
    }

    fn aim(&self, volley: &Volley, step: &Step) -> Option<Vec3> {
        let me = &*step.me;
        if !volley.aimed {
            return Some(me.heading);
        }
        let (_, target) =
            step.world.bodies(me.team.opponent()).nearest(me.position, *self.range)?;
        Some((target.position - me.position).try_normalize(1e-6).unwrap_or(me.heading))
    }
}

impl Volley {
    fn fire(&self, aim: Vec3, weapon: &Weapon, shot: u32, step: &mut Step) {
        let (plane, count) = (step.world.plane, self.count.min(MOST_BULLETS));
        for index in 0..count {
            let is_outer = count > 1 && (index == 0 || index == count - 1);
            let outer = self.outer_bullet.as_ref().filter(|_| is_outer);
            let Some(prefab) = outer.or(self.bullet.as_ref()) else { continue };

            let from_middle = index as f32 - (count - 1) as f32 / 2.0;
            let around = TAU * index as f32 / count as f32;
            let (angle, aside) = match self.pattern {
                Pattern::Ring => (around, 0.0),
                Pattern::Row { gap } => (0.0, gap * from_middle),
                Pattern::Fan { arc } => {
                    (arc.to_radians() * from_middle / (count - 1).max(1) as f32, 0.0)
                }
                Pattern::Spiral { turn } => (around + turn.to_radians() * shot as f32, 0.0),
            };
            let heading = plane.turn(aim, angle);
            let position = step.me.position
                + Vec3::y() * *weapon.height
                + heading * *weapon.muzzle
                + plane.turn(aim, FRAC_PI_2) * aside;
            step.spawn(Spawn {
                heading,
                team: Some(step.me.team),
                power: self.damage.or(step.me.power),
                scale: self.scale,
                ..Spawn::new(prefab, position)
            });
        }
    }
}
