//! Times baking the ground, and the tick of the 3D levels under load, through the whole engine update.

mod timing;

use everspawn::{
    Game, Stage,
    enemy::{Enemy, Mood},
    engine::Project,
    level::{GamePlayManager, Goal, Pooling, Setup},
    prelude::*,
    spawn::Spawner,
    world::{Terrain, Walker},
};
use timing::{report, time};

fn quiet(level: &str, pooling: Pooling) -> Stage {
    let mut stage = Stage::new(&Project::find(), Game::default());
    stage.build(Some(level), &Setup { pooling, ..Setup::default() }, |set| {
        set.script::<Spawner>().habitat.kinds.clear();
        *set.script::<GamePlayManager>().goal = Goal::Endless;
    });
    stage.run(3.1);
    stage
}

fn main() {
    timing::chosen::<fn()>(
        &[
            ("chase", chase),
            ("roam", || {
                for pooling in [Pooling::Nodes, Pooling::Batched] {
                    roam(200, pooling);
                    roam(2000, pooling);
                }
            }),
            ("debris", debris),
            ("doors", doors),
            ("bake", || [10, 100].into_iter().for_each(bake)),
        ],
        |_, case: fn()| case(),
    );
}

/// The player runs round the middle blocks, with monsters after them from all over the city.
fn chase() {
    let (mut stage, mut random) = (quiet("city", Pooling::AsSet), fastrand::Rng::with_seed(1));
    while stage.world().tally.enemies < 200 {
        let at = Vec2::from_fn(|_, _| random.f32() * 90.0 - 45.0);
        if stage.world().terrain.is_walkable(Walker::of(1.0), stage.world().plane.lift(at)) {
            let kind = ["Ghoul", "Hound", "Brute"][random.usize(..3)];
            let monster = stage.spawn_with(kind, at.x, at.y, |spawn| spawn.power = Some(0.0));
            stage.edit(monster, |enemy: &mut Enemy| enemy.roaming.sight = 200.0);
            stage.tick();
        }
    }
    let (player, mut times, mut chasing) = (stage.actor(stage.named("Hunter")).node, Vec::new(), 0);
    for tick in 0..3600 {
        let round =
            Vec3::new(maths::cos(tick as f32 * 0.004), 0.0, maths::sin(tick as f32 * 0.004));
        stage.change(|_, scene| scene.graph[player].set_position(round * 22.0 / round.abs().max()));
        times.push(time(|| stage.tick()));
        chasing +=
            stage.state().pools.states().filter(|actor| Mood::of(actor) == Mood::Chase).count();
    }
    report(&format!("city, 200 monsters ({} chasing on average)", chasing / 3600), times);
}

/// Monsters wander all over the meadow, and those that see the player go for them.
fn roam(count: u32, pooling: Pooling) {
    let (mut stage, mut random) = (quiet("meadow", pooling), fastrand::Rng::with_seed(2));
    let half = stage.world().field.unwrap_or(Vec2::repeat(40.0));
    for _ in 0..count {
        let at = half.map(|half| half * (2.0 * random.f32() - 1.0));
        stage.spawn_with("Imp", at.x, at.y, |spawn| spawn.power = Some(0.0));
    }
    stage.run(2.0);
    let times = (0..300).map(|_| time(|| stage.tick())).collect();
    assert_eq!(stage.world().tally.enemies, count);
    report(&format!("meadow, {count} monsters roam as {pooling:?}"), times);
}

/// Twenty imps burst at once, and the ticks are timed while their 400 pieces fly.
fn debris() {
    let (mut stage, mut times) = (quiet("meadow", Pooling::AsSet), Vec::new());
    for _ in 0..20 {
        for place in 0..20 {
            let imp = stage.spawn("Imp", (place % 5) as f32 * 2.0, (place / 5) as f32 * 2.0 + 5.0);
            stage.hit(imp, 100.0);
        }
        times.extend((0..60).map(|_| time(|| stage.tick())));
        assert_eq!(stage.all("CubePiece").len(), 100);
        stage.run(6.0);
    }
    report("meadow, 400 pieces of debris", times);
}

/// The ticks on which a door of the crypt opens or closes.
fn doors() {
    let (mut stage, mut times) = (Stage::level("crypt"), Vec::new());
    let (door, _) = stage.graph().find_by_name_from_root("Door").unwrap();
    for turn in 0..100 {
        stage.change(|_, scene| {
            scene.graph[door].set_enabled(turn % 2 == 1);
            scene.graph.update_hierarchical_data_for_descendants(door);
        });
        times.push(time(|| stage.tick()));
        stage.run(0.1);
    }
    report("crypt, a door is switched", times);
}

/// Slanted walls, one to 50 m², on a square of some thousands of square metres.
fn bake(thousands: usize) {
    let (mut random, side) = (fastrand::Rng::with_seed(1), (thousands as f32 * 1000.0).sqrt());
    let stage = Stage::with(|set| {
        set.on_the_ground();
        for _ in 0..thousands * 20 {
            let wall = set.wall(side * random.f32(), side * random.f32(), 5.0, 0.5);
            set.scene.graph[wall].set_rotation_y(3.0 * random.f32());
        }
    });
    let settings = stage.world().terrain.settings();
    let bake = |_| time(|| Terrain::of(stage.graph(), settings.clone()).prepare(Walker::of(0.5)));
    report(&format!("baking {thousands},000 m² for one size"), (0..5).map(bake).collect());
}
