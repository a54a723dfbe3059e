//! What the benchmarks share.

use std::time::Instant;

/// The milliseconds that something takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Prints the median, 99th percentile and worst of some times.
pub fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what}: median {median:.3} ms, 99th percentile {p99:.3} ms, worst {worst:.3} ms");
}
