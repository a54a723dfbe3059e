//! What the tests of reactions and statuses share.

pub use everspawn::{
    Stage,
    prelude::*,
    reaction::{
        Reaction, Reactions, Stats, Status, StatusResource, Statuses, Times, actions::*,
        conditions::*, targets::*, triggers::*,
    },
    stats::{Change, Modifier, Stat},
};

use crate::{altered, script_of};
use everspawn::{
    combat::Health,
    enemy::{Attack, Enemy},
    reaction::{Action, Context, Mark, Words, add_status},
};

/// A prefab with 100 health that stands still, harms nobody and drops nothing.
pub fn dummy(stage: &Stage, change: impl FnOnce(&mut Node)) -> ModelResource {
    altered(&stage.prefab("Rat"), |root| {
        let health = script_of::<Health>(root);
        (*health.max, *health.radius) = (100.0, 0.5);
        let enemy = script_of::<Enemy>(root);
        (*enemy.speed, *enemy.attack, *enemy.flinch, *enemy.linger) = (0.0, Attack::None, 0.0, 0.0);
        enemy.drops.clear();
        change(root);
    })
}

/// Spawns a prefab, facing left.
pub fn put(stage: &mut Stage, prefab: &ModelResource, x: f32, y: f32) -> ActorId {
    stage.spawn_with("Rat", x, y, |spawn| spawn.prefab = prefab.clone())
}

pub fn reacting(stage: &mut Stage, reactions: impl Into<Vec<Reaction>>, x: f32, y: f32) -> ActorId {
    let prefab = dummy(stage, |root| root.add_script(Reactions::new(reactions)));
    put(stage, &prefab, x, y)
}

pub fn plain(stage: &mut Stage, x: f32, y: f32) -> ActorId {
    reacting(stage, [], x, y)
}

pub fn damage(amount: f32) -> Damage {
    Damage { amount, ..Damage::default() }
}

pub fn status(name: &str, change: impl FnOnce(&mut Status)) -> StatusResource {
    let mut status = Status { name: name.into(), ..Status::default() };
    change(&mut status);
    StatusResource::new_embedded(status)
}

/// A status of three seconds with one modifier.
pub fn modifying(stat: Stat, change: Change, amount: f32) -> StatusResource {
    status("Buff", |status| status.modifiers.push(Modifier::new(stat, change, amount)))
}

pub fn give(stage: &mut Stage, actor: ActorId, status: &StatusResource) -> bool {
    stage.change(|level, scene| {
        add_status(&mut level.applying(ActorId::default(), scene), actor, status, 1)
    })
}

pub fn stacks(stage: &Stage, actor: ActorId, name: &str) -> u32 {
    Statuses::of(stage.world()).stacks(stage.actor(actor), name)
}

variant! {
    /// Moves the target up.
    Lift: Action = "c8f7483e-6036-47f9-bf37-9b6b9c85d8e6" {
        /// Metres.
        metres: f32 = 1.0,
    }
}

impl Action for Lift {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("lift {target} by {} m", self.metres)
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        cx.apply.place(target.actor, target.position + Vec3::y() * self.metres);
        true
    }
}
