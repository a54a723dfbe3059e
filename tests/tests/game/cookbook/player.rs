use super::*;
use everspawn::controls::SPECIAL;

fn press(stage: &mut Stage) {
    stage.input().held.push(SPECIAL);
    stage.tick();
    stage.input().held.clear();
    stage.tick();
}

#[test]
fn a_dash_covers_three_metres_unhurt_and_then_cools_down() {
    recipe("dash", |stage| {
        let hero = hero(stage);
        for health in [100.0, 90.0] {
            press(stage);
            stage.hit(hero, 10.0);
            stage.run(0.4);
            near(stage.position(hero).x, -1.0);
            assert_eq!(stage.health(hero), health);
        }
    });
}

#[test]
fn a_shield_lasts_five_seconds() {
    recipe("shield", |stage| {
        let hero = hero(stage);
        stage.input().movement = Vec2::x();
        until(stage, |stage| stacks(stage, hero, "Shielded") == 1);
        stage.input().movement = Vec2::zeros();
        stage.hit(hero, 50.0);
        near(until(stage, |stage| stacks(stage, hero, "Shielded") == 0), 5.0);
        assert_eq!(stage.health(hero), 100.0);
        until(stage, |stage| stage.health(hero) == 95.0);
    });
}

#[test]
fn a_pet_waits_at_heel_and_bites_for_ten() {
    recipe("pet", |stage| {
        stage.run(1.0);
        assert!((stage.position(all(stage, "Dog")[0]) - stage.position(hero(stage))).norm() < 2.0);
        until(stage, |stage| healths(stage, "Walker")[0] < 60.0);
        assert_eq!(healths(stage, "Walker"), [50.0, 60.0]);
        stage.play_out(30.0, |_| {});
        assert_eq!((stage.state().report().outcome, stage.state().report().score), ("won", 20));
    });
}

#[test]
fn a_turret_stays_where_it_is_placed_and_shoots_for_eight_seconds() {
    recipe("turret", |stage| {
        press(stage);
        press(stage);
        walk_to(stage, -6.0, 0.0);
        let [turret] = all(stage, "Turret")[..] else { panic!("the cooldown allows one") };
        near(stage.position(turret).x, -4.0);
        near(until(stage, |stage| !stage.is_out(turret)), 7.37);
        assert!(stage.world().tally.kills >= 1 && stage.health(hero(stage)) == 100.0);
    });
}

#[test]
fn a_weapon_evolves_only_when_both_upgrades_are_at_their_top() {
    recipe("evolution", |stage| {
        let fired = |stage: &mut Stage| {
            let spawns = |stage: &Stage| {
                stage.state().report().pools.into_iter().map(|it| (it.prefab, it.spawns))
            };
            let before: Vec<_> = spawns(stage).collect();
            stage.run(1.2);
            ["Pebble", "Fireball"]
                .map(|name| spawns(stage).any(|pool| pool.0 == name && !before.contains(&pool)))
        };
        for (x, weapons) in [(-2.5, [true, false]), (-1.0, [true, false]), (0.5, [false, true])] {
            walk_to(stage, x, 0.0);
            assert_eq!(fired(stage), weapons);
        }
    });
}
