//! A fountain of pooled nodes in a plain Fyrox game. It needs no file and nothing else of the kit.

use everspawn::pool::{PoolId, Pools};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, visitor::prelude::*,
    },
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    graph::NodeMapping,
    plugin::{Plugin, PluginContext, error::GameResult},
    resource::model::{Model, ModelResource},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        dim2::rectangle::RectangleBuilder,
    },
};

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Fountain {
    /// Each live drop carries its velocity.
    #[visit(skip)]
    pools: Option<(Pools<Vector3<f32>>, PoolId)>,
    scene: Handle<Scene>,
}

/// A game would load this from a `.rgs` file.
fn drop_prefab() -> ModelResource {
    let mut scene = Scene::new();
    let square = RectangleBuilder::new(BaseBuilder::new()).with_color(Color::DEEP_SKY_BLUE);
    let square = square.build(&mut scene.graph);
    scene.graph[square].set_scale(Vector3::repeat(0.15));
    ModelResource::new_embedded(Model::new(NodeMapping::UseHandles, scene))
}

impl Plugin for Fountain {
    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene.rendering_options.ambient_lighting_color = Color::WHITE;
        CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Orthographic(OrthographicProjection::default()))
            .build(&mut scene.graph);
        let mut pools = Pools::new(&mut scene, ctx.resource_manager);
        let drops = pools.pool_of(&drop_prefab());
        (self.pools, self.scene) = (Some((pools, drops)), ctx.scenes.add(scene));
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let (Some((pools, drops)), scene) = (&mut self.pools, &mut ctx.scenes[self.scene]) else {
            return Ok(());
        };
        pools.advance(&mut scene.graph, |velocity, _| velocity.y -= 9.8 / 60.0);

        let counts = pools.counts(*drops);
        let spawned = pools.spawn(*drops, scene, |_, node| {
            node.set_position(Vector3::new(0.0, -4.0, 1.0));
            Vector3::new(2.0 * (counts.spawns as f32).sin(), 12.0, 0.0)
        });
        spawned.into_iter().for_each(|id| pools.release_after(id, 2.5));

        for id in pools.live(*drops) {
            if let (Some(node), Some(velocity)) = (pools.node(id), pools.get(id)) {
                scene.graph[node].local_transform_mut().offset(velocity / 60.0);
            }
        }
        if counts.spawns.is_multiple_of(120) {
            println!("{} drops from {} instances", counts.spawns, counts.created);
        }
        Ok(())
    }
}

fn main() {
    let mut executor =
        Executor::from_params(EventLoop::new().ok(), GraphicsContextParams::default());
    executor.add_plugin(Fountain::default());
    executor.run();
}
