use super::{empty, with};
use everspawn::{Stage, prelude::*};

#[test]
fn health_never_falls_below_zero_and_negative_damage_does_not_heal() {
    let mut stage = empty();
    let pig = stage.spawn("Pig", 0.0, 0.0);
    let after = [2.0, -5.0, 99.0].map(|damage| {
        stage.hit(pig, damage);
        stage.tick();
        stage.health(pig)
    });
    assert_eq!(after, [4.0, 4.0, 0.0]);
}

#[test]
fn a_spawn_with_no_health_is_dead_at_once() {
    let mut stage = empty();
    let rat = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.health = Some(0.0));
    assert!(!stage.actor(rat).is_alive());
}

#[test]
fn a_ship_has_three_lives_and_a_shield_after_losing_one() {
    let mut stage = with(|set| _ = set.place("Ship", 0.0, 0.0));
    let ship = stage.named("Ship");
    let shield_shows =
        |stage: &Stage| stage.graph().find_by_name_from_root("Shield").unwrap().1.visibility();
    for lives_left in [2, 1] {
        assert!(!shield_shows(&stage));
        for _ in 0..2 {
            stage.hit(ship, 1.0);
            stage.run(1.0);
        }
        assert_eq!((stage.actor(ship).lives, shield_shows(&stage)), (lives_left, true));
        stage.run(1.0);
    }
    stage.hit(ship, 1.0);
    stage.tick();
    assert!(!stage.actor(ship).is_alive());
}

#[test]
fn hurt_gives_the_amount_after_defence() {
    let mut stage = empty();
    let pig = stage.spawn("Pig", 0.0, 0.0);
    stage.change(|level, _| level.pools.get_mut(pig).unwrap().defence = 100.0);
    stage.hit(pig, 4.0);
    stage.tick();
    let is_it = |event: &Event| matches!(event, Event::Hurt { amount: 2.0, .. });
    assert!(stage.world().events.iter().any(is_it) && stage.health(pig) == 4.0);
}
