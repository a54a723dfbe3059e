//! A prefab's meshes, filmed once in each pose that its scripts give them, and where a row's copy is.

use super::{Column, draw::Sight};
use crate::{
    actor::{Actor, Pose},
    engine::{
        edit_scripts,
        render::{Figure, Placing},
    },
    prelude::*,
};
use fyrox::scene::{animation::AnimationPlayer, mesh::Mesh, pivot::Pivot};
use std::sync::Arc;

/// One that takes less of the picture's height than this is drawn coarse.
const SMALL: f32 = 0.2;
/// Times its radius by which it may be out of view, and its shadow in it.
const SHADOW_REACH: f32 = 2.0;

#[derive(Debug)]
pub(super) struct Model {
    pub figure: Arc<Figure>,
    pub casts_shadows: bool,
    pub build: Build,
}

/// All of it that threads need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Build {
    radius: f32,
    last_frame: u32,
    /// The scale of the prefab's top node, which is in the film.
    size: Vec3,
}

impl Model {
    /// `top` is the node whose scripts the columns are of.
    pub fn of(
        prefab: &Graph,
        top: Handle<Node>,
        actor: &Actor,
        columns: &mut [Box<dyn Column>],
    ) -> Result<Self, String> {
        for node in prefab.linear_iter() {
            let name = node.name();
            if node.cast::<Mesh>().is_none()
                && node.cast::<Pivot>().is_none()
                && node.cast::<AnimationPlayer>().is_none()
            {
                return Err(format!(
                    "in 3D it must be made of meshes, and its node {name} is not one"
                ));
            }
            if node.handle() != top
                && node.handle() != prefab.get_root()
                && node.scripts().next().is_some()
            {
                return Err(format!("its node {name} has a script, and only the top one may"));
            }
        }
        let (mut graph, copies) = prefab.clone_ex(
            prefab.get_root(),
            true,
            &mut |_, _| true,
            &mut |_, node| edit_scripts(node, Vec::clear),
            &mut |_, _, _| {},
        );
        let (root, mut top) = (graph.get_root(), top);
        copies.map(&mut top);
        graph[root].set_position(Vec3::zeros());
        graph.update_hierarchical_data();

        let mut figure = Figure::of(&graph)?;
        let mut shoot = |graph: &mut Graph| {
            graph.update_hierarchical_data();
            figure.shoot(graph);
            figure.frames() as u32 - u32::from(figure.frames() > 0)
        };
        shoot(&mut graph);
        columns.iter_mut().for_each(|column| column.film(&mut graph, top, actor, &mut shoot));
        let build = Build {
            radius: figure.radius(),
            last_frame: figure.frames().saturating_sub(1) as u32,
            size: **graph[top].local_transform().scale(),
        };
        let casts_shadows =
            graph.linear_iter().any(|it| it.cast::<Mesh>().is_some() && it.cast_shadows());
        Ok(Self { figure: Arc::new(figure), casts_shadows, build })
    }
}

impl Build {
    /// With whether it is drawn coarse. None if it is out of sight.
    #[inline]
    pub fn place(&self, actor: &Actor, pose: &Pose, sight: &Sight) -> Option<(bool, Placing)> {
        let scale = actor.scale.unwrap_or(1.0) + pose.growth / self.size.x;
        let depth = pose.length.map_or(scale, |length| length / self.size.z);
        let (position, radius) = (actor.shown_at(sight.view.blend), self.radius * scale.max(depth));
        let is_seen = sight.holds(position, radius * SHADOW_REACH) && pose.opacity != Some(0.0);
        is_seen.then(|| {
            let Pose { yaw, pitch, frame, paint, .. } = *pose;
            let frame = frame.min(self.last_frame);
            (
                sight.size_of(position, radius) < SMALL,
                Placing { position, yaw, pitch, scale, depth, frame, paint },
            )
        })
    }
}
