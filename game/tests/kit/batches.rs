//! What only a batched pool has to get right.

use crate::project;
use everspawn::{
    Set, Stage,
    combat::Health,
    engine::render::Crowd,
    level::{Pooling, Setup},
    pool::Pool,
    prelude::*,
};
use fyrox::{
    core::algebra::Matrix4,
    renderer::{
        bundle::{RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{collider::BitMask, dim2::rectangle::RectangleVertex},
};

fn batch(set: &mut Set, name: &str) {
    let mut pool = Pool::default();
    (*pool.prefab, *pool.batched) = (Some(set.prefab(name)), true);
    set.add("Pool", pool);
}

#[test]
fn one_tick_box_gives_a_pool_no_nodes() {
    let mut stage = project::with(|set| batch(set, "Slime"));
    let nodes = stage.graph().node_count();
    (0..3000).for_each(|x| _ = stage.spawn("Slime", x as f32, 0.0));
    stage.tick();
    assert_eq!((stage.graph().node_count(), stage.world().tally.enemies), (nodes, 3000));
    assert!(stage.state().warnings.is_empty());
}

#[test]
fn a_prefab_that_cannot_be_batched_says_why_and_plays_as_nodes() {
    for (name, is_3d, cause) in [
        ("DamageNumber", false, "one rectangle"),
        ("FlyingPickup", false, "shows an icon"),
        ("Slime", true, "must be made of meshes"),
    ] {
        let mut stage = project::with(|set| {
            if is_3d {
                set.on_the_ground();
            }
            batch(set, name);
        });
        let warning = &stage.state().warnings[0];
        assert!(warning.contains(&format!("{name} cannot be batched")), "{warning}");
        assert!(warning.contains(cause), "{warning}");
        let id = stage.spawn(name, 0.0, 0.0);
        assert!(stage.actor(id).node.is_some());
    }
}

#[test]
fn a_script_that_needs_a_node_is_named() {
    let mut stage = project::empty();
    let prefab = stage.prefab_with("Slime", everspawn::look::Scroll::default());
    stage.build(None, &Setup::default(), |set| {
        batch(set, "Slime");
        *set.script::<Pool>().prefab = Some(prefab);
    });
    assert!(stage.state().warnings[0].contains("its Scroll script needs a node"));
}

const CORNERS: [[f32; 2]; 4] = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];

/// The corners that the renderer is handed, as position, texture coordinates and opacity.
fn corners(stage: &mut Stage) -> Vec<[f32; 6]> {
    stage.change(|level, scene| level.draw(&mut scene.graph));
    let projection_matrix = Matrix4::new_orthographic(-99.0, 99.0, -99.0, 99.0, -99.0, 99.0);
    let eye = ObserverPosition {
        translation: Vec3::zeros(),
        z_near: -99.0,
        z_far: 99.0,
        view_matrix: Matrix4::identity(),
        projection_matrix,
        view_projection_matrix: projection_matrix,
    };
    let list = RenderDataBundleStorage::from_graph(
        stage.graph(),
        BitMask::all(),
        0.0,
        &eye,
        "Forward".into(),
        RenderDataBundleStorageOptions { collect_lights: false },
        &mut DynamicSurfaceCache::new(),
    );
    let mut found = Vec::new();
    for crowd in stage.graph().linear_iter().filter_map(|node| node.cast::<Crowd>()) {
        let sprites = crowd.sprites.as_ref().unwrap();
        for (quad, [x, y]) in sprites.quads().into_iter().flat_map(|it| CORNERS.map(|at| (it, at)))
        {
            let at = quad.centre + quad.across * x + quad.up * y;
            let frames = Vec2::new(1.0 - x, 1.0 - y) / 2.0 + Vec2::from(quad.frame.map(f32::from));
            let uv = (sprites.uv.position + frames.component_mul(&sprites.uv.size)) * 100.0;
            found.push([at.x, at.y, crowd.global_position().z, uv.x, uv.y, quad.color.a.into()]);
        }
    }
    let is_of_nodes = |bundle: &&RenderDataBundle| {
        stage.graph()[bundle.instances[0].node_handle].cast::<Crowd>().is_none()
    };
    for bundle in list.bundles.iter().filter(is_of_nodes) {
        let surface = bundle.data.data_ref();
        let vertices = surface.vertex_buffer.cast_data_ref::<RectangleVertex>().unwrap();
        for corner in vertices.iter().filter(|corner| **corner != RectangleVertex::default()) {
            let at = bundle.instances[0].world_transform.transform_point(&corner.position.into());
            let uv = corner.tex_coord * 100.0;
            found.push([at.x, at.y, at.z, uv.x, uv.y, corner.color.a.into()]);
        }
    }
    found
}

#[test]
fn a_row_is_drawn_as_its_node_would_be_from_birth_to_death() {
    for name in ["Slime", "Rat", "M", "Blade", "Puff", "Gem"] {
        let mut stages = [Pooling::Nodes, Pooling::Batched].map(|pooling| {
            let mut stage = project::empty();
            stage.build(None, &Setup { pooling, ..Setup::default() }, |_| {});
            let id = stage.spawn_with(name, 1.0, 2.0, |spawn| {
                (spawn.heading, spawn.scale) = (Vec3::new(0.6, 0.8, 0.0), 1.5);
            });
            assert_eq!(stage.actor(id).node.is_none(), pooling == Pooling::Batched, "{name}");
            if stage.actor(id).health.is_some() {
                stage.edit(id, |health: &mut Health| *health.damage_number = None);
            }
            (stage, id)
        });
        for tick in 0..90 {
            let [node, row] = stages.each_mut().map(|(stage, id)| {
                match tick {
                    10 => stage.hit(*id, 1.0),
                    40 => stage.hit(*id, 99.0),
                    _ => {}
                }
                stage.tick();
                corners(stage)
            });
            assert!(node.len() == row.len() && (tick > 0 || node.len() == 4), "{name} at {tick}");
            for corner in &node {
                let is_it = |other: &[f32; 6]| (0..6).all(|i| (corner[i] - other[i]).abs() < 2e-3);
                assert!(row.iter().any(is_it), "{name} at {tick}: {corner:?} is not in {row:?}");
            }
        }
    }
}
