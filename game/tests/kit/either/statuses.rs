use super::empty;
use crate::{assert_near, behaviour::*, release};
use everspawn::reaction::Stacking;

#[test]
fn each_way_of_stacking_keeps_its_own_time() {
    // Two seconds each, added at 0 s and at 1 s, and counted at 1.5, 2.5, 3.5 and 4.5 s.
    for (stacking, expected) in [
        (Stacking::Refresh, [2, 2, 0, 0]),
        (Stacking::Extend, [2, 2, 2, 0]),
        (Stacking::Separate, [2, 1, 0, 0]),
        (Stacking::Keep, [2, 0, 0, 0]),
    ] {
        let mut stage = empty();
        let rat = plain(&mut stage, 0.0, 0.0);
        let mark =
            status("Mark", |it| (it.stacking, it.duration, it.most_stacks) = (stacking, 2.0, 2));
        give(&mut stage, rat, &mark);
        stage.run(1.0);
        give(&mut stage, rat, &mark);
        let counted = [0.5, 1.0, 1.0, 1.0].map(|wait| {
            stage.run(wait);
            stacks(&stage, rat, " mARK")
        });
        assert_eq!(counted, expected, "{stacking:?}");
    }
}

#[test]
fn one_that_acts_twice_a_second_for_three_seconds_acts_six_times_and_then_ends() {
    let mut stage = empty();
    let rat = plain(&mut stage, 0.0, 0.0);
    let reactions = vec![
        Reaction::on(Every { seconds: 0.5 }).then(damage(1.0)),
        Reaction::on(Ends {}).then(damage(20.0)),
    ];
    give(&mut stage, rat, &status("Poison", |it| it.reactions = reactions));
    stage.run(20.0);
    assert_eq!(stage.health(rat), 74.0);
}

#[test]
fn one_that_lasts_minutes_ends_on_time() {
    let mut stage = empty();
    let rat = plain(&mut stage, 0.0, 0.0);
    give(&mut stage, rat, &status("Curse", |it| it.duration = 100.0));
    assert_near(
        crate::within(200.0, &mut stage, |stage| stacks(stage, rat, "Curse") == 0),
        100.0,
        0.02,
    );
}

#[test]
fn an_immunity_refuses_a_status_by_its_name_or_a_tag() {
    let mut stage = empty();
    let mut stats = Stats::default();
    stats.immunities.push("COLD".into());
    let prefab = dummy(&stage, |root| root.add_script(stats));
    let yeti = put(&mut stage, &prefab, 0.0, 0.0);
    let [chill, wet, burn] = [
        status("Chill", |it| it.tags.push("cold".into())),
        status("Wet", |it| it.immunities.push("Burn".into())),
        status("Burn", |_| {}),
    ];
    assert_eq!([&chill, &wet, &burn].map(|it| give(&mut stage, yeti, it)), [false, true, false]);
    stage.run(3.1);
    assert!(give(&mut stage, yeti, &burn));
}

#[test]
fn a_reused_actor_has_none_of_the_last_ones_statuses_stats_or_timers() {
    let mut stage = empty();
    let prefab = dummy(&stage, |_| {});
    let first = put(&mut stage, &prefab, 0.0, 0.0);
    give(&mut stage, first, &modifying(Stat::Health, Change::Factor, 2.0));
    give(
        &mut stage,
        first,
        &status("Poison", |it| it.reactions.push(Reaction::on(Every::default()).then(damage(1.0)))),
    );
    release(&mut stage, first);

    let second = put(&mut stage, &prefab, 0.0, 0.0);
    give(&mut stage, second, &status("Mark", |_| {}));
    stage.run(2.0);
    assert_eq!(
        (second.slot(), stage.health(second), stacks(&stage, second, "Poison")),
        (first.slot(), 100.0, 0)
    );
    assert_eq!(stage.actor(second).health.unwrap().max, 100.0);
}

#[test]
fn its_look_follows_its_actor_and_goes_with_it() {
    let mut stage = empty();
    let look = crate::altered(&stage.prefab("Puff"), |root| {
        *crate::script_of::<everspawn::look::Transient>(root).lifetime = 99.0
    });
    let rat = stage.spawn("Rat", 5.0, 0.0);
    give(&mut stage, rat, &status("Smoking", |it| it.look = look.clone().into()));
    let looks = |stage: &Stage| {
        Vec::from_iter(stage.state().pools.live(stage.state().pools.find(&look).unwrap()))
    };
    stage.run(2.0);
    assert!(
        (stage.position(looks(&stage)[0]) - stage.position(rat)).norm() < 0.01
            && stage.position(rat).x < 4.0
    );
    stage.run(1.1);
    assert_eq!(looks(&stage), []);
}

#[test]
fn one_that_it_starts_with_fills_the_health_that_it_adds() {
    let mut stage = empty();
    let mut stats = Stats::default();
    stats.statuses.push(Some(modifying(Stat::Health, Change::Factor, 3.0)));
    let prefab = dummy(&stage, |root| root.add_script(stats));
    stage.change(|level, _| {
        level.queue(Effect::Spawn(Box::new(Spawn::new(&prefab, Vec3::zeros()))))
    });
    stage.run(0.1);
    assert_eq!(stage.state().pools.states().next().unwrap().health.unwrap().now, 300.0);
}

#[test]
fn poison_does_not_make_an_enemy_flinch() {
    let mut stage = empty();
    let rats = [0.0, 5.0].map(|y| stage.spawn("Rat", 20.0, y));
    stage.tick();
    give(
        &mut stage,
        rats[0],
        &status("Poison", |it| {
            it.reactions.push(Reaction::on(Every { seconds: 0.5 }).then(damage(0.1)))
        }),
    );
    stage.run(3.0);
    assert!(stage.position(rats[0]).x == stage.position(rats[1]).x && stage.health(rats[0]) < 1.6);
}
