use crate::project;
use everspawn::{Stage, prelude::*};

/// Puts the hero somewhere, and returns the middles of the chunks that show.
fn chunks_around(stage: &mut Stage, at: Vec2, window: Vec2) -> Vec<Vec2> {
    let hero = stage.actor(stage.named("Hero")).node;
    stage.change(|_, scene| scene.graph[hero].set_position(Vec3::new(-at.x, at.y, 1.0)));
    stage.tick();
    stage.change(|level, scene| level.fit(&mut scene.graph, window));
    let (_, ground) = stage.graph().find_by_name_from_root("Ground").unwrap();
    let chunks = ground
        .children()
        .iter()
        .map(|&chunk| &stage.graph()[chunk])
        .filter(|chunk| chunk.visibility());
    chunks.map(|chunk| stage.world().plane.flatten(chunk.global_position())).collect()
}

#[test]
fn four_chunks_serve_a_plain_window_and_each_jumps_forty_metres() {
    let (mut stage, window) = (project::level("horde"), Vec2::new(800.0, 600.0));
    let before = chunks_around(&mut stage, Vec2::new(9.0, 0.0), window);
    let after = chunks_around(&mut stage, Vec2::new(11.0, 0.0), window);
    let jumps: Vec<_> =
        before.iter().zip(&after).map(|(before, after)| (after - before).norm()).collect();
    assert_eq!(jumps, [40.0, 0.0, 40.0, 0.0]);
}

#[test]
fn no_gap_shows_on_a_diagonal_after_a_teleport_or_in_any_window() {
    let (mut stage, mut random) = (project::level("horde"), fastrand::Rng::with_seed(3));
    for round in 0..400 {
        let diagonal = Vec2::repeat(round as f32 * 2.5);
        let at = if round % 2 == 0 {
            diagonal
        } else {
            Vec2::from_fn(|_, _| (random.f32() - 0.5) * 2000.0)
        };
        let window = Vec2::from_fn(|_, _| random.u32(200..4000) as f32);
        let chunks = chunks_around(&mut stage, at, window);
        let frame = stage.state().frame;
        assert!((frame.centre - at).norm() < 1e-3);
        for point in 0..81 {
            let share = Vec2::new((point % 9) as f32, (point / 9) as f32).add_scalar(-4.0) / 4.0;
            let seen = frame.centre + frame.half.component_mul(&share);
            assert!(
                chunks.iter().any(|chunk| (seen - chunk).abs().max() <= 10.001),
                "{seen} in {window}"
            );
        }
    }
}
