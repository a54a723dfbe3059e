//! Which side a spawned actor is on.

use super::with;
use crate::{altered, script_of};
use everspawn::{
    Stage,
    combat::{Bullet, Health, Pattern, Trigger, Volley, Weapon},
    look::Transient,
    prelude::*,
};

/// A prefab that stays for a while and fires rings of stones.
fn mine(stage: &Stage, change: impl FnOnce(&mut Node)) -> ModelResource {
    let mut weapon = Weapon::default();
    let bullet = Some(stage.prefab("Stone"));
    *weapon.trigger = Trigger::Automatic;
    *weapon.volleys =
        vec![Volley { bullet, count: 4, pattern: Pattern::Ring, ..Volley::default() }];
    altered(&stage.prefab("Puff"), |root| {
        *script_of::<Transient>(root).lifetime = 5.0;
        root.add_script(weapon);
        change(root);
    })
}

/// Whether the ship and a rat are hurt once the ship's shot has left a mine between the two.
fn hurt_by_a_mine(change: impl FnOnce(&mut Node)) -> [bool; 2] {
    let mut stage = with(|set| _ = set.place("Ship", 4.0, 0.0));
    let mine = Some(mine(&stage, change));
    let shot = altered(&stage.prefab("Stone"), |root| *script_of::<Bullet>(root).impact = mine);
    let [_, rat] = [0.0, -4.0].map(|x| stage.spawn_with("Rat", x, 0.0, |it| it.speed = Some(0.0)));
    stage.change(|level, _| level.pools.get_mut(rat).unwrap().lives = 9);
    stage.spawn_with("Stone", 2.0, 0.0, |spawn| spawn.prefab = shot);
    stage.run(1.5);
    [stage.named("Ship"), rat].map(|actor| stage.actor(actor).hurt_at.is_some())
}

#[test]
fn what_the_players_bullet_leaves_behind_shoots_enemies() {
    assert_eq!(hurt_by_a_mine(|_| {}), [false, true]);
}

#[test]
fn a_health_of_its_own_gives_it_its_side() {
    let mut health = Health::default();
    (*health.team, *health.radius) = (Team::Foe, 0.0);
    assert_eq!(hurt_by_a_mine(|root| root.add_script(health)), [true, false]);
}

#[test]
fn what_a_friend_leaves_at_its_death_is_a_friend_though_the_friend_is_gone() {
    let mut stage = with(|_| {});
    let mine = mine(&stage, |_| {});
    let pet = altered(&stage.prefab("Rat"), |root| {
        let health = script_of::<Health>(root);
        (*health.team, *health.remains) = (Team::Friend, vec![Some(mine)]);
        *script_of::<everspawn::enemy::Enemy>(root).linger = 0.0;
    });
    let pet = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = pet);
    let rat = stage.spawn_with("Rat", -4.0, 0.0, |spawn| spawn.speed = Some(0.0));
    stage.hit(pet, 99.0);
    stage.run(0.5);
    assert!(!stage.is_out(pet) && stage.health(rat) < 2.0);
}

#[test]
fn what_a_friends_effect_spawns_is_a_friend_though_the_friend_is_gone() {
    let mut stage = with(|_| {});
    let mine = mine(&stage, |_| {});
    let pet = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.team = Some(Team::Friend));
    let rat = stage.spawn_with("Rat", -4.0, 0.0, |spawn| spawn.speed = Some(0.0));
    stage.change(|level, scene| {
        let mut apply = level.applying(pet, scene);
        apply.queue(Effect::Spawn(Box::new(Spawn::new(&mine, Vec3::zeros()))));
        apply.release(pet);
    });
    stage.run(0.5);
    assert!(stage.health(rat) < 2.0);
}
