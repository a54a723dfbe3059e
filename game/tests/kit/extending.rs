//! What another crate can add. `examples/` has more, each as a user would write it.

use crate::project;
use everspawn::{
    Game, Stage,
    check::{Check, faults},
    extensions::SidePlugin,
    level::{GamePlayManager, Goal, Objective, Pooling, Setup},
    player::Mana,
    pool::Pool,
    prelude::*,
    save::{Contents, Profile, Reading, SaveRow},
};
use fyrox::{
    plugin::{Plugin, PluginContext},
    script::{ScriptMessageContext, ScriptMessagePayload},
};

fn batched() -> Stage {
    project::of(
        Game::default(),
        None,
        &Setup { pooling: Pooling::Batched, ..Setup::default() },
        |_| {},
    )
}

fn rat_with(stage: &mut Stage, script: impl ScriptTrait) -> ActorId {
    let prefab = stage.prefab_with("Rat", script);
    stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = prefab)
}

#[derive(Debug, PartialEq)]
struct Rang(u32);

rule! {
    /// Announces its age every so often.
    Bell = "3f8a6d21-b795-4c40-a1e3-58c2d7f9b064" {
        /// Ticks from one ring to the next.
        interval: u32 = 3,
    }
    state {
        age: u32,
    }
}

impl Rule for Bell {
    fn step(&mut self, step: &mut Step) {
        self.age += 1;
        if self.age.is_multiple_of(*self.interval) {
            step.announce(Rang(self.age));
        }
    }
}

#[test]
fn each_row_has_its_own_state_for_one_life_and_announces_its_own_events() {
    let mut stage = batched();
    let prefab = stage.prefab_with("Rat", Bell::default());
    let spawn =
        |stage: &mut Stage| stage.spawn_with("Rat", 0.0, 0.0, |it| it.prefab = prefab.clone());
    let (old, released) = (spawn(&mut stage), spawn(&mut stage));
    stage.run(3.0 * DT);
    crate::release(&mut stage, released);
    spawn(&mut stage);
    stage.run(4.0 * DT);
    assert!(stage.actor(old).node.is_none());
    assert!(stage.world().events_of::<Rang>().eq(&[Rang(6), Rang(3)]));
}

rule! {
    /// Changes a setting, which it should not.
    Greedy = "a62c94e7-0d38-4b5f-97a1-e4b83f6d2c15" {
        /// Goes up.
        count: u32 = 0,
    }
}

impl Rule for Greedy {
    fn step(&mut self, _: &mut Step) {
        *self.count += 1;
    }
}

#[test]
#[should_panic = "the script Greedy changes its setting `count`"]
fn a_row_that_writes_to_a_shared_setting_is_an_error() {
    let mut stage = batched();
    rat_with(&mut stage, Greedy::default());
    stage.run(0.1);
}

rule! {
    /// Hides its node.
    Shy = "d19b57f3-8e26-4a7c-b350-6f4a1c8e92d7" {}
}

impl Rule for Shy {
    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, _: &Actor, _: &World) {
        graph[node].set_visibility(false);
    }
}

#[test]
fn a_rule_that_shows_is_not_batched_and_the_level_says_so() {
    let mut stage = project::empty();
    let mut pool = Pool::default();
    (*pool.prefab, *pool.batched) = (Some(stage.prefab_with("Rat", Shy::default())), true);
    stage.build(None, &Setup::default(), |set| _ = set.add("Pool", pool));
    assert!(stage.state().warnings[0].contains("its Shy script needs a node"));
}

#[test]
fn others_read_a_public_component_until_its_actor_is_gone() {
    let mut stage = batched();
    let rat = stage.spawn_with("Rat", 0.0, 0.0, |spawn| {
        spawn.components.set(Mana(everspawn::actor::Gauge::full(7.0)))
    });
    stage.tick();
    assert_eq!(stage.world().get::<Mana>(rat).map(|mana| mana.0.now), Some(7.0));
    stage.hit(rat, 99.0);
    stage.tick();
    assert_eq!((stage.world().get::<Mana>(rat), stage.world().all::<Mana>().count()), (None, 0));
}

#[test]
fn what_an_effect_asks_for_waits_a_tick() {
    let mut stage = project::empty();
    let effect = |apply: &mut Apply| apply.queue(Effect::Score(5));
    stage.change(|level, _| level.queue(Effect::Custom(Box::new(effect))));
    let scores = [(); 2].map(|()| {
        stage.tick();
        stage.world().tally.score
    });
    assert_eq!(scores, [0, 5]);
}

script! {
    /// A plain script that punishes each spawn of a Rat, and replaces each dead one with a Pig.
    Warden = "5b40e8c6-f172-4d93-8a5e-c7d29b3a61f8" {
        /// The replacement.
        pig: Option<ModelResource> = None,
    }
}

impl ScriptTrait for Warden {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Event>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        match (message.downcast_ref(), &*self.pig) {
            (Some(&Event::Spawned { actor, pool, .. }), _)
                if ctx.level()?.pools.name(pool) == "Rat" =>
            {
                ctx.damage(actor, 99.0)
            }
            (Some(&Event::Died { position, .. }), Some(pig)) => {
                ctx.spawn(Spawn::new(pig, position))?;
                ctx.score(1000)
            }
            _ => Ok(()),
        }
    }
}

#[test]
fn a_plain_script_hears_events_and_asks_for_damage_spawns_and_score() {
    let mut stage = project::with(|set| {
        let pig = Some(set.prefab("Pig")).into();
        set.add("Warden", Warden { pig });
    });
    stage.spawn("Rat", 0.0, 0.0);
    stage.run(0.1);
    assert_eq!((stage.all("Pig").len(), stage.world().tally.score), (1, 1010));
}

#[test]
fn an_objective_holds_back_a_goal_that_is_met() {
    let mut stage = project::with(|set| {
        let mut manager = GamePlayManager::default();
        (*manager.goal, *manager.ready) = (Goal::Clear, 0.0);
        set.add("Manager", manager);
    });
    let manager = stage.named("Manager");
    let outcomes = [false, true].map(|is_met| {
        stage.change(|level, _| {
            level.pools.get_mut(manager).unwrap().set(Objective { is_met, ..Objective::default() })
        });
        stage.run(0.1);
        stage.state().report().outcome
    });
    assert_eq!(outcomes, ["timeout", "won"]);
}

#[test]
fn a_check_of_ones_own_names_the_node() {
    let check =
        Check::script(|bell: &Bell, faults| faults.error_if(*bell.interval == 3, "too often"));
    let mut stage = project::of(Game::default().with(check), None, &Setup::default(), |set| {
        _ = set.add("Tower", Bell::default())
    });
    let found = stage.headless.call(|game, ctx| {
        let scene = &ctx.scenes[game.play.as_ref().unwrap().scene];
        faults(scene, "Tower.rgs".as_ref(), ctx.resource_manager, &game.extensions)
    });
    assert!(found.iter().map(|fault| &*fault.problem.message).eq(["node \"Tower\": too often"]));
}

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Diary {
    calls: String,
}

impl Plugin for Diary {
    fn init(&mut self, _: Option<&str>, _: PluginContext) -> GameResult {
        self.calls += "init ";
        Ok(())
    }

    fn update(&mut self, _: &mut PluginContext) -> GameResult {
        self.calls += "update ";
        Ok(())
    }

    fn post_update(&mut self, _: &mut PluginContext) -> GameResult {
        self.calls += "post_update";
        Ok(())
    }
}

#[test]
fn a_plugin_beside_ours_runs_with_no_window() {
    let mut stage = project::of(
        Game::default().with(SidePlugin::new(Diary::default)),
        None,
        &Setup::default(),
        |_| {},
    );
    stage.tick();
    let diary: &Diary = stage.headless.engine.plugins()[1].cast().unwrap();
    assert_eq!(diary.calls, "init update post_update");
}

#[derive(Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Pet {
    name: String,
    tricks: Vec<u32>,
}

fn read(text: &str) -> Profile {
    let Contents::Profile(profile) = Reading::of(text.as_bytes()).unwrap().contents else {
        panic!("not ours")
    };
    profile
}

fn with_pet(profile: Profile) -> Stage {
    project::of(
        Game::default().with(SaveRow::of::<Pet>("Pet")),
        None,
        &Setup { profile, ..Setup::default() },
        |_| {},
    )
}

#[test]
fn a_row_of_ones_own_comes_back_also_after_a_game_that_does_not_know_it() {
    let pet = || Pet { name: " <물약> & \"Co\"\r\n ".into(), tricks: vec![1, 2] };
    let mut stage = with_pet(Profile::default());
    stage.change(|level, _| *level.world.resource_mut() = pet());
    let profile = read(&stage.state().profile().to_xml().unwrap());
    let other_game =
        project::of(Game::default(), Some("farm"), &Setup { profile, ..Setup::default() }, |_| {});
    let stage = with_pet(read(&other_game.state().profile().to_xml().unwrap()));
    assert_eq!(stage.world().resource(), Some(&pet()));
}

#[test]
fn a_row_that_is_unknown_or_unreadable_is_kept_whole() {
    let rows = [
        r#"<Pet><tricks>many</tricks></Pet>"#,
        r#"<Quests done='1'><Item Name="Key" Count="1"></Item>a &amp; b</Quests>"#,
    ];
    let stage = with_pet(read(&format!(r#"<Profile Version="2">{}</Profile>"#, rows.concat())));
    assert!(stage.state().warnings[0].contains("row Pet cannot be read"));
    let saved = stage.state().profile().to_xml().unwrap();
    assert!(
        rows.iter().all(|row| saved.contains(row)) && stage.world().storage.totals().is_empty()
    );
}

rule! {
    /// Hurts whoever hurts it.
    Thorns = "7e3d1b95-c6a2-4f80-9d47-b28e5a0c4f63" {}
    state {
        owed: Vec<(ActorId, f32)>,
    }
}

impl Rule for Thorns {
    fn on_hit(&mut self, hit: &mut Hit, _: &mut Actor, _: &World) {
        self.owed.push((hit.from, hit.amount));
    }

    fn step(&mut self, step: &mut Step) {
        for (target, amount) in self.owed.drain(..) {
            step.queue(Effect::Damage { target, amount, push: Vec3::zeros() });
        }
    }
}

#[test]
fn a_hit_names_who_fired_the_bullet() {
    for pooling in [Pooling::Nodes, Pooling::Batched] {
        let mut stage =
            project::of(Game::default(), None, &Setup { pooling, ..Setup::default() }, |set| {
                _ = set.place("Hero", 0.0, 0.0)
            });
        let prefab = stage.prefab_with("Golem", Thorns::default());
        stage.spawn_with("Golem", 4.0, 0.0, |spawn| spawn.prefab = prefab);
        stage.run(0.35);
        assert_eq!(stage.health(stage.named("Hero")), 94.0);
    }
}

#[test]
#[should_panic = "two rows of the save are named Pet"]
fn two_rows_with_one_name_are_an_error() {
    let game = Game::default().with(SaveRow::of::<Pet>("Pet")).with(SaveRow::of::<u32>("Pet"));
    project::of(game, None, &Setup::default(), |_| {}).tick();
}

#[test]
fn a_stray_slash_in_an_unknown_row_does_not_spoil_the_next_save() {
    let profile = read(r#"<Profile Version="2"><Quests><Key//></Quests></Profile>"#);
    assert_eq!(read(&profile.to_xml().unwrap()), profile);
}

#[test]
fn an_unknown_row_that_would_not_read_again_is_refused_at_its_line() {
    for row in [
        "<Quests><Key Count=1/></Quests>",
        "<Quests>&#10;<<<<<<<a/></Quests>",
        "<Pet's Owner's='Al'/>",
    ] {
        let save = format!("<Profile Version=\"2\">\n{row}\n</Profile>");
        assert_eq!(
            Reading::of(save.as_bytes()).err().and_then(|problem| problem.line),
            Some(2),
            "{row}"
        );
    }
}

#[test]
fn an_effect_can_spawn_hurt_move_and_end_the_level_at_once() {
    use everspawn::actor::{Outcome, Phase};

    let mut stage = project::empty();
    let rat = stage.prefab("Rat");
    let effect = move |apply: &mut Apply| {
        let rat =
            apply.spawn(Spawn { speed: Some(0.0), ..Spawn::new(&rat, Vec3::zeros()) }).unwrap();
        let lost = apply.damage(rat, Hit::of(0.5)).unwrap();
        apply.place(rat, Vec3::y() * lost);
        apply.enter(Phase::Over(Outcome::Won));
    };
    stage.change(|level, _| level.queue(Effect::Custom(Box::new(effect))));
    stage.tick();
    let rat = stage.all("Rat")[0];
    assert_eq!((stage.health(rat), stage.position(rat).y), (1.5, 0.5));
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Won));
}
