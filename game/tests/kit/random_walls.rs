//! Random levels of boxes that touch, overlap and turn, against a flood fill.

use crate::{has_arrived, project, put, switch, walker};
use everspawn::{Stage, actor::Plane, level::Setup, player::Player, prelude::*, world::Walker};
use fastrand::Rng;

/// Metres from the origin within which boxes stand, and to which the fill goes.
const YARD: f32 = 8.0;
const WORLD: f32 = 17.0;
/// Metres in a cell of the fill.
const CELL: f32 = 0.1;
/// Metres by which a body may be taken for wider or narrower than it is.
const MARGIN: f32 = 0.27;

/// Seeds that have shown a fault, and are always played.
const FOUND_FAULTS: [u64; 1] = [364];

#[derive(Clone, Copy)]
struct Block {
    centre: Vec2,
    size: Vec2,
    /// The direction of its width.
    across: Vec2,
}

impl Block {
    fn random(random: &mut Rng) -> Self {
        // Half lie on a grid, so that they touch exactly.
        let is_square = random.bool();
        let mut between = |low: f32, high: f32| {
            let metres = low + (high - low) * random.f32();
            if is_square { (2.0 * metres).ceil() / 2.0 } else { metres }
        };
        let (centre, size) = (
            Vec2::from_fn(|_, _| between(-YARD, YARD)),
            Vec2::new(between(1.0, 13.0), between(0.05, 1.5)),
        );
        let angle = if is_square {
            f32::from(random.bool()) * std::f32::consts::FRAC_PI_2
        } else {
            7.0 * random.f32()
        };
        let (sin, cos) = maths::sin_cos(angle);
        Self { centre, size, across: Vec2::new(cos, sin) }
    }

    /// It is 0 inside.
    fn distance(&self, to: Vec2) -> f32 {
        let offset = to - self.centre;
        (Vec2::new(offset.dot(&self.across), self.across.perp(&offset)).abs() - self.size / 2.0)
            .sup(&Vec2::zeros())
            .norm()
    }
}

fn clearance(blocks: &[Block], at: Vec2) -> f32 {
    blocks.iter().map(|it| it.distance(at)).fold(f32::MAX, f32::min)
}

const SIDE: usize = (2.0 * WORLD / CELL) as usize;

fn cell_of(at: Vec2) -> usize {
    let [x, y] = [at.x, at.y].map(|it| ((it + WORLD) / CELL + 0.5) as usize);
    y * SIDE + x
}

/// The cells that a circle can get to from one.
fn flood(room: &[f32], radius: f32, from: usize) -> Vec<bool> {
    let (mut is_wet, mut unseen) = (vec![false; room.len()], vec![from]);
    while let Some(cell) = unseen.pop() {
        if room.get(cell).is_some_and(|&it| it > radius)
            && !std::mem::replace(&mut is_wet[cell], true)
        {
            unseen.extend(
                [1, SIDE - 1, SIDE, SIDE + 1]
                    .into_iter()
                    .flat_map(|it| [cell + it, cell.wrapping_sub(it)]),
            );
        }
    }
    is_wet
}

/// Returns how many places could reach the player, and how many could not.
fn try_level(seed: u64, stage: &mut Stage) -> [u32; 2] {
    let mut random = Rng::with_seed(seed);
    let mut blocks: Vec<_> = (0..random.usize(6..36)).map(|_| Block::random(&mut random)).collect();
    let (plane, radius) =
        (if random.bool() { Plane::Screen } else { Plane::Ground }, 0.3 + 0.6 * random.f32());
    let spots = std::iter::repeat_with(|| {
        Vec2::from_fn(|_, _| ((2.0 * random.f32() - 1.0) * YARD / CELL).round() * CELL)
    });
    let spots: Vec<_> = spots
        .take(2000)
        .filter(|&it| clearance(&blocks, it) > radius.max(0.5) + MARGIN)
        .take(7)
        .collect();
    let Some((&goal, starts)) = spots.split_first() else { return [0, 0] };

    let mut walls = Vec::new();
    stage.build(None, &Setup::default(), |set| {
        if plane == Plane::Ground {
            set.on_the_ground();
        }
        let player = set.add("Player", Player::default());
        set.scene.graph[player].set_position(plane.lift(goal));
        for Block { centre, size, across } in &blocks {
            let (wall, angle) =
                (set.wall(centre.x, centre.y, size.x, size.y), maths::atan2(across.y, across.x));
            match plane {
                Plane::Screen => set.scene.graph[wall].set_rotation_z(-angle),
                Plane::Ground => set.scene.graph[wall].set_rotation_y(angle),
            }
            walls.push(wall);
        }
    });
    // A third of the levels are changed after they have been baked.
    stage.tick();
    if seed.is_multiple_of(3) {
        switch(stage, walls.pop().unwrap(), false);
        blocks.pop();
        stage.run(2.0 * DT);
    }

    let place = |cell: usize| {
        Vec2::new((cell % SIDE) as f32, (cell / SIDE) as f32).map(|it| it * CELL - WORLD)
    };
    let room: Vec<_> = (0..SIDE * SIDE).map(|cell| clearance(&blocks, place(cell))).collect();
    let [surely, perhaps] =
        [MARGIN, -MARGIN].map(|margin| flood(&room, radius + margin, cell_of(goal)));
    let (prefab, mut counts, mut enemies) =
        (walker(stage, radius, 8.0, |it| *it.give_way = 0.0), [0, 0], Vec::new());
    for &start in starts {
        let path =
            stage.world().terrain.path(Walker::of(radius), plane.lift(start), plane.lift(goal));
        let (must, may) = (surely[cell_of(start)], perhaps[cell_of(start)]);
        assert!(
            if path.is_some() { may } else { !must },
            "seed {seed}: from {start:?} the path is {path:?}"
        );
        let corners: Vec<_> =
            [plane.lift(start)].into_iter().chain(path.iter().flatten().copied()).collect();
        assert!(
            corners.windows(2).all(|it| stage.world().terrain.in_sight(it[0], it[1])),
            "seed {seed}: {corners:?}"
        );
        counts[usize::from(path.is_none())] += 1;
        enemies.push((put(stage, &prefab, start.x, start.y), path.is_some()));
    }

    for tick in 0..ticks(20.0) {
        let before: Vec<_> = enemies.iter().map(|&(it, _)| stage.position(it)).collect();
        for &(target, _) in enemies.iter().filter(|_| tick < 40 && tick % 8 == 0) {
            let push = plane.direction(7.0 * random.f32()) * 40.0 * random.f32();
            stage.change(|level, _| level.queue(Effect::Damage { target, amount: 0.0, push }));
        }
        stage.tick();
        for (&(enemy, has_a_path), before) in enemies.iter().zip(before) {
            let at = stage.position(enemy);
            assert!(
                clearance(&blocks, at) > radius - MARGIN,
                "seed {seed}: from {before:?} into a wall at {at:?}"
            );
            assert!(
                has_a_path || at.abs().max() > WORLD - 1.0 || !surely[cell_of(at)],
                "seed {seed}: through a wall to {at:?}"
            );
        }
        enemies.retain(|&(enemy, has_a_path)| !(has_a_path && has_arrived(enemy)(stage)));
        if tick > 90 && enemies.iter().all(|(_, has_a_path)| !has_a_path) {
            return counts;
        }
    }
    let late =
        enemies.iter().filter(|(_, has_a_path)| *has_a_path).map(|(it, _)| stage.position(*it));
    panic!("seed {seed}: these have not come to {goal:?}: {:?}", late.collect::<Vec<_>>());
}

/// `EVERSPAWN_LEVELS` sets how many.
#[test]
fn a_path_exists_when_a_flood_fill_says_so_and_is_walked_with_no_one_in_a_wall() {
    let (levels, mut stage) =
        (std::env::var("EVERSPAWN_LEVELS").map_or(40, |it| it.parse().unwrap()), project::empty());
    let counts = (0..levels).chain(FOUND_FAULTS).map(|seed| try_level(seed, &mut stage));
    let [joined, cut_off] = counts.fold([0, 0], |all, own| [all[0] + own[0], all[1] + own[1]]);
    println!("{joined} places reach the player, and {cut_off} do not");
    assert!(u64::from(joined.min(cut_off)) > levels / 2);
}

#[test]
fn ground_that_is_reused_after_edits_is_as_if_baked_anew() {
    use everspawn::world::Terrain;
    use fyrox::scene::collider::{Collider, ColliderShape};
    let mut random = Rng::with_seed(1);
    let mut walls = Vec::new();
    let mut stage = Stage::with(|set| {
        set.on_the_ground();
        walls.extend((0..12).map(|_| set.wall(16.0 * random.f32(), 16.0 * random.f32(), 4.0, 1.0)));
    });
    let settings = stage.world().terrain.settings().clone();
    let walkable = |terrain: &Terrain| -> Vec<_> {
        let point = |place: u16| {
            Vec3::new(2.0 - f32::from(place % 60) * 0.37, 0.0, f32::from(place / 60) * 0.37 - 2.0)
        };
        (0..3600).map(|place| terrain.is_walkable(Walker::of(0.4), point(place))).collect()
    };
    let mut seen = std::collections::BTreeSet::new();
    for edit in 0..25 {
        stage.change(|_, scene| {
            let (graph, place) = (&mut scene.graph, random.usize(..walls.len()));
            let wall = walls[place];
            match edit % 5 {
                0 => _ = graph[wall].local_transform_mut().offset(Vec3::x() * 1.5),
                1 => graph.remove_node(walls.swap_remove(place)),
                2 => {
                    let (copy, _) = graph.copy_node_inplace(wall, &mut |_, _| true);
                    graph[copy].set_rotation_y(random.f32() * 3.0);
                    walls.push(copy);
                }
                3 => _ = graph[wall].set_enabled(edit % 2 == 0),
                _ => {
                    let (collider, _) =
                        graph.find(wall, &mut |it| it.cast::<Collider>().is_some()).unwrap();
                    graph[collider]
                        .cast_mut::<Collider>()
                        .unwrap()
                        .set_shape(ColliderShape::cuboid(random.f32() + 0.5, 1.0, 2.0));
                }
            }
            graph.update_hierarchical_data();
        });
        let reused = Terrain::reusing(stage.graph(), settings.clone());
        let found = walkable(&reused);
        assert!(found == walkable(&Terrain::of(stage.graph(), settings.clone())), "edit {edit}");
        seen.insert(found);
        reused.keep();
    }
    assert!(seen.len() > 15);
}
