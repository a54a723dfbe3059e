//! What a frame shows between two ticks, and what a batch hands the renderer for it.

use everspawn::{
    Stage,
    engine::render::{Crowd, Instance},
    level::{Pooling, Setup},
    prelude::*,
};
use std::collections::BTreeSet;

const WINDOW: Vec2 = Vec2::new(960.0, 600.0);

fn level(name: &str, pooling: Pooling) -> Stage {
    let mut stage = Stage::empty();
    stage.build(Some(name), &Setup { pooling, ..Setup::default() }, |_| {});
    stage
}

/// Looks at the scene as the renderer would.
fn frame<R>(stage: &mut Stage, blend: f32, look: impl FnOnce(&Graph) -> R) -> R {
    stage.change(|level, scene| {
        level.begin_frame(blend, &mut scene.graph, WINDOW);
        let seen = look(&scene.graph);
        level.end_frame(&mut scene.graph);
        seen
    })
}

fn batch<'a>(graph: &'a Graph, prefab: &str) -> &'a Crowd {
    graph.find_by_name_from_root(&format!("{prefab} batch")).unwrap().1.cast().unwrap()
}

fn shown_at(stage: &mut Stage, slime: ActorId, blend: f32) -> Vec2 {
    let node = stage.actor(slime).node;
    frame(stage, blend, |graph| match graph.try_get_node(node) {
        Ok(node) => node.global_position().xy(),
        Err(_) => batch(graph, "Slime").sprites.as_ref().unwrap().quads()[0].centre,
    })
}

#[test]
fn a_frame_shows_an_actor_on_its_way_and_a_reused_one_where_it_starts() {
    for pooling in [Pooling::Nodes, Pooling::Batched] {
        let mut stage = level("horde", pooling);
        let slime = stage.spawn("Slime", 5.0, 0.0);
        shown_at(&mut stage, slime, 1.0);
        stage.run(0.2);
        let from = stage.actor(slime).position.xy();
        stage.tick();
        let to = stage.actor(slime).position.xy();
        assert!((to - from).norm() > 0.01);
        for blend in [0.0, 0.25, 1.0] {
            assert!((shown_at(&mut stage, slime, blend) - from.lerp(&to, blend)).norm() < 1e-4);
        }

        let again = Spawn::new(&stage.prefab("Slime"), Vec3::new(to.x, 2.0, 0.0));
        stage.change(|level, _| {
            level.queue(Effect::Release(slime));
            level.queue(Effect::Spawn(Box::new(again)));
        });
        stage.tick();
        let slime = *stage.all("Slime").last().unwrap();
        assert!((shown_at(&mut stage, slime, 0.0).y - 2.0).abs() < 0.05, "{pooling:?}");
    }
}

#[test]
fn the_camera_keeps_up_with_where_the_player_is_shown() {
    let mut stage = level("horde", Pooling::AsSet);
    frame(&mut stage, 1.0, |_| {});
    stage.input().movement = Vec2::x();
    stage.run(4.0);
    let hero = stage.actor(stage.state().player).node;
    let centres = [0.0, 0.5, 1.0].map(|blend| {
        let right = -frame(&mut stage, blend, |graph| graph[hero].global_position().x);
        assert!((stage.state().frame.centre.x - right).abs() < 1e-4);
        right
    });
    assert!(centres[0] < centres[1] && centres[1] < centres[2]);
}

#[test]
fn frames_change_nothing_in_a_run() {
    let [plain, framed] = [false, true].map(|has_frames| {
        let (mut stage, mut trace) = (Stage::empty(), Vec::new());
        let setup = Setup { bot: Some(everspawn::bot::Skill::Good), ..Setup::default() };
        stage.build(Some("crypt"), &setup, |_| {});
        for tick in 0..1200 {
            stage.tick();
            trace.extend(stage.state().trace());
            if has_frames {
                frame(&mut stage, (tick % 7) as f32 / 7.0, |_| {});
            }
        }
        assert!(stage.world().tally.kills > 0);
        (trace, stage.world().player.as_ref().unwrap().position)
    });
    assert!(plain == framed);
}

#[test]
fn a_batch_sends_32_bytes_for_each_row_in_view_and_nothing_while_it_stands_still() {
    let mut stage = level("horde", Pooling::Batched);
    for index in 0..5000 {
        stage.spawn("Slime", if index < 1023 { 4.0 } else { 25.0 }, (index % 100) as f32 * 0.05);
    }
    let upload = |stage: &mut Stage| {
        frame(stage, 1.0, |graph| batch(graph, "Slime").sprites.as_ref().unwrap().upload())
    };
    let first = upload(&mut stage);
    assert_eq!((first.0, upload(&mut stage)), (32 * 1024, first));
    stage.tick();
    assert_ne!(upload(&mut stage).1, first.1);
}

#[test]
fn a_model_in_a_batch_walks_flashes_and_falls_and_is_coarse_from_afar() {
    let mut stage = level("night", Pooling::AsSet);
    let start = stage.position(stage.state().player);
    let [near, ..] =
        [6.0, 30.0, -15.0].map(|ahead| stage.spawn("Shambler", start.x, start.y + ahead));
    assert!(stage.actor(near).node.is_none());
    let mut watch = |ticks: usize, hit: f32| -> Vec<Instance> {
        if hit > 0.0 {
            stage.hit(near, hit);
        }
        let next = |_| {
            stage.tick();
            let [whole, coarse] = frame(&mut stage, 1.0, |graph| {
                batch(graph, "Shambler").models.clone().unwrap().instances
            });
            assert_eq!((whole.len(), coarse.len()), (1, 1), "the third is behind the camera");
            whole[0]
        };
        (0..ticks).map(next).collect()
    };
    let frames =
        |seen: &[Instance]| -> BTreeSet<_> { seen.iter().map(|it| it[4] as u32).collect() };
    let is_painted = |instance: &Instance| instance[7] >= 0.0;

    let walking = watch(60, 0.0);
    assert!(frames(&walking).len() > 30 && !walking.iter().any(is_painted));
    let hurt = watch(30, 1.0);
    assert!(hurt.iter().any(is_painted) && !is_painted(&hurt[29]));
    let falling = frames(&watch(25, 99.0)[1..]);
    assert!(falling.len() > 15 && falling.is_disjoint(&frames(&walking)));
}
