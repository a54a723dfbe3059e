use crate::project;
use everspawn::{Stage, prelude::*};
use fyrox::scene::dim2::rectangle::Rectangle;
use std::collections::BTreeSet;

fn quad(stage: &Stage, node: Handle<Node>) -> &Rectangle {
    stage.graph()[node].cast().unwrap()
}

/// The frame of each tick for some seconds.
fn frames(stage: &mut Stage, prefab: &str, id: ActorId, seconds: f32) -> Vec<u32> {
    let first = {
        let prefab = stage.prefab(prefab);
        let model = prefab.data_ref();
        let graph = &model.get_scene().graph;
        graph[graph.get_root()].cast::<Rectangle>().unwrap().uv_rect()
    };
    let next = |_| {
        stage.tick();
        ((quad(stage, stage.actor(id).node).uv_rect().x() - first.x()) / first.w()).round() as u32
    };
    (0..ticks(seconds)).map(next).collect()
}

#[test]
fn a_rat_walks_attacks_flinches_and_dies_with_frames_of_its_own() {
    let mut stage = project::with(|set| _ = set.place("Fence", 0.0, 0.0));
    let rat = stage.spawn("Rat", 3.2, 0.0);
    let seen = |stage: &mut Stage, seconds| {
        frames(stage, "Rat", rat, seconds).into_iter().collect::<BTreeSet<_>>()
    };
    assert_eq!(seen(&mut stage, 0.45), [0, 1, 2, 3].into());
    assert!(seen(&mut stage, 1.0).is_superset(&[4, 5, 6].into()));
    stage.hit(rat, 1.0);
    assert_eq!(seen(&mut stage, 0.3), [7, 8].into());
    stage.hit(rat, 1.0);
    assert_eq!(seen(&mut stage, 1.0), [9, 10, 11].into());
}

#[test]
fn a_hit_shows_the_hit_sprite_for_a_tenth_of_a_second() {
    let mut stage = project::empty();
    let enemy = stage.spawn("M", 0.0, 0.0);
    stage.hit(enemy, 1.0);
    assert_eq!(frames(&mut stage, "M", enemy, 0.5).iter().filter(|&&frame| frame == 2).count(), 6);
}

#[test]
fn a_reused_enemy_is_not_still_flashing_hurt_or_turned() {
    let mut stage = project::empty();
    let old = stage.spawn_with("M", 0.0, 0.0, |spawn| spawn.heading = Vec3::y());
    let node = stage.actor(old).node;
    stage.hit(old, 1.0);
    stage.tick();
    stage.change(|level, scene| level.pools.release(old, &mut scene.graph));
    let new = stage.spawn_with("M", 0.0, 0.0, |spawn| spawn.heading = -Vec3::x());
    assert!(!frames(&mut stage, "M", new, 0.1).contains(&2));
    assert_eq!((stage.actor(new).node, stage.health(new)), (node, 10.0));
    assert_eq!(stage.graph()[node].local_transform().rotation().angle(), 0.0);
}

#[test]
fn a_chaser_flips_to_face_the_player() {
    let mut stage = project::with(|set| _ = set.place("Hero", 0.0, 0.0));
    let slimes = [-15.0, 15.0].map(|x| stage.spawn("Slime", x, 0.0));
    stage.tick();
    assert_eq!(
        slimes.map(|slime| quad(&stage, stage.actor(slime).node).is_flip_x()),
        [false, true]
    );
}

#[test]
fn a_damage_number_shows_its_digits_and_then_goes_back() {
    let mut stage = project::empty();
    let number = stage.spawn_with("DamageNumber", 0.0, 0.0, |spawn| spawn.power = Some(47.0));
    stage.tick();
    let places = stage.graph()[stage.actor(number).node].children();
    let zero = quad(&stage, places[2]).uv_rect();
    let shown = places.iter().map(|&place| quad(&stage, place)).filter(|digit| digit.visibility());
    assert!(shown.map(|digit| (digit.uv_rect().x() - zero.x()) / zero.w()).eq([4.0, 7.0]));
    stage.run(0.6);
    assert!(!stage.is_out(number));
}

#[test]
fn the_sea_scrolls_down() {
    let mut stage = project::level("skies");
    stage.run(2.0);
    let (sea, _) = stage.graph().find_by_name_from_root("Sea").unwrap();
    crate::assert_near(quad(&stage, sea).uv_rect().y(), 1.0 - 2.0 * 1.2 / 16.0, 1e-3);
}

#[test]
fn with_less_flashing_a_hit_shows_no_flash() {
    let mut stage = project::empty();
    stage.change(|level, _| level.world.less_flashing = true);
    let enemy = stage.spawn("M", 0.0, 0.0);
    stage.hit(enemy, 1.0);
    assert!(!frames(&mut stage, "M", enemy, 0.5).contains(&2));
}
