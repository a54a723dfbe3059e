//! A quick step of a user's own, with the public API alone.

use everspawn::{
    Game, Stage,
    level::{Pooling, Setup},
    prelude::*,
    sim::scripting::Stride,
};

rule! {
    /// Is blown along by a wind that grows with the height, and turns back once at a fence.
    Leaf = "7c1e94a2-3b58-4d67-a0f9-5e2d8b6c41f3" {
        /// Metres from the middle.
        fence: f32 = 20.0,
    }
    state {
        has_turned: bool,
    }
    quick_step { drift(has_turned) }
}

fn blown(place: Vec3, way: f32) -> Vec3 {
    place + Vec3::x() * (way * place.y * DT)
}

impl Leaf {
    fn drift(&self, _: &World, crowd: impl Crowd<(bool,)>) {
        let fence = *self.fence;
        crowd.glide::<4>(
            |(has_turned,), me, lane| {
                lane.set_vector(0, me.position);
                lane[3] = if has_turned { -1.0 } else { 1.0 };
                true
            },
            |lanes| lanes.each(|lane| lane.set_vector(0, blown(lane.vector(0), lane[3]))),
            |_, me, lane| {
                (lane[0] < fence).then(|| Stride {
                    position: lane.vector(0),
                    heading: me.heading,
                    moving: true,
                })
            },
        );
    }
}

/// How often it has had the full step.
#[derive(Clone, Debug, PartialEq)]
struct FullSteps(u32);

impl Component for FullSteps {}

impl Rule for Leaf {
    fn step(&mut self, step: &mut Step) {
        self.has_turned = true;
        step.me.set(FullSteps(step.me.get().map_or(1, |FullSteps(count)| count + 1)));
    }
}

#[test]
fn it_moves_nodes_and_rows_alike_and_leaves_the_rest_to_the_full_step() {
    let [nodes, rows] = [Pooling::Nodes, Pooling::Batched].map(|pooling| {
        let mut stage = Stage::new(&crate::project::find(), Game::default().with_script::<Leaf>());
        stage.build(None, &Setup { pooling, ..Setup::default() }, |_| {});
        let prefab = stage.prefab_with("Slime", Leaf::default());
        let leaves: Vec<_> = (0..300)
            .map(|place| Spawn {
                speed: Some(0.0),
                ..Spawn::new(&prefab, Vec3::y() * 2.0 * place as f32)
            })
            .map(|spawn| {
                stage.change(|level, scene| level.spawn(spawn, ActorId::default(), scene).unwrap())
            })
            .collect();
        assert_eq!(stage.actor(leaves[0]).node.is_none(), pooling == Pooling::Batched);
        stage.run(1.0);
        let own = leaves.iter().map(|&leaf| stage.actor(leaf));
        let own: Vec<_> = own.map(|it| (it.position, it.get::<FullSteps>().cloned())).collect();
        // What others read of them, too.
        let public: Vec<_> = stage.world().all::<FullSteps>().map(|(it, _)| it.velocity).collect();
        (own, public)
    });
    assert_eq!(nodes, rows);
    let (own, _) = rows;
    assert!((own[5].0.x - 10.0).abs() < 1e-3 && own[5].1.is_none());
    assert!(own[11..].iter().all(|(place, steps)| place.x < 20.0 && *steps == Some(FullSteps(1))));
}
