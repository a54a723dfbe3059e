use super::{empty, with};
use crate::behaviour::*;
use everspawn::{
    actor::{Outcome, Phase},
    level::GamePlayManager,
    reaction::Words,
    world::{Cleared, Entered, Left, Notices, Zone},
};

#[test]
fn a_chain_advances_one_link_a_tick() {
    let mut stage = empty();
    let burst =
        Reaction::on(Dies {}).then_to(InRadius { side: Side::Friends, radius: 1.0 }, damage(100.0));
    let rats = [0.0, 1.2, 2.4, 3.6].map(|x| reacting(&mut stage, [burst.clone()], x, 0.0));
    stage.tick();
    stage.hit(rats[0], 100.0);
    let kills = [(); 4].map(|()| {
        stage.tick();
        stage.world().tally.kills
    });
    assert_eq!(kills, [2, 3, 4, 4]);
}

#[test]
fn chance_cooldown_and_once_each_let_their_share_through() {
    let mut stage = empty();
    let each_tick = || Reaction::on(Every { seconds: 0.0 }).then(damage(0.125));
    let reactions = [
        each_tick().only(Chance { chance: 0.25 }),
        each_tick().only(Cooldown { seconds: 1.0 }),
        each_tick().only(Once {}),
    ];
    let rats = reactions.map(|reaction| reacting(&mut stage, [reaction], 0.0, 0.0));
    stage.run(10.0);
    let [by_chance, cooled, once] = rats.map(|rat| (100.0 - stage.health(rat)) * 8.0);
    assert!((120.0..180.0).contains(&by_chance), "{by_chance}");
    assert_eq!((cooled, once), (10.0, 1.0));
}

#[test]
fn health_below_fires_once_for_each_fall_past_its_line() {
    let mut stage = empty();
    let count = Count { name: "falls".into(), ..Count::default() };
    let twice = CounterIs { name: "Falls".into(), is: Comparison::Exactly, value: 2.0 };
    let falls = || Reaction::on(HealthBelow { share: 0.5 });
    let rat = reacting(
        &mut stage,
        [
            falls().then(count).then(Heal { amount: 20.0, times: Times::One }),
            falls().only(twice).then(EndLevel { won: false }),
        ],
        0.0,
        0.0,
    );
    for (amount, left) in [(50.0, 50.0), (10.0, 60.0), (5.0, 55.0), (40.0, 35.0)] {
        assert!(stage.world().phase.is_playing());
        stage.hit(rat, amount);
        stage.tick();
        assert_eq!(stage.health(rat), left);
    }
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Lost));
}

#[test]
fn a_delayed_action_is_dropped_if_its_actor_dies_first_but_not_if_death_set_it_off() {
    let mut stage = empty();
    let blast = |reaction: Reaction, amount| {
        reaction.then_to(InRadius { side: Side::Friends, radius: 3.0 }, damage(amount)).after(1.0)
    };
    let bomber = reacting(
        &mut stage,
        [blast(Reaction::on(Begins {}), 50.0), blast(Reaction::on(Dies {}), 7.0)],
        0.0,
        0.0,
    );
    let bystander = plain(&mut stage, 2.0, 0.0);
    stage.run(0.5);
    stage.hit(bomber, 100.0);
    stage.run(2.0);
    assert_eq!((stage.is_out(bomber), stage.health(bystander)), (false, 93.0));
}

#[test]
fn the_kill_of_a_status_goes_to_the_one_who_added_it() {
    let mut stage = empty();
    let poison = status("Poison", |it| {
        it.reactions.push(Reaction::on(Every::default()).then(damage(100.0)))
    });
    let spit = Reaction::on(After::default()).then_to(
        Nearest { side: Side::Both, ..Nearest::default() },
        AddStatus { status: Some(poison), stacks: 1 },
    );
    let spitter = reacting(
        &mut stage,
        [spit, Reaction::on(Kills {}).then(damage(1.0)), Reaction::on(Hits {}).then(damage(10.0))],
        0.0,
        0.0,
    );
    let [near, far] = [2.0, 4.0].map(|x| plain(&mut stage, x, 0.0));
    stage.run(5.0);
    assert_eq!(
        (stage.is_out(near), stage.health(far), stage.health(spitter)),
        (false, 100.0, 99.0)
    );
}

#[test]
fn a_signal_reaches_each_listener_once_however_often_it_is_sent() {
    let mut stage = empty();
    let send = || SendSignal { name: "Alarm ".into() };
    reacting(&mut stage, [Reaction::on(After::default()).then(send()).then(send())], 0.0, 0.0);
    let listeners = ["alarm", "ALARM", "other"].map(|name| {
        reacting(
            &mut stage,
            [Reaction::on(Signal { name: name.into() }).then(damage(1.0))],
            0.0,
            0.0,
        )
    });
    stage.run(2.0);
    assert_eq!(listeners.map(|it| stage.health(it)), [99.0, 99.0, 100.0]);
}

#[test]
fn a_zone_tells_who_enters_and_leaves_and_is_cleared_only_by_their_death() {
    let mut stage = with(|set| {
        let mut zone = Zone::default();
        *zone.notices = Notices::Enemies;
        let node = set.add("Zone", zone);
        set.scene.graph[node].add_script(Reactions::new([
            Reaction::on(Entered {}).then_to(Other {}, damage(1.0)),
            Reaction::on(Left {}).then_to(Other {}, damage(10.0)),
            Reaction::on(Cleared {}).then(EndLevel { won: true }),
        ]));
    });
    let prefab = dummy(&stage, |_| {});
    let rat = stage
        .spawn_with("Rat", 4.0, 0.0, |spawn| (spawn.prefab, spawn.speed) = (prefab, Some(2.0)));
    let healths = [0.5, 1.5, 2.0].map(|wait| {
        stage.run(wait);
        stage.health(rat)
    });
    assert_eq!((healths, stage.world().phase), ([100.0, 99.0, 89.0], Phase::Spawning));
    stage.hit(rat, 100.0);
    stage.run(0.2);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Won));
}

#[test]
fn what_is_on_a_node_that_is_off_waits_until_a_reaction_switches_it_on() {
    let mut stage = with(|set| {
        let [hero, rat] = [("Hero", 0.0), ("Rat", 50.0)].map(|(name, x)| set.place(name, x, 0.0));
        let curse =
            set.add("Curse", Reactions::new([Reaction::on(Every::default()).then(damage(1.0))]));
        set.scene.graph.link_nodes(curse, hero);
        let mut reaction = Reaction::on(After { seconds: 2.5 });
        for node in [curse, rat] {
            set.scene.graph[node].set_enabled(false);
            reaction = reaction.then(SwitchNode { node, on: true });
        }
        set.add("Timer", Reactions::new([reaction]));
    });
    for expected in [(100.0, 0), (98.0, 1)] {
        stage.run(2.2);
        assert_eq!((stage.health(stage.named("Hero")), stage.world().tally.enemies), expected);
    }
}

#[test]
fn a_level_is_not_clear_while_a_dead_enemy_has_yet_to_spawn_another() {
    let mut stage = with(|set| {
        let mut manager = GamePlayManager::default();
        *manager.ready = 0.0;
        set.add("Manager", manager);
    });
    let again = SpawnPrefab { prefab: dummy(&stage, |_| {}).into(), ..SpawnPrefab::default() };
    let phoenix = reacting(&mut stage, [Reaction::on(Dies {}).then(again).after(1.0)], 0.0, 0.0);
    stage.hit(phoenix, 100.0);
    stage.run(2.0);
    assert_eq!((stage.world().phase, stage.world().tally.enemies), (Phase::Spawning, 1));
}

#[test]
fn an_action_from_another_crate_runs_and_reads_as_ours_do() {
    let mut stage = empty();
    let reaction = Reaction::on(IsHurt {})
        .only(Cooldown::default())
        .then(Lift { metres: 2.0 })
        .then(Heal::default());
    let rat = reacting(&mut stage, [reaction.clone()], 0.0, 0.0);
    stage.hit(rat, 5.0);
    stage.run(0.1);
    assert_eq!((stage.position(rat).y, stage.health(rat)), (2.0, 96.0));
    assert_eq!(
        Words { assets: stage.assets(), graph: None }.sentence(&reaction),
        "When hurt, at most every 1 s, lift self by 2 m and heal self by 1"
    );
}

#[test]
fn a_crate_in_a_zone_is_no_enemy_to_clear() {
    let mut stage = with(|set| {
        set.add("Crate", everspawn::combat::Health::default());
        let node = set.add("Zone", Zone::default());
        set.scene.graph[node]
            .add_script(Reactions::new([Reaction::on(Cleared {}).then(EndLevel { won: true })]));
    });
    let rat = plain(&mut stage, 1.0, 0.0);
    stage.run(0.1);
    stage.hit(rat, 100.0);
    stage.run(0.2);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Won));
}

#[test]
fn one_that_removes_itself_as_it_dies_still_leaves_its_remains() {
    let mut stage = empty();
    let rat = reacting(&mut stage, [Reaction::on(Dies {}).then(Remove {})], 0.0, 0.0);
    stage.hit(rat, 100.0);
    stage.run(0.05);
    assert_eq!((stage.is_out(rat), stage.all("Puff").len()), (false, 1));
}

#[test]
fn a_bullet_that_an_enemy_spawns_begins_on_its_side() {
    let mut stage = empty();
    let burst =
        Reaction::on(Begins {}).then_to(InRadius { side: Side::Friends, radius: 3.0 }, damage(7.0));
    let stone =
        crate::altered(&stage.prefab("Stone"), |root| root.add_script(Reactions::new([burst])));
    let rat = reacting(
        &mut stage,
        [Reaction::on(Begins {})
            .then(SpawnPrefab { prefab: stone.into(), ..SpawnPrefab::default() })],
        0.0,
        0.0,
    );
    stage.run(0.1);
    assert_eq!(stage.health(rat), 93.0);
}
