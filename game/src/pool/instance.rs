//! One instantiated prefab, and what it takes to make it new again.

use crate::prelude::*;
use fyrox::{
    core::{color::Color, math::Rect},
    graph::SceneGraphNode,
    material::MaterialResource,
    resource::model::ModelResourceExtension,
    scene::{
        animation::{AnimationContainer, AnimationPlayer},
        dim2::{self, rectangle::Rectangle},
        light::BaseLight,
        mesh::Mesh,
        particle_system::ParticleSystem,
        rigidbody::RigidBody,
        sound::{Sound, Status},
        sprite::Sprite,
        transform::Transform,
    },
    script::Script,
};

/// A prefab's nodes in a scene, with a record of how they were just after instantiation.
#[derive(Debug)]
pub(super) struct Instance {
    /// The root comes first.
    parts: Vec<Part>,
    used: bool,
    /// Which version of the prefab it was made from.
    pub edition: u32,
}

#[derive(Debug)]
struct Part {
    node: Handle<Node>,
    parent: Handle<Node>,
    children: usize,
    transform: Transform,
    visible: bool,
    enabled: bool,
    lifetime: Option<f32>,
    tag: String,
    scripts: Vec<Script>,
    kind: Kind,
}

/// What a type of node can change beyond what all nodes have.
#[derive(Debug)]
enum Kind {
    Rectangle { color: Color, uv: Rect<f32>, flip: [bool; 2], material: MaterialResource },
    Sprite { color: Color, uv: Rect<f32>, size: f32, rotation: f32 },
    Mesh(Vec<MaterialResource>),
    Body { linear: Vec3, angular: Vec3 },
    FlatBody { linear: Vec2, angular: f32 },
    Animations(AnimationContainer),
    Sound(Status),
    Light { color: Color, intensity: f32 },
    Particles,
    Other,
}

impl Instance {
    /// Instantiates `prefab` under `parent`, switched off.
    pub fn new(
        prefab: &ModelResource,
        parent: Handle<Node>,
        edition: u32,
        scene: &mut Scene,
    ) -> Self {
        let root = prefab.instantiate(scene);
        let graph = &mut scene.graph;
        graph.link_nodes(root, parent);
        let parts = graph.traverse_iter(root).map(|(handle, node)| Part::record(handle, node));
        let instance = Self { parts: parts.collect(), used: false, edition };
        set_enabled(graph, root, false);
        instance
    }

    pub fn root(&self) -> Handle<Node> {
        self.parts[0].node
    }

    /// False once a node or script was added, moved or removed: a reset could not undo that.
    pub fn is_intact(&self, graph: &Graph) -> bool {
        self.parts.iter().all(|part| {
            graph.try_get_node(part.node).is_ok_and(|node| {
                node.parent() == part.parent
                    && node.children().len() == part.children
                    && node.scripts().count() == part.scripts.len()
            })
        })
    }

    /// Makes an intact instance as it was when new.
    pub fn reset(&mut self, graph: &mut Graph) {
        if std::mem::replace(&mut self.used, true) {
            self.parts.iter().for_each(|part| part.restore(&mut graph[part.node]));
        }
    }
}

/// Switches a node on or off at once. Fyrox alone would wait until the scripts have run, so a
/// released node would update once more and a new one would be drawn where it last stood.
pub(super) fn set_enabled(graph: &mut Graph, root: Handle<Node>, enabled: bool) {
    if let Ok(node) = graph.try_get_node_mut(root) {
        node.set_enabled(enabled);
        graph.update_hierarchical_data_for_descendants(root);
    }
}

impl Part {
    fn record(handle: Handle<Node>, node: &Node) -> Self {
        Self {
            node: handle,
            parent: node.parent(),
            children: node.children().len(),
            transform: node.local_transform().clone(),
            visible: node.visibility(),
            enabled: node.is_enabled(),
            lifetime: node.lifetime(),
            tag: node.tag_owned(),
            scripts: node.scripts().cloned().collect(),
            kind: Kind::record(node),
        }
    }

    fn restore(&self, node: &mut Node) {
        node.local_transform_mut().clone_from(&self.transform);
        node.set_lifetime(self.lifetime);
        if node.visibility() != self.visible {
            node.set_visibility(self.visible);
        }
        if node.is_enabled() != self.enabled {
            node.set_enabled(self.enabled);
        }
        if node.tag() != self.tag {
            node.set_tag(self.tag.clone());
        }
        // A clone runs `on_init` and `on_start` again. `replace_script` would delete it instead.
        for (script, fresh) in node.scripts_mut().zip(&self.scripts) {
            *script = fresh.clone();
        }
        self.kind.restore(node);
    }
}

impl Kind {
    fn record(node: &Node) -> Self {
        if let Some(quad) = node.cast::<Rectangle>() {
            let (flip, material) =
                ([quad.is_flip_x(), quad.is_flip_y()], (**quad.material()).clone());
            Self::Rectangle { color: quad.color(), uv: quad.uv_rect(), flip, material }
        } else if let Some(sprite) = node.cast::<Sprite>() {
            let (size, rotation) = (sprite.size(), sprite.rotation());
            Self::Sprite { color: sprite.color(), uv: sprite.uv_rect(), size, rotation }
        } else if let Some(mesh) = node.cast::<Mesh>() {
            Self::Mesh(mesh.surfaces().iter().map(|surface| surface.material().clone()).collect())
        } else if let Some(body) = node.cast::<RigidBody>() {
            Self::Body { linear: body.lin_vel(), angular: body.ang_vel() }
        } else if let Some(body) = node.cast::<dim2::rigidbody::RigidBody>() {
            Self::FlatBody { linear: body.lin_vel(), angular: body.ang_vel() }
        } else if let Some(player) = node.cast::<AnimationPlayer>() {
            Self::Animations((**player.animations()).clone())
        } else if let Some(sound) = node.cast::<Sound>() {
            Self::Sound(sound.status())
        } else if let Some(light) = node.component_ref::<BaseLight>() {
            Self::Light { color: light.color(), intensity: light.intensity() }
        } else if node.cast::<ParticleSystem>().is_some() {
            Self::Particles
        } else {
            Self::Other
        }
    }

    fn restore(&self, node: &mut Node) -> Option<()> {
        match self {
            Self::Rectangle { color, uv, flip, material } => {
                let quad = node.cast_mut::<Rectangle>()?;
                quad.set_color(*color);
                quad.set_uv_rect(*uv);
                quad.set_flip_x(flip[0]);
                quad.set_flip_y(flip[1]);
                if **quad.material() != *material {
                    **quad.material_mut() = material.clone();
                }
            }
            Self::Sprite { color, uv, size, rotation } => {
                let sprite = node.cast_mut::<Sprite>()?;
                sprite.set_color(*color);
                sprite.set_uv_rect(*uv);
                sprite.set_size(*size);
                sprite.set_rotation(*rotation);
            }
            Self::Mesh(materials) => {
                let surfaces = node.cast_mut::<Mesh>()?.surfaces_mut();
                for (surface, material) in surfaces.iter_mut().zip(materials) {
                    surface.set_material(material.clone());
                }
            }
            Self::Body { linear, angular } => {
                let body = node.cast_mut::<RigidBody>()?;
                body.set_lin_vel(*linear);
                body.set_ang_vel(*angular);
            }
            Self::FlatBody { linear, angular } => {
                let body = node.cast_mut::<dim2::rigidbody::RigidBody>()?;
                body.set_lin_vel(*linear);
                body.set_ang_vel(*angular);
            }
            Self::Animations(animations) => {
                node.cast_mut::<AnimationPlayer>()?.set_animations(animations.clone());
            }
            Self::Sound(status) => {
                let sound = node.cast_mut::<Sound>()?;
                sound.set_playback_time(0.0);
                sound.set_status(*status);
            }
            Self::Light { color, intensity } => {
                let light = node.component_mut::<BaseLight>()?;
                light.set_color(*color);
                light.set_intensity(*intensity);
            }
            Self::Particles => node.cast_mut::<ParticleSystem>()?.clear_particles(),
            Self::Other => {}
        }
        Some(())
    }
}
