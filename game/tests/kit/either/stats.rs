use super::{empty, with};
use crate::{assert_near, behaviour::*, script_of};
use everspawn::{
    combat::Bullet,
    enemy::Enemy,
    reaction::{NamedStat, Subject},
};

#[test]
fn speed_is_base_and_flats_times_shares_times_factors_until_the_statuses_end() {
    let mut stage = empty();
    let rat = stage.spawn_with("Rat", 50.0, 0.0, |spawn| spawn.speed = Some(2.0));
    for (change, amount) in [
        (Change::Flat, 1.0),
        (Change::Share, 0.5),
        (Change::Share, 0.5),
        (Change::Factor, 0.5),
        (Change::Factor, 3.0),
    ] {
        give(&mut stage, rat, &modifying(Stat::Speed, change, amount));
    }
    let speeds = [1.0, 3.0].map(|wait| {
        stage.run(wait);
        stage.actor(rat).velocity.norm()
    });
    assert_near(speeds[0], 9.0, 0.01);
    assert_near(speeds[1], 2.0, 0.01);
}

#[test]
fn more_health_does_not_heal_and_less_is_given_back() {
    let mut stage = empty();
    let rat = plain(&mut stage, 0.0, 0.0);
    let health = |stage: &Stage| (stage.health(rat), stage.actor(rat).health.unwrap().max);
    stage.tick();
    give(&mut stage, rat, &modifying(Stat::Health, Change::Share, 0.5));
    assert_eq!(health(&stage), (100.0, 150.0));
    let weak = modifying(Stat::Health, Change::Factor, 0.5);
    weak.data_ref().duration = 1.0;
    give(&mut stage, rat, &weak);
    assert_eq!(health(&stage), (75.0, 75.0));
    stage.run(3.1);
    assert_eq!(health(&stage), (75.0, 100.0));
}

#[test]
fn a_resistance_takes_its_share_of_its_own_type_and_defence_counts_after_it() {
    let mut stage = empty();
    let rat = plain(&mut stage, 0.0, 0.0);
    give(&mut stage, rat, &modifying(Stat::Resistance { to: "Fire".into() }, Change::Flat, 0.75));
    give(&mut stage, rat, &modifying(Stat::Resistance { to: "cold".into() }, Change::Flat, -1.0));
    give(&mut stage, rat, &modifying(Stat::Defence, Change::Flat, 100.0));
    for (kind, left) in [("fire", 99.0), ("cold", 91.0), ("", 87.0)] {
        let stone = crate::altered(&stage.prefab("Stone"), |root| {
            let bullet = script_of::<Bullet>(root);
            (*bullet.damage, *bullet.damage_type) = (8.0, kind.into());
        });
        put(&mut stage, &stone, 1.0, 0.0);
        stage.run(0.2);
        assert_eq!(stage.health(rat), left, "{kind}");
    }
}

#[test]
fn a_weapon_follows_its_owners_fire_rate_bullet_count_damage_and_critical_chance() {
    let dealt = |stat: Stat, change, amount| {
        let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
        let (hero, prefab) =
            (stage.named("Hero"), dummy(&stage, |root| *script_of::<Enemy>(root).weight = 1e9));
        let target = stage.spawn_with("Rat", 2.0, 0.0, |spawn| {
            (spawn.prefab, spawn.health) = (prefab, Some(1000.0))
        });
        give(&mut stage, hero, &modifying(stat, change, amount));
        stage.run(1.0);
        1000.0 - stage.health(target)
    };
    assert_eq!(dealt(Stat::Speed, Change::Flat, 0.0), 18.0);
    assert_eq!(dealt(Stat::FireRate, Change::Factor, 0.0), 0.0);
    assert_eq!(dealt(Stat::FireRate, Change::Flat, 2.0), 30.0);
    assert_eq!(dealt(Stat::BulletCount, Change::Flat, 2.0), 54.0);
    assert_eq!(dealt(Stat::Damage, Change::Flat, 4.0), 30.0);
    assert_eq!(dealt(Stat::CriticalChance, Change::Flat, 1.0), 36.0);
    assert_eq!(dealt(Stat::Range, Change::Factor, 0.1), 0.0);
}

#[test]
fn a_stat_that_the_designer_names_is_modified_compared_and_dealt() {
    let mut stage = empty();
    let stat = || Stat::Named { name: "Strength".into() };
    let is_strong =
        StatIs { subject: Subject::Myself, stat: stat(), is: Comparison::AtLeast, value: 15.0 };
    let reaction = Reaction::on(Every::default())
        .only(is_strong)
        .then(Damage { times: Times::Stat { stat: stat() }, ..damage(1.0) });
    let prefab = dummy(&stage, |root| {
        let mut stats = Stats::default();
        stats.named.push(NamedStat { name: "strength".into(), base: 10.0 });
        root.add_script(stats);
        root.add_script(Reactions::new([reaction]));
    });
    let rat = put(&mut stage, &prefab, 0.0, 0.0);
    stage.run(1.5);
    give(&mut stage, rat, &modifying(stat(), Change::Share, 0.5));
    stage.run(1.0);
    assert_eq!(stage.health(rat), 85.0);
}

#[test]
fn a_slow_fire_rate_ends_with_its_status() {
    let mut stage = with(|set| _ = set.place("Hero", 0.0, 0.0));
    let hero = stage.named("Hero");
    give(&mut stage, hero, &modifying(Stat::FireRate, Change::Factor, 0.01));
    let target = plain(&mut stage, 2.0, 0.0);
    let healths = [2.9, 0.7].map(|wait| {
        stage.run(wait);
        stage.health(target)
    });
    assert_eq!(healths, [94.0, 88.0]);
}

#[test]
fn a_share_of_resistance_counts_and_a_huge_maximum_makes_no_hit_fatal() {
    let mut stage = empty();
    let rat = plain(&mut stage, 0.0, 0.0);
    stage.tick();
    give(&mut stage, rat, &modifying(Stat::Resistance { to: String::new() }, Change::Share, 0.5));
    give(&mut stage, rat, &modifying(Stat::Health, Change::Flat, 1e9));
    stage.hit(rat, 10.0);
    stage.tick();
    assert_eq!(stage.health(rat), 95.0);
}

#[test]
fn stats_on_a_node_count_only_while_it_is_on() {
    let mut stage = with(|set| {
        let (hero, mut stats) = (set.place("Hero", 0.0, 0.0), Stats::default());
        stats.modifiers.push(Modifier::new(Stat::Health, Change::Flat, 50.0));
        let node = set.add("Armour", stats);
        set.scene.graph[node]
            .add_script(Reactions::new([Reaction::on(Begins {}).then(damage(1.0))]));
        set.scene.graph.link_nodes(node, hero);
        set.scene.graph[node].set_enabled(false);
        let switch = |seconds, on| Reaction::on(After { seconds }).then(SwitchNode { node, on });
        set.add("Timer", Reactions::new([switch(1.5, true), switch(2.5, false)]));
    });
    let healths = [(); 3].map(|()| {
        stage.run(1.0);
        stage.actor(stage.named("Hero")).health.map(|it| (it.now, it.max)).unwrap()
    });
    assert_eq!(healths, [(100.0, 100.0), (99.0, 150.0), (99.0, 100.0)]);
}
