//! A scene that a test puts together.

use crate::{
    actor::Plane,
    engine::{assets_with_extension, load_asset, wait_for_assets},
    files::same_name,
    level::{GamePlayManager, Goal},
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    resource::model::ModelResourceExtension,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        dim2,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};

use std::path::PathBuf;

pub(super) fn prefab(assets: &ResourceManager, name: &str) -> ModelResource {
    let path = PathBuf::from(format!("data/prefabs/{name}.rgs"));
    let is_it = |other: &PathBuf| same_name(&other.to_string_lossy(), &path.to_string_lossy());
    let is_there = assets.state().resource_registry.lock().path_to_uuid(&path).is_some();
    let found = if is_there {
        Some(path)
    } else {
        assets_with_extension(assets, "rgs").into_iter().find(is_it)
    };
    let found = found.unwrap_or_else(|| panic!("there is no prefab {name}"));
    let prefab =
        load_asset(assets, found).unwrap_or_else(|cause| panic!("the prefab {name}: {cause}"));
    // The prefabs that its scripts name.
    wait_for_assets(assets);
    prefab
}

/// A scene that is being put together for a [`Stage`](super::Stage).
pub struct Set {
    /// The scene.
    pub scene: Scene,
    /// The project's assets.
    pub assets: ResourceManager,
}

impl Set {
    /// A prefab of `data/prefabs`.
    pub fn prefab(&self, name: &str) -> ModelResource {
        prefab(&self.assets, name)
    }

    /// Places an instance of a prefab, as a designer would.
    pub fn place(&mut self, prefab: &str, x: f32, y: f32) -> Handle<Node> {
        let node = self.prefab(prefab).instantiate(&mut self.scene);
        let layer = self.scene.graph[node].local_transform().position().z;
        self.scene.graph[node].set_name(prefab);
        let plane = self.plane();
        self.scene.graph[node]
            .set_position(plane.place(Vec3::z() * layer, plane.lift(Vec2::new(x, y))));
        node
    }

    fn plane(&self) -> Plane {
        let manager = self
            .scene
            .graph
            .linear_iter()
            .find_map(|node| node.try_get_script::<GamePlayManager>());
        manager.map_or(Plane::Screen, |manager| *manager.plane)
    }

    /// Adds a static body with a box for its collider, round a point. In 3D it is 3 m high.
    pub fn wall(&mut self, x: f32, y: f32, width: f32, depth: f32) -> Handle<Node> {
        let (plane, graph) = (self.plane(), &mut self.scene.graph);
        let base = BaseBuilder::new().with_name("Wall");
        let wall: Handle<Node> = if plane == Plane::Screen {
            let shape = dim2::collider::ColliderShape::cuboid(width / 2.0, depth / 2.0);
            let collider = dim2::collider::ColliderBuilder::new(BaseBuilder::new())
                .with_shape(shape)
                .build(graph);
            let body = dim2::rigidbody::RigidBodyBuilder::new(base.with_child(collider));
            body.with_body_type(RigidBodyType::Static).build(graph).to_base()
        } else {
            let shape = ColliderShape::cuboid(width / 2.0, 1.5, depth / 2.0);
            let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build(graph);
            let body = RigidBodyBuilder::new(base.with_child(collider));
            body.with_body_type(RigidBodyType::Static).build(graph).to_base()
        };
        graph[wall].set_position(plane.lift(Vec2::new(x, y)) + plane.up() * 1.5);
        wall
    }

    /// Makes an empty scene a 3D level with no countdown and no end. Call it before placing.
    pub fn on_the_ground(&mut self) {
        let mut manager = GamePlayManager::default();
        (*manager.plane, *manager.goal, *manager.ready) = (Plane::Ground, Goal::Endless, 0.0);
        *manager.pickup = Some(self.prefab("SackPickup"));
        self.add("GamePlayManager", manager);
    }

    /// Adds an empty node with a script.
    pub fn add(&mut self, name: &str, script: impl ScriptTrait) -> Handle<Node> {
        let base = BaseBuilder::new().with_name(name).with_script(script);
        fyrox::scene::pivot::PivotBuilder::new(base).build(&mut self.scene.graph).to_base()
    }

    /// The first script of a type in the scene.
    pub fn script<T: ScriptTrait>(&mut self) -> &mut T {
        self.scene
            .graph
            .linear_iter_mut()
            .find_map(|node| node.try_get_script_mut())
            .expect("no such script")
    }
}
