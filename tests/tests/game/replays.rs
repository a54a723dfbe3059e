//! A run is recorded, and played again to the same result.

use crate::{finish, program, run};
use everspawn::{
    Game, Stage,
    actor::{Outcome, Phase},
    bot::Skill,
    engine::Project,
    input::KeyCode::{ArrowLeft, ArrowRight, Escape, F3, KeyD, KeyI, KeyQ},
    inventory::{Request, SlotId},
    level::Setup,
    player::{Command, Frame},
    prelude::*,
    replay::{Recorder, Replay},
    ui::MenuButton,
};
use everspawn_app::{App, Launch, Session, Showing};
use std::{fs, path::Path};
use tests::{Grumpy, copy_of_the_project, edit_scene};

fn recorded(level: &str, setup: &Setup) -> Stage {
    let project = Project::find();
    let (mut stage, level) =
        (Stage::new(&project, Game::default()), project.level(level.as_ref()).unwrap());
    stage.load(&level, setup).unwrap();
    stage.change(|own, _| own.recorder = Some(Recorder::new(&project, &level, setup)));
    stage
}

fn replay_of(stage: &Stage) -> Replay {
    stage.state().recorder.as_ref().unwrap().replay()
}

/// Plays a stage's run again from its bytes, and gives their number.
#[track_caller]
fn assert_repeats(stage: &Stage, game: Game) -> usize {
    let bytes = replay_of(stage).to_bytes().unwrap();
    let mut again = Stage::new(&Project::find(), game);
    again.load_replay(Replay::from_bytes(&bytes).unwrap(), true).unwrap();
    again.play_replay(|_| {}).unwrap();
    assert_eq!(again.playback().differs_from(), None);
    assert_eq!(again.state().report(), stage.state().report());
    assert_eq!(again.state().profile(), stage.state().profile());
    bytes.len()
}

const GIVE_UP: MenuButton = MenuButton {
    name: "Give up",
    screen: Some("pause"),
    resumes: true,
    on_click: |play, _| play.unwrap().level.queue(Effect::Phase(Phase::Over(Outcome::Lost))),
};

fn session(level: &str, home: &Path, replay: Option<Showing>) -> Session {
    let level = Project::find().level(level.as_ref()).unwrap();
    let launch = Launch {
        levels: vec![level.clone()],
        level: Some(level),
        save_folder: Some(home.into()),
        replay,
        ..Launch::default()
    };
    Session::new(Game::default().with(GIVE_UP), launch)
}

fn give_up(session: &mut Session) {
    session.keys(&[Escape]);
    session.click_on(&["Give up"]);
    session.stage.run(2.5);
}

#[test]
fn the_command_prints_the_lines_that_the_run_printed() {
    let home = tempfile::tempdir().unwrap();
    for level in ["farm", "horde --seconds 60", "crossroads --seconds 40", "city --seconds 40"] {
        let words = format!("playtest {level} --seed 5 --json --trace");
        let played = run(home.path(), &format!("{words} --record a.replay"));
        assert!(played.lines.len() > 5 && played.lines == run(home.path(), &words).lines);
        let again = run(home.path(), "replay a.replay --json --trace");
        assert_eq!((again.status, &*again.errors, &again.lines), (0, "", &played.lines));
        assert_eq!(
            run(home.path(), "replay a.replay --json").lines,
            [played.lines.last().unwrap().clone()]
        );
    }
    assert!(!home.path().join("save").exists());
}

#[test]
fn each_of_several_runs_has_a_file_with_its_seed() {
    let home = tempfile::tempdir().unwrap();
    let played =
        run(home.path(), "playtest skies --seconds 20 --runs 2 --seed 7 --json --record a.replay");
    let stage = Stage::replay(home.path().join("a-8.replay"));
    assert_eq!(serde_json::to_value(stage.state().report()).unwrap(), played.lines[1]);
    assert!(home.path().join("a-7.replay").exists());
    assert_eq!(run(home.path(), "playtest skies --record no/such.replay").status, 1);
}

#[test]
fn a_file_that_is_cut_short_or_damaged_is_refused() {
    let mut stage = recorded("skies", &Setup { bot: Some(Skill::Good), ..Setup::default() });
    stage.run(10.0);
    let replay = replay_of(&stage);
    let bytes = replay.to_bytes().unwrap();
    for place in 0..bytes.len() {
        assert!(Replay::from_bytes(&bytes[..place]).unwrap_err().contains("cut short"));
        let mut changed = bytes.clone();
        changed[place] ^= 1 << (place % 8);
        // A few bytes of gzip's header mean nothing.
        assert!(Replay::from_bytes(&changed).ok().is_none_or(|read| read == replay), "{place}");
    }

    let home = tempfile::tempdir().unwrap();
    let files: [(&[u8], _); 3] = [
        (&bytes[..bytes.len() - 1], "the replay is cut short or damaged"),
        (b"1,Rat,2", "this is not a replay"),
        (b"everspawn replay 2\n", "the replay has format 2, which only a later version reads"),
    ];
    for (file, cause) in files {
        fs::write(home.path().join("a.replay"), file).unwrap();
        let ran = run(home.path(), "replay a.replay --json");
        assert_eq!(
            (ran.status, ran.lines.len(), ran.errors),
            (1, 0, format!("everspawn: a.replay: {cause}\n"))
        );
    }
}

#[test]
fn it_names_the_file_that_has_changed_and_the_first_tick_that_differs() {
    let project = copy_of_the_project();
    let waves = project.path().join("mine.txt");
    fs::write(&waves, "1,Rat,0\n2,Rat,1").unwrap();
    run(project.path(), "playtest farm --waves mine.txt --seconds 10 --record a.replay");
    let mut replay = Replay::load(&project.path().join("a.replay")).unwrap();
    replay.version = "0.1.0".into();
    replay.save(&project.path().join("a.replay")).unwrap();
    fs::write(&waves, "1,Rat,0\n2,Rat,2").unwrap();

    let ran = run(project.path(), "replay a.replay --json --trace");
    let second = ran.lines.iter().filter(|line| line["event"] == "spawn").nth(1).unwrap();
    let tick = (second["t"].as_f64().unwrap() * 60.0).round() + 1.0;
    let errors: Vec<_> = ran.errors.lines().collect();
    assert_eq!((ran.status, errors.len()), (1, 3), "{errors:?}");
    assert!(
        errors[0].contains("made by version 0.1.0") && errors[1].contains("mine.txt has changed")
    );
    assert!(errors[2].contains(&format!("from tick {tick},")), "{errors:?}");
}

#[test]
fn five_minutes_of_a_restless_hand_take_under_100_kb() {
    let (project, mut random) = (Project::find(), fastrand::Rng::with_seed(1));
    let mut stage = Stage::empty();
    let recorder = Recorder::new(&project, "data/levels/city.rgs".as_ref(), &Setup::default());
    stage.change(|level, _| level.recorder = Some(recorder));
    let (mut frame, mut turn, mut keys) = (Frame::default(), Vec2::zeros(), 0.0);
    for _ in 0..ticks(300.0) {
        // The mouse never rests, and sweeps at about 60° a second.
        turn = turn * 0.9 + Vec2::new(0.03, 0.008).map(|most| most * (random.f32() - 0.5));
        frame.gaze = (frame.gaze + turn).component_mul(&Vec2::new(1.0, 0.99));
        let input = stage.input();
        if random.f32() < 0.05 {
            (keys, input.fire) =
                (random.u8(..8) as f32 * std::f32::consts::FRAC_PI_4, random.bool());
        }
        let (sin, cos) = maths::sin_cos(keys + frame.gaze.x);
        (input.movement, input.look) = (Vec2::new(cos, sin), Some(frame.forwards()));
        stage.tick();
    }
    let size = replay_of(&stage).to_bytes().unwrap().len();
    println!("{size} bytes");
    assert!((20_000..100_000).contains(&size), "{size}");
}

#[test]
fn any_commands_repeat_even_those_that_name_no_slot() {
    for seed in 0..3 {
        let (mut stage, mut random) = (Stage::level("meadow"), fastrand::Rng::with_seed(seed));
        stage.change(|level, _| {
            for item in ["Bomb", "Bone"] {
                let stack = level.world.storage.catalog.stack(&item.into(), 5).unwrap();
                level.world.storage.collect(&stack);
            }
        });
        stage = recorded(
            "meadow",
            &Setup { seed, profile: stage.state().profile(), ..Setup::default() },
        );
        for _ in 0..200 {
            let mut index = || [0, 0, 0, 1, 2, 3, 999, usize::MAX][random.usize(..8)];
            let [from, to] = [(); 2].map(|()| SlotId { container: index(), slot: index() });
            let requests = [
                Request::Move { from, to, count: 2 },
                Request::Transfer { from, to: to.container },
                Request::Gather(from),
                Request::Sort(to.container),
                Request::Use(from),
                Request::Drop { from, count: 1 },
                Request::Wear(from),
                Request::Craft(from),
                Request::Open(to.container),
            ];
            let at = Vec3::repeat([1.0, f32::NAN][random.usize(..2)]);
            let others =
                [Command::Bomb, Command::Build { slot: from, at }, Command::Choose(to.slot)];
            let all: Vec<_> = requests.map(Command::Inventory).into_iter().chain(others).collect();
            stage.input().movement = Vec2::new(random.f32(), random.f32());
            stage.tick();
            if stage.world().ended_at.is_some() {
                break;
            }
            stage.command(all[random.usize(..all.len())]);
        }
        assert!(stage.world().tick > 20);
        assert_repeats(&stage, Game::default());
    }
}

#[test]
fn a_persons_run_repeats_with_its_pauses_and_its_overlay() {
    let home = tempfile::tempdir().unwrap();
    for level in ["horde", "meadow"] {
        let mut session = session(level, home.path(), None);
        session.key_down(KeyD);
        for turn in 0..12 {
            session.point(Vec2::new(100.0 + 61.7 * turn as f32, 200.0));
            session.click(fyrox::gui::message::MouseButton::Left);
            session.stage.run(1.0);
            session.keys([&[KeyI, KeyI][..], &[Escape, Escape], &[F3, KeyQ, F3]][turn % 3]);
        }
        session.stage.run(1.0);
        assert!(session.stage.world().tick > 500);
        assert_repeats(&session.stage, Game::default());
    }
}

#[test]
fn the_results_screen_shows_the_run_again_and_saves_it() {
    let home = tempfile::tempdir().unwrap();
    let mut session = session("skies", home.path(), None);
    session.key_down(everspawn::input::KeyCode::Space);
    session.stage.run(8.0);
    give_up(&mut session);
    let (report, profile) = (session.stage.state().report(), session.app().profile().clone());
    session.click_on(&["Save replay", "Save replay"]);
    let folder = home.path().join("replays");
    let saved = Replay::load(&folder.join("skies-1.replay")).unwrap();
    assert_eq!(saved, Replay::load(&folder.join("last.replay")).unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    session.click_on(&["Watch"]);
    session.key_down(KeyD);
    assert!(session.stage.world().tick < 20);
    session.stage.run(11.0);
    let again = session.stage.state().report();
    assert!(session.shows("Retry") && report.score > 0);
    assert_eq!((again.outcome, again.seconds, again.score), ("lost", report.seconds, report.score));
    assert_eq!(
        (session.stage.playback().differs_from(), session.app().profile()),
        (None, &profile)
    );

    session.click_on(&["Retry"]);
    assert!(session.stage.state().recorder.is_some());
}

#[test]
fn a_replay_is_slowed_paused_and_taken_over_and_saves_nothing() {
    let mut stage = recorded("skies", &Setup { bot: Some(Skill::Good), ..Setup::default() });
    stage.run(20.0);
    let home = tempfile::tempdir().unwrap();
    let showing = Showing { replay: replay_of(&stage), take_over: Some(8.0) };
    let mut session = session("skies", home.path(), Some(showing));
    let mut ticks_after = |keys: &[_]| {
        session.keys(keys);
        let before = session.stage.world().tick;
        session.stage.run(1.0);
        session.stage.world().tick - before
    };
    assert_eq!(
        [&[ArrowLeft][..], &[ArrowRight], &[Escape], &[Escape]].map(&mut ticks_after),
        [30, 60, 0, 60]
    );
    session.stage.run(10.0);
    assert!(session.stage.world().tick == 480 && session.shows("The controls are yours"));
    assert!(!session.shows("Levels"));

    session.keys(&[Escape]);
    session.key_down(KeyD);
    session.stage.run(1.0);
    assert_eq!(session.stage.input().movement, Vec2::x());
    assert_repeats(&session.stage, Game::default());
    give_up(&mut session);
    assert!(App::of(session.stage.headless.plugin()).unwrap().profile().records.is_empty());
    drop(session);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_panic_says_where_its_replay_is_and_that_panics_again() {
    let project = copy_of_the_project();
    edit_scene(project.path(), "data/levels/farm.rgs", |set| {
        _ = set.add("Larder", Grumpy::furious())
    });
    let faulty = |words| {
        finish(&mut program(env!("CARGO_BIN_EXE_everspawn-with-a-fault"), project.path(), words))
    };
    let ran = faulty("playtest farm --record a.replay");
    assert!(ran.errors.contains("a replay of this run is in a.replay"), "{}", ran.errors);
    assert_eq!(Replay::load(&project.path().join("a.replay")).unwrap().ticks(), 61);
    assert!(faulty("replay a.replay --json").errors.contains("no cheese at all"));
}

#[test]
fn a_replay_of_the_first_format_still_opens() {
    let replay =
        Replay::from_bytes(include_bytes!("../../../game/tests/fixtures/farm-1.replay")).unwrap();
    assert_eq!((replay.start.level.to_str(), replay.start.seed), (Some("data/levels/farm.rgs"), 3));
    assert_eq!(replay.ticks(), 1800);
}
