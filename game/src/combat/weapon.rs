//! The `Weapon` script: when to fire, and what.

use super::{Body, Pattern, Volley, volley::Muzzle};
use crate::{
    actor::Plane,
    enemy::{Engaged, Phases, Targeting},
    inventory::Worn,
    player::{AimsLevel, Growth, Mana},
    prelude::*,
    stats::Stat,
};

rule! {
    /// Fires bullets for the actor that it is on or below.
    Weapon = "a47c2e91-b638-4d5f-82a9-7e15c3d69b84" {
        /// What an Enemy's phases call it. With none, it fires in every phase.
        name: String = String::new(),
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
        /// Whom an aimed volley is fired at.
        targets: Targeting = Targeting::Nearest,
        /// An aimed volley also picks targets behind walls. Tick it if its bullets fly over them.
        sees_over_walls: bool = false,
        /// Turns its owner to face each shot, as for a turret.
        turns_owner: bool = false,
        /// A prefab that appears before each volley, and faces the way of its first shot.
        warning: Option<ModelResource> = None,
        /// Seconds from that warning to the shot.
        #[reflect(min_value = 0.0, step = 0.1)]
        warning_time: f32 = 0.6,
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
        /// The aim that it has warned of.
        warned: Option<Vec3>,
        /// The last shot's interval, and the ticks that the fire rate has yet to take off the wait.
        interval: f32,
        gained: f32,
        /// Whether the player wears another weapon with its trigger.
        is_replaced: bool,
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

impl Rule for Weapon {
    const IS_PART: bool = true;

    /// The player, who alone wears anything, is never a row.
    fn batching(&self) -> Batching {
        Batching::Yes
    }

    fn sense(&mut self, graph: &Graph, node: Handle<Node>, world: &World) {
        let worn = Worn::nodes(world);
        // Or changing weapons to and fro would skip each wait.
        if self.ready_at == 0 && worn.contains(&node) {
            self.ready_at = world
                .tick
                .saturating_add(ticks(self.volleys.first().map_or(0.0, |it| it.interval)));
        }
        let nodes = worn.iter().filter_map(|&it| graph.try_get_node(it).ok());
        self.is_replaced = !worn.contains(&node)
            && nodes
                .flat_map(|it| it.try_get_scripts())
                .any(|it: &Self| *it.trigger == *self.trigger);
    }

    #[inline]
    fn step(&mut self, step: &mut Step) {
        let world = step.world;
        if step.me.is_modified && world.tick < self.ready_at && self.warned.is_none() {
            self.follow_fire_rate(step);
        }
        if world.tick < self.ready_at {
            return;
        }
        if !self.is_triggered(step) {
            self.warned = None;
            return;
        }
        let index = match Growth::of(world).rank(step.node) {
            Some(0) => return,
            Some(rank) => (rank as usize).min(self.volleys.len()).saturating_sub(1),
            // Live tuning may have shortened the list.
            None => self.next_volley % self.volleys.len().max(1),
        };
        let Some(volley) = self.volleys.get(index) else { return };
        if Stat::FireRate.bonus(step.me, world).interval(volley.interval).is_none() {
            return;
        }
        let Some(aim) = self.warned.or_else(|| self.aim(volley, step)) else { return };
        if let (Some(mark), 0, None) = (&*self.warning, self.shots_fired, self.warned.take()) {
            step.spawn(Spawn { heading: aim, ..Spawn::new(mark, step.me.position) });
            (self.warned, self.ready_at) =
                (Some(aim), world.tick.saturating_add(ticks(*self.warning_time)));
            return;
        }

        let position = step.me.position + Vec3::y() * *self.height;
        let muzzle = Muzzle {
            actor: Some(step.me),
            position,
            team: step.me.team,
            aim,
            length: *self.muzzle,
        };
        volley.spawns(&muzzle, self.shots_fired, world).for_each(|spawn| step.spawn(spawn));
        if *self.turns_owner {
            step.me.heading =
                world.plane.lift(world.plane.flatten(aim)).try_normalize(1e-6).unwrap_or(aim);
        }
        step.play(&self.sound);
        if *self.mana_cost > 0.0 {
            Mana::add(step.me, -*self.mana_cost);
        }
        step.me.attacked_at = Some(world.tick);

        let mut wait = volley.interval;
        self.interval = wait;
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
    /// Shortens or lengthens the wait tick by tick, so that a slow does not outlast its status.
    fn follow_fire_rate(&mut self, step: &Step) {
        let interval = Stat::FireRate.bonus(step.me, step.world).interval(self.interval.max(DT));
        self.gained += interval.map_or(0.0, |interval| self.interval.max(DT) / interval) - 1.0;
        self.ready_at = self.ready_at.saturating_add_signed(-self.gained as i32);
        self.gained = if self.gained.is_finite() { self.gained.fract() } else { 0.0 };
    }

    fn is_triggered(&self, step: &Step) -> bool {
        let world = step.world;
        let is_players = matches!(*self.trigger, Trigger::Fire | Trigger::Special)
            && world.player.as_ref().is_some_and(|it| it.id == step.me.id);
        let pulled = match *self.trigger {
            Trigger::Fire => world.input.fire,
            Trigger::Special => world.input.special,
            Trigger::Automatic => world.is_in_field(step.me.position),
            Trigger::Engaged => Engaged::is_on(step.me),
        };
        pulled
            && !(is_players && self.is_replaced)
            && step.me.is_alive()
            && Phases::allow(step.me, &self.name)
            && world.phase.outcome().is_none()
            && Mana::of(step.me).now >= *self.mana_cost
            && step.is_older_than(*self.first_delay)
    }

    fn aim(&self, volley: &Volley, step: &mut Step) -> Option<Vec3> {
        let range = Stat::Range.of(step.me, *self.range, step.world);
        if !volley.aimed {
            let low = self.low_target(volley, range, step);
            return Some(low.map_or(step.me.heading, |target| self.aim_at(&target, step)));
        }
        let (terrain, up, me) = (&step.world.terrain, step.world.plane.up(), step.me.id);
        let muzzle = step.me.position + up * self.height.max(0.1);
        let is_seen = |body: &Body| *self.sees_over_walls || terrain.exposes(body, me, muzzle);
        let target = self.targets.find_among(step, range, is_seen)?;
        Some(self.aim_at(&target, step))
    }

    /// What a shot would pass over, if its player has no way to aim down.
    fn low_target(
        &self,
        volley: &Volley,
        range: f32,
        Step { me, world, .. }: &Step,
    ) -> Option<Body> {
        let goes_ahead = matches!(volley.pattern, Pattern::Row { .. } | Pattern::Fan { .. });
        if world.plane != Plane::Ground || me.get::<AimsLevel>().is_none() || !goes_ahead {
            return None;
        }
        let foes = world.bodies(me.team.opponent());
        let (_, first) = foes.first_along(me.position + Vec3::y() * 0.1, me.heading, range)?;
        (first.position.y + first.rise + first.radius < me.position.y + *self.height)
            .then_some(first)
    }

    /// It stays level if that hits.
    fn aim_at(&self, target: &Body, step: &Step) -> Vec3 {
        let (Actor { position, heading, .. }, up) = (&*step.me, step.world.plane.up());
        let (above, top) =
            ((position - target.position).dot(&up) + *self.height, target.rise + target.radius);
        let point = target.position + up * above.min(0.7 * top).max(0.3 * top);
        (point - position - up * *self.height).try_normalize(1e-6).unwrap_or(*heading)
    }
}
