//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::Instant;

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
