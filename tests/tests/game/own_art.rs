//! Art as people download it becomes a moving enemy or player in one step.

use crate::own_project::Own;
use everspawn::{
    Stage,
    combat::Health,
    engine::load_asset,
    level::{Pooling, Setup},
    look::{Animator, Drawn, Puppet},
    prelude::*,
};
use fyrox::{
    material::MaterialResourceBinding,
    resource::texture::{Texture, TextureMagnificationFilter},
    scene::{dim2::rectangle::Rectangle, mesh::Mesh},
};
use serde_json::json;
use std::{collections::BTreeSet, fs, path::Path};
use tests::art;

fn make(own: &Own, kind: &str, name: &str, art: &Path, more: &[&str]) -> String {
    own.ok(&[&["new", kind, name, "--art", art.to_str().unwrap()], more].concat())
}

fn script<T: ScriptTrait + Clone>(stage: &Stage, prefab: &str) -> T {
    let prefab = stage.prefab(prefab);
    let model = prefab.data_ref();
    model.get_scene().graph.linear_iter().find_map(|it| it.try_get_script().cloned()).unwrap()
}

fn part<'a>(stage: &'a Stage, actor: ActorId, name: &str) -> &'a Node {
    stage.graph().find_by_name(stage.actor(actor).node, name).expect(name).1
}

fn in_3d(own: &Own) -> Stage {
    own.ok(&["new", "level", "moon", "--template", "third-person"]);
    let mut stage = own.stage();
    stage.build(Some("moon"), &Setup::default(), |_| {});
    stage.run(3.1);
    stage
}

#[test]
fn a_model_whose_texture_lies_beside_it_is_copied_whole_and_is_not_white() {
    let own = Own::new(&[]);
    let download = own.home.path().join("내려받기");
    // It is in centimetres, faces -Z, and numbers its meshes in another order than its nodes.
    let file = art::robot_in_parts(&download, |json| {
        let (roots, count) =
            (json["scenes"][0]["nodes"].take(), json["meshes"].as_array().unwrap().len() as u64);
        json["meshes"].as_array_mut().unwrap().reverse();
        let nodes = json["nodes"].as_array_mut().unwrap();
        nodes
            .iter_mut()
            .filter_map(|it| it.get_mut("mesh"))
            .for_each(|it| *it = (count - 1 - it.as_u64().unwrap()).into());
        nodes.push(json!({ "name": "all", "children": roots, "scale": [100, 100, 100], "rotation": [0, 1, 0, 0] }));
        json["scenes"][0]["nodes"] = json!([nodes.len() - 1]);
    });
    assert!(
        make(&own, "enemy", "큰 로봇", &file, &[])
            .contains("idle: Idle, walk: Walk, attack: Attack")
    );
    make(&own, "enemy", "Plain", &art::model("robot"), &["--size", "1.8"]);
    fs::remove_dir_all(download).unwrap();
    own.ok(&["check"]);

    let mut stage = in_3d(&own);
    let [odd, plain] =
        [("큰 로봇", -4.0), ("Plain", 4.0)].map(|(name, x)| stage.spawn(name, x, 5.0));
    stage.tick();
    assert_eq!(*script::<Health>(&stage, "큰 로봇").height, 1.8);
    for name in ["head", "foot.l"] {
        let [one, other] = [odd, plain].map(|it| {
            let (root, mesh) = (
                &stage.graph()[stage.actor(it).node],
                part(&stage, it, name).cast::<Mesh>().unwrap(),
            );
            let place = root
                .global_transform()
                .try_inverse()
                .unwrap()
                .transform_point(&mesh.global_position().into());
            let vertices = mesh.surfaces()[0].data().data_ref().vertex_buffer.vertex_count();
            (place, vertices)
        });
        assert!(
            (one.0 - other.0).norm() < 0.1 && one.1 == other.1,
            "{name}: {one:?} and {other:?}"
        );
    }
    let material = part(&stage, odd, "head").cast::<Mesh>().unwrap().surfaces()[0]
        .material()
        .data_ref()
        .clone();
    let Some(MaterialResourceBinding::Texture(paint)) = material.binding_ref("diffuseTexture")
    else {
        panic!("it is white")
    };
    assert!(paint.value.as_ref().unwrap().data_ref().data().len() > 4);
}

#[test]
fn one_clip_plays_at_a_time_blends_into_the_next_and_starts_afresh_on_reuse() {
    let own = Own::new(&[]);
    assert!(
        make(&own, "enemy", "Spaceman", &art::model("explorer"), &[])
            .contains("Hidden as spares: Wrench.")
    );
    let mut stage = in_3d(&own);
    let clips = script::<Puppet>(&stage, "Spaceman").clips;
    assert_eq!([&clips.walk, &clips.hurt, &clips.die], ["Running_A", "Hit_A", "Death_A"]);

    let head = |stage: &Stage, id| part(stage, id, "head").global_position().y;
    let first = stage.spawn("Spaceman", 0.0, 9.0);
    stage.tick();
    let (standing, node) = (head(&stage, first), stage.actor(first).node);
    assert!(
        part(&stage, first, "Blaster").visibility() && !part(&stage, first, "Wrench").visibility()
    );
    let (mut angles, mut last) =
        (Vec::new(), **part(&stage, first, "upperleg.l").local_transform().rotation());
    for _ in 0..120 {
        stage.tick();
        let now = **part(&stage, first, "upperleg.l").local_transform().rotation();
        angles.push(now.angle_to(&std::mem::replace(&mut last, now)));
    }
    assert!(stage.position(first).y < 8.0 && angles.iter().sum::<f32>() > 2.0, "it walks");
    assert!(angles.iter().all(|&it| it < 0.3), "no leg jumps: {angles:?}");

    stage.hit(first, 1e3);
    stage.run(1.5);
    assert!(head(&stage, first) < 0.6, "it lies on the ground");
    stage.run(1.0);
    let second = stage.spawn("Spaceman", 0.0, 9.0);
    stage.tick();
    assert!(stage.actor(second).node == node && (head(&stage, second) - standing).abs() < 1e-4);

    tests::replace_in(&own.root.join("data/prefabs/Spaceman.rgs"), "Hit_A", "Hit_Z");
    assert!(own.refused(&["check"]).contains("no clip \"Hit_Z\"; it has Idle"));
}

#[test]
fn a_webp_sheet_is_cut_plays_all_its_rows_stays_sharp_and_can_be_batched() {
    let (own, sheet) = (Own::new(&[]), art::sheet([4, 2]));
    let file = own.home.path().join("crab.WEBP");
    let encoder = image_webp::WebPEncoder::new(fs::File::create(&file).unwrap());
    encoder.encode(&sheet, 128, 64, image_webp::ColorType::Rgba8).unwrap();
    assert!(make(&own, "enemy", "Crab", &file, &[]).contains("a sheet of 4 by 2"));
    make(&own, "enemy", "Halves", &file, &["--grid", "2x1", "--facing", "up"]);

    let mut stage = own.stage();
    stage.headless.decode_pictures();
    stage.build(Some("First level"), &Setup::default(), |_| {});
    let [crab, halves] = ["Crab", "Halves"].map(|it| script::<Animator>(&stage, it));
    assert_eq!(
        [(*crab.drawn, crab.walk.frames), (*halves.drawn, halves.walk.frames)],
        [(Drawn::Left, 8), (Drawn::Up, 2)]
    );
    let picture = load_asset::<Texture>(stage.assets(), "data/art/Crab/crab.WEBP").unwrap();
    assert_eq!(picture.data_ref().magnification_filter(), TextureMagnificationFilter::Nearest);

    let (walker, mut seen) = (stage.spawn("Crab", 30.0, 0.0), BTreeSet::new());
    for _ in 0..60 {
        stage.tick();
        let quad = stage.graph()[stage.actor(walker).node].cast::<Rectangle>().unwrap();
        seen.insert(
            [quad.uv_rect().x() * 4.0, quad.uv_rect().y() * 2.0].map(|it| it.round() as u32),
        );
        assert!(!quad.is_flip_x(), "it is drawn facing left, and walks left");
    }
    assert!(seen.len() == 8 && seen.last() == Some(&[3, 1]), "{seen:?}");

    stage.build(
        Some("First level"),
        &Setup { pooling: Pooling::Batched, ..Setup::default() },
        |_| {},
    );
    let row = stage.spawn("Crab", 30.0, 0.0);
    stage.run(1.0);
    assert!(stage.actor(row).node.is_none() && stage.position(row).x < 29.0);
}

#[test]
fn numbered_frames_of_any_sizes_become_the_clips_that_they_are_named_for() {
    let own = Own::new(&[]);
    let names = [
        "zombieWalk_1",
        "zombieWalk_2",
        "zombieWalk_10",
        "zombieRun_1",
        "zombieDead_1",
        "zombieDead_2",
        "ghostWalk_1",
    ];
    for (name, extra) in names.iter().zip(0..) {
        art::figure([30 + extra, 24], 9)
            .save(own.home.path().join(name).with_extension("png"))
            .unwrap();
    }
    let file = own.home.path().join("zombieWalk_2.png");
    assert!(
        make(&own, "enemy", "Zombie", &file, &[])
            .contains("5 files from zombieWalk_1 to zombieDead_2")
    );
    make(&own, "player", "Me", &file, &[]);
    make(&own, "item", "썩은 이", &file, &[]);
    own.ok(&["check"]);

    let mut stage = own.stage();
    stage.build(None, &Setup::default(), |set| _ = set.place("Me", 0.0, 0.0));
    let zombie = script::<Animator>(&stage, "Zombie");
    assert_eq!(
        [zombie.walk.first, zombie.walk.frames, zombie.die.first, zombie.die.frames],
        [0, 3, 3, 2]
    );
    stage.input().movement = Vec2::x();
    stage.run(1.0);
    assert!(
        stage.position(stage.named("Me")).x > 2.0 && stage.stack("썩은 이", 1).item.icon.is_some()
    );
}

#[test]
fn art_that_cannot_be_read_is_named_with_what_to_do_and_leaves_nothing() {
    let own = Own::new(&[]);
    let refusal =
        |file: &Path| own.refused(&["new", "enemy", "Orc", "--art", file.to_str().unwrap()]);
    let (folder, whole) = (own.home.path(), fs::read(art::model("robot")).unwrap());
    for (name, bytes, advice) in [
        ("orc.fbx", &b"?"[..], "export it as glTF"),
        ("orc.aseprite", b"?", "export a picture as PNG"),
        ("orc.png", b"\x89PNG\r\n\x1a\n", "save it again as PNG"),
        ("orc.glb", &whole[..whole.len() / 2], "download or export it again"),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
        let message = refusal(&folder.join(name));
        assert!(message.contains(name) && message.contains(advice), "{message}");
    }
    let packed = art::robot_in_parts(folder, |it| {
        it["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])
    });
    assert!(refusal(&packed).contains("without compression"));
    let file = art::robot_in_parts(folder, |_| {});
    fs::write(folder.join("Models/robot data.bin"), "short").unwrap();
    assert!(refusal(&file).contains("robot data.bin is cut short"));
    fs::remove_file(folder.join("Textures/color map.png")).unwrap();
    assert!(refusal(&file).contains("color map.png is missing; put it there"));
}

#[test]
fn sheets_with_spacing_or_empty_cells_are_cut_at_their_frames_and_a_long_picture_is_not_cut() {
    let own = Own::new(&[]);
    let laid_out = |[width, height]: [u32; 2], corners: &[[i64; 2]]| {
        let mut sheet = image::RgbaImage::new(width, height);
        corners.iter().for_each(|&[x, y]| {
            image::imageops::replace(&mut sheet, &art::figure([32, 32], 13), x, y)
        });
        sheet
    };
    let sword = image::RgbaImage::from_fn(96, 32, |_, y| {
        image::Rgba([if y / 8 == 1 { 255 } else { 0 }; 4])
    });
    for (name, picture, said) in [
        (
            "spaced",
            laid_out([131, 32], &[[0, 0], [33, 0], [66, 0], [99, 0]]),
            ["4 by 1", "walk: 4"],
        ),
        (
            "framed",
            laid_out([138, 36], &[[2, 2], [36, 2], [70, 2], [104, 2]]),
            ["4 by 1", "walk: 4"],
        ),
        ("late", laid_out([128, 32], &[[32, 0], [64, 0], [96, 0]]), ["4 by 1", "walk: 3"]),
        ("low", laid_out([64, 96], &[[0, 32], [32, 32], [0, 64]]), ["2 by 3", "walk: 2"]),
        ("sword", sword, ["one picture", "walk: 1"]),
        ("Attack1", art::sheet([6, 1]), ["6 by 1", "walk: 6"]),
        ("Attack2", art::sheet([5, 1]), ["5 by 1", "walk: 5"]),
        ("castle", art::sheet([1, 1]), ["one picture", "walk: 1"]),
        ("Running", art::sheet([4, 1]), ["2 files from Running to Attack1", "walk: 4, attack: 6"]),
    ] {
        let file = own.home.path().join(name).with_extension("png");
        picture.save(&file).unwrap();
        let notes = make(&own, "enemy", name, &file, &[]);
        assert!(said.iter().all(|it| notes.contains(it)), "{notes}");
    }
}

#[test]
fn a_model_with_its_data_as_text_nameless_nodes_and_a_second_scene_is_read_whole() {
    let own = Own::new(&[]);
    let data = own.home.path().join("Models/robot data.bin");
    let whole = make(&own, "enemy", "Whole", &art::robot_in_parts(own.home.path(), |_| {}), &[]);
    let text: String = fs::read(&data).unwrap().iter().map(|it| format!("%{it:02x}")).collect();
    let file = art::robot_in_parts(own.home.path(), |json| {
        json["buffers"][0]["uri"] = format!("data:application/octet-stream,{text}").into();
        let nodes = json["nodes"].as_array_mut().unwrap();
        nodes.iter_mut().for_each(|it| it["name"] = "".into());
        nodes.push(json!({ "mesh": 0, "translation": [0, 3, 0] }));
        let other = json!({ "nodes": [nodes.len() - 1] });
        json["scenes"].as_array_mut().unwrap().push(other);
    });
    fs::remove_file(data).unwrap();
    assert_eq!(make(&own, "enemy", "हिन्दी", &file, &[]).lines().nth(1), whole.lines().nth(1));

    let mut stage = in_3d(&own);
    let node = stage.spawn("हिन्दी", 0.0, 5.0);
    stage.tick();
    let names: Vec<_> =
        stage.graph().traverse_iter(stage.actor(node).node).map(|it| it.1.name()).collect();
    assert_eq!(names.len(), BTreeSet::from_iter(&names).len(), "{names:?}");
}
