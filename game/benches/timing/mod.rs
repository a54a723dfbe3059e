//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::{process::ExitCode, time::Instant};

/// The milliseconds that something takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// The median, 99th percentile and worst of some times, picked as the peers pick them.
pub fn spread(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() * percent / 100).min(times.len() - 1)])
}

/// Prints the [`spread`] of some times.
pub fn report(what: &str, times: Vec<f64>) {
    let [median, p99, worst] = spread(times);
    println!("{what}: median {median:.3} ms, 99th percentile {p99:.3} ms, worst {worst:.3} ms");
}

/// The `main` of a benchmark that takes a number of actors and a kind. `run` refuses a wrong kind.
pub fn with_arguments(
    run: fn(u32, &str) -> Option<()>,
    usual: (u32, &str),
    kinds: &str,
) -> ExitCode {
    let done = match &arguments()[..] {
        [] => run(usual.0, usual.1),
        [actors, kind] => actors.parse().ok().filter(|&n| n > 0).and_then(|n| run(n, kind)),
        _ => None,
    };
    if done.is_none() {
        eprintln!(
            "usage: cargo bench -q -p everspawn --bench {} -- ACTORS {kinds}",
            env!("CARGO_CRATE_NAME")
        );
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

/// Whether a case's name has a word of the command line, or that has none.
pub fn is_chosen(name: &str) -> bool {
    let words = arguments();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}

/// Runs each of those.
pub fn chosen<T: Copy>(cases: &[(&str, T)], run: impl Fn(&str, T)) {
    cases.iter().filter(|(name, _)| is_chosen(name)).for_each(|&(name, case)| run(name, case));
}

/// Cargo adds `--bench`.
fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|word| word != "--bench").collect()
}
