//! From the title through levels and the shop, and back after a restart.

use everspawn::{
    bot::{Bot, Skill},
    engine::Project,
    inventory::SlotId,
    prelude::*,
};
use everspawn_app::WindowInput;
use fyrox::{
    gui::message::{KeyCode::*, MouseButton::Left},
    plugin::Plugin,
    scene::sound::{Sound, Status},
};
use tests::Session;

fn end(session: &mut Session, outcome: everspawn::actor::Outcome, score: u32) {
    session.stage.run(3.1);
    session.stage.change(|level, _| {
        level.queue(Effect::Score(score));
        level.queue(Effect::Phase(everspawn::actor::Phase::Over(outcome)));
    });
    session.stage.run(2.0);
}

fn quit(mut session: Session) {
    session.stage.headless.plugin_mut().frontend = None;
}

#[test]
fn the_bot_wins_farm_and_the_bag_the_purse_and_the_best_score_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::title(Some(folder.path()));
    session.click_on(&["Play", "Farm"]);
    session.stage.headless.plugin_mut().play.as_mut().unwrap().bot = Some(Bot::new(Skill::Good));
    session.stage.play_out(400.0, |_| {});
    session.stage.run(2.0);
    let (score, owned) = (session.stage.world().tally.score, session.storage().clone());
    assert!(session.shows("Victory") && session.shows("New best") && owned.purse > 0);
    session.click_on(&["Next: Skies"]);
    assert_eq!(session.stage.state().name, "skies");
    assert!(
        session.storage().purse == owned.purse && session.storage().carried().eq(owned.carried())
    );
    quit(session);

    let mut session = Session::title(Some(folder.path()));
    session.click_on(&["Play"]);
    assert!(session.shows(&format!("Best {score}")) && session.shows("1 / 9"));
    session.keys(&[Enter]);
    assert_eq!(session.stage.state().name, "skies", "the next level has the focus");
}

#[test]
fn a_worse_run_leaves_the_best_score_and_the_win() {
    use everspawn::actor::Outcome::*;
    let mut session = Session::title(None);
    session.click_on(&["Play", "Farm"]);
    end(&mut session, Won, 70);
    session.click_on(&["Retry"]);
    end(&mut session, Lost, 30);
    let best = session.app().profile().records["farm"];
    assert!(best.score == 70 && best.won && !session.shows("New best"));
}

#[test]
fn each_level_shows_its_goal_and_controls_has_music_and_the_last_win_brings_the_ending() {
    let mut session = Session::title(None);
    session.click_on(&["Play", "Farm"]);
    let mut tunes = std::collections::BTreeSet::new();
    for level in 1..=Project::find().levels().len() {
        session.stage.run(1.0);
        let manager = session.stage.state().manager.clone();
        assert!(manager.briefing.len() > 20 && session.shows(&manager.briefing));
        assert!(session.shows("W, ") && !session.shows("{"));
        let nodes =
            session.stage.headless.engine.scenes.iter().flat_map(|it| it.graph.linear_iter());
        let voices: Vec<_> = nodes.filter_map(|node| node.cast::<Sound>()).collect();
        let music = voices.iter().find(|voice| voice.is_looping()).unwrap();
        assert!(voices.len() == 17 && music.status() == Status::Playing && music.gain() > 0.0);
        assert_eq!(music.buffer(), *manager.music);
        tunes.extend(session.stage.assets().resource_path(music.buffer().unwrap()));
        if level < 10 {
            end(&mut session, everspawn::actor::Outcome::Won, 1);
            assert_eq!(session.shows("Next: "), level < 9);
            if level == 9 {
                assert!(session.shows("You have won every level"));
                session.keys(&[Enter, Escape]);
                session.stage.run(0.5);
            }
            session.click_on(&["Next: "]);
        }
    }
    assert_eq!(tunes.len(), 9);
}

#[test]
fn the_shop_sells_and_buys_by_drag_and_drop_and_the_level_gets_the_wares() {
    let folder = tempfile::tempdir().unwrap();
    let profile = r#"<Profile Version="2"><Purse Count="3"/><Item In="bag" SlotNumber="0" Name="Truffle" Count="2"/></Profile>"#;
    std::fs::write(folder.path().join("profile.xml"), profile).unwrap();
    let mut session = Session::title(Some(folder.path()));
    session.click_on(&["Shop"]);
    let ([truffles, empty], potion) =
        ([0, 9].map(|slot| SlotId { container: 0, slot }), SlotId { container: 1, slot: 1 });
    for (from, to, remark) in [
        (potion, empty, "Not enough coins"),
        (truffles, potion, "Sold 2 × Truffle for 10"),
        (potion, empty, "for 10"),
    ] {
        session.point_at(from);
        session.press(Left);
        session.point_at(to);
        session.release(Left);
        session.stage.tick();
        assert!(session.shows(remark), "{remark}");
    }
    session.keys(&[Escape]);
    session.click_on(&["Play", "Skies"]);
    assert_eq!(
        (session.storage().purse, &*session.storage().stack(empty).unwrap().item.id),
        (3, "HP")
    );
}

#[test]
fn losing_focus_pauses_and_closing_the_window_saves_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::title(Some(folder.path()));
    session.click_on(&["Play", "Farm"]);
    session.stage.run(3.5);
    session.stage.change(|level, _| level.queue(Effect::Score(40)));
    session.stage.tick();
    session.handle(WindowInput::FocusLost);
    let tick = session.stage.world().tick;
    session.stage.run(0.5);
    assert!(session.stage.world().tick == tick && session.shows("Resume"));
    session
        .stage
        .headless
        .call(|game, ctx| {
            let fyrox::plugin::PluginContext { elapsed_time, dt, .. } = *ctx;
            game.on_deinit(fyrox::plugin::PluginContext {
                scenes: ctx.scenes,
                user_interfaces: ctx.user_interfaces,
                graphics_context: ctx.graphics_context,
                lag: ctx.lag,
                task_pool: ctx.task_pool,
                elapsed_time,
                dt,
                ..*ctx
            })
        })
        .unwrap();
    assert_eq!(Session::title(Some(folder.path())).app().profile().records["farm"].score, 40);
}
