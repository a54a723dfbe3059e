//! Runs the swarm workload of `docs/performance.md` and prints one line of JSON.

mod bare;
mod stock;
#[path = "../timing/mod.rs"]
mod timing;
#[path = "../workload/mod.rs"]
mod workload;

use std::process::ExitCode;
use workload::{Arena, ENEMY_RADIUS, Make, Swarm, TIMED, WARM_UP};

fn resident_bytes() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
}

/// The times of the ticks after the warm-up, and the bytes by which the process grew over all.
fn measure(mut tick: impl FnMut()) -> ([f64; 3], usize) {
    let before = resident_bytes();
    let times = (0..WARM_UP + TIMED).map(|_| timing::time(&mut tick)).collect::<Vec<_>>();
    (timing::spread(times[WARM_UP..].to_vec()), resident_bytes().saturating_sub(before))
}

fn run(actors: u32, kind: &str) -> Option<()> {
    let (([median, p99, _], bytes), Arena { hits, kills, .. }) = match kind {
        "batched" | "custom" | "statuses" | "nodes" => {
            let make = match kind {
                "nodes" => Make::Nodes,
                "custom" => Make::Custom,
                "statuses" => Make::Statuses,
                _ => Make::Batched,
            };
            let mut swarm = Swarm::new(actors, make, &[ENEMY_RADIUS], |_| {});
            (measure(|| swarm.tick()), swarm.arena)
        }
        "stock" => {
            let mut swarm = stock::Swarm::new(actors);
            (measure(|| swarm.tick()), swarm.arena())
        }
        "bare" => (measure(bare::swarm(actors)), Arena::new(actors)),
        _ => return None,
    };
    let bytes = bytes / actors as usize;
    println!(
        r#"{{"engine":"everspawn-{kind}","actors":{actors},"tick_ms_median":{median:.3},"tick_ms_p99":{p99:.3},"hits":{hits},"kills":{kills},"bytes_per_actor":{bytes}}}"#
    );
    Some(())
}

fn main() -> ExitCode {
    timing::with_arguments(run, (100_000, "batched"), "batched|custom|statuses|nodes|stock|bare")
}
