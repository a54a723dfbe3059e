//! What a programmer's own scripts can count on with no window.

use crate::project;
use everspawn::{actor::Gauge, prelude::*};
use fyrox::plugin::error::GameError;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0f6b1c52-8d43-4e7a-9b15-c2a7e64d3f81")]
struct Grumpy;

impl ScriptTrait for Grumpy {
    fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
        Err(GameError::str("no cheese"))
    }
}

#[test]
#[should_panic = "the script Grumpy on the node \"Larder\" failed in on_update: no cheese"]
fn an_error_from_a_script_panics_with_its_names() {
    project::with(|set| _ = set.add("Larder", Grumpy)).run(0.1);
}

#[test]
#[should_panic = "the script Grumpy on the node \"Rat\" failed"]
fn the_kits_scripts_beside_it_are_not_blamed() {
    let mut stage = project::empty();
    let prefab = stage.prefab_with("Rat", Grumpy);
    stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = prefab);
    stage.tick();
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3e94a07-52c1-4f68-8d2e-7a1f0c95b6d4")]
struct Thinker {
    answer: u32,
}

impl ScriptTrait for Thinker {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let note = |answer, me: &mut Self, _: &mut ScriptContext| {
            me.answer = answer;
            Ok(())
        };
        let (scene, node, index) = (ctx.scene_handle, ctx.handle, ctx.script_index);
        ctx.task_pool.spawn_script_task(scene, node, index, async { 6 * 7 }, note);
        Ok(())
    }
}

#[test]
fn a_scripts_task_calls_back() {
    let mut stage = project::with(|set| _ = set.add("Thinker", Thinker::default()));
    crate::within(60.0, &mut stage, |stage| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        let mut thinkers = stage.graph().linear_iter().flat_map(|it| it.try_get_script());
        thinkers.any(|thinker: &Thinker| thinker.answer == 42)
    });
}

/// Gives health with no `Health` script. No `Game` registers it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c25d8e1-a9f6-4b30-b47c-51e3a0d92f68")]
struct Hardy;

impl Rule for Hardy {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.health = Some(Gauge { now: 7.0, max: 7.0 });
    }
}

everspawn::rule_scripts!(Hardy);

#[test]
fn an_unregistered_rule_is_equipped_whether_placed_spawned_or_added_in_play() {
    let mut stage = project::with(|set| _ = set.add("Stump", Hardy));
    let prefab = stage.prefab_with("Gem", Hardy);
    let spawned = stage.spawn_with("Gem", 0.0, 0.0, |spawn| spawn.prefab = prefab);
    let late = stage.spawn("Gem", 0.0, 0.0);
    stage.tick();
    let node = stage.actor(late).node;
    stage.change(|_, scene| scene.graph[node].add_script(Hardy));
    stage.run(0.05);
    assert_eq!([stage.named("Stump"), spawned, late].map(|id| stage.health(id)), [7.0; 3]);
}

#[test]
fn health_that_a_rule_gave_runs_out() {
    let mut stage = project::with(|set| _ = set.add("Stump", Hardy));
    let stump = stage.named("Stump");
    stage.change(|level, _| level.pools.get_mut(stump).unwrap().health = Some(Gauge::full(7.0)));
    stage.hit(stump, 7.0);
    stage.tick();
    assert!(!stage.actor(stump).is_alive());
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e1a7f3c9-046d-4d52-a8b3-9c62b5f17e40")]
struct Armour;

impl Rule for Armour {
    const IS_PART: bool = true;

    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.defence += 25.0;
    }
}

everspawn::rule_scripts!(Armour);

#[test]
fn parts_below_a_placed_actor_equip_it_once_each() {
    let mut stage = project::with(|set| {
        let [rat, plate, helmet] =
            [set.place("Rat", 0.0, 0.0), set.add("Plate", Armour), set.add("Helmet", Armour)];
        set.scene.graph.link_nodes(plate, rat);
        set.scene.graph.link_nodes(helmet, plate);
    });
    stage.run(0.1);
    assert_eq!(stage.actor(stage.named("Rat")).defence, 50.0);
}

/// `scripts/test` sets the variable. A plain `cargo test --release` has no checks.
#[test]
fn the_test_command_has_overflow_checks_on() {
    let wraps = std::panic::catch_unwind(|| std::hint::black_box(u8::MAX) + 1).is_ok();
    assert!(!wraps || std::env::var_os("EVERSPAWN_CHECKED").is_none());
}
