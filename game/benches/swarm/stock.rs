//! The workload in the usual Fyrox way: a rigid body, a collider, a rectangle and a script for each
//! actor, instantiated and removed.

use crate::workload::*;
use everspawn::{
    engine::{Headless, Project},
    prelude::*,
};
use fyrox::{
    plugin::Plugin,
    resource::model::ModelResourceExtension,
    scene::{
        base::BaseBuilder,
        collider::{BitMask, InteractionGroups},
        dim2::{
            collider::{Collider, ColliderBuilder, ColliderShape},
            rectangle::RectangleBuilder,
            rigidbody::{RigidBody, RigidBodyBuilder},
        },
    },
};

const ENEMIES: BitMask = BitMask(1);
const BULLETS: BitMask = BitMask(2);

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Field {
    #[visit(skip)]
    arena: Option<Arena>,
    /// The enemy and the bullet.
    #[visit(skip)]
    prefabs: Vec<ModelResource>,
}

impl Plugin for Field {}

impl Field {
    fn arena(&mut self) -> &mut Arena {
        self.arena.as_mut().unwrap()
    }

    fn bring(&mut self, is_bullet: bool, scene: &mut Scene) {
        let node = self.prefabs[usize::from(is_bullet)].instantiate(scene);
        scene.graph[node].set_position(self.arena().place());
        if is_bullet {
            body(&mut scene.graph, node).set_lin_vel(self.arena().heading().xy() * BULLET_SPEED);
        }
    }

    fn replace(is_bullet: bool, ctx: &mut ScriptContext) {
        ctx.plugins.get_mut::<Self>().bring(is_bullet, ctx.scene);
        ctx.scene.graph.remove_node(ctx.handle);
    }
}

fn body(graph: &mut Graph, node: Handle<Node>) -> &mut RigidBody {
    graph[node].cast_mut().unwrap()
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7d41e63-92a8-4c5f-8e17-3f6a2d94c8b5")]
struct Walker {
    damage: f32,
}

impl ScriptTrait for Walker {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let body = body(&mut ctx.scene.graph, ctx.handle);
        let at = body.local_transform().position().xy();
        if self.damage < ENEMY_HEALTH && at.norm() >= GOAL {
            body.set_lin_vel(at.normalize() * -ENEMY_SPEED);
        } else {
            ctx.plugins.get_mut::<Field>().arena().kills += u64::from(self.damage >= ENEMY_HEALTH);
            Field::replace(false, ctx);
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e29c8a7-d143-4b6e-a952-7c81f3b6d24e")]
struct Shot {
    age: f32,
}

impl ScriptTrait for Shot {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.age += ctx.dt;
        let graph = &mut ctx.scene.graph;
        let sensor: &Collider = graph[graph[ctx.handle].children()[0]].cast().unwrap();
        let touching = sensor.intersects(&graph.physics2d).filter(|it| it.has_any_active_contact);
        let struck = touching
            .flat_map(|pair| [pair.collider1, pair.collider2])
            .filter_map(|collider| Some(graph.try_get(collider).ok()?.parent()))
            .find(|&owner| owner != ctx.handle);
        if let Some(walker) = struck.and_then(|node| graph[node].try_get_script_mut::<Walker>()) {
            walker.damage += 1.0;
            ctx.plugins.get_mut::<Field>().arena().hits += 1;
        }
        if struck.is_some() || self.age >= BULLET_LIFE {
            Field::replace(true, ctx);
        }
        Ok(())
    }
}

fn prefab(script: impl ScriptTrait, radius: f32, is_bullet: bool) -> ModelResource {
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_script(script));
    let body = body.with_gravity_scale(0.0).with_can_sleep(false).with_rotation_locked(true);
    let groups = match is_bullet {
        true => InteractionGroups::new(BULLETS, ENEMIES),
        false => InteractionGroups::new(ENEMIES, ENEMIES | BULLETS),
    };
    prefab_of(body.build_node(), |graph| {
        ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::ball(radius))
            .with_sensor(is_bullet)
            .with_collision_groups(groups)
            .build(graph);
        RectangleBuilder::new(BaseBuilder::new()).build(graph);
    })
}

pub struct Swarm {
    headless: Headless<Field>,
    is_filled: bool,
}

impl Swarm {
    pub fn new(actors: u32) -> Self {
        let prefabs = vec![
            prefab(Walker::default(), ENEMY_RADIUS, false),
            prefab(Shot::default(), BULLET_RADIUS, true),
        ];
        let field = Field { arena: Some(Arena::new(actors)), prefabs };
        Self { headless: Headless::new(&Project::find(), field), is_filled: false }
    }

    pub fn tick(&mut self) {
        if !std::mem::replace(&mut self.is_filled, true) {
            self.headless.call(|field, ctx| {
                let (mut scene, Arena { enemies, bullets, .. }) =
                    (Scene::new(), field.arena().clone());
                (0..enemies + bullets).for_each(|index| field.bring(index >= enemies, &mut scene));
                ctx.scenes.add(scene);
            });
        }
        self.headless.update().unwrap();
    }

    pub fn arena(&mut self) -> Arena {
        self.headless.plugin_mut().arena().clone()
    }
}
