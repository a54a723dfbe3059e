use super::*;

#[test]
fn poison_stacks_to_five_and_each_stack_deals_two_a_second() {
    recipe("poison", |stage| {
        let dummy = all(stage, "Dummy")[0];
        let counted = [(); 7].map(|()| {
            stage.run(0.5);
            stacks(stage, dummy, "Poison")
        });
        assert_eq!(counted, [1, 2, 3, 4, 5, 5, 5]);
        let before = stage.health(dummy);
        stage.run(1.0);
        assert_eq!(before - stage.health(dummy), 2.0 + 10.0);
    });
}

#[test]
fn frost_slows_by_a_fifth_for_each_hit_and_the_fourth_freezes_for_two_seconds() {
    recipe("frost", |stage| {
        let walker = all(stage, "Walker")[0];
        for (hits, speed) in [(1.0, 0.8), (2.0, 0.6), (3.0, 0.4), (4.0, 0.0)] {
            until(stage, |stage| stage.health(walker) <= 60.0 - 3.0 * hits);
            stage.run(0.1);
            near(stage.actor(walker).velocity.norm(), speed);
        }
        assert_eq!((stacks(stage, walker, "Chill"), stage.all("IceBlock").len()), (0, 1));
        near(until(stage, |stage| stacks(stage, walker, "Frozen") == 0), 1.92);
    });
}

#[test]
fn lightning_hits_five_once_each() {
    recipe("chain-lightning", |stage| {
        stage.run(1.4);
        assert_eq!(healths(stage, "Dummy"), [90.0, 90.0, 90.0, 90.0, 90.0, 100.0]);
    });
}

#[test]
fn a_missile_turns_round_to_the_foe_behind() {
    recipe("homing-missile", |stage| {
        until(stage, |stage| healths(stage, "Dummy") != [100.0; 2]);
        assert_eq!(healths(stage, "Dummy"), [75.0, 100.0]);
    });
}

#[test]
fn a_grenade_deals_twenty_within_two_metres() {
    recipe("grenade", |stage| {
        stage.run(1.5);
        assert_eq!(healths(stage, "Dummy"), [75.0, 80.0, 80.0, 100.0]);
    });
}

#[test]
fn a_horseshoe_hits_four() {
    recipe("ricochet", |stage| {
        stage.run(1.4);
        assert_eq!(healths(stage, "Dummy"), [90.0, 90.0, 90.0, 90.0, 100.0]);
        let shoe = stage.spawn_with("cookbook/Horseshoe", -1.5, 2.0, |it| it.heading = Vec3::y());
        stage.run(0.1);
        assert!(stage.actor(shoe).heading.y < 0.0, "it comes off the wall");
    });
}

#[test]
fn a_beam_hits_all_in_its_line_four_times() {
    recipe("beam", |stage| {
        stage.run(1.5);
        assert_eq!(healths(stage, "Dummy"), [88.0; 3]);
    });
}

#[test]
fn a_quarter_of_hits_are_tripled_and_heal_by_half() {
    recipe("critical-hits", |stage| {
        let (hero, archer) = (hero(stage), all(stage, "Archer")[0]);
        stage.change(|level, scene| level.pools.release(archer, &mut scene.graph));
        stage.hit(hero, 99.0);
        let mut hits = Vec::new();
        while stage.world().tally.kills == 0 {
            stage.tick();
            hits.extend(stage.world().events.iter().filter_map(|event| match *event {
                Event::Hurt { actor, amount } if actor != hero => Some(amount),
                _ => None,
            }));
        }
        // The last hit may take less health than it deals.
        let critical = hits.iter().filter(|&&amount| amount == 12.0).count();
        assert!(
            hits.iter().all(|amount| [4.0, 12.0].contains(amount)) && (2..8).contains(&critical),
            "{hits:?}"
        );
        assert!((0.0..6.0).contains(&(1.0 + 6.0 * critical as f32 - stage.health(hero))));
    });
}
