//! Each kind of solid node.

use crate::{
    assert_near, has_arrived, on_the_ground, project, put, rooms::solid, teleport, walker, within,
};
use everspawn::{
    Set,
    prelude::*,
    world::{Solid, Walker},
};
use fyrox::{
    asset::Resource,
    core::algebra::Matrix4,
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        collider::{ColliderShape, GeometrySource},
        dim2::collider::{self as flat, Collider, TileMapShape},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        terrain::{Terrain, TerrainBuilder},
        tilemap::{
            TileCollider, TileDefinitionHandle, TileMap, TileMapBuilder, Tiles,
            tileset::{
                TileData, TileMaterial, TileSet, TileSetColliderLayer, TileSetPage,
                TileSetPageSource,
            },
        },
    },
};

/// One mesh: a wall of 60 m across y = 5, with a doorway of 1.2 m at x = -3.
fn doorway(set: &mut Set) -> Handle<Node> {
    let parts = [([-13.8, 2.0], [32.4, 4.0]), ([16.8, 2.0], [26.4, 4.0]), ([3.0, 3.0], [1.2, 2.0])];
    let surfaces = parts.map(|([x, y], [width, height])| {
        let place = Matrix4::new_translation(&Vec3::new(x, y, 5.0))
            .prepend_nonuniform_scaling(&Vec3::new(width, height, 0.3));
        SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_cube(place))).build()
    });
    MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(surfaces.into())
        .build(&mut set.scene.graph)
        .to_base()
}

#[test]
fn an_enemy_comes_through_a_doorway_that_is_one_mesh_with_a_collider_or_a_tick() {
    for has_a_collider in [true, false] {
        let mut stage = on_the_ground("Hunter", |set| {
            let mesh = doorway(set);
            if has_a_collider {
                solid(set, ColliderShape::trimesh(vec![GeometrySource(mesh)]), [0.0; 3]);
            } else {
                set.scene.graph[mesh].add_script(Solid::default());
            }
        });
        let prefab = walker(&stage, 0.5, 4.0, |_| {});
        let enemy = put(&mut stage, &prefab, 4.0, 9.0);
        within(4.0, &mut stage, |stage| stage.position(enemy).y < 5.0);
        assert_near(stage.position(enemy).x, -3.0, 0.3);
        within(3.0, &mut stage, has_arrived(enemy));
    }
}

#[test]
fn all_stand_on_a_height_map() {
    for has_a_collider in [true, false] {
        let mut stage = on_the_ground("Hunter", |set| {
            let map = TerrainBuilder::new(BaseBuilder::new())
                .with_width_chunks(-1..1)
                .with_length_chunks(-1..1);
            let map: Handle<Node> =
                map.with_height_map_size([35; 2].into()).build(&mut set.scene.graph).to_base();
            let hill = set.scene.graph[map].cast_mut::<Terrain>().unwrap();
            hill.for_each_height_map_pixel(|height, at| {
                *height = (4.0 - 0.5 * (at - Vec2::new(-3.0, 8.0)).norm()).max(0.0)
            });
            if has_a_collider {
                solid(set, ColliderShape::heightfield(GeometrySource(map)), [0.0; 3]);
            } else {
                set.scene.graph[map].add_script(Solid::default());
            }
        });
        stage.input().movement = Vec2::new(3.0, 8.0).normalize();
        within(4.0, &mut stage, |stage| stage.position(stage.state().player).y > 7.9);
        stage.input().movement = Vec2::zeros();
        let prefab = walker(&stage, 0.4, 4.0, |_| {});
        let enemy = put(&mut stage, &prefab, 14.0, 8.0);
        within(2.0, &mut stage, |stage| stage.position(enemy).x < 7.0);
        assert_near(stage.actor(enemy).position.y, 2.0, 0.15);
        within(2.0, &mut stage, has_arrived(enemy));
        assert_near(stage.actor(stage.state().player).position.y, 4.0, 0.2);
    }
}

/// A row of tiles with colliders at y = 2, from x = -20 to 20, but for one that has none at x = 4.
fn tile_map(set: &mut Set) -> Handle<Node> {
    let (mut tile_set, layer) = (TileSet::default(), Uuid::new_v4());
    tile_set.colliders.push(TileSetColliderLayer {
        uuid: layer,
        name: "Walls".into(),
        ..Default::default()
    });
    let material = MaterialResource::new_embedded(Material::standard_tile());
    let mut atlas = TileMaterial { material, tile_size: [64; 2].into(), tiles: Default::default() };
    atlas.tiles.insert([0, 0].into(), TileData::default());
    atlas.tiles.insert(
        [1, 0].into(),
        TileData {
            colliders: [(layer, TileCollider::Rectangle)].into_iter().collect(),
            ..TileData::default()
        },
    );
    tile_set.insert_page(
        [0, 0].into(),
        TileSetPage { icon: Default::default(), source: TileSetPageSource::Atlas(atlas) },
    );

    let mut tiles = Tiles::default();
    (-20..20).for_each(|x| {
        _ = tiles.insert([x, 2].into(), TileDefinitionHandle::new(0, 0, (x != 4).into(), 0))
    });
    let map = TileMapBuilder::new(BaseBuilder::new().with_name("Map"))
        .with_tile_set(Resource::new_embedded(tile_set));
    map.with_tiles(&tiles).build(&mut set.scene.graph).to_base()
}

#[test]
fn tiles_with_a_collider_are_walls_and_can_be_dug_away() {
    for has_a_body in [false, true] {
        let mut map = Handle::NONE;
        let mut stage = project::with(|set| {
            set.add("Player", everspawn::player::Player::default());
            map = tile_map(set);
            if has_a_body {
                let body = set.wall(0.0, 0.0, 1.0, 1.0);
                let shape = flat::ColliderShape::TileMap(TileMapShape {
                    tile_map: flat::GeometrySource(map),
                    layer_name: "Walls".into(),
                });
                let collider = set.scene.graph[body].children()[0];
                set.scene.graph[collider].cast_mut::<Collider>().unwrap().set_shape(shape);
            }
        });
        let prefab = walker(&stage, 0.45, 4.0, |_| {});
        let enemy = put(&mut stage, &prefab, -3.0, 6.0);
        within(4.0, &mut stage, |stage| stage.position(enemy).y < 2.5);
        assert_near(stage.position(enemy).x, 4.5, 0.2);

        stage.change(|level, scene| {
            scene.graph[map].cast_mut::<TileMap>().unwrap().remove_tile([0, 2].into());
            level.world.terrain.reread(map);
        });
        stage.tick();
        assert!(
            stage.world().terrain.is_clear(Vec3::new(-0.5, 0.0, 0.0), Vec3::new(-0.5, 5.0, 0.0))
        );
    }
}

#[test]
fn each_2d_shape_stops_a_ray_and_a_walker_at_its_outline() {
    let shapes = [
        (flat::ColliderShape::ball(2.0), 2.0),
        (flat::ColliderShape::capsule_x(3.0, 1.0), 1.0),
        (flat::ColliderShape::segment(Vec2::new(-3.0, -0.5), Vec2::new(3.0, -0.5)), 0.52),
        (
            flat::ColliderShape::triangle(Vec2::new(-3.0, -1.5), Vec2::new(3.0, -1.5), Vec2::y()),
            1.5,
        ),
    ];
    for (shape, depth) in shapes {
        let mut stage = project::with(|set| {
            set.add("Player", everspawn::player::Player::default());
            let body = set.wall(0.0, 5.0, 1.0, 1.0);
            let collider = set.scene.graph[body].children()[0];
            set.scene.graph[collider].cast_mut::<Collider>().unwrap().set_shape(shape);
        });
        teleport(&mut stage, 0.0, 0.0);
        let terrain = &stage.world().terrain;
        assert_near(terrain.first_along(Vec3::zeros(), Vec3::y(), 9.0).unwrap(), 5.0 - depth, 0.01);
        let end = terrain.walk(Walker::of(0.5), Vec3::zeros(), Vec3::y() * 9.0);
        assert_near(end.y, 4.5 - depth, 0.15);
    }
}

#[test]
fn one_mesh_below_a_solid_node_is_switched_alone_and_no_one_is_sealed_in_it() {
    let mut block = Handle::NONE;
    let mut stage = on_the_ground("Hunter", |set| {
        let place = Matrix4::new_translation(&(Vec3::y() * 1.5))
            .prepend_nonuniform_scaling(&Vec3::new(6.0, 4.0, 6.0));
        let surface =
            SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_cube(place)))
                .build();
        let mesh =
            MeshBuilder::new(BaseBuilder::new().with_enabled(false)).with_surfaces(vec![surface]);
        block = mesh.build(&mut set.scene.graph).to_base();
        let group = set.add("Walls", Solid::default());
        set.scene.graph.link_nodes(block, group);
    });
    let prefab = walker(&stage, 0.4, 0.01, |_| {});
    let both = [put(&mut stage, &prefab, 1.0, 1.0), stage.state().player];
    for is_on in [false, true] {
        crate::switch(&mut stage, block, is_on);
        stage.run(0.1);
        assert_eq!(both.map(|it| stage.position(it).abs().max() > 3.0), [is_on; 2]);
    }
}
