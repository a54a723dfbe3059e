use super::*;

fn is_on(stage: &Stage, node: &str) -> bool {
    stage.graph().find_by_name_from_root(node).unwrap().1.is_globally_enabled()
}

#[test]
fn one_keg_sets_off_the_three_beside_it_in_turn() {
    recipe("barrels", |stage| {
        stage.hit(all(stage, "Keg")[0], 5.0);
        stage.run(0.3);
        assert_eq!(healths(stage, "Keg"), [0.0, 5.0, 5.0, 5.0]);
        stage.run(1.0);
        assert_eq!((healths(stage, "Keg"), healths(stage, "Dummy")), (vec![5.0], vec![50.0]));
    });
}

#[test]
fn spikes_deal_ten_every_two_seconds_and_lava_burns_on() {
    recipe("traps", |stage| {
        let (hero, walker) = (hero(stage), all(stage, "Walker")[0]);
        stage.change(|level, scene| level.pools.release(walker, &mut scene.graph));
        walk_to(stage, -1.0, 0.0);
        stage.run(4.0);
        assert_eq!(stage.health(hero), 80.0);
        walk_to(stage, 4.0, 0.0);
        let before = stage.health(hero);
        stage.run(2.0);
        assert_eq!(before - stage.health(hero), 12.0);
        walk_to(stage, 6.0, 0.0);
        assert!((1.5..2.0).contains(&until(stage, |stage| stacks(stage, hero, "Burning") == 0)));
    });
}

#[test]
fn six_spring_out_when_the_clearing_is_first_entered() {
    recipe("ambush", |stage| {
        for (x, minions) in [(0.0, 0), (1.0, 6), (-1.0, 6), (1.0, 6)] {
            walk_to(stage, x, 0.0);
            assert_eq!(all(stage, "Minion").len(), minions);
        }
    });
}

#[test]
fn the_gate_opens_only_for_the_key_and_takes_it() {
    recipe("key-and-door", |stage| {
        stage.input().movement = Vec2::x();
        stage.run(4.0);
        assert!(stage.position(hero(stage)).x < 3.5, "the gate blocks the way");
        let keys = |stage: &Stage| stage.world().storage.totals().get("Key").copied().unwrap_or(0);
        for ((x, y), held, is_shut) in
            [((3.0, 0.0), 0, true), ((-7.0, 3.0), 1, true), ((3.0, 0.0), 0, false)]
        {
            walk_to(stage, x, y);
            assert_eq!((keys(stage), is_on(stage, "Gate")), (held, is_shut));
        }
        walk_to(stage, 8.0, 0.0);
        assert_eq!(stage.state().report().outcome, "won");
    });
}

#[test]
fn the_room_stays_locked_until_its_last_enemy_is_dead() {
    recipe("locked-room", |stage| {
        assert!(!is_on(stage, "Gates"));
        walk_to(stage, 1.0, 0.0);
        assert_eq!(all(stage, "Minion").len(), 4);
        for minion in all(stage, "Minion") {
            assert!(is_on(stage, "Gates"));
            stage.hit(minion, 5.0);
            stage.run(0.2);
        }
        assert!(!is_on(stage, "Gates"));
    });
}
