use super::*;
use everspawn::enemy::Phases;

#[test]
fn one_blob_makes_two_and_those_make_four() {
    recipe("splitter", |stage| {
        for (kind, count) in [("BigBlob", 1), ("Blob", 2), ("SmallBlob", 4)] {
            assert_eq!(all(stage, kind).len(), count);
            all(stage, kind).into_iter().for_each(|blob| stage.hit(blob, 100.0));
            stage.run(0.1);
        }
        assert_eq!((stage.state().report().outcome, stage.world().tally.kills), ("won", 7));
    });
}

#[test]
fn a_bomber_warns_and_then_deals_twenty() {
    recipe("bomber", |stage| {
        let (hero, bomber) = (hero(stage), all(stage, "Bomber")[0]);
        until(stage, |stage| !stage.all("WarningRing").is_empty());
        near(until(stage, |stage| stage.health(hero) < 100.0), 0.8);
        assert_eq!((stage.health(hero), stage.is_out(bomber)), (80.0, false));
    });
}

#[test]
fn a_healer_gives_five_a_second_to_those_near_it() {
    recipe("healer", |stage| {
        all(stage, "Dummy").into_iter().for_each(|dummy| stage.hit(dummy, 50.0));
        stage.run(3.1);
        assert_eq!(healths(stage, "Dummy"), [65.0, 50.0]);
    });
}

#[test]
fn an_archer_shoots_from_six_metres_and_backs_off() {
    recipe("archer", |stage| {
        let (hero, archer) = (hero(stage), all(stage, "Archer")[0]);
        let gap = |stage: &Stage| (stage.position(archer) - stage.position(hero)).norm();
        until(stage, |stage| stage.health(hero) < 100.0);
        assert_eq!(stage.health(hero), 95.0);
        near(gap(stage), 6.5);
        walk_to(stage, 0.0, 0.0);
        stage.run(2.0);
        near(gap(stage), 5.5);
    });
}

#[test]
fn a_charge_comes_after_its_warning_and_misses_one_who_steps_aside() {
    for (step, health) in [(0.0, 85.0), (1.0, 100.0)] {
        recipe("charger", |stage| {
            let charger = all(stage, "Charger")[0];
            until(stage, |stage| !stage.all("WarningLane").is_empty());
            stage.input().movement = Vec2::y() * step;
            near(until(stage, |stage| stage.actor(charger).moving), 0.8);
            stage.run(1.0);
            near(stage.position(charger).x, 1.0 - 7.5);
            assert_eq!(stage.health(hero(stage)), health);
        });
    }
}

#[test]
fn an_elite_hastens_only_those_in_its_ring() {
    recipe("elite", |stage| {
        stage.run(1.0);
        let walkers = all(stage, "Walker");
        for (actor, speed) in
            [(walkers[0], 1.5), (walkers[1], 1.0), (all(stage, "Captain")[0], 1.0)]
        {
            near(stage.actor(actor).velocity.norm(), speed);
        }
    });
}

#[test]
fn a_summoner_raises_three_every_three_seconds_until_it_dies() {
    recipe("summoner", |stage| {
        stage.run(6.5);
        assert_eq!(all(stage, "Minion").len(), 6);
        stage.hit(all(stage, "Summoner")[0], 100.0);
        stage.run(3.0);
        assert_eq!(all(stage, "Minion").len(), 6);
    });
}

#[test]
fn a_boss_stalks_then_casts_and_then_charges() {
    recipe("boss", |stage| {
        let boss = all(stage, "StoneKing")[0];
        for (harm, phase, casts, charges) in [
            (0.0, "Stalk", false, false),
            (110.0, "Cast", true, false),
            (100.0, "Rampage", false, true),
        ] {
            let spawns = |stage: &Stage| {
                ["Hex", "WarningLane"].map(|name| {
                    stage
                        .state()
                        .report()
                        .pools
                        .iter()
                        .filter(|it| it.prefab == name)
                        .map(|it| it.spawns)
                        .sum::<u64>()
                })
            };
            stage.hit(boss, harm);
            stage.tick();
            let before = spawns(stage);
            stage.run(3.0);
            assert_eq!(stage.actor(boss).get::<Phases>().unwrap().current().name, phase);
            assert_eq!(
                [0, 1].map(|kind| spawns(stage)[kind] > before[kind]),
                [casts, charges],
                "{phase}"
            );
        }
    });
}
