//! Files that are saved while the game runs.

use everspawn::{
    combat::{Fence, Health},
    enemy::Enemy,
    engine::Project,
    look::Sway,
    player::Growth,
    player::Mana,
    player::{Player, Upgrade},
    prelude::*,
    spawn::Spawners,
};
use everspawn_app::Launch;
use std::fs;
use tempfile::TempDir;
use tests::{Session, copy_of_the_project, edit_scene, eventually, replace_in};

fn playing(level: &str, folder: &TempDir) -> Session {
    let project = Project::at(folder.path());
    let level = project.level(level.as_ref()).ok();
    let mut session = Session::new(Launch { level, project: Some(project), ..Launch::default() });
    session.stage.run(0.5);
    session
}

fn farm() -> (Session, TempDir) {
    let folder = copy_of_the_project();
    (playing("farm", &folder), folder)
}

/// The files are looked at within a third of a second, and then load on another thread.
fn after_a_moment(session: &mut Session, holds: impl Fn(&Session) -> bool) {
    session.stage.run(0.3);
    eventually("the change arrives", || {
        session.stage.tick();
        holds(session).then_some(())
    });
}

#[test]
fn a_saved_prefab_changes_live_and_pooled_instances() {
    let (mut session, folder) = farm();
    let [live, pooled] = [(); 2].map(|()| session.stage.spawn("Rat", 9.0, 0.0));
    session.stage.change(|level, scene| level.pools.release(pooled, &mut scene.graph));
    edit_scene(folder.path(), "data/prefabs/Rat.rgs", |set| {
        *set.script::<Enemy>().speed = 0.5;
        *set.script::<Health>().max = 40.0;
    });
    after_a_moment(&mut session, |session| session.stage.health(live) == 40.0);
    let stage = &mut session.stage;
    for life in 0..3 {
        let rat = if life == 0 { live } else { stage.spawn("Rat", 9.0, 0.0) };
        stage.run(0.1);
        assert!((stage.actor(rat).velocity.norm() - 0.5).abs() < 0.01 && stage.health(rat) == 40.0);
        stage.change(|level, scene| level.pools.release(rat, &mut scene.graph));
    }
}

#[test]
fn a_saved_prefab_changes_the_rows_of_a_batch() {
    let folder = copy_of_the_project();
    let mut session = playing("horde", &folder);
    let slime = session.stage.spawn("Slime", 18.0, 0.0);
    edit_scene(folder.path(), "data/prefabs/Slime.rgs", |set| {
        *set.script::<Enemy>().speed = 0.25;
        *set.script::<Health>().max = 40.0;
    });
    after_a_moment(&mut session, |session| session.stage.health(slime) == 40.0);
    session.stage.run(0.1);
    let slime = session.stage.actor(slime);
    assert!(slime.node.is_none() && (slime.velocity.norm() - 0.25).abs() < 0.01);
}

#[test]
fn a_saved_item_changes_the_bag_and_a_lower_limit_loses_nothing() {
    let (mut session, folder) = farm();
    let before = session.storage().totals();
    replace_in(
        &folder.path().join("data/items/HP.item"),
        "StackLimit<u32:10>",
        "StackLimit<u32:1>",
    );
    after_a_moment(&mut session, |session| session.storage().carried().count() == 3);
    assert_eq!(session.storage().totals(), before);
}

#[test]
fn a_saved_wave_file_changes_the_rows_to_come_and_a_broken_one_shows_its_error() {
    let (mut session, folder) = farm();
    let waves = folder.path().join("data/waves/farm.xml");
    replace_in(&waves, ">Rat<", ">Pig<");
    replace_in(&waves, "\"10\"", "\"12\"");
    after_a_moment(&mut session, |session| Spawners::of(session.stage.world()).last_wave == 12);
    replace_in(&waves, ">Pig<", ">Dragon<");
    after_a_moment(&mut session, |session| session.shows("farm.xml, line 4: unknown type"));
    session.stage.run(3.0);
    assert_eq!((session.stage.all("Rat").len(), session.stage.all("Pig").len()), (0, 1));
}

#[test]
fn a_broken_prefab_shows_its_error_and_the_last_good_one_plays_on() {
    let (mut session, folder) = farm();
    fs::write(folder.path().join("data/prefabs/Rat.rgs"), "half a fi").unwrap();
    after_a_moment(&mut session, |session| session.shows("Rat.rgs"));
    session.stage.run(3.0);
    assert_eq!(session.stage.actor(session.stage.all("Rat")[0]).team, Team::Foe);
}

#[test]
fn a_saved_player_changes_mana_power_and_lives_and_keeps_what_was_spent() {
    let folder = copy_of_the_project();
    let mut session = playing("skies", &folder);
    let ship = session.stage.named("Ship");
    session.stage.hit(ship, 1.0);
    edit_scene(folder.path(), "data/prefabs/Ship.rgs", |set| {
        let player = set.script::<Player>();
        (*player.mana, *player.power, *player.first_level_up) = (40.0, 7.0, 33);
        *set.script::<Health>().lives = 9;
        *set.script::<Upgrade>().top_rank = 2;
    });
    after_a_moment(&mut session, |session| Mana::of(session.stage.actor(ship)).max == 40.0);
    let (ship, growth) = (session.stage.actor(ship), Growth::of(session.stage.world()));
    assert_eq!((Mana::of(ship).now, ship.power, ship.lives), (40.0, Some(7.0), 8));
    assert_eq!((growth.experience.max, growth.tracks[0].top_rank), (33.0, 2));
}

#[test]
fn a_script_added_to_a_prefab_reaches_the_placed_ones_which_keep_their_fields() {
    let (mut session, folder) = farm();
    edit_scene(folder.path(), "data/prefabs/Fence.rgs", |set| {
        *set.script::<Fence>().radius = 0.9;
        let root = set.scene.graph.get_root();
        set.scene.graph[root].add_script(Sway::default());
    });
    let fence = |session: &Session| {
        let graph = session.stage.graph();
        let node = graph.linear_iter().find(|node| node.has_script::<Fence>()).unwrap();
        let actor = session.stage.actor(session.stage.state().pools.id_of(node.handle()).unwrap());
        (
            node.has_script::<Sway>(),
            actor.radius,
            node.try_get_script::<Fence>().unwrap().protects.is_some(),
        )
    };
    after_a_moment(&mut session, |session| fence(session).0);
    session.stage.run(0.1);
    assert_eq!(fence(&session), (true, 0.9, true));
}

#[test]
fn a_saved_status_or_reaction_changes_those_who_have_it() {
    use everspawn::reaction::{Reactions, triggers::Every};

    let folder = copy_of_the_project();
    let mut session = playing("elite", &folder);
    let walker = session.stage.all("cookbook/Walker")[0];
    replace_in(
        &folder.path().join("data/statuses/Haste.status"),
        "Amount<f32:0.5>",
        "Amount<f32:-1>",
    );
    after_a_moment(&mut session, |session| !session.stage.actor(walker).moving);

    let mut session = playing("summoner", &folder);
    edit_scene(folder.path(), "data/prefabs/cookbook/Summoner.rgs", |set| {
        set.script::<Reactions>().reactions[0].when = Every { seconds: 0.1 }.into();
    });
    let summoned = |session: &Session| session.stage.all("cookbook/Minion").len();
    after_a_moment(&mut session, |session| summoned(session) > 0);
    let before = summoned(&session);
    session.stage.run(1.0);
    assert_eq!(summoned(&session) - before, 30);
}
