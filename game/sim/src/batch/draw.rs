//! Hands the renderer the rows of each batch that are in view.

use super::{Batch, Batches, blueprint::Look};
use crate::{
    actor::{Actor, Pose, World},
    engine::{
        render::{Crowd, Instance, ModelCrowd, SpriteCrowd},
        share,
    },
    pool::{PAGE, Pools},
    prelude::*,
};
use fyrox::core::{algebra::Matrix4, math::frustum::Frustum};

/// What a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// How far it is through the last tick, from 0 to 1.
    pub blend: f32,
    /// From the scene to the picture. With none, everything is in view.
    pub camera: Option<Matrix4<f32>>,
}

impl Default for View {
    fn default() -> Self {
        Self { blend: 1.0, camera: None }
    }
}

/// A view, with the planes that bound it.
pub(super) struct Sight {
    pub view: View,
    frustum: Option<Frustum>,
}

impl Sight {
    #[inline]
    pub fn holds(&self, centre: Vec3, radius: f32) -> bool {
        // With no branch on each plane, which nothing could predict.
        let is_inside = |frustum: &Frustum| {
            frustum.planes.iter().fold(true, |all, it| all & (it.dot(&centre) > -radius))
        };
        self.frustum.as_ref().is_none_or(is_inside)
    }

    /// The share of the picture's height that a ball takes.
    #[inline]
    pub fn size_of(&self, centre: Vec3, radius: f32) -> f32 {
        let share = |camera: &Matrix4<f32>| {
            let depth = camera.row(3).transpose().dot(&centre.push(1.0));
            radius * camera.fixed_view::<1, 3>(1, 0).norm() / depth.abs()
        };
        self.view.camera.as_ref().map_or(1.0, share)
    }
}

/// The node that draws a batch.
#[derive(Debug)]
pub(super) struct Canvas {
    pub node: Handle<Node>,
    /// The tick, the number of rows and the view that it shows, and whether with less flashing.
    shows: Option<(Tick, u32, View, bool)>,
}

impl Canvas {
    fn new(name: &str, look: &Look, graph: &mut Graph) -> Self {
        let mut crowd = Crowd::default();
        crowd.set_name(format!("{name} batch"));
        match look {
            Look::Sprite(sprite) => {
                crowd.set_position(Vec3::z() * sprite.layer);
                crowd.sprites =
                    SpriteCrowd::new(&sprite.material, sprite.uv).filter(|_| sprite.is_visible);
            }
            Look::Model(model) => {
                crowd.models = Some(ModelCrowd {
                    figure: model.figure.clone(),
                    instances: Default::default(),
                    revision: 0,
                    casts_shadows: model.casts_shadows,
                });
            }
        }
        let node = graph.add_node(Node::new(crowd));
        graph.update_hierarchical_data_for_descendants(node);
        Self { node, shows: None }
    }
}

impl Batches {
    /// Says how many rows it has sent anew.
    pub fn draw(
        &mut self,
        pools: &Pools<Actor>,
        view: View,
        world: &World,
        graph: &mut Graph,
    ) -> usize {
        let mut sent = 0;
        let sight =
            Sight { view, frustum: view.camera.and_then(Frustum::from_view_projection_matrix) };
        for (pool, batch) in pools.all().zip(&mut self.by_pool) {
            let Some(Batch { blueprint, canvas, .. }) = batch else { continue };
            let (look, live) = (&blueprint.look, pools.counts(pool).live);
            canvas.take_if(|canvas| !graph.is_valid_handle(canvas.node));
            let canvas = canvas.get_or_insert_with(|| Canvas::new(pools.name(pool), look, graph));
            let shows = Some((world.tick, live, view, world.less_flashing));
            if std::mem::replace(&mut canvas.shows, shows) == shows {
                continue;
            }

            let mut jobs: Vec<_> = (pools.pages().iter().zip(&mut self.pages))
                .filter(|(page, _)| page.batch == Some(pool) && page.live > 0)
                .collect();
            let placer = look.placer();
            share(live as usize, jobs.iter_mut(), |(page, scripts)| {
                let mut poses = [Pose::default(); PAGE];
                scripts.columns.iter_mut().for_each(|it| it.pose(&page.rows, world, &mut poses));
                scripts.seen.iter_mut().for_each(Vec::clear);
                let posed = page
                    .rows
                    .iter()
                    .zip(&poses)
                    .filter_map(|(row, pose)| Some((row.as_ref()?, pose)));
                for (detail, instance) in
                    posed.filter_map(|(actor, pose)| placer.place(actor, pose, &sight))
                {
                    scripts.seen[detail].push(instance);
                }
            });

            let seen = |detail: usize| {
                jobs.iter().map(move |(_, scripts)| -> &[Instance] { &scripts.seen[detail] })
            };
            let Some(crowd) = graph[canvas.node].cast_mut::<Crowd>() else { continue };
            sent += seen(0).chain(seen(1)).map(<[_]>::len).sum::<usize>();
            if let Some(sprites) = &mut crowd.sprites {
                sprites.set(seen(0));
            }
            if let Some(models) = &mut crowd.models {
                models.revision += 1;
                for (detail, instances) in models.instances.iter_mut().enumerate() {
                    instances.clear();
                    seen(detail).for_each(|run| instances.extend_from_slice(run));
                }
            }
        }
        sent
    }
}
