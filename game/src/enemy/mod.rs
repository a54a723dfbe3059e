//! The `Enemy` script. What sets one enemy apart from another is its fields.

mod attack;
mod cruising;
mod manoeuvres;
mod movement;
mod phases;
mod roaming;
mod routes;
mod targeting;
mod walking;

pub use attack::{Attack, Engaged};
pub use movement::Movement;
pub use phases::{EnemyPhase, InPhase, Phases, SwitchPhase};
pub use roaming::{Home, Mood, Roaming};
pub use targeting::Targeting;

use crate::{
    actor::Role,
    inventory::{Drop, LootResource, drop_loot, drop_one},
    player::Reward,
    prelude::*,
    reaction::{Motion, Statuses},
    stats::{Stat, StatTable},
    world::Foothold,
};
use cruising::Pace;

rule! {
    /// Moves, attacks, and pays out when it dies. It needs a Health script on the same node.
    Enemy = "1e6b4f83-a259-4c7d-93e8-b57a2d4c61f3" {
        /// 3D: a name to show over its head, with its health.
        #[reflect(tag = "text")]
        label: String = String::new(),
        /// How it gets about.
        movement: Movement = Movement::Straight,
        /// It passes over walls, and in 3D leaves the ground.
        flies: bool = false,
        /// Whom it goes for. With none in range, it goes to the player.
        targets: Targeting = Targeting::Player,
        /// Metres within which it looks for them.
        #[reflect(min_value = 0.0)]
        target_range: f32 = 10.0,
        /// If it has any, it starts in the first, and they stand in for its movement and attack.
        phases: Vec<EnemyPhase> = Vec::new(),
        /// Its senses and its ties to its area, if its movement is Roam.
        roaming: Roaming = Roaming::default(),
        /// Metres a second.
        #[reflect(min_value = 0.0, step = 0.1)]
        speed: f32 = 2.0,
        /// How it does harm.
        attack: Attack = Attack::Strike,
        /// Health that a strike takes, or that a second of touching does.
        #[reflect(min_value = 0.0)]
        power: f32 = 1.0,
        /// The type of that damage, such as fire, for resistances.
        damage_type: String = String::new(),
        /// Metres between its edge and its target's at which it stops to strike or shoot.
        #[reflect(min_value = 0.0, step = 0.1)]
        reach: f32 = 0.1,
        /// Up to this many metres are added to each one's reach, so that a group spreads out.
        #[reflect(min_value = 0.0, step = 0.1)]
        reach_spread: f32 = 0.0,
        /// Seconds from one strike to the next.
        #[reflect(min_value = 0.0, step = 0.1)]
        strike_interval: f32 = 1.0,
        /// Seconds from the start of a strike until it lands.
        #[reflect(min_value = 0.0, step = 0.05)]
        wind_up: f32 = 0.2,
        /// A prefab that appears as it winds up a strike or a charge, and faces its way.
        warning: Option<ModelResource> = None,
        /// Seconds that a hit stops it for. Each hit starts them again, except a status's.
        #[reflect(min_value = 0.0, step = 0.05)]
        flinch: f32 = 0.3,
        /// Divides the knock-back that it takes.
        #[reflect(min_value = 0.1, step = 0.5)]
        weight: f32 = 1.0,
        /// The share of an overlap with another enemy that it gives way by on each tick, up to
        /// 0.5. With 0, enemies walk through each other.
        #[reflect(min_value = 0.0, max_value = 0.5, step = 0.05)]
        give_way: f32 = 0.0,
        /// Metres behind the player at which it reappears ahead of them. With 0 it never does.
        #[reflect(min_value = 0.0)]
        left_behind: f32 = 0.0,
        /// Metres ahead of the player at which it reappears.
        #[reflect(min_value = 0.0)]
        reappear_ahead: f32 = 20.0,
        /// Metres by which that spot varies either way.
        #[reflect(min_value = 0.0)]
        reappear_spread: f32 = 3.0,
        /// Makes it a boss wherever it is spawned: later rows of a file wait for its death.
        boss: bool = false,
        /// Points for killing it.
        score: u32 = 10,
        /// Experience for killing it.
        experience: u32 = 0,
        /// What it may leave. One row is picked, by weight.
        drops: Vec<Drop> = Vec::new(),
        /// A loot table that it rolls besides.
        loot: Option<LootResource> = None,
        /// The node at which that appears, if not where it falls.
        drop_point: Handle<Node> = Handle::NONE,
        /// Seconds that its body lies before it goes back to its pool.
        #[reflect(min_value = 0.0, step = 0.1)]
        linger: f32 = 1.2,
    }
    state {
        /// Ticks into the present strike.
        swing: Tick,
        /// Metres walked.
        walked: f32,
        foothold: Foothold,
        pace: Pace,
        leg: routes::Leg,
        /// Boxed, so that a crowd's state stays small.
        rare: Option<Box<RareState>>,
    }
    quick_step { cruise(pace, foothold) }
}

/// The name that shows over an enemy's head.
#[derive(Clone, Debug, PartialEq)]
pub struct Label(pub std::sync::Arc<str>);

impl Component for Label {
    const IS_PUBLIC: bool = false;
}

#[derive(Clone, Debug, Default)]
struct RareState {
    roaming: roaming::RoamingState,
    drop_point: Option<Vec3>,
    /// How far it has been pushed from where it hovers.
    off_course: Vec3,
    /// The power that it last gave its weapons.
    lent_power: Option<f32>,
    is_engaged: bool,
    charging: manoeuvres::Charging,
    /// When it walks on from a waypoint.
    waits_until: Tick,
    /// The phase that it was last in.
    phase: usize,
}

/// How it fights on this tick, with its phase and its stats.
#[derive(Clone, Copy)]
struct Tactics {
    movement: Movement,
    attack: Attack,
    speed: f32,
}

impl Enemy {
    fn rare(&mut self) -> &mut RareState {
        self.rare.get_or_insert_default()
    }

    #[inline(always)]
    fn own_tactics(&self, movement: Movement, me: &Actor) -> Tactics {
        Tactics { movement, attack: *self.attack, speed: me.speed.unwrap_or(*self.speed) }
    }

    /// A hit from this tick on still stops it.
    #[inline(always)]
    fn flinches_from(&self, world: &World) -> Option<Tick> {
        (*self.flinch > 0.0).then(|| world.tick.saturating_sub(ticks(*self.flinch)))
    }

    #[inline(never)]
    fn play_any_tactics(&mut self, step: &mut Step) {
        let own = self.own_tactics(*self.movement, step.me);
        let tactics = if self.phases.is_empty() { own } else { self.in_phase(own, step.me) };
        self.play(tactics, step);
    }

    #[inline(always)]
    fn play(&mut self, mut tactics: Tactics, step: &mut Step) {
        let world = step.world;
        if world.has_modified {
            tactics.speed =
                StatTable::of(world).bonuses(&Stat::Speed).value(step.me, tactics.speed);
        }
        self.pace = Pace::Steady;
        if tactics.movement == Movement::Roam {
            self.rare().roaming.notice_hit(step);
        }

        let (from, displacement) = (step.me.position, self.displacement(tactics, step));
        let footing = self.footing(from, tactics.movement, step.me, world);
        if let Some(by) = Motion::stride(step.me, world) {
            manoeuvres::walk(by, step);
        }
        if is_flinching(step.me, self.flinches_from(world))
            && !Statuses::was_only_stung(step.me, world)
        {
            self.swing = 0;
            self.set_engaged(false, step.me);
        } else {
            let target = self.approach(tactics, footing, step);
            self.fight(tactics.attack, target, step);
            if target.is_some() || self.swing > 0 {
                self.pace = Pace::Careful;
            }
        }

        step.me.position += displacement;
        if let Movement::Hover { .. } = tactics.movement {
            self.rare().off_course += displacement;
        }
        self.keep_to_the_ground(from, tactics, footing, step);
        self.reappear_if_left_behind(step);
    }

    fn in_phase(&mut self, own: Tactics, me: &mut Actor) -> Tactics {
        let Some(phases) = me.get::<Phases>() else { return own };
        let EnemyPhase { movement, attack, haste, .. } = *phases.current();
        if std::mem::replace(&mut self.rare().phase, phases.current) != phases.current {
            (self.swing, self.rare().charging) = Default::default();
            Mood::Idle.enter(me);
        }
        Tactics { movement, attack, speed: own.speed * haste }
    }

    #[cold]
    fn lie_dead(&self, died_at: Tick, step: &mut Step) {
        if step.world.just_now(Some(died_at)) {
            let point = self.rare.as_ref().and_then(|rare| rare.drop_point);
            let point = point.unwrap_or(step.me.position);
            drop_one(&self.drops, point, step);
            if let Some(table) = self.loot.as_ref().map(|it| it.clone().into_untyped()) {
                step.ask(move |apply: &mut Apply| {
                    _ = drop_loot(&table.clone().into(), point, apply)
                });
            }
        }
        if step.world.tick - died_at >= ticks(*self.linger) {
            step.release();
        }
    }
}

#[inline(always)]
fn is_flinching(me: &Actor, flinches_from: Option<Tick>) -> bool {
    flinches_from.is_some() && me.hurt_at >= flinches_from
}

impl Rule for Enemy {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.role = Role::Enemy;
        actor.set(Reward { score: *self.score, experience: *self.experience });
        actor.boss = *self.boss;
        actor.gives_way = *self.give_way > 0.0;
        if !self.phases.is_empty() {
            actor.set(Phases { list: self.phases.as_slice().into(), current: 0 });
        }
        if !self.label.is_empty() {
            actor.set(Label(self.label.as_str().into()));
        }
    }

    fn sense(&mut self, graph: &Graph, _: Handle<Node>, world: &World) {
        if self.drop_point.is_some() {
            let node = graph.try_get_node(*self.drop_point).ok();
            self.rare().drop_point = node.map(|node| world.plane.sense(node.global_position()));
        }
    }

    fn batching(&self) -> Batching {
        Batching::unless(self.drop_point.is_some(), "its Enemy has a drop point, which is a node")
    }

    #[inline]
    fn step(&mut self, step: &mut Step) {
        step.me.moving = false;
        if let Some(died_at) = step.me.died_at {
            self.set_engaged(false, step.me);
            return self.lie_dead(died_at, step);
        }
        // Most of a crowd chases the player, and gets a copy of the code that is compiled for that alone.
        if self.chases_the_player(*self.movement, step.me.team) && self.phases.is_empty() {
            self.play(self.own_tactics(Movement::Chase, step.me), step);
        } else {
            self.play_any_tactics(step);
        }
    }
}
