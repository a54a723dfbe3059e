//! `everspawn playtest`: runs with no window, one engine to a core.

use crate::{
    NewGame, Outcome,
    arguments::Playtest,
    json, print,
    report::{self, Run},
    warn_of_level,
};
use everspawn::{
    Stage,
    bot::Skill,
    engine::{Project, limit_loader_threads, work_alone},
    files,
    level::{Report, Setup},
};
use indicatif::ProgressBar;
use std::{path::Path, sync::mpsc, thread};

pub fn run(project: &Project, game: NewGame, options: &Playtest) -> Outcome {
    let (level, setup) = options.run.resolve(project)?;
    let setup = Setup { bot: setup.bot.or(Some(Skill::Good)), ..setup };
    let in_report = |path: &Path, error| format!("{}: {error}", path.display());
    if let Some(path) = &options.report {
        // A folder that cannot be written to is found before the runs.
        let folder = std::path::absolute(path).map_err(|error| in_report(path, error))?;
        tempfile::tempfile_in(folder.parent().unwrap_or(&folder))
            .map_err(|error| in_report(path, error))?;
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = cores.min(options.runs as usize);
    thread::scope(|scope| {
        // Worker k plays runs k, k + workers and so on, so taking from each in turn keeps the order.
        let start_worker = |first: usize| {
            let (sender, results) = mpsc::sync_channel(16);
            let (level, setup) = (&level, &setup);
            scope.spawn(move || {
                if workers > 1 && 2 * workers > cores {
                    work_alone();
                }
                limit_loader_threads(cores / workers);
                let mut stage = Stage::new(project, game());
                (first as u64..options.runs).step_by(workers).try_for_each(|run| {
                    let setup = Setup { seed: setup.seed.wrapping_add(run), ..setup.clone() };
                    sender.send(play(&mut stage, level, &setup, options)).ok()
                })
            });
            results
        };
        let results: Vec<_> = (0..workers).map(start_worker).collect();
        let (mut wins, mut kept) = (0, Vec::new());
        // It shows only on a terminal.
        let progress = ProgressBar::new(options.runs);
        progress.tick();
        for (_, results) in (0..options.runs).zip(results.iter().cycle()) {
            let (trace, run) = results.recv().map_err(|_| "a run stopped with an error")??;
            let result = if options.json { json(&run.report) } else { sentence(&run.report) };
            if !progress.suspend(|| print(&(trace + &result))) && options.report.is_none() {
                return Ok(());
            }
            progress.inc(1);
            wins += u64::from(run.report.outcome == "won");
            kept.extend(options.report.is_some().then_some(run));
        }
        progress.finish_and_clear();
        if let Some(path) = &options.report {
            files::replace(path, report::page(&kept)?.as_bytes())
                .map_err(|error| in_report(path, error))?;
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
) -> Result<(String, Run), String> {
    stage.load(level, setup)?;
    stage.change(|level, _| level.world.is_unseen = true);
    if setup.seed == options.run.seed.unwrap_or(1) {
        warn_of_level(stage, level);
    }
    let (mut trace, mut seconds) = (String::new(), Vec::new());
    let played = stage.try_play_out(options.seconds, |level| {
        if options.report.is_some() && level.world.tick % 60 == 1 {
            seconds.push(report::sample(&level.world));
        }
        if options.run.trace {
            trace.extend(level.trace().map(|line| json(&line) + "\n"));
        }
    });
    played.map_err(|error| {
        format!("seed {}, after {:.1} s: {error}", setup.seed, stage.world().seconds_since(0))
    })?;
    Ok((trace, Run { report: stage.state().report(), seconds }))
}

fn sentence(report: &Report) -> String {
    let Report { level, seed, outcome, seconds, score, kills, damage, .. } = report;
    format!(
        "{level}, seed {seed}: {outcome} after {seconds:.1} s, with {score} points, {kills} kills and {damage:.0} damage taken"
    )
}
