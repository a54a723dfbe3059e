use super::{empty, with};
use crate::assert_near;
use everspawn::{combat::Bullet, prelude::*};

#[test]
fn a_stone_deals_one_to_the_first_enemy_in_its_way_and_is_spent() {
    let mut stage = empty();
    let [far, near] = [0.0, 2.0].map(|x| stage.spawn("Rat", x, 0.0));
    let stone = stage.spawn("Stone", 5.0, 0.0);
    stage.run(0.5);
    assert_eq!((stage.health(near), stage.health(far), stage.is_out(stone)), (1.0, 2.0, false));
}

#[test]
fn however_fast_it_never_passes_through() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    stage.spawn_with("Stone", 37.0, 0.0, |spawn| spawn.speed = Some(6000.0));
    stage.run(0.1);
    assert_eq!(stage.health(rat), 1.0);
}

#[test]
fn it_spares_its_own_side_and_goes_back_after_its_lifetime() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    let stone = stage.spawn_with("Stone", 2.0, 0.0, |spawn| spawn.team = Some(Team::Foe));
    stage.edit(stone, |bullet: &mut Bullet| *bullet.lifetime = 1.0);
    stage.run(1.0);
    assert!(stage.is_out(stone));
    stage.tick();
    assert_eq!((stage.health(rat), stage.is_out(stone)), (2.0, false));
}

#[test]
fn a_piercing_shot_hits_each_once_and_knocks_it_back() {
    let mut stage = empty();
    let shrooms = [0.0, 2.0, 4.0]
        .map(|x| stage.spawn_with("Shroom", x, 0.0, |spawn| spawn.health = Some(50.0)));
    stage.spawn("Lance", 6.0, 0.0);
    stage.run(1.0);
    assert_eq!(shrooms.map(|shroom| stage.health(shroom)), [40.0; 3]);
    assert!(stage.position(shrooms[0]).x < -0.2);
}

#[test]
fn a_blade_circles_the_player_wherever_they_walk() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    stage.input().movement = Vec2::x();
    let blade = stage.spawn("Blade", 0.0, 0.0);
    let offsets = [(); 2].map(|()| {
        stage.run(0.75);
        stage.position(blade) - stage.position(stage.named("Hero"))
    });
    offsets.iter().for_each(|offset| assert_near(offset.norm(), 1.9, 0.06));
    assert!(offsets[0].dot(&offsets[1]) < -3.0);
}

#[test]
fn an_aura_hits_again_after_a_while() {
    let mut stage = with(|set| _ = set.place("Ship", 0.0, 0.0));
    let golem = stage.spawn_with("Golem", 1.2, 0.0, |spawn| spawn.speed = Some(0.0));
    stage.spawn("Aura", 0.0, 0.0);
    stage.run(0.9);
    assert_eq!(stage.health(golem), 500.0 - 2.0 * 2.0);
}

#[test]
fn with_a_negative_speed_it_flies_backwards_and_hits() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 5.0, 0.0);
    stage.spawn_with("Stone", 0.0, 0.0, |spawn| spawn.speed = Some(-18.0));
    stage.run(0.5);
    assert_eq!(stage.health(rat), 1.0);
}
