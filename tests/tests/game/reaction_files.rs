//! Reactions and statuses as files: what `check` says of them, inheritance, and the sample game's own.

use crate::run;
use everspawn::{
    Game, Stage,
    enemy::{Phases, SwitchPhase},
    engine::Project,
    player::{Command, Growth},
    prelude::*,
    reaction::{
        Reaction, Reactions, Times, actions::*, conditions::*, cues::Message, targets::Other,
        triggers::*,
    },
    stats::Stat,
    world::Entered,
};
use tests::{copy_of_the_project, edit_scene, replace_in};

#[test]
fn check_names_what_a_reaction_lacks_or_misspells() {
    let project = copy_of_the_project();
    let every = || Reaction::on(Every::default());
    let luck = Times::Stat { stat: Stat::Named { name: "luck".into() } };
    let cases = [
        (every().then(SendSignal { name: "opne".into() }), "nobody hears the signal \"opne\""),
        (
            Reaction::on(Signal { name: "open".into() }).then(Remove {}),
            "nobody sends the signal \"open\"",
        ),
        (
            every().then(RemoveStatus { name: "Posion".into() }),
            "status or tag \"Posion\" in Blob does not exist",
        ),
        (
            every().then(Damage { times: luck, ..Damage::default() }),
            "stat \"luck\" in Blob does not exist",
        ),
        (
            every().then(SwitchPhase { phase: "Angry".into() }),
            "phase \"Angry\", which its Enemy does not have",
        ),
        (
            every().only(CounterIs { name: "keys".into(), ..CounterIs::default() }),
            "nothing changes the counter",
        ),
        (
            Reaction::on(Pressed { control: "dash".into() }),
            "control \"dash\" in Blob does not exist",
        ),
        (every().then_to(Other {}, Remove {}), "no such target as the other"),
        (every().only(Critical {}), "cannot tell if the hit is critical"),
        (Reaction::on(Entered {}), "never fires here"),
        (every().then(AddStatus::default()), "its status is empty"),
        (every().then(SpawnPrefab::default()), "its prefab is empty"),
        (every().then(SwitchNode::default()), "its node is empty"),
        (every().then(SwitchNode { node: Handle::new(99, 1), on: true }), "is a node that is gone"),
        (Reaction::on(Ends {}).then(Remove {}), "only on an actor with a Bullet"),
        (every().only(Chance { chance: 25.0 }), "but the most is 1"),
    ];
    edit_scene(project.path(), "data/prefabs/cookbook/Blob.rgs", |set| {
        set.script::<Reactions>()
            .reactions
            .extend(cases.iter().map(|(reaction, _)| reaction.clone()));
    });
    let ran =
        run(project.path(), "check data/cookbook/splitter.rgs data/prefabs/cookbook/Blob.rgs");
    for (_, words) in cases {
        assert!(ran.status == 1 && ran.errors.contains(words), "{words}: {}", ran.errors);
    }
}

#[test]
fn a_part_that_the_game_lacks_is_refused_with_its_line() {
    let (known, unknown) =
        (Damage::type_uuid().to_string(), "00000000-1111-4222-8333-444444444444");
    for file in
        ["data/statuses/Poison.status", "data/items/Bomb.item", "data/prefabs/cookbook/Keg.rgs"]
    {
        let project = copy_of_the_project();
        replace_in(&project.path().join(file), &known, unknown);
        let ran = run(project.path(), &format!("check {file}"));
        assert!(
            ran.status == 1 && ran.errors.contains(&format!("or action with the id {unknown}")),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn an_instance_that_swaps_one_action_for_another_still_inherits_the_rest() {
    let project = copy_of_the_project();
    edit_scene(project.path(), "data/prefabs/cookbook/Blob.rgs", |set| {
        let root = set.scene.graph.get_root();
        everspawn::engine::edit_scripts(&mut set.scene.graph[root], |scripts| scripts.reverse());
    });
    edit_scene(project.path(), "data/cookbook/splitter.rgs", |set| {
        let blob = set.place("cookbook/Blob", 0.0, 0.0);
        set.scene.graph[blob].set_name("Odd");
        let script: &mut Reactions = set.scene.graph[blob].try_get_script_mut().unwrap();
        script.reactions[0].actions[0].action = Message::default().into();
    });
    let mut stage = Stage::new(&Project::at(project.path()), Game::default());
    stage.build(Some("splitter"), &Default::default(), |_| {});
    let odd = stage.named("Odd");
    assert_eq!(stage.health(odd), 15.0);
    stage.hit(odd, 15.0);
    stage.run(0.1);
    assert_eq!(stage.all("cookbook/SmallBlob"), []);
}

#[test]
fn every_boss_goes_through_phases() {
    for (boss, count) in [("Boar", 2), ("B", 3), ("Scarecrow", 3)] {
        let mut stage = Stage::empty();
        let (boss, mut seen) = (stage.spawn(boss, 0.0, 0.0), Vec::new());
        while stage.actor(boss).is_alive() {
            seen.push(stage.actor(boss).get::<Phases>().unwrap().current().name.clone());
            stage.hit(boss, stage.actor(boss).health.unwrap().max / 10.0);
            stage.tick();
        }
        seen.dedup();
        assert_eq!(seen.len(), count);
    }
}

#[test]
fn all_eight_weapons_of_horde_evolve() {
    let mut stage = Stage::with(|set| _ = set.place("Hero", 0.0, 0.0));
    stage.change(|level, scene| {
        Growth::gain(&mut level.applying(ActorId::default(), scene), 100_000)
    });
    while stage.command(Command::Choose(0)) {}
    stage.spawn_with("Golem", 2.0, 0.0, |spawn| spawn.health = Some(1e6));
    stage.run(2.0);
    let fired: Vec<_> = stage.state().report().pools.into_iter().map(|pool| pool.prefab).collect();
    for evolved in
        ["Meteor", "Boomerang", "Sunlance", "Inferno", "Plague", "Hail", "Storm", "Pumpkin"]
    {
        assert!(fired.iter().any(|name| name == evolved), "{evolved}: {fired:?}");
    }
    assert!(!fired.iter().any(|name| name == "Bolt" || name == "Dart"));
}

#[test]
fn a_status_that_names_itself_is_saved_checked_and_spreads() {
    use everspawn::reaction::{
        Status, Statuses,
        targets::{InRadius, Side},
    };

    let project = copy_of_the_project();
    let (game, file) = (
        || Stage::new(&Project::at(project.path()), Game::default()),
        "data/statuses/Poison.status",
    );
    let stage = game();
    let poison = everspawn::engine::load_asset::<Status>(stage.assets(), file).unwrap();
    let spread = AddStatus { status: Some(poison.clone()), stacks: 1 };
    let reaction = Reaction::on(Every::default())
        .then_to(InRadius { side: Side::Friends, radius: 5.0 }, spread);
    poison.data_ref().reactions.push(reaction);
    poison.save(&project.path().join(file)).unwrap();
    let ran = run(project.path(), &format!("check {file} data/cookbook/poison.rgs"));
    assert_eq!((ran.status, &*ran.errors), (0, ""));

    let mut stage = game();
    stage.build(Some("poison"), &Default::default(), |_| {});
    stage.run(2.0);
    assert_eq!(
        Statuses::of(stage.world()).stacks(stage.actor(stage.all("cookbook/Dummy")[1]), "Poison"),
        1
    );
}
