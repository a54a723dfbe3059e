//! `everspawn playtest`: runs with no window, one engine to a core.

use crate::{Outcome, arguments::Playtest, json, print};
use everspawn::{
    Game, Stage,
    engine::Project,
    level::{Report, Setup},
    player::Skill,
};
use std::{path::Path, sync::mpsc, thread};

pub fn run(project: &Project, options: &Playtest) -> Outcome {
    let (level, setup) = options.run.resolve(project)?;
    let setup = Setup { bot: setup.bot.or(Some(Skill::Good)), ..setup };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(options.runs as usize);
    thread::scope(|scope| {
        // Worker k plays runs k, k + workers and so on, so taking from each in turn keeps the order.
        let start_worker = |first: usize| {
            let (sender, results) = mpsc::sync_channel(16);
            let (level, setup) = (&level, &setup);
            scope.spawn(move || {
                let mut stage = Stage::new(project, Game::default());
                (first as u64..options.runs).step_by(workers).try_for_each(|run| {
                    let setup = Setup { seed: setup.seed.wrapping_add(run), ..setup.clone() };
                    sender.send(play(&mut stage, level, &setup, options)).ok()
                })
            });
            results
        };
        let results: Vec<_> = (0..workers).map(start_worker).collect();
        let mut wins = 0;
        for (_, results) in (0..options.runs).zip(results.iter().cycle()) {
            let (trace, report) = results.recv().map_err(|_| "a run stopped with an error")??;
            print(&(trace + &if options.json { json(&report) } else { sentence(&report) }));
            wins += u64::from(report.outcome == "won");
        }
        if !options.json && options.runs > 1 {
            print(&format!("The bot won {wins} of {} runs.", options.runs));
        }
        Ok(())
    })
}

fn play(
    stage: &mut Stage,
    level: &Path,
    setup: &Setup,
    options: &Playtest,
) -> Result<(String, Report), String> {
    stage.load(level, setup)?;
    let mut trace = String::new();
    stage.play_out(options.seconds, |level| {
        if options.run.trace {
            trace.extend(level.trace().map(|line| json(&line) + "\n"));
        }
    });
    Ok((trace, stage.state().report()))
}

fn sentence(report: &Report) -> String {
    let Report { level, seed, outcome, seconds, score, kills, damage, .. } = report;
    format!(
        "{level}, seed {seed}: {outcome} after {seconds:.1} s, with {score} points, {kills} kills and {damage:.0} damage taken"
    )
}
