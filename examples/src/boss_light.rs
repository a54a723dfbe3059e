//! A stock Fyrox script that hears the kit's events as messages.

use everspawn::prelude::*;
use fyrox::script::{ScriptMessageContext, ScriptMessagePayload};

/// Switches a light on when a boss dies.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d7a03e59-4b68-41c2-9e85-f2b6c4d81a37")]
#[visit(optional)]
pub struct BossLight {
    /// The light.
    pub light: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for BossLight {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Event>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Event::Died { boss: true, .. }) = message.downcast_ref() {
            ctx.scene.graph.try_get_node_mut(*self.light)?.set_visibility(true);
        }
        Ok(())
    }
}

#[test]
fn only_the_death_of_a_boss_switches_it_on() {
    use fyrox::scene::{
        base::BaseBuilder,
        light::{BaseLightBuilder, point::PointLightBuilder},
    };
    let mut light = Handle::NONE;
    let mut stage = everspawn::Stage::with(|set| {
        let dark = BaseLightBuilder::new(BaseBuilder::new().with_visibility(false));
        light = PointLightBuilder::new(dark).build(&mut set.scene.graph).to_base();
        set.add("Switch", BossLight { light: light.into() });
    });
    for is_boss in [false, true] {
        let pig = stage.spawn_with("Pig", 0.0, 0.0, |spawn| spawn.boss = is_boss);
        stage.tick();
        stage.hit(pig, 1e6);
        stage.tick();
        assert_eq!(stage.graph()[light].visibility(), is_boss);
    }
}
