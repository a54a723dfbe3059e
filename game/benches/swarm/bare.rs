//! What the engine alone takes for the swarm's nodes: each is a rectangle with as many scripts, one
//! of which moves it. There is no hit, no spawn and none of the kit.

use crate::workload::*;
use everspawn::{
    engine::{Headless, Project},
    prelude::*,
};
use fyrox::{
    plugin::Plugin,
    scene::{base::BaseBuilder, dim2::rectangle::RectangleBuilder},
};

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Nothing;

impl Plugin for Nothing {}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f81c5d2-6a47-4e09-b3d8-92e5a7c14f60")]
struct Mover {
    is_on: bool,
}

impl ScriptTrait for Mover {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        if self.is_on {
            ctx.scene.graph[ctx.handle].local_transform_mut().offset(Vec3::x() * DT);
        }
        Ok(())
    }
}

/// Gives the tick.
pub fn swarm(actors: u32) -> impl FnMut() {
    let mut headless = Headless::new(&Project::find(), Nothing);
    let mut scene = Scene::new();
    for index in 0..actors {
        let scripts = if index < Arena::new(actors).enemies { 3 } else { 2 };
        let with = |base: BaseBuilder, place| base.with_script(Mover { is_on: place == 0 });
        RectangleBuilder::new((0..scripts).fold(BaseBuilder::new(), with)).build(&mut scene.graph);
    }
    headless.engine.scenes.add(scene);
    move || headless.update().unwrap()
}
