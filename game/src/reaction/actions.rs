//! The actions that change the game. Those of weapons, phases, items and the player are with their scripts.

use super::{
    Action, Context, Mark, Motion, Reactor, StatusResource, Statuses, Times, Words, add_status,
    remove_statuses, send_signal,
};
use crate::{
    actor::{Outcome, Phase, Role},
    engine::Prefab,
    files::NameId,
    prelude::*,
    stats::{SideBonus, Stat},
};
use std::f32::consts::TAU;

/// The most that one action spawns at one target.
const MOST_SPAWNS: u32 = 1000;
/// Seconds in which a push moves the player, and what its speed is multiplied by for the distance.
const PUSH_TIME: f32 = 0.11;

variant! {
    /// Hurts the target. The actor's damage stat counts, unless a status or a used item deals it.
    Damage: Action = "c2be9738-26ef-4867-a473-23b26f58bd79" {
        /// Health taken.
        #[reflect(min_value = 0.0)]
        amount: f32 = 1.0,
        /// What that is multiplied by.
        times: Times = Times::One,
        /// Its type, such as fire, for resistances.
        damage_type: String = String::new(),
    }
}

impl Action for Damage {
    fn describe(&self, target: &str, _: &Words) -> String {
        let kind = if self.damage_type.is_empty() {
            String::new()
        } else {
            format!(" as {}", self.damage_type)
        };
        format!("damage {target} by {}{kind}", self.times.describe(self.amount))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let mut amount = self.amount * self.times.value(cx, target);
        if cx.cause.is_own {
            amount = SideBonus::damage_of(cx.cause.team, amount, cx.apply.world);
            let dealer = cx.apply.pools.get(cx.apply.asker);
            amount =
                dealer.map_or(amount, |dealer| Stat::Damage.of(dealer, amount, cx.apply.world));
        } else if target.actor == cx.cause.me && cx.me().is_some() {
            Statuses::note_sting(target.actor, cx.apply.world);
        }
        let is_there = cx.apply.pools.get(target.actor).is_some_and(Actor::is_alive);
        cx.apply
            .damage(target.actor, Hit { kind: NameId::of(&self.damage_type), ..Hit::of(amount) });
        is_there
    }
}

variant! {
    /// Gives a live target health, up to its maximum.
    Heal: Action = "7aec59fa-b48b-4578-8aa8-824e4dbb5fdd" {
        /// Health given.
        #[reflect(min_value = 0.0)]
        amount: f32 = 1.0,
        /// What that is multiplied by.
        times: Times = Times::One,
    }
}

impl Action for Heal {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("heal {target} by {}", self.times.describe(self.amount))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let amount = (self.amount * self.times.value(cx, target)).max(0.0);
        let actor = cx.apply.pools.get_untracked(target.actor).filter(|actor| actor.is_alive());
        actor.and_then(|actor| actor.health.as_mut()).is_some_and(|health| health.add(amount))
    }
}

variant! {
    /// Gives the target a status, unless it is immune.
    AddStatus: Action = "2435688a-1813-4c2a-a95f-0b9b518d8242" {
        /// Which.
        #[reflect(tag = "required")]
        status: Option<StatusResource> = None,
        /// How many stacks.
        #[reflect(min_value = 1.0)]
        stacks: u32 = 1,
    }
}

impl Action for AddStatus {
    fn describe(&self, target: &str, words: &Words) -> String {
        let stacks =
            if self.stacks > 1 { format!("{} stacks of ", self.stacks) } else { String::new() };
        format!("add {stacks}{} to {target}", words.asset(&self.status))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        self.status
            .as_ref()
            .is_some_and(|status| add_status(cx.apply, target.actor, status, self.stacks))
    }
}

variant! {
    /// Takes statuses from the target, with all their stacks.
    RemoveStatus: Action = "915e2798-a9d8-4456-b057-8efa103e9692" {
        /// The name of one, or a tag of several.
        #[reflect(tag = "uses tag")]
        name: String = String::new(),
    }
}

impl Action for RemoveStatus {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("remove {} from {target}", self.name)
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        remove_statuses(cx.apply, target.actor, &self.name)
    }
}

variant! {
    /// Knocks an enemy or the player away from the actor.
    Push: Action = "761d8f4b-027e-4c0a-a6aa-73167783d088" {
        /// Metres a second at first, as for a bullet's knock-back. Less than 0 pulls.
        speed: f32 = 10.0,
    }
}

impl Action for Push {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("{} {target}", if self.speed < 0.0 { "pull" } else { "push" })
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let push = cx.towards(target.position) * self.speed;
        match cx.apply.pools.get_untracked(target.actor) {
            Some(actor) if actor.role == Role::Enemy => actor.push += push,
            Some(actor) if actor.role == Role::Player => {
                Motion::start(actor, push * PUSH_TIME, PUSH_TIME, cx.apply.world)
            }
            _ => return false,
        }
        true
    }
}

variant! {
    /// Throws the actor towards the target. With itself as the target, it goes the way that it walks or faces.
    Dash: Action = "474aeb8b-eec6-4261-ba57-192963d8012a" {
        /// Metres. With less than 0 it goes the other way.
        #[reflect(step = 0.5, tag = "radius")]
        distance: f32 = 3.0,
        /// Seconds that it takes.
        #[reflect(min_value = 0.0, step = 0.05)]
        seconds: f32 = 0.2,
    }
}

impl Action for Dash {
    fn describe(&self, target: &str, _: &Words) -> String {
        let way = if self.distance < 0.0 { "away from" } else { "towards" };
        let way = if target == "self" { String::new() } else { format!(" {way} {target}") };
        format!("dash {} m{way}", self.distance.abs())
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let Some(me) = cx.me() else { return false };
        let walks = target.actor == me.id && me.role == Role::Player && me.moving;
        let way = cx.towards(if walks { me.position + me.velocity } else { target.position });
        let plane = cx.apply.world.plane;
        let way = plane.direction(plane.angle(way));
        let me = cx.apply.pools.get_untracked(cx.cause.me);
        me.map(|me| Motion::start(me, way * self.distance, self.seconds, cx.apply.world)).is_some()
    }
}

variant! {
    /// Takes prefabs from their pool, where the target is. They are on the actor's side, unless their
    /// Health says otherwise.
    SpawnPrefab: Action = "0ccf01b7-a78f-489e-9ea1-f4319cb71195" {
        /// Which.
        #[reflect(deref, tag = "required")]
        prefab: Prefab = Prefab::default(),
        /// How many.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        count: u32 = 1,
        /// Metres from the target at which they stand, evenly all round.
        #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
        spread: f32 = 0.0,
        /// Multiplies their size.
        #[reflect(min_value = 0.1, step = 0.1)]
        scale: f32 = 1.0,
    }
}

impl Action for SpawnPrefab {
    fn describe(&self, target: &str, words: &Words) -> String {
        format!("spawn {} {} at {target}", self.count, words.asset(&self.prefab))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let Some(prefab) = &*self.prefab else { return false };
        let (plane, count, heading) =
            (cx.apply.world.plane, self.count.min(MOST_SPAWNS), cx.towards(target.position));
        (0..count).fold(false, |has_spawned, index| {
            let outwards =
                plane.direction(plane.angle(heading) + TAU * (index as f32 + 0.5) / count as f32);
            let spawn = Spawn::new(
                prefab,
                cx.apply.world.terrain.beside(target.position, outwards * self.spread),
            );
            let spawned = cx.spawn(Spawn { heading, scale: self.scale, ..spawn });
            // A Bullet script makes its actor a friend, unless it is told otherwise.
            if let Some(actor) = spawned.and_then(|id| cx.apply.pools.get_mut(id))
                && actor.role == Role::Bullet
            {
                actor.team = cx.cause.team;
            }
            has_spawned | spawned.is_some()
        })
    }
}

variant! {
    /// Sends the target back to its pool, with no death and no reward. A placed node is switched off.
    Remove: Action = "c37b6c74-5556-48c0-82b7-1fcb80f43565" {}
}

impl Action for Remove {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("remove {target}")
    }

    /// The level cannot go on without the player, or what they protect.
    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        if [cx.apply.player, cx.apply.protected].contains(&target.actor) {
            return false;
        }
        // One that has just died needs its next step, to leave its drops and remains.
        let has_just_died = cx
            .apply
            .pools
            .get(target.actor)
            .is_some_and(|it| it.died_at == Some(cx.apply.world.tick));
        if has_just_died {
            cx.apply.pools.release_after(target.actor, DT);
        }
        has_just_died || cx.apply.release(target.actor)
    }
}

variant! {
    /// Switches a node on or off, with all that is below it.
    SwitchNode: Action = "54c7f321-58e2-4bb2-97fe-d1f55ea1f3ab" {
        /// Which.
        #[reflect(tag = "required")]
        node: Handle<Node> = Handle::NONE,
        /// On, or else off.
        on: bool = true,
    }
}

impl Action for SwitchNode {
    fn describe(&self, _: &str, words: &Words) -> String {
        format!("switch {} {}", words.node(self.node), if self.on { "on" } else { "off" })
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        let graph = &mut cx.apply.scene.graph;
        let changes = graph.try_get_node(self.node).is_ok_and(|node| node.is_enabled() != self.on);
        if changes {
            graph[self.node].set_enabled(self.on);
            graph.update_hierarchical_data_for_descendants(self.node);
            super::own::switch(cx.apply, self.node);
        }
        changes
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Sends a signal, which every reaction in the level can hear on the next tick.
    SendSignal: Action = "00c812a9-6e09-46b7-99ec-0d6cf9805cd4" {
        /// Its name.
        #[reflect(tag = "gives signal")]
        name: String = String::new(),
    }
}

impl Action for SendSignal {
    fn describe(&self, _: &str, _: &Words) -> String {
        format!("send the signal \"{}\"", self.name)
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        send_signal(cx.apply, &self.name);
        true
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Changes one of the level's counters.
    Count: Action = "8275c72e-f5b9-49ce-b413-799f6738d1cf" {
        /// Its name.
        #[reflect(tag = "gives counter")]
        name: String = String::new(),
        /// What is added.
        by: f32 = 1.0,
        /// Sets it to 0 first.
        from_zero: bool = false,
    }
}

impl Action for Count {
    fn describe(&self, _: &str, _: &Words) -> String {
        let Self { name, by, from_zero } = self;
        if *from_zero {
            format!("set the counter \"{name}\" to {by}")
        } else {
            format!("add {by} to the counter \"{name}\"")
        }
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        let count =
            Reactor::of_mut(cx.apply.world).counters.entry(NameId::of(&self.name)).or_default();
        *count = self.by + if self.from_zero { 0.0 } else { *count };
        true
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Ends the level.
    EndLevel: Action = "d5fa2a7f-6ec8-4288-b7ba-85f448ebf59f" {
        /// Won, or else lost.
        won: bool = true,
    }
}

impl Action for EndLevel {
    fn describe(&self, _: &str, _: &Words) -> String {
        format!("{} the level", if self.won { "win" } else { "lose" })
    }

    fn run(&self, cx: &mut Context, _: Mark) -> bool {
        cx.apply.enter(Phase::Over(if self.won { Outcome::Won } else { Outcome::Lost }));
        true
    }

    fn has_target(&self) -> bool {
        false
    }
}
