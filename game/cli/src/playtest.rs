//! `everspawn playtest`: runs with no window, one engine to a core.

use crate::{
    NewGame, Outcome,
    arguments::Playtest,
    ensure_writable, json, print,
    report::{self, Run},
    warn_of_level,
};
use everspawn::{
    Stage,
    bot::Skill,
    engine::{Project, limit_loader_threads, work_alone},
    files,
    level::{Report, Setup},
    replay::Recorder,
};
use indicatif::ProgressBar;
use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

pub fn run(project: &Project, game: NewGame, options: &Playtest) -> Outcome {
    let (level, setup) = options.run.resolve(project)?;
    let setup = Setup { bot: setup.bot.or(Some(Skill::Good)), ..setup };
    let in_report = |path: &Path, error| format!("{}: {error}", path.display());
    options.report.iter().chain(&options.run.record).try_for_each(|path| ensure_writable(path))?;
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
                    sender.send(play(&mut stage, project, level, &setup, options)).ok()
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
    project: &Project,
    level: &Path,
    setup: &Setup,
    options: &Playtest,
) -> Result<(String, Run), String> {
    stage.load_unseen(level, setup)?;
    let file = replay_file(options, setup.seed);
    let recorder = file.clone().map(|file| {
        let recorder = Recorder::new(project, level, setup);
        recorder.save_on_panic(file);
        recorder
    });
    stage.change(|level, _| level.recorder = recorder);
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
    // One that an error stopped is the most worth having.
    if let (Some(file), Some(recorder)) = (&file, &stage.state().recorder) {
        recorder.replay().save(file).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    played.map_err(|error| {
        format!("seed {}, after {:.1} s: {error}", setup.seed, stage.world().seconds_since(0))
    })?;
    Ok((trace, Run { report: stage.state().report(), seconds }))
}

/// With several runs, `run.replay` is `run-7.replay` for seed 7.
fn replay_file(options: &Playtest, seed: u64) -> Option<PathBuf> {
    let file = options.run.record.as_ref()?;
    if options.runs == 1 {
        return Some(file.clone());
    }
    let mut name = file.file_stem()?.to_owned();
    name.push(format!("-{seed}"));
    Some(file.with_file_name(name).with_added_extension(file.extension().unwrap_or_default()))
}

fn sentence(report: &Report) -> String {
    let Report { level, seed, outcome, seconds, score, kills, damage, .. } = report;
    format!(
        "{level}, seed {seed}: {outcome} after {seconds:.1} s, with {score} points, {kills} kills and {damage:.0} damage taken"
    )
}
