//! `everspawn playtest`: runs with no window, one engine to a core.

use crate::{
    Outcome,
    arguments::Playtest,
    json, print,
    report::{self, Run},
};
use everspawn::{
    Stage,
    engine::{Project, work_alone},
    level::{Report, Setup},
    player::Skill,
};
use indicatif::ProgressBar;
use std::{fs::File, path::Path, sync::mpsc, thread};

pub fn run(project: &Project, options: &Playtest) -> Outcome {
    let (level, setup) = options.run.resolve(project)?;
    let setup = Setup { bot: setup.bot.or(Some(Skill::Good)), ..setup };
    // Made first, so that a folder that cannot be written to is found before the runs.
    let draft = options.report.as_ref().map(|path| {
        let draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft));
        draft
            .map(|draft| (path, draft.into_temp_path()))
            .map_err(|error| format!("{}: {error}", path.display()))
    });
    let draft = draft.transpose()?;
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
                let mut stage = Stage::new(project, custom::game());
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
            progress.suspend(|| print(&(trace + &result)));
            progress.inc(1);
            wins += u64::from(run.report.outcome == "won");
            kept.extend(options.report.is_some().then_some(run));
        }
        progress.finish_and_clear();
        if let Some((path, draft)) = draft {
            let written = std::fs::write(&draft, report::page(&kept)?)
                .and_then(|()| Ok(draft.persist(path)?));
            written.map_err(|error| format!("{}: {error}", path.display()))?;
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
    if setup.seed == options.run.seed.unwrap_or(1) {
        stage.state().warnings.iter().for_each(|warning| eprintln!("{warning}"));
    }
    let (mut trace, mut seconds) = (String::new(), Vec::new());
    stage.play_out(options.seconds, |level| {
        if options.report.is_some() && level.world.tick % 60 == 1 {
            seconds.push(report::sample(&level.world));
        }
        if options.run.trace {
            trace.extend(level.trace().map(|line| json(&line) + "\n"));
        }
    });
    Ok((trace, Run { report: stage.state().report(), seconds }))
}

fn sentence(report: &Report) -> String {
    let Report { level, seed, outcome, seconds, score, kills, damage, .. } = report;
    format!(
        "{level}, seed {seed}: {outcome} after {seconds:.1} s, with {score} points, {kills} kills and {damage:.0} damage taken"
    )
}
