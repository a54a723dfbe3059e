use super::{level, with};
use crate::assert_near;
use everspawn::{Stage, player::Command, player::Growth, prelude::*};

#[test]
fn the_hero_walks_three_metres_a_second_in_any_direction() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    stage.input().movement = Vec2::new(1.0, 1.0);
    stage.run(2.0);
    let hero = stage.named("Hero");
    assert_near(stage.position(hero).norm(), 6.0, 1e-3);
    assert_eq!((stage.position(hero).x, stage.health(hero)), (stage.position(hero).y, 100.0));
}

#[test]
fn the_ship_stays_on_the_screen_and_keeps_facing_up() {
    let mut stage = level("skies");
    stage.input().steer = Vec2::new(-1.0, -1.0);
    stage.run(2.5);
    let ship = stage.named("Ship");
    assert_near((stage.position(ship) - Vec2::repeat(-6.3)).norm(), 0.0, 1e-3);
    assert_near(stage.actor(ship).heading.y, 1.0, 1e-5);
}

#[test]
fn the_farmer_aims_with_the_pointer_or_the_arrows_and_keeps_to_his_rail() {
    let mut stage = with(|set| _ = set.place("Farmer", 0.0, 0.0));
    let degrees = |stage: &Stage| {
        stage.world().plane.angle(stage.actor(stage.named("Farmer")).heading).to_degrees()
    };
    stage.input().aim = Some(stage.world().plane.lift(Vec2::new(3.0, -3.0)));
    stage.tick();
    assert_near(degrees(&stage), -45.0, 0.01);

    let input = stage.input();
    (input.aim, input.steer, input.movement) = (None, Vec2::y(), Vec2::new(1.0, 1.0));
    stage.run(2.0);
    assert!(degrees(&stage) > 20.0);
    assert_near((stage.position(stage.named("Farmer")) - Vec2::new(0.0, 2.9)).norm(), 0.0, 1e-4);
}

#[test]
fn a_level_up_pauses_with_three_cards_until_one_is_taken() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    (0..5).for_each(|_| _ = stage.spawn("Gem", 2.5, 0.0));
    let far = stage.spawn("Gem", 9.0, 0.0);
    stage.run(1.0);
    let (paused_at, growth) = (stage.world().tick, Growth::of(stage.world()).clone());
    assert!(paused_at < 60 && stage.position(far).x == 9.0);
    assert_eq!(
        (growth.level, growth.offer.iter().collect::<std::collections::BTreeSet<_>>().len()),
        (2, 3)
    );

    assert!(!stage.command(Command::Choose(3)) && stage.command(Command::Choose(1)));
    stage.tick();
    let chosen = growth.offer[1];
    assert_eq!(Growth::of(stage.world()).tracks[chosen].rank, growth.tracks[chosen].rank + 1);
    assert_eq!(stage.world().tick, paused_at + 1);
}

#[test]
fn a_hero_who_dies_on_the_tick_of_a_level_up_is_offered_no_cards() {
    let with_gems = || {
        let mut stage = level("horde");
        (0..5).for_each(|_| _ = stage.spawn("Gem", 0.0, 0.0));
        stage
    };
    let mut twin = with_gems();
    crate::within(1.0, &mut twin, |stage| stage.state().is_waiting());
    let mut stage = with_gems();
    (1..twin.world().tick).for_each(|_| stage.tick());
    stage.hit(stage.named("Hero"), 999.0);
    stage.run(0.1);
    assert!(!stage.state().is_waiting() && stage.state().report().outcome == "lost");
}

#[test]
fn a_flood_of_experience_gives_at_most_a_thousand_levels() {
    let mut stage = with(|set| {
        set.place("Hero", 0.0, 0.0);
        let player = set.script::<everspawn::player::Player>();
        (*player.first_level_up, *player.level_up_step) = (1, 0);
        *set.script::<everspawn::player::Upgrade>().top_rank = 0;
    });
    let gem = stage.spawn("Gem", 0.0, 0.0);
    stage.change(|level, _| {
        level
            .pools
            .get_mut(gem)?
            .get_mut::<everspawn::inventory::Cargo>()
            .map(|it| it.stack.count = 20_000_000)
    });
    stage.run(1.0);
    let cards = (0..5000).take_while(|_| stage.command(Command::Choose(0))).count();
    assert_eq!(cards, 1000);
}
