//! Times what the swarm workload leaves out: drawing, spawning, growth and awkward crowds.
//! Words on the command line pick the cases whose names hold them.

mod timing;
mod workload;

use everspawn::{Stage, inventory::Stack, player::Command, prelude::*, sim::View};
use fyrox::{core::algebra::Matrix4, resource::model::ModelResourceExtension};
use timing::{report, time};
use workload::{ENEMY_RADIUS, Make, Swarm, TIMED, WARM_UP, add_pool};

const ACTORS: u32 = 100_000;

fn usual() -> Swarm {
    Swarm::new(ACTORS, Make::Batched, &[ENEMY_RADIUS], |_| {})
}

/// The times of a swarm's ticks after the warm-up. `before` is part of each.
fn ticks_of(mut swarm: Swarm, mut before: impl FnMut(&mut Swarm)) -> Vec<f64> {
    let tick = |_| {
        time(|| {
            before(&mut swarm);
            swarm.tick();
        })
    };
    (0..WARM_UP + TIMED).map(tick).collect::<Vec<_>>().split_off(WARM_UP)
}

/// From the actors to what the renderer is handed, with all of them in view.
fn draw_list() -> Vec<f64> {
    let mut swarm = usual();
    let half = 2.0 * swarm.arena.radius;
    let camera = Some(Matrix4::new_orthographic(-half, half, -half, half, -50.0, 50.0));
    let frame = |_| {
        swarm.tick();
        let view = View { blend: 0.5, camera };
        let mut drawn = 0;
        let time = time(|| {
            drawn = swarm.stage.change(|level, scene| level.draw_view(view, &mut scene.graph))
        });
        assert_eq!(
            drawn,
            swarm.stage.state().pools.states().filter(|it| it.node.is_none()).count()
        );
        time
    };
    (0..WARM_UP + TIMED).map(frame).collect::<Vec<_>>().split_off(WARM_UP)
}

/// A thousand Slimes come and go. The engine's update follows each half, and is not timed.
fn a_thousand<T>(
    mut come: impl FnMut(&mut Stage) -> Vec<T>,
    mut go: impl FnMut(&mut Stage, Vec<T>),
) -> Vec<f64> {
    let mut stage = Stage::empty();
    let round = |_| {
        let mut out = Vec::new();
        let coming = time(|| out = come(&mut stage));
        stage.tick();
        let going = time(|| go(&mut stage, out));
        stage.tick();
        coming + going
    };
    (0..41).map(round).collect()
}

fn spawn_and_release() -> Vec<f64> {
    a_thousand(
        |stage| {
            let slime = stage.prefab("Slime");
            stage.change(|level, scene| {
                let spawn = |x| Spawn::new(&slime, Vec3::x() * x as f32);
                (0..1000).filter_map(|x| level.spawn(spawn(x), ActorId::default(), scene)).collect()
            })
        },
        |stage, out| {
            stage.change(|level, scene| {
                out.into_iter().for_each(|id| _ = level.pools.release(id, &mut scene.graph))
            })
        },
    )
}

fn instantiate_and_remove() -> Vec<f64> {
    a_thousand(
        |stage| {
            let slime = stage.prefab("Slime");
            let place = |x| Vec3::x() * x as f32;
            stage.change(|_, scene| {
                (0..1000)
                    .map(|x| slime.instantiate_at(scene, place(x), Default::default()))
                    .collect()
            })
        },
        |stage, out| {
            stage.change(|_, scene| out.into_iter().for_each(|node| scene.graph.remove_node(node)))
        },
    )
}

/// The crowd grows by a tenth of a percent on every tick.
fn growing() -> Vec<f64> {
    ticks_of(usual(), |swarm| swarm.cast[0].1 += ACTORS / 1000)
}

fn on_one_spot() -> Vec<f64> {
    ticks_of(usual(), |swarm| {
        swarm.stage.change(|level, _| {
            let enemies = level.pools.states_mut().filter(|actor| actor.is_live_enemy());
            enemies.for_each(|enemy| enemy.position = Vec3::x() * 30.0);
        })
    })
}

fn far_apart() -> Vec<f64> {
    let mut swarm = usual();
    swarm.arena.radius = 50_000.0;
    ticks_of(swarm, |_| {})
}

fn with_a_giant() -> Vec<f64> {
    let mut giant = None;
    let mut swarm = Swarm::new(ACTORS, Make::Batched, &[ENEMY_RADIUS], |set| {
        giant = Some(workload::enemy(40.0, Make::Batched, set));
    });
    swarm.cast.extend(giant.map(|giant| (giant, 1)));
    ticks_of(swarm, |_| {})
}

fn fifty_kinds() -> Vec<f64> {
    let radii: Vec<_> = (0..50).map(|kind| 0.15 + 0.01 * kind as f32).collect();
    ticks_of(Swarm::new(ACTORS, Make::Batched, &radii, |_| {}), |_| {})
}

fn with_idle(prewarm: u32, batched: bool) -> Vec<f64> {
    let idle = |set: &mut everspawn::Set| add_pool(set, &set.prefab("Bat"), prewarm, batched);
    ticks_of(Swarm::new(ACTORS, Make::Batched, &[ENEMY_RADIUS], idle), |_| {})
}

/// The bomb, and the ticks in which the dead leave their loot and go back to their pool.
fn bomb() -> Vec<f64> {
    let mut stage = Stage::level("endless");
    let (stack, mut arena): (Stack, _) = (stage.stack("Bomb", 1), workload::Arena::new(ACTORS));
    let kinds = ["Ooze", "Thrall", "Sporeling"].map(|name| stage.prefab(name));
    stage.change(|level, scene| {
        level.world.storage.collect(&stack);
        for kind in kinds.iter().cycle().take(ACTORS as usize) {
            level.spawn(Spawn::new(kind, arena.place()), ActorId::default(), scene).unwrap();
        }
    });
    stage.run(0.1);
    let mut times = vec![time(|| assert!(stage.command(Command::Bomb)))];
    assert!(stage.world().tally.kills >= ACTORS);
    for _ in 0..120 {
        while stage.command(Command::Choose(0)) {}
        times.push(time(|| stage.tick()));
    }
    times
}

fn main() {
    type Case = fn() -> Vec<f64>;
    let cases: [(&str, Case); _] = [
        ("the usual tick", || ticks_of(usual(), |_| {})),
        ("the draw list", draw_list),
        ("1,000 nodes, spawn and release", spawn_and_release),
        ("1,000 nodes, instantiate and remove", instantiate_and_remove),
        ("growing pools", growing),
        ("on one spot", on_one_spot),
        ("spread over 100 km", far_apart),
        ("a giant of 40 m", with_a_giant),
        ("50 kinds", fifty_kinds),
        ("a million idle rows", || with_idle(1_000_000, true)),
        ("100,000 idle nodes", || with_idle(100_000, false)),
        ("a bomb", bomb),
    ];
    timing::chosen(&cases, |name, case| report(name, case()));
}
