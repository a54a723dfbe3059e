//! Draws each batch as one mesh, whose vertices are written in place for each frame.

use super::{
    Batch, Batches,
    sprite::{Quad, Sprite},
};
use crate::{
    actor::{Actor, Pose, World},
    engine::share,
    pool::{PAGE, Pools},
    prelude::*,
};
use fyrox::{
    core::math::TriangleDefinition,
    scene::{
        base::BaseBuilder,
        dim2::rectangle::RectangleVertex,
        mesh::{
            MeshBuilder, RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};

/// The node that draws a batch.
#[derive(Debug)]
pub(super) struct Canvas {
    pub node: Handle<Node>,
    surface: SurfaceResource,
}

impl Canvas {
    fn new(name: &str, sprite: &Sprite, graph: &mut Graph) -> Self {
        let vertices = VertexBuffer::new::<RectangleVertex>(0, Vec::new());
        let data = SurfaceData::new(vertices.expect("it has a layout"), TriangleBuffer::default());
        let surface = SurfaceResource::new_embedded(data);
        let base = BaseBuilder::new()
            .with_name(format!("{name} batch"))
            .with_frustum_culling(false)
            .with_cast_shadows(false);
        let drawn = SurfaceBuilder::new(surface.clone()).with_material(sprite.material.clone());
        let mesh = MeshBuilder::new(base).with_render_path(RenderPath::Forward);
        let node: Handle<Node> = mesh.with_surfaces(vec![drawn.build()]).build(graph).to_base();
        graph[node].set_position(Vec3::z() * sprite.layer);
        Self { node, surface }
    }

    fn show(&self, shows: bool, graph: &mut Graph) {
        graph[self.node].set_visibility(shows);
        graph.update_hierarchical_data_for_descendants(self.node);
    }
}

/// Makes room for a number of quads, in whole pages so that the triangles seldom change.
fn fit(surface: &mut SurfaceData, quads: usize) {
    let vertices = 4 * quads.next_multiple_of(PAGE) as u32;
    let had = surface.vertex_buffer.vertex_count();
    if had == vertices {
        return;
    }
    let (mut corners, mut triangles) =
        (surface.vertex_buffer.modify(), surface.geometry_buffer.modify());
    (vertices..had).for_each(|_| corners.remove_last_vertex());
    _ = corners.push_vertices_iter((had..vertices).map(|_| RectangleVertex::default()));
    if vertices < had {
        triangles.clear();
    }
    for first in (2 * triangles.len() as u32..vertices).step_by(4) {
        triangles.push(TriangleDefinition([first, first + 1, first + 2]));
        triangles.push(TriangleDefinition([first, first + 2, first + 3]));
    }
}

impl Batches {
    pub fn draw(&mut self, pools: &Pools<Actor>, world: &World, graph: &mut Graph) {
        for (pool, batch) in pools.all().zip(&mut self.by_pool) {
            let Some(Batch { blueprint, canvas, .. }) = batch else { continue };
            let (sprite, live) = (&blueprint.sprite, pools.counts(pool).live as usize);
            canvas.take_if(|canvas| !graph.is_valid_handle(canvas.node));
            let canvas = canvas.get_or_insert_with(|| Canvas::new(pools.name(pool), sprite, graph));
            canvas.show(sprite.is_visible && live > 0, graph);

            let mut surface = canvas.surface.data_ref();
            fit(&mut surface, live);
            let mut vertices = surface.vertex_buffer.modify();
            let corners = vertices.cast_data_mut().expect("they are a rectangle's");
            let mut quads: &mut [Quad] = corners.as_chunks_mut().0;
            let jobs: Vec<_> = (pools.pages().iter().zip(&mut self.pages))
                .filter(|(page, _)| page.batch == Some(pool) && page.live > 0)
                .map(|(page, scripts)| (page, scripts, quads.split_off_mut(..page.live as usize)))
                .collect();
            quads.fill(Quad::default());

            let picture = sprite.picture;
            share(live, jobs.into_iter(), |(page, scripts, quads)| {
                let mut poses = [Pose::default(); PAGE];
                scripts.columns.iter_mut().for_each(|it| it.pose(&page.rows, world, &mut poses));
                let posed = page.rows.iter().zip(&poses);
                let posed = posed.filter_map(|(row, pose)| Some((row.as_ref()?, pose)));
                for (quad, (actor, pose)) in quads.into_iter().flatten().zip(posed) {
                    *quad = picture.quad(actor, pose);
                }
            });
        }
    }
}
