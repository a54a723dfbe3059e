//! Values that make a script do nothing, as the Problems panel and `check` find them.

use crate::run;
use everspawn::{
    Set, Stage,
    check::faults,
    combat::{Bullet, Fence, Health, Trigger, Weapon},
    enemy::{Attack, Enemy},
    engine::load_scene,
    inventory::{Inventory, Pickup, Slot},
    level::{GamePlayManager, Goal},
    look::{Animator, Debris, Scroll, Transient},
    player::{Aim, CameraRig, Player, Roam, Upgrade},
    pool::Pool,
    prelude::*,
    spawn::{Layout, SpawnPoint, Spawner},
    world::EndlessGround,
};
use std::path::Path;
use tests::{copy_of_the_project, edit_scene};

/// A scene in `data`, what must be said of it, and the change that calls for that.
type Case = (&'static str, &'static str, fn(&mut Set));

fn all_are_named(cases: &[Case]) {
    let (mut stage, mut missed) = (Stage::empty(), Vec::new());
    for (file, words, change) in cases {
        let path = Path::new("data").join(file).with_extension("rgs");
        let scene = stage.headless.call(|_, ctx| load_scene(&path, ctx)).unwrap();
        let mut set = Set { scene, assets: stage.assets().clone() };
        assert_eq!(
            faults(&set.scene, &path, stage.assets(), &stage.headless.plugin().extensions),
            []
        );
        change(&mut set);
        let found = faults(&set.scene, &path, stage.assets(), &stage.headless.plugin().extensions);
        if !found.iter().any(|fault| fault.problem.message.contains(words)) {
            missed.push((words, found));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn in_a_level() {
    all_are_named(&[
        ("levels/farm", "cap is 0", |set| *set.script::<Pool>().cap = Some(0)),
        ("levels/farm", "protects nothing", |set| *set.script::<Fence>().protects = Handle::NONE),
        ("levels/farm", "stops nothing", |set| *set.script::<Fence>().radius = 0.0),
        ("levels/farm", "just below a Spawner", |set| _ = set.add("Lost", SpawnPoint::default())),
        ("levels/farm", "just below an Inventory", |set| _ = set.add("Lost", Slot::default())),
        ("levels/farm", "holds no item", |set| _ = set.add("Empty", Pickup::default())),
        ("levels/farm", "no files, streams", |set| _ = set.add("Idle", Spawner::default())),
        ("levels/farm", "never opens", |set| {
            set.place("Chest", 0.0, 0.0);
            for chest in set.scene.graph.linear_iter_mut().flat_map(|it| it.try_get_script_mut()) {
                *(chest as &mut Inventory).reach = 0.0;
            }
        }),
        ("levels/farm", "no item's id or category", |set| {
            set.script::<Slot>().accepts.push("poton".into())
        }),
        ("levels/farm", "only in a 3D level", |set| *set.script::<Player>().aim = Aim::Look),
        ("levels/farm", "jump only in a 3D", |set| *set.script::<Player>().jump_height = 1.0),
        ("levels/farm", "both of its sizes", |set| set.script::<GamePlayManager>().field.x = 0.0),
        ("levels/farm", "no pickup to carry", |set| *set.script::<GamePlayManager>().pickup = None),
        ("levels/farm", "no Pickup script", |set| {
            let puff = Some(set.prefab("Puff"));
            *set.script::<GamePlayManager>().pickup = puff;
        }),
        ("levels/city", "nobody lives there", |set| set.script::<Spawner>().habitat.count = 0),
        ("levels/city", "has 0 areas", |set| {
            set.script::<Spawner>().habitat.layout =
                Layout::Areas { count: 0, radius: 3.0, gap: 1.0 }
        }),
        ("levels/city", "met before it starts", |set| {
            *set.script::<GamePlayManager>().goal = Goal::Hunt { kills: 0 }
        }),
        ("levels/horde", "not after its start", |set| {
            let stream = &mut set.script::<Spawner>().streams[0];
            (stream.start, stream.end) = (20.0, 10.0);
        }),
        ("levels/horde", "only once the level is won", |set| {
            let stream = &mut set.script::<Spawner>().streams[0];
            (stream.start, stream.end) = (900.0, 0.0);
        }),
        ("levels/horde", "only if it is placed", |set| {
            let chest = Some(set.prefab("Chest"));
            set.script::<Spawner>().streams[0].kinds.push(chest);
        }),
    ]);
}

#[test]
fn in_a_prefab() {
    all_are_named(&[
        ("prefabs/Rat", "dead from the start", |set| *set.script::<Health>().max = 0.0),
        ("prefabs/Scarecrow", "on the player's side", |set| {
            *set.script::<Enemy>().boss = true;
            *set.script::<Health>().team = Team::Friend
        }),
        ("prefabs/Rat", "only through a Fence", |set| *set.script::<Health>().radius = 0.0),
        ("prefabs/Rat", "has no Weapon", |set| *set.script::<Enemy>().attack = Attack::Shoot),
        ("prefabs/Rat", "does no harm", |set| *set.script::<Enemy>().power = 0.0),
        ("prefabs/Rat", "not a finite number", |set| *set.script::<Enemy>().speed = f32::NAN),
        ("prefabs/Rat", "but the least is", |set| *set.script::<Enemy>().weight = -1.0),
        ("prefabs/Rat", "lasts no time", |set| set.script::<Animator>().walk.seconds = 0.0),
        ("prefabs/Rat", "weight of 0", |set| {
            set.script::<Enemy>().drops.iter_mut().for_each(|row| row.weight = 0.0)
        }),
        ("prefabs/Rat", "needs a Health", |set| _ = set.add("Ghost", Enemy::default())),
        ("prefabs/Rat", "only on a rectangle", |set| _ = set.add("Sky", Scroll::default())),
        ("prefabs/Rat", "only on a camera", |set| _ = set.add("Eye", CameraRig::default())),
        ("prefabs/Rat", "needs a chunk", |set| _ = set.add("Ground", EndlessGround::default())),
        ("prefabs/Rat", "no rigid body", |set| _ = set.add("Bits", Debris::default())),
        ("prefabs/Slime", "jumps about", |set| *set.script::<Enemy>().reappear_ahead = 99.0),
        ("prefabs/Imp", "never notices", |set| set.script::<Enemy>().roaming.sight = 0.0),
        ("prefabs/Stone", "vanishes as it is fired", |set| *set.script::<Bullet>().lifetime = 0.0),
        ("prefabs/Puff", "vanishes at once", |set| *set.script::<Transient>().lifetime = 0.0),
        ("prefabs/Gem", "pull speed is 0", |set| *set.script::<Pickup>().pull_speed = 0.0),
        ("prefabs/Farmer", "no volleys", |set| set.script::<Weapon>().volleys.clear()),
        ("prefabs/Farmer", "more mana", |set| *set.script::<Weapon>().mana_cost = 999.0),
        ("prefabs/Farmer", "never stops", |set| *set.script::<Weapon>().trigger = Trigger::Engaged),
        ("prefabs/Farmer", "above its high end", |set| {
            *set.script::<Player>().roam = Roam::Rail { low: 3.0, high: -3.0 }
        }),
        ("prefabs/Hero", "its range is 0", |set| *set.script::<Weapon>().range = 0.0),
        ("prefabs/Hero", "gives nothing", |set| {
            let mut card = Upgrade::default();
            card.modifiers.push(everspawn::stats::Modifier { amount: 0.0, ..Default::default() });
            set.add("Card", card);
        }),
    ]);
}

#[test]
fn prefabs_that_spawn_each_other_without_end_are_named() {
    let project = copy_of_the_project();
    for (prefab, remains) in [("Rat", "Rat"), ("Pig", "Boar"), ("Boar", "Pig")] {
        edit_scene(project.path(), &format!("data/prefabs/{prefab}.rgs"), |set| {
            let remains = Some(set.prefab(remains));
            set.script::<Health>().remains.push(remains);
        });
    }
    let ran = run(project.path(), "check");
    for ring in ["without end: Rat spawns Rat", "Pig spawns Boar, which spawns Pig"] {
        assert!(ran.status == 1 && ran.errors.contains(ring), "{}", ran.errors);
    }
}
