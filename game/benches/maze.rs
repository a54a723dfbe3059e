//! Runs the maze workload of `docs/performance.md` and prints one line of JSON.

mod timing;
mod workload;

use everspawn::{Set, Stage, actor::Plane, player::Player, prelude::*};
use std::process::ExitCode;
use workload::{ENEMY_RADIUS, Make, TIMED, WARM_UP};

/// Whether the square metre round a point is a wall.
fn is_wall(point: Vec2, half: f32) -> bool {
    let centre = point.map(|it| (it.floor() + 0.5).abs());
    let (out, along) = (centre.max(), centre.min());
    let ring = (out / 10.0) as i32;
    let from_gap = (along + if ring % 2 == 1 { 10.0 } else { 0.0 }) % 20.0 - 10.0;
    out > half || (ring >= 1 && out % 10.0 < 1.0 && from_gap.abs() > 2.0)
}

/// One collider for each straight run of a ring.
fn add_walls(set: &mut Set, half: i32) {
    for out in (10..=half).step_by(10).flat_map(|it| [it as f32 + 0.5, -0.5 - it as f32]) {
        let reach = out.abs().ceil() as i32;
        let squares: Vec<_> = (-reach..reach).map(|it| it as f32 + 0.5).collect();
        let is_solid = |along: &f32| is_wall(Vec2::new(*along, out), half as f32);
        for run in squares.split(|it| !is_solid(it)).filter(|run| !run.is_empty()) {
            let (middle, length) = ((run[0] + run[run.len() - 1]) / 2.0, run.len() as f32);
            set.wall(middle, out, length, 1.0);
            set.wall(out, middle, 1.0, length);
        }
    }
}

fn run(actors: u32, kind: &str) -> Option<()> {
    let plane =
        [("2d", Plane::Screen), ("3d", Plane::Ground)].into_iter().find(|it| it.0 == kind)?.1;
    let half = 10 * ((2.0 * actors as f32).sqrt() / 20.0).ceil().max(2.0) as i32;
    let (mut enemy, mut target) = (None, Handle::NONE);
    let mut stage = Stage::with(|set| {
        if plane == Plane::Ground {
            set.on_the_ground();
        }
        add_walls(set, half);
        target = set.add("Target", Player::default());
        let prefab = enemy.insert(match plane {
            Plane::Screen => workload::enemy(ENEMY_RADIUS, Make::Batched, set),
            Plane::Ground => workload::ghoul(ENEMY_RADIUS, set),
        });
        workload::add_pool(set, prefab, 0, true);
    });
    let (enemy, mut random) = (enemy?, fastrand::Rng::with_seed(1));
    let anywhere =
        std::iter::repeat_with(|| Vec2::from_fn(|_, _| (2.0 * random.f32() - 1.0) * half as f32));
    let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]]
        .map(|it| Vec2::from(it) * ENEMY_RADIUS);
    for at in anywhere
        .filter(|at| corners.iter().all(|it| !is_wall(at + it, half as f32)))
        .take(actors as usize)
    {
        stage.change(|level, scene| {
            level.spawn(Spawn::new(&enemy, plane.lift(at)), ActorId::default(), scene)
        })?;
    }

    let places = |stage: &Stage| -> Vec<_> {
        let enemies = stage.state().pools.states().filter(|it| it.is_enemy());
        enemies.map(|it| plane.flatten(it.position)).collect()
    };
    let mean_out = |places: &[Vec2]| {
        places.iter().map(|it| f64::from(it.abs().max())).sum::<f64>() / f64::from(actors)
    };
    let before = places(&stage);
    let tick = |tick: usize| {
        timing::time(|| {
            let at = plane.lift(Vec2::new(15.5, -10.0 + 3.0 * DT * tick as f32));
            stage.change(|_, scene| scene.graph[target].set_position(at));
            stage.tick();
        })
    };
    let times: Vec<_> = (0..WARM_UP + TIMED).map(tick).collect();
    let ([median, p99, _], after) = (timing::spread(times[WARM_UP..].to_vec()), places(&stage));
    let (gained, in_walls) = (
        mean_out(&before) - mean_out(&after),
        after.iter().filter(|&&it| is_wall(it, half as f32)).count(),
    );
    println!(
        r#"{{"engine":"everspawn-{kind}","actors":{actors},"tick_ms_median":{median:.3},"tick_ms_p99":{p99:.3},"metres_gained":{gained:.2},"in_walls":{in_walls}}}"#
    );
    Some(())
}

fn main() -> ExitCode {
    timing::with_arguments(run, (10_000, "2d"), "2d|3d")
}
